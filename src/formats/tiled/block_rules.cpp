#include "block_rules.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "cells.hpp"
#include "text.hpp"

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

bool is_false(std::string_view value) {
    const std::string text = lower_case(trimmed(value));
    return text == "false" || text == "0" || text == "no" || text == "none";
}

/// The tiles that a layer uses, each once.
std::set<const Tile*> tiles_in(const Layer& layer, const Map& map) {
    std::set<std::uint32_t> ids;
    std::uint32_t last = 0;
    for_each_tile(layer, [&](std::uint32_t id, int, int) {
        if (std::exchange(last, id) != id) ids.insert(id & id_bits);
    });
    std::set<const Tile*> tiles;
    for (const std::uint32_t id : ids) tiles.insert(map.cell_of(id).tile);
    for (const Object& object : layer.objects) tiles.insert(object.cell.tile);
    tiles.erase(nullptr);
    return tiles;
}

std::vector<const Described*> things_in(const Layer& layer, const std::set<const Tile*>& tiles) {
    std::vector<const Described*> things(tiles.begin(), tiles.end());
    things.push_back(&layer);
    for (const Object& object : layer.objects) things.push_back(&object);
    return things;
}

Cells painted_in(std::span<const Layer> layers, const Map& map) {
    Cells cells(map.span);
    for (const Layer& layer : layers)
        for_each_tile(layer, [&](std::uint32_t, int column, int row) { cells.add(column, row); });
    return cells;
}

/// Such a layer is a floor, a backdrop or a frame, whatever it is called.
bool fills_the_map(const Layer& layer, const Map& map) {
    const auto cells = static_cast<double>(map.span.size());
    const auto is_frame = [&](const Object& object) {
        return object.size.x * object.size.y >
               0.9 * cells * map.tile_size.y * (map.is_isometric ? map.tile_size.y : map.tile_size.x);
    };
    return std::ranges::any_of(layer.objects, is_frame) ||
           (!layer.chunks.empty() && painted_in({&layer, 1}, map).count() > 0.98 * cells);
}

/// Tiles that are few, or scattered, stand on a picture or on the background's colour.
bool is_floor_painted(const Map& map) {
    const Cells painted = painted_in(map.layers, map);
    const double share = painted.count() / static_cast<double>(map.span.size());
    return std::ranges::none_of(map.layers, &Layer::is_image) && share < 1 &&
           share >= (map.is_infinite ? 1e-9 : 0.1) &&
           painted.edges() < (map.is_infinite ? 1 : 0.35) * painted.count();
}

/// The rules that a layer's own tiles and objects call for.
std::set<std::string> marks_in(const Layer& layer, const Map& map) {
    const std::set<const Tile*> tiles = tiles_in(layer, map);
    std::set<std::string> rules;
    for (const Described* thing : things_in(layer, tiles)) {
        if (names_purpose(thing->class_name) || plain_name(thing->class_name) == "wall")
            rules.insert("class:" + lower_case(thing->class_name));
        for (const auto& [name, value] : thing->properties) {
            std::string plain = name;
            std::erase_if(plain, [](char letter) { return letter == '_' || letter == ' ' || letter == '-'; });
            if (plain.starts_with("is")) plain.erase(0, 2);
            if ((plain == "walkable" || plain == "passable") && is_false(value))
                rules.insert("property:" + name + "=false");
            const bool says_so = plain.ends_with("collide") || plain.ends_with("collision") ||
                                 has_word(plain, purposeful) || has_word(plain, {"wall", "solid", "block"});
            if (says_so && !plain.starts_with("no")) rules.insert("property:" + name);
        }
    }
    if (std::ranges::any_of(tiles, [](const Tile* tile) { return !tile->shapes.empty(); }))
        rules.insert("shapes");
    return rules;
}

/// All that a rule of this kind could name.
std::set<std::string> names_in(const Map& map, const std::string& kind) {
    std::set<std::string> known;
    for (const Layer& layer : map.layers) {
        if (kind != "class" && kind != "property") {
            for (const std::string& name : layer.names) known.insert(lower_case(trimmed(name)));
            continue;
        }
        for (const Described* thing : things_in(layer, tiles_in(layer, map))) {
            if (kind == "class") known.insert(lower_case(trimmed(thing->class_name)));
            for (const auto& entry : kind == "property" ? thing->properties : Properties{})
                known.insert(entry.first);
        }
    }
    known.erase("");
    return known;
}

bool is_among(const std::vector<std::string>& names, std::string_view name) {
    return std::ranges::find(names, lower_case(trimmed(name))) != names.end();
}

}  // namespace

std::string plain_name(std::string_view name) {
    const auto is_small = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) > 127;
    };
    std::string plain;
    char last = ' ';
    for (const char letter : name) {
        const bool is_capital = letter >= 'A' && letter <= 'Z';
        const bool is_letter = is_capital || is_small(letter);
        const bool starts_word = is_letter && (is_small(last) ? is_capital : last < 'A' || last > 'Z');
        if (starts_word && !plain.empty()) plain += '_';
        if (is_letter) plain += letter;
        last = letter;
    }
    return lower_case(plain);
}

std::vector<std::string> BlockRules::guess(const Map& map) {
    std::set<std::string> rules;
    std::set<std::string> by_name_alone;
    bool has_purposeful_layer = false;
    for (const Layer& layer : map.layers) {
        const std::set<std::string> marks = marks_in(layer, map);
        rules.insert(marks.begin(), marks.end());
        const bool is_full = fills_the_map(layer, map);
        const auto purpose = std::ranges::find_if(layer.names, names_purpose);
        const auto solid = std::ranges::find_if(
            layer.names, [](const std::string& name) { return has_word(name, solid_things); });
        const std::string& own = layer.names.back();
        if (layer.is_image) continue;
        if (purpose != layer.names.end() && !is_full) {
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

Status BlockRules::add(std::string_view text, const Map& map) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::string kind = lower_case(trimmed(text.substr(0, colon)));
    const std::string name = lower_case(trimmed(text.substr(std::min(colon + 1, text.size()))));
    const std::size_t equals = std::min(name.find('='), name.size());
    const std::string property(trimmed(name.substr(0, equals)));
    by_shapes = by_shapes || kind == "shapes";
    by_empty_cells = by_empty_cells || kind == "empty";
    if (kind == "shapes" || kind == "empty" || kind == "nothing") return {};
    if (kind != "layer" && kind != "uncovered" && kind != "class" && kind != "property")
        return Error{.cause = "\"" + std::string(text) +
                              "\" is no rule; write layer:NAME, uncovered:NAME, class:NAME, property:NAME, "
                              "shapes, empty or nothing"};

    const std::set<std::string> known = names_in(map, kind);
    const std::string& wanted = kind == "property" ? property : name;
    if (!known.contains(wanted))
        return Error{.cause = unknown_name(kind == "uncovered" ? "layer" : kind, wanted,
                                           std::vector<std::string_view>(known.begin(), known.end()))};
    if (kind == "property") {
        properties_.emplace_back(property, trimmed(name.substr(std::min(equals + 1, name.size()))));
    } else {
        (kind == "layer" ? layers_ : kind == "class" ? classes_ : uncovered_).push_back(name);
    }
    return {};
}

Result<BlockRules> BlockRules::parse(std::span<const std::string> texts, const Map& map) {
    BlockRules rules;
    for (const std::string& text : texts) {
        if (const Status added = rules.add(text, map); !added)
            return Error{.place = "blockedBy", .cause = added.error().cause};
    }
    return rules;
}

std::optional<bool> BlockRules::verdict_on(const Described& thing) const {
    std::optional<bool> verdict;
    for (const auto& [name, wanted] : properties_) {
        const auto found = thing.properties.find(name);
        if (found == thing.properties.end()) continue;
        const bool says_yes = wanted.empty()     ? !is_false(found->second)
                              : is_false(wanted) ? is_false(found->second)
                                                 : lower_case(trimmed(found->second)) == wanted;
        if (says_yes) return true;
        if (wanted.empty() || is_false(wanted)) verdict = false;
    }
    return !verdict && is_among(classes_, thing.class_name) ? true : verdict;
}

bool BlockRules::blocks(const Layer& layer) const {
    return std::ranges::any_of(layer.names,
                               [&](const std::string& name) { return is_among(layers_, name); }) ||
           verdict_on(layer).value_or(false);
}

bool BlockRules::blocks_where_uncovered(const Layer& layer) const {
    return std::ranges::any_of(layer.names,
                               [&](const std::string& name) { return is_among(uncovered_, name); });
}

}  // namespace townsfolk::tiled
