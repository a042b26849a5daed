#include "surface.hpp"

namespace townsfolk {
namespace {

/// The nearest of some lines, out to `Polygons::reach`.
struct Nearest {
    double squared = square(Polygons::reach);
    Point away;

    void consider(const Segment& line, Point point) {
        const Point offset = point - line.nearest(point);
        if (dot(offset, offset) >= squared) return;
        squared = dot(offset, offset);
        away = offset;
    }
    [[nodiscard]] double distance() const { return std::sqrt(squared); }
};

}  // namespace

Surface::Surface(const Network& paths, Polygons areas, Polygons buildings)
    : open_(std::move(areas), paths), buildings_(std::move(buildings)) {
    constexpr double longest_step = 0.6;
    for (const Network::Edge& edge : paths.edges) {
        strip_grid_.add(count_of(strips_), paths.line(edge), edge.width / 2 + longest_step);
        strips_.push_back({paths.line(edge), edge.width / 2, usable_half_width(edge.width), edge.layer});
    }
    strip_grid_.finish();
}

std::vector<Index> Surface::strips_near(Point point, double radius, int layer) const {
    constexpr double widest_by_grid = 100;
    std::vector<Index> found;
    const auto consider = [&](Index strip) {
        if (strips_[strip].layer == layer && strips_[strip].line.distance_to(point) <= radius)
            found.push_back(strip);
        return false;
    };
    if (radius <= widest_by_grid) strip_grid_.any_along({point, point}, radius, consider);
    for (Index strip = 0; radius > widest_by_grid && strip < count_of(strips_); ++strip) consider(strip);
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

Footing Surface::footing(Point point, int layer) const {
    Footing footing;
    for (const Index index : strip_grid_.at(point)) {
        const Strip& strip = strips_[index];
        if (strip.layer != layer) continue;
        const Point to_centre = strip.line.nearest(point) - point;
        const double away = length(to_centre);
        if (strip.usable - away <= footing.depth) continue;
        footing = {strip.usable - away, away > 1e-6 ? to_centre * (1 / away) : Point{1, 0},
                   strip.usable - away, away <= strip.half_width ? index : no_index};
    }
    if (open_.areas().count() > 0) add_open_ground(footing, point, layer);
    if (buildings_.count() == 0) return footing;

    const Footing walls = footing_by_walls(point, layer);
    footing.slack = std::min(footing.slack, walls.slack);
    if (walls.depth < footing.depth) {
        footing.depth = walls.depth;
        footing.inward = walls.inward;
    }
    return footing;
}

void Surface::add_open_ground(Footing& footing, Point point, int layer) const {
    Nearest wall;
    Nearest mouth;
    for (const Index index : open_.rim_grid().at(point)) {
        const OpenGround::Rim& rim = open_.rims()[index];
        if (rim.layer == layer) (rim.is_mouth ? mouth : wall).consider(rim.line, point);
    }
    const Nearest& either = mouth.squared < wall.squared ? mouth : wall;
    double depth = wall.distance() - edge_margin;
    Point inward = wall.away;
    if (open_.areas().contains(point, layer)) {
        footing.slack = std::max(footing.slack, either.distance() - edge_margin);
    } else if (footing.strip != no_index && mouth.distance() < 1.5 * edge_margin) {
        // The path's own margin would otherwise fence it off from an area that it only just touches.
        depth = std::min(depth, 0.5);
    } else {
        depth = -either.distance() - edge_margin;
        inward = -either.away;
    }
    if (depth <= footing.depth) return;
    footing.depth = depth;
    footing.inward = unit(inward);
}

Footing Surface::footing_by_walls(Point point, int layer) const {
    Nearest wall;
    for (const Index index : buildings_.sides_near(point)) {
        const Polygons::Side& side = buildings_.sides()[index];
        if (side.layer == layer) wall.consider(side.line, point);
    }
    const double depth = wall.distance() - edge_margin;
    return {depth, unit(wall.away), depth, no_index};
}

bool Surface::contains(Point point, int layer) const {
    if (is_hosts()) return true;
    const auto covers = [&](Index index) {
        return strips_[index].layer == layer &&
               strips_[index].line.distance_to(point) <= strips_[index].half_width;
    };
    // A path and an area that all but touch are joined, and the crack between them is ground.
    const auto is_in_crack = [&](Index index) {
        const OpenGround::Rim& rim = open_.rims()[index];
        return rim.is_mouth && rim.layer == layer && rim.line.distance_to(point) <= weld_distance;
    };
    return (std::ranges::any_of(strip_grid_.at(point), covers) || open_.areas().contains(point, layer) ||
            std::ranges::any_of(open_.rim_grid().at(point), is_in_crack)) &&
           !buildings_.contains(point, layer);
}

bool Surface::is_clear(const Segment& line, int layer) const {
    // Less than the margin, so that someone pressed against a wall can still see along it.
    constexpr double clearance = 0.8 * edge_margin;
    const auto blocks = [&](Index index) {
        const OpenGround::Rim& rim = open_.rims()[index];
        if (rim.layer != layer) return false;
        if (!rim.is_mouth) return come_within(line, rim.line, clearance);
        const bool leaves = cross(rim.line.to - rim.line.from, line.to - line.from) < 0;
        return leaves && come_within(line, rim.line, 0);
    };
    return !open_.rim_grid().any_along(line, 0, blocks) && !buildings_.has_side_near(line, layer, clearance);
}

std::optional<Spot> Surface::spot_at(Point point, int layer) const {
    if (is_hosts()) return Spot{.at = to_fixed(point), .layer = static_cast<std::int8_t>(layer)};
    const Footing here = footing(point, layer);
    if (here.depth < 0 || buildings_.contains(point, layer)) return std::nullopt;
    Spot spot{to_fixed(point), open_.region_at(point, layer), here.strip, static_cast<std::int8_t>(layer)};
    // On a path that grazes an area's rim, nothing in the area is in clear view.
    if (spot.strip != no_index && spot.region != no_index && !is_clear({point, point}, layer))
        spot.region = no_index;
    if (spot.region != no_index) spot.strip = no_index;
    return spot;
}

std::optional<Spot> Surface::nearest_spot(Site site, double farthest) const {
    std::optional<Spot> spot = nearest_spot(to_point(site.at), site.layer, farthest);
    if (spot) spot->height = site.height;
    return spot;
}

std::optional<Spot> Surface::nearest_spot(Point point, int layer, double farthest) const {
    constexpr double other_layer_cost = 5;
    constexpr double inside = 0.01;
    std::optional<Spot> best = spot_at(point, layer);
    if (best) return best;

    double least_cost = farthest;
    const auto consider = [&](Point candidate, int on_layer) {
        const double cost = distance(point, candidate) + (on_layer == layer ? 0 : other_layer_cost);
        if (cost >= least_cost) return;
        // In a corner the first try is still too near the other wall.
        for (int tries = 0; tries < 3; ++tries) {
            const Footing there = footing(candidate, on_layer);
            if (there.depth >= 0) break;
            candidate = candidate + there.inward * (inside - there.depth);
        }
        if (const auto spot = spot_at(candidate, on_layer)) {
            best = spot;
            least_cost = cost;
        }
    };
    const auto try_strip = [&](Index index) {
        const Strip& strip = strips_[index];
        const Point centre = strip.line.nearest(point);
        consider(centre + at_most(point - centre, strip.usable - inside), strip.layer);
        consider(centre, strip.layer);
        return false;
    };
    const auto try_rim = [&](Index index) {
        const OpenGround::Rim& rim = open_.rims()[index];
        consider(rim.line.nearest(point) + left_of(rim.line.direction()) * (edge_margin + inside), rim.layer);
        if (rim.layer != layer) consider(point, rim.layer);
        return false;
    };
    const auto try_wall = [&](Index index) {
        const Polygons::Side& side = buildings_.sides()[index];
        consider(side.line.nearest(point) - left_of(side.line.direction()) * (edge_margin + inside),
                 side.layer);
        return false;
    };
    for (const double widest : {2.0, 8.0, 20.0, 50.0, 150.0}) {
        const double reach = std::min(widest, least_cost);
        strip_grid_.any_along({point, point}, reach, try_strip);
        open_.rim_grid().any_along({point, point}, reach, try_rim);
        if (open_.areas().count() > 0) buildings_.side_grid().any_along({point, point}, reach, try_wall);
        if (least_cost <= reach) return best;
    }
    for (Index strip = 0; strip < count_of(strips_); ++strip) try_strip(strip);
    for (Index rim = 0; rim < count_of(open_.rims()); ++rim) try_rim(rim);
    return best;
}

}  // namespace townsfolk
