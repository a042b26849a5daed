#include "tiled_parts.hpp"

#include <charconv>
#include <cmath>

namespace townsfolk::tiled {
namespace {

constexpr double most_pixels = 1e8;
constexpr std::size_t longest_name = 500;

bool is_short_enough(const std::string& name, const JsonValue& where) {
    if (name.size() > longest_name) where.fault("has a name of more than 500 bytes");
    return name.size() <= longest_name;
}

/// A list has an item on each line. Tiled wraps each with its type.
std::string text_of(const JsonValue& value) {
    if (!value.is_list()) return value.is_text() ? value.text() : value.is_object() ? "" : value.dump();
    std::string text;
    for (const JsonValue& item : value.items())
        text += text_of(item.is_object() ? item.find("value").value_or(item) : item) + "\n";
    return text;
}

void read_tile(const JsonValue& value, Tile& tile) {
    describe(value, tile, true);
    tile.size = pair_in(value, "width", "height", pair_in(value, "imagewidth", "imageheight", tile.size));
    tile.image = image_in(value);
    tile.corner = {drawing_number(value, "x"), drawing_number(value, "y")};
    if (const auto group = value.find("objectgroup"))
        for_each_in(*group, "objects",
                    [&](const JsonValue& shape) { read_shape(shape, tile.shapes.emplace_back()); });
}

void read_tiles(const JsonValue& value, Tileset& tileset) {
    const auto tile_numbered = [&](std::int64_t id) -> Tile& {
        return tileset.tiles.try_emplace(static_cast<std::uint32_t>(id), Tile{{}, tileset.tile_size, {}})
            .first->second;
    };
    // Before Tiled 1.2, JSON had tiles and their properties by number, and not in a list.
    const auto for_each_numbered = [&](const JsonValue& tiles, const auto& visit) {
        for (const auto& [key, item] : tiles.members()) {
            std::uint32_t id = 0;
            if (std::from_chars(key.data(), key.data() + key.size(), id).ec != std::errc())
                return item.fault("is not the number of a tile");
            visit(item, tile_numbered(id));
        }
    };
    if (const auto tiles = value.find("tiles"); tiles && tiles->is_object()) {
        for_each_numbered(*tiles, read_tile);
    } else {
        for_each_in(value, "tiles", [&](const JsonValue& tile) {
            read_tile(tile, tile_numbered(whole_in(tile, "id", 0, id_bits)));
        });
    }
    if (const auto old = value.find("tileproperties")) {
        for_each_numbered(*old, [](const JsonValue& properties, Tile& tile) {
            for (const auto& [name, property] : properties.members())
                set_property(name, property, tile.properties);
        });
    }
}

std::optional<Point> anchor_named(const std::string& side) {
    if (side == "unspecified") return std::nullopt;
    return Point{side.ends_with("left")    ? 0
                 : side.ends_with("right") ? 1
                                           : 0.5,
                 side.starts_with("top")      ? 0
                 : side.starts_with("bottom") ? 1
                                              : 0.5};
}

}  // namespace

double number_in(const JsonValue& value, std::string_view key, double low, double high, double otherwise) {
    const double number = get(value, key, otherwise);
    const Status valid = check_range(key, number, low, high);
    if (!valid) value.fault(valid.error());
    return valid ? number : low;
}

std::int64_t whole_in(const JsonValue& value, std::string_view key, double low, double high,
                      double otherwise) {
    const double number = number_in(value, key, low, high, otherwise);
    if (number != std::floor(number))
        value.fault(Error{.place = std::string(key), .cause = "must be a whole number"});
    return static_cast<std::int64_t>(number);
}

Point pair_in(const JsonValue& value, std::string_view x, std::string_view y, Point otherwise) {
    return {number_in(value, x, -most_pixels, most_pixels, otherwise.x),
            number_in(value, y, -most_pixels, most_pixels, otherwise.y)};
}

std::string name_in(const JsonValue& value, std::string_view key, std::string otherwise) {
    const std::string name = get(value, key, std::move(otherwise));
    return is_short_enough(name, value) ? name : "";
}

double drawing_number(const JsonValue& value, std::string_view key, double otherwise) {
    const auto member = value.find(key);
    if (member && member->is_false()) return 0;
    return member && member->is_number() ? std::clamp(member->json().get<double>(), 0.0, most_pixels)
                                         : otherwise;
}

std::string image_in(const JsonValue& value) {
    const auto image = value.find("image");
    return image && image->is_text() && image->text().size() <= longest_name ? image->text() : "";
}

void set_property(const std::string& name, const JsonValue& value, Properties& properties) {
    if (value.fault_count() > 0 || !is_short_enough(name, value)) return;
    properties[lower_case(trimmed(name))] = text_of(value);
    if (!value.is_object()) return;
    const std::string prefix = name + ".";
    for (const auto& [member, inner] : value.members()) set_property(prefix + member, inner, properties);
}

void read_properties(const JsonValue& owner, Properties& properties) {
    // Before Tiled 1.2 they were an object, and not a list.
    if (const auto old = owner.find("properties"); old && old->is_object()) {
        for (const auto& [name, value] : old->members()) set_property(name, value, properties);
        return;
    }
    for_each_in(owner, "properties", [&](const JsonValue& item) {
        if (const auto value = item.find("value"))
            set_property(get<std::string>(item, "name"), *value, properties);
    });
}

void describe(const JsonValue& value, Described& described, bool type_is_class) {
    for (const std::string_view key : {"type", "class"}) {
        const std::string name = key == "class" || type_is_class ? name_in(value, key) : "";
        if (!name.empty()) described.class_name = name;
    }
    read_properties(value, described.properties);
}

void read_shape(const JsonValue& value, Object& object) {
    using enum Object::Shape;
    object.name = name_in(value, "name", object.name);
    object.at = pair_in(value, "x", "y");
    object.size = pair_in(value, "width", "height", object.size);
    object.rotation = number_in(value, "rotation", -1e6, 1e6, object.rotation);
    object.is_visible = drawing_number(value, "visible", object.is_visible ? 1 : 0) != 0;
    describe(value, object, true);
    for (const auto& [key, shape] :
         {std::pair("ellipse", ellipse), std::pair("capsule", capsule), std::pair("point", point),
          std::pair("text", text), std::pair("polygon", polygon), std::pair("polyline", polyline)}) {
        const auto mark = value.find(key);
        if (!mark || mark->is_false()) continue;
        object.shape = shape;
        object.points.clear();
        if (shape == polygon || shape == polyline)
            for_each_in(value, key,
                        [&](const JsonValue& corner) { object.points.push_back(pair_in(corner, "x", "y")); });
    }
}

Tileset read_tileset(const JsonValue& value) {
    Tileset tileset;
    tileset.tile_size = pair_in(value, "tilewidth", "tileheight");
    if (const auto offset = value.find("tileoffset")) tileset.offset = pair_in(*offset, "x", "y");
    if (const auto grid = value.find("grid"); grid && get<std::string>(*grid, "orientation") == "isometric")
        tileset.isometric_grid = {number_in(*grid, "width", 1, most_pixels),
                                  number_in(*grid, "height", 1, most_pixels)};
    tileset.fits_map_grid = get<std::string>(value, "tilerendersize") == "grid";
    tileset.keeps_proportions = get<std::string>(value, "fillmode") == "preserve-aspect-fit";
    tileset.anchor = anchor_named(get<std::string>(value, "objectalignment", "unspecified"));
    tileset.image = image_in(value);
    tileset.image_width = drawing_number(value, "imagewidth");
    tileset.margin = drawing_number(value, "margin");
    tileset.spacing = drawing_number(value, "spacing");
    read_tiles(value, tileset);
    return tileset;
}

}  // namespace townsfolk::tiled
