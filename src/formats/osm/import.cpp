#include "files.hpp"
#include "importing.hpp"
#include "map_scenery.hpp"
#include "tangles.hpp"
#include "text.hpp"
#include "way_tags.hpp"

namespace townsfolk {
namespace {

Status check_workload(const MapData& map) {
    constexpr double most_metres = 50e6;
    Linework lines;
    for (const MapData::Line& line : map.lines) {
        if (line.tags.has("highway") || blocking_width(line.tags) > 0) lines.add(line.points, false);
    }
    for (const MapData::Shape& shape : map.shapes) {
        if (!shape.tags.has("building") && !open_ground_from(shape.tags) && !is_in_the_way(shape.tags))
            continue;
        for (const Ring& ring : shape.rings) lines.add(ring, true);
    }
    if (lines.metres() > most_metres)
        return Error{
            .cause = "the map has more than 50,000 km of ways and outlines; cut out the part that you need"};
    if (const auto tangle = lines.find_tangle(20'000 + lines.side_count() / 4))
        return Error{.place = to_text(*tangle) + " metres east and north of the map's middle",
                     .cause = "ways cross or lie on each other far more often than in any town"};
    return {};
}

Result<ImportedMap> convert_map(const std::filesystem::path& file, Scenery& scenery) {
    Result<MapData> map = read_map(file);
    if (!map) return map.error();
    if (const Status bearable = check_workload(*map); !bearable) return bearable.error();
    drop_idle_layers(*map);

    const std::optional<Side> side = mapped_driving_side(*map);
    ImportedMap imported{.level = {.keep = side.value_or(driving_side_near(map->origin)),
                                   .origin = map->origin,
                                   .credit = "© OpenStreetMap contributors"},
                         .is_side_guessed = !side};
    Level& level = imported.level;
    std::vector<Error>& warnings = imported.warnings;
    if (map->missing_nodes > 0) {
        warnings.push_back({.cause = "the map is clipped: ways stop short of " +
                                     counted(map->missing_nodes, "node") + " that it lacks"});
    }
    const std::string far_nodes =
        counted(map->far_nodes, "node is", "nodes are") + " left out, more than 99 km from the map's middle";
    if (map->far_nodes > 0) warnings.push_back({.cause = far_nodes});
    const MappedBuildings buildings = import_buildings(*map, warnings);
    level.buildings = buildings.outlines;
    const Polygons walls(level.buildings);
    const MappedWays ways = import_ways(*map, walls);
    level.areas = import_open_ground(*map, ways.roads, level.buildings, warnings);
    level.paths = complete_paths(*map, ways, walls, level.areas, warnings);
    if (level.paths.empty() && level.areas.empty()) {
        return Error{
            .place = "ways",
            .cause = "there is nothing to walk on: no footway, square, park or road that takes pavements" +
                     (map->far_nodes > 0 ? "; " + far_nodes : "")};
    }
    level.roads = ways.roads;
    for (Road& road : level.roads) road.pavement_width = 0;
    level.places = import_places(*map, buildings, level, warnings);
    level.terrains = import_terrains(*map, level);
    scenery = import_scenery(*map);
    for (Error& warning : warnings) warning.file = file.string();
    return imported;
}

}  // namespace

Result<ImportedMap> import_osm(const std::filesystem::path& file) {
    Scenery unused;
    return import_osm(file, unused);
}

Result<ImportedMap> import_osm(const std::filesystem::path& file, Scenery& scenery) {
    try {
        Result<ImportedMap> imported = convert_map(file, scenery);
        if (!imported) return in_file(imported.error(), file);
        return imported;
    } catch (const std::bad_alloc&) {
        return in_file({.cause = "there is not enough memory for a map this large"}, file);
    }
}

}  // namespace townsfolk
