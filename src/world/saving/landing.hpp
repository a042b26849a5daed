#pragma once

#include "places/built_level.hpp"
#include "saved_world.hpp"

// Putting a save's people on other ground. It changes only the records.

namespace townsfolk {

/// A map that is imported anew, a little larger or smaller, has another origin. If its places agree on how
/// far that has moved everything, the save is moved as far, and this returns the way.
std::optional<Point> follow_origin(SavedWorld& saved, const BuiltLevel& level);

struct Landing {
    /// Those who have been moved by more than a step, and the farthest in metres.
    std::vector<Index> moved;
    float farthest = 0;
    Index people = 0;
    /// Of those whom the game has added: who is left on ground that is now cut off, and who is parted from a
    /// goal.
    std::vector<Index> stranded, barred;
};

/// Each who is no longer on the ground, or is cut off on a scrap of it, goes to the nearest that has room.
Landing land_bodies(SavedWorld& saved, const Ground& ground);

}  // namespace townsfolk
