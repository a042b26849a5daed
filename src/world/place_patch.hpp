#pragma once

#include <span>
#include <vector>

#include "maths.hpp"
#include "townsfolk/ground.hpp"

namespace townsfolk {

/// How a level's places differ from those that a save knew, by the numbers of the save's objects.
struct PlacePatch {
    std::vector<Index> removed, changed, added;
};

/// Makes `saved` hold the level's places, as `Ground::places` describes. The save has `objects` objects.
PlacePatch patch_places(std::vector<PlaceInfo>& saved, Index objects, std::span<const PlaceInfo> level);

/// Whether they and their slots are at the same spots.
bool stand_alike(const PlaceInfo& a, const PlaceInfo& b);
bool are_alike(const PlaceInfo& a, const PlaceInfo& b);

}  // namespace townsfolk
