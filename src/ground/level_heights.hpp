#pragma once

#include <algorithm>
#include "townsfolk/level.hpp"

namespace townsfolk {

/// Whether heights pick the floor. Otherwise they are the host's own, and decide nothing.
inline bool has_heights(const Level& level) {
    const auto is_raised = [](const auto& shape) {
        return std::ranges::any_of(shape.heights, [](float height) { return height != 0; });
    };
    return !level.mesh.triangles.empty() || std::ranges::any_of(level.roads, is_raised) ||
           std::ranges::any_of(level.paths, is_raised) || std::ranges::any_of(level.areas, is_raised);
}

}  // namespace townsfolk
