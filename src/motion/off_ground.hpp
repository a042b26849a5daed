#pragma once

#include <optional>

#include "dangers.hpp"
#include "motion.hpp"
#include "surface.hpp"
#include "walkable.hpp"

namespace townsfolk {

/// The point that a body which has run off the ground should make for. Nothing if it is back, or cannot be.
/// One that has fled from `start` goes back to that side of the road.
std::optional<Fixed> way_back_to_ground(const Walkable& walkable, BodyIndex who, const Motion& motion,
                                        std::optional<Fixed> start, const Dangers& dangers);

}  // namespace townsfolk
