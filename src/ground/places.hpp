#pragma once

#include "surface.hpp"
#include "townsfolk/ground.hpp"

namespace townsfolk {

/// Turns a place towards the ground and lays out its slots there.
PlaceInfo fit_place(const Place& place, const Surface& surface);

}  // namespace townsfolk
