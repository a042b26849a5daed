#pragma once

#include <string>

namespace townsfolk {

/// 100,000 bodies on a map, in full detail and with one focus.
void compare_city(const std::string& map, double seconds, double detour_seconds);

}  // namespace townsfolk
