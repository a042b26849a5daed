#include <fmt/format.h>

#include <concepts>

#include "level_json.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk {
namespace {

/// The shortest text that reads back as the same number. `to_chars` would need macOS 13.3.
template <std::floating_point Number>
std::string written(Number number) {
    return fmt::to_string(number + Number{0});
}

std::string written(int number) {
    return std::to_string(number);
}

std::string written(std::string_view text) {
    return json_string(text);
}

std::string written(Point point) {
    return "[" + written(point.x) + ", " + written(point.y) + "]";
}

std::string written(MeshVertex vertex) {
    return "[" + written(vertex.at.x) + ", " + written(vertex.at.y) + ", " + written(vertex.height) + "]";
}

std::string written(Location location) {
    return location.height == 0 ? written(location.at) : written(MeshVertex{location.at, location.height});
}

template <class Item>
std::string written(const std::vector<Item>& items) {
    std::string text = "[";
    for (const Item& item : items) text += (text.size() > 1 ? ", " : "") + written(item);
    return text + "]";
}

/// Takes a height for each point from the front of `heights`, if that has any.
std::string written(std::span<const Point> points, std::span<const float>& heights) {
    std::vector<MeshVertex> vertices;
    for (; !heights.empty() && vertices.size() < points.size(); heights = heights.subspan(1))
        vertices.push_back({points[vertices.size()], heights.front()});
    return vertices.size() == points.size() ? written(vertices)
                                            : written(std::vector(points.begin(), points.end()));
}

template <class Line>
std::string written_points(const Line& line) {
    std::span<const float> heights = line.heights;
    return written(line.points, heights);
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

    Fields& add_flag(std::string_view key, bool is_set) { return is_set ? add_text(key, "true") : *this; }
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
        .add_text("points", written_points(road))
        .add("width", road.width)
        .add("pavementWidth", road.pavement_width)
        .add_name("pavementSides", road.pavement_width > 0 ? road.pavement_sides : Sides::both, sides_names)
        .add("layer", road.layer, road.layer != 0);
}

Fields fields_of(const Path& path) {
    Fields fields;
    fields.add_text("points", written_points(path))
        .add("width", path.width)
        .add("kind", path_kind_names[static_cast<std::size_t>(path.kind)])
        .add("layer", path.layer, path.layer != 0);
    return fields.add_flag("signals", path.signals);
}

template <class Shape>
Fields fields_of(const Shape& shape) {
    Fields fields;
    std::span<const float> heights;
    if constexpr (std::is_same_v<Shape, Area>) heights = shape.heights;
    fields.add_text("outline", written(shape.outline, heights));
    std::string holes;
    for (const Ring& hole : shape.holes) holes += (holes.empty() ? "[" : ", ") + written(hole, heights);
    if (!holes.empty()) fields.add_text("holes", holes + "]");
    fields.add("layer", shape.layer, shape.layer != 0);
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
        .add("height", place.height, place.height != 0)
        .add("floorArea", place.floor_area, place.floor_area != 0)
        .add("in", place.in, !place.in.empty());
}

Fields fields_of(const Terrain& terrain) {
    return Fields().add("id", terrain.id).add("at", terrain.at).add("radius", terrain.radius);
}

template <class Span>
Fields ends_of(const Span& span) {
    return Fields()
        .add("id", span.id)
        .add("from", span.from)
        .add("to", span.to)
        .add("layer", span.from.layer, span.from.layer != 0);
}

Fields fields_of(const Gate& gate) {
    return ends_of(gate).add_flag("locked", gate.locked);
}

Fields fields_of(const OffMeshLink& link) {
    return ends_of(link)
        .add("toLayer", link.to.layer, link.to.layer != link.from.layer)
        .add("seconds", link.seconds)
        .add("capacity", link.capacity)
        .add("animation", link.animation, !link.animation.empty())
        .add_flag("hostAnswers", link.host_answers);
}

std::string written_triangles(std::span<const std::uint32_t> indices) {
    std::string text = "[";
    for (std::size_t i = 0; i < indices.size(); ++i) {
        text += i == 0 ? "[" : i % 3 == 0 ? "], [" : ", ";
        text += std::to_string(indices[i]);
    }
    return text + (indices.empty() ? "]" : "]]");
}

void append_mesh(std::string& text, const LevelMesh& mesh) {
    text += ",\n  \"mesh\": {\n    \"shrunkBy\": " + written(mesh.shrunk_by);
    text += ",\n    \"vertices\": " + written(mesh.vertices);
    text += ",\n    \"triangles\": " + written_triangles(mesh.triangles);
    if (!mesh.walls.empty()) text += ",\n    \"walls\": " + written_triangles(mesh.walls);
    text += "\n  }";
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
    if (!level.gates.empty()) append_list(text, "gates", level.gates);
    if (!level.links.empty()) append_list(text, "links", level.links);
    if (!level.mesh.vertices.empty() || !level.mesh.triangles.empty()) append_mesh(text, level.mesh);
    return text + "\n}\n";
}

}  // namespace townsfolk
