#pragma once

#include <string>

namespace townsfolk {

/// The C library in a file against this build's own.
void compare_packaged(const std::string& library, double seconds);

}  // namespace townsfolk
