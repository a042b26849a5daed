#pragma once

#include <cstdint>

#include "maths.hpp"

namespace townsfolk {

/// The SplitMix64 finaliser: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31U);
}

/// What a set of dice is for. Each purpose has its own numbers, so new rolls disturb no others.
enum class Purpose : std::uint8_t {
    town,
    spawn,
    traits,
    turn,
    routine,
    route,
    company,
    activity,
    encounter,
    resident,
    artefact,
    speech,
    character,
    society,
    outcome,
    gossip,
    outing,
    household,
    job,
    pastime,
    visit
};

/// Random numbers that depend only on seed, purpose, subject and tick.
class Dice {
public:
    constexpr Dice(std::uint64_t seed, Purpose purpose, std::uint64_t subject, std::uint64_t tick = 0)
        : counter_(scramble(
              scramble(scramble(seed + step * (1 + static_cast<std::uint64_t>(purpose))) + subject) + tick)) {
    }

    constexpr std::uint64_t bits() { return scramble(counter_ += step); }
    /// From 0 up to, but never, 1.
    constexpr double fraction() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * fraction(); }
    constexpr bool chance(double probability) { return fraction() < probability; }
    constexpr Index below(Index count) { return static_cast<Index>(((bits() >> 32U) * count) >> 32U); }

    /// Close to a normal distribution, and never more than three spreads from the mean.
    constexpr double bell(double mean, double spread) {
        double sum = 0;
        for (int roll = 0; roll < 3; ++roll) sum += between(-1, 1);
        return mean + spread * sum;
    }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15ULL;
    std::uint64_t counter_;
};

}  // namespace townsfolk
