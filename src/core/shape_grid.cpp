#include "shape_grid.hpp"

#include <bit>

namespace townsfolk {

void ShapeGrid::add(Index shape, const Segment& line, double reach) {
    any_cell(line, reach, [&](Index key) {
        pending_.emplace_back(key, shape);
        return false;
    });
}

void ShapeGrid::add(Index shape, const Box& box) {
    for (int row = cell_of(box.low.y); row <= cell_of(box.high.y); ++row) {
        for (int column = cell_of(box.low.x); column <= cell_of(box.high.x); ++column) {
            pending_.emplace_back(key_of(column, row), shape);
        }
    }
}

void ShapeGrid::finish() {
    mask_ = std::bit_ceil(2 * count_of(pending_) + 1) - 1;
    for (auto& entry : pending_) entry.first &= mask_;
    buckets_ = {mask_ + 1, pending_};
    pending_ = std::vector<Lists<Index>::Entry>();
}

std::vector<Index> ShapeGrid::along(const Segment& line, double reach) const {
    std::vector<Index> shapes;
    any_along(line, reach, [&](Index shape) {
        shapes.push_back(shape);
        return false;
    });
    std::ranges::sort(shapes);
    shapes.erase(std::unique(shapes.begin(), shapes.end()), shapes.end());
    return shapes;
}

}  // namespace townsfolk
