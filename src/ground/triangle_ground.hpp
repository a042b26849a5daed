#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>
#include "floors.hpp"
#include "shape_grid.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {

/// One triangle as a level gives it.
struct Face {
    std::array<MeshVertex, 3> corners{};
    int layer = 0;
    /// How far a body's centre keeps from those of its sides that are the ground's edge.
    float margin = 0;
};

/// Open ground in three dimensions: finds the triangle under a point, on the floor that is meant.
class TriangleGround {
public:
    struct Triangle {
        /// The corners go anticlockwise, and the other two are measured from the first.
        Point first;
        Vec2 second, third;
        /// At the first corner, and its gain for a metre east and north.
        float height = 0;
        Vec2 slope;
        float margin = 0;
        std::int8_t layer = 0;
        /// Another lies over or under it; and one does so within a body's headroom above.
        bool is_stacked = false;
        bool is_overlaid = false;

        [[nodiscard]] std::array<Point, 3> corners() const {
            return {first, first + to_point(second), first + to_point(third)};
        }
        [[nodiscard]] float height_at(Point point) const {
            return height + dot(slope, to_vec(point - first));
        }
        [[nodiscard]] bool holds(Point point) const {
            const Vec2 way = to_vec(point - first);
            return std::min({cross(second, way), cross(third - second, way - second), cross(way, third)}) >=
                   0;
        }
        [[nodiscard]] Point nearest(Point point) const;
    };

    struct Hit {
        Index triangle = no_index;
        float height = 0;
        /// From the point to the triangle, in metres.
        float gap = 0;

        explicit operator bool() const { return triangle != no_index; }
    };

    TriangleGround() = default;
    /// Those with no area and those too steep to stand on are left out. Cracks up to `seam` metres are
    /// ground.
    TriangleGround(std::vector<Face> faces, double seam);

    [[nodiscard]] bool empty() const { return triangles_.empty(); }
    [[nodiscard]] std::span<const Triangle> all() const { return triangles_; }
    [[nodiscard]] double seam() const { return seam_; }
    [[nodiscard]] const ShapeGrid& grid() const { return grid_; }
    /// Whether any floor lies over another.
    [[nodiscard]] bool has_storeys() const { return has_storeys_; }
    /// The pairs whose first lies under the second and has too little headroom in part.
    [[nodiscard]] std::span<const std::array<Index, 2>> low_ceilings() const { return low_ceilings_; }

    /// Of the floors within `tolerance` of the height, the nearest. Failing one that holds the point, one
    /// that is within a seam of it.
    [[nodiscard]] Hit find(Point point, Floor floor, float tolerance = floor_tolerance) const;
    /// The parts of a line that are on a triangle at about its height, or within `clearance` of one.
    [[nodiscard]] std::vector<Interval> parts_inside(const Segment& line, Incline heights, int layer,
                                                     double clearance) const;

    /// Calls `visit(point, floor)` for the middle of each square of so many metres, on every floor there.
    void for_each_on_lattice(double spacing, const auto& visit) const {
        for (Index index = 0; index < count_of(triangles_); ++index) {
            const std::array<Point, 3> ring = triangles_[index].corners();
            const Box box = bounds_of(ring).grown(0.01);
            const auto first_from = [&](double metres) {
                return static_cast<int>(std::ceil(metres / spacing - 0.5));
            };
            for (int row = first_from(box.low.y); row < first_from(box.high.y); ++row) {
                const Segment line{{box.low.x, (row + 0.5) * spacing}, {box.high.x, (row + 0.5) * spacing}};
                const Interval part = part_inside(line, ring);
                if (part.from > part.to) continue;
                for (int column = first_from(line.at(part.from).x - 0.01);
                     column < first_from(line.at(part.to).x + 0.01); ++column) {
                    const Point point{(column + 0.5) * spacing, line.from.y};
                    const Floor floor{triangles_[index].layer, triangles_[index].height_at(point)};
                    // Or a point on a side would come twice.
                    if (find(point, floor).triangle == index) visit(point, floor);
                }
            }
        }
    }

private:
    void make_grid();
    void find_stacks();
    void compare(Index one, Index other);
    [[nodiscard]] Hit find_beside(Point point, Floor floor, float tolerance) const;

    std::vector<Triangle> triangles_;
    ShapeGrid grid_;
    std::vector<std::array<Index, 2>> low_ceilings_;
    double seam_ = 0;
    bool has_storeys_ = false;
};

}  // namespace townsfolk
