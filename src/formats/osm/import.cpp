#include "files.hpp"
#include "importing.hpp"
#include "townsfolk/osm.hpp"
#include "way_tags.hpp"

namespace townsfolk {

Result<ImportedMap> import_osm(const std::filesystem::path& file) {
    const Result<MapData> map = read_map(file);
    if (!map) return in_file(map.error(), file);

    ImportedMap imported{.level = {.keep = side_kept_in(*map),
                                   .origin = map->origin,
                                   .credit = "© OpenStreetMap contributors"}};
    Level& level = imported.level;
    std::vector<Error>& warnings = imported.warnings;
    if (map->missing_nodes > 0) {
        warnings.push_back({.cause = "the map is clipped: ways stop short of " +
                                     std::to_string(map->missing_nodes) + " nodes that it lacks"});
    }
    const MappedBuildings buildings = import_buildings(*map, warnings);
    level.buildings = buildings.outlines;
    const Polygons walls(level.buildings);
    const MappedWays ways = import_ways(*map, walls);
    level.areas = import_open_ground(*map, ways.roads, level.buildings, warnings);
    level.paths = complete_paths(*map, ways, walls, level.areas, warnings);
    if (level.paths.empty() && level.areas.empty()) {
        return in_file(
            {.place = "ways",
             .cause = "there is nothing to walk on: no footway, square, park or road that takes pavements"},
            file);
    }
    level.roads = ways.roads;
    for (Road& road : level.roads) road.pavement_width = 0;
    level.places = import_places(*map, buildings, level, warnings);
    level.terrains = import_terrains(*map, level);
    for (Error& warning : warnings) warning.file = file.string();
    return imported;
}

}  // namespace townsfolk
