#include "ground_objects.hpp"

namespace townsfolk {
namespace {

constexpr int meeting_slots = 7;

/// Along the path, where it leaves the way free, or else back from the slot; whichever has most ground.
Vec2 queue_direction(const Slot& slot, const Surface& surface) {
    const Index strip = surface.footing(slot.at, floor_of(slot)).strip;
    const Vec2 along = strip == no_index ? -slot.facing : to_vec(surface.strips()[strip].line.direction());
    Vec2 best = along;
    int most_room = -1;
    for (const Vec2 direction : {along, -along, left_of(along), -left_of(along)}) {
        constexpr int enough = 3;
        int room = 0;
        while (room < enough &&
               surface.contains(slot.at + to_point(direction) * (1.5 * (room + 1)), floor_of(slot)))
            ++room;
        if (room == enough) return direction;
        if (room > most_room) best = direction;
        most_room = std::max(most_room, room);
    }
    return best;
}

/// The box round each area, or among triangles round each region, and a floor of it.
std::vector<std::pair<Box, Floor>> open_spaces(const Ground& ground) {
    const OpenGround& open = ground.surface.open();
    std::vector<std::pair<Box, Floor>> spaces(open.region_count());
    for (Index area = 0; area < open.areas().count(); ++area)
        spaces[area] = {open.areas().box(area), {open.areas().layer(area)}};
    for (Index index = 0; const TriangleGround::Triangle& triangle : open.triangles().all()) {
        auto& [box, floor] = spaces[open.region_of_triangle(index++)];
        for (const Point corner : triangle.corners()) box.add(corner);
        floor = {triangle.layer, triangle.height};
    }
    return spaces;
}

}  // namespace

PlaceLayout layout_for(const PlaceInfo& place, const Surface& surface) {
    const Slot first = place.slots.empty() ? Slot{} : place.slots.front();
    PlaceLayout layout{.site = Site::of(Location{place.at, first.layer, first.height}), .slots = {}};
    for (const Slot& slot : place.slots) layout.slots.push_back({Site::of_slot(slot), slot.facing});
    if (!place.slots.empty()) {
        layout.queue_direction = queue_direction(place.slots.front(), surface);
        // A door behind a garden is met where its path meets the street.
        if (distance(layout.site, layout.front()) > 2) layout.site = layout.front();
    }
    return layout;
}

std::vector<PlaceLayout> kerbs_of(const Ground& ground) {
    std::vector<PlaceLayout> kerbs;
    for (Index number = 0; number < count_of(ground.crossings); ++number) {
        const CrossingInfo& crossing = ground.crossings[number];
        for (const auto& [here, there] :
             {std::pair(crossing.from, crossing.to), std::pair(crossing.to, crossing.from)}) {
            const SlotPose across{ground.site_on(number, there), to_vec(unit(there - here))};
            kerbs.push_back({.site = ground.site_on(number, here), .slots = {across}});
        }
    }
    return kerbs;
}

bool has_room_to_meet(const Ground& ground, Site middle) {
    const auto is_free = [&](Point point) {
        const auto spot = ground.surface.spot_at(point, middle.floor());
        return spot && spot->region != no_index &&
               ground.surface.footing(point, spot->floor()).strip == no_index &&
               ground.island_of(*spot) == ground.patches.mainland();
    };
    return for_all_below(meeting_slots, [&](Index slot) {
        const Point out = direction_at(360.0 * slot / meeting_slots);
        return is_free(to_point(middle.at) + out * 1.4) && is_free(to_point(middle.at) + out * 3.5);
    });
}

std::vector<PlaceLayout> meeting_spots_of(const Ground& ground, const Places& places,
                                          std::vector<Point> laid) {
    constexpr double least_side = 18;
    const std::vector<std::pair<Box, Floor>> areas = open_spaces(ground);
    const std::vector<Point> earlier = laid;
    std::vector<PlaceLayout> rings;
    for (Index area = 0; area < count_of(areas); ++area) {
        const auto& [box, floor] = areas[area];
        const auto site_at = [&, on = floor](Point point) {
            return Site::of(ground.surface.grounded({point, on.layer}, on.height));
        };
        if (std::min(box.size().x, box.size().y) < least_side ||
            std::ranges::any_of(earlier, [&](Point middle) { return box.contains(middle); }))
            continue;
        Dice dice(0, Purpose::town, area);
        for (int tries = 0; tries < 12; ++tries) {
            const Point centre =
                box.low + Point{box.size().x * dice.between(0.2, 0.8), box.size().y * dice.between(0.2, 0.8)};
            PlaceLayout ring{.site = site_at(centre), .slots = {}};
            const PlaceIndex landmark = places.landmarks().at(ring.site);
            if (!has_room_to_meet(ground, ring.site) ||
                (landmark != no_place && distance(places[landmark].at, centre) < 5) ||
                std::ranges::any_of(laid, [&](Point other) { return distance(other, centre) < 25; }))
                continue;
            for (int slot = 0; slot < meeting_slots; ++slot) {
                const Point out = direction_at(360.0 * slot / meeting_slots);
                ring.slots.push_back({site_at(centre + out * 1.4), to_vec(-out)});
            }
            laid.push_back(centre);
            rings.push_back(std::move(ring));
            break;
        }
    }
    return rings;
}

}  // namespace townsfolk
