#include "visit_planner.hpp"

#include "places/town_edge.hpp"

namespace townsfolk {

void VisitPlanner::find_edge() {
    if (edge_.empty()) edge_ = find_town_edge(ground_);
}

/// At the level's edge if that is within a walk. Deep in a large town it is a bus stop that nobody is near,
/// or failing that anywhere out of sight.
Site VisitPlanner::way_out_near(Site site, float least_metres, bool may_be_seen, Dice& dice) const {
    constexpr float longest_walk = 900;
    // The faster the clock, the more are looked at for a near one.
    const auto tries = static_cast<int>(
        3 * std::sqrt(std::clamp(town_.environment.clock_speed(), 1.0, fastest_walked_clock)));
    std::optional<Site> best;
    const auto cost_of = [&](Site other) {
        return distance(site, other) + (distance(site, other) < least_metres ? least_metres : 0);
    };
    const auto consider = [&](Site other) {
        if ((may_be_seen || !views_.is_seen(other)) && (!best || cost_of(other) < cost_of(*best)))
            best = other;
    };
    for (int tried = 0;
         !edge_.empty() && (tried < tries || (tried < 4 * tries && (!best || cost_of(*best) > longest_walk)));
         ++tried)
        consider(edge_[dice.below(count_of(edge_))]);
    if (best && distance(site, *best) <= longest_walk) return *best;
    static const std::array<std::string, 1> stops{"bus_stop"};
    const PlaceIndex stop = town_.places.pick(stops, to_point(site.at), town_.shortened(500), dice);
    if (stop != no_place && distance(site, doors_.front_of(stop)) > 20) consider(doors_.front_of(stop));
    if (best && distance(site, *best) <= longest_walk) return *best;
    for (int tried = 0; tried < 3; ++tried) {
        const auto spot = ground_.patches.around(ground_.surface, dice, ground_.patches.mainland(),
                                                 to_point(site.at), 100, 400);
        if (spot && (may_be_seen || !views_.is_seen(spot->site()))) return spot->site();
    }
    return best.value_or(site);
}

PlaceIndex VisitPlanner::office_near(Site site, Dice& dice) const {
    static const std::array<std::string, 1> offices{"work"};
    return town_.places.pick(offices, to_point(site.at), town_.shortened(300), dice);
}

bool VisitPlanner::choose_errand(Outing& outing, Site near, Dice& dice) const {
    const std::string_view role = bodies_.name_of_role(outing.visit.role);
    const auto time = static_cast<Seconds>(now());
    const bool has_own = std::ranges::any_of(town_.rules.pastimes, [&](const Pastime& pastime) {
        return pastime.visitors > 0 && pastime.role_on_the_way == role;
    });
    for (int tries = 0; tries < 4; ++tries) {
        const Pastime* chosen = nullptr;
        double total = 0;
        for (const Pastime& pastime : town_.rules.pastimes) {
            if (pastime.visitors == 0 || pastime.role_on_the_way != (has_own ? role : "") ||
                !pastime.hours.is_open(now()) || !town_.hold(pastime.circumstances, no_person))
                continue;
            total += pastime.visitors;
            if (dice.fraction() * total < pastime.visitors) chosen = &pastime;
        }
        if (chosen == nullptr) return false;
        const PlaceIndex place =
            town_.places.pick(chosen->kinds, to_point(near.at), town_.shortened(chosen->distance), dice);
        if (place == no_place || place == outing.goal.place) continue;
        const Site site = doors_.front_of(place);
        const Seconds arrives = time + static_cast<Seconds>(runner_.time_to_walk(near, site, 1)) + minutes(8);
        const auto length = static_cast<Seconds>(dice.between(chosen->seconds.low, chosen->seconds.high));
        const Seconds open_for = town_.places.hours_of(place).open_until(time, arrives + length) - arrives;
        const bool is_inside = town_.is_door(place) && !chosen->doing.is_given() && chosen->role.empty();
        constexpr double area_for_a_party = 12;
        const bool is_full = guests_.fullness() > 0.8 ||
                             guests_.parties_at(place) * area_for_a_party > town_.places.area_of(place);
        if (open_for < length / 2 || (is_inside ? is_full : !quotas_.has_vacancy(place, false))) continue;
        outing.goal = {
            .place = place, .site = site, .then = OutingEnd::go_in, .until = static_cast<double>(open_for)};
        if (!is_inside) bodies_.set_stay(outing.goal, chosen->role, &chosen->doing);
        if (chosen->role.empty()) outing.goal.role = outing.role;
        outing.visit.pastime = town_.census.words().find(chosen->name).value_or(no_index);
        return true;
    }
    return false;
}

/// It plays its role there for a while.
void VisitPlanner::choose_stroll(Outing& outing, Site site, PlaceIndex place, Dice& dice) const {
    const bool is_keeper = street_.roles[outing.role].is_one_per_place;
    const auto time = static_cast<Seconds>(now());
    const double lasts =
        is_keeper
            ? static_cast<double>(town_.places.hours_of(place).open_until(time, time + hours(12)) - time)
            : dice.between(street_.outing_seconds.low, street_.outing_seconds.high);
    outing.goal = {.place = place, .site = site, .role = outing.role, .until = lasts};
    outing.visit.stops_left = 0;
}

void VisitPlanner::choose_way_out(Outing& outing, Site from, float least_metres, Dice& dice) const {
    outing.goal = {.place = no_place,
                   .site = way_out_near(from, least_metres, false, dice),
                   .then = OutingEnd::leave,
                   .role = outing.role};
    if (!views_.is_seen(outing.goal.site)) return;
    // Every way out is watched, so it stays on for now.
    if (!street_.roles[outing.role].places.empty()) outing.role = bodies_.role_or_plain({});
    outing.goal = {
        .place = no_place, .site = from, .role = outing.role, .until = 120 * town_.environment.clock_speed()};
}

void VisitPlanner::set_times(Outing& outing, Site from) const {
    const std::optional<Range>& of_role = street_.roles[outing.role].pace;
    const double pace = of_role             ? of_role->low
                        : outing.count == 1 ? town_.census[outing.people[0]].pace
                                            : 1.2;
    outing.goal.due = now() + runner_.time_to_walk(from, outing.goal.site, static_cast<float>(pace));
    outing.goal.until += outing.goal.due;
}

std::optional<Site> VisitPlanner::plan_arrival(Outing& outing, std::optional<Site> bus, bool may_be_seen,
                                               Dice& dice) const {
    const StreetRole& role = street_.roles[outing.role];
    // By a fast clock there is no time to go far from the edge.
    const bool keeps_to_edge = !edge_.empty() && dice.fraction() > town_.shortened(4);
    const Site centre = bus             ? *bus
                        : keeps_to_edge ? edge_[dice.below(count_of(edge_))]
                                        : role_places_.anywhere(outing.role, dice);
    const std::size_t hour = hour_of_day(static_cast<Seconds>(now()));
    const PlaceIndex office = role.commutes && hour >= 5 && hour < 11 && guests_.fullness() < 0.4
                                  ? office_near(centre, dice)
                                  : no_place;
    outing.visit.stops_left = static_cast<std::uint8_t>(role.runs_errands ? dice.below(3) : 0);
    if (!role.places.empty()) {
        const PlaceIndex place = role_places_.pick(outing.role, dice);
        if (place == no_place) return std::nullopt;
        choose_stroll(outing, doors_.front_of(place), place, dice);
    } else if (office != no_place) {
        outing.goal = {.place = office,
                       .site = doors_.front_of(office),
                       .then = OutingEnd::go_in,
                       .role = outing.role,
                       .until = hours(9)};
    } else if (role.commutes ||
               (role.runs_errands && !choose_errand(outing, centre, dice) && town_.places.size() > 0)) {
        // On its way through.
        outing.goal = {.place = no_place, .site = centre, .then = OutingEnd::pass, .role = outing.role};
    } else if (outing.goal.place == no_place) {
        choose_stroll(outing, centre, no_place, dice);
    }
    const bool is_passing = outing.goal.then == OutingEnd::pass;
    const Site from = bus ? *bus : way_out_near(outing.goal.site, is_passing ? 0 : 30, may_be_seen, dice);
    if (!bus && !may_be_seen && views_.is_seen(from)) return std::nullopt;
    if (is_passing) {
        // Out by the far side, or there would be no call to come at all.
        const Vec2 across = offset(from.at, centre.at);
        const Site beyond = moved(centre, at_most(across, 300.0F));
        choose_way_out(outing, is_in_range(to_point(beyond.at)) ? beyond : centre, 0, dice);
        if (outing.goal.then != OutingEnd::leave || distance(from, outing.goal.site) < 30)
            choose_way_out(outing, from, static_cast<float>(town_.shortened(600)), dice);
        if (outing.goal.then != OutingEnd::leave || distance(from, outing.goal.site) < 5)
            choose_stroll(outing, centre, no_place, dice);
    }
    set_times(outing, from);
    return from;
}

void VisitPlanner::plan_next(Outing& outing, Site from, Dice& dice) const {
    outing.visit.pastime = no_index;
    outing.guests = no_index;
    const bool has_time = outing.visit.stops_left > 0 && !quotas_.has_surplus(outing.visit.role);
    if (has_time && choose_errand(outing, from, dice)) {
        --outing.visit.stops_left;
    } else {
        outing.visit.stops_left = 0;
        choose_way_out(outing, from, 20, dice);
    }
    set_times(outing, from);
}

}  // namespace townsfolk
