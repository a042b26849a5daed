#pragma once

namespace townsfolk {

/// Prints what snapshots cost, against the simulation's own ticks.
void compare_snapshots();

}  // namespace townsfolk
