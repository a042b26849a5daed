#pragma once

#include <span>
#include <vector>
#include "shape_grid.hpp"
#include "surface.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {

/// How far off the ground a body may go.
enum class Leeway : std::uint8_t { none, road, anywhere };

/// The roads between the pavements, on layer 0. They are no ground, but people flee into them.
class Carriageways {
public:
    Carriageways() = default;
    explicit Carriageways(std::span<const Road> roads) {
        // It reaches on to the pavement, across the margin that a body keeps from the kerb.
        constexpr double overlap = 2 * edge_margin;
        for (const Road& road : roads) {
            for (std::size_t point = 1; road.layer == 0 && point < road.points.size(); ++point) {
                const Stretch stretch{{road.points[point - 1], road.points[point]}, road.width / 2 + overlap};
                grid_.add(count_of(stretches_), stretch.line, stretch.half_width + 1);
                stretches_.push_back(stretch);
            }
        }
        grid_.finish();
    }

    /// Buildings aside.
    [[nodiscard]] Footing footing(Point point) const {
        Footing footing;
        for (const Index index : grid_.at(point)) {
            const Point inward = stretches_[index].line.nearest(point) - point;
            const double depth = stretches_[index].half_width - length(inward);
            if (depth > footing.depth) footing = {depth, unit(inward), depth};
        }
        return footing;
    }

private:
    struct Stretch {
        Segment line;
        double half_width = 0;
    };

    std::vector<Stretch> stretches_;
    ShapeGrid grid_{16};
};

}  // namespace townsfolk
