#include "level_order.hpp"

#include <algorithm>
#include <compare>
#include <tuple>

namespace townsfolk {
namespace {

std::partial_ordering compare(const Ring& one, const Ring& other) {
    const auto [first, second] = std::ranges::mismatch(one, other);
    if (first == one.end() || second == other.end()) return one.size() <=> other.size();
    return std::tie(first->x, first->y) <=> std::tie(second->x, second->y);
}

std::partial_ordering compare(const std::vector<Ring>& some, const std::vector<Ring>& others) {
    const auto [first, second] = std::ranges::mismatch(some, others);
    return first == some.end() || second == others.end() ? some.size() <=> others.size()
                                                         : compare(*first, *second);
}

template <class Line>
bool is_line_before(const Line& one, const Line& other, const auto& rest_of) {
    const std::partial_ordering order = compare(one.points, other.points);
    return std::is_neq(order) ? std::is_lt(order) : rest_of(one) < rest_of(other);
}

template <class Polygon>
void sort_polygons(std::vector<Polygon>& polygons) {
    for (Polygon& polygon : polygons) {
        if constexpr (std::is_same_v<Polygon, Area>) {
            // They go by the order of the holes, whose triangles are sorted later.
            if (!polygon.heights.empty()) continue;
        }
        std::ranges::stable_sort(polygon.holes, [](const Ring& one, const Ring& other) {
            return std::is_lt(compare(one, other));
        });
    }
    std::ranges::stable_sort(polygons, [](const Polygon& one, const Polygon& other) {
        std::partial_ordering order = compare(one.outline, other.outline);
        if (std::is_eq(order)) order = compare(one.holes, other.holes);
        return std::is_neq(order) ? std::is_lt(order) : one.layer < other.layer;
    });
}

}  // namespace

bool comes_before(const Road& one, const Road& other) {
    return is_line_before(one, other, [](const Road& road) {
        return std::tie(road.layer, road.width, road.pavement_width, road.pavement_sides, road.heights);
    });
}

void sort_shapes(std::vector<Path>& paths) {
    std::ranges::stable_sort(paths, [](const Path& one, const Path& other) {
        return is_line_before(one, other, [](const Path& path) {
            return std::tie(path.layer, path.width, path.kind, path.signals, path.heights);
        });
    });
}

void sort_shapes(Level& level) {
    std::ranges::stable_sort(level.roads, comes_before);
    sort_shapes(level.paths);
    sort_polygons(level.areas);
    sort_polygons(level.buildings);
    std::ranges::stable_sort(level.gates, {}, &Gate::id);
    std::ranges::stable_sort(level.links, {}, &OffMeshLink::id);
    std::ranges::stable_sort(level.terrains, {}, [](const Terrain& terrain) {
        return std::tie(terrain.id, terrain.at.x, terrain.at.y, terrain.radius);
    });
}

}  // namespace townsfolk
