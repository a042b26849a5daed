#include <regex>

#include "files.hpp"
#include "parse_number.hpp"
#include "tiled_document.hpp"
#include "tiled_parts.hpp"

namespace townsfolk::tiled {
namespace {

namespace fs = std::filesystem;

struct Placement {
    fs::path file;
    Point at;
    std::string place;
};

/// The maps in the world's folder whose names give their positions.
void add_matches(const JsonValue& pattern, const fs::path& world, std::vector<Placement>& into) {
    const Point step = pair_in(pattern, "multiplierX", "multiplierY", {1, 1});
    const Point offset = pair_in(pattern, "offsetX", "offsetY");
    std::set<fs::path> files;
    std::error_code unreadable;
    for (const auto& entry :
         fs::directory_iterator(world.has_parent_path() ? world.parent_path() : ".", unreadable))
        files.insert(entry.path());
    try {
        const std::regex expression(name_in(pattern, "regexp"));
        if (expression.mark_count() != 2) return pattern.fault("its regexp must capture two numbers");
        for (const fs::path& file : files) {
            const std::string name = file.filename().string();
            std::smatch match;
            if (!std::regex_search(name, match, expression)) continue;
            const Point number{1.0 * parse_number<int>(match.str(1)).value_or(0),
                               1.0 * parse_number<int>(match.str(2)).value_or(0)};
            into.push_back({file, offset + Point{number.x * step.x, number.y * step.y}, pattern.path()});
        }
    } catch (const std::regex_error& error) {
        pattern.fault(std::string("its regexp cannot be used: ") + error.what());
    }
}

Result<Map> map_of(const Placement& placement) {
    if (std::error_code ignored; !fs::is_regular_file(placement.file, ignored))
        return Error{.place = placement.place, .cause = "the map " + placement.file.string() + " is missing"};
    const Result<Json> document = read_document(placement.file);
    Result<Map> map = document ? map_in(*document, placement.file) : document.error();
    if (!map) return in_file(map.error(), placement.file);
    const std::string name = placement.file.stem().string();
    map->files.push_back(placement.file);
    for (Layer& layer : map->layers) {
        for (Object& object : layer.objects) {
            object.key = "-" + name + "-" + object.key;
            object.place = name + ", " + object.place;
        }
    }
    return map;
}

}  // namespace

Result<Map> world_in(const Json& document, const fs::path& file, std::span<const std::string> levels) {
    std::vector<Error> faults;
    const JsonValue root(document, faults);
    std::vector<Placement> placements;
    for_each_in(root, "maps", [&](const JsonValue& map) {
        placements.push_back(
            {file_named(name_in(map, "fileName"), file), pair_in(map, "x", "y"), map.path()});
    });
    for_each_in(root, "patterns", [&](const JsonValue& pattern) { add_matches(pattern, file, placements); });
    if (!faults.empty()) return faults.front();
    if (placements.empty()) return Error{.cause = "is a world with no maps"};

    std::vector<std::string> names;
    names.reserve(placements.size());
    for (const Placement& placement : placements) names.push_back(placement.file.stem().string());
    const Result<std::vector<std::size_t>> chosen = choose_levels(names, levels);
    if (!chosen) return chosen.error();
    Map world;
    for (const std::size_t index : *chosen) {
        Result<Map> map = map_of(placements[index]);
        if (!map) return map.error();
        if (const Status added = world.add(std::move(*map), placements[index].at); !added)
            return Error{.place = placements[index].place, .cause = added.error().cause};
    }
    return world;
}

}  // namespace townsfolk::tiled
