#pragma once

namespace townsfolk {

/// Prints what a person costs when the host moves it, against when the library does.
void compare_movers(double seconds);

}  // namespace townsfolk
