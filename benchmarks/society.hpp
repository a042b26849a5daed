#pragma once

namespace townsfolk {

/// A month of a town's plans and meetings, its memory, and an event before a crowd.
void compare_standing();

}  // namespace townsfolk
