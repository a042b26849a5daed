#pragma once

#include "commands/commands.hpp"

namespace townsfolk {

struct WorldState;

/// Hands a command to whichever rule or handler has a `run` for it, and records it if it succeeds.
Result<Made> apply_command(WorldState& world, const Command& command);

}  // namespace townsfolk
