#pragma once

#include <algorithm>
#include <span>
#include "geometry.hpp"

namespace townsfolk {

/// Gives each square cell of the plane a key to hash it by, and finds the cells that shapes touch.
class GridCells {
public:
    explicit GridCells(double cell_size) : cell_size_(cell_size), cells_per_metre_(1 / cell_size) {}

    [[nodiscard]] Index key_at(Point point) const { return key_of(cell_of(point.x), cell_of(point.y)); }

    /// A column and a row.
    using Cell = Vector2<int>;
    [[nodiscard]] Cell cell_at(Point point) const { return {cell_of(point.x), cell_of(point.y)}; }
    [[nodiscard]] Point centre_of(Cell cell) const { return Point{cell.x + 0.5, cell.y + 0.5} * cell_size_; }
    void for_each_along(const Segment& line, double reach, const auto& visit) const {
        const int last_row = cell_of(std::max(line.from.y, line.to.y) + reach);
        for (int row = cell_of(std::min(line.from.y, line.to.y) - reach); row <= last_row; ++row) {
            const Interval east = across(row, line, reach);
            for (int column = cell_of(east.from); column <= cell_of(east.to); ++column)
                visit(Cell{column, row});
        }
    }

    /// Whether `test` holds for the key of a cell within `reach` of `line`.
    template <class Test>
    bool any_along(const Segment& line, double reach, Test&& test) const {
        const int last_row = cell_of(std::max(line.from.y, line.to.y) + reach);
        for (int row = cell_of(std::min(line.from.y, line.to.y) - reach); row <= last_row; ++row) {
            if (any_in_row(row, across(row, line, reach), test)) return true;
        }
        return false;
    }

    /// The same for a convex ring.
    template <class Test>
    bool any_under(std::span<const Point> convex, double reach, Test&& test) const {
        const Box box = bounds_of(convex).grown(reach);
        for (int row = cell_of(box.low.y); row <= cell_of(box.high.y); ++row) {
            Interval whole{box.high.x, box.low.x};
            for (std::size_t index = 0; index < convex.size(); ++index) {
                const Segment side = side_of(convex, index);
                if (row < cell_of(std::min(side.from.y, side.to.y) - reach) ||
                    row > cell_of(std::max(side.from.y, side.to.y) + reach))
                    continue;
                const Interval part = across(row, side, reach);
                whole = {std::min(whole.from, part.from), std::max(whole.to, part.to)};
            }
            if (any_in_row(row, whole, test)) return true;
        }
        return false;
    }

    template <class Test>
    bool any_in(const Box& box, Test&& test) const {
        for (int row = cell_of(box.low.y); row <= cell_of(box.high.y); ++row) {
            if (any_in_row(row, {box.low.x, box.high.x}, test)) return true;
        }
        return false;
    }

private:
    [[nodiscard]] int cell_of(double coordinate) const {
        // The shift makes truncation round down, which is far cheaper than std::floor on plain x86-64.
        constexpr int shift = 1 << 24;
        return static_cast<int>(coordinate * cells_per_metre_ + shift) - shift;
    }
    static Index key_of(int column, int row) {
        return static_cast<Index>(column) + ((static_cast<Index>(row) * 0x9e3779b1U) >> 7U);
    }

    /// The metres east that are within `reach` of the line in a row.
    [[nodiscard]] Interval across(int row, const Segment& line, double reach) const {
        const Segment up = line.from.y <= line.to.y ? line : Segment{line.to, line.from};
        const double rise = up.to.y - up.from.y;
        double west = up.from.x;
        double east = up.to.x;
        if (rise > 1e-9) {
            west = up.at(std::clamp((row * cell_size_ - reach - up.from.y) / rise, 0.0, 1.0)).x;
            east = up.at(std::clamp(((row + 1) * cell_size_ + reach - up.from.y) / rise, 0.0, 1.0)).x;
        }
        return {std::min(west, east) - reach, std::max(west, east) + reach};
    }

    template <class Test>
    bool any_in_row(int row, Interval east, Test& test) const {
        const int last_column = cell_of(east.to);
        for (int column = cell_of(east.from); column <= last_column; ++column) {
            if (test(key_of(column, row))) return true;
        }
        return false;
    }

    double cell_size_;
    double cells_per_metre_;
};

}  // namespace townsfolk
