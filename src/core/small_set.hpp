#pragma once

#include <array>
#include <bit>

#include "maths.hpp"

namespace townsfolk {

/// A set of numbers below `capacity`.
class SmallSet {
public:
    static constexpr Index capacity = 128;

    [[nodiscard]] bool has(Index member) const { return ((words_[member / 64] >> (member % 64)) & 1U) != 0; }
    [[nodiscard]] bool empty() const { return (words_[0] | words_[1]) == 0; }

    [[nodiscard]] bool is_below(Index count) const {
        return static_cast<Index>(words_[1] != 0 ? 64 + std::bit_width(words_[1])
                                                 : std::bit_width(words_[0])) <= count;
    }
    /// Sets with no bit of this in common have no member in common.
    [[nodiscard]] std::uint32_t digest() const {
        const std::uint64_t both = words_[0] | words_[1];
        return static_cast<std::uint32_t>(both | (both >> 32U));
    }

    void set(Index member, bool is_in = true) {
        const std::uint64_t bit = std::uint64_t{1} << (member % 64);
        words_[member / 64] = is_in ? words_[member / 64] | bit : words_[member / 64] & ~bit;
    }

    friend SmallSet operator|(SmallSet a, SmallSet b) {
        return of(a.words_[0] | b.words_[0], a.words_[1] | b.words_[1]);
    }
    friend SmallSet operator&(SmallSet a, SmallSet b) {
        return of(a.words_[0] & b.words_[0], a.words_[1] & b.words_[1]);
    }
    friend SmallSet operator-(SmallSet a, SmallSet b) {
        return of(a.words_[0] & ~b.words_[0], a.words_[1] & ~b.words_[1]);
    }
    friend bool operator==(SmallSet, SmallSet) = default;

    /// Goes through a copy of the members, lowest first.
    class Iterator {
    public:
        explicit Iterator(std::array<std::uint64_t, 2> left) : left_(left) {}
        Index operator*() const {
            return static_cast<Index>(left_[0] != 0 ? std::countr_zero(left_[0])
                                                    : 64 + std::countr_zero(left_[1]));
        }
        void operator++() {
            std::uint64_t& word = left_[left_[0] != 0 ? 0 : 1];
            word &= word - 1;
        }
        bool operator!=(std::nullptr_t) const { return (left_[0] | left_[1]) != 0; }

    private:
        std::array<std::uint64_t, 2> left_;
    };

    [[nodiscard]] Iterator begin() const { return Iterator(words_); }
    static std::nullptr_t end() { return nullptr; }

    template <class A>
    void archive(A& a) {
        a(words_);
    }

    /// A bit for each member.
    [[nodiscard]] std::array<std::uint64_t, 2> words() const { return words_; }
    static SmallSet of(std::uint64_t low, std::uint64_t high) {
        SmallSet set;
        set.words_ = {low, high};
        return set;
    }

private:
    std::array<std::uint64_t, 2> words_{};
};

}  // namespace townsfolk
