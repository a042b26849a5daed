#pragma once

#include <span>

#include "townsfolk/level.hpp"

namespace townsfolk {

/// A building of the made-up town, with a door in the middle of its street front.
struct TownHouse {
    /// Counts along the level's places.
    std::size_t door = 0;
    /// The direction of its front.
    Point along;
    double footprint = 0;
    bool on_avenue = false;
};

/// Gives the houses' doors their floor areas, and appends cafés, pubs, schools and places of worship.
/// Saves and programs rely on the places that are there, so all else about them stays.
void finish_doors(std::vector<Place>& places, std::span<const TownHouse> houses, int blocks,
                  std::uint64_t seed);

}  // namespace townsfolk
