#pragma once

namespace townsfolk {

/// Prints what snapshots and a save cost, against the simulation's own ticks.
void compare_snapshots_and_saves();

}  // namespace townsfolk
