#pragma once

#include <span>
#include "place_layouts.hpp"
#include "walkable.hpp"

namespace townsfolk {

/// Lays a place's queue along the ground: by the edge of a path, round corners, and never into a road or a
/// narrow passage. Returns for how many of `sites` there is room.
Index lay_queue_on(const Walkable& walkable, const PlaceLayout& layout, std::span<Site> sites);

/// A step or two from `site`, at the edge if that is on a path. It is the edge on which the place's queue is.
Site out_of_the_way(const Walkable& walkable, const PlaceLayout& layout, Site site);

}  // namespace townsfolk
