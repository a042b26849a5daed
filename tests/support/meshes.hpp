#pragma once

#include "hilly_levels.hpp"
#include "random.hpp"
#include "support.hpp"

namespace townsfolk::test {

void add_floor(LevelMesh& mesh, Point low, Point high, float height);

/// A ramp from 3 to 6 m out from the origin, which starts due east and rises 3 m in each turn.
LevelMesh spiral(int turns);
Location on_spiral(double turns);

/// A mesh as engines hand them out: cut in tiles that only nearly meet, with T-junctions, slivers, repeats
/// and either winding.
LevelMesh untidied(const LevelMesh& mesh, std::uint64_t seed);

/// How far a body is above or below the nearest triangle under it, found without the library. Beside the mesh
/// it is the nearest edge's, up to `crack` metres away.
double height_error(const LevelMesh& mesh, const Body& body, double crack = 0.005);

Location location_of(const World& world, PersonId who);
PersonId add_climber(World& world, Location at, Location goal);
/// Runs until one of its walks ends, and gives how and when; `stuck` if none does in time.
std::pair<WalkEvent::Kind, double> walk_out(World& world, PersonId who, double seconds,
                                            const std::function<void()>& after_each_tick = {});

}  // namespace townsfolk::test
