#pragma once

#include "json_value.hpp"
#include "scene.hpp"

namespace townsfolk {

/// A scene's key `tiled`.
void read_tiled_options(const JsonValue& value, TiledOptions& options);

/// Imports the scene's `level_file`, with its zones and its people, and sizes the crowd to suit.
void add_tiled_map(TiledOptions options, LoadedScene& loaded, bool with_art);

}  // namespace townsfolk
