#include <map>

#include "geometry.hpp"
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

    template <class Item>
    void check_all(std::string_view list, const std::vector<Item>& items) {
        ids_.clear();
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

private:
    void check(const Road& road) {
        check_line(road.points);
        check_range("width", road.width, 1, widest_way);
        if (road.pavement_width != 0)
            check_range("pavementWidth", road.pavement_width, narrowest_path, widest_way);
        check_layer(road.layer);
    }

    void check(const Path& path) {
        check_line(path.points);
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
        if (!OpeningHours::parse(place.hours)) {
            add("hours",
                "cannot read \"" + place.hours + R"("; write it like "Mo-Fr 08:00-18:00; Sa 10:00-14:00")");
        }
        check_layer(place.layer);
        check_range("height", place.height, -max_height, max_height);
        check_range("floorArea", place.floor_area, 0, most_floor_area);
    }

    void check(const Terrain& terrain) {
        check_id(terrain.id);
        check_point("at", terrain.at);
        check_range("radius", terrain.radius, 0.01, max_coordinate);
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
    finder.check_all("roads", level.roads);
    finder.check_all("paths", level.paths);
    finder.check_all("areas", level.areas);
    finder.check_all("buildings", level.buildings);
    finder.check_all("places", level.places);
    finder.check_all("terrains", level.terrains);
    if (level.origin) finder.check(*level.origin);
    if (const auto excess = finder.faults.empty() ? find_excess(level) : std::nullopt) return {*excess};
    return std::move(finder.faults);
}

}  // namespace townsfolk
