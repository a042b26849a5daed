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

/// How to read a Tiled or LDtk map. These override its properties `metresPerTile` and `blockedBy`.
struct TiledOptions {
    /// The side of a tile in metres, 0.1 to 100. If absent, the map's property, or else 1.
    std::optional<double> metres_per_tile{};
    /// Rules such as `layer:Walls`; docs/tiled.md lists them. If empty, the map's property, or else a guess.
    std::vector<std::string> blocked_by{};
    /// What the map's own classes stand for: a kind of place, `terrain`, `hazard` or `spawn`. None by
    /// default.
    std::map<std::string, std::string> classes{};
    /// Its kinds of object are kinds of place too, and its roles those of spawn points. The built-in by
    /// default.
    Content content{};
    /// Points, in the level's metres, in the parts to keep where walls divide the map. If empty, a guess.
    std::vector<Point> walk_from{};
    /// The levels of an LDtk project, or the maps of a world without their endings. If empty, the first and
    /// those that lie beside it.
    std::vector<std::string> levels{};
};

/// What `import_tiled` and `import_ldtk` make of a map.
struct TiledMap {
    /// In metres. (0, 0) is the top left corner of the first tile. Columns run east and rows south.
    Level level{};
    /// One for each object of class `hazard`, for `World::add_zone`.
    std::vector<Zone> zones{};
    /// Those of the spawn points, at most 100,000, for `World::add_person`.
    std::vector<PersonDefinition> people{};
    /// The rules that were used; never empty.
    std::vector<std::string> blocked_by{};
    /// Whether neither the options nor the map gave those rules.
    bool is_guessed = false;
    /// The side of a tile that was used, in metres; 0.1 to 100.
    double metres_per_tile = 1;
    /// Square metres that can be walked; at least 1.
    double area = 0;
    /// Square metres that are left out because nobody could get there; 0 or more.
    double area_cut_off = 0;
    /// The maps, tilesets and templates that were read, each once.
    std::vector<std::filesystem::path> files{};
    /// What was left out or looks misspelt; empty if nothing was.
    std::vector<Error> warnings{};
};

/// Reads a map or a world from the Tiled editor, as XML or JSON, whatever its name.
/// docs/tiled.md has the limits on its size.
Result<TiledMap> import_tiled(const std::filesystem::path& file, const TiledOptions& options = {});

/// Reads a project from the LDtk editor. A tile is a cell of its default grid. docs/ldtk.md says what is
/// read.
Result<TiledMap> import_ldtk(const std::filesystem::path& file, const TiledOptions& options = {});

}  // namespace townsfolk
