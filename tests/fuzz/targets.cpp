#include "targets.hpp"

#include <array>
#include <cstdlib>
#include <iostream>
#include <numeric>

namespace townsfolk::fuzz {

std::span<const Target> targets() {
    static constexpr std::array<Target, 13> all{{
        {"scene", read_scene,
         [] {
             return project_files({"tests/scenes", "examples/scenes", "tests/fixtures/scene-format-1.json"});
         }},
        {"level", read_level_text,
         [] {
             return project_files({"tests/fixtures/level-format-1.json", "tests/fixtures/hamlet/level.json",
                                   "tests/fuzz/seeds/levels"});
         }},
        {"content", read_content,
         [] {
             return project_files({"content/core", "content/modern", "content/village", "examples/content",
                                   "tests/fixtures/content-format-1.json",
                                   "tests/fixtures/hamlet/content.json"});
         }},
        {"csv", read_content,
         [] {
             return project_files({"tests/fixtures/lines-format-1.csv", "tests/fixtures/hamlet/lines.csv"});
         }},
        {"tiled", read_tiled_map,
         [] { return project_files({"examples/village/village.tmx", "tests/fuzz/seeds/tiled"}); }},
        {"ldtk", read_ldtk_project, [] { return project_files({"examples/ldtk"}); }},
        {"osm", read_osm_map, [] { return project_files({"tests/fuzz/seeds/lanes.osm"}); }},
        {"mesh", read_model,
         [] { return project_files({"examples/yard/yard.gltf", "tests/fuzz/seeds/meshes"}); }},
        {"hours", read_opening_hours, [] { return project_files({"tests/fuzz/seeds/hours.txt"}); }},
        {"save", load_save, save_seeds},
        {"recording", replay_recording, recording_seeds},
        {"snapshot", receive_snapshots, snapshot_seeds},
        {"calls", make_c_calls, call_seeds},
    }};
    return all;
}

bool is_played(Input input) {
    return std::accumulate(input.begin(), input.end(), std::size_t{0}) % plays_one_in == 0;
}

void require(bool holds, std::string_view promise) {
    if (holds) return;
    std::cerr << "BROKEN: " << promise << '\n';
    std::abort();
}

}  // namespace townsfolk::fuzz
