#pragma once

#include <span>
#include <vector>

#include "geometry.hpp"
#include "lists.hpp"

namespace townsfolk {

/// Finds the fixed shapes that may be near a point or a line. Cells are hashed, so empty land costs
/// nothing, and an answer can hold extra shapes: the caller makes the exact test.
class ShapeGrid {
public:
    explicit ShapeGrid(double cell_size = 8) : cell_size_(cell_size), cells_per_metre_(1 / cell_size) {
        finish();
    }

    /// The shape will be found from anywhere within `reach` of `line`.
    void add(Index shape, const Segment& line, double reach);
    void add(Index shape, const Box& box);
    /// Call once, after the last `add`.
    void finish();

    [[nodiscard]] std::span<const Index> at(Point point) const {
        return buckets_[key_of(cell_of(point.x), cell_of(point.y)) & mask_];
    }

    /// Whether `test` holds for a shape within `reach` of `line`. It may be asked twice about one.
    template <class Test>
    bool any_along(const Segment& line, double reach, Test&& test) const {
        return any_cell(line, reach,
                        [&](Index key) { return std::ranges::any_of(buckets_[key & mask_], test); });
    }

    /// The shapes within `reach` of `line`, in order and once each.
    [[nodiscard]] std::vector<Index> along(const Segment& line, double reach = 0) const;
    [[nodiscard]] std::vector<Index> around(Point point, double reach) const {
        return along({point, point}, reach);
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

    template <class Test>
    bool any_cell(const Segment& line, double reach, Test&& test) const {
        const Segment up = line.from.y <= line.to.y ? line : Segment{line.to, line.from};
        const double rise = up.to.y - up.from.y;
        const int last_row = cell_of(up.to.y + reach);
        for (int row = cell_of(up.from.y - reach); row <= last_row; ++row) {
            double west = up.from.x;
            double east = up.to.x;
            if (rise > 1e-9) {
                west = up.at(std::clamp((row * cell_size_ - reach - up.from.y) / rise, 0.0, 1.0)).x;
                east = up.at(std::clamp(((row + 1) * cell_size_ + reach - up.from.y) / rise, 0.0, 1.0)).x;
            }
            const int last_column = cell_of(std::max(west, east) + reach);
            for (int column = cell_of(std::min(west, east) - reach); column <= last_column; ++column) {
                if (test(key_of(column, row))) return true;
            }
        }
        return false;
    }

    double cell_size_;
    double cells_per_metre_;
    Index mask_ = 0;
    std::vector<Lists<Index>::Entry> pending_;
    Lists<Index> buckets_;
};

}  // namespace townsfolk
