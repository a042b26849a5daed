#pragma once

#include "saved_world.hpp"
#include "state.hpp"

// A world, to and from its durable records.

namespace townsfolk {

/// The long lists are made as they are written, so the world must outlive them, unchanged.
SavedWorld records_of(WorldState& world);

/// Whether the lists that go by one index are of one length, and agree on who and what there is.
bool are_aligned(const SavedWorld& saved);
/// In format 1, people go on living and working at places that the host has removed. Returns whether any did.
bool leave_missing_places(SavedWorld& saved);
/// Fills a new world with all that does not depend on the ground. False if it cannot be true.
bool load_records(WorldState& world, const SavedWorld& saved);
/// In place of the walking that a resume section would have. Nobody has an order yet.
bool load_bodies(WorldState& world, const SavedWorld& saved);
/// In place of the events that a resume section would have.
void load_requests(WorldState& world, const SavedRequests& saved);

}  // namespace townsfolk
