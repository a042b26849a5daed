#pragma once

#include <vector>

#include "network.hpp"
#include "polygons.hpp"

namespace townsfolk {

/// A level's areas taken together. They may overlap or share sides, as a navmesh's triangles do.
class OpenGround {
public:
    /// Part of an area's side with no other area beyond it. The ground is on its left.
    struct Rim {
        Segment line;
        int layer = 0;
        /// A path carries on beyond it.
        bool is_mouth = false;
    };

    OpenGround() = default;
    OpenGround(Polygons areas, const Network& paths);

    [[nodiscard]] const Polygons& areas() const { return areas_; }
    [[nodiscard]] std::span<const Rim> rims() const { return rims_; }
    /// Finds a rim from within `Polygons::reach`.
    [[nodiscard]] const ShapeGrid& rim_grid() const { return rim_grid_; }

    /// Areas that touch make one region, numbered below `areas().count()`. `no_index` outside all areas.
    [[nodiscard]] Index region_at(Point point, int layer) const {
        const Index area = areas_.find(point, layer);
        return area == no_index ? no_index : region_of_area_[area];
    }

private:
    Polygons areas_;
    std::vector<Index> region_of_area_;
    std::vector<Rim> rims_;
    ShapeGrid rim_grid_{4};
};

}  // namespace townsfolk
