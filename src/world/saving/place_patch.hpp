#pragma once

#include "saved_world.hpp"
#include "state.hpp"

namespace townsfolk {

/// How a level's places differ from those that a save knew. All is by the numbers of the save's objects.
struct PlacePatch {
    /// As `Ground::places` describes. `before` are the saved level's.
    std::vector<PlaceInfo> before, after;
    std::vector<Index> removed, changed, added;
    /// How many of those before are still about where they were.
    Index unmoved = 0;

    PlacePatch(const SavedWorld& saved, const BuiltLevel& level);
    [[nodiscard]] bool is_empty() const { return removed.empty() && changed.empty() && added.empty(); }
};

bool are_alike(const PlaceInfo& a, const PlaceInfo& b);

}  // namespace townsfolk
