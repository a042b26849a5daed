#pragma once

#include <string>

namespace townsfolk {

/// 10,000 bodies in a real map with all systems: against DetourCrowd, on two threads, and against 200.
void compare_everything(const std::string& map, double seconds, double detour_seconds);
/// From 200 bodies to 100,000 in generated towns. `plot` is a file to draw that in, or empty.
void compare_sizes(double seconds, const std::string& plot);
/// A million residents round one player.
void compare_residents(double seconds);
void compare_skip();

}  // namespace townsfolk
