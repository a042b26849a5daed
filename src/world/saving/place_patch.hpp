#pragma once

#include "places/built_level.hpp"
#include "saved_world.hpp"

namespace townsfolk {

/// How a level's places differ from those that a save knew. All is by the numbers of the save's objects.
struct PlacePatch {
    /// Nothing for a row that is no place of the level. `before` are the saved level's.
    std::vector<std::optional<PlaceInfo>> before, after;
    /// Of those before: the host had removed it.
    std::vector<bool> was_removed;
    std::vector<Index> removed, changed, added;
    /// How many of those before are still about where they were.
    Index unmoved = 0;

    PlacePatch(const SavedWorld& saved, const BuiltLevel& level);
    /// Those that the host had removed and the level still has.
    [[nodiscard]] std::vector<PlaceInfo> removed_by_host() const;
    [[nodiscard]] bool is_empty() const { return removed.empty() && changed.empty() && added.empty(); }
};

}  // namespace townsfolk
