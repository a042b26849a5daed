#include "content_layers.hpp"
#include "file_kinds.hpp"
#include "files.hpp"
#include "geometry.hpp"
#include "hazard_json.hpp"
#include "level_json.hpp"
#include "line_sheet.hpp"
#include "map_format.hpp"
#include "map_scenery.hpp"
#include "mapped_hours.hpp"
#include "mesh_format.hpp"
#include "mesh_scene.hpp"
#include "opening_hours.hpp"
#include "scene_json.hpp"
#include "threads.hpp"
#include "tiled_document.hpp"
#include "tiled_scene.hpp"

namespace townsfolk {
namespace {

namespace fs = std::filesystem;

/// A scene written on Windows may have backslashes.
fs::path named_in(const fs::path& scene_file, std::string name) {
    std::error_code ignored;
    if (!fs::exists(scene_file.parent_path() / name, ignored)) std::ranges::replace(name, '\\', '/');
    return scene_file.parent_path() / name;
}

std::optional<fs::path> file_named(const JsonValue& name, const fs::path& scene_file) {
    fs::path named = named_in(scene_file, name.text());
    std::error_code ignored;
    if (fs::exists(named, ignored)) return named;
    name.fault("there is no file " + named.string());
    return std::nullopt;
}

class Loader {
public:
    LoadedScene load(const SceneSource& source) {
        loaded_.scene.world.units_per_metre = source.units_per_metre;
        loaded_.scene.world.people.reset();
        for (const fs::path& file : source.files) load_file(file, false);
        // Content that is named beside a scene goes on top of the scene's own.
        for (const fs::path& file : content_files_) note(loaded_.scene.world.content.add_file(file));
        declare_scripted_facts();
        const std::vector<Error> faults = find_faults(loaded_.scene.world.content);
        loaded_.faults.insert(loaded_.faults.end(), faults.begin(), faults.end());
        if (source.metres_per_tile) tiled_.metres_per_tile = source.metres_per_tile;
        if (!source.blocked_by.empty()) tiled_.blocked_by = source.blocked_by;
        if (!source.walk_from.empty()) tiled_.walk_from = source.walk_from;
        if (!source.levels.empty()) tiled_.levels = source.levels;
        // It waits for the content, which says what kinds of place there are.
        if (is_tiled_) {
            add_tiled_map(tiled_, loaded_, source.wants_art);
            turn_zones_down();
        } else if (loaded_.faults.empty() && level_steps_.empty() &&
                   (tiled_.metres_per_tile || !tiled_.blocked_by.empty() || !tiled_.walk_from.empty() ||
                    !tiled_.levels.empty())) {
            loaded_.warnings.push_back(
                {.cause = "the settings for a Tiled map are not used, since the level is not one"});
        }
        mesh_ = source.mesh.over(mesh_);
        if (is_mesh_) {
            add_mesh_file(mesh_, loaded_);
        } else if (loaded_.faults.empty() && level_steps_.empty() && mesh_ != MeshSettings{}) {
            loaded_.warnings.push_back(
                {.cause = "the settings for OBJ and glTF are not used, since the level is neither"});
        }
        if (!has_level_) loaded_.scene.world.level = generate_town();
        choose_side(source.keep ? source.keep : keep_);
        doubt_hours();
        for (const auto& [step, file] : level_steps_) load_step_level(step, file);
        return std::move(loaded_);
    }

private:
    void choose_side(std::optional<Side> given) {
        Side& keep = loaded_.scene.world.level.keep;
        keep = given.value_or(keep);
        if (given || !is_side_guessed_) return;
        loaded_.scene.how_read = std::string("Side      people keep ") +
                                 (keep == Side::left ? "left" : "right") +
                                 ", a guess from where the map lies; --keep changes it\n";
    }

    /// A map's reader reports its own.
    void doubt_hours() {
        if (is_map_) return;
        MappedHours hours;
        for (const Place& place : loaded_.scene.world.level.places) {
            // Those that cannot be read are faults of the level.
            if (OpeningHours::parse(place.hours)) hours.take(place.hours);
        }
        std::vector<Error> doubts;
        hours.report(doubts);
        for (const Error& doubt : doubts)
            loaded_.warnings.push_back(in_file(doubt, loaded_.scene.level_file));
    }

    /// Zones that come with a tile map are likely to be in its pixels, whose y runs down.
    void turn_zones_down() {
        Box map;
        for (const Area& area : loaded_.scene.world.level.areas) {
            for (const Point corner : area.outline) map.add(corner);
        }
        std::vector<Zone>& zones = loaded_.scene.zones;
        const auto count_on_map = [&](double sign) {
            return std::ranges::count_if(unoriented_, [&](std::size_t zone) {
                return map.contains({zones[zone].at.x, sign * zones[zone].at.y});
            });
        };
        if (count_on_map(-1) <= count_on_map(1)) return;
        for (const std::size_t zone : unoriented_) zones[zone].at.y *= -1;
        loaded_.scene.how_read += "Zones     y is taken to run down the map, a guess; the key yDown says\n";
    }

    void load_step_level(std::size_t step, const fs::path& file) {
        Loader other;
        other.loaded_.scene.world.content = loaded_.scene.world.content;
        other.load_file(file, true);
        // The points and names are the first level's own.
        TiledOptions options = tiled_;
        options.walk_from.clear();
        options.levels.clear();
        if (other.is_tiled_) add_tiled_map(options, other.loaded_, false);
        if (other.is_mesh_) add_mesh_file(mesh_, other.loaded_);
        other.doubt_hours();
        Scene& found = other.loaded_.scene;
        if (!found.zones.empty() || !found.people.empty()) {
            loaded_.warnings.push_back({.file = file.string(),
                                        .cause =
                                            "a script's level replaces only the ground and its places, so "
                                            "these hazards and spawn points are not used"});
        }
        loaded_.scene.script[step].level = std::make_shared<const Level>(std::move(found.world.level));
        found.level_parts.push_back(file);
        std::ranges::copy(found.level_parts, std::back_inserter(loaded_.scene.level_parts));
        std::ranges::copy(other.loaded_.faults, std::back_inserter(loaded_.faults));
        std::ranges::copy(other.loaded_.warnings, std::back_inserter(loaded_.warnings));
    }

    void find_step_levels(const JsonValue& script, const fs::path& scene_file) {
        std::vector<Scene::Step>& steps = loaded_.scene.script;
        for (const JsonValue& item : script.items()) {
            const auto level = item.find("level");
            const auto step =
                level ? std::ranges::find(steps, item.path(), &Scene::Step::place) : steps.end();
            if (step == steps.end() || step->action != Scene::Step::Action::level) continue;
            if (!level->is_text()) {
                Level given;
                level->read(given);
                step->level = std::make_shared<const Level>(std::move(given));
            } else if (const auto named = file_named(*level, scene_file)) {
                level_steps_.emplace_back(step - steps.begin(), *named);
            }
        }
    }

    void note(const Status& status) {
        if (!status) loaded_.faults.push_back(status.error());
    }

    /// So that lines which ask about them are not taken for slips.
    void declare_scripted_facts() {
        Json facts;
        for (const Scene::Step& step : loaded_.scene.script) {
            if (step.action == Scene::Step::Action::fact) facts.push_back(step.name);
            if (step.action == Scene::Step::Action::state) facts.push_back(step.who);
        }
        if (!facts.empty())
            note(loaded_.scene.world.content.add(
                Json{{"facts", facts}}.dump(-1, ' ', false, Json::error_handler_t::replace)));
    }

    void load_content(const JsonValue& value, const fs::path& scene_file) {
        Content& content = loaded_.scene.world.content;
        if (!value.is_text()) return note(content.add(value.dump(), scene_file.string(), value.path()));
        const fs::path named = named_in(scene_file, value.text());
        std::error_code ignored;
        loaded_.scene.content_files.push_back(named);
        if (!fs::exists(named, ignored)) return value.fault("there is no file " + named.string());
        note(content.add_file(named));
    }

    void load_file(const fs::path& file, bool must_be_level) {
        const std::size_t first_fault = loaded_.faults.size();
        const Result<std::string> start = read_start(file, format_probe_size);
        if (!start) {
            loaded_.faults.push_back(start.error());
        } else if (tiled::is_tiled_xml(*start)) {
            is_tiled_ = claim_level(file) || is_tiled_;
        } else if (mesh::is_glb(*start) || (mesh::is_obj(*start) && !is_line_sheet(*start))) {
            is_mesh_ = claim_level(file) || is_mesh_;
        } else if (map_format_of(*start)) {
            load_map(file);
        } else if (!must_be_level && is_line_sheet(*start)) {
            content_files_.push_back(file);
        } else {
            load_json(file, must_be_level);
        }
        for (Error& fault : std::span(loaded_.faults).subspan(first_fault)) fault = in_file(fault, file);
    }

    bool claim_level(const fs::path& file) {
        if (has_level_) {
            loaded_.has_rivals = true;
            loaded_.faults.push_back(
                {.cause = "is a second level; " + loaded_.scene.level_file + " has already given one"});
            return false;
        }
        loaded_.scene.level_file = file.string();
        return has_level_ = true;
    }

    void load_map(const fs::path& file) {
        if (!claim_level(file)) return;
        is_map_ = true;
        const auto scenery = std::make_shared<Scenery>();
        Result<ImportedMap> map = import_osm(file, *scenery);
        if (!map) return loaded_.faults.push_back(map.error());
        loaded_.scene.world.level = std::move(map->level);
        loaded_.scene.scenery = scenery;
        is_side_guessed_ = map->is_side_guessed;
        loaded_.warnings.insert(loaded_.warnings.end(), map->warnings.begin(), map->warnings.end());
    }

    void load_json(const fs::path& file, bool must_be_level) {
        const Result<std::string> bytes = read_bytes(file);
        const Result<Json> document = bytes ? parse_json(*bytes) : bytes.error();
        if (!document) {
            Error fault = document.error();
            if (bytes && fault.place == "line 1, column 1" && !bytes->empty())
                fault.cause += "; it is no scene, level, content, map or mesh that can be read";
            return loaded_.faults.push_back(fault);
        }
        if (tiled::is_tiled_json(*document)) {
            is_tiled_ = claim_level(file) || is_tiled_;
            return;
        }
        if (mesh::is_gltf_json(*document)) {
            is_mesh_ = claim_level(file) || is_mesh_;
            return;
        }
        const JsonValue root(*document, loaded_.faults);
        if (!must_be_level && is_artefact_list(*document)) return content_files_.push_back(file);
        if (!must_be_level && is_zone_list(*document)) {
            if (const auto artefacts = root.find("artefacts"))
                note(loaded_.scene.world.content.add("{\"artefacts\": " + artefacts->dump() + "}",
                                                     file.string()));
            for (Zone& zone : read_zone_file(root, loaded_.scene.world.units_per_metre)) {
                if (!root.find("yDown")) unoriented_.push_back(loaded_.scene.zones.size());
                loaded_.scene.zones.push_back(std::move(zone));
            }
            return;
        }
        if (!document->is_object()) return root.fault("is not a scene, a level, content or a map");
        const FileKind kind = must_be_level ? FileKind::level : kind_of(*document);
        if (kind == FileKind::content) return content_files_.push_back(file);
        if (const auto doubt = encoding_doubt(*bytes)) loaded_.warnings.push_back(in_file(*doubt, file));
        if (kind == FileKind::level) {
            if (claim_level(file)) root.read(loaded_.scene.world.level);
            return;
        }
        loaded_.has_rivals = loaded_.has_rivals || !loaded_.scene.scene_file.empty();
        if (!loaded_.scene.scene_file.empty())
            return root.fault("is a second scene; " + loaded_.scene.scene_file + " is one already");
        load_scene(root, file);
    }

    void load_scene(const JsonValue& root, const fs::path& file) {
        loaded_.scene.scene_file = file.string();
        loaded_.scene.document = root.dump();
        read_scene(root, loaded_.scene);
        if (const auto settings = root.find("tiled")) read_tiled_options(*settings, tiled_);
        if (const auto settings = root.find("meshFile")) read_mesh_settings(*settings, mesh_);
        if (const auto osm = root.find("osm"); osm && osm->is_object_of({"keep"}) && osm->find("keep"))
            osm->optional("keep", keep_.emplace(), side_names);
        for (const auto& [key, value] : root.members()) {
            if (key != "content" && key != "zones") loaded_.scene.setup += key + value.dump();
        }
        if (const auto zones = root.find("zones"))
            std::ranges::move(read_zones(*zones, 1), std::back_inserter(loaded_.scene.zones));
        if (const auto content = root.find("content")) {
            for (const JsonValue& item : content->one_or_more()) load_content(item, file);
        }

        if (const auto script = root.find("script"); script && script->json().is_array())
            find_step_levels(*script, file);
        const auto level = root.find("level");
        if (level && level->json().is_string()) {
            if (const auto named = file_named(*level, file)) load_file(*named, true);
        } else if (level && claim_level(file)) {
            level->read(loaded_.scene.world.level);
        }
    }

    LoadedScene loaded_;
    bool has_level_ = false;
    bool is_map_ = false;
    bool is_tiled_ = false;
    TiledOptions tiled_;
    std::optional<Side> keep_;
    bool is_side_guessed_ = false;
    bool is_mesh_ = false;
    MeshSettings mesh_;
    /// The zones from files that do not say which way y runs.
    std::vector<std::size_t> unoriented_;
    std::vector<fs::path> content_files_;
    /// Of the script: a step, and the file that it names.
    std::vector<std::pair<std::size_t, fs::path>> level_steps_;
};

}  // namespace

LoadedScene SceneSource::read() const {
    return Loader().load(*this);
}

LoadedScene SceneSource::load() const {
    LoadedScene loaded = read();
    if (!loaded.faults.empty()) return loaded;
    WorldDefinition& world = loaded.scene.world;
    if (people) world.people = people;
    loaded.scene.language = language;
    world.seed = seed.value_or(world.seed);
    world.start_time = start.value_or(world.start_time);
    world.parallel_for = make_thread_pool(threads);
    return loaded;
}

}  // namespace townsfolk
