#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "maths.hpp"
#include "random.hpp"
#include "townsfolk/vector.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Any pattern of its bits is a value.
template <class T>
concept PlainNumber = (std::is_arithmetic_v<T> || std::is_enum_v<T>) && !std::is_same_v<T, bool>;

/// Walks state field by field. A type lists its fields once, in `template <class A> void archive(A& a)`,
/// and every kind of archive shares that list, so none can miss a field or see padding.
/// A public type has `archive_of(a, value)` instead.
/// `Derived` supplies `word(value)` for unsigned integers and `size(container)`, and perhaps `words(span)`.
template <class Derived>
class Archive {
public:
    template <class... Fields>
    TOWNSFOLK_INLINE void operator()(Fields&... fields) {
        (visit(fields), ...);
    }

    /// A load or a check fails unless it holds. Other archives pay nothing for it.
    TOWNSFOLK_INLINE void require([[maybe_unused]] bool holds) {
        if constexpr (requires { self().give_up(); }) {
            if (!holds) self().give_up();
        }
    }

private:
    Derived& self() { return static_cast<Derived&>(*this); }

    template <class T>
    void visit(Vector2<T>& vector) {
        (*this)(vector.x, vector.y);
        if constexpr (std::is_same_v<Vector2<T>, Fixed>) require(is_position(vector));
    }

    template <class T>
    void visit(std::optional<T>& optional) {
        bool has_value = optional.has_value();
        visit(has_value);
        if constexpr (Derived::loads) optional = has_value ? std::optional(T{}) : std::nullopt;
        if (optional) visit(*optional);
    }

    void visit(bool& flag) {
        std::uint8_t bits = flag ? 1 : 0;
        self().word(bits);
        if constexpr (Derived::loads) flag = bits != 0;
    }

    template <PlainNumber T>
    TOWNSFOLK_INLINE void visit(T& field) {
        using Small = std::conditional_t<sizeof(T) == 1, std::uint8_t, std::uint16_t>;
        using Large = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
        auto bits = std::bit_cast<std::conditional_t<sizeof(T) <= 2, Small, Large>>(field);
        self().word(bits);
        if constexpr (Derived::loads) field = std::bit_cast<T>(bits);
    }

    template <class T>
    void visit(T& field) {
        if constexpr (requires { field.archive(self()); }) {
            field.archive(self());
        } else if constexpr (requires { archive_of(self(), field); }) {
            archive_of(self(), field);
        } else {
            if constexpr (requires { field.resize(0); }) self().size(field);
            if constexpr (requires { self().words(std::span(field)); }) {
                self().words(std::span(field));
            } else {
                for (auto& item : field) visit(item);
            }
        }
    }
};

/// Folds state into 64 bits.
class Hasher : public Archive<Hasher> {
public:
    static constexpr bool loads = false;

    void word(std::uint64_t bits) { hash_ = std::rotl((hash_ ^ bits) * 0x9e3779b97f4a7c15ULL, 29); }

    template <class Container>
    void size(const Container& items) {
        word(items.size());
    }

    [[nodiscard]] std::uint64_t hash() const { return scramble(hash_); }

private:
    std::uint64_t hash_ = 1;
};

/// Finds whether state meets all that its `archive` functions require.
class RangeCheck : public Archive<RangeCheck> {
public:
    static constexpr bool loads = false;

    static bool passes(auto&... state) {
        RangeCheck check;
        check(state...);
        return check.holds_;
    }

    static void word(std::uint64_t /*bits*/) {}
    static void size(const auto& /*items*/) {}
    void give_up() { holds_ = false; }

private:
    bool holds_ = true;
};

}  // namespace townsfolk
