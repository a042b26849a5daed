#pragma once

#include <span>
#include <vector>

#include "geometry.hpp"
#include "grid_cells.hpp"
#include "lists.hpp"

namespace townsfolk {

/// Finds the fixed shapes that may be near a point or a line. Cells are hashed, so empty land costs
/// nothing, and an answer can hold extra shapes: the caller makes the exact test.
class ShapeGrid {
public:
    explicit ShapeGrid(double cell_size = 8) : cells_(cell_size) { finish(); }

    /// The shape will be found from anywhere within `reach` of `line`.
    void add(Index shape, const Segment& line, double reach);
    void add(Index shape, const Box& box);
    void add_convex(Index shape, std::span<const Point> ring, double reach);
    /// Call once, after the last `add`.
    void finish();

    [[nodiscard]] std::span<const Index> at(Point point) const {
        return buckets_[cells_.key_at(point) & mask_];
    }

    /// Whether `test` holds for a shape within `reach` of `line`. It may be asked twice about one.
    template <class Test>
    bool any_along(const Segment& line, double reach, Test&& test) const {
        return cells_.any_along(line, reach,
                                [&](Index key) { return std::ranges::any_of(buckets_[key & mask_], test); });
    }

    /// The same for those that may overlap a convex ring.
    template <class Test>
    bool any_under(std::span<const Point> convex, Test&& test) const {
        return cells_.any_under(convex, 0,
                                [&](Index key) { return std::ranges::any_of(buckets_[key & mask_], test); });
    }

    /// The shapes within `reach` of `line`, in order and once each.
    [[nodiscard]] std::vector<Index> along(const Segment& line, double reach = 0) const;
    [[nodiscard]] std::vector<Index> around(Point point, double reach) const {
        return along({point, point}, reach);
    }

private:
    GridCells cells_;
    Index mask_ = 0;
    std::vector<Lists<Index>::Entry> pending_;
    Lists<Index> buckets_;
};

}  // namespace townsfolk
