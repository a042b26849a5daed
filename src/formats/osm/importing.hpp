#pragma once

#include "barriers.hpp"
#include "map_data.hpp"
#include "path_generation.hpp"
#include "scenery.hpp"

// The stages of an import, in the order in which they run.

namespace townsfolk {

struct MappedBuildings {
    std::vector<Building> outlines;
    /// For each outline, the shape that it came from.
    std::vector<const MapData::Shape*> sources;
};

struct MappedWays {
    std::vector<Road> roads;
    std::vector<Path> paths;
};

/// Takes `layer` off whatever is on the street and overlaps nothing that the tag would order it against.
void drop_idle_layers(MapData& map);

/// Buildings that stand in the street's way, with the passages through them cut out.
MappedBuildings import_buildings(const MapData& map, std::vector<Error>& warnings);

/// Roads, narrowed to fit between buildings and mapped pavements, and mapped paths.
MappedWays import_ways(const MapData& map, const Polygons& buildings);

/// Squares and parks, less their roads, rails, water, fences and buildings.
std::vector<Area> import_open_ground(const MapData& map, const std::vector<Road>& roads,
                                     const std::vector<Building>& buildings, std::vector<Error>& warnings);

/// The whole network: mapped paths, laid pavements and crossings, and links between islands.
/// Areas that no path reaches are taken out of `areas`.
std::vector<Path> complete_paths(const MapData& map, const MappedWays& ways, const Polygons& buildings,
                                 std::vector<Area>& areas, std::vector<Error>& warnings);

/// Joins parts of the network that come near each other, and drops scraps and areas that stay apart.
std::vector<Path> link_islands(std::vector<Path> paths, const Streets& streets, const Polygons& buildings,
                               const Barriers& barriers, std::vector<Area>& areas,
                               std::vector<Error>& warnings);

/// Doors on the street side with the floor behind them, and street furniture moved to the edge of the ground.
std::vector<Place> import_places(const MapData& map, const MappedBuildings& buildings, const Level& level,
                                 std::vector<Error>& warnings);

/// Circles over squares, parks and named streets.
std::vector<Terrain> import_terrains(const MapData& map, const Level& level);

/// Nothing if neither tags nor roundabouts tell.
std::optional<Side> mapped_driving_side(const MapData& map);
Side driving_side_near(Origin origin);

Scenery import_scenery(const MapData& map);

inline Point to_centimetres(Point point) {
    return {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100};
}

}  // namespace townsfolk
