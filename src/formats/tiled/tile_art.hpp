#pragma once

#include "scenery.hpp"

namespace townsfolk::tiled {

/// The pictures of a map that has been imported at this scale. What cannot be drawn is left out, with a
/// warning.
TileArt read_art(const std::filesystem::path& file, std::span<const std::string> levels,
                 double metres_per_tile, std::vector<Error>& warnings);

}  // namespace townsfolk::tiled
