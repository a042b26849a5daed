#pragma once

#include <string>

namespace townsfolk {

/// Prints how long a map takes to import, against only reading it with libosmium.
void compare_import(const std::string& map);
/// The map against ten copies of it, in time and memory.
void compare_import_growth(const std::string& map);

}  // namespace townsfolk
