#pragma once

#include <vector>

#include "townsfolk/world.hpp"

// What the picture and the viewer both draw.

namespace townsfolk {

/// The triangles of a mesh that are at about one height, all anticlockwise.
struct MeshBand {
    /// 0 for the lowest, and up to 1.
    double shade = 0;
    /// The mean of its triangles', in metres.
    double height = 0;
    std::vector<Ring> triangles;
};

/// From the lowest up.
std::vector<MeshBand> bands_of(const LevelMesh& mesh);

/// The outlines of obstacles, and the two ends of each gate that is locked.
std::vector<Ring> barriers_of(const Level& level, const World& world);

}  // namespace townsfolk
