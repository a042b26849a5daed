#include <set>

#include "files.hpp"
#include "level_json.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk {
namespace {

void drop_if_flat(std::vector<float>& heights) {
    if (std::ranges::all_of(heights, [](float height) { return height == 0; })) heights = {};
}

template <class Line>
void read_points(const JsonValue& value, Line& line) {
    value.required("points", line.points, line.heights);
    drop_if_flat(line.heights);
}

void read_item(const JsonValue& value, Road& road) {
    if (!value.is_object_of({"points", "width", "pavementWidth", "pavementSides", "layer"})) return;
    read_points(value, road);
    value.optional("width", road.width);
    value.optional("pavementWidth", road.pavement_width);
    value.optional("pavementSides", road.pavement_sides, sides_names);
    value.optional("layer", road.layer);
}

void read_item(const JsonValue& value, Path& path) {
    if (!value.is_object_of({"points", "width", "kind", "layer", "signals"})) return;
    read_points(value, path);
    value.optional("width", path.width);
    value.optional("kind", path.kind, path_kind_names);
    value.optional("layer", path.layer);
    value.optional("signals", path.signals);
}

template <class Shape>
std::vector<float> read_shape(const JsonValue& value, Shape& shape) {
    std::vector<float> heights;
    value.required("outline", shape.outline, heights);
    if (const auto holes = value.find("holes")) {
        for (const JsonValue& hole : holes->items()) hole.read(shape.holes.emplace_back(), heights);
    }
    value.optional("layer", shape.layer);
    drop_if_flat(heights);
    return heights;
}

void read_item(const JsonValue& value, Area& area) {
    if (!value.is_object_of({"outline", "holes", "layer", "kind"})) return;
    area.heights = read_shape(value, area);
    value.optional("kind", area.kind, area_kind_names);
}

void read_item(const JsonValue& value, Building& building) {
    if (value.is_object_of({"outline", "holes", "layer"})) read_shape(value, building);
}

/// Besides OpenStreetMap's notation: a pair, as in [8, 17.5] or ["08:00", "17:30"].
void read_hours(const JsonValue& value, std::string& hours) {
    if (!value.json().is_array() || value.json().size() != 2) return value.read(hours);
    for (const JsonValue& item : value.items()) {
        std::string time;
        if (item.json().is_number()) {
            const auto minutes = std::lround(std::clamp(item.json().get<double>(), -1.0, 99.0) * 60);
            time = std::to_string(minutes / 60) + (minutes % 60 < 10 ? ":0" : ":") +
                   std::to_string(minutes % 60);
        } else {
            item.read(time);
        }
        hours += (hours.empty() ? "" : "-") + time;
    }
}

void read_item(const JsonValue& value, Place& place) {
    if (!value.is_object_of(
            {"id", "kind", "at", "facing", "slots", "hours", "name", "layer", "height", "floorArea", "in"}))
        return;
    value.optional("id", place.id);
    value.required("kind", place.kind);
    value.required("at", place.at, place.height);
    value.optional("facing", place.facing);
    value.optional("slots", place.slots);
    if (const auto hours = value.find("hours")) read_hours(*hours, place.hours);
    value.optional("name", place.name);
    value.optional("layer", place.layer);
    if (const auto height = value.find("height"); height && place.height != 0)
        height->fault(R"(is given as the third number of "at" too)");
    value.optional("height", place.height);
    value.optional("in", place.in);
    value.optional("floorArea", place.floor_area);
}

void read_item(const JsonValue& value, Terrain& terrain) {
    if (!value.is_object_of({"id", "at", "radius"})) return;
    value.required("id", terrain.id);
    float unused_height = 0;
    value.required("at", terrain.at, unused_height);
    value.required("radius", terrain.radius);
}

template <class Span>
void read_ends(const JsonValue& value, Span& span) {
    value.required("id", span.id);
    value.required("from", span.from.at, span.from.height);
    value.required("to", span.to.at, span.to.height);
    value.optional("layer", span.from.layer);
    span.to.layer = span.from.layer;
}

void read_item(const JsonValue& value, Gate& gate) {
    if (!value.is_object_of({"id", "from", "to", "layer", "locked"})) return;
    read_ends(value, gate);
    value.optional("locked", gate.locked);
}

void read_item(const JsonValue& value, OffMeshLink& link) {
    if (!value.is_object_of(
            {"id", "from", "to", "layer", "toLayer", "seconds", "capacity", "animation", "hostAnswers"}))
        return;
    read_ends(value, link);
    value.optional("toLayer", link.to.layer);
    value.optional("seconds", link.seconds);
    value.optional("capacity", link.capacity);
    value.optional("animation", link.animation);
    value.optional("hostAnswers", link.host_answers);
}

/// A list of threes, or one flat list as engines hand it out.
void read_indices(const JsonValue& value, std::vector<std::uint32_t>& indices) {
    const auto read_index = [&](const JsonValue& item) {
        int index = 0;
        item.read(index);
        if (index < 0) item.fault("is " + std::to_string(index) + "; the first vertex is 0");
        indices.push_back(static_cast<std::uint32_t>(std::max(0, index)));
    };
    for (const JsonValue& item : value.items()) {
        if (value.has_too_many_faults()) return;
        if (item.is_list() && (item.json().size() != 3 || indices.size() % 3 != 0)) {
            item.fault("must be a triangle: three indices into the vertices");
        } else {
            std::ranges::for_each(item.one_or_more(), read_index);
        }
    }
}

void read_mesh(const JsonValue& value, LevelMesh& mesh) {
    if (!value.is_object_of({"vertices", "triangles", "shrunkBy", "walls"})) return;
    std::vector<Point> points;
    std::vector<float> heights;
    value.required("vertices", points, heights);
    for (std::size_t index = 0; index < points.size(); ++index)
        mesh.vertices.push_back({points[index], heights[index]});
    const auto triangles = value.find("triangles");
    triangles ? read_indices(*triangles, mesh.triangles) : value.fault(R"("triangles" is missing)");
    if (const auto walls = value.find("walls")) read_indices(*walls, mesh.walls);
    value.optional("shrunkBy", mesh.shrunk_by);
}

}  // namespace

void read_json(const JsonValue& value, Level& level) {
    if (!value.is_object_of(level_keys)) return;
    check_format(value);
    // The defaults that stand in for what could not be read would only cause more complaints.
    std::set<std::string> unread;
    const auto read_list = [&](std::string_view key, auto& items) {
        const auto list = value.find(key);
        if (!list) return;
        for (const JsonValue& item : list->items()) {
            if (value.has_too_many_faults()) return;
            const std::size_t faults = value.fault_count();
            read_item(item, items.emplace_back());
            if (value.fault_count() > faults) unread.insert(item_name(key, items.size() - 1));
        }
    };
    read_list("roads", level.roads);
    read_list("paths", level.paths);
    read_list("areas", level.areas);
    read_list("buildings", level.buildings);
    read_list("places", level.places);
    read_list("terrains", level.terrains);
    read_list("gates", level.gates);
    read_list("links", level.links);
    if (const auto mesh = value.find("mesh")) {
        const std::size_t faults = value.fault_count();
        read_mesh(*mesh, level.mesh);
        if (value.fault_count() > faults) unread.insert("mesh");
    }
    value.optional("keep", level.keep, side_names);
    value.optional("credit", level.credit);
    if (const auto origin = value.find("origin"); origin && origin->is_object_of({"lat", "lon"})) {
        Origin& into = level.origin.emplace();
        origin->required("lat", into.lat);
        origin->required("lon", into.lon);
    }
    for (const Error& fault : find_faults(level)) {
        if (!unread.contains(fault.place.substr(0, fault.place.find('.')))) value.fault(fault);
    }
}

Result<Level> parse_level(std::string_view json) {
    const Result<Json> document = parse_json(json);
    if (!document) return document.error();
    std::vector<Error> faults;
    Level level;
    JsonValue(*document, faults).read(level);
    if (!faults.empty()) return faults.front();
    return level;
}

Result<Level> read_level(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_bytes(file);
    if (!bytes) return bytes.error();
    Result<Level> level = parse_level(*bytes);
    if (!level) return in_file(level.error(), file);
    return level;
}

}  // namespace townsfolk
