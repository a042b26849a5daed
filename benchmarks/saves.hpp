#pragma once

namespace townsfolk {

/// Prints what a save costs against the world's own ticks, and a load against making the world.
void compare_saves();

}  // namespace townsfolk
