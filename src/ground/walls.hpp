#pragma once

#include <array>
#include <vector>
#include "shape_grid.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {

/// The triangles of a mesh that block sight.
class Walls {
public:
    Walls() = default;
    explicit Walls(const LevelMesh& mesh);

    /// Whether one stands between the eyes of people at two points.
    [[nodiscard]] bool hide(Location from, Location to) const;

private:
    std::vector<std::array<MeshVertex, 3>> triangles_;
    ShapeGrid grid_;
};

}  // namespace townsfolk
