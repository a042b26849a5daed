#pragma once

#include <string>
#include <string_view>

#include "place_words.hpp"

// How the names and values that people type into Tiled are compared.

namespace townsfolk::tiled {

bool is_false(std::string_view value);

}  // namespace townsfolk::tiled
