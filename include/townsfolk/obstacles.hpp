#pragma once

#include <string>
#include "townsfolk/level.hpp"

namespace townsfolk {

/// Something in the way that comes, moves and goes in play: a crate, a parked car, a wall that a player
/// builds.
struct ObstacleDefinition {
    /// Not empty.
    std::string id{};
    /// Up to 256 points and 1,000 m across, in either winding. Two points make a thin wall. If there are
    /// none, it is the circle of `at` and `radius`.
    Ring outline{};
    Point at{};
    /// From 0.01 to 500 m.
    double radius = 0;
    int layer = 0;
    /// Of its foot. Where floors lie over one another, it stands on the nearest.
    float height = 0;
    bool blocks_sight = false;
};

/// Whom a lock lets through. With nothing given, nobody.
struct LockDefinition {
    /// The id of a home, or of someone who lives in one.
    std::string household{};
    std::string faction{};
    /// One of the content's items.
    std::string item{};
    /// When it is open to all, in the notation of a place's hours. Empty is never.
    std::string open_hours{};
};

}  // namespace townsfolk
