#include "tiled_map.hpp"

#include <utility>

#include "files.hpp"
#include "tiled_document.hpp"

namespace townsfolk::tiled {

namespace fs = std::filesystem;

Cell cell_in(const Tileset& tileset, std::uint32_t first, std::uint32_t id) {
    const auto tile = tileset.tiles.find((id & id_bits) - first);
    return {&tileset,
            tile == tileset.tiles.end() ? nullptr : &tile->second,
            (id >> 31U & 1U) != 0,
            (id >> 30U & 1U) != 0,
            (id >> 29U & 1U) != 0,
            (id & id_bits) - first};
}

fs::path file_named(std::string name, const fs::path& from) {
    std::ranges::replace(name, '\\', '/');
    return (from.parent_path() / std::u8string(name.begin(), name.end())).lexically_normal();
}

Cell Layer::cell_of(std::uint32_t id) const {
    auto next = tilesets->upper_bound(id & id_bits);
    if (next == tilesets->begin()) return {};
    --next;
    Cell cell = cell_in(*next->second, next->first, id);
    if (grid.kind == TileGrid::Kind::hexagonal)
        cell.rotation =
            (std::exchange(cell.is_transposed, false) ? 60 : 0) + ((id >> 28U & 1U) != 0 ? 120 : 0);
    return cell;
}

Status Map::add(Map other, Point at) {
    if (rooms.empty()) grid = other.grid;
    if (other.grid.kind != grid.kind) return Error{.cause = "has another orientation than the first map"};
    // Tiled puts an isometric map's left corner, and not its first tile, at the left of its picture.
    if (grid.kind == TileGrid::Kind::isometric) at.x += other.span.rows * other.grid.tile_size.x / 2;
    Ring& room = rooms.emplace_back(other.grid.outline_of(other.span));
    for (Point& corner : room) {
        corner = corner + at;
        const auto [column, row] = grid.cells_in(corner);
        span = span.holding({column - 1, row - 1, 2, 2});
    }
    if (span.size() > most_tiles_a_layer)
        return Error{.cause = "makes the maps span more than 2048 by 2048 tiles"};

    for (Layer& layer : other.layers) {
        // By whole cells as far as can be, so that the cells of all the maps can be compared.
        const std::pair<int, int> cells_on = layer.chunks.empty() ? std::pair(0, 0) : layer.grid.cells_in(at);
        layer.offset = layer.offset + at -
                       (layer.grid.foot_of(cells_on.first, cells_on.second) - layer.grid.foot_of(0, 0));
        const auto move = [&](Span& cells) {
            cells.left += cells_on.first;
            cells.top += cells_on.second;
        };
        move(layer.span);
        std::ranges::for_each(layer.chunks, move);
        layers.push_back(std::move(layer));
    }
    properties.merge(other.properties);
    std::ranges::move(other.other_tilesets, std::back_inserter(other_tilesets));
    for (const fs::path& file : other.files) {
        if (std::ranges::find(files, file) == files.end()) files.push_back(file);
    }
    std::size_t tiles = 0;
    std::size_t objects = 0;
    for (const Layer& layer : layers) {
        tiles += layer.span.size();
        objects += layer.objects.size();
    }
    if (tiles > most_tiles || objects > most_objects || layers.size() > most_layers)
        return Error{.cause = "makes the maps together larger than one may be; choose some with `levels`"};
    return {};
}

std::set<const Tile*> Map::tiles_in_use() const {
    std::set<const Tile*> tiles;
    for (const Layer& layer : layers) {
        std::uint32_t last = 0;
        for_each_tile(layer, [&](std::uint32_t id, int, int) {
            if (std::exchange(last, id) != id) tiles.insert(layer.cell_of(id).tile);
        });
        for (const Object& object : layer.objects) tiles.insert(object.cell.tile);
    }
    tiles.erase(nullptr);
    return tiles;
}

std::vector<const Described*> Map::things_with(const std::set<const Tile*>& tiles) const {
    std::vector<const Described*> things(tiles.begin(), tiles.end());
    for (const Layer& layer : layers) {
        things.push_back(&layer);
        for (const Object& object : layer.objects) things.push_back(&object);
    }
    return things;
}

Result<std::vector<std::size_t>> choose_levels(std::span<const std::string> names,
                                               std::span<const std::string> wanted) {
    constexpr std::size_t most_levels = 1000;
    for (const std::string& name : wanted) {
        if (std::ranges::find(names, name) != names.end()) continue;
        return Error{
            .place = "levels",
            .cause = unknown_name("level", name, std::vector<std::string_view>(names.begin(), names.end()))};
    }
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (wanted.empty() || std::ranges::find(wanted, names[index]) != wanted.end())
            chosen.push_back(index);
    }
    if (chosen.size() > most_levels)
        return Error{.cause = "has more than 1,000 levels; choose some with `levels`"};
    return chosen;
}

Result<Map> read_map(const fs::path& file, std::span<const std::string> levels) {
    const Result<Json> document = read_document(file);
    if (!document) return document.error();
    Result<Map> map = is_ldtk(*document)    ? ldtk_project_in(*document, file, levels)
                      : is_world(*document) ? world_in(*document, file, levels)
                                            : map_in(*document, file);
    if (!map) return in_file(map.error(), file);
    return map;
}

}  // namespace townsfolk::tiled
