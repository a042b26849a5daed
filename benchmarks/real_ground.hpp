#pragma once

namespace townsfolk {

/// What heights, obstacles and the size of a navmesh cost.
void compare_ground(double seconds);

}  // namespace townsfolk
