#pragma once

#include <filesystem>
#include <vector>

#include "townsfolk/level.hpp"

namespace townsfolk {

/// What `import_osm` makes of a map.
struct ImportedMap {
    /// In metres east and north of its `origin`, the map's middle, and at most 99 km from it. Its pavements
    /// are laid. Show its `credit` wherever it is shown.
    Level level{};
    /// What was repaired, made up or left out; empty if nothing was.
    std::vector<Error> warnings{};
    /// Whether `level.keep` is only a guess from where on Earth the map lies. Set it where that is wrong.
    bool is_side_guessed = false;
};

/// Reads an OpenStreetMap file: PBF, or XML that is plain or packed with gzip or bzip2, whatever its name.
/// docs/openstreetmap.md has the limits on its size.
Result<ImportedMap> import_osm(const std::filesystem::path& file);

}  // namespace townsfolk
