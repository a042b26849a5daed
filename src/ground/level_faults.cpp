#include <map>

#include <ranges>
#include "checks.hpp"
#include "geometry.hpp"
#include "level_heights.hpp"
#include "limits.hpp"
#include "opening_hours.hpp"
#include "polygon_faults.hpp"
#include "text.hpp"
#include "townsfolk/level.hpp"
#include "validation.hpp"

namespace townsfolk {
namespace {

constexpr double widest_way = 200;
constexpr double narrowest_path = 0.4;
constexpr int most_slots = 1000;

class FaultFinder {
public:
    std::vector<Error> faults;
    bool has_heights = false;

    template <class Item>
    void check_all(std::string_view list, const std::vector<Item>& items) {
        // One call locks a gate, a link or a place.
        if (list != "gates" && list != "links") ids_.clear();
        for (std::size_t index = 0; index < items.size() && faults.size() < most_messages; ++index) {
            item_ = item_name(list, index);
            check(items[index]);
        }
    }

    void check(const Origin& origin) {
        item_ = "origin";
        check_range("lat", origin.lat, -90, 90);
        check_range("lon", origin.lon, -180, 180);
    }

    void check(const LevelMesh& mesh) {
        item_ = "mesh";
        check_range("shrunkBy", mesh.shrunk_by, 0, 10);
        const auto bad = std::ranges::find_if(mesh.vertices, [](const MeshVertex& vertex) {
            return !is_in_range(vertex.at) || !(std::abs(vertex.height) <= max_height);
        });
        if (bad != mesh.vertices.end())
            check_location(item_name("vertices", static_cast<std::size_t>(bad - mesh.vertices.begin())),
                           {bad->at, 0, bad->height});
        check_indices("triangles", mesh.triangles, mesh.vertices.size());
        check_indices("walls", mesh.walls, mesh.vertices.size());
        if (mesh.triangles.empty() && !mesh.vertices.empty())
            add("triangles", "is empty, so there is nothing to walk on");
    }

    void check_insides(const std::vector<Place>& places) {
        std::map<std::string_view, const Place*> by_id;
        for (const Place& place : places) by_id.emplace(place.id, &place);
        for (std::size_t index = 0; index < places.size() && faults.size() < most_messages; ++index) {
            const std::string& in = places[index].in;
            if (in.empty()) continue;
            item_ = item_name("places", index);
            if (const auto outer = by_id.find(in); outer == by_id.end()) {
                const auto ids = std::views::keys(by_id);
                add("in", unknown_name("place", in, std::vector<std::string_view>(ids.begin(), ids.end())));
            } else if (!outer->second->in.empty()) {
                add("in", "\"" + in + "\" is itself inside a place; name the one with the door");
            }
        }
    }

private:
    void check(const Road& road) {
        check_line(road.points);
        check_heights(road.heights, road.points.size());
        check_slopes(road.points, road.heights);
        check_range("width", road.width, 1, widest_way);
        if (road.pavement_width != 0)
            check_range("pavementWidth", road.pavement_width, narrowest_path, widest_way);
        check_layer(road.layer);
    }

    void check(const Path& path) {
        check_line(path.points);
        check_heights(path.heights, path.points.size());
        check_slopes(path.points, path.heights);
        check_range("width", path.width, narrowest_path, widest_way);
        check_layer(path.layer);
    }

    template <class Shape>
        requires requires(Shape shape) { shape.outline; }
    void check(const Shape& shape) {
        check_layer(shape.layer);
        bool in_range = check_points("outline", shape.outline);
        for (std::size_t hole = 0; hole < shape.holes.size(); ++hole) {
            in_range = check_points(item_name("holes", hole), shape.holes[hole]) && in_range;
        }
        if constexpr (std::is_same_v<Shape, Area>) {
            std::size_t points = shape.outline.size();
            for (const Ring& hole : shape.holes) points += hole.size();
            check_heights(shape.heights, points);
            if (has_heights && points > most_points_with_heights)
                add("outline", "has " + std::to_string(points) +
                                   " points; in a level with heights an area can have " +
                                   std::to_string(most_points_with_heights));
        }
        if (!in_range) return;
        if (const auto fault = find_polygon_fault(shape.outline, shape.holes))
            add(fault->place, fault->cause);
    }

    void check(const Place& place) {
        check_id(place.id);
        if (place.kind.empty()) add("kind", "is missing; give one such as \"bench\"");
        check_point("at", place.at);
        if (place.facing) check_range("facing", *place.facing, -720, 720);
        if (place.slots) check_range("slots", *place.slots, 0, most_slots);
        if (!OpeningHours::parse(place.hours)) add("hours", OpeningHours::unreadable(place.hours));
        check_layer(place.layer);
        check_range("height", place.height, -max_height, max_height);
        check_range("floorArea", place.floor_area, 0, most_floor_area);
    }

    void check(const Terrain& terrain) {
        check_id(terrain.id);
        check_point("at", terrain.at);
        check_range("radius", terrain.radius, 0.01, max_coordinate);
    }

    void check(const Gate& gate) {
        check_ends(gate);
        if (gate.from.at == gate.to.at)
            add("to", R"(is the same as "from"; a gate is a line across the ground)");
        if (distance(gate.from.at, gate.to.at) > widest_obstacle)
            add("to", "is more than " + to_text(widest_obstacle) + R"( m from "from")");
    }

    void check(const OffMeshLink& link) {
        check_ends(link);
        check_range("seconds", link.seconds, 0, 600);
        check_range("capacity", link.capacity, 1, most_slots);
    }

    void check_ends(const auto& span) {
        check_id(span.id);
        if (span.id.empty()) add("id", "is missing");
        check_location("from", span.from);
        check_location("to", span.to);
    }

    void check_location(const std::string& key, Location location) {
        if (const Status valid = townsfolk::check_location("", location); !valid)
            add(key, (valid.error().place.empty() ? "" : "the " + valid.error().place + " ") +
                         valid.error().cause);
    }

    void check_heights(std::span<const float> heights, std::size_t points) {
        if (!heights.empty() && heights.size() != points)
            add("heights", "has " + std::to_string(heights.size()) + " for " + std::to_string(points) +
                               " points; give one for each, or none");
        const auto bad =
            std::ranges::find_if_not(heights, [](float height) { return std::abs(height) <= max_height; });
        if (bad != heights.end())
            check_range(item_name("heights", static_cast<std::size_t>(bad - heights.begin())), *bad,
                        -max_height, max_height);
    }

    void check_slopes(std::span<const Point> points, std::span<const float> heights) {
        for (std::size_t point = 1; point < points.size() && heights.size() == points.size(); ++point) {
            const double rise = std::abs(heights[point] - heights[point - 1]);
            const double run = distance(points[point], points[point - 1]);
            if (rise > 0.5 && rise > 2 * run)
                return add(item_name("points", point),
                           "is " + to_text(rise) + " m above or below the point before, and only " +
                               to_text(run) + " m from it; for a ladder or a lift, use a link");
        }
    }

    void check_indices(const std::string& key, std::span<const std::uint32_t> indices, std::size_t vertices) {
        if (indices.size() % 3 != 0)
            add(key, "has " + std::to_string(indices.size()) + " indices; a triangle takes 3");
        if (indices.size() / 3 > most_triangles)
            add(key, "has " + std::to_string(indices.size() / 3) + " triangles; there can be " +
                         std::to_string(most_triangles));
        const auto bad =
            std::ranges::find_if(indices, [&](std::uint32_t index) { return index >= vertices; });
        if (bad != indices.end())
            add(item_name(key, static_cast<std::size_t>(bad - indices.begin()) / 3),
                "has the index " + std::to_string(*bad) + ", but there are only " + std::to_string(vertices) +
                    " vertices");
    }

    void add(const std::string& key, std::string cause) {
        faults.push_back({.place = item_ + "." + key, .cause = std::move(cause)});
    }

    void check_id(const std::string& id) {
        const auto [first, is_new] = ids_.try_emplace(id, item_);
        if (!is_new && !id.empty()) add("id", "\"" + id + "\" is already the id of " + first->second);
    }

    void check_range(const std::string& key, double value, double low, double high) {
        if (const Status valid = townsfolk::check_range(key, value, low, high); !valid)
            add(key, valid.error().cause);
    }

    void check_layer(int layer) { check_range("layer", layer, lowest_layer, highest_layer); }

    void check_point(const std::string& key, Point point) {
        if (!is_in_range(point)) add(key, out_of_range(point));
    }

    bool check_points(const std::string& key, const std::vector<Point>& points) {
        const auto bad = std::ranges::find_if_not(points, is_in_range);
        if (bad != points.end())
            check_point(item_name(key, static_cast<std::size_t>(bad - points.begin())), *bad);
        return bad == points.end();
    }

    void check_line(const std::vector<Point>& points) {
        if (check_points("points", points) && line_length(points) == 0)
            add("points", "needs at least 2 different points");
    }

    std::string item_;
    std::map<std::string, std::string> ids_;
};

/// The ground's time and memory go by these, and a few bytes can ask for a great deal of each.
std::optional<Error> find_excess(const Level& level) {
    constexpr double most_kilometres = 50'000;
    constexpr double most_square_kilometres = 250;
    constexpr double most_slots_in_all = 1'000'000;
    double metres = 0;
    double square_metres = 0;
    for (const Road& road : level.roads) {
        metres += line_length(road.points) * (road.pavement_width > 0 ? 3 : 1);
        square_metres += line_length(road.points) * (road.width + 2 * road.pavement_width);
    }
    for (const Path& path : level.paths) {
        metres += line_length(path.points);
        square_metres += line_length(path.points) * path.width;
    }
    double slots = 0;
    for (const Place& place : level.places) slots += place.slots.value_or(0);
    const auto excess = [](const char* place, const std::string& what, double found, double most) {
        return Error{
            .place = place,
            .cause = what + " come to " + to_text(std::ceil(found)) + "; a level can have " + to_text(most)};
    };
    const char* const ways = level.paths.empty() ? "roads" : "paths";
    if (metres / 1e3 > most_kilometres)
        return excess(ways, "the kilometres of road, pavement and path", metres / 1e3, most_kilometres);
    if (square_metres / 1e6 > most_square_kilometres)
        return excess(ways, "the square kilometres of road, pavement and path", square_metres / 1e6,
                      most_square_kilometres);
    if (slots > most_slots_in_all) return excess("places", "the slots", slots, most_slots_in_all);
    return std::nullopt;
}

}  // namespace

std::vector<Error> find_faults(const Level& level) {
    FaultFinder finder;
    finder.has_heights = has_heights(level);
    finder.check_all("roads", level.roads);
    finder.check_all("paths", level.paths);
    finder.check_all("areas", level.areas);
    finder.check_all("buildings", level.buildings);
    finder.check_all("places", level.places);
    finder.check_all("gates", level.gates);
    finder.check_all("links", level.links);
    finder.check_insides(level.places);
    finder.check(level.mesh);
    finder.check_all("terrains", level.terrains);
    if (level.origin) finder.check(*level.origin);
    if (const auto excess = finder.faults.empty() ? find_excess(level) : std::nullopt) return {*excess};
    return std::move(finder.faults);
}

}  // namespace townsfolk
