#include "outing_planner.hpp"

#include <numeric>
#include <utility>

namespace townsfolk {
namespace {

constexpr int most_tries = 24;

}  // namespace

void OutingPlanner::take_residents() {
    const Index count = people_.resident_count();
    stride_ = static_cast<Index>(0.618 * count) + 1;
    while (count > 0 && std::gcd(stride_, count) != 1) ++stride_;
}

/// Turns down some of those from districts that the schedule thins, against the one that it thickens most.
bool OutingPlanner::suits_district(Site site, Index role, Dice& dice) const {
    double factor = 1;
    double highest = 1;
    for (const District& district : street_.districts) {
        const auto terrain = std::ranges::find(ground_.terrains, district.terrain, &Terrain::id);
        if (terrain == ground_.terrains.end() || size_.is_fixed()) continue;
        const auto own = std::ranges::find(district.roles, role, &std::pair<Index, DayCurve>::first);
        const double here =
            district.out.at(time_.now) * (own == district.roles.end() ? 1 : own->second.at(time_.now));
        highest = std::max(highest, here);
        if (distance(to_point(site.at), terrain->at) <= terrain->radius) factor = here;
    }
    return factor >= highest || dice.chance(factor / highest);
}

bool OutingPlanner::choose_place(Outing& outing, Dice& dice) const {
    const std::span<const PlaceIndex> places = quotas_.places_of(outing.role);
    if (places.empty()) return true;
    const Index first = dice.below(count_of(places));
    for (Index tried = 0; tried < std::min<Index>(count_of(places), 4 * most_tries); ++tried) {
        const PlaceIndex place = places[(first + tried) % places.size()];
        if (!quotas_.has_vacancy(place, outing.role) || !needs_.is_open(place) ||
            !suits_district(doors_.front_of(place), outing.role, dice))
            continue;
        outing.place = place;
        return true;
    }
    return false;
}

bool OutingPlanner::would_stay_in(PersonIndex resident) const {
    return standing_.people().is_committed(resident) ||
           standing_.people().feelings_of(resident).spell == Spell::alone;
}

bool OutingPlanner::choose_resident(Outing& outing, Dice& dice) {
    const StreetRole& role = street_.roles[outing.role];
    const Index count = people_.resident_count();
    const double time = time_of_day(time_.now);
    const bool is_from_work = role.commutes && !size_.is_fixed() && (time > 13 * 3600 || time < 3 * 3600);
    // The same people keep the same shop, day after day.
    PersonIndex keeper = role.is_one_per_place && outing.place != no_place
                             ? PersonIndex{Dice(seed_, Purpose::resident, outing.place, 3).below(count)}
                             : no_person;
    for (Index tried = 0; tried < count; ++tried) {
        PersonIndex& next = keeper == no_person ? next_out_ : keeper;
        const PersonIndex resident = std::exchange(next, PersonIndex{(next + stride_) % count});
        if (!is_free(resident)) continue;
        const bool is_choosy = outing.place == no_place && !size_.is_fixed() && tried < 2 * most_tries;
        if (is_choosy && residents_.is_at_work(resident) != is_from_work) continue;
        if (is_choosy && !role.commutes && tried < 8 && would_stay_in(resident)) continue;
        const PlaceIndex home = people_[resident].home;
        if (is_choosy && home != no_place && !suits_district(doors_.front_of(home), outing.role, dice))
            continue;
        outing.resident = resident;
        return true;
    }
    return false;
}

PersonIndex OutingPlanner::companion_for(PersonIndex resident, int tries, Dice& dice) const {
    constexpr int tries_for_friends = 3;
    const PersonIndex other = tries < tries_for_friends ? standing_.opinions().pick_company(resident, dice)
                                                        : standing_.people().neighbour_of(resident, 12, dice);
    const bool is_willing = people_.is_resident(other) && standing_.people().wants_company(other) &&
                            standing_.opinions().are_on_speaking_terms(other, resident);
    return is_willing ? other : no_person;
}

void OutingPlanner::choose_members(Outing& outing, int room, Dice& dice) const {
    const StreetRole& rule = street_.roles[outing.role];
    constexpr double trios = 0.2;
    const double groups = size_.in_company / (2 + trios);
    const bool can_have_company =
        outing.place == no_place && rule.leads == no_index && (size_.is_fixed() || !rule.commutes);
    const bool has_company = dice.chance(groups / (groups + 1 - size_.in_company)) && can_have_company;
    const int people = std::min(room, has_company ? 2 + static_cast<int>(dice.chance(trios)) : 1);
    outing.members[0] = outing.resident;
    for (int tries = 0; tries < most_tries && outing.people() < people; ++tries) {
        const PersonIndex other = companion_for(outing.resident, tries, dice);
        if (other != no_person && is_free(other) &&
            std::ranges::find(outing.members, other) == outing.members.end())
            outing.members[outing.people()] = other;
    }
    if (rule.leads != no_index && !people_[outing.resident].is_dog_gone)
        outing.members[Outing::dog] = outing.resident;
}

/// Where an outing that began a while ago has got to.
std::optional<Spot> OutingPlanner::start_under_way(const Outing& outing, PlaceIndex door, Scatter& scatter,
                                                   Dice& dice) const {
    constexpr double usual_range = 300;
    const Surface& surface = ground_.surface;
    if (outing.place != no_place) {
        const auto spot = surface.nearest_spot(doors_.front_of(outing.place));
        return spot ? std::optional(scatter.beside(*spot, dice)) : spot;
    }
    if (size_.is_fixed() || door == no_place) {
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

std::optional<Spot> OutingPlanner::start_afresh(const Outing& outing, PlaceIndex door, Dice& dice) const {
    const PlaceIndex from = door != no_place ? door : outing.place;
    if (from == no_place) return ground_.patches.anywhere(ground_.surface, dice);
    return ground_.surface.nearest_spot(doors_.front_of(from));
}

std::optional<Departure> OutingPlanner::plan(Index role, int room, Scatter* under_way, PersonIndex called) {
    const StreetRole& rule = street_.roles[role];
    const auto now = std::bit_cast<std::uint64_t>(time_.now);
    // Until it is known who goes, it is the next of those who are out in the role.
    Dice dice(seed_, Purpose::outing, (std::uint64_t{role} << 32U) | static_cast<Index>(quotas_.out_in(role)),
              now);
    Outing outing;
    outing.role = role;
    outing.resident = called;
    if (called == no_person && (!choose_place(outing, dice) || !choose_resident(outing, dice)))
        return std::nullopt;

    dice = Dice(seed_, Purpose::spawn, outing.resident, now);
    const PlaceIndex home = people_[outing.resident].home;
    const PlaceIndex work = people_[outing.resident].work;
    const PlaceIndex start = outing.place != no_place                 ? doors_.door_near(outing.place)
                             : residents_.is_at_work(outing.resident) ? work
                                                                      : home;
    outing.is_going_in = rule.commutes && !size_.is_fixed() && outing.place == no_place && home != no_place &&
                         work != no_place && doors_.island_of(home) == doors_.island_of(work);
    outing.door = outing.is_going_in ? (start == home ? work : home) : start;
    const double lasts = dice.between(street_.outing_seconds.low, street_.outing_seconds.high);
    outing.ends = size_.is_fixed() || rule.is_one_per_place
                      ? 1e30
                      : time_.now + lasts * (under_way != nullptr ? dice.fraction() : 1);

    choose_members(outing, room, dice);

    const std::optional<Spot> spot = under_way != nullptr ? start_under_way(outing, start, *under_way, dice)
                                                          : start_afresh(outing, start, dice);
    if (!spot) return std::nullopt;
    return Departure{outing, *spot, under_way == nullptr ? start : no_place};
}

}  // namespace townsfolk
