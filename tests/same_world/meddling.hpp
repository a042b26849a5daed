#pragma once

#include "townsfolk/world.hpp"

namespace townsfolk::test {

/// One of the things that a host might do, chosen by the dice. Many fail, which must change nothing.
void meddle(World& world, std::uint64_t seed);

}  // namespace townsfolk::test
