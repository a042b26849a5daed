#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#include "maths.hpp"

// Three streams with one interface, so that one function writes, measures and reads. Bits go lowest first.

namespace townsfolk {

template <class Derived>
class BitStream {
public:
    bool flag(bool value) { return self().bits(value ? 1 : 0, 1) != 0; }

    /// Exponential Golomb: short for a number of about `usual_bits` bits, and any up to 2^40 can be held.
    std::uint64_t number(std::uint64_t value, unsigned usual_bits = 0) {
        const std::uint64_t lifted = value + (std::uint64_t{1} << usual_bits);
        const unsigned longer =
            self().unary(static_cast<unsigned>(std::bit_width(lifted >> usual_bits | 1U)) - 1);
        const std::uint64_t top = std::uint64_t{1} << (longer + usual_bits);
        return top + self().bits(lifted - top, longer + usual_bits) - (std::uint64_t{1} << usual_bits);
    }

    /// `value`, as its difference from `expected`.
    template <class Whole>
    void change(Whole& value, std::remove_const_t<Whole> expected, unsigned usual_bits) {
        const std::int64_t difference = std::int64_t{value} - expected;
        const std::uint64_t folded = number(
            static_cast<std::uint64_t>(difference < 0 ? -2 * difference - 1 : 2 * difference), usual_bits);
        const auto half = static_cast<std::int64_t>(folded / 2);
        if constexpr (Derived::reads)
            value = static_cast<Whole>(expected + (folded % 2 == 0 ? half : -half - 1));
    }

private:
    Derived& self() { return static_cast<Derived&>(*this); }
};

class BitCounter : public BitStream<BitCounter> {
public:
    static constexpr bool reads = false;

    std::uint64_t bits(std::uint64_t value, unsigned count) {
        total += count;
        return value;
    }
    unsigned unary(unsigned count) {
        total += count + 1;
        return count;
    }

    std::size_t total = 0;
};

class BitWriter : public BitStream<BitWriter> {
public:
    static constexpr bool reads = false;

    /// It adds to `into`, which is not to be read until `finish`.
    explicit BitWriter(std::vector<std::uint8_t>& into) : bytes_(into), used_(into.size()) {}

    /// At most 56 at once. Eight bytes are always stored, which spares a branch that cannot be predicted.
    TOWNSFOLK_INLINE std::uint64_t bits(std::uint64_t value, unsigned count) {
        if (used_ + sizeof held_ > bytes_.size()) bytes_.resize(used_ + 1024);
        const std::uint64_t held = held_ | value << held_count_;
        const unsigned total = held_count_ + count;
        std::uint8_t* const into = bytes_.data() + used_;
        used_ += total / 8;
        held_ = held >> (total & ~7U);
        held_count_ = total % 8;
        std::memcpy(into, &held, sizeof held);
        return value;
    }
    unsigned unary(unsigned count) {
        bits(std::uint64_t{1} << count, count + 1);
        return count;
    }
    void finish() {
        bits(0, (8 - held_count_) % 8);
        bytes_.resize(used_);
    }

private:
    std::vector<std::uint8_t>& bytes_;
    std::size_t used_;
    std::uint64_t held_ = 0;
    unsigned held_count_ = 0;
};

/// Past the end it reads zeros, and has failed.
class BitReader : public BitStream<BitReader> {
public:
    static constexpr bool reads = true;

    explicit BitReader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    std::uint64_t bits(std::uint64_t /*value*/, unsigned count) {
        has_failed = has_failed || count > bits_left();
        std::uint64_t value = 0;
        for (unsigned bit = 0; bit < count && !has_failed; ++bit, ++at_)
            value |= (std::uint64_t{bytes_[at_ / 8]} >> (at_ % 8) & 1U) << bit;
        return value;
    }
    unsigned unary(unsigned /*count*/) {
        unsigned count = 0;
        while (!has_failed && bits(0, 1) == 0) has_failed = has_failed || ++count > 40;
        return has_failed ? 0 : count;
    }
    [[nodiscard]] std::size_t bits_left() const { return 8 * bytes_.size() - at_; }

    bool has_failed = false;

private:
    std::span<const std::uint8_t> bytes_;
    std::size_t at_ = 0;
};

}  // namespace townsfolk
