#include "doors.hpp"

namespace townsfolk {

Doors::Use Doors::use_of(const PlaceInfo& info) {
    if (info.slots.empty()) return Use::none;
    constexpr std::array<std::string_view, 6> workplaces{"work", "shop", "cafe", "pub", "school", "worship"};
    return info.kind == "home"                             ? Use::home
           : std::ranges::count(workplaces, info.kind) > 0 ? Use::work
                                                           : Use::none;
}

void Doors::add(PlaceIndex place, const PlaceInfo& info) {
    fronts_.resize(std::max(size(), place + 1));
    Front& front = fronts_[place] = {.site = {}, .island = ground_.patches.mainland()};
    if (info.slots.empty()) return;
    front.site = Site::of_slot(info.slots.front());
    front.use = use_of(info);
    const auto spot = ground_.surface.nearest_spot(front.site);
    if (!spot) return;
    front.can_reach = ground_.island_of(*spot) == ground_.patches.mainland();
    if (!ground_.is_cut_off(*spot)) {
        front.island = ground_.island_of(*spot);
    } else if (is_door(place)) {
        front.site = ground_.nearest_connected_spot(front.site)->site();
    }
    if (is_door(place) && front.can_reach) grid_.add(0, {place, front.site.at});
}

void Doors::remove(PlaceIndex place) {
    grid_.remove(0, {place, front_of(place).at});
    fronts_[place] = {};
}

PlaceIndex Doors::nearest_on_island(Site from, Index island) const {
    PlaceIndex nearest;
    for (PlaceIndex other{0}; other < size(); ++other) {
        if (island_of(other) == island && is_door(other) &&
            (nearest == no_place || distance(from, front_of(other)) < distance(from, front_of(nearest))))
            nearest = other;
    }
    return nearest;
}

PlaceIndex Doors::nearest_door(Site site, float metres,
                               const std::function<bool(PlaceIndex)>& will_do) const {
    PlaceIndex nearest;
    float least = metres;
    grid_.for_each(0, site.at, metres, [&](const CellLists::Listing& listing) {
        const PlaceIndex door{listing.item};
        const float rise = ground_.surface.has_storeys()
                               ? std::abs(site.height.metres() - front_of(door).height.metres())
                               : 0;
        if (const float away = distance(site, front_of(door)) + rise;
            away < least && (!will_do || will_do(door))) {
            least = away;
            nearest = door;
        }
    });
    return nearest;
}

}  // namespace townsfolk
