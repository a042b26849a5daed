#include "doors.hpp"

namespace townsfolk {
namespace {

/// The place along a Hilbert curve, on which what is near in order is near on the ground.
std::uint64_t order_on_curve(Fixed at) {
    // In cells of 8 m, from a corner that no level reaches.
    auto x = static_cast<std::uint32_t>((at.x >> 16) + 16'384);
    auto y = static_cast<std::uint32_t>((at.y >> 16) + 16'384);
    std::uint64_t order = 0;
    for (std::uint32_t half = 16'384; half > 0; half /= 2) {
        const bool is_east = (x & half) != 0;
        const bool is_north = (y & half) != 0;
        order = 4 * order + (is_east ? (is_north ? 2 : 3) : (is_north ? 1 : 0));
        if (is_north) continue;
        if (is_east) {
            x = ~x;
            y = ~y;
        }
        std::swap(x, y);
    }
    return order;
}

}  // namespace

Doors::Doors(const Ground& ground, std::uint64_t seed) : ground_(ground), seed_(seed) {
    for (Index index = 0; index < count_of(ground.places); ++index) {
        const PlaceInfo& place = ground.places[index];
        const auto spot = place.slots.empty()
                              ? std::nullopt
                              : ground.surface.nearest_spot(place.slots[0].at, place.slots[0].layer);
        fronts_.push_back(place.slots.empty() ? Site{} : Site::of_slot(place.slots.front()));
        const bool is_on_network = spot && ground.island_of(*spot) == ground.patches.mainland();
        const bool has_door = is_home(index) || is_work(index);
        can_reach_.push_back(is_on_network);
        is_door_.push_back(has_door && is_on_network);
        const bool is_cut_off = spot && ground.is_cut_off(*spot);
        if (has_door && is_cut_off) fronts_.back() = ground.nearest_connected_spot(fronts_.back())->site();
        islands_.push_back(spot && !is_cut_off ? ground.island_of(*spot) : ground.patches.mainland());
        if (!is_door_.back()) continue;
        (is_home(index) ? homes_ : works_).push_back(index);
        door_grid_.add(index, Box{place.slots[0].at, place.slots[0].at});
    }
    door_grid_.finish();
    std::ranges::sort(homes_, {},
                      [&](Index home) { return std::pair(order_on_curve(front_of(home).at), home); });
    std::ranges::sort(works_, {}, [&](Index work) { return std::pair(front_of(work).at.x, work); });
}

Index Doors::allot_home(Index resident, Index residents) const {
    return homes_.empty() ? no_index
                          : homes_[static_cast<Index>(std::uint64_t{resident} * homes_.size() / residents)];
}

Index Doors::allot_work(Index resident, Index home) const {
    constexpr float usual_trip = 450;
    constexpr std::int32_t farthest = 900 * static_cast<std::int32_t>(fixed_per_metre);
    if (home == no_index || works_.empty()) return no_index;
    const Site from = front_of(home);
    const auto first_from = [&](std::int32_t x) {
        return static_cast<Index>(
            std::ranges::lower_bound(works_, x, {}, [&](Index work) { return front_of(work).at.x; }) -
            works_.begin());
    };
    const Index first = std::min(first_from(from.at.x - farthest), count_of(works_) - 1);
    const Index count = std::max(first + 1, first_from(from.at.x + farthest)) - first;
    Dice dice(seed_, Purpose::resident, resident, 1);
    const auto misfit = [&](Index work) { return std::abs(distance(from, front_of(work)) - usual_trip); };
    Index best = works_[first + dice.below(count)];
    for (int tries = 0; tries < 8 && misfit(best) > usual_trip * 0.8F; ++tries) {
        const Index other = works_[first + dice.below(count)];
        if (misfit(other) < misfit(best)) best = other;
    }
    return best;
}

Index Doors::door_near(Index place) const {
    return is_door_[place] ? place : nearest_door(front_of(place), false);
}

Index Doors::within_reach(Index door, Site from) const {
    const auto here = door == no_index ? std::nullopt : ground_.surface.nearest_spot(from);
    if (!here || ground_.is_cut_off(*here)) return door;
    const Index island = ground_.island_of(*here);
    if (island == islands_[door]) return door;
    Index nearest = no_index;
    for (Index other = 0; other < count_of(fronts_); ++other) {
        if (islands_[other] == island && (is_home(other) || is_work(other)) &&
            (nearest == no_index || distance(from, fronts_[other]) < distance(from, fronts_[nearest])))
            nearest = other;
    }
    return nearest;
}

Index Doors::home_near(Site site) const {
    return nearest_door(site, true);
}

Index Doors::nearest_door(Site site, bool must_be_home) const {
    Index nearest = no_index;
    float least = 120;
    door_grid_.any_along({to_point(site.at), to_point(site.at)}, least, [&](Index door) {
        if (const float away = distance(site, front_of(door));
            away < least && (!must_be_home || is_home(door))) {
            least = away;
            nearest = door;
        }
        return false;
    });
    return nearest;
}

}  // namespace townsfolk
