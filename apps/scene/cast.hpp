#pragma once

#include "scene.hpp"

namespace townsfolk {

/// An error about something that has this place in a file.
Error within(const std::string& file, const std::string& place, const Error& error);
std::string unknown_place(const std::string& id, const World& world);

/// Adds the people whom a scene lists, and ties them. `warnings` also gets the doubts about schedules and
/// jobs.
void add_cast(World& world, const Scene& scene, std::vector<Error>& faults, std::vector<Error>& warnings);

}  // namespace townsfolk
