#pragma once

#include <span>
#include <vector>

#include "shape_grid.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {

/// Polygons with holes, on layers: a level's buildings, or its areas.
class Polygons {
public:
    /// A polygon's inside is on the left of each of its sides.
    struct Side {
        Segment line;
        Index polygon = 0;
        /// The side that starts where this one ends.
        Index next = 0;
        int layer = 0;
    };

    /// `sides_near` holds every side within this many metres.
    static constexpr double reach = 1.5;

    Polygons() = default;

    template <class Shape>
    explicit Polygons(const std::vector<Shape>& shapes) {
        for (const Shape& shape : shapes) add(shape.outline, shape.holes, shape.layer);
        finish();
    }

    [[nodiscard]] Index count() const { return count_of(polygons_); }
    [[nodiscard]] const Box& box(Index polygon) const { return polygons_[polygon].box; }
    [[nodiscard]] int layer(Index polygon) const { return polygons_[polygon].layer; }
    [[nodiscard]] std::span<const Side> sides() const { return sides_; }
    [[nodiscard]] const ShapeGrid& side_grid() const { return side_grid_; }
    [[nodiscard]] std::span<const Index> sides_near(Point point) const { return side_grid_.at(point); }

    /// The first polygon that holds the point, or `no_index`.
    [[nodiscard]] Index find(Point point, int layer) const;
    [[nodiscard]] bool contains(Point point, int layer) const { return find(point, layer) != no_index; }
    /// Whether a side comes within `clearance` of the line. `clearance` is at most `reach`.
    [[nodiscard]] bool has_side_near(const Segment& line, int layer, double clearance) const;
    /// The parts of the line that are inside a polygon or within `clearance` of one.
    [[nodiscard]] std::vector<Interval> parts_inside(const Segment& line, int layer,
                                                     double clearance = 0) const;
    /// How far along the line, from 0 to 1, it first meets a side; 1 if it meets none.
    [[nodiscard]] double free_share(const Segment& line, int layer) const;

private:
    /// Its sides are filed by horizontal band, so a point is tested against only a few.
    struct Polygon {
        Box box;
        int layer = 0;
        Index first_band = 0;
        Index band_count = 1;

        [[nodiscard]] Index band_at(double y) const;
    };

    void add(const Ring& outline, const std::vector<Ring>& holes, int layer);
    void add_ring(const Ring& ring, bool is_hole, int layer);
    void finish();

    std::vector<Polygon> polygons_;
    std::vector<Side> sides_;
    Lists<Index> bands_;
    ShapeGrid side_grid_{4};
    ShapeGrid box_grid_;
};

}  // namespace townsfolk
