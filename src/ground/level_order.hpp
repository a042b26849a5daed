#pragma once

#include "townsfolk/level.hpp"

// An order that follows from a level's shapes alone, so that the order in its file does not make it other
// ground.

namespace townsfolk {

bool comes_before(const Road& one, const Road& other);
void sort_shapes(std::vector<Path>& paths);
/// All but the places, whose handles follow their order.
void sort_shapes(Level& level);

}  // namespace townsfolk
