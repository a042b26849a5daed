#pragma once

#include <bit>

#include "random.hpp"

namespace townsfolk {

struct SocialClock {
    /// In elapsed milliseconds.
    double now = 0;

    [[nodiscard]] bool has_come(double time) const { return now + 1e-6 >= time; }
};

/// What the dice are rolled for, so that two rolls for one person at one moment differ.
enum class SocialRoll : std::uint8_t { line, remark, first_terrain, subject, next_phase, phase_parts };

struct SocialDice {
    std::uint64_t seed = 0;
    const SocialClock& clock;

    /// For someone, now. `occasion` tells apart more of the same roll at one moment.
    [[nodiscard]] Dice roll(SocialRoll what, std::uint64_t who, std::uint64_t occasion = 0) const {
        return {seed, Purpose::speech, scramble(who) + static_cast<std::uint64_t>(what),
                scramble(std::bit_cast<std::uint64_t>(clock.now)) + occasion};
    }
};

}  // namespace townsfolk
