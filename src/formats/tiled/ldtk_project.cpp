#include "files.hpp"
#include "ldtk_level.hpp"
#include "tiled_document.hpp"
#include "tiled_parts.hpp"

namespace townsfolk::tiled {
namespace {

namespace fs = std::filesystem;

struct ListedLevel {
    JsonValue value;
    std::string layout;
    /// Levels lie side by side if they have the same world and depth.
    std::pair<std::string, std::int64_t> storey;

    [[nodiscard]] bool is_in_a_row() const { return layout != "Free" && layout != "GridVania"; }
};

std::vector<ListedLevel> levels_in(const JsonValue& project) {
    std::vector<ListedLevel> levels;
    const auto add_world = [&](const JsonValue& world) {
        for_each_in(world, "levels", [&](const JsonValue& level) {
            levels.push_back({level.at_place("level \"" + name_in(level, "identifier") + "\""),
                              name_in(world, "worldLayout"),
                              {world.path(), whole_in(level, "worldDepth", -1e6, 1e6)}});
        });
    };
    add_world(project);
    for_each_in(project, "worlds", add_world);
    return levels;
}

Result<Map> read_own_file(const JsonValue& listed, const LdtkDefinitions& definitions,
                          const fs::path& project) {
    const fs::path file = file_named(name_in(listed, "externalRelPath"), project);
    if (std::error_code ignored; !fs::is_regular_file(file, ignored))
        return listed.remark("its file " + file.string() + " is missing");
    const Result<Json> document = read_document(file);
    if (!document) return document.error();
    std::vector<Error> faults;
    Map map = read_ldtk_level(JsonValue(*document, faults, listed.path()), definitions);
    if (!faults.empty()) return in_file(faults.front(), file);
    map.files.push_back(file);
    return map;
}

}  // namespace

Result<Map> ldtk_project_in(const Json& document, const fs::path& file, std::span<const std::string> levels) {
    if (document.contains("layerInstances"))
        return Error{.cause =
                         "is one level of an LDtk project; name the .ldtk file, and choose it with `levels`"};
    std::vector<Error> faults;
    const JsonValue root(document, faults);
    const LdtkDefinitions definitions = read_ldtk_definitions(root, file);
    const std::vector<ListedLevel> listed = levels_in(root);
    std::vector<std::string> names;
    names.reserve(listed.size());
    for (const ListedLevel& level : listed) names.push_back(name_in(level.value, "identifier"));
    if (!faults.empty()) return faults.front();
    if (listed.empty()) return Error{.cause = "is a project with no levels"};
    Result<std::vector<std::size_t>> chosen = choose_levels(names, levels);
    if (!chosen) return chosen.error();

    Map world;
    const ListedLevel& first = listed[chosen->front()];
    const auto is_apart = [&](std::size_t index) {
        const bool is_other = &listed[index] != &first;
        return listed[index].storey != first.storey || (levels.empty() && is_other && first.is_in_a_row());
    };
    if (const auto apart = std::ranges::find_if(*chosen, is_apart); apart != chosen->end()) {
        const std::string name = "\"" + names[*apart] + "\"";
        if (!levels.empty())
            return Error{.place = "levels",
                         .cause = name + " is in another world or at another depth than the first"};
        const std::string count = std::to_string(std::erase_if(*chosen, is_apart));
        world.warnings.push_back(
            {.cause = count + " of its levels, such as " + name +
                      ", do not lie beside the first and are left out; `levels` chooses"});
    }
    Point next;
    for (const std::size_t index : *chosen) {
        const JsonValue& level = listed[index].value;
        Result<Map> map = level.find("layerInstances") || !level.find("externalRelPath")
                              ? read_ldtk_level(level, definitions)
                              : read_own_file(level, definitions, file);
        const Point at = first.is_in_a_row() ? next : pair_in(level, "worldX", "worldY");
        const Point size = pair_in(level, "pxWid", "pxHei");
        next = next + (first.layout == "LinearVertical" ? Point{0, size.y} : Point{size.x, 0});
        if (!faults.empty()) return faults.front();
        if (!map) return map.error();
        if (const Status added = world.add(std::move(*map), at); !added)
            return level.remark(added.error().cause);
    }
    return world;
}

}  // namespace townsfolk::tiled
