#include "place_fitting.hpp"

#include <array>
#include <string_view>

namespace townsfolk {
namespace {

/// How the slots of a kind of place are set out.
struct Layout {
    std::string_view kind;
    int slots = 1;
    /// Metres in front of the place; for a ring, its radius.
    double in_front = 0.6;
    bool faces_place = true;
    bool is_ring = false;
};

constexpr std::array layouts{
    Layout{.kind = "bench", .slots = 3, .in_front = 0, .faces_place = false},
    Layout{.kind = "bus_stop", .slots = 6, .in_front = 0, .faces_place = false},
    Layout{.kind = "stall", .slots = 2, .in_front = 0.9},
    Layout{.kind = "sign", .slots = 2, .in_front = 0.9},
    Layout{.kind = "campfire", .slots = 8, .in_front = 1.6, .is_ring = true},
    Layout{.kind = "table", .slots = 4, .in_front = 0.85, .is_ring = true},
    Layout{.kind = "bed", .slots = 1, .in_front = 0, .faces_place = false},
};

constexpr double slot_spacing = 0.65;

Point towards_ground(const Place& place, const Surface& surface) {
    const auto spot = surface.nearest_spot(place.at, floor_of(place));
    if (!spot) return {1, 0};
    if (spot->strip == no_index) {
        return unit(to_point(spot->at) - place.at, surface.footing(to_point(spot->at), spot->floor()).inward);
    }
    const Segment& centre_line = surface.strips()[spot->strip].line;
    return unit(centre_line.nearest(place.at) - place.at, left_of(centre_line.direction()));
}

Point towards_road(const Place& place, const Surface& surface, std::span<const Segment> roads) {
    constexpr double farthest = 25;
    const auto away = [&](const Segment& road) { return road.distance_to(place.at); };
    const auto nearest = std::ranges::min_element(roads, {}, away);
    if (nearest == roads.end() || away(*nearest) > farthest) return towards_ground(place, surface);
    return unit(nearest->nearest(place.at) - place.at);
}

/// A building no larger than a table may be that table.
bool is_beside(const Place& place, const std::optional<Spot>& ground, const Surface& surface) {
    constexpr double widest_table = 4;
    const Index building = surface.buildings().find(place.at, place.layer);
    return ground && ground->layer == place.layer &&
           distance(to_point(ground->at), place.at) <= widest_table / 2 &&
           (building == no_index || length(surface.buildings().box(building).size()) <= widest_table);
}

/// On a narrow path a slot is nearer to its place, so that others can get past whoever uses it.
Point leaving_a_lane(Point wanted, Point place, Floor floor, const Surface& surface) {
    constexpr double lane = 0.62;
    const Index index = surface.footing(wanted, floor).strip;
    if (index == no_index) return wanted;
    const Surface::Strip& strip = surface.strips()[index];
    const Point side = unit(place - strip.line.nearest(place), left_of(strip.line.direction()));
    const double now = dot(wanted - strip.line.nearest(wanted), side);
    const double least = std::min(lane - strip.usable, strip.usable - 0.02);
    return std::abs(now) >= least || 2 * strip.usable < 0.55 ? wanted : wanted + side * (least - now);
}

}  // namespace

PlaceInfo fit_place(const Place& place, const Surface& surface, std::span<const Segment> roads) {
    const auto known = std::ranges::find(layouts, place.kind, &Layout::kind);
    const Layout layout = known == layouts.end() ? Layout{} : *known;
    const Point front = place.facing               ? direction_at(*place.facing)
                        : place.kind == "bus_stop" ? towards_road(place, surface, roads)
                                                   : towards_ground(place, surface);
    PlaceInfo info{place.id, place.kind, place.name, place.at, to_vec(front), {}, place.hours};
    info.floor_area = place.floor_area;
    info.in = place.in;
    const auto ground = surface.nearest_spot(place.at, floor_of(place));
    // All its slots are on one floor.
    const Floor floor{place.layer, ground ? ground->height.metres() : place.height};
    // An inside that is not walkable ground is not used, rather than used from the street.

    if (!place.in.empty() && !is_beside(place, ground, surface)) return info;

    const int count = place.slots.value_or(layout.slots);
    const double radius = std::max(layout.in_front, count * slot_spacing / 6);
    const auto is_taken = [&](Point point) {
        return std::ranges::any_of(
            info.slots, [&](const Slot& slot) { return distance(slot.at, point) < 0.8 * slot_spacing; });
    };
    // Where the ground runs out, slots pile up at its edge; further positions along the row make up for
    // those.
    for (int tried = 0; std::ssize(info.slots) < count && tried < 4 * count; ++tried) {
        const int beyond = tried - count;
        const int place_in_row =
            beyond < 0 ? tried : (beyond % 2 == 0 ? count + beyond / 2 : -1 - beyond / 2);
        const Point outward = layout.is_ring ? rotated(front, direction_at(360.0 * tried / count)) : front;
        const Point wanted = layout.is_ring
                                 ? place.at + outward * radius
                                 : place.at + front * layout.in_front +
                                       left_of(front) * ((place_in_row - (count - 1) / 2.0) * slot_spacing);
        const auto spot = surface.nearest_spot(
            layout.is_ring ? wanted : leaving_a_lane(wanted, place.at, floor, surface), floor);
        if (!spot || is_taken(to_point(spot->at))) continue;
        info.slots.push_back({to_point(spot->at), to_vec(layout.faces_place ? -outward : outward),
                              spot->layer, surface.has_heights() ? spot->height.metres() : place.height});
    }
    return info;
}

}  // namespace townsfolk
