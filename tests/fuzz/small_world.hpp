#pragma once

#include "targets.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk::fuzz {

/// Parsed once, since that is most of what a small world costs.
const Content& built_in_content();
/// The same for the core pack alone, which is much less to read.
const Content& core_content();
/// A street and a park, with a place of each kind and a dozen people.
WorldDefinition small_world();
/// Runs it with all sorts of calls, and asks it what a host would.
void play(World& world, int ticks);
void require_own_save_loads(World& world);

}  // namespace townsfolk::fuzz
