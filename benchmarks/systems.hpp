#pragma once

namespace townsfolk {

/// The hazards and social systems without a world.
void compare_systems_alone();

}  // namespace townsfolk
