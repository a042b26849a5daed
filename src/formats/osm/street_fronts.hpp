#pragma once

#include "map_data.hpp"
#include "surface.hpp"

namespace townsfolk {

/// Where a place stands, and which way it faces.
struct Stand {
    Point at;
    std::optional<Point> front{};
    int layer = 0;
};

/// Finds where places meet the street. Each answer is empty if the ground is too far off.
class StreetFronts {
public:
    StreetFronts(const MapData& map, const Level& level);
    StreetFronts(const StreetFronts&) = delete;
    StreetFronts& operator=(const StreetFronts&) = delete;

    [[nodiscard]] const Polygons& walls() const { return walls_; }

    /// At the best mapped entrance of one of the level's buildings, or else on its street side.
    [[nodiscard]] std::optional<Stand> front_door(Index building) const;
    /// On the street wall of the building that holds the point, or else at the edge of the ground.
    [[nodiscard]] std::optional<Stand> stand_for(std::string_view kind, Point at) const;
    /// Where the outline comes nearest to the ground.
    [[nodiscard]] std::optional<Stand> gate_of(const Ring& outline) const;

private:
    /// From a door on the building's wall, one metre straight out. It is on the side nearest the ground.
    [[nodiscard]] std::optional<Segment> street_door(Index building, Point inside) const;

    Surface surface_;
    const Polygons& walls_;
    std::vector<Index> first_side_;
    std::vector<std::optional<Segment>> entrances_;
};

}  // namespace townsfolk
