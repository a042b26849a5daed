#include <utility>

#include "crowd.hpp"

// Starting an outing: who goes, from where and to where.

namespace townsfolk {
namespace {

constexpr int most_tries = 24;

}  // namespace

/// Turns down some of those from districts that the schedule thins, against the one that it thickens most.
bool Crowd::suits_district(Site site, Index role, Dice& dice) const {
    double factor = 1;
    double highest = 1;
    for (const District& district : rules_.districts) {
        const auto terrain = std::ranges::find(ground_.terrains, district.terrain, &Terrain::id);
        if (terrain == ground_.terrains.end() || is_fixed()) continue;
        const auto own = std::ranges::find(district.roles, role, &std::pair<Index, DayCurve>::first);
        const double here =
            district.out.at(town_time_) * (own == district.roles.end() ? 1 : own->second.at(town_time_));
        highest = std::max(highest, here);
        if (distance(to_point(site.at), terrain->at) <= terrain->radius) factor = here;
    }
    return factor >= highest || dice.chance(factor / highest);
}

bool Crowd::choose_place(Outing& outing, Dice& dice) {
    const std::vector<Index>& places = places_of_role_[outing.role];
    if (places.empty()) return true;
    const Index first = dice.below(count_of(places));
    for (Index tried = 0; tried < std::min<Index>(count_of(places), 4 * most_tries); ++tried) {
        const Index place = places[(first + tried) % places.size()];
        // Those for whom there was no slot would stand about in the way, and passers-by want some too.
        const bool is_full =
            !is_fixed() && std::size_t{3} * visitors_[place] >= 2 * ground_.places[place].slots.size();
        const bool is_taken = rules_.roles[outing.role].is_one_per_place ? is_staffed_[place] != 0 : is_full;
        if (is_taken || !embodier_.is_place_open(place) ||
            !suits_district(doors_.front_of(place), outing.role, dice))
            continue;
        outing.place = place;
        return true;
    }
    return false;
}

bool Crowd::choose_resident(Outing& outing, Dice& dice) {
    const StreetRole& role = rules_.roles[outing.role];
    const Index count = count_of(residents_);
    const double time = time_of_day(town_time_);
    const bool is_from_work = role.commutes && !is_fixed() && (time > 13 * 3600 || time < 3 * 3600);
    // The same people keep the same shop, day after day.
    Index keeper = role.is_one_per_place && outing.place != no_index
                       ? Dice(seed_, Purpose::resident, outing.place, 3).below(count)
                       : no_index;
    for (Index tried = 0; tried < count; ++tried) {
        Index& next = keeper == no_index ? cursor_ : keeper;
        const Index resident = std::exchange(next, (next + stride_) % count);
        if (residents_[resident].outing != no_index || residents_[resident].is_gone) continue;
        const bool is_choosy = outing.place == no_index && !is_fixed() && tried < 2 * most_tries;
        if (is_choosy && is_at_work(resident) != is_from_work) continue;
        if (is_choosy && !role.commutes && tried < 8 && embodier_.would_stay_in(resident)) continue;
        const Index home = residents_[resident].home;
        if (is_choosy && home != no_index && !suits_district(doors_.front_of(home), outing.role, dice))
            continue;
        outing.resident = resident;
        return true;
    }
    return false;
}

/// Where an outing that began a while ago has got to.
std::optional<Spot> Crowd::start_under_way(const Outing& outing, Index door, Scatter& scatter,
                                           Dice& dice) const {
    constexpr double usual_range = 300;
    const Surface& surface = ground_.surface;
    if (outing.place != no_index) {
        const Site front = doors_.front_of(outing.place);
        const auto spot = surface.nearest_spot(front);
        return spot ? std::optional(scatter.beside(*spot, dice)) : spot;
    }
    if (is_fixed() || door == no_index) {
        Spot spot = scatter.anywhere(outing.people() > 1, dice);
        for (int tries = 0; tries < most_tries && !suits_district(spot.site(), outing.role, dice); ++tries)
            spot = scatter.anywhere(outing.people() > 1, dice);
        return spot;
    }
    const Point from = to_point(doors_.front_of(door).at);
    if (!outing.is_going_in)
        return ground_.patches.around(surface, dice, doors_.island_of(door), from, 0, usual_range);
    const Point between = from + (to_point(doors_.front_of(outing.door).at) - from) * dice.fraction();
    const auto spot = ground_.patches.around(surface, dice, doors_.island_of(door), between, 0, 60);
    return spot ? spot
                : surface.nearest_spot(surface.is_hosts() ? doors_.front_of(door) : Site{to_fixed(between)});
}

std::optional<Spot> Crowd::start_afresh(const Outing& outing, Index door, Dice& dice) const {
    const Index from = door != no_index ? door : outing.place;
    if (from == no_index) return ground_.patches.anywhere(ground_.surface, dice);
    return ground_.surface.nearest_spot(doors_.front_of(from));
}

void Crowd::choose_members(Outing& outing, int room, Dice& dice) const {
    const StreetRole& rule = rules_.roles[outing.role];
    constexpr double trios = 0.2;
    const double groups = size_.in_company / (2 + trios);
    const bool can_have_company =
        outing.place == no_index && rule.leads == no_index && (is_fixed() || !rule.commutes);
    const bool has_company = dice.chance(groups / (groups + 1 - size_.in_company)) && can_have_company;
    const int people = std::min(room, has_company ? 2 + static_cast<int>(dice.chance(trios)) : 1);
    outing.members[0] = outing.resident;
    for (int tries = 0; tries < most_tries && outing.people() < people; ++tries) {
        const Index other = embodier_.companion_for(outing.resident, tries, dice);
        if (other != no_index && residents_[other].outing == no_index && !residents_[other].is_gone &&
            std::ranges::find(outing.members, other) == outing.members.end())
            outing.members[outing.people()] = other;
    }
    if (rule.leads != no_index && !residents_[outing.resident].is_dog_gone)
        outing.members[Outing::dog] = outing.resident;
}

bool Crowd::launch(Index role, int room, Scatter* under_way, Index called) {
    const StreetRole& rule = rules_.roles[role];
    Dice dice(seed_, Purpose::spawn, launches_++);
    Outing outing;
    outing.role = role;
    outing.resident = called;
    if (called == no_index && (!choose_place(outing, dice) || !choose_resident(outing, dice))) return false;

    const Index home = usable(residents_[outing.resident].home);
    const Index work =
        rule.commutes || is_at_work(outing.resident) ? usable(residents_[outing.resident].work) : no_index;
    const Index start = outing.place != no_index      ? usable(doors_.door_near(outing.place))
                        : is_at_work(outing.resident) ? work
                                                      : home;
    outing.is_going_in = rule.commutes && !is_fixed() && outing.place == no_index && home != no_index &&
                         work != no_index && doors_.island_of(home) == doors_.island_of(work);
    outing.door = outing.is_going_in ? (start == home ? work : home) : start;
    const double lasts = dice.between(rules_.outing_seconds.low, rules_.outing_seconds.high);
    outing.ends = is_fixed() || rule.is_one_per_place
                      ? 1e30
                      : town_time_ + lasts * (under_way != nullptr ? dice.fraction() : 1);

    choose_members(outing, room, dice);

    const std::optional<Spot> spot = under_way != nullptr ? start_under_way(outing, start, *under_way, dice)
                                                          : start_afresh(outing, start, dice);
    const bool is_at_door = under_way == nullptr && start != no_index;
    if (!spot || (under_way == nullptr && !is_at_door && is_seen(spot->site()))) return false;

    if (free_.empty()) {
        free_.push_back(count_of(outings_));
        outings_.emplace_back();
    }
    const Index index = free_.back();
    free_.pop_back();
    for (const Index member : outing.members) {
        if (member != no_index) residents_[member].outing = index;
    }
    take_place(outing);
    count(outing, 1);
    outing.from = outing.to = spot->site();
    if (outing.is_going_in) outing.ends = time_due_in(outing);
    outings_[index] = outing;
    if (is_near(outing.from, 0)) {
        give_bodies(index, *spot, is_at_door ? start : no_index);
    } else {
        set_course(outings_[index], outing.from, {});
    }
    return true;
}

}  // namespace townsfolk
