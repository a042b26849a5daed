#pragma once

#include <optional>

#include "map_data.hpp"

// What tags say of places. A kind is empty where they name none.

namespace townsfolk {

/// Street furniture and shops. A shop that serves food or drink is a `cafe` or a `pub`.
std::string_view thing_kind_from(const Tags& tags);
/// `cafe`, `pub`, `school` or `worship`, unless `thing_kind_from` has given it already.
std::string_view venue_kind_from(const Tags& tags);
/// A cash machine or a stop that comes with something else, and may be mapped by itself too.
std::string_view implied_kind_from(const Tags& tags);
bool is_private(const Tags& tags);

enum class BuildingUse : std::uint8_t { none, unknown, home, work };
BuildingUse use_from(const Tags& tags);

/// The grounds of one institution.
bool is_campus(const Tags& tags);
bool is_business_district(const Tags& tags);

std::optional<double> tagged_storeys(const Tags& tags);
/// As tagged, or else guessed from the building's type and its square metres of ground.
double storeys_from(const Tags& tags, double footprint);
/// The square metres of a business that is mapped as a point; 0 for anything else.
double usual_floor_area(const Tags& tags);

}  // namespace townsfolk
