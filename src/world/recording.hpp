#pragma once

#include "commands/recorder.hpp"

namespace townsfolk {

struct WorldState;

Recorder::Hashes hashes_of(WorldState& world);
/// Writes down the tick that has just been run, in a world that records.
void record_tick(WorldState& world);

}  // namespace townsfolk
