#pragma once

#include "ground.hpp"
#include "place_layouts.hpp"
#include "places.hpp"

// The objects that people use, as the ground has them: places, and those that are no places.

namespace townsfolk {

inline constexpr std::string_view kerb_kind = "kerb";
inline constexpr std::string_view meeting_spot_kind = "meeting_spot";

PlaceLayout layout_for(const PlaceInfo& place, const Surface& surface);
/// One at each end of each crossing, with its slot at the other.
std::vector<PlaceLayout> kerbs_of(const Ground& ground);
/// A ring of slots in each square and park that the crowd can reach, off its paths and clear of its places.
/// `laid` are the middles of those that there are already.
std::vector<PlaceLayout> meeting_spots_of(const Ground& ground, const Places& places,
                                          std::vector<Point> laid);
bool has_room_to_meet(const Ground& ground, Site middle);

}  // namespace townsfolk
