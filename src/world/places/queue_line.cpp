#include "queue_line.hpp"
#include "passage.hpp"

namespace townsfolk {
namespace {

/// Up to `most` metres nearer to the edge of the path that a point is on, on the side of `side`.
Point towards_edge(const Surface::Strip& strip, Point point, Point side, double most) {
    const Point left = left_of(strip.line.direction());
    const Point outward = dot(left, side) >= 0 ? left : -left;
    return point +
           outward * std::clamp(strip.usable - 0.05 - dot(point - strip.line.from, outward), -most, most);
}

/// From the middle of the path towards the place.
Point side_of(const Surface& surface, const PlaceLayout& layout) {
    const Point slot = to_point(layout.front().at);
    const Index strip = surface.footing(slot, layout.front().floor()).strip;
    const Point facing = layout.slots.empty() ? Point{1, 0} : to_point(layout.slots.front().facing);
    return strip == no_index ? facing : unit(slot - surface.strips()[strip].line.nearest(slot), facing);
}

}  // namespace

Index lay_queue_on(const Walkable& walkable, const PlaceLayout& layout, std::span<Site> sites) {
    const Ground& ground = walkable.ground;
    Point heading = to_point(layout.queue_direction);
    const double hand = sites.empty() || cross(heading, side_of(ground.surface, layout)) >= 0 ? 1 : -1;
    Site last = layout.last_slot_towards(layout.queue_direction);
    for (Index count = 0; count < count_of(sites); ++count) {
        const double gap = count == 0 ? PlaceLayout::first_gap : PlaceLayout::spacing;
        const auto goes_on = [&](double degrees) {
            Point way = rotated(heading, direction_at(degrees * hand));
            std::optional<Spot> spot = walkable.spot_at(to_point(last.at) + way * gap, last.floor(), {});
            if (spot && spot->strip != no_index) {
                if (ground.crossing_of_strip[spot->strip] != no_index) return false;
                const Surface::Strip& strip = ground.surface.strips()[spot->strip];
                way = strip.line.direction() * (dot(strip.line.direction(), way) >= 0 ? 1.0 : -1.0);
                const auto by_edge = walkable.spot_at(
                    towards_edge(strip, to_point(spot->at), left_of(way) * hand, 0.5), spot->floor(), {});
                if (by_edge) spot = by_edge;
            }
            if (!spot) return false;
            const auto is_within = [&](float metres) {
                return [&spot, metres](Site site) { return are_within(site, spot->site(), metres); };
            };
            const Segment step{to_point(last.at), to_point(spot->at)};
            if (std::ranges::any_of(sites.first(count), is_within(0.6F)) ||
                std::ranges::any_of(layout.slots, is_within(1), &SlotPose::site) ||
                walkable.free_share(step, last.floor(), {}, Leeway::none) < 1 ||
                Passage::is_narrow_at(walkable, spot->site(), {}))
                return false;
            heading = way;
            last = sites[count] = spot->site();
            return true;
        };
        if (std::ranges::none_of(std::array{0, -20, 20, -45, 45, -90, 90}, goes_on)) return count;
    }
    return count_of(sites);
}

Site out_of_the_way(const Walkable& walkable, const PlaceLayout& layout, Site site) {
    const Surface& surface = walkable.ground.surface;
    const std::optional<Spot> here = surface.spot_at(to_point(site.at), site.floor());
    if (!here || here->strip == no_index) return site;
    const Point edge =
        towards_edge(surface.strips()[here->strip], to_point(site.at), side_of(surface, layout), 3);
    return walkable.spot_at(edge, here->floor(), {}).value_or(*here).site();
}

}  // namespace townsfolk
