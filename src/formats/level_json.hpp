#pragma once

#include "json_text.hpp"
#include "json_value.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {

inline constexpr std::array<std::string_view, 13> level_keys{
    "roads",  "paths",  "areas",  "buildings", "places", "terrains", "keep",
    "origin", "credit", "format", "mesh",      "gates",  "links"};
inline constexpr std::array<std::string_view, 2> side_names{"right", "left"};
inline constexpr std::array<std::string_view, 3> sides_names{"both", "left", "right"};
inline constexpr std::array<std::string_view, 3> path_kind_names{"pavement", "crossing", "steps"};
inline constexpr std::array<std::string_view, 2> area_kind_names{"square", "park"};

/// Reports faults of value as well as of form.
void read_json(const JsonValue& value, Level& level);

}  // namespace townsfolk
