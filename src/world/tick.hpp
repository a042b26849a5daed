#pragma once

namespace townsfolk {

struct WorldState;

void run_tick(WorldState& world);
/// After the ticks of a frame: hands the host its events and bodies.
void end_step(WorldState& world);
void publish_bodies(WorldState& world);

}  // namespace townsfolk
