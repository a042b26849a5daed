#pragma once

#include <string>

namespace townsfolk {

/// Prints how long a map takes to import, against only reading it with libosmium.
void compare_import(const std::string& map);

}  // namespace townsfolk
