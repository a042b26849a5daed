#pragma once

#include "block_rules.hpp"
#include "townsfolk/tiled.hpp"

namespace townsfolk::tiled {

/// Fills in the areas, the buildings and the square metres. The places and people must be there already,
/// since they tell which of several enclosures are meant to be lived in.
Status lay_ground(const Map& map, const BlockRules& rules, std::span<const Point> walk_from, TiledMap& into);

/// Fills in the places, terrains, zones and people.
Status read_objects(const Map& map, const TiledOptions& options, TiledMap& into);

}  // namespace townsfolk::tiled
