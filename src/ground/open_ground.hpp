#pragma once

#include <optional>
#include <span>
#include <vector>
#include "network.hpp"
#include "polygons.hpp"
#include "rim.hpp"
#include "triangle_ground.hpp"

namespace townsfolk {

/// A level's areas and mesh taken together. They may overlap or share sides. In a flat level it is polygons,
/// and in one with heights triangles.
class OpenGround {
public:
    /// What is underfoot.
    struct Patch {
        /// Ground that touches makes one region, numbered below `region_count()`. `no_index` off it all.
        Index region = no_index;
        float height = 0;
        Index triangle = no_index;

        explicit operator bool() const { return region != no_index; }
    };

    OpenGround() = default;
    OpenGround(Polygons areas, const Network& paths);
    OpenGround(TriangleGround triangles, const Network& paths);

    [[nodiscard]] bool empty() const { return region_count_ == 0; }
    [[nodiscard]] Index region_count() const { return region_count_; }
    /// One of these two is empty.
    [[nodiscard]] const Polygons& areas() const { return areas_; }
    [[nodiscard]] const TriangleGround& triangles() const { return triangles_; }
    [[nodiscard]] Index region_of_triangle(Index triangle) const { return region_of_[triangle]; }

    [[nodiscard]] std::span<const Rim> rims() const { return rims_; }
    /// Finds a rim from within `Polygons::reach`.
    [[nodiscard]] const ShapeGrid& rim_grid() const { return rim_grid_; }
    [[nodiscard]] Patch at(Point point, Floor floor, float tolerance = floor_tolerance) const;
    [[nodiscard]] Index region_at(Point point, Floor floor) const { return at(point, floor).region; }

    /// Whether no rim is in the way of a line that starts on `floor`. With `arrival`, it must also come to
    /// that height's floor.
    [[nodiscard]] bool is_clear(const Segment& line, Floor floor, std::optional<float> arrival) const;
    /// The closed rim that a short step would cross first, or null.
    [[nodiscard]] const Rim* rim_crossed(const Segment& step, Floor floor) const;

private:
    void add_rim(const Rim& rim, const Network& paths, const ShapeGrid& path_grid);
    void index_rims();
    [[nodiscard]] bool is_clear_by_steps(const Segment& line, Floor floor,
                                         std::optional<float> arrival) const;

    Polygons areas_;
    TriangleGround triangles_;
    /// By area or triangle.
    std::vector<Index> region_of_;
    Index region_count_ = 0;
    std::vector<Rim> rims_;
    ShapeGrid rim_grid_{4};
};

}  // namespace townsfolk
