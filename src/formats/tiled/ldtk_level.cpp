#include "ldtk_level.hpp"

#include <cmath>

#include "tiled_parts.hpp"

namespace townsfolk::tiled {
namespace {

constexpr double most_number = 1e8;

std::int64_t uid_in(const JsonValue& value, std::string_view key) {
    return whole_in(value, key, -1, INT32_MAX, -1);
}

std::uint32_t number_of(const JsonValue& value) {
    int number = 0;
    value.read(number);
    if (const Status valid = check_range({}, number, 0, most_number); !valid)
        value.fault(valid.error().cause);
    return static_cast<std::uint32_t>(std::clamp<double>(number, 0, most_number));
}

/// Its first tile has the id 1.
std::shared_ptr<const Tilesets> alone(Tileset tileset) {
    return std::make_shared<const Tilesets>(
        Tilesets{{1, std::make_shared<const Tileset>(std::move(tileset))}});
}

Tileset values_of(const JsonValue& layer) {
    const std::string stem = name_in(layer, "identifier") + "_";
    Tileset values;
    values.tiles[0].class_name = stem + "0";
    for_each_in(layer, "intGridValues", [&](const JsonValue& item) {
        // Before LDtk 0.8 they were numbered by their order.
        const auto number = static_cast<std::uint32_t>(
            whole_in(item, "value", 1, most_number, static_cast<double>(values.tiles.size())));
        const std::string name = name_in(item, "identifier");
        values.tiles[number].class_name = name.empty() ? stem + std::to_string(number) : name;
    });
    return values;
}

Tileset pictures_of(const JsonValue& value, const std::filesystem::path& file) {
    Tileset tileset;
    tileset.tile_size = pair_in(value, "tileGridSize", "tileGridSize");
    tileset.file = file;
    tileset.image = name_in(value, "relPath");
    tileset.image_width = drawing_number(value, "pxWid");
    tileset.margin = drawing_number(value, "padding");
    tileset.spacing = drawing_number(value, "spacing");
    for_each_in(value, "enumTags", [&](const JsonValue& tag) {
        const std::string name = lower_case(name_in(tag, "enumValueId"));
        for_each_in(tag, "tileIds", [&](const JsonValue& id) {
            Tile& tile = tileset.tiles[number_of(id)];
            tile.size = tileset.tile_size;
            tile.properties[name] = "true";
        });
    });
    return tileset;
}

void read_fields(const JsonValue& owner, Properties& properties) {
    for_each_in(owner, "fieldInstances", [&](const JsonValue& field) {
        if (const auto value = field.find("__value"))
            set_property(name_in(field, "__identifier"), *value, properties);
    });
}

Object entity_of(const JsonValue& item, const std::string& layer, std::size_t number) {
    constexpr std::size_t telling_letters = 8;
    Object object;
    object.class_name = name_in(item, "__identifier");
    object.place = layer + ", entity " + std::to_string(number) + " (" + object.class_name + ")";
    const JsonValue value = item.at_place(object.place);
    object.key = "-" + name_in(value, "iid", std::to_string(number)).substr(0, telling_letters);
    object.size = pair_in(value, "width", "height");
    const auto pivot = get<Point>(value, "__pivot");
    value.required("px", object.at);
    object.at = object.at - Point{pivot.x * object.size.x, pivot.y * object.size.y};
    for_each_in(value, "__tags",
                [&](const JsonValue& tag) { object.properties[lower_case(tag.text())] = "true"; });
    read_fields(value, object.properties);
    if (const auto name = object.properties.find("name"); name != object.properties.end())
        object.name = name->second;
    return object;
}

class LevelReader {
public:
    explicit LevelReader(const LdtkDefinitions& definitions) : definitions_(definitions) {}

    Map read(const JsonValue& level) {
        const Point size{number_in(level, "pxWid", 1, most_number),
                         number_in(level, "pxHei", 1, most_number)};
        const double side = definitions_.grid_size;
        map_.grid.tile_size = {side, side};
        map_.span = {0, 0, static_cast<int>(std::ceil(size.x / side)),
                     static_cast<int>(std::ceil(size.y / side))};
        read_fields(level, map_.properties);
        if (!level.find("layerInstances")) level.fault("has no layerInstances");
        for_each_in(level, "layerInstances", [&](const JsonValue& layer) {
            read_layer(layer.at_place(level.path() + ", layer \"" + name_in(layer, "__identifier") + "\""));
        });
        std::ranges::reverse(map_.layers);
        return std::move(map_);
    }

private:
    void read_layer(const JsonValue& value) {
        const auto kind = definitions_.layers.find(uid_in(value, "layerDefUid"));
        if (kind == definitions_.layers.end()) return value.fault("is of no layer that the project defines");
        Layer layer;
        layer.names = {name_in(value, "__identifier")};
        layer.offset = pair_in(value, "__pxTotalOffsetX", "__pxTotalOffsetY");
        layer.opacity =
            std::min(1.0, drawing_number(value, "__opacity", 1) * drawing_number(value, "visible", 1));
        layer.is_backdrop = kind->second.is_backdrop;
        layer.grid.tile_size = Point{1, 1} * number_in(value, "__gridSize", 1, 1e5);
        layer.span = {0, 0, static_cast<int>(whole_in(value, "__cWid", 0, 1e6)),
                      static_cast<int>(whole_in(value, "__cHei", 0, 1e6))};
        layer.cells_of_map = layer.span.size();
        layer.tilesets = kind->second.values;
        if (layer.span.size() > most_tiles_a_layer) return value.fault("has more cells than 2048 by 2048");

        Layer pictures = layer;
        // An IntGrid's pictures spill over its cells, so a rule that names the layer means only its values.
        const bool has_values = get<std::string>(value, "__type") == "IntGrid";
        if (has_values) pictures.names = {""};
        read_pictures(value, pictures);
        for_each_in(value, "entityInstances", [&](const JsonValue& entity) {
            pictures.objects.push_back(entity_of(entity, value.path(), pictures.objects.size() + 1));
        });
        map_.layers.push_back(std::move(pictures));
        if (has_values) read_values(value, std::move(layer));
    }

    bool add_chunk(Layer& layer, const JsonValue& where) {
        tiles_stored_ += layer.span.size();
        if (tiles_stored_ > most_tiles) {
            where.fault("brings the layers together to more than 16 times 2048 by 2048 tiles");
            return false;
        }
        layer.chunks.push_back({layer.span, std::vector<std::uint32_t>(layer.span.size())});
        return true;
    }

    /// Tiles that lie on each other in one cell go to one chunk after another.
    void read_pictures(const JsonValue& value, Layer& layer) {
        const auto tilesets = definitions_.tilesets.find(uid_in(value, "__tilesetDefUid"));
        if (tilesets == definitions_.tilesets.end()) return;
        layer.tilesets = tilesets->second;
        const auto add_tile = [&](const JsonValue& tile) {
            const Point cell = get<Point>(tile, "px") * (1 / layer.grid.tile_size.x);
            const Point at{std::round(cell.x), std::round(cell.y)};
            if (at.x < 0 || at.y < 0 || at.x >= layer.span.columns || at.y >= layer.span.rows) return;
            const auto index = static_cast<std::size_t>(at.y * layer.span.columns + at.x);
            const auto is_free = [&](const Chunk& chunk) { return chunk.ids[index] == 0; };
            constexpr std::size_t most_stacked = 8;
            const bool has_room = std::ranges::any_of(layer.chunks, is_free);
            if (!has_room && (layer.chunks.size() == most_stacked || !add_chunk(layer, value))) return;
            const auto flips = static_cast<std::uint32_t>(whole_in(tile, "f", 0, 3));
            std::ranges::find_if(layer.chunks, is_free)->ids[index] =
                static_cast<std::uint32_t>(whole_in(tile, "t", 0, most_number) + 1) | (flips & 1U) << 31U |
                (flips & 2U) << 29U;
        };
        for (const char* key : {"gridTiles", "autoLayerTiles"}) for_each_in(value, key, add_tile);
    }

    /// The cells of value 0 have a layer of their own, with no name.
    void read_values(const JsonValue& value, Layer layer) {
        const auto list = value.find("intGridCsv");
        if (!list) return value.fault("has no intGridCsv; save the project with LDtk 0.8 or later");
        layer.has_values = true;
        Layer zeros = layer;
        zeros.names = {""};
        if (!add_chunk(layer, value) || !add_chunk(zeros, value)) return;
        std::size_t count = 0;
        for_each_in(value, "intGridCsv", [&](const JsonValue& item) {
            const std::uint32_t number = number_of(item);
            if (count < layer.span.size()) (number == 0 ? zeros : layer).chunks[0].ids[count] = number + 1;
            ++count;
        });
        if (count != layer.span.size() && value.fault_count() == 0)
            list->fault("has " + std::to_string(count) + " values, and its size takes " +
                        std::to_string(layer.span.size()));
        map_.layers.push_back(std::move(layer));
        map_.layers.push_back(std::move(zeros));
    }

    const LdtkDefinitions& definitions_;
    Map map_;
    std::size_t tiles_stored_ = 0;
};

}  // namespace

LdtkDefinitions read_ldtk_definitions(const JsonValue& project, const std::filesystem::path& file) {
    LdtkDefinitions definitions{
        .grid_size = number_in(project, "defaultGridSize", 1, 1e5, 16), .layers = {}, .tilesets = {}};
    const auto listed = project.find("defs");
    if (!listed) return definitions;
    for_each_in(*listed, "layers", [&](const JsonValue& layer) {
        definitions.layers[uid_in(layer, "uid")] = {
            pair_in(layer, "parallaxFactorX", "parallaxFactorY") != Point{}, alone(values_of(layer))};
    });
    for_each_in(*listed, "tilesets", [&](const JsonValue& tileset) {
        definitions.tilesets[uid_in(tileset, "uid")] = alone(pictures_of(tileset, file));
    });
    return definitions;
}

Map read_ldtk_level(const JsonValue& level, const LdtkDefinitions& definitions) {
    return LevelReader(definitions).read(level);
}

}  // namespace townsfolk::tiled
