#pragma once

#include <string>

namespace townsfolk {

void compare_line_counts();
void compare_talk(const std::string& map, double seconds);

}  // namespace townsfolk
