#pragma once

#include <vector>

#include "ground.hpp"
#include "site.hpp"

namespace townsfolk {

/// Where visitors come into a level and leave it: the ends and junctions of the main network that lie on its
/// rim, and its outermost ground each way.
std::vector<Site> find_town_edge(const Ground& ground);

}  // namespace townsfolk
