#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "townsfolk/world.hpp"

namespace townsfolk {

/// A world to run, as files describe it.
struct Scene {
    struct Person {
        PersonDefinition definition;
        /// The name of a companion listed earlier.
        std::string with;
    };

    struct Step {
        enum class Action : std::uint8_t { move, remove, dash, close, reopen };

        double time = 0;
        Action action = Action::move;
        std::string who;
        /// Where to, or for `close` and `reopen` where.
        Point to;
        std::optional<float> speed;
        double radius = 1;
        /// Its place in the file.
        std::string place;
    };

    WorldDefinition world;
    std::vector<Person> people;
    /// In order of time.
    std::vector<Step> script;
    /// For messages. Empty where there is no such file.
    std::string scene_file;
    std::string level_file;
};

struct LoadedScene {
    Scene scene;
    /// Every fault found. With any, the scene is not to be run.
    std::vector<Error> faults;
    std::vector<Error> warnings;
};

/// Reads a scene, a level or a map, or a scene with one of the others, telling them apart by their content.
/// With no level it is the built-in town; with no scene, a crowd that suits the level.
LoadedScene load_scene(std::span<const std::filesystem::path> files);

/// Seconds for `90s`, `10m`, `2h`, `30d`, `1h30m` or a bare number of seconds.
std::optional<double> parse_duration(std::string_view text);
/// Seconds since midnight for `HH:MM`.
std::optional<double> parse_time_of_day(std::string_view text);

}  // namespace townsfolk
