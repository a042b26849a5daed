#pragma once

#include "shape_grid.hpp"

namespace townsfolk {

/// Finds circles of very different sizes. Each is in a grid whose cells suit it, so a huge one costs no more
/// than a small one.
class CircleGrid {
public:
    void clear() { levels_.clear(); }

    void add(Index circle, Point centre, double radius) {
        double cell = 32;
        while (cell < radius / 2) cell *= 8;
        auto level = std::ranges::find(levels_, cell, &Level::cell);
        if (level == levels_.end()) level = levels_.insert(level, {cell, ShapeGrid(cell), {}});
        level->grid.add(circle, Box{centre - Point{radius, radius}, centre + Point{radius, radius}});
        level->all.push_back(circle);
    }

    void finish() {
        for (Level& level : levels_) level.grid.finish();
    }

    /// Visits, once each, the circles that may hold the point.
    template <class Visit>
    void for_each_at(Point point, const Visit& visit) const {
        for (const Level& level : levels_) {
            Index last = no_index;
            for (const Index circle : level.grid.at(point)) {
                if (circle != last) visit(circle);
                last = circle;
            }
        }
    }

    /// Those that may overlap another circle, in order.
    [[nodiscard]] std::vector<Index> near(Point centre, double radius) const {
        std::vector<Index> found;
        for (const Level& level : levels_) {
            const bool is_wide = square(2 * radius / level.cell) > static_cast<double>(level.all.size());
            const std::vector<Index> more = is_wide ? level.all : level.grid.around(centre, radius);
            found.insert(found.end(), more.begin(), more.end());
        }
        std::ranges::sort(found);
        return found;
    }

private:
    struct Level {
        double cell;
        ShapeGrid grid;
        std::vector<Index> all;
    };

    std::vector<Level> levels_;
};

}  // namespace townsfolk
