#include <unistd.h>

#include <fstream>

#include "files.hpp"
#include "geometry.hpp"
#include "json_text.hpp"
#include "opening_hours.hpp"
#include "playback.hpp"
#include "small_world.hpp"
#include "townsfolk/level_file.hpp"
#include "townsfolk/mesh_file.hpp"
#include "townsfolk/osm.hpp"
#include "townsfolk/tiled.hpp"

namespace townsfolk::fuzz {
namespace {

namespace fs = std::filesystem;

std::string_view text_of(Input input) {
    return {reinterpret_cast<const char*>(input.data()), input.size()};
}

/// What is legal but vast only costs time.
bool is_small(const Level& level) {
    double metres = 0;
    for (const Road& road : level.roads)
        metres += line_length(road.points) * (1 + (road.width + road.pavement_width) / 10);
    for (const Path& path : level.paths) metres += line_length(path.points) * (1 + path.width / 10);
    for (const Place& place : level.places) metres += 20.0 * place.slots.value_or(0);
    return metres < 5000;
}

void play_level(Input input, const Level& level) {
    if (!is_played(input) || !is_small(level)) return;
    Result<World> world =
        World::create({.level = level, .content = core_content(), .people = 6, .ticks_per_second = 10});
    if (world) fuzz::play(*world, 12);
}

void play_map(Input input, const auto& map) {
    if (!map) return;
    require(find_faults(map->level).empty(), "an imported map is a valid level");
    play_level(input, map->level);
}

/// With the tileset that the Tiled seed names.
struct Folder {
    Folder() {
        fs::create_directories(path);
        fs::copy_file(fs::path(TOWNSFOLK_SOURCE_DIR) / "examples/village/village.tsx", path / "village.tsx",
                      fs::copy_options::overwrite_existing);
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }

    fs::path path = fs::temp_directory_path() / ("townsfolk-fuzz-" + std::to_string(getpid()));
};

fs::path file_of(Input input) {
    static const Folder folder;
    std::ofstream(folder.path / "input", std::ios::binary) << text_of(input);
    return folder.path / "input";
}

}  // namespace

std::vector<Bytes> project_files(std::initializer_list<const char*> paths) {
    std::vector<fs::path> files;
    for (const char* const name : paths) {
        const fs::path path = fs::path(TOWNSFOLK_SOURCE_DIR) / name;
        if (!fs::is_directory(path)) {
            files.push_back(path);
            continue;
        }
        for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
            if (entry.is_regular_file()) files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    std::vector<Bytes> all;
    for (const fs::path& file : files) {
        const Result<std::string> bytes = read_bytes(file);
        require(static_cast<bool>(bytes), bytes.error().message());
        all.emplace_back(bytes->begin(), bytes->end());
    }
    return all;
}

void read_model(Input input) {
    const fs::path file = file_of(input);
    // To bake what is legal but vast only costs time.
    const auto as_it_is = import_mesh(file, {.is_navmesh = true, .scale = 1});
    const auto is_near = [](const MeshVertex& vertex) {
        return distance(vertex.at, Point{}) + std::abs(vertex.height) < 100;
    };
    if (!as_it_is || !is_played(input) || !std::ranges::all_of(as_it_is->level.mesh.vertices, is_near))
        return;
    const auto model = import_mesh(file);
    require(!model || find_faults(model->level).empty(), "an imported model is a valid level");
}

void read_osm_map(Input input) {
    play_map(input, import_osm(file_of(input)));
}

void read_tiled_map(Input input) {
    play_map(input, import_tiled(file_of(input)));
}

void read_ldtk_project(Input input) {
    play_map(input, import_ldtk(file_of(input)));
}

void read_scene(Input input) {
    // What is no JSON ends here, before the built-in content is read for it.
    if (!parse_json(text_of(input))) return;
    LoadedScene loaded = SceneSource{.files = {file_of(input)}}.read();
    Scene& scene = loaded.scene;
    if (!loaded.faults.empty() || !is_played(input) || !is_small(scene.world.level)) return;
    scene.world.people = std::min(scene.world.people.value_or(8), 8);
    for (Scene::Step& step : scene.script) step.time /= 100;
    Result<Playback> playback = Playback::start(scene);
    for (int tick = 0; playback && tick < 30; ++tick) {
        if (!playback->step()) return;
    }
    if (playback) require_own_save_loads(playback->world());
}

void read_level_text(Input input) {
    const Result<Level> level = parse_level(text_of(input));
    if (!level || !is_small(*level)) return;
    static_cast<void>(parse_level(to_json(*level)));
    play_level(input, *level);
}

void read_content(Input input) {
    WorldDefinition definition = small_world();
    if (!is_played(input)) definition.content = core_content();
    if (!definition.content.add(text_of(input))) return;
    if (!is_played(input)) return static_cast<void>(find_faults(definition.content));
    Result<World> world = World::create(definition);
    if (!world) return;
    static_cast<void>(world->add_player({.name = "player", .at = {40, 10}}));
    play(*world, 100);
    require_own_save_loads(*world);
}

void read_opening_hours(Input input) {
    const auto hours = OpeningHours::parse(text_of(input));
    for (int hour = 0; hours && hour < 24 * 8; hour += 5) static_cast<void>(hours->is_open(3600.0 * hour));
}

}  // namespace townsfolk::fuzz
