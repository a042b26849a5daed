#pragma once

#include <filesystem>
#include <vector>

#include "townsfolk/level.hpp"

namespace townsfolk {

struct ImportedMap {
    /// With its pavements laid. Show its `credit` wherever it is shown.
    Level level{};
    /// What was repaired or left out.
    std::vector<Error> warnings{};
};

/// Reads an OpenStreetMap file: PBF, or XML that is plain or packed with gzip or bzip2.
Result<ImportedMap> import_osm(const std::filesystem::path& file);

}  // namespace townsfolk
