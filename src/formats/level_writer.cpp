#include <charconv>

#include "level_json.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk {
namespace {

/// The shortest text that reads back as the same number.
std::string written(double number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number + 0.0).ptr};
}

std::string written(std::string_view text) {
    return json_string(text);
}

std::string written(Point point) {
    return "[" + written(point.x) + ", " + written(point.y) + "]";
}

template <class Item>
std::string written(const std::vector<Item>& items) {
    std::string text = "[";
    for (const Item& item : items) text += (text.size() > 1 ? ", " : "") + written(item);
    return text + "]";
}

/// One object on one line.
class Fields {
public:
    template <class Value>
    Fields& add(std::string_view key, const Value& value, bool is_needed = true) {
        return is_needed ? add_text(key, written(value)) : *this;
    }

    /// The enum's first value is its default, and is left out.
    template <class Enum>
    Fields& add_name(std::string_view key, Enum value, std::span<const std::string_view> names) {
        return add(key, names[static_cast<std::size_t>(value)], value != Enum{});
    }

    Fields& add_text(std::string_view key, const std::string& text) {
        text_.append(text_.empty() ? "\"" : ", \"").append(key).append("\": ").append(text);
        return *this;
    }

    [[nodiscard]] std::string text() const { return "{" + text_ + "}"; }

private:
    std::string text_;
};

Fields fields_of(const Road& road) {
    return Fields()
        .add("points", road.points)
        .add("width", road.width)
        .add("pavementWidth", road.pavement_width)
        .add_name("pavementSides", road.pavement_width > 0 ? road.pavement_sides : Sides::both, sides_names)
        .add("layer", road.layer, road.layer != 0);
}

Fields fields_of(const Path& path) {
    Fields fields;
    fields.add("points", path.points)
        .add("width", path.width)
        .add("kind", path_kind_names[static_cast<std::size_t>(path.kind)])
        .add("layer", path.layer, path.layer != 0);
    return path.signals ? fields.add_text("signals", "true") : fields;
}

template <class Shape>
Fields fields_of(const Shape& shape) {
    Fields fields;
    fields.add("outline", shape.outline)
        .add("holes", shape.holes, !shape.holes.empty())
        .add("layer", shape.layer, shape.layer != 0);
    if constexpr (std::is_same_v<Shape, Area>) fields.add_name("kind", shape.kind, area_kind_names);
    return fields;
}

Fields fields_of(const Place& place) {
    return Fields()
        .add("id", place.id, !place.id.empty())
        .add("kind", place.kind)
        .add("at", place.at)
        .add("facing", place.facing.value_or(0), place.facing.has_value())
        .add("slots", place.slots.value_or(0), place.slots.has_value())
        .add("hours", place.hours, !place.hours.empty())
        .add("name", place.name, !place.name.empty())
        .add("layer", place.layer, place.layer != 0)
        .add("height", double{place.height}, place.height != 0)
        .add("floorArea", place.floor_area, place.floor_area != 0);
}

Fields fields_of(const Terrain& terrain) {
    return Fields().add("id", terrain.id).add("at", terrain.at).add("radius", terrain.radius);
}

template <class Item>
void append_list(std::string& text, std::string_view key, const std::vector<Item>& items) {
    text.append(",\n  \"").append(key).append("\": [");
    for (const Item& item : items)
        text.append(&item == items.data() ? "\n    " : ",\n    ").append(fields_of(item).text());
    text.append(items.empty() ? "]" : "\n  ]");
}

}  // namespace

std::string to_json(const Level& level) {
    std::string text = "{\n  \"format\": 1";
    if (!level.credit.empty()) text += ",\n  \"credit\": " + written(level.credit);
    if (level.origin)
        text +=
            ",\n  \"origin\": " + Fields().add("lat", level.origin->lat).add("lon", level.origin->lon).text();
    text += ",\n  \"keep\": " + written(side_names[static_cast<std::size_t>(level.keep)]);
    append_list(text, "roads", level.roads);
    append_list(text, "paths", level.paths);
    append_list(text, "areas", level.areas);
    append_list(text, "buildings", level.buildings);
    append_list(text, "places", level.places);
    append_list(text, "terrains", level.terrains);
    return text + "\n}\n";
}

}  // namespace townsfolk
