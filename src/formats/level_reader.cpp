#include <set>

#include "files.hpp"
#include "level_json.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk {
namespace {

void read_item(const JsonValue& value, Road& road) {
    if (!value.is_object_of({"points", "width", "pavementWidth", "pavementSides", "layer"})) return;
    value.required("points", road.points);
    value.optional("width", road.width);
    value.optional("pavementWidth", road.pavement_width);
    value.optional("pavementSides", road.pavement_sides, sides_names);
    value.optional("layer", road.layer);
}

void read_item(const JsonValue& value, Path& path) {
    if (!value.is_object_of({"points", "width", "kind", "layer", "signals"})) return;
    value.required("points", path.points);
    value.optional("width", path.width);
    value.optional("kind", path.kind, path_kind_names);
    value.optional("layer", path.layer);
    value.optional("signals", path.signals);
}

template <class Shape>
void read_shape(const JsonValue& value, Shape& shape) {
    value.required("outline", shape.outline);
    value.optional("holes", shape.holes);
    value.optional("layer", shape.layer);
}

void read_item(const JsonValue& value, Area& area) {
    if (!value.is_object_of({"outline", "holes", "layer", "kind"})) return;
    read_shape(value, area);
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
            {"id", "kind", "at", "facing", "slots", "hours", "name", "layer", "height", "floorArea"}))
        return;
    value.optional("id", place.id);
    value.required("kind", place.kind);
    value.required("at", place.at);
    value.optional("facing", place.facing);
    value.optional("slots", place.slots);
    if (const auto hours = value.find("hours")) read_hours(*hours, place.hours);
    value.optional("name", place.name);
    value.optional("layer", place.layer);
    value.optional("height", place.height);
    value.optional("floorArea", place.floor_area);
}

void read_item(const JsonValue& value, Terrain& terrain) {
    if (!value.is_object_of({"id", "at", "radius"})) return;
    value.required("id", terrain.id);
    value.required("at", terrain.at);
    value.required("radius", terrain.radius);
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
