#include "dangers.hpp"

namespace townsfolk {
namespace {

/// Metres kept from an edge on a path, where there is little room, and on open ground.
constexpr float on_path = 0.6F;
constexpr float in_the_open = 1.2F;

/// A goal near an edge leaves less of a margin.
float berth_of(const Dangers::Circle& circle, Fixed goal) {
    return std::min(circle.radius + in_the_open, length(offset(goal, circle.at)) - 0.05F);
}

bool is_in_the_way(Vec2 to_centre, Vec2 heading, float to_go, float berth) {
    const float ahead = dot(to_centre, heading);
    return ahead > 0 && ahead < to_go && std::abs(cross(heading, to_centre)) < berth - 0.02F;
}

}  // namespace

Dangers Dangers::seen_from(Fixed point, int layer) const {
    Dangers rest;
    for (const Circle& circle : all()) {
        if (circle.layer != layer || length(offset(point, circle.at)) > circle.radius) rest.add(circle);
    }
    return rest;
}

float Dangers::clear_round(Fixed point) const {
    float clear = 1e30F;
    for (const Circle& circle : all())
        clear = std::min(clear, length(offset(point, circle.at)) - circle.radius - in_the_open);
    return clear;
}

bool Dangers::hold(Fixed point, int layer) const {
    return std::ranges::any_of(all(), [&](const Circle& circle) {
        return circle.layer == layer && length(offset(point, circle.at)) <= circle.radius + 0.3F;
    });
}

std::optional<Dangers::Lanes> Dangers::free_lanes(const Graph::Link& link, float from, float to) const {
    Lanes lanes{-link.right, link.left};
    for (const Circle& circle : all()) {
        const Vec2 centre = offset(link.start, circle.at);
        const float along = dot(centre, link.direction);
        const float short_by = std::max(0.0F, along - to);
        const float berth = circle.radius + on_path;
        // What is behind has been passed already.
        if (circle.layer != link.layer || along < from || short_by >= berth) continue;
        const float aside = townsfolk::cross(link.direction, centre);
        const float half = std::sqrt(square(berth) - square(short_by));
        if (lanes.highest - aside > aside - lanes.lowest) {
            lanes.lowest = std::max(lanes.lowest, aside + half);
        } else {
            lanes.highest = std::min(lanes.highest, aside - half);
        }
        if (lanes.lowest > lanes.highest) return std::nullopt;
    }
    return lanes;
}

bool Dangers::cross(Fixed from, Fixed to, int layer) const {
    const float to_go = length(offset(from, to));
    const Vec2 heading = unit(offset(from, to));
    return std::ranges::any_of(all(), [&](const Circle& circle) {
        const Vec2 centre = offset(from, circle.at);
        return std::abs(townsfolk::cross(heading, centre)) < circle.radius + in_the_open &&
               circle.layer == layer && length(centre) > circle.radius &&
               is_in_the_way(centre, heading, to_go, berth_of(circle, to));
    });
}

float Dangers::free_share(Fixed from, Fixed to, int layer, float berth) const {
    const float metres = length(offset(from, to));
    const Vec2 heading = unit(offset(from, to));
    float free = metres;
    for (const Circle& circle : all()) {
        const Vec2 centre = offset(from, circle.at);
        const float ahead = dot(centre, heading);
        const float half_squared = square(circle.radius + berth) - square(townsfolk::cross(heading, centre));
        if (circle.layer != layer || ahead <= 0 || half_squared <= 0 || length(centre) <= circle.radius)
            continue;
        free = std::min(free, std::max(0.0F, ahead - std::sqrt(half_squared)));
    }
    return free < metres ? free / metres : 1;
}

Fixed Dangers::slide(Fixed from, Fixed to, int layer, float berth) const {
    const Vec2 way = offset(from, to);
    const auto is_in_reach = [&](const Circle& circle) {
        const Vec2 centre = offset(from, circle.at);
        return dot(centre, centre) <
               square(circle.radius + berth + std::abs(way.x) + std::abs(way.y) + 0.01F);
    };
    if (std::ranges::none_of(all(), is_in_reach) || free_share(from, to, layer, berth) >= 1) return to;
    Vec2 step = offset(from, to);
    for (const Circle& circle : all()) {
        const Vec2 inward = unit(offset(from, circle.at));
        if (circle.layer == layer && length(offset(to, circle.at)) < circle.radius + berth &&
            length(offset(from, circle.at)) > circle.radius)
            step = step - inward * std::max(0.0F, dot(step, inward) + 0.002F);
    }
    return free_share(from, moved(from, step), layer, berth) < 1 ? from : moved(from, step);
}

Fixed Dangers::short_of(Fixed point, Fixed from, int layer) const {
    if (!hold(point, layer)) return point;
    for (const Circle& circle : all()) {
        // Just inside an edge, the nearest way out is a good deal nearer.
        const Vec2 outward = offset(circle.at, point);
        const Fixed edge = moved(circle.at, unit(outward) * (circle.radius + on_path));
        if (circle.layer == layer && length(offset(point, edge)) < 2 && !hold(edge, layer)) return edge;
    }
    return moved(from, offset(from, point) * free_share(from, point, layer, on_path));
}

/// Whether two are too close together to pass between.
bool Dangers::has_neighbours() const {
    for (Index one = 1; one < count_; ++one) {
        for (const Circle& other : all().first(one)) {
            if (length(offset(circles_[one].at, other.at)) <
                circles_[one].radius + other.radius + 2 * in_the_open)
                return true;
        }
    }
    return false;
}

/// Tries the walk, since circles can make a bay or a ring.
bool Dangers::leads_round(const Surface& surface, Site from, Fixed to, float side) const {
    constexpr int most_strides = 60;
    for (int strides = 0; strides < most_strides; ++strides) {
        if (!cross(from.at, to, from.layer)) return true;
        const Fixed next = moved(
            from.at, heading_round(from.at, to, from.layer, side) * std::max(1.0F, clear_round(from.at)));
        const Segment stride{to_point(from.at), to_point(next)};
        const std::optional<Spot> spot =
            is_in_range(stride.to) ? surface.spot_at(stride.to, surface.floor_after(stride, from.floor()))
                                   : std::nullopt;
        if (!spot || free_share(from.at, next, from.layer, 0.3F) < 1) return false;
        from = spot->site();
    }
    return false;
}

std::optional<Dangers::Detour> Dangers::detour(const Walkable& walkable, Passer who, Site start,
                                               Fixed to) const {
    const Surface& surface = walkable.ground.surface;
    const Fixed from = start.at;
    const int layer = start.layer;
    const Vec2 way = offset(from, to);
    const Vec2 heading = unit(way);
    std::optional<Detour> best;
    for (const float side : {-1.0F, 1.0F}) {
        // Out past each circle that the line would meet, however they overlap.
        Vec2 corner;
        for (Index pass = 0; pass < count_; ++pass) {
            for (const Circle& circle : all()) {
                const Vec2 centre = offset(from, circle.at);
                const float berth = berth_of(circle, to);
                if (circle.layer == layer &&
                    is_in_the_way(centre - left_of(heading) * corner.y, heading, length(way), berth))
                    corner = {dot(centre, heading), townsfolk::cross(heading, centre) + side * berth};
            }
        }
        const Vec2 out = rotated(corner, heading);
        const float metres = length(out) + length(way - out) - length(way);
        const Point point = to_point(from) + to_point(out);
        if ((best && metres >= best->metres) || !is_in_range(point)) continue;
        const Floor there = surface.floor_after({to_point(from), point}, start.floor());
        if (surface.spot_at(point, there) && surface.is_clear({to_point(from), point}, start.floor()) &&
            surface.is_clear({point, to_point(to)}, there) &&
            walkable.obstacles.first_in_way({to_point(from), point}, start.floor(), who, 0.1) == no_index &&
            walkable.obstacles.first_in_way({point, to_point(to)}, there, who, 0.1) == no_index &&
            (!has_neighbours() || leads_round(surface, start, to, side)))
            best = {side, metres};
    }
    return best;
}

Vec2 Dangers::heading_round(Fixed from, Fixed to, int layer, float side) const {
    const Vec2 way = offset(from, to);
    Vec2 heading = unit(way);
    for (Index pass = 0; pass < count_; ++pass) {
        for (const Circle& circle : all()) {
            const Vec2 centre = offset(from, circle.at);
            const float away = length(centre);
            const float berth = berth_of(circle, to);
            if (circle.layer != layer || away <= circle.radius ||
                !is_in_the_way(centre, heading, length(way), berth))
                continue;
            // From within the margin, a little outward of along the edge.
            const float sine = away > berth ? berth / away : 0.95F;
            const float cosine = std::sqrt(1 - sine * sine);
            heading = rotated(unit(centre), {away > berth ? cosine : -cosine, side * sine});
        }
    }
    return heading;
}

}  // namespace townsfolk
