#pragma once

#include "townsfolk/mesh_file.hpp"
#include "triangle_grid.hpp"

namespace townsfolk::mesh {

/// Ground that hangs together.
using Island = Triangles;

struct Baked {
    /// The largest first, and no specks.
    std::vector<Island> islands;
    /// The side of the coarsest voxel that was used among walls, in metres.
    double cell = 0;
};

enum class Heights : std::uint8_t { rough, exact };

/// Where the agent can stand on upright geometry in metres, whichever way that is wound.
Result<Baked> bake(std::span<const Triangle> source, const TriangleGrid& grid, const MeshOptions& agent,
                   Heights heights);

}  // namespace townsfolk::mesh
