#pragma once

#include "triangle.hpp"

namespace townsfolk::mesh {

/// The steep triangles of `source` that are at eye height above some ground nearby, and part of something
/// large enough to hide behind.
Triangles find_walls(std::span<const Triangle> source, std::span<const Triangle> ground);

}  // namespace townsfolk::mesh
