#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <set>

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
};

struct Object : Described {
    enum class Shape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, text, tile };

    /// For messages.
    std::string place;
    std::uint64_t id = 0;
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

/// A rectangle of tiles.
struct Span {
    int left = 0;
    int top = 0;
    int columns = 0;
    int rows = 0;

    [[nodiscard]] std::size_t size() const {
        return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
    }
};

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
    /// 0 if it is hidden.
    double opacity = 1;
    /// What holds its chunks.
    Span span;
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
};

struct Map {
    Properties properties;
    bool is_isometric = false;
    bool is_infinite = false;
    Point tile_size;
    Span span;
    /// From the bottom up.
    std::vector<Layer> layers;
    /// By the first global id. Those that only templates use have none, and are in `other_tilesets`.
    std::map<std::uint32_t, std::shared_ptr<const Tileset>> tilesets;
    std::vector<std::shared_ptr<const Tileset>> other_tilesets;
    std::vector<std::filesystem::path> files;

    /// It has no tileset for an empty cell, or an id that none covers.
    [[nodiscard]] Cell cell_of(std::uint32_t id) const;
    [[nodiscard]] std::set<const Tile*> tiles_in_use() const;
    /// The layers and the objects, with these tiles.
    [[nodiscard]] std::vector<const Described*> things_with(const std::set<const Tile*>& tiles) const;
};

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

/// A name is UTF-8, and relative to the file that has it.
std::filesystem::path file_named(std::string name, const std::filesystem::path& from);

Result<Map> read_map(const std::filesystem::path& file);

}  // namespace townsfolk::tiled
