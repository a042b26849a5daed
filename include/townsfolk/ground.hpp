#pragma once

#include <string>
#include <vector>

#include "townsfolk/handle.hpp"
#include "townsfolk/vector.hpp"

namespace townsfolk {

/// A point on a layer.
struct Location {
    Point at{};
    int layer = 0;
    float height = 0;
};

/// Where one person stands or sits to use a place.
struct Slot {
    Point at{};
    /// A unit vector.
    Vec2 facing{};
    int layer = 0;
    float height = 0;
};

/// A level's place, with everything that was left out filled in.
struct PlaceInfo {
    std::string id{};
    std::string kind{};
    std::string name{};
    Point at{};
    /// Where its front points; a unit vector.
    Vec2 facing{};
    /// All are on the ground.
    std::vector<Slot> slots{};
    std::string hours{};
    PlaceId handle{};
    /// In square metres; 0 is not known.
    double floor_area = 0;
    /// The id of the place that it is inside, if any.
    std::string in{};
};

struct PlaceUse {
    /// For each of its slots, who is in it or on the way to it; a free one names nobody.
    std::vector<PersonId> slots{};
    /// The next in turn is first.
    std::vector<PersonId> queue{};
};

/// From the middle of one pavement to the middle of the other.
struct CrossingInfo {
    Point from{};
    Point to{};
    /// In metres.
    double width = 0;
    int layer = 0;
    bool has_signals = false;
};

struct GroundSummary {
    /// Of all paths, laid ones included, in metres.
    double path_length = 0;
    /// The share of that which is one connected network, 0 to 1.
    double connected_share = 1;
    /// Square metres that can be walked.
    double area = 0;
    int crossings = 0;
    int crossings_with_signals = 0;
};

}  // namespace townsfolk
