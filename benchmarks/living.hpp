#pragma once

#include <string>

namespace townsfolk {

/// What needs add to the cost of walking on a map.
void compare_needs(const std::string& map, double seconds);
/// Whether the cost of needs follows the number of places.
void compare_place_counts(double seconds);

/// The worst tick against the mean, in a blast and in the morning rush.
void compare_peaks();

}  // namespace townsfolk
