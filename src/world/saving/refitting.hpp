#pragma once

#include "place_patch.hpp"
#include "state.hpp"

// Making a world that has been loaded fit its level. Each step warns of what it has to drop.

namespace townsfolk {

/// Closes paths and sets signals again, by where they were. Resumed walking has both already.
void refit_street(WorldState& world, const SavedStreet& saved, bool has_resumed);
/// Gives each body its order again. Returns the requests of those whose goal is gone.
std::vector<Ticket> reissue_orders(WorldState& world, const SavedWorld& saved);
/// One that the host had removed stays away.
void apply_place_patch(WorldState& world, const PlacePatch& patch, bool is_other_ground);
/// Kerbs, meeting spots and calls for help.
void refit_other_objects(WorldState& world);
/// Sends on those who were going in at a door that has moved, and ends what has nowhere left to go.
void refit_goals(WorldState& world, const PlacePatch& patch, std::span<const Ticket> lost);

}  // namespace townsfolk
