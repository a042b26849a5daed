#include "file_kinds.hpp"

#include <set>

#include "content_layers.hpp"
#include "files.hpp"
#include "level_json.hpp"
#include "line_sheet.hpp"
#include "map_format.hpp"
#include "mesh_format.hpp"
#include "scene_json.hpp"
#include "tiled_document.hpp"

namespace townsfolk {
namespace {

bool is_only_a_part(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 18> endings{
        ".tsx", ".tsj", ".tx",  ".tj",  ".png", ".jpg",    ".jpeg",          ".gif",           ".webp",
        ".bmp", ".bin", ".mtl", ".txt", ".md",  ".import", ".tiled-project", ".tiled-session", ".ldtkl"};
    return std::ranges::count(endings, lower_case(file.extension().string())) > 0 ||
           file.filename().string().starts_with('.');
}

/// By their last parts alone, since a heap need not have the folders.
void add_names_in(const Json& scene, std::set<std::string>& names) {
    const auto add = [&](const Json& item, const char* key) {
        // A value that is no list is gone through as if it were one of itself.
        for (const Json& name : item.is_object() ? item.value(key, Json()) : Json()) {
            if (!name.is_string()) continue;
            const auto& path = name.get_ref<const std::string&>();
            names.insert(path.substr(path.find_last_of("/\\") + 1));
        }
    };
    add(scene, "level");
    add(scene, "content");
    for (const Json& step : scene.value("script", Json())) add(step, "level");
}

/// A map or a model may be large, and is not read to find that it is no JSON.
Result<Json> json_in(const std::filesystem::path& file, const std::string& start) {
    const Result<std::string> bytes =
        map_format_of(start) || mesh::is_glb(start) ? Error{} : read_bytes(file);
    return bytes ? parse_json(*bytes) : Error{};
}

bool is_ours(const Json& document) {
    return document.is_object() && !tiled::is_tiled_json(document) && !mesh::is_gltf_json(document);
}

bool is_scene(const Json& document) {
    return is_ours(document) && kind_of(document) == FileKind::scene;
}

bool holds_content(const Json& document) {
    return is_artefact_list(document) || is_zone_list(document) ||
           (is_ours(document) && (document.empty() || kind_of(document) == FileKind::content));
}

}  // namespace

FileKind kind_of(const Json& document) {
    if (is_plugin_config(document)) return FileKind::content;
    std::array<int, 3> scores{};
    for (const auto& member : document.items()) {
        if (member.key() == "format") continue;
        const std::array<std::span<const std::string_view>, 3> keys{scene_keys, level_keys, content_keys};
        for (std::size_t kind = 0; kind < keys.size(); ++kind) {
            const auto nearest = nearest_name(member.key(), keys[kind]);
            scores[kind] += !nearest ? 0 : *nearest == member.key() ? 2 : 1;
        }
    }
    // Both a scene and content have a `crowd`, with keys of their own.
    const Json crowd = document.value("crowd", Json());
    constexpr std::array of_content{"out", "weekend", "outing", "near", "margin", "districts"};
    if (std::ranges::any_of(of_content, [&](const char* key) { return crowd.contains(key); }))
        ++scores[static_cast<std::size_t>(FileKind::content)];
    return static_cast<FileKind>(std::ranges::max_element(scores) - scores.begin());
}

bool is_zone_list(const Json& document) {
    if (document.is_array()) return !document.empty() && document.front().is_object();
    std::size_t known = 0;
    for (const char* key :
         {"zones", "artefacts", "yDown", "spatialGridCellSize", "artefactFactory", "artefactSelector"})
        known += document.count(key);
    return document.contains("zones") && document.size() == known;
}

SortedFiles sort_files(std::span<const std::filesystem::path> files) {
    SortedFiles sorted;
    std::set<std::string> brought_in;
    std::set<std::filesystem::path> lone_maps;
    bool has_world = false;
    for (const std::filesystem::path& file : files) {
        if (is_only_a_part(file)) continue;
        const Result<std::string> probe = read_start(file, format_probe_size);
        const std::string start = probe ? *probe : "";
        if (start.starts_with("TOWNSFOLK") || file.extension() == ".save") {
            sorted.saves.push_back(file);
            continue;
        }
        const Result<Json> document = json_in(file, start);
        const bool is_object = document && document->is_object();
        const Json type = is_object ? document->value("type", Json()) : Json();
        if (type == "tileset" || type == "template") continue;
        // LDtk can write a copy of each level for Tiled.
        const bool is_world = is_object && (tiled::is_world(*document) || tiled::is_ldtk(*document));
        has_world = has_world || is_world;
        if (is_object ? !is_world && tiled::is_tiled_json(*document) : tiled::is_tiled_xml(start))
            lone_maps.insert(file);
        const bool is_content =
            document ? holds_content(*document)
                     : !tiled::is_tiled_xml(start) && !map_format_of(start) && is_line_sheet(start);
        if (is_object && !is_content && is_scene(*document)) add_names_in(*document, brought_in);
        sorted.has_town = sorted.has_town || !is_content;
        sorted.named.push_back(file);
    }
    std::erase_if(sorted.named, [&](const auto& file) {
        return brought_in.contains(file.filename().string()) || (has_world && lone_maps.contains(file));
    });
    // So that the reader says what is wrong with it.
    if (sorted.named.empty() && sorted.saves.empty() && !files.empty()) return {{files.front()}, {}, true};
    return sorted;
}

}  // namespace townsfolk
