#include <algorithm>

#include "adapters.hpp"

namespace townsfolk::c {

Content content_create() {
    return {};
}

Level level_create() {
    return {};
}

Result<Level> level_parse(std::string_view json) {
    return parse_level(json);
}

Result<Level> level_generate(int columns, int rows, std::uint64_t seed) {
    if (std::min(columns, rows) < 3 || std::max(columns, rows) > 200)
        return Error{.cause = "a generated town has 3 to 200 blocks each way"};
    return generate_town({columns, rows, seed});
}

void level_add_path(Level& level, Path path) {
    level.paths.push_back(std::move(path));
}

void level_add_road(Level& level, Road road) {
    level.roads.push_back(std::move(road));
}

void level_add_place(Level& level, Place place) {
    level.places.push_back(std::move(place));
}

void level_add_area(Level& level, Ring outline, int layer) {
    level.areas.push_back({.outline = std::move(outline), .layer = layer});
}

void level_add_building(Level& level, Ring outline, int layer) {
    level.buildings.push_back({.outline = std::move(outline), .layer = layer});
}

void level_add_terrain(Level& level, std::string_view id, Point at, double radius) {
    level.terrains.push_back({std::string(id), at, radius});
}

}  // namespace townsfolk::c
