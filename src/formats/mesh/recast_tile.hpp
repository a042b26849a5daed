#pragma once

#include "townsfolk/mesh_file.hpp"
#include "triangle.hpp"

namespace townsfolk::mesh {

/// The highest step at which a world joins two triangles that do not meet, in metres.
inline constexpr double highest_joined_step = 0.45;

/// A square of the level.
struct Tile {
    Point low;
    double side = 0;
    /// Voxels along a side.
    int cells = 0;

    [[nodiscard]] double cell() const { return side / cells; }
    [[nodiscard]] Box box(double margin = 0) const {
        return {low - Point{margin, margin}, low + Point{side + margin, side + margin}};
    }
};

/// Ground within one tile that hangs together.
struct Patch {
    /// Recast's detail mesh, which lies a little above the source.
    Triangles triangles;
    /// Its edges on the tile's border.
    std::vector<std::array<Vec3, 2>> seams;
};

/// How far beyond a tile geometry bears on it.
double margin_of(const Tile& tile, const MeshOptions& agent);

Result<std::vector<Patch>> bake_tile(std::span<const Triangle> source, const Tile& tile,
                                     const MeshOptions& agent);

}  // namespace townsfolk::mesh
