#include "surface.hpp"
#include "validation.hpp"

namespace townsfolk {
namespace {

/// The nearest of some lines, out to `Polygons::reach`.
struct Nearest {
    double squared = square(Polygons::reach);
    Index number = no_index;

    /// It takes no branch, since which is nearest is a coin toss.
    void consider(const Segment& line, Point point, Index its_number, bool counts) {
        const Point offset = point - line.nearest(point);
        const double its_squared = dot(offset, offset) + (counts ? 0 : 1e9);
        number = its_squared < squared ? its_number : number;
        squared = std::min(squared, its_squared);
    }
};

/// The way to a point from the nearest rim of a kind.
struct FromRim {
    FromRim(Nearest nearest, std::span<const Rim> rims, Point point) : squared(nearest.squared) {
        if (nearest.number == no_index) return;
        const Rim& rim = rims[nearest.number];
        const double share = rim.line.nearest_share(point);
        away = point - rim.line.at(share);
        margin = rim.margin;
        if (share > 0 && share < 1 && squared > 1e-6)
            is_inside = cross(rim.line.to - rim.line.from, away) > 0;
    }
    [[nodiscard]] double distance() const { return std::sqrt(squared); }

    double squared;
    Point away;
    double margin = edge_margin;
    /// Unless the nearest point is a corner, the side that it is on tells.
    std::optional<bool> is_inside;
};

}  // namespace

Surface::Surface(const Network& paths, OpenGround open, Polygons buildings, bool has_heights)
    : open_(std::move(open)), buildings_(std::move(buildings)), has_heights_(has_heights) {
    constexpr double longest_step = 0.6;
    for (const Network::Edge& edge : paths.edges) {
        strip_grid_.add(count_of(strips_), paths.line(edge), edge.width / 2 + longest_step);
        strips_.push_back({paths.line(edge), edge.width / 2, usable_half_width(edge.width), edge.layer,
                           paths.incline(edge)});
    }
    strip_grid_.finish();
    for (Index strip = 0; strip < count_of(strips_); ++strip)
        edge_cells_.add(EdgeCells::Kind::strip, strip, strips_[strip].line,
                        strips_[strip].half_width + longest_step);
    for (Index rim = 0; rim < count_of(open_.rims()); ++rim)
        edge_cells_.add(EdgeCells::Kind::rim, rim, open_.rims()[rim].line, Polygons::reach);
    for (Index side = 0; side < count_of(buildings_.sides()); ++side)
        edge_cells_.add(EdgeCells::Kind::wall, side, buildings_.sides()[side].line, Polygons::reach);
    edge_cells_.finish(open_);
    has_storeys_ = open_.triangles().has_storeys() || (has_heights && has_path_over_ground());
}

bool Surface::has_path_over_ground() const {
    // Looking this far up or down finds any other floor before its own.
    constexpr float far = 1000;
    return std::ranges::any_of(strips_, [&](const Strip& strip) {
        const Index samples = 1 + static_cast<Index>(strip.line.length());
        return !for_all_below(2 * samples, [&](Index sample) {
            const Index step = sample / 2;
            const double share = (step + 0.5) / samples;
            const float own = strip.heights.at(share);
            const Floor beyond{strip.layer, own + (sample % 2 == 0 ? far : -far)};
            return std::abs(height_at(strip.line.at(share), beyond, 2 * far).value_or(own) - own) <=
                   body_height;
        });
    });
}

std::vector<Index> Surface::strips_near(Point point, double radius, Floor floor) const {
    constexpr double widest_by_grid = 100;
    std::vector<Index> found;
    const auto consider = [&](Index strip) {
        const double away = strips_[strip].line.distance_to(point);
        if (strips_[strip].layer == floor.layer && away <= radius &&
            (!has_storeys_ ||
             std::abs(strips_[strip].height_near(point) - floor.height) <= floor_tolerance + 0.3 * away))
            found.push_back(strip);
        return false;
    };
    if (radius <= widest_by_grid) strip_grid_.any_along({point, point}, radius, consider);
    for (Index strip = 0; radius > widest_by_grid && strip < count_of(strips_); ++strip) consider(strip);
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

void Surface::prefetch_footings(std::span<const Fixed> points) const {
    for (const Fixed point : points) edge_cells_.prefetch_at(to_point(point));
    for (const Fixed point : points) prefetch(edge_cells_.at(to_point(point)).strips.data());
    for (const Fixed point : points) {
        const EdgeCells::Contents cell = edge_cells_.at(to_point(point));
        for (const Index strip : cell.strips) prefetch_all(strips_[strip]);
        for (const Index rim : cell.rims) prefetch_all(open_.rims()[rim]);
        for (const Index side : cell.walls) prefetch_all(buildings_.sides()[side]);
    }
}

Footing Surface::footing(Point point, Floor floor) const {
    const EdgeCells::Contents cell = edge_cells_.at(point);
    Footing footing;
    Index deepest = no_index;
    for (const Index index : cell.strips) {
        const Strip& strip = strips_[index];
        const double depth =
            strip.usable - strip.line.distance_to(point) - (is_of_floor(strip, point, floor) ? 0 : 1e9);
        deepest = depth > footing.depth ? index : deepest;
        footing.depth = std::max(footing.depth, depth);
    }
    if (deepest != no_index) {
        const Strip& strip = strips_[deepest];
        const Point to_centre = strip.line.nearest(point) - point;
        const double away = length(to_centre);
        footing = {footing.depth, away > 1e-6 ? to_centre * (1 / away) : Point{1, 0}, footing.depth,
                   away <= strip.half_width ? deepest : no_index};
    }
    if (!open_.empty() && (!cell.knows_areas || (cell.areas & layer_bit(floor.layer)) != 0))
        add_open_ground(footing, cell, point, floor);
    if (buildings_.count() == 0) return footing;

    const Footing walls = footing_among(cell.walls, point, floor.layer);
    footing.slack = std::min(footing.slack, walls.slack);
    if (walls.depth < footing.depth) {
        footing.depth = walls.depth;
        footing.inward = walls.inward;
    }
    return footing;
}

void Surface::add_open_ground(Footing& footing, const EdgeCells::Contents& cell, Point point,
                              Floor floor) const {
    Nearest nearest_wall;
    Nearest nearest_mouth;
    for (const Index index : cell.rims) {
        const Rim& rim = open_.rims()[index];
        const bool is_of_floor = rim.is_of_floor(point, floor);
        nearest_wall.consider(rim.line, point, index, is_of_floor && !rim.is_mouth);
        nearest_mouth.consider(rim.line, point, index, is_of_floor && rim.is_mouth);
    }
    const FromRim wall(nearest_wall, open_.rims(), point);
    const FromRim mouth(nearest_mouth, open_.rims(), point);
    const FromRim& either = mouth.squared < wall.squared ? mouth : wall;
    double depth = wall.distance() - wall.margin;
    Point inward = wall.away;
    if (cell.knows_areas ||
        (either.is_inside && open_.triangles().empty() ? *either.is_inside : bool(open_.at(point, floor)))) {
        footing.slack = std::max(footing.slack, either.distance() - either.margin);
    } else if (footing.strip != no_index && mouth.distance() < 1.5 * edge_margin) {
        // The path's own margin would otherwise fence it off from an area that it only just touches.
        // Only what is square to the mouth counts, or there would be a pocket before each of its corners.
        depth = std::min(std::sqrt(std::max(0.0, wall.squared - mouth.squared)) - wall.margin, 0.5);
        inward = wall.away - mouth.away;
    } else {
        depth = -either.distance() - either.margin;
        inward = -either.away;
    }
    if (depth <= footing.depth) return;
    footing.depth = depth;
    footing.inward = unit(inward);
}

Footing Surface::footing_among(std::span<const Index> walls, Point point, int layer) const {
    const std::span<const Polygons::Side> sides = buildings_.sides();
    Nearest wall;
    for (const Index index : walls)
        wall.consider(sides[index].line, point, index, sides[index].layer == layer);
    const double depth = std::sqrt(wall.squared) - edge_margin;
    return {depth,
            wall.number == no_index ? Point{1, 0} : unit(point - sides[wall.number].line.nearest(point)),
            depth, no_index};
}

bool Surface::contains(Point point, Floor floor) const {
    if (is_hosts()) return true;
    const auto covers = [&](Index index) {
        return is_of_floor(strips_[index], point, floor) &&
               strips_[index].line.distance_to(point) <= strips_[index].half_width;
    };
    // A path and an area that all but touch are joined, and the crack between them is ground.
    const auto is_in_crack = [&](Index index) {
        const Rim& rim = open_.rims()[index];
        return rim.is_mouth && rim.is_of_floor(point, floor) && rim.line.distance_to(point) <= weld_distance;
    };
    // So is the one that rounding leaves between two areas.
    const auto is_between_areas = [&](Point way) {
        return open_.at(point + way * 0.005, floor) && open_.at(point - way * 0.005, floor);
    };
    return (std::ranges::any_of(strip_grid_.at(point), covers) || open_.at(point, floor) ||
            std::ranges::any_of(open_.rim_grid().at(point), is_in_crack) || is_between_areas({1, 0.4}) ||
            is_between_areas({-0.4, 1})) &&
           !buildings_.contains(point, floor.layer);
}

bool Surface::is_clear(const Segment& line, Floor floor, std::optional<float> arrival) const {
    return open_.is_clear(line, floor, arrival) &&
           !buildings_.has_side_near(line, floor.layer, 0.8 * edge_margin);
}

std::optional<float> Surface::height_at(Point point, Floor floor, float tolerance) const {
    if (!has_heights_) return floor.height;
    std::optional<float> height;
    double least = 1e30;
    for (const Index index : strip_grid_.at(point)) {
        const Strip& strip = strips_[index];
        const double share = strip.line.nearest_share(point);
        const double away = distance(strip.line.at(share), point);
        const float off = std::abs(strip.heights.at(share) - floor.height);
        // The round end of one stretch of stairs lies level over the next, so the nearest line counts for
        // most.
        if (strip.layer != floor.layer || away > strip.half_width + weld_distance || off > tolerance ||
            off + 1.5 * away >= least)
            continue;
        least = off + 1.5 * away;
        height = strip.heights.at(share);
    }
    const OpenGround::Patch patch =
        open_.triangles().empty() ? OpenGround::Patch{} : open_.at(point, floor, tolerance);
    const bool is_nearer =
        patch && (!height || is_same_floor(patch.height, *height) ||
                  std::abs(patch.height - floor.height) < std::abs(*height - floor.height));
    return is_nearer ? patch.height : height;
}

Location Surface::grounded(Location location, float near) const {
    if (!has_heights_ || location.height != 0) return location;
    std::optional<float> height = height_at(location.at, {location.layer, near}, 4 * max_height);
    if (const auto spot = height ? std::nullopt : nearest_spot(location.at, {location.layer, near}, 20))
        height = spot->height.metres();
    return {location.at, location.layer, height.value_or(near)};
}

Floor Surface::floor_after(const Segment& line, Floor floor) const {
    if (!has_storeys_) return {floor.layer, height_at(line.to, floor, 2 * max_height).value_or(floor.height)};
    const int steps = 1 + static_cast<int>(line.length());
    for (int step = 1; step <= steps; ++step)
        floor.height = height_at(line.at(static_cast<double>(step) / steps), floor).value_or(floor.height);
    return floor;
}

bool Surface::are_floors_apart(Site one, Site other) const {
    if (one.layer != other.layer) return true;
    const float apart = std::abs(one.height.metres() - other.height.metres());
    if (!has_heights_ || apart <= body_height) return false;
    // No ground is this steep, so it is a cliff or a balcony.
    if (apart > body_height + distance(one, other)) return true;
    const auto reaches_past = [&](Site site, Site far) {
        const std::optional<float> height = height_at(to_point(site.at), far.floor(), apart);
        return height && !is_same_floor(*height, site.height.metres());
    };
    return has_storeys_ && (reaches_past(one, other) || reaches_past(other, one));
}

std::optional<Spot> Surface::spot_at(Point point, Floor floor) const {
    const auto layer = static_cast<std::int8_t>(floor.layer);
    if (is_hosts()) return Spot{.at = to_fixed(point), .layer = layer, .height = Height(floor.height)};
    const std::optional<float> height = height_at(point, floor);
    if (!height) return std::nullopt;
    floor.height = *height;
    const Footing here = footing(point, floor);
    if (here.depth < 0 || buildings_.contains(point, layer)) return std::nullopt;
    Spot spot{to_fixed(point), open_.region_at(point, floor), here.strip, layer, Height(*height)};
    // On a path that grazes an area's rim, nothing in the area is in clear view.
    if (spot.strip != no_index && spot.region != no_index && !is_clear({point, point}, floor))
        spot.region = no_index;
    if (spot.region != no_index) spot.strip = no_index;
    if (spot.region == no_index && spot.strip == no_index) return std::nullopt;
    return spot;
}

/// In metres of walking. It is capped, since a point with no height of its own may be far under a hill.
double Surface::cost_of_height(const Spot& spot, float wanted) const {
    const double off = std::abs(spot.height.metres() - wanted);
    if (off <= 0.3) return 0;
    return std::min(off, 1.5) + 1e-4 * off +
           (spot.region < is_deserted_.size() && is_deserted_[spot.region] ? 4 : 0);
}

std::optional<Spot> Surface::nearest_spot(Point point, Floor floor, double farthest) const {
    constexpr double other_layer_cost = 5;
    constexpr double inside = 0.01;
    std::optional<Spot> best = spot_at(point, floor);
    if (best && cost_of_height(*best, floor.height) == 0) return best;

    best.reset();
    double least_cost = has_heights_ ? farthest + 10 : farthest;
    const auto consider = [&](Point candidate, Floor on) {
        double cost = distance(point, candidate) + (on.layer == floor.layer ? 0 : other_layer_cost);
        if (cost >= std::min(least_cost, farthest)) return;
        if (!has_heights_) on.height = floor.height;
        // In a corner the first try is still too near the other wall.
        for (int tries = 0; tries < 3; ++tries) {
            const Footing there = footing(candidate, on);
            if (there.depth >= 0) break;
            candidate = candidate + there.inward * (inside - there.depth);
        }
        const std::optional<Spot> spot = spot_at(candidate, on);
        cost += spot ? cost_of_height(*spot, floor.height) : least_cost;
        if (cost >= least_cost) return;
        best = spot;
        least_cost = cost;
    };
    const auto try_strip = [&](Index index) {
        const Strip& strip = strips_[index];
        const Point centre = strip.line.nearest(point);
        const Floor on{strip.layer, strip.height_near(point)};
        consider(centre + at_most(point - centre, strip.usable - inside), on);
        consider(centre, on);
        return false;
    };
    const auto try_rim = [&](Index index) {
        const Rim& rim = open_.rims()[index];
        const double share = rim.line.nearest_share(point);
        const Floor on{rim.layer, rim.heights.at(share)};
        consider(rim.line.at(share) + left_of(rim.line.direction()) * (rim.margin + inside), on);
        if (rim.layer != floor.layer) consider(point, on);
        return false;
    };
    const auto try_floors = [&](Point candidate, int layer) {
        if (!has_heights_) return consider(candidate, {layer});
        for (const Index index : open_.triangles().grid().at(candidate)) {
            const TriangleGround::Triangle& triangle = open_.triangles().all()[index];
            if (distance(triangle.nearest(candidate), candidate) < open_.triangles().seam())
                consider(candidate, {triangle.layer, triangle.height_at(candidate)});
        }
    };
    const auto try_wall = [&](Index index) {
        const Polygons::Side& side = buildings_.sides()[index];
        try_floors(side.line.nearest(point) - left_of(side.line.direction()) * (edge_margin + inside),
                   side.layer);
        return false;
    };

    if (has_heights_) try_floors(point, floor.layer);
    for (const double widest : {2.0, 8.0, 20.0, 50.0, 150.0}) {
        const double reach = std::min({widest, least_cost, farthest});
        strip_grid_.any_along({point, point}, reach, try_strip);
        open_.rim_grid().any_along({point, point}, reach, try_rim);
        if (!open_.empty()) buildings_.side_grid().any_along({point, point}, reach, try_wall);
        if (std::min(least_cost, farthest) <= reach) return best;
    }
    for (Index strip = 0; strip < count_of(strips_); ++strip) try_strip(strip);
    for (Index rim = 0; rim < count_of(open_.rims()); ++rim) try_rim(rim);
    return best;
}

}  // namespace townsfolk
