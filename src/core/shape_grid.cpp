#include "shape_grid.hpp"

#include <bit>

namespace townsfolk {

void ShapeGrid::add(Index shape, const Segment& line, double reach) {
    cells_.any_along(line, reach, [&](Index key) {
        pending_.emplace_back(key, shape);
        return false;
    });
}

void ShapeGrid::add(Index shape, const Box& box) {
    cells_.any_in(box, [&](Index key) {
        pending_.emplace_back(key, shape);
        return false;
    });
}

void ShapeGrid::add_convex(Index shape, std::span<const Point> ring, double reach) {
    cells_.any_under(ring, reach, [&](Index key) {
        pending_.emplace_back(key, shape);
        return false;
    });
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
