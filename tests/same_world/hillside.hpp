#pragma once

#include "townsfolk/world.hpp"

namespace townsfolk::test {

/// The hash of a crowd on a mesh, after a minute among obstacles that move.
Result<std::uint64_t> play_hillside();

}  // namespace townsfolk::test
