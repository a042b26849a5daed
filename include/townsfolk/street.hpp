#pragma once

#include <optional>
#include <string>
#include <vector>

#include "townsfolk/ground.hpp"

namespace townsfolk {

/// One of the host's vehicles, as it is now.
struct Vehicle {
    /// Where its middle is, in metres.
    Point at{};
    /// Its velocity, up to 200 metres a second. Its length lies along this, or the way that it last drove.
    /// Below 0.1 it stands, and after a second is an obstacle; so for one that has never moved, give its
    /// heading at 0.01.
    Vec2 velocity{};
    /// Its length, from 0 to 500 m. Default: 4.4.
    float length = 4.4F;
    /// Its width, from 0 to 50 m. Default: 1.8.
    float width = 1.8F;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
};

/// What a player can see. No body appears or goes in it, except at a door.
struct View {
    /// How far the player sees, from 0 to 100,000 m. Default: 70.
    float range = 70;
    /// The whole angle of its view, about its facing, from 0 to 360. Default: 360.
    float degrees = 360;
    /// If above zero, the view is a rectangle about the player and not a cone: its metres from west to east
    /// and from south to north, up to 100,000.
    Vec2 size{};
};

/// Someone of the crowd, who need not have a body.
struct Whereabouts {
    /// Where it lives. Names nothing in a level without homes.
    PlaceId home{};
    /// Where it works. Names nothing if it has no workplace.
    PlaceId work{};
    /// Whether it is out in the town.
    bool is_outdoors = false;
    /// The place that it is in, if it is indoors.
    PlaceId inside{};
    /// Where it is; only roughly, if it is out without a body.
    Location location{};
    /// Its handle while it has a body. Otherwise it names nobody.
    PersonId person{};
};

/// A world's crowd, as it is now.
struct CrowdSummary {
    /// How many are out of doors, with a body or without, not counting dogs.
    int outdoors = 0;
    /// Roles of the crowd for which the level has no place.
    std::vector<std::string> left_out{};
};

}  // namespace townsfolk
