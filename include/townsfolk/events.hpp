#pragma once

#include <cstdint>
#include <vector>

#include "townsfolk/people.hpp"

namespace townsfolk {

struct WalkEvent {
    enum class Kind : std::uint8_t {
        arrived,
        /// There is no way to the goal.
        no_route,
        /// It has got nowhere for a long while, and plans anew.
        stuck,
        /// It has been removed at its goal.
        left
    };

    /// Seconds since the world began.
    double time = 0;
    PersonId who{};
    Kind kind = Kind::arrived;
};

/// What happened in the last call of `World::advance` or `World::step`. Each array is in order of time.
struct Events {
    std::vector<WalkEvent> walks;
};

}  // namespace townsfolk
