#pragma once

#include "scenery.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk {

/// As the public call, and with the map's water and street names.
Result<ImportedMap> import_osm(const std::filesystem::path& file, Scenery& scenery);

}  // namespace townsfolk
