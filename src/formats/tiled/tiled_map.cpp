#include "tiled_map.hpp"

#include <charconv>

#include "files.hpp"
#include "tile_data.hpp"
#include "tiled_document.hpp"

namespace townsfolk::tiled {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_tiles_a_layer = std::size_t{2048} * 2048;
constexpr std::size_t most_tiles = 16 * most_tiles_a_layer;
constexpr std::size_t most_groups_deep = 32;
constexpr double most_pixels = 1e8;

template <class T>
T get(const JsonValue& value, std::string_view key, T otherwise = {}) {
    value.optional(key, otherwise);
    return otherwise;
}

double number_in(const JsonValue& value, std::string_view key, double low, double high, double otherwise) {
    const double number = get(value, key, otherwise);
    const Status valid = check_range(key, number, low, high);
    if (!valid) value.fault(valid.error());
    return valid ? number : low;
}

Point pair_in(const JsonValue& value, std::string_view x, std::string_view y, Point otherwise = {}) {
    return {number_in(value, x, -most_pixels, most_pixels, otherwise.x),
            number_in(value, y, -most_pixels, most_pixels, otherwise.y)};
}

Span span_in(const JsonValue& value) {
    constexpr double most = 1e6;
    const auto whole = [&](std::string_view key, double low) {
        return static_cast<int>(number_in(value, key, low, most, 0));
    };
    return {whole("x", -most), whole("y", -most), whole("width", 0), whole("height", 0)};
}

std::string size_text(Span span) {
    return std::to_string(span.columns) + " by " + std::to_string(span.rows) + " tiles";
}

/// Before Tiled 1.2 they were an object, and not a list.
void read_properties(const JsonValue& list, Properties& properties) {
    const auto set = [&](std::string_view name, const JsonValue& value) {
        properties[lower_case(trimmed(name))] = value.is_text() ? value.text() : value.dump();
    };
    if (list.is_object()) {
        for (const auto& [name, value] : list.members()) set(name, value);
        return;
    }
    for (const JsonValue& item : list.items()) {
        if (const auto value = item.find("value")) set(get<std::string>(item, "name"), *value);
    }
}

/// Tiled 1.9 alone calls an object's or a tile's class `class`. A layer's `type` is something else.
void describe(const JsonValue& value, Described& described, bool type_is_class) {
    for (const std::string_view key : {"type", "class"}) {
        const auto name = key == "class" || type_is_class ? get<std::string>(value, key) : "";
        if (!name.empty()) described.class_name = name;
    }
    if (const auto list = value.find("properties")) read_properties(*list, described.properties);
}

void read_shape(const JsonValue& value, Object& object) {
    using enum Object::Shape;
    value.optional("name", object.name);
    object.at = pair_in(value, "x", "y");
    object.size = pair_in(value, "width", "height", object.size);
    object.rotation = number_in(value, "rotation", -1e6, 1e6, object.rotation);
    describe(value, object, true);
    for (const auto& [key, shape] :
         {std::pair("ellipse", ellipse), std::pair("point", point), std::pair("text", text),
          std::pair("polygon", polygon), std::pair("polyline", polyline)}) {
        const auto mark = value.find(key);
        if (!mark || mark->is_false()) continue;
        object.shape = shape;
        if (shape != polygon && shape != polyline) continue;
        object.points.clear();
        for (const JsonValue& corner : mark->items()) object.points.push_back(pair_in(corner, "x", "y"));
    }
}

void read_tile(const JsonValue& value, Tile& tile, Point usual_size) {
    describe(value, tile, true);
    tile.size = pair_in(value, "width", "height", pair_in(value, "imagewidth", "imageheight", usual_size));
    const auto group = value.find("objectgroup");
    const auto shapes = group ? group->find("objects") : std::nullopt;
    for (const JsonValue& shape : shapes ? shapes->items() : std::vector<JsonValue>{})
        read_shape(shape, tile.shapes.emplace_back());
}

Tileset read_tileset(const JsonValue& value) {
    Tileset tileset;
    tileset.tile_size = pair_in(value, "tilewidth", "tileheight");
    if (const auto offset = value.find("tileoffset")) tileset.offset = pair_in(*offset, "x", "y");
    if (const auto grid = value.find("grid"); grid && get<std::string>(*grid, "orientation") == "isometric")
        tileset.isometric_grid = {number_in(*grid, "width", 1, most_pixels, 0),
                                  number_in(*grid, "height", 1, most_pixels, 0)};
    tileset.fits_map_grid = get<std::string>(value, "tilerendersize") == "grid";
    if (const auto side = get<std::string>(value, "objectalignment", "unspecified"); side != "unspecified") {
        tileset.anchor = {side.ends_with("left")    ? 0
                          : side.ends_with("right") ? 1
                                                    : 0.5,
                          side.starts_with("top")      ? 0
                          : side.starts_with("bottom") ? 1
                                                       : 0.5};
    }
    const auto tile_numbered = [&](std::string_view text) -> Tile& {
        std::uint32_t id = 0;
        std::from_chars(text.data(), text.data() + text.size(), id);
        return tileset.tiles.try_emplace(id, Tile{{}, tileset.tile_size, {}}).first->second;
    };
    if (const auto tiles = value.find("tiles"); tiles && tiles->is_object()) {
        for (const auto& [id, tile] : tiles->members()) read_tile(tile, tile_numbered(id), tileset.tile_size);
    } else if (tiles) {
        for (const JsonValue& tile : tiles->items())
            read_tile(tile, tile_numbered(std::to_string(get<std::uint64_t>(tile, "id"))), tileset.tile_size);
    }
    if (const auto old = value.find("tileproperties")) {
        for (const auto& [id, list] : old->members()) read_properties(list, tile_numbered(id).properties);
    }
    return tileset;
}

Cell cell_in(const Tileset& tileset, std::uint32_t first, std::uint32_t id) {
    const auto tile = tileset.tiles.find((id & id_bits) - first);
    return {&tileset, tile == tileset.tiles.end() ? nullptr : &tile->second, (id >> 31U & 1U) != 0,
            (id >> 30U & 1U) != 0, (id >> 29U & 1U) != 0};
}

class MapReader {
public:
    explicit MapReader(fs::path file) : file_(std::move(file)) {}

    Result<Map> read(const Json& document) {
        const JsonValue root(document, faults_);
        if (const auto kind = get<std::string>(root, "type", "map"); kind != "map")
            return Error{.cause = "is a " + kind + " and not a map; name the map that uses it"};
        const auto orientation = get<std::string>(root, "orientation", "orthogonal");
        map_.is_isometric = orientation == "isometric";
        if (!map_.is_isometric && orientation != "orthogonal")
            return Error{
                .place = "orientation",
                .cause = "is \"" + orientation + "\"; only orthogonal and isometric maps can be read"};
        map_.tile_size = {number_in(root, "tilewidth", 1, 1e5, 0), number_in(root, "tileheight", 1, 1e5, 0)};
        const auto infinite = root.find("infinite");
        map_.is_infinite = infinite && (infinite->is_true() || infinite->dump() == "1");
        if (!map_.is_infinite) grow_to_hold(span_in(root), root);
        if (const auto list = root.find("properties")) read_properties(*list, map_.properties);
        if (const auto tilesets = root.find("tilesets")) {
            for (const JsonValue& item : tilesets->items())
                map_.tilesets[static_cast<std::uint32_t>(number_in(item, "firstgid", 1, id_bits, 1))] =
                    tileset_of(item, file_);
        }
        read_layers(root, {});
        if (!faults_.empty()) return faults_.front();
        return std::move(map_);
    }

private:
    /// Calls `read` with the document that `reference` names, which is relative to the file `from`.
    void with_file(const JsonValue& reference, const fs::path& from, const std::string& kind,
                   const auto& read) {
        std::string name = reference.text();
        std::ranges::replace(name, '\\', '/');
        const fs::path file =
            (from.parent_path() / std::u8string(name.begin(), name.end())).lexically_normal();
        if (std::error_code ignored; !fs::is_regular_file(file, ignored))
            return reference.fault("the " + kind + " " + file.string() + " is missing");
        map_.files.push_back(file);
        const Result<Json> document = read_document(file);
        if (!document) return faults_.push_back(document.error());
        const std::string file_name = file.string();
        const JsonValue root(*document, faults_, {}, file_name);
        if (get<std::string>(root, "type", kind) != kind) return root.fault("is not a " + kind);
        read(root, file);
    }

    std::shared_ptr<const Tileset> tileset_of(const JsonValue& value, const fs::path& from) {
        const auto source = value.find("source");
        // One that starts with a colon is built into Tiled.
        if (!source || source->text().starts_with(':')) return std::make_shared<Tileset>(read_tileset(value));
        std::shared_ptr<Tileset>& tileset =
            external_[(from.parent_path() / source->text()).lexically_normal()];
        if (tileset) return tileset;
        tileset = std::make_shared<Tileset>();
        with_file(*source, from, "tileset",
                  [&](const JsonValue& root, const fs::path&) { *tileset = read_tileset(root); });
        return tileset;
    }

    const Object& template_of(const JsonValue& reference) {
        const auto [entry, is_new] = templates_.try_emplace(reference.text());
        Object& object = entry->second;
        if (!is_new) return object;
        with_file(reference, file_, "template", [&](const JsonValue& root, const fs::path& file) {
            const auto shape = root.find("object");
            if (!shape) return root.fault("has no object");
            read_shape(*shape, object);
            const auto tileset = root.find("tileset");
            if (!tileset) return;
            map_.other_tilesets.push_back(tileset_of(*tileset, file));
            object.cell = cell_in(*map_.other_tilesets.back(),
                                  static_cast<std::uint32_t>(get<std::uint64_t>(*tileset, "firstgid", 1)),
                                  static_cast<std::uint32_t>(get<std::uint64_t>(*shape, "gid")));
        });
        return object;
    }

    Object read_object(const JsonValue& item, const std::string& layer) {
        const auto id = get<std::uint64_t>(item, "id");
        const JsonValue value = item.at_place(layer + ", object " + std::to_string(id));
        const auto original = value.find("template");
        Object object = original ? template_of(*original) : Object{};
        object.id = id;
        object.place = value.path();
        read_shape(value, object);
        if (const auto gid = static_cast<std::uint32_t>(get<std::uint64_t>(value, "gid")); gid != 0) {
            object.cell = map_.cell_of(gid);
            if (object.cell.tileset == nullptr) value.fault("its tile is in none of the tilesets");
        }
        if (object.cell.tileset != nullptr) object.shape = Object::Shape::tile;
        if (const Tile* const tile = object.cell.tile) {
            if (object.class_name.empty()) object.class_name = tile->class_name;
            object.properties.insert(tile->properties.begin(), tile->properties.end());
        }
        return object;
    }

    bool grow_to_hold(Span more, const JsonValue& where) {
        const Span old = map_.span.size() == 0 ? more : map_.span;
        Span grown{std::min(old.left, more.left), std::min(old.top, more.top)};
        grown.columns = std::max(old.left + old.columns, more.left + more.columns) - grown.left;
        grown.rows = std::max(old.top + old.rows, more.top + more.rows) - grown.top;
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
        tile_count_ += span.size();
        if (tile_count_ > most_tiles)
            value.fault("brings the map to more than " + std::to_string(most_tiles) + " tiles");
        if (!faults_.empty() || span.size() == 0 || !grow_to_hold(span, value)) return;
        const auto encoding = get<std::string>(of_layer, "encoding", "csv");
        layer.chunks.push_back(
            {span, read_tile_data(*data, encoding, get<std::string>(of_layer, "compression"), span.size())});
        const std::uint32_t first = map_.tilesets.empty() ? id_bits + 1 : map_.tilesets.begin()->first;
        const auto is_stray = [&](std::uint32_t id) { return (id & id_bits) != 0 && (id & id_bits) < first; };
        if (std::ranges::any_of(layer.chunks.back().ids, is_stray))
            data->fault("has a tile that is in none of the tilesets");
    }

    void read_tiles(const JsonValue& value, Layer& layer) {
        const auto chunks = value.find("chunks");
        const std::vector<JsonValue> items = chunks ? chunks->items() : std::vector<JsonValue>{};
        for (const JsonValue& chunk : items) read_chunk(chunk, value, span_in(chunk), layer);
        if (map_.is_infinite || !items.empty()) return;
        const Span own = span_in(value);
        if (own.size() > 0 && (own.columns != map_.span.columns || own.rows != map_.span.rows))
            return value.fault("is " + size_text(own) + ", and the map is " + size_text(map_.span));
        read_chunk(value, value, map_.span, layer);
    }

    void read_layers(const JsonValue& parent, const Layer& group) {
        const auto list = parent.find("layers");
        for (const JsonValue& item : list ? list->items() : std::vector<JsonValue>{}) {
            Layer layer = group;
            layer.names.push_back(get<std::string>(item, "name"));
            const JsonValue value = item.at_place("layer \"" + layer.names.back() + "\"");
            if (layer.names.size() > most_groups_deep) return value.fault("is inside more than 32 groups");
            describe(value, layer, false);
            layer.offset = layer.offset + pair_in(value, "offsetx", "offsety");
            const auto kind = get<std::string>(value, "type");
            if (kind == "group") {
                read_layers(value, layer);
                continue;
            }
            layer.is_image = kind == "imagelayer";
            if (kind == "tilelayer") read_tiles(value, layer);
            if (const auto objects = value.find("objects")) {
                for (const JsonValue& object : objects->items())
                    layer.objects.push_back(read_object(object, value.path()));
            }
            map_.layers.push_back(std::move(layer));
        }
    }

    fs::path file_;
    Map map_;
    std::size_t tile_count_ = 0;
    std::map<fs::path, std::shared_ptr<Tileset>> external_;
    std::map<std::string, Object> templates_;
    std::vector<Error> faults_;
};

}  // namespace

Cell Map::cell_of(std::uint32_t id) const {
    auto next = tilesets.upper_bound(id & id_bits);
    if (next == tilesets.begin()) return {};
    --next;
    return cell_in(*next->second, next->first, id);
}

Result<Map> read_map(const fs::path& file) {
    const Result<Json> document = read_document(file);
    if (!document) return document.error();
    Result<Map> map = MapReader(file).read(*document);
    if (!map) return in_file(map.error(), file);
    return map;
}

}  // namespace townsfolk::tiled
