#include "tiled_import.hpp"

#include "files.hpp"
#include "json_text.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

/// Games hide the layer that blocks, under a name that may mean either, such as "Walkable".
void suggest_hidden_layers(const tiled::Map& map, std::vector<Error>& warnings) {
    std::string rules;
    for (const tiled::Layer& layer : map.layers) {
        if (layer.opacity == 0 && !layer.chunks.empty() && rules.size() < 200)
            rules += (rules.empty() ? "layer:" : ", layer:") + layer.names.back();
    }
    if (rules.empty()) return;
    warnings.push_back(
        {.cause =
             "nothing seems to block, so people walk everywhere; if a hidden layer does, give its rule: " +
             rules});
}

/// Under either spelling.
std::string property_of(const tiled::Map& map, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (const auto found = map.properties.find(name); found != map.properties.end()) return found->second;
    }
    return {};
}

std::vector<std::string> split_rules(std::string_view text) {
    std::vector<std::string> rules;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(",\n"), text.size());
        if (const std::string_view rule = trimmed(text.substr(0, end)); !rule.empty())
            rules.emplace_back(rule);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return rules;
}

Result<TiledMap> convert(const tiled::Map& map, const TiledOptions& options) {
    TiledMap made{.blocked_by = options.blocked_by, .files = map.files, .warnings = map.warnings};
    const std::string stated = property_of(map, {"metrespertile", "meterspertile"});
    const Json number = Json::parse(stated.empty() ? "1" : stated, nullptr, false);
    if (!options.metres_per_tile && !number.is_number())
        return Error{.place = "metresPerTile", .cause = "is \"" + stated + "\", which is no number"};
    made.metres_per_tile = options.metres_per_tile ? *options.metres_per_tile : number.get<double>();
    if (const Status valid = check_range("metresPerTile", made.metres_per_tile, 0.1, 100); !valid)
        return valid.error();
    const auto is_too_far = [&](Point pixel) {
        const Point at = map.grid.ground_of(pixel) * made.metres_per_tile;
        return std::max(std::abs(at.x), std::abs(at.y)) > max_coordinate - 10;
    };
    if (std::ranges::any_of(map.grid.outline_of(map.span), is_too_far))
        return Error{.cause = "reaches more than 100 km from its first tile"};

    if (map.rooms.empty() && !options.levels.empty())
        return Error{.place = "levels", .cause = "is for a world or an LDtk project, and this is one map"};

    if (made.blocked_by.empty()) made.blocked_by = split_rules(property_of(map, {"blockedby"}));
    made.is_guessed = made.blocked_by.empty();
    if (made.is_guessed) made.blocked_by = tiled::guess_block_rules(map);
    if (made.is_guessed && made.blocked_by.front() == "nothing") suggest_hidden_layers(map, made.warnings);
    const Result<tiled::BlockRules> rules = tiled::BlockRules::parse(made.blocked_by, map);
    if (!rules) return rules.error();
    if (const Status read = tiled::read_objects(map, options, made); !read) return read.error();
    if (const Status laid = tiled::lay_ground(map, *rules, options.walk_from, made); !laid)
        return laid.error();
    made.level.credit = property_of(map, {"credit"});
    return made;
}

}  // namespace

Result<TiledMap> import_tiled(const std::filesystem::path& file, const TiledOptions& options) {
    try {
        const Result<tiled::Map> map = tiled::read_map(file, options.levels);
        if (!map) return map.error();
        Result<TiledMap> made = convert(*map, options);
        if (!made) return in_file(made.error(), file);
        for (Error& warning : made->warnings) warning = in_file(warning, file);
        return made;
    } catch (const std::bad_alloc&) {
        return in_file({.cause = "there is not enough memory for a map this large"}, file);
    }
}

Result<TiledMap> import_ldtk(const std::filesystem::path& file, const TiledOptions& options) {
    return import_tiled(file, options);
}

}  // namespace townsfolk
