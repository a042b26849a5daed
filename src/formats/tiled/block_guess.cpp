#include <algorithm>

#include "block_rules.hpp"
#include "cells.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace townsfolk::tiled {
namespace {

using Words = std::initializer_list<std::string_view>;

/// Names that are given for the purpose, and names of things that usually block.
const Words purposeful{"collision", "collider", "collide", "collidable", "colliding",  "blocked", "blocking",
                       "blocker",   "obstacle", "barrier", "impassable", "unwalkable", "nowalk"};
/// These mean it only as the whole name: "Grass Border" is a picture.
const Words purposeful_alone{"blocks", "solid", "solids", "border", "borders", "boundary", "boundaries"};
const Words solid_things{"wall", "fence", "building", "house", "tree", "rock", "cliff", "hedge"};
const Words liquids{"water", "lava", "sea", "ocean", "river", "lake"};
const Words footings{"floor", "walkable", "path", "road", "bridge", "door", "ladder", "stair", "grass"};
const Words denials{"no",     "non",   "not",      "floor", "ground", "shadow",
                    "camera", "above", "overhead", "top",   "canopy", "roof"};

bool has_word(std::string_view name, Words words) {
    const std::string text = "_" + plain_name(name) + "_";
    return std::ranges::any_of(words, [&](std::string_view word) {
        const std::string start = "_" + std::string(word);
        return text.find(start + "_") != std::string::npos || text.find(start + "s_") != std::string::npos;
    });
}

bool names_purpose(std::string_view name) {
    return (has_word(name, purposeful) && !has_word(name, {"no", "non", "not", "camera"})) ||
           std::ranges::count(purposeful_alone, plain_name(name)) > 0;
}

Cells painted_in(std::span<const Layer> layers, Span span) {
    Cells cells(span);
    for (const Layer& layer : layers) {
        if (!layer.is_backdrop)
            for_each_tile(layer, [&](std::uint32_t, int column, int row) { cells.add(column, row); });
    }
    return cells;
}

/// Such a layer is a floor, a backdrop or a frame, whatever it is called.
bool fills_the_map(const Layer& layer) {
    const auto cells = static_cast<double>(layer.cells_of_map);
    const Point tile = layer.grid.tile_size;
    const auto is_frame = [&](const Object& object) {
        return object.size.x * object.size.y >
               0.9 * cells * tile.y * (layer.grid.kind == TileGrid::Kind::isometric ? tile.y : tile.x);
    };
    return std::ranges::any_of(layer.objects, is_frame) ||
           (!layer.chunks.empty() && painted_in({&layer, 1}, layer.span).count() > 0.98 * cells);
}

/// Tiles that are few, or scattered, stand on a picture or on the background's colour.
bool is_floor_painted(const Map& map) {
    if (map.span.size() == 0) return false;
    const Cells painted = painted_in(map.layers, map.span);
    double cells = map.rooms.empty() ? static_cast<double>(map.span.size()) : 0;
    const double cell = std::abs(signed_area(map.grid.outline_of({0, 0, 1, 1})));
    for (const Ring& room : map.rooms) cells += std::round(std::abs(signed_area(room)) / cell);
    const double share = painted.count() / cells;
    const auto is_floor = [](const Layer& layer) {
        return layer.has_values || (layer.is_image && !layer.is_backdrop);
    };
    return std::ranges::none_of(map.layers, is_floor) && share < 1 &&
           share >= (map.is_infinite ? 1e-9 : 0.1) &&
           painted.edges() < (map.is_infinite ? 1 : 0.35) * painted.count();
}

/// The rules that the map's own classes, properties and shapes call for.
std::set<std::string> marks_in(const Map& map, const std::set<const Tile*>& tiles) {
    std::set<std::string> classes;
    std::set<std::pair<std::string, bool>> properties;
    std::set<const Described*> values;
    for (const Layer& layer : map.layers) {
        if (!layer.has_values) continue;
        for (const auto& entry : layer.tilesets->begin()->second->tiles) values.insert(&entry.second);
    }
    for (const Described* thing : map.things_with(tiles)) {
        if (!values.contains(thing)) classes.insert(thing->class_name);
        for (const auto& [name, value] : thing->properties) properties.emplace(name, is_false(value));
    }
    std::set<std::string> rules;
    for (const std::string& name : classes) {
        if (names_purpose(name) || plain_name(name) == "wall") rules.insert("class:" + lower_case(name));
    }
    for (const auto& [name, is_denied] : properties) {
        // No rule could name it.
        if (name.find('=') != std::string::npos) continue;
        std::string plain = name.substr(name.rfind('.') + 1);
        std::erase_if(plain, [](char letter) { return letter == '_' || letter == ' ' || letter == '-'; });
        if (plain.starts_with("is")) plain.erase(0, 2);
        if ((plain == "walkable" || plain == "passable") && is_denied)
            rules.insert("property:" + name + "=false");
        const bool says_so = plain.ends_with("collide") || plain.ends_with("collision") ||
                             has_word(plain, purposeful) || has_word(plain, {"wall", "solid", "block"});
        if (says_so && !plain.starts_with("no")) rules.insert("property:" + name);
    }
    if (std::ranges::any_of(tiles, [](const Tile* tile) { return !tile->shapes.empty(); }))
        rules.insert("shapes");
    return rules;
}

/// For an IntGrid of LDtk's. Returns whether any of its values blocks.
bool add_value_rules(const Layer& layer, const std::set<const Tile*>& used, std::set<std::string>& rules) {
    const auto& values = layer.tilesets->begin()->second->tiles;
    const std::string& own = layer.names.back();
    // A lone value that nobody has named is what LDtk starts a project with, for walls.
    const bool is_as_new =
        values.size() == 2 && values.rbegin()->second.class_name == own + "_1" && own == "IntGrid";
    const bool is_for_walls = names_purpose(own) || has_word(own, solid_things) || is_as_new;
    bool blocks = false;
    bool marks_floor = false;
    for (const auto& [number, value] : values) {
        const std::string& name = value.class_name;
        if (number == 0 || !used.contains(&value)) continue;
        marks_floor = marks_floor || has_word(name, {"floor", "walkable"});
        const bool says_so = names_purpose(name) || has_word(name, solid_things) || has_word(name, liquids);
        if (has_word(name, footings) || !(says_so || is_for_walls)) continue;
        rules.insert("class:" + lower_case(name));
        blocks = true;
    }
    if (marks_floor && used.contains(&values.at(0)))
        rules.insert("class:" + lower_case(values.at(0).class_name));
    return blocks || marks_floor;
}

}  // namespace

std::vector<std::string> guess_block_rules(const Map& map) {
    const std::set<const Tile*> used = map.tiles_in_use();
    std::set<std::string> rules = marks_in(map, used);
    std::set<std::string> by_name_alone;
    bool has_purposeful_layer = false;
    for (const Layer& layer : map.layers) {
        const bool is_full = fills_the_map(layer);
        const auto purpose = std::ranges::find_if(layer.names, names_purpose);
        const auto solid = std::ranges::find_if(
            layer.names, [](const std::string& name) { return has_word(name, solid_things); });
        const std::string& own = layer.names.back();
        if (layer.is_image || layer.is_backdrop) continue;
        if (layer.has_values) {
            has_purposeful_layer =
                (!own.empty() && add_value_rules(layer, used, rules)) || has_purposeful_layer;
        } else if (purpose != layer.names.end() && !is_full) {
            rules.insert("layer:" + *purpose);
            has_purposeful_layer = true;
        } else if (has_word(own, liquids) && !has_word(own, denials)) {
            by_name_alone.insert((layer.chunks.empty() ? "layer:" : "uncovered:") + own);
        } else if (solid != layer.names.end() && !is_full && !has_word(own, denials)) {
            by_name_alone.insert("layer:" + own);
        }
    }
    if (!has_purposeful_layer) rules.insert(by_name_alone.begin(), by_name_alone.end());
    if (is_floor_painted(map)) rules.insert("empty");
    if (rules.empty()) rules.insert("nothing");
    return {rules.begin(), rules.end()};
}

}  // namespace townsfolk::tiled
