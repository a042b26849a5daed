#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "json_value.hpp"

namespace townsfolk::tiled {

/// The global ids of exactly `count` tiles. It never unpacks more than that. A fault goes to `data`.
std::vector<std::uint32_t> read_tile_data(const JsonValue& data, std::string_view encoding,
                                          std::string_view compression, std::size_t count);

}  // namespace townsfolk::tiled
