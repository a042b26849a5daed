#include <utility>

#include "files.hpp"
#include "tile_data.hpp"
#include "tiled_document.hpp"
#include "tiled_parts.hpp"

namespace townsfolk::tiled {
namespace {

namespace fs = std::filesystem;

/// The JSON form of a map that is deeper than this could pass the nesting that any JSON file may have.
constexpr std::size_t most_groups_deep = 24;
constexpr std::size_t most_files = 10'000;
/// Templates, tiles and groups hand down copies, so a small file can stand for a great deal.
constexpr std::size_t most_bytes_kept = 500'000'000;

Span span_in(const JsonValue& value) {
    constexpr double most = 1e6;
    const auto whole = [&](std::string_view key, double low) {
        return static_cast<int>(whole_in(value, key, low, most));
    };
    return {whole("x", -most), whole("y", -most), whole("width", 0), whole("height", 0)};
}

std::string size_text(Span span) {
    return std::to_string(span.columns) + " by " + std::to_string(span.rows) + " tiles";
}

/// With its flags. Some exporters write a flipped tile's with a sign.
std::uint32_t gid_in(const JsonValue& object) {
    return static_cast<std::uint32_t>(whole_in(object, "gid", INT32_MIN, UINT32_MAX));
}

std::uint32_t first_gid_in(const JsonValue& tileset) {
    return static_cast<std::uint32_t>(whole_in(tileset, "firstgid", 1, id_bits, 1));
}

TileGrid grid_in(const JsonValue& map) {
    using Kind = TileGrid::Kind;
    constexpr std::array<std::string_view, 5> kinds{"orthogonal", "isometric", "staggered", "hexagonal",
                                                    "oblique"};
    TileGrid grid{.tile_size = {number_in(map, "tilewidth", 1, 1e5), number_in(map, "tileheight", 1, 1e5)}};
    map.optional("orientation", grid.kind, kinds);
    if (grid.kind == Kind::staggered || grid.kind == Kind::hexagonal) {
        grid.staggers_columns = get<std::string>(map, "staggeraxis") == "x";
        grid.staggers_even = get<std::string>(map, "staggerindex") == "even";
    }
    if (grid.kind == Kind::hexagonal) grid.hexagon_side = number_in(map, "hexsidelength", 0, 1e5);
    if (grid.kind == Kind::oblique) grid.skew = pair_in(map, "skewx", "skewy");
    if (std::abs(1 - grid.skew.x * grid.skew.y / (grid.tile_size.x * grid.tile_size.y)) < 0.01)
        map.fault(Error{.place = "skewx", .cause = "with skewy, flattens the map to a line"});
    return grid;
}

class MapReader {
public:
    explicit MapReader(fs::path file) : file_(std::move(file)) {}

    Result<Map> read(const Json& document) {
        const JsonValue root(document, faults_);
        if (const auto kind = get<std::string>(root, "type", "map"); kind != "map")
            return Error{.cause = "is a " + kind + " and not a map; name the map that uses it"};
        map_.grid = grid_in(root);
        const auto infinite = root.find("infinite");
        map_.is_infinite = infinite && (infinite->is_true() || infinite->dump() == "1");
        if (!map_.is_infinite) grow_to_hold(span_in(root), root);
        read_properties(root, map_.properties);
        Tilesets tilesets;
        for_each_in(root, "tilesets",
                    [&](const JsonValue& item) { tilesets[first_gid_in(item)] = tileset_of(item, file_); });
        Layer top;
        top.file = file_;
        top.grid = map_.grid;
        top.tilesets = std::make_shared<const Tilesets>(std::move(tilesets));
        for_each_in(root, "layers", [&](const JsonValue& layer) { read_layer(layer, top); });
        if (!faults_.empty()) return faults_.front();
        for (Layer& layer : map_.layers) layer.cells_of_map = map_.span.size();
        return std::move(map_);
    }

private:
    /// Calls `read` with the document in `file`, which `reference` names.
    void with_file(const fs::path& file, const JsonValue& reference, const std::string& kind,
                   const auto& read) {
        if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
            const std::string name = reference.text();
            return reference.fault(
                name.find(':') == 1
                    ? "the " + kind + " " + name +
                          " is missing; keep it near the map, so that Tiled saves a relative path"
                    : "the " + kind + " " + file.string() + " is missing");
        }
        if (map_.files.size() == most_files)
            return reference.fault("brings the map to more than 10,000 tilesets and templates");
        map_.files.push_back(file);
        const Result<Json> document = read_document(file);
        if (!document) return faults_.push_back(document.error());
        const std::string file_name = file.string();
        const JsonValue root(*document, faults_, {}, file_name);
        if (get<std::string>(root, "type", kind) != kind) return root.fault("is not a " + kind);
        read(root);
    }

    std::shared_ptr<const Tileset> tileset_of(const JsonValue& value, const fs::path& from) {
        const auto source = value.find("source");
        // One that starts with a colon is built into Tiled.
        if (!source || source->text().starts_with(':')) {
            const auto own = std::make_shared<Tileset>(read_tileset(value));
            own->file = from;
            return own;
        }
        const fs::path file = file_named(source->text(), from);
        std::shared_ptr<Tileset>& tileset = external_[file];
        if (tileset) return tileset;
        tileset = std::make_shared<Tileset>();
        with_file(file, *source, "tileset", [&](const JsonValue& root) {
            if (root.find("source"))
                return root.fault("only names another tileset, which a tileset's file may not");
            *tileset = read_tileset(root);
            tileset->file = file;
        });
        return tileset;
    }

    const Object& template_of(const JsonValue& reference) {
        const fs::path file = file_named(reference.text(), file_);
        const auto [entry, is_new] = templates_.try_emplace(file);
        Object& object = entry->second;
        if (!is_new) return object;
        with_file(file, reference, "template", [&](const JsonValue& root) {
            const auto shape = root.find("object");
            if (!shape) return root.fault("has no object");
            if (shape->find("template"))
                return shape->fault("names another template, which a template may not");
            read_shape(*shape, object);
            const std::uint32_t gid = gid_in(*shape);
            if (gid == 0) return;
            const auto tileset = root.find("tileset");
            if (!tileset || (gid & id_bits) < first_gid_in(*tileset))
                return shape->fault("its tile is in none of the tilesets");
            map_.other_tilesets.push_back(tileset_of(*tileset, file));
            object.cell = cell_in(*map_.other_tilesets.back(), first_gid_in(*tileset), gid);
        });
        return object;
    }

    void count_memory(const Described& thing, std::size_t other_bytes, const JsonValue& where) {
        constexpr std::size_t bytes_an_entry = 100;
        bytes_kept_ += other_bytes;
        for (const auto& [name, value] : thing.properties)
            bytes_kept_ += bytes_an_entry + name.size() + value.size();
        if (bytes_kept_ > most_bytes_kept)
            where.fault("brings the map to more than 500 MB of properties and points");
    }

    Object read_object(const JsonValue& item, const Layer& layer, const std::string& place) {
        const auto id = get<std::uint64_t>(item, "id");
        const JsonValue value = item.at_place(place + ", object " + std::to_string(id));
        if (++object_count_ > most_objects) value.fault("brings the map to more than 200,000 objects");
        const auto original = value.find("template");
        Object object = original ? template_of(*original) : Object{};
        object.key = std::to_string(id);
        object.place = value.path();
        read_shape(value, object);
        if (const std::uint32_t gid = gid_in(value); gid != 0) {
            object.cell = layer.cell_of(gid);
            if (object.cell.tileset == nullptr) value.fault("its tile is in none of the tilesets");
        }
        if (object.cell.tileset != nullptr) object.shape = Object::Shape::tile;
        if (const Tile* const tile = object.cell.tile) {
            if (object.class_name.empty()) object.class_name = tile->class_name;
            object.properties.insert(tile->properties.begin(), tile->properties.end());
        }
        count_memory(object, object.points.size() * sizeof(Point), value);
        return object;
    }

    bool grow_to_hold(Span more, const JsonValue& where) {
        const Span grown = map_.span.holding(more);
        if (grown.size() <= most_tiles_a_layer) {
            map_.span = grown;
            return true;
        }
        where.fault("the map spans " + size_text(grown) + ", which is more than 2048 by 2048 hold");
        return false;
    }

    void read_chunk(const JsonValue& value, const JsonValue& of_layer, Span span, Layer& layer) {
        const auto data = value.find("data");
        if (!data) return value.fault("has no data");
        if (!faults_.empty() || span.size() == 0 || !grow_to_hold(span, value)) return;
        // The gaps between a layer's chunks are searched too, so they count.
        tiles_spanned_ += layer.span.holding(span).size() - layer.span.size();
        layer.span = layer.span.holding(span);
        tiles_stored_ += span.size();
        if (std::max(tiles_spanned_, tiles_stored_) > most_tiles)
            return value.fault("brings the layers together to more than 16 times 2048 by 2048 tiles");
        const auto encoding = get<std::string>(of_layer, "encoding", "csv");
        layer.chunks.push_back(
            {span, read_tile_data(*data, encoding, get<std::string>(of_layer, "compression"), span.size())});
        const std::uint32_t first = layer.tilesets->empty() ? id_bits + 1 : layer.tilesets->begin()->first;
        const auto is_stray = [&](std::uint32_t id) { return (id & id_bits) != 0 && (id & id_bits) < first; };
        if (std::ranges::any_of(layer.chunks.back().ids, is_stray))
            data->fault("has a tile that is in none of the tilesets");
    }

    void read_cells(const JsonValue& value, Layer& layer) {
        for_each_in(value, "chunks",
                    [&](const JsonValue& chunk) { read_chunk(chunk, value, span_in(chunk), layer); });
        if (!layer.chunks.empty()) return;
        const Span own = span_in(value);
        if (map_.is_infinite) {
            // Generators may mark a map as infinite and still write each layer whole.
            const auto data = value.find("data");
            if (data && !(data->is_text() ? trimmed(data->text()).empty() : data->json().empty()))
                read_chunk(value, value, own, layer);
            return;
        }
        if (own.size() > 0 && (own.columns != map_.span.columns || own.rows != map_.span.rows))
            return value.fault("is " + size_text(own) + ", and the map is " + size_text(map_.span));
        read_chunk(value, value, map_.span, layer);
    }

    void read_layer(const JsonValue& item, Layer layer) {
        const std::size_t depth = layer.names.size();
        layer.names.push_back(name_in(item, "name"));
        const JsonValue value = item.at_place("layer \"" + layer.names.back() + "\"");
        if (depth > most_groups_deep) return value.fault("is inside more than 24 groups");
        if (++layer_count_ > most_layers) return value.fault("brings the map to more than 10,000 layers");
        describe(value, layer, false);
        count_memory(layer, 0, value);
        layer.offset = layer.offset + pair_in(value, "offsetx", "offsety");
        layer.opacity *=
            std::min(1.0, drawing_number(value, "opacity", 1) * drawing_number(value, "visible", 1));
        layer.is_backdrop =
            layer.is_backdrop || pair_in(value, "parallaxx", "parallaxy", {1, 1}) != Point{1, 1};
        layer.image = image_in(value);
        const auto kind = get<std::string>(value, "type");
        if (kind == "group")
            return for_each_in(value, "layers", [&](const JsonValue& inner) { read_layer(inner, layer); });
        layer.is_image = kind == "imagelayer";
        if (kind == "tilelayer") read_cells(value, layer);
        for_each_in(value, "objects", [&](const JsonValue& object) {
            layer.objects.push_back(read_object(object, layer, value.path()));
        });
        map_.layers.push_back(std::move(layer));
    }

    fs::path file_;
    Map map_;
    std::size_t tiles_stored_ = 0;
    std::size_t tiles_spanned_ = 0;
    std::size_t layer_count_ = 0;
    std::size_t object_count_ = 0;
    std::size_t bytes_kept_ = 0;
    std::map<fs::path, std::shared_ptr<Tileset>> external_;
    std::map<fs::path, Object> templates_;
    std::vector<Error> faults_;
};

}  // namespace

Result<Map> map_in(const Json& document, const fs::path& file) {
    return MapReader(file).read(document);
}

}  // namespace townsfolk::tiled
