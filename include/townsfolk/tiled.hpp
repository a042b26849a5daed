#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "townsfolk/content.hpp"
#include "townsfolk/level.hpp"
#include "townsfolk/people.hpp"

namespace townsfolk {

/// The first two can also be properties of the map, `metresPerTile` and `blockedBy`, which these override.
struct TiledOptions {
    /// 0.1 to 100; 1 if absent.
    std::optional<double> metres_per_tile{};
    /// Rules such as `layer:Walls`; docs/tiled.md lists them. They are guessed if there are none.
    std::vector<std::string> blocked_by{};
    /// What the map's own classes stand for: a kind of place, `terrain`, `hazard` or `spawn`.
    std::map<std::string, std::string> classes{};
    /// Its kinds of object are kinds of place too.
    Content content{};
};

struct TiledMap {
    /// (0, 0) is the top left corner of the first tile. Columns run east and rows south.
    Level level{};
    /// For `World::add_zone` and `World::add_person`.
    std::vector<Zone> zones{};
    std::vector<PersonDefinition> people{};
    /// The rules that were used.
    std::vector<std::string> blocked_by{};
    bool is_guessed = false;
    double metres_per_tile = 1;
    /// Square metres that can be walked, and those left out because nobody could get there.
    double area = 0;
    double area_cut_off = 0;
    /// The tilesets and templates that were read.
    std::vector<std::filesystem::path> files{};
    std::vector<Error> warnings{};
};

/// Reads an orthogonal or isometric map from the Tiled editor, as XML or JSON.
Result<TiledMap> import_tiled(const std::filesystem::path& file, const TiledOptions& options = {});

}  // namespace townsfolk
