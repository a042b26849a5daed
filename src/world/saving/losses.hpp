#pragma once

#include "landing.hpp"
#include "lives_system.hpp"
#include "place_patch.hpp"

namespace townsfolk {

/// Warnings of the places that are gone and the people who have been moved. Where nearly all are, one says
/// so. `moves` is by place, as `LivesSystem::rehouse` gives it.
std::vector<Error> describe_losses(const SavedWorld& saved, const PlacePatch& patch,
                                   const std::map<Index, LivesSystem::Moves>& moves, const Landing& landing);

}  // namespace townsfolk
