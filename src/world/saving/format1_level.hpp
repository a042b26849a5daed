#pragma once

#include "format1/format1.hpp"
#include "places/built_level.hpp"

namespace townsfolk {

/// It builds the ground again, in the order of the level's file. The clues keep that alive.
format1::LevelClues clues_for_format1(const BuiltLevel& level);

}  // namespace townsfolk
