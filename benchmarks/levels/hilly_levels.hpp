#pragma once

#include <array>
#include <cstdint>
#include "townsfolk/level.hpp"

namespace townsfolk {

/// Rolling country, with slopes of up to 10 %.
float hill_height(Point at);

/// The level with a point at least every `spacing` metres, and each at `hill_height` times `scale`.
Level on_hills(Level level, float scale = 1, double spacing = 25);

/// Steeper ground from the origin, in squares of a metre. One in `holes` of them is left out, unless that is
/// 0.
LevelMesh hills(int side, int holes, std::uint64_t seed);

/// Two triangles with vertices of their own.
void add_quad(LevelMesh& mesh, const std::array<MeshVertex, 4>& corners);

}  // namespace townsfolk
