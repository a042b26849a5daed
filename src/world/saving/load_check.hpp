#pragma once

#include "state.hpp"

namespace townsfolk {

/// Whether a loaded world is safe to run: each part by itself, and then what the parts say of each other.
bool is_safe_to_run(WorldState& world);

}  // namespace townsfolk
