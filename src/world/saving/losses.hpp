#pragma once

#include "crowd/housing.hpp"
#include "landing.hpp"
#include "place_patch.hpp"

namespace townsfolk {

/// Warnings of the places that are gone and the people who have been moved. Where nearly all are, one says
/// so. `moves` is by place, as `Housing::rehouse` gives it.
std::vector<Error> describe_losses(const SavedWorld& saved, const PlacePatch& patch,
                                   std::span<const Housing::Moves> moves, const Landing& landing);

}  // namespace townsfolk
