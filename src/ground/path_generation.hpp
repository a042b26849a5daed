#pragma once

#include <functional>
#include <vector>

#include "polygons.hpp"
#include "streets.hpp"

namespace townsfolk {

/// Generated paths keep their centre line this far from a building, in metres.
inline constexpr double building_clearance = 0.4;

/// The level's own paths, then the pavements, crossings and links that its roads need.
std::vector<Path> generate_paths(const Level& level, const Streets& streets, const Polygons& buildings);

/// Pavements beside the roads and round their corners, except where `drawn` has one or a building stands.
std::vector<Path> generate_pavements(const Streets& streets, const Polygons& buildings, const Network& drawn);

/// A crossing at each `marked` point of a road and over each junction arm, where there is a pavement on
/// both sides and no crossing yet.
std::vector<Path> generate_crossings(const Streets& streets, const Polygons& buildings, const Network& paths,
                                     std::span<const Point> marked = {});

/// Links from the dead ends of paths numbered `first_source` or above to the nearest path ahead.
std::vector<Path> link_dead_ends(const Streets& streets, const Polygons& buildings, const Network& paths,
                                 Index first_source,
                                 const std::function<bool(const Segment&, int layer)>& is_barred = {});

/// A straight link, as a crossing if it goes over a carriageway.
Path link_between(const Streets& streets, const Segment& line, double width, int layer);

}  // namespace townsfolk
