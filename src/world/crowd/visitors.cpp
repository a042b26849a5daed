#include "visitors.hpp"

namespace townsfolk {

std::optional<Site> Visitors::take_bus() {
    constexpr Millis between_two = 1200;
    constexpr Millis doors_close = 4000;
    const Millis time = clock_.millis();
    if (bus_.left <= 0 || time < bus_.next_off || time > bus_.next_off + doors_close) return std::nullopt;
    bus_ = {bus_.door, time + between_two, bus_.left - 1};
    return bus_.door;
}

bool Visitors::add_people(Outing& outing, Index size, bool has_residents, Dice& dice) {
    const PersonIndex first = !has_residents                            ? regulars_.next()
                              : street_.roles[outing.role].runs_errands ? rows_.take_returning()
                                                                        : no_person;
    if (first != no_person) outing.add(first);
    if (!has_residents && first != no_person) regulars_.add_company(outing, size, dice);
    while (has_residents && outing.count < size) outing.add(rows_.row_of(rows_.new_identity()));
    if (outing.count > 0 && street_.roles[outing.role].leads != no_index &&
        !people_[outing.people[0]].is_dog_gone)
        outing.dog_of = outing.people[0];
    for (const PersonIndex who : outing.members()) people_[who].goes_in = false;
    return outing.count > 0;
}

bool Visitors::launch(Index role, int room, bool has_residents, bool is_under_way) {
    constexpr double trios = 0.22;
    const StreetRole& rule = street_.roles[role];
    if (rule.commutes && !is_under_way && let_worker_out(role)) return true;
    // Until it is known who comes, it is the next of those who are out in the role.
    Dice dice(seed_, Purpose::visit, (std::uint64_t{role} << 32U) | static_cast<Index>(quotas_.out_in(role)),
              std::bit_cast<std::uint64_t>(now()));
    Outing outing;
    outing.kind = OutingOf::visitors;
    outing.role = outing.visit.role = role;
    std::optional<Site> from = planner_.plan_arrival(
        outing, is_under_way || !rule.places.empty() ? std::nullopt : take_bus(), is_under_way, dice);
    const bool has_company =
        rule.places.empty() && rule.leads == no_index && quotas_.lacks_company() && dice.chance(0.8);
    // Room mostly opens for one at a time, so a party may take a little more than there is, in a crowd that
    // hides it.
    if (!is_under_way) room += std::min(2, quotas_.wanted() / 10);
    if (!from || !add_people(outing,
                             static_cast<Index>(std::min(room, !has_company         ? 1
                                                               : dice.chance(trios) ? 3
                                                                                    : 2)),
                             has_residents, dice))
        return false;
    is_under_way ? put_under_way(outing, *from, dice)
                 : static_cast<void>(runner_.set_out(outing, *from, no_place));
    return true;
}

/// At a random moment of its walk in, its stay or its walk on.
void Visitors::put_under_way(Outing outing, Site from, Dice& dice) {
    const double walk = outing.goal.due - now();
    const double stay = outing.goal.then == OutingEnd::stay ? outing.goal.until - outing.goal.due : 0;
    const bool comes_back = outing.goal.then != OutingEnd::leave && !street_.roles[outing.role].commutes;
    double since = dice.fraction() * (walk + stay + (comes_back ? walk : 0));
    if (since >= walk + stay) {
        from = outing.goal.site;
        planner_.plan_next(outing, from, dice);
        since = dice.fraction() * (outing.goal.due - now());
    }
    outing.is_staying = since >= outing.goal.due - now();
    outing.goal.due -= since;
    outing.goal.until -= since;
    outing.course = {outing.is_staying ? outing.goal.site : from, outing.goal.site, now() - since,
                     outing.goal.due};
    runner_.add_under_way(outing);
}

/// The evening's commuters are those who came in the morning.
bool Visitors::let_worker_out(Index role) {
    constexpr Index most_tries = 32;
    for (Index tried = 0; tried < std::min(most_tries, guests_.size()); ++tried) {
        next_worker_ = (next_worker_ + 1) % guests_.size();
        const Guests& guests = guests_[next_worker_];
        if (guests.place == no_place || guests.visit.role != role || guests.until > now() + hours(1))
            continue;
        let_out(next_worker_);
        return true;
    }
    return false;
}

void Visitors::let_out(Index guests) {
    if (access_.is_kept_in(guests_[guests].place, {})) {
        guests_[guests].until = static_cast<std::uint32_t>(now() + minutes(1));
        return;
    }
    const Guests inside = guests_.take(guests);
    Outing outing;
    outing.kind = OutingOf::visitors;
    outing.visit = inside.visit;
    outing.role = inside.visit.role;
    outing.goal.place = inside.place;
    for (const std::uint32_t identity : inside.people) {
        const PersonIndex who = identity == 0 ? no_person : rows_.row_of(identity);
        if (people_.is_of_crowd(who) && people_[who].outing == no_index &&
            std::ranges::count(outing.people, who) == 0)
            outing.add(who);
    }
    if (outing.count == 0) return;
    Dice dice(seed_, Purpose::visit, inside.people[0], static_cast<std::uint64_t>(now()));
    const Site door = doors_.front_of(inside.place);
    planner_.plan_next(outing, door, dice);
    runner_.set_out(outing, door, inside.place);
}

void Visitors::see_to_guests(Index part, Index parts) {
    const Index each = (guests_.size() + parts - 1) / parts;
    const double time = now();
    for (Index index = part * each; index < std::min((part + 1) * each, guests_.size()); ++index) {
        const Guests& guests = guests_[index];
        if (guests.until > time || guests.place == no_place) continue;
        // While the streets are full they are in no hurry, until the place closes.
        const bool is_worker = street_.roles[guests.visit.role].commutes;
        if ((quotas_.room() > 0 && !is_worker) ||
            time > guests.until + static_cast<double>(hours(is_worker ? 2 : 1)) ||
            !needs_.is_open(guests.place))
            let_out(index);
    }
}

void Visitors::send_guests_away(std::span<const PlaceIndex> places) {
    for (Index index = 0; index < guests_.size(); ++index) {
        const PlaceIndex place = guests_[index].place;
        if (place == no_place || (!places.empty() && !std::ranges::binary_search(places, place))) continue;
        for (const std::uint32_t identity : guests_.take(index).people) rows_.on_left_town(identity);
    }
}

void Visitors::fill_offices(int people) {
    const auto role =
        static_cast<Index>(std::ranges::find_if(street_.roles,
                                                [](const StreetRole& rule) {
                                                    return rule.commutes && !rule.share.points.empty();
                                                }) -
                           street_.roles.begin());
    const auto time = static_cast<Seconds>(now());
    if (role == street_.roles.size() || is_weekend(day_of(time))) return;
    Dice dice(seed_, Purpose::visit, no_index, static_cast<std::uint64_t>(time));
    for (int worker = 0; worker < people; ++worker) {
        const Seconds came = day_of(time) * seconds_a_day + hours(7) + dice.below(minutes(150));
        if (time < came || time > came + hours(9)) continue;
        const PlaceIndex office = planner_.office_near(role_places_.anywhere(role, dice), dice);
        if (office == no_place) return;
        guests_.add({office,
                     {rows_.new_identity(), worker % 4 == 0 ? rows_.new_identity() : 0},
                     static_cast<std::uint32_t>(came + hours(9)),
                     {role}});
    }
}

void Visitors::on_free(Index outing) {
    Outing next = outings_[outing];
    if (next.goal.is_inside() && access_.is_kept_in(next.goal.place, {no_body, next.people[0]}))
        return runner_.wait_until(outing, now() + minutes(1));
    Dice dice(seed_, Purpose::visit, rows_.identity_of(next.people[0]), std::bit_cast<std::uint64_t>(now()));
    const Site here = next.goal.is_inside() ? doors_.front_of(next.goal.place) : runner_.site_of(outing);
    for (const PersonIndex who : next.members()) people_[who].at = no_place;
    planner_.plan_next(next, here, dice);
    runner_.set_out(next, here, no_place);
}

std::optional<IndoorStay> Visitors::stay_indoors(PersonIndex /*who*/, const Outing& outing) {
    const bool is_worker = street_.roles[outing.visit.role].commutes;
    return IndoorStay{is_worker ? IndoorStay::Why::work : IndoorStay::Why::company,
                      now() + outing.goal.until - outing.goal.due,
                      static_cast<Index>(scramble(std::bit_cast<std::uint64_t>(outing.goal.due)))};
}

void Visitors::on_left_street(PersonIndex who, Outing& outing) {
    const PlaceIndex door = people_[who].at;
    if (door == no_place) return rows_.on_left_town(who);
    const bool has_party = outing.guests < guests_.size() && guests_[outing.guests].place == door &&
                           guests_[outing.guests].people.back() == 0;
    if (!has_party) {
        // However late it has come, it stays for as long as it meant to.
        const double lasts =
            outing.goal.then == OutingEnd::go_in ? outing.goal.until - outing.goal.due : minutes(30);
        outing.guests =
            guests_.add({door,
                         {},
                         static_cast<std::uint32_t>(std::clamp(now() + lasts, now() + 30, last_town_time)),
                         outing.visit});
    }
    *std::ranges::find(guests_[outing.guests].people, 0U) = rows_.identity_of(who);
    rows_.on_gone_in(who);
}

}  // namespace townsfolk
