#include "tiled_scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tile_art.hpp"

namespace townsfolk {

void read_tiled_options(const JsonValue& value, TiledOptions& options) {
    if (!value.is_object_of({"metresPerTile", "blockedBy", "classes", "walkFrom", "levels"})) return;
    value.optional("walkFrom", options.walk_from);
    value.optional("levels", options.levels);
    value.optional("metresPerTile", options.metres_per_tile);
    if (const auto rules = value.find("blockedBy")) {
        for (const JsonValue& rule : rules->one_or_more()) rule.read(options.blocked_by.emplace_back());
    }
    if (const auto classes = value.find("classes")) {
        for (const auto& [name, meaning] : classes->members()) meaning.read(options.classes[name]);
    }
}

void add_tiled_map(TiledOptions options, LoadedScene& loaded, bool with_art) {
    // Tile maps are drawn far tighter than real towns, and their crowd with them.
    constexpr double square_metres_each = 30;
    Scene& scene = loaded.scene;
    options.content = scene.world.content;
    Result<TiledMap> map = import_tiled(scene.level_file, options);
    if (!map) {
        if (map.error().file != scene.level_file) scene.level_parts.emplace_back(map.error().file);
        return loaded.faults.push_back(map.error());
    }
    if (map->level.places.empty() && scene.world.roles.empty()) scene.world.roles = {{"roamer"}};
    if (!scene.world.people)
        scene.world.people = static_cast<int>(std::clamp(map->area / square_metres_each, 1.0, 5000.0));
    scene.world.level = std::move(map->level);
    scene.level_parts = std::move(map->files);
    scene.zones.insert(scene.zones.end(), map->zones.begin(), map->zones.end());
    for (PersonDefinition& person : map->people) scene.people.push_back({std::move(person), {}, {}, true});
    loaded.warnings.insert(loaded.warnings.end(), map->warnings.begin(), map->warnings.end());
    if (with_art)
        scene.scenery = std::make_shared<Scenery>(Scenery{
            {},
            {},
            {},
            tiled::read_art(scene.level_file, options.levels, map->metres_per_tile, loaded.warnings)});
    scene.how_read = fmt::format(
        "Blocked   by {}{}\n          a tile is {} m; {:.0f} m² can be walked, and {:.0f} m² more are shut "
        "off{}\n",
        fmt::join(map->blocked_by, ","), map->is_guessed ? " (guessed; --blocked-by sets it)" : "",
        map->metres_per_tile, map->area, map->area_cut_off,
        map->area_cut_off > map->area / 10 && options.walk_from.empty() ? " (--walk-from chooses)" : "");
}

}  // namespace townsfolk
