#pragma once

#include <initializer_list>

#include "maths.hpp"
#include "text.hpp"
#include "townsfolk/ground.hpp"
#include "townsfolk/level.hpp"

// Checks of what the host hands in.

namespace townsfolk {

inline Status check_location(const char* what, Location location) {
    if (!is_in_range(location.at)) return Error{.place = what, .cause = out_of_range(location.at)};
    if (Status valid = check_range("height", location.height, -max_height, max_height); !valid) return valid;
    return check_range("layer", location.layer, lowest_layer, highest_layer);
}

inline Status check_facing(Vec2 facing) {
    if (std::isfinite(dot(facing, facing))) return {};
    return Error{.place = "facing", .cause = "is not finite"};
}

/// The first that failed.
inline Status all_of(std::initializer_list<Status> checks) {
    const auto* const failed = std::ranges::find_if(checks, [](const Status& check) { return !check; });
    return failed == checks.end() ? Status{} : *failed;
}

}  // namespace townsfolk
