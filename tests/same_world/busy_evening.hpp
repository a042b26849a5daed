#pragma once

#include "townsfolk/world.hpp"

namespace townsfolk::test {

/// How many events each system has raised.
struct Activity {
    std::size_t walks = 0, slots = 0, lines = 0, standing = 0, damage = 0;
};

/// A scene that uses all five systems. Of `given` it keeps the seed and the threads.
Result<World> start_busy_evening(const WorldDefinition& given = {});
/// Runs it on, with a host that meddles.
Activity play_busy_evening(World& world, double seconds);

}  // namespace townsfolk::test
