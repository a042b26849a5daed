#pragma once

#include <optional>

#include "map_data.hpp"

namespace townsfolk {

/// A road and what its tags say, before it is fitted between the buildings. All have their points empty.
struct TaggedRoad {
    Road road;
    /// Where there is no room for pavements, people may walk in it.
    bool can_be_shared = false;
    /// A quiet street with no pavement of its own. People walk in it, unless one is mapped beside it.
    bool is_lane = false;
    /// One way, with pavements only guessed: it may be half of a dual carriageway.
    bool may_have_median = false;
};

std::optional<TaggedRoad> road_from(const Tags& tags);
/// Footways and steps, and the streets that people share with slow traffic.
std::optional<Path> path_from(const Tags& tags);
std::optional<AreaKind> open_ground_from(const Tags& tags);

/// Whether a tag other than `layer` puts it over or under the street.
bool is_off_the_street(const Tags& tags);
int layer_from(const Tags& tags);
/// Whether the way goes through or under a building at street level.
bool is_passage(const Tags& tags);
bool blocks_street_level(const Tags& building);
bool is_water(const Tags& tags);
/// Whether open ground is cut back from this shape.
bool is_in_the_way(const Tags& tags);
/// In metres; 0 for a line that people can step over.
double blocking_width(const Tags& tags);

/// Whether a node stops walkers on the ways through it.
bool is_locked_gate(const Tags& tags);
/// Whether a node lets walkers through the wall or fence that it is on.
bool is_opening(const Tags& tags);

bool is_crossing_node(const Tags& tags);
bool has_signals(const Tags& tags);
/// Whether a crossing is said to have none.
bool denies_signals(const Tags& tags);

}  // namespace townsfolk
