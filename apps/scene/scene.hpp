#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "mesh_settings.hpp"
#include "scenery.hpp"
#include "townsfolk/tiled.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk {

/// A world to run, as files describe it.
struct Scene {
    struct Person {
        PersonDefinition definition;
        /// The name of a companion listed earlier.
        std::string with;
        std::string place;
        /// It is a spawn point of the level's file, and not listed in the scene's.
        bool is_from_map = false;
        /// For someone with a home, a job or a schedule.
        std::optional<ResidentDefinition> resident{};
        std::vector<TieInfo> ties{};
    };

    struct Step {
        enum class Action : std::uint8_t {
            move,
            remove,
            dash,
            close,
            reopen,
            state,
            hurt,
            dead,
            shot,
            blast,
            vehicle,
            bus,
            skip,
            level,
            fact,
            schedule,
            obstacle,
            lock,
            unlock,
            gain,
            face,
            plan,
            deed,
            talk,
            threaten
        };

        double time = 0;
        Action action = Action::move;
        /// A person; or a place, for `bus` and `remove`; or a state.
        std::string who;
        bool is_on = true;
        /// Where to, or for `close` and `reopen` where.
        Point to;
        Point from;
        std::optional<float> to_height;
        float from_height = 0;
        /// Seconds that a bus stays, or hours to skip.
        double lasts = 30;
        int room = 40;
        std::optional<float> speed;
        double radius = 1;
        /// For a fact, or a schedule as JSON.
        std::string value;
        /// For a fact, gain, face, a deed and a plan. `other` is who caused it, or a plan's target.
        std::string name;
        std::string other;
        double amount = 0;
        std::vector<std::string> with;
        std::optional<bool> is_public;
        /// For `obstacle`, unless it is removed, and for `lock`; `who` is the id.
        std::optional<ObstacleDefinition> obstacle;
        LockDefinition lock;
        /// For `level`.
        std::shared_ptr<const Level> level;
        /// Its place in the file.
        std::string place;
    };

    WorldDefinition world;
    std::vector<Person> people;
    /// In order of time.
    std::vector<Step> script;
    std::vector<Zone> zones;
    /// Where the cameras are.
    std::vector<Point> focus;
    bool has_traffic = true;
    /// For messages. Empty where there is no such file.
    std::string scene_file;
    std::string level_file;
    std::vector<std::filesystem::path> content_files;
    /// Those that the level's file names, and the script's levels.
    std::vector<std::filesystem::path> level_parts;
    /// How a Tiled map or a model was read, as lines for the user.
    std::string how_read;
    /// Of all speech; empty for the lines as they are written.
    std::string language{};
    /// All of the scene's file that a running world cannot take up, to tell whether an edit touched it.
    std::string setup;
    /// The scene's file as JSON, or empty.
    std::string document{};
    /// Never null.
    std::shared_ptr<const Scenery> scenery = std::make_shared<Scenery>();
};

struct LoadedScene {
    Scene scene;
    /// Every fault found. With any, the scene is not to be run.
    std::vector<Error> faults;
    std::vector<Error> warnings;
    /// There were two scenes or two levels.
    bool has_rivals = false;
};

/// Files, and the options that override what they say.
struct SceneSource {
    std::vector<std::filesystem::path> files{};
    std::optional<int> people{};
    std::optional<std::uint64_t> seed{};
    std::optional<double> start{};
    int threads = 1;
    double units_per_metre = 1;
    std::optional<double> metres_per_tile{};
    std::vector<std::string> blocked_by{};
    std::vector<Point> walk_from{};
    std::vector<std::string> levels{};
    MeshSettings mesh{};
    std::optional<Side> keep{};
    std::string language{};
    /// Whether to read a Tiled map's images too.
    bool wants_art = false;

    /// Reads a scene, a level or a map, and content files and zone lists, telling them apart by what is in
    /// them. With no level it is the built-in town; with no scene, a crowd that suits the level.
    [[nodiscard]] LoadedScene read() const;
    /// The same with the options applied.
    [[nodiscard]] LoadedScene load() const;
};

}  // namespace townsfolk
