#pragma once

#include <span>
#include <vector>
#include "triangle_ground.hpp"

namespace townsfolk {

/// The open ground of a level with heights: its mesh, and its areas cut into triangles.
TriangleGround triangles_of(const LevelMesh& mesh, std::span<const Area> areas);

}  // namespace townsfolk
