#pragma once

#include <memory>
#include <vector>

#include "ground.hpp"
#include "townsfolk/content.hpp"
#include "townsfolk/moving.hpp"

namespace townsfolk {

/// A level, and what has been built of it. It never changes, so a world that is loaded shares it.
struct BuiltLevel {
    Level level;
    Ground ground;
    /// The level's, in its order, fitted to the ground and each with an id. A world gives them handles.
    std::vector<PlaceInfo> places;
    /// What is legal but suspect.
    std::vector<Error> warnings;

    /// With the slots that content gives a kind of place, where the level names none.
    static Result<std::shared_ptr<const BuiltLevel>> build(const Level& level, const Content& content);
};

/// Whether someone who is moved so can live on this ground.
Status check_mover(const Ground& ground, MovedBy moved_by);

}  // namespace townsfolk
