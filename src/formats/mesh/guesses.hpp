#pragma once

#include "model.hpp"
#include "townsfolk/mesh_file.hpp"

// What a file does not say of itself. Each guess leaves a model as it is unless that is clearly wrong.

namespace townsfolk::mesh {

/// From triangles as the file has them.
UpAxis guess_up(std::span<const Triangle> model);

/// These two take triangles that are upright, in the file's units.
bool looks_like_navmesh(std::span<const Triangle> model);
double guess_scale(const Model& model, bool is_navmesh, const MeshOptions& agent);

}  // namespace townsfolk::mesh
