#pragma once

#include "map_data.hpp"
#include "polygons.hpp"

namespace townsfolk {

/// What no made-up link may cross: walls, fences, rails, water and locked gates.
class Barriers {
public:
    explicit Barriers(const MapData& map);

    [[nodiscard]] bool block(const Segment& link, int layer) const;

private:
    struct Stretch {
        Segment line;
        int layer;
    };

    void add(const Segment& line, int layer);

    std::vector<Stretch> stretches_;
    ShapeGrid grid_;
    Polygons waters_;
    /// Gates that are not locked, and gaps.
    std::vector<Point> openings_;
    ShapeGrid opening_grid_;
};

/// In order of id.
std::vector<OsmId> locked_gates_in(const MapData& map);

}  // namespace townsfolk
