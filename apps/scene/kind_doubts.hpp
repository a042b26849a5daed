#pragma once

#include "townsfolk/world.hpp"

namespace townsfolk {

/// Content may bring kinds of place of its own, so a slip in one's name is no fault. These are the likely
/// slips: kinds that no place has, and whose names are close to another's.
std::vector<Error> doubts_about_kinds(const Content& content, const World& world);

}  // namespace townsfolk
