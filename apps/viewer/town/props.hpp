#pragma once

#include "request.hpp"
#include "townsfolk/world.hpp"

// What the page's tools put down, take away and lock.

namespace townsfolk {

/// The first `kind-N` that `is_taken` does not know.
std::string free_name(const std::string& kind, const auto& is_taken) {
    int number = 1;
    while (is_taken(kind + "-" + std::to_string(number))) ++number;
    return kind + "-" + std::to_string(number);
}

Status drop_hazard(World& world, Location where, const std::string& type);
/// Takes away the one that is there, or else puts down a crate.
Status toggle_obstacle(World& world, Location where);

}  // namespace townsfolk
