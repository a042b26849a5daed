#pragma once

#include <optional>
#include <string>
#include <vector>

#include "townsfolk/ground.hpp"

namespace townsfolk {

/// One of the host's vehicles, as it is now.
struct Vehicle {
    /// Its middle.
    Point at{};
    /// Up to 200 metres a second. Its length lies along this, or the way that it last drove. Below 0.1 it
    /// stands, and after a second is an obstacle; so for one that has never moved, give its heading at 0.01.
    Vec2 velocity{};
    /// Up to 500 m, and 50 m.
    float length = 4.4F;
    float width = 1.8F;
    int layer = 0;
};

/// What a player can see. No body appears or goes in it, except at a door.
struct View {
    /// A cone about the player's facing: its reach, up to 100,000 m, and its whole angle, from 0 to 360.
    float range = 70;
    float degrees = 360;
    /// If above zero, a rectangle about the player instead, of this size in metres from west to east and
    /// south to north.
    Vec2 size{};
};

/// Someone of the crowd, who need not have a body.
struct Whereabouts {
    /// Either may name nothing, in a level without such doors.
    PlaceId home{};
    PlaceId work{};
    bool is_outdoors = false;
    /// If indoors, at which place.
    PlaceId inside{};
    /// For someone out without a body, only roughly.
    Location location{};
    /// Names nobody, unless it has a body.
    PersonId person{};
};

struct CrowdSummary {
    /// With a body or without, not counting dogs.
    int outdoors = 0;
    /// Roles of the crowd for which the level has no place.
    std::vector<std::string> left_out{};
};

}  // namespace townsfolk
