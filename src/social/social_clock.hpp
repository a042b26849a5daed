#pragma once

#include "random.hpp"

namespace townsfolk {

struct SocialClock {
    /// In elapsed milliseconds.
    double now = 0;

    [[nodiscard]] bool has_come(double time) const { return now + 1e-6 >= time; }
};

struct SocialDice {
    std::uint64_t seed = 0;
    std::uint64_t rolls = 0;

    Dice next() { return {seed, Purpose::speech, rolls++}; }
};

}  // namespace townsfolk
