#include "waypoints.hpp"
#include <algorithm>

namespace townsfolk {
namespace {

/// Metres from an obstacle: by choice, and where it is tight.
constexpr double wide_berth = 0.45;
constexpr double tight_berth = edge_margin + Walkable::play;

}  // namespace

Waypoints::Range Waypoints::round(Index slot, Passer who, int& budget) {
    const auto known = std::ranges::lower_bound(known_, slot, {}, &Range::slot);
    if (known != known_.end() && known->slot == slot) return *known;
    const Index first = size();
    tries_ = 0;
    const std::span<const Point> outline = walkable_.obstacles[slot].outline;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Segment side = side_of(outline, index);
        // Backwards, its sides have the ground on their left, like rims.
        add_corner(slot, side.to, -side_of(outline, (index + 1) % outline.size()).direction(),
                   -side.direction(), who);
        add_side(slot, side, who);
    }
    add_on_paths(slot, who);
    budget -= 5 * tries_;
    return *known_.insert(known, {slot, first, size()});
}

bool Waypoints::add(Index slot, Point point, Point outward, Passer who) {
    ++tries_;
    const Obstacles::Shape& shape = walkable_.obstacles[slot];
    const Surface& surface = walkable_.ground.surface;
    const float half = surface.has_storeys()
                           ? (shape.stands_on.to - shape.stands_on.from) / 2 + floor_tolerance
                           : 2 * max_height;
    const std::optional<float> height =
        surface.height_at(point, {shape.floor.layer, shape.stands_on.at(0.5)}, half);
    const std::optional<Spot> spot =
        height ? walkable_.spot_at(point, {shape.floor.layer, *height}, who) : std::nullopt;
    if (spot) points_.push_back({*spot, to_vec(outward)});
    return spot.has_value();
}

void Waypoints::add_corner(Index slot, Point corner, Point before, Point after, Passer who) {
    std::array<Point, 2> outward;
    const std::size_t count = ways_round_corner(before, after, outward);
    bool has_room = true;
    for (const Point way : std::span(outward).first(count)) {
        const Point beyond = corner + way * (2 * wide_berth);
        has_room = add(slot, corner + way * wide_berth, unit(way), who) && has_room &&
                   walkable_.spot_at(beyond, points_.back().spot.floor(), who);
    }
    if (has_room) return;
    // Closely round it, by an eighth of a turn at most.
    const Point eighth = direction_at(-45);
    const Point last = left_of(after);
    Point way = left_of(before);
    for (int step = 0; step < 4 && dot(way, last) < 0.999; ++step, way = rotated(way, eighth)) {
        if (step > 0 && cross(way, last) > 0) break;
        add(slot, corner + way * tight_berth, {}, who);
    }
    add(slot, corner + last * tight_berth, {}, who);
}

/// They are close together on paths, which have no corners of their own to bend at.
void Waypoints::add_side(Index slot, const Segment& side, Passer who) {
    const bool has_paths =
        walkable_.ground.surface.strip_grid().any_along(side, wide_berth, [](Index) { return true; });
    const int pieces = 1 + static_cast<int>(side.length() / (has_paths ? 1.5 : 12));
    const Point outward = -left_of(side.direction());
    for (int piece = 1; piece < pieces; ++piece) {
        const Point point = side.at(static_cast<double>(piece) / pieces);
        if (has_paths && piece % 8 != 0 && walkable_.ground.surface.strip_grid().at(point).empty()) continue;
        if (!add(slot, point + outward * wide_berth, outward, who))
            add(slot, point + outward * tight_berth, {}, who);
    }
}

/// On each path's centre line, before it and after it.
void Waypoints::add_on_paths(Index slot, Passer who) {
    constexpr double run_up = 1.5;
    const Ground& ground = walkable_.ground;
    const Obstacles::Shape& shape = walkable_.obstacles[slot];
    const Index first = size();
    for (std::size_t index = 0; index < shape.outline.size(); ++index) {
        const Segment side = side_of(shape.outline, index);
        ground.surface.strip_grid().any_along(side, run_up, [&](Index number) {
            const Surface::Strip& strip = ground.surface.strips()[number];
            const auto part = strip.layer == shape.floor.layer
                                  ? part_within(strip.line, side, strip.half_width + 0.5)
                                  : std::nullopt;
            if (!part) return false;
            for (const auto& [share, link] :
                 {std::pair(part->from, Graph::reverse(Graph::link_along(number))),
                  std::pair(part->to, Graph::link_along(number))}) {
                const Point point = strip.line.at(share);
                const auto is_near = [&](const Waypoint& other) {
                    return distance(to_point(other.spot.at), point) < 0.7;
                };
                if (std::ranges::none_of(std::span(points_).subspan(first), is_near))
                    add(slot, point, {}, who);
                if (share <= 0 || share >= 1) add_inner_corners(slot, ground.graph.links[link].to, who);
            }
            return false;
        });
    }
}

/// With the middle of a bend or a junction taken, the way may be close round its kerb.
void Waypoints::add_inner_corners(Index slot, Index node, Passer who) {
    const Graph& graph = walkable_.ground.graph;
    for (const Graph::Exit& one : graph.links_from[node]) {
        for (const Graph::Exit& other : graph.links_from[node]) {
            const Graph::Link& right = graph.links[one.link];
            const Graph::Link& left = graph.links[other.link];
            const float sine = cross(right.direction, left.direction);
            if (right.is_on_open_ground || left.is_on_open_ground || sine < 0.15F) continue;
            const Vec2 way =
                (left.direction * (right.left - 0.05F) + right.direction * (left.right - 0.05F)) * (1 / sine);
            const Point point = to_point(right.start) + to_point(way);
            const auto is_same = [&](const Waypoint& known) { return known.spot.at == to_fixed(point); };
            if (std::ranges::none_of(std::span(points_).last(std::min<std::size_t>(size(), 40)), is_same))
                add(slot, point, {}, who);
        }
    }
}

bool Waypoints::is_valid() const {
    return std::ranges::all_of(
               points_, [&](const Waypoint& point) { return walkable_.ground.has_numbers_of(point.spot); }) &&
           std::ranges::all_of(
               known_, [&](const Range& range) { return range.first <= range.last && range.last <= size(); });
}

}  // namespace townsfolk
