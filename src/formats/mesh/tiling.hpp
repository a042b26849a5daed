#pragma once

#include "recast_tile.hpp"
#include "triangle_grid.hpp"

namespace townsfolk::mesh {

/// A level cut into tiles, with voxels as fine as a bounded amount of work allows.
class Tiling {
public:
    Tiling(std::span<const Triangle> source, const TriangleGrid& grid, const MeshOptions& agent)
        : source_(source), grid_(grid), agent_(agent) {}

    /// Those with something to stand on. Fails for a level that is too large for the coarsest voxels.
    [[nodiscard]] Result<std::vector<Tile>> tiles() const;
    /// What bears on a tile.
    [[nodiscard]] Triangles triangles_in(const Tile& tile) const;

private:
    std::span<const Triangle> source_;
    const TriangleGrid& grid_;
    const MeshOptions& agent_;
};

}  // namespace townsfolk::mesh
