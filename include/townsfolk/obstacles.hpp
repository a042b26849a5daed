#pragma once

#include <string>
#include "townsfolk/level.hpp"

namespace townsfolk {

/// Something in the way that comes, moves and goes in play: a crate, a parked car, a wall that a player
/// builds.
struct ObstacleDefinition {
    /// Its id, which is not empty. To use one again moves that obstacle.
    std::string id{};
    /// Its edge, in metres: up to 256 points and 1,000 m across, in either winding. Two points make a thin
    /// wall. If there are none, it is the circle of `at` and `radius`.
    Ring outline{};
    /// The centre of a circle, in metres. Not used with an `outline`.
    Point at{};
    /// The radius of a circle, from 0.01 to 500 m. Not used with an `outline`.
    double radius = 0;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// The height of its foot, from -8,000 to 8,000 m. Where floors lie over one another, it stands on the
    /// nearest.
    float height = 0;
    /// Whether people cannot see past it.
    bool blocks_sight = false;
};

/// Whom a lock lets through. With nothing given, nobody.
struct LockDefinition {
    /// The household whose members pass: the id of a home, or of someone who lives in one. Empty is none.
    std::string household{};
    /// The faction whose members pass. Empty is none.
    std::string faction{};
    /// The item of the content whose holders pass. Empty is none.
    std::string item{};
    /// When it is open to all, in the notation of a place's hours. Empty is never.
    std::string open_hours{};
};

}  // namespace townsfolk
