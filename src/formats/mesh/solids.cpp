#include "solids.hpp"

namespace townsfolk::mesh {
namespace {

enum class Seen : std::uint8_t { nothing, front, back };

/// Möller and Trumbore's test.
std::optional<double> distance_to(const Triangle& triangle, Vec3 from, Vec3 direction) {
    const Vec3 u = triangle.corners[1] - triangle.corners[0];
    const Vec3 v = triangle.corners[2] - triangle.corners[0];
    const Vec3 offset = from - triangle.corners[0];
    const double whole = u.dot(direction.cross(v));
    if (whole == 0) return std::nullopt;
    const double a = offset.dot(direction.cross(v)) / whole;
    const double b = direction.dot(offset.cross(u)) / whole;
    const double metres = v.dot(offset.cross(u)) / whole;
    return a >= -1e-9 && b >= -1e-9 && a + b <= 1 + 1e-9 && metres > 0 ? std::optional(metres) : std::nullopt;
}

Seen look(std::span<const Triangle> source, const TriangleGrid& grid, Vec3 from, Vec3 direction) {
    for (const double reach : {4.0, 32.0, 256.0, 8192.0}) {
        Bounds ray;
        ray.add({{from, from + direction * reach}});
        double nearest = reach;
        Seen seen = Seen::nothing;
        grid.any_in(ray.plan(), [&](Index index) {
            const auto metres = distance_to(source[index], from, direction);
            if (!metres) return false;
            // Of a wall with two sides, it is the front that is seen.
            const bool is_back = source[index].normal().dot(direction) > 0;
            if (const double ranked = *metres + (is_back ? 0.002 : 0); ranked < nearest) {
                nearest = ranked;
                seen = is_back ? Seen::back : Seen::front;
            }
            return false;
        });
        if (seen != Seen::nothing) return seen;
    }
    return Seen::nothing;
}

/// Of the looks up and around from an island, the shares that end on the fronts and on the backs of faces.
struct View {
    double fronts = 0;
    double backs = 0;
    bool is_shut_in = false;
};

View view_from(const Island& island, std::span<const Triangle> source, const TriangleGrid& grid) {
    constexpr std::array<Vec3, 5> directions{{{0, 0, 1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};
    const double area_each = plan_area_of(island) / 12;
    double area = area_each / 2;
    double fronts = 0;
    double backs = 0;
    double looks = 0;
    for (const Triangle& triangle : island) {
        area += triangle.plan_area();
        if (area < area_each) continue;
        area = std::fmod(area, area_each);
        for (const Vec3 direction : directions) {
            const Seen seen = look(source, grid, triangle.middle() + Vec3{0, 0, 0.45}, direction);
            // Most islands are in the open, and a look along one is dear.
            if (seen == Seen::nothing && direction.z > 0) {
                looks += directions.size();
                break;
            }
            fronts += seen == Seen::front ? 1 : 0;
            backs += seen == Seen::back ? 1 : 0;
            ++looks;
        }
    }
    return {fronts / looks, backs / looks, fronts + backs == looks};
}

/// With no hole, no bay and no other storey: it fills its convex hull.
bool is_bare(const Island& island) {
    std::vector<Point> points;
    for (const Triangle& triangle : island) {
        for (const Vec3& corner : triangle.corners) points.push_back(corner.plan());
    }
    std::ranges::sort(points, {}, [](Point point) { return std::pair(point.x, point.y); });
    std::vector<Point> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t first = hull.size();
        for (const Point point : points) {
            while (hull.size() >= first + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        std::ranges::reverse(points);
    }
    return bounds_of(island).size().z < 0.5 && plan_area_of(island) > 0.98 * signed_area(hull);
}

bool stands_on(const Place& place, const Island& island) {
    return std::ranges::any_of(island, [&](const Triangle& triangle) {
        return triangle.covers(place.at) && std::abs(triangle.height_at(place.at) - place.height) < 1;
    });
}

}  // namespace

void drop_ground_inside_solids(std::vector<Island>& islands, std::span<const Triangle> source,
                               const TriangleGrid& grid, std::span<const Place> places) {
    if (islands.size() < 2) return;
    const double largest = plan_area_of(islands.front());
    const auto is_large = [&](const Island& island) { return plan_area_of(island) > largest / 2; };
    const bool has_furnished = std::ranges::any_of(
        islands, [&](const Island& island) { return is_large(island) && !is_bare(island); });
    // A room that is seen from its front shows that the winding can be trusted.
    const bool has_room = std::ranges::any_of(islands, [&](const Island& island) {
        if (!is_large(island) || is_bare(island)) return false;
        const View view = view_from(island, source, grid);
        return view.fronts > 0.2 && view.backs < view.fronts / 4;
    });
    const auto is_inside = [&](const Island& island) {
        const View view = view_from(island, source, grid);
        if (!view.is_shut_in) return false;
        const bool is_behind_faces = view.backs > 0.55;
        if (!is_large(island)) return is_behind_faces;
        // This may be the level itself, wound inside out, so winding alone does not decide.
        const bool is_solid =
            is_bare(island) ? is_behind_faces || has_furnished : is_behind_faces && has_room;
        return is_solid &&
               std::ranges::none_of(places, [&](const Place& place) { return stands_on(place, island); });
    };
    std::vector<Island> kept;
    std::ranges::remove_copy_if(islands, std::back_inserter(kept), is_inside);
    if (!kept.empty()) islands = std::move(kept);
}

}  // namespace townsfolk::mesh
