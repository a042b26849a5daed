#pragma once

#include "lists.hpp"
#include "triangle.hpp"

namespace townsfolk::mesh {

/// Finds the triangles that may lie over or under a part of `box`. Its cells suit their number and their
/// size, so memory stays in proportion however large some of them are.
class TriangleGrid {
public:
    TriangleGrid(std::span<const Triangle> triangles, const Box& box);
    explicit TriangleGrid(std::span<const Triangle> triangles)
        : TriangleGrid(triangles, bounds_of(triangles).plan()) {}

    [[nodiscard]] std::span<const Index> at(Point point) const {
        return cells_[row_of(point.y) * columns_ + column_of(point.x)];
    }

    /// Whether `test` holds for one that may be in `box`. It may be asked twice about one.
    template <class Test>
    bool any_in(const Box& box, Test&& test) const {
        return any_cell(box, [&](Index cell) { return std::ranges::any_of(cells_[cell], test); });
    }

    /// In order, and once each.
    [[nodiscard]] std::vector<Index> in(const Box& box) const;

private:
    [[nodiscard]] Index column_of(double x) const {
        return static_cast<Index>(std::clamp((x - low_.x) / cell_size_, 0.0, columns_ - 1.0));
    }
    [[nodiscard]] Index row_of(double y) const {
        return static_cast<Index>(std::clamp((y - low_.y) / cell_size_, 0.0, rows_ - 1.0));
    }

    template <class Test>
    bool any_cell(const Box& box, Test&& test) const {
        for (Index row = row_of(box.low.y); row <= row_of(box.high.y); ++row) {
            for (Index column = column_of(box.low.x); column <= column_of(box.high.x); ++column) {
                if (test(row * columns_ + column)) return true;
            }
        }
        return false;
    }

    Point low_;
    double cell_size_ = 1;
    Index columns_ = 1;
    Index rows_ = 1;
    Lists<Index> cells_;
};

}  // namespace townsfolk::mesh
