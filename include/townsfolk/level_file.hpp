#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "townsfolk/level.hpp"

namespace townsfolk {

/// Reads a level from JSON. Comments and trailing commas are allowed.
Result<Level> parse_level(std::string_view json);
/// Reads a level from a JSON file. An error names the file and the place in it.
Result<Level> read_level(const std::filesystem::path& file);

/// JSON that `parse_level` reads back, with one path, building or place to a line.
std::string to_json(const Level& level);

}  // namespace townsfolk
