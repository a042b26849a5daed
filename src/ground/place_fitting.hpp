#pragma once

#include "surface.hpp"
#include "townsfolk/ground.hpp"

namespace townsfolk {

/// Turns a place towards the ground, or a bus stop towards the road, and lays out its slots there.
PlaceInfo fit_place(const Place& place, const Surface& surface, std::span<const Segment> roads);

}  // namespace townsfolk
