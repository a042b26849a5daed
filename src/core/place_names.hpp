#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "townsfolk/level.hpp"

namespace townsfolk {

/// One for each of the level's places: its own, or else one that is made from its kind and its position.
std::vector<std::string> place_ids_of(const Level& level);

/// `a house` for `home`.
std::string kind_in_words(std::string_view kind);

}  // namespace townsfolk
