#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace townsfolk::fuzz {

using Input = std::span<const std::uint8_t>;
using Bytes = std::vector<std::uint8_t>;

/// `run` takes any bytes. It may refuse them, but must not crash, hang or break a `require`.
struct Target {
    std::string_view name;
    void (*run)(Input input);
    std::vector<Bytes> (*seeds)();
};

std::span<const Target> targets();

/// To build a world costs far more than to read a file, so a fuzzer does it for only one input in so many.
inline std::size_t plays_one_in = 1;
/// Always the same for the same input.
bool is_played(Input input);

/// Ends the program, as a sanitizer would.
void require(bool holds, std::string_view promise);

// text_targets.cpp
void read_scene(Input input);
void read_osm_map(Input input);
void read_tiled_map(Input input);
void read_ldtk_project(Input input);
void read_model(Input input);
void read_level_text(Input input);
void read_content(Input input);
void read_opening_hours(Input input);
/// The project's files, and all those in its folders, that have these paths.
std::vector<Bytes> project_files(std::initializer_list<const char*> paths);

// binary_targets.cpp
void load_save(Input input);
void replay_recording(Input input);
void receive_snapshots(Input input);
std::vector<Bytes> save_seeds();
std::vector<Bytes> recording_seeds();
std::vector<Bytes> snapshot_seeds();

// c_calls.cpp
void make_c_calls(Input input);
std::vector<Bytes> call_seeds();

}  // namespace townsfolk::fuzz
