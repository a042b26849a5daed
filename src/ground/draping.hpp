#pragma once

#include <span>
#include "townsfolk/level.hpp"

namespace townsfolk {

/// Gives paths that were laid on the flat the heights of the roads beside them.
void drape_over_roads(std::span<Path> paths, std::span<const Road> roads);

}  // namespace townsfolk
