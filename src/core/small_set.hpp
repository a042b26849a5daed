#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

#include "maths.hpp"

namespace townsfolk {

/// A set of numbers below `capacity`.
class SmallSet {
public:
    using Words = std::array<std::uint64_t, 3>;
    static constexpr Index capacity = 64 * std::tuple_size_v<Words>;

    [[nodiscard]] bool has(Index member) const { return ((words_[member / 64] >> (member % 64)) & 1U) != 0; }
    [[nodiscard]] bool empty() const { return folded() == 0; }
    [[nodiscard]] bool is_below(Index count) const {
        const Index last = words_[2] != 0 ? 2 : words_[1] != 0 ? 1 : 0;
        return 64 * last + static_cast<Index>(std::bit_width(words_[last])) <= count;
    }
    /// Sets with no bit of this in common have no member in common.
    [[nodiscard]] std::uint32_t digest() const {
        return static_cast<std::uint32_t>(folded() | (folded() >> 32U));
    }

    void set(Index member, bool is_in = true) {
        const std::uint64_t bit = std::uint64_t{1} << (member % 64);
        words_[member / 64] = is_in ? words_[member / 64] | bit : words_[member / 64] & ~bit;
    }

    friend SmallSet operator|(SmallSet a, SmallSet b) { return a.with(b, std::bit_or{}); }
    friend SmallSet operator&(SmallSet a, SmallSet b) { return a.with(b, std::bit_and{}); }
    friend SmallSet operator-(SmallSet a, SmallSet b) {
        return a.with(b, [](std::uint64_t one, std::uint64_t other) { return one & ~other; });
    }
    friend bool operator==(SmallSet, SmallSet) = default;

    /// Goes through a copy of the members, lowest first.
    class Iterator {
    public:
        explicit Iterator(Words left) : left_(left) { skip_empty_words(); }
        Index operator*() const { return first_ + static_cast<Index>(std::countr_zero(left_[0])); }
        void operator++() {
            left_[0] &= left_[0] - 1;
            skip_empty_words();
        }
        bool operator!=(std::nullptr_t) const { return left_[0] != 0; }

    private:
        void skip_empty_words() {
            for (; left_[0] == 0 && (left_[1] | left_[2]) != 0; first_ += 64) left_ = {left_[1], left_[2], 0};
        }

        Words left_;
        Index first_ = 0;
    };
    [[nodiscard]] Iterator begin() const { return Iterator(words_); }
    [[nodiscard]] static std::nullptr_t end() { return nullptr; }

    template <class A>
    void archive(A& a) {
        a(words_);
    }

    /// A bit for each member.
    [[nodiscard]] Words words() const { return words_; }
    static SmallSet of(Words words) {
        SmallSet set;
        set.words_ = words;
        return set;
    }

private:
    [[nodiscard]] std::uint64_t folded() const { return words_[0] | words_[1] | words_[2]; }
    [[nodiscard]] SmallSet with(SmallSet other, auto join) const {
        return of({join(words_[0], other.words_[0]), join(words_[1], other.words_[1]),
                   join(words_[2], other.words_[2])});
    }

    Words words_{};
};

}  // namespace townsfolk
