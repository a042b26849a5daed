#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <set>

#include "json_value.hpp"
#include "tile_grid.hpp"
#include "townsfolk/level.hpp"

// A map as Tiled has it, in pixels with y down.

namespace townsfolk::tiled {

/// As text, by their names in lower case.
using Properties = std::map<std::string, std::string, std::less<>>;

/// What layers, tiles and objects can all have.
struct Described {
    std::string class_name;
    Properties properties;
};

struct Tileset;
struct Tile;

/// One use of a tile.
struct Cell {
    const Tileset* tileset = nullptr;
    /// Null for one that the tileset says nothing of.
    const Tile* tile = nullptr;
    bool is_flipped_across = false;
    bool is_flipped_down = false;
    bool is_transposed = false;
    /// In its tileset.
    std::uint32_t number = 0;
    /// Degrees clockwise, on a hexagonal map.
    double rotation = 0;
};

struct Object : Described {
    enum class Shape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, text, tile };

    /// For messages.
    std::string place;
    /// Tells it from every other object, for as long as the map is edited.
    std::string key;
    std::string name;
    Shape shape = Shape::rectangle;
    Point at;
    Point size;
    /// Degrees clockwise round `at`.
    double rotation = 0;
    std::vector<Point> points;
    Cell cell;
    bool is_visible = true;
};

struct Tile : Described {
    Point size;
    std::vector<Object> shapes;
    /// If it has an image of its own, and its top left pixel there.
    std::string image{};
    Point corner{};
};

struct Tileset {
    Point tile_size;
    Point offset;
    /// If its tiles' shapes are drawn on an isometric grid, the size of that.
    std::optional<Point> isometric_grid;
    bool fits_map_grid = false;
    /// A picture is then centred in its frame, and not stretched to fill it.
    bool keeps_proportions = false;
    /// The point of a tile object that its position names, as shares of its size.
    std::optional<Point> anchor;
    std::map<std::uint32_t, Tile> tiles;
    /// The names of images are relative to it.
    std::filesystem::path file;
    std::string image;
    double image_width = 0, margin = 0, spacing = 0;
};

/// By the first global id.
using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

struct Chunk : Span {
    std::vector<std::uint32_t> ids;
};

/// It has taken on the offsets and properties of the groups that it is in.
struct Layer : Described {
    /// Those of its groups, and last its own.
    std::vector<std::string> names;
    Point offset;
    bool is_image = false;
    std::string image;
    /// The one that its image is relative to.
    std::filesystem::path file;
    /// 0 if it is hidden.
    double opacity = 1;
    /// It scrolls at another speed than the ground, so it is only a picture.
    bool is_backdrop = false;
    /// Its tiles are LDtk's IntGrid values, whose names are their classes.
    bool has_values = false;
    TileGrid grid;
    std::shared_ptr<const Tilesets> tilesets;
    /// The size of the map that it is from, in its own cells.
    std::size_t cells_of_map = 0;
    /// What holds its chunks.
    Span span;
    std::vector<Chunk> chunks;
    std::vector<Object> objects;

    /// It has no tileset for an empty cell, or an id that none covers.
    [[nodiscard]] Cell cell_of(std::uint32_t id) const;
};

/// One map, or several side by side.
struct Map {
    Properties properties;
    bool is_infinite = false;
    TileGrid grid;
    Span span;
    /// If it is of several, the outline of each in pixels.
    std::vector<Ring> rooms;
    /// From the bottom up.
    std::vector<Layer> layers;
    /// Those that only templates use.
    std::vector<std::shared_ptr<const Tileset>> other_tilesets;
    std::vector<std::filesystem::path> files;
    std::vector<Error> warnings;

    /// Puts another with its top left pixel at `at`. Fails past the limits on size.
    Status add(Map other, Point at);
    [[nodiscard]] std::set<const Tile*> tiles_in_use() const;
    /// The layers and the objects, with these tiles.
    [[nodiscard]] std::vector<const Described*> things_with(const std::set<const Tile*>& tiles) const;
};

inline constexpr std::size_t most_tiles_a_layer = std::size_t{2048} * 2048;
inline constexpr std::size_t most_tiles = 16 * most_tiles_a_layer;
inline constexpr std::size_t most_layers = 10'000;
inline constexpr std::size_t most_objects = 200'000;

/// The top four bits of a global id are flags.
inline constexpr std::uint32_t id_bits = 0x0fff'ffff;

void for_each_tile(const Layer& layer, const auto& visit) {
    for (const Chunk& chunk : layer.chunks) {
        for (int cell = 0; cell < std::ssize(chunk.ids); ++cell) {
            if (const std::uint32_t id = chunk.ids[static_cast<std::size_t>(cell)]; (id & id_bits) != 0)
                visit(id, chunk.left + cell % chunk.columns, chunk.top + cell / chunk.columns);
        }
    }
}

/// `id` is global, with its flags.
Cell cell_in(const Tileset& tileset, std::uint32_t first, std::uint32_t id);

/// A name is UTF-8, and relative to the file that has it.
std::filesystem::path file_named(std::string name, const std::filesystem::path& from);

/// A map or a world of Tiled's, or a project of LDtk's. `levels` chooses among the maps of the last two.
Result<Map> read_map(const std::filesystem::path& file, std::span<const std::string> levels);

/// Those of `names` that are wanted; all if none is.
Result<std::vector<std::size_t>> choose_levels(std::span<const std::string> names,
                                               std::span<const std::string> wanted);

Result<Map> map_in(const Json& document, const std::filesystem::path& file);
Result<Map> world_in(const Json& document, const std::filesystem::path& file,
                     std::span<const std::string> levels);
Result<Map> ldtk_project_in(const Json& document, const std::filesystem::path& file,
                            std::span<const std::string> levels);

}  // namespace townsfolk::tiled
