#pragma once

#include "triangle.hpp"

namespace townsfolk::mesh {

/// To cut a face up can take the cube of this.
inline constexpr std::size_t most_face_corners = 1000;

/// Cuts a face, convex or not, into triangles that are wound as it is.
void triangulate(std::vector<Vec3> face, Triangles& into);

}  // namespace townsfolk::mesh
