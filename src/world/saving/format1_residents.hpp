#pragma once

#include "state.hpp"

namespace townsfolk {

/// Format 1 knew only where each resident lived and worked. This gives them the rest of a life, with the
/// names that they had and no ties, which would change their opinions. The directory of places must be
/// complete.
void give_lives_to_format1(WorldState& world);

}  // namespace townsfolk
