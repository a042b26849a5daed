#pragma once

#include <string>
#include <vector>

#include "townsfolk/handle.hpp"
#include "townsfolk/vector.hpp"

namespace townsfolk {

/// A point on a layer.
struct Location {
    /// The position on the map, in metres.
    Point at{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Metres up, from -8,000 to 8,000. In a level with heights it picks the floor.
    float height = 0;
};

/// Where one person stands or sits to use a place.
struct Slot {
    /// The position on the map, in metres.
    Point at{};
    /// The way that the person faces there, as a unit vector.
    Vec2 facing{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Metres up, from -8,000 to 8,000. In a level with heights it picks the floor.
    float height = 0;
};

/// A level's place, with everything that was left out filled in.
struct PlaceInfo {
    /// Its id, unique in the world.
    std::string id{};
    /// What it is, such as `home`, `shop` or `bench`.
    std::string kind{};
    /// Its name, for display; may be empty.
    std::string name{};
    /// Where it stands, in metres.
    Point at{};
    /// Where its front points; a unit vector.
    Vec2 facing{};
    /// Where people stand or sit to use it. All are on the ground.
    std::vector<Slot> slots{};
    /// When it is open, in OpenStreetMap's notation, such as `Mo-Fr 08:00-18:00`. Empty is always.
    std::string hours{};
    /// Its handle, for other calls.
    PlaceId handle{};
    /// The square metres of floor behind its door; 0 is not known.
    double floor_area = 0;
    /// The id of the place that it is inside, if any.
    std::string in{};
};

/// Who is using a place, and who is waiting to.
struct PlaceUse {
    /// For each of its slots, who is in it or on the way to it; a free one names nobody.
    std::vector<PersonId> slots{};
    /// Those who wait for a slot, the next in turn first.
    std::vector<PersonId> queue{};
};

/// A crossing of a road, from the middle of one pavement to the middle of the other.
struct CrossingInfo {
    /// The middle of the pavement at one end, in metres.
    Point from{};
    /// The middle of the pavement at the other end, in metres.
    Point to{};
    /// Its width, in metres.
    double width = 0;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Whether it has traffic lights.
    bool has_signals = false;
};

/// The size of a world's walkable ground, and how well it is connected.
struct GroundSummary {
    /// The length of all paths, laid ones included, in metres.
    double path_length = 0;
    /// The share of `path_length` that is one connected network, from 0 to 1.
    double connected_share = 1;
    /// Square metres that can be walked.
    double area = 0;
    /// How many crossings of roads there are.
    int crossings = 0;
    /// How many crossings have traffic lights.
    int crossings_with_signals = 0;
};

}  // namespace townsfolk
