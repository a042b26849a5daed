#include "outing_runner.hpp"

namespace townsfolk {
namespace {

/// How much longer than the straight line a way usually is.
constexpr float winding = 1.3F;
constexpr float usual_pace = 1.3F;

float pace_on(const Outing& outing) {
    return outing.goal.pace > 0 ? outing.goal.pace : usual_pace;
}

}  // namespace

Site OutingRunner::site_of(Index index) const {
    return outings_[index].has_bodies ? bodies_.site_of(outings_[index].leader())
                                      : outings_.site_on_route(index, now());
}

bool OutingRunner::can_vanish(const Outing& outing) const {
    return !bodies_.has_engaged(outing) &&
           !outing.has_body_that([&](BodyIndex who) { return views_.is_seen(bodies_.site_of(who)); });
}

double OutingRunner::time_to_walk(Site from, Site to, float pace) const {
    return static_cast<double>(town_.time_to_walk(winding * distance(from, to), pace));
}

/// Unseen, people keep to the town clock, if need be as quickly as they would under a real one.
Course OutingRunner::course_from(Site from, const Outing& outing) const {
    if (outing.is_staying) return {from, from, now(), now()};
    const double slowest = 1.5 * time_to_walk(from, outing.goal.site, pace_on(outing));
    const double quickest =
        distance(from, outing.goal.site) / pace_on(outing) * std::min(1.0, town_.environment.clock_speed());
    return {from, outing.goal.site, now(),
            now() + std::min(slowest, std::max(quickest, outing.goal.due - now()))};
}

/// By a clock too fast to plan for, a body is out for much of the day. It would fill the street, and the
/// night.
bool OutingRunner::would_walk_all_night(const Outing& outing, Site from) const {
    const double speed = town_.environment.clock_speed();
    if (speed <= fastest_walked_clock || outing.is_staying || outing.kind == OutingOf::fixed_mix)
        return false;
    const double ends = now() + winding * distance(from, outing.goal.site) / pace_on(outing) * speed;
    const Seconds night = period_of_day(plan_day_of(static_cast<Seconds>(now()))).until - hours(4);
    return !town_.census[outing.people[0]].is_cast &&
           (ends > static_cast<double>(night) || outings_.people_with_bodies() >= quotas_.wanted());
}

/// How late a body may be before it is taken away, once unseen, to catch up.
double OutingRunner::lateness_borne(const Outing& outing) const {
    constexpr double nearly_real = 4;
    const double speed = town_.environment.clock_speed();
    const double planned = std::max(0.0, outing.goal.due - outing.course.departs);
    if (speed <= nearly_real) return minutes(30) + 2 * planned;
    // With no player, whoever watches sees everything.
    const bool is_watched = views_.all_have_bodies() && speed <= fastest_walked_clock;
    return is_watched                   ? minutes(30) + 60 * speed + planned
           : outing.goal.is_appointment ? minutes(8)
                                        : minutes(8) + planned / 2;
}

void OutingRunner::take_dog(Index from, Outing& into) {
    if (outings_[from].dog_of == no_person) return;
    outings_.change(from, [&](Outing& old) {
        into.dog_of = std::exchange(old.dog_of, no_person);
        into.dog = std::exchange(old.dog, no_body);
    });
}

Index OutingRunner::set_out(Outing outing, Site from, PlaceIndex door) {
    std::array<Index, largest_party> left{};
    left.fill(no_index);
    outing.has_bodies = outing.was_called_away = outing.shuns_bodies = outing.is_staying = false;
    outing.bodies = {};
    outing.dog = no_body;
    bool is_anybody_inside = false;
    for (Index member = 0; member < outing.count; ++member) {
        const Index before = left[member] = people_[outing.people[member]].outing;
        is_anybody_inside = is_anybody_inside || before == no_index;
        if (before == no_index) continue;
        if (outings_[before].goal.is_inside()) {
            // Unseen in there, it comes out of the door like anybody else.
            const BodyIndex body = outings_[before].leader();
            door = outings_[before].goal.place;
            is_anybody_inside = is_anybody_inside || body == no_body;
            if (body != no_body) bodies_.announce(body, WalkEvent::Kind::came_out, door);
            if (!outing.has_bodies) from = body == no_body ? doors_.front_of(door) : site_of(before);
        } else if (!outing.has_bodies) {
            from = site_of(before);
        }
        take_dog(before, outing);
        outing.bodies[member] = outings_.take_off(outing.people[member]);
        outing.has_bodies = outing.has_bodies || outing.bodies[member] != no_body;
    }
    for (const Index before : left) {
        if (before != no_index && outings_[before].has_bodies) bodies_.give_orders(outings_[before]);
    }
    outing.course = course_from(from, outing);
    outing.shuns_bodies = !outing.has_bodies && would_walk_all_night(outing, from);
    const bool has_room = outings_.people_with_bodies() < size_.densest * ground_.patches.area();
    const bool is_at_door = is_anybody_inside && door != no_place;
    const auto can_appear = [&] {
        return (is_anybody_inside || !views_.is_seen(from)) && (is_at_door || bodies_.has_room_at(from)) &&
               !is_unsafe(outing.people[0], from);
    };
    const bool gets_bodies =
        outing.has_bodies || (!outing.shuns_bodies && has_room && views_.is_near(from) && can_appear());
    const Index index = outings_.add(outing);
    const Site start = is_at_door ? doors_.front_of(door) : from;
    if (const auto spot = gets_bodies ? ground_.surface.nearest_spot(start) : std::nullopt)
        give_bodies(index, *spot, is_anybody_inside ? door : no_place);
    return index;
}

bool OutingRunner::seat(PersonIndex who, Outing like, const IndoorStay& stay) {
    const Index before = people_[who].outing;
    const std::optional<Goal> goal =
        seating_.find(like.goal.place, stay, town_.census.words()[town_.census[who].role]);
    if (!goal) return false;
    const bool comes_in = before != no_index && !outings_[before].goal.is_inside();
    const Site from = comes_in ? doors_.front_of(goal->place) : goal->site;
    Outing inside;
    inside.kind = like.kind;
    inside.visit = like.visit;
    inside.role = goal->role;
    inside.goal = *goal;
    inside.add(who);
    inside.bodies[0] = outings_.take_off(who);
    inside.has_bodies = inside.bodies[0] != no_body;
    // A player in there sees it come in.
    const bool walks = inside.has_bodies || (comes_in && views_.is_near(goal->site));
    inside.is_staying = !walks;
    inside.goal.due = now() + (walks ? 60 * town_.environment.clock_speed() : 0);
    inside.course = {walks ? from : goal->site, goal->site, now(), now()};
    people_[who].at = goal->place;
    const Index index = outings_.add(inside);
    if (inside.has_bodies) {
        if (comes_in) bodies_.announce(inside.bodies[0], WalkEvent::Kind::went_inside, goal->place);
        give_orders(index);
    } else if (const auto spot = walks ? ground_.surface.nearest_spot(from) : std::nullopt) {
        give_bodies(index, *spot, no_place);
    }
    return true;
}

void OutingRunner::change_seat(Index index) {
    const Outing outing = outings_[index];
    const PersonIndex who = outing.people[0];
    std::optional<IndoorStay> stay = director_of(outing).stay_indoors(who, outing);
    if (stay) stay->until = outing.goal.until;
    if (stay) seat(who, outing, *stay);
}

bool OutingRunner::is_near_player(const Outing& outing, Site site, float margin) const {
    return views_.is_near(site, margin) ||
           (outing.goal.is_inside() && views_.is_near(outing.goal.site, margin));
}

bool OutingRunner::turn_back(Index index, bool looks_at_way) {
    const Outing& outing = outings_[index];
    if (outing.goal.is_inside() || outing.kind == OutingOf::fixed_mix ||
        (outing.goal.then == OutingEnd::leave && !outing.has_bodies))
        return false;
    const Site from = outing.has_bodies ? site_of(index) : outing.course.from;
    if (looks_at_way ? !is_barred(outing.people[0], from, outing.goal)
                     : !access_.is_shut(outing.goal.place, {no_body, outing.people[0]}))
        return false;
    // One that has walked up to a gate has said so already.
    if (outing.has_bodies && bodies_.is_on_its_way(outing))
        bodies_.announce(outing.leader(), WalkEvent::Kind::no_route, no_place);
    outings_.change(index, [&](Outing& own) { own.course.to = own.course.from; });
    lose_goal(index);
    return true;
}

void OutingRunner::give_bodies(Index index, const Spot& spot, PlaceIndex door) {
    // On a copy, since rules hear of each body as it comes.
    Outing outing = outings_[index];
    bodies_.embody(outing, spot, door);
    outings_.change(index, [&](Outing& listed) { listed = outing; });
    give_orders(index);
}

void OutingRunner::force_bodies(Index index, PlaceIndex door) {
    if (outings_[index].has_bodies) return;
    if (const auto spot = ground_.surface.nearest_spot(site_of(index))) give_bodies(index, *spot, door);
}

/// In a town that has been cut in two, its goal may be on the other side. It then goes in at a door on its
/// own, or leaves. True if so.
bool OutingRunner::keep_within_reach(Index index, bool has_failed) {
    const Site here = site_of(index);
    const auto from = ground_.surface.is_hosts() ? std::nullopt : ground_.surface.nearest_spot(here);
    const auto to = from && !ground_.is_cut_off(*from)
                        ? ground_.surface.nearest_spot(outings_[index].goal.site)
                        : std::nullopt;
    // The sure answer may take a search.
    if (!to ||
        (has_failed ? ground_.island_of(*from) == ground_.island_of(*to) : !ground_.are_apart(*from, *to)))
        return false;
    const PlaceIndex door = outings_[index].kind == OutingOf::visitors
                                ? no_place
                                : doors_.nearest_on_island(here, ground_.island_of(*from));
    outings_.change(index, [&](Outing& own) {
        own.goal.place = door;
        own.goal.site = door == no_place ? here : doors_.front_of(door);
        own.goal.then = door == no_place ? OutingEnd::leave : OutingEnd::go_in;
    });
    return true;
}

void OutingRunner::give_orders(Index index) {
    const Outing& outing = outings_[index];
    if (outing.count == 0) return;
    if (!outing.is_staying) keep_within_reach(index, false);
    bodies_.give_orders(outing);
    const bool is_late = now() > outing.goal.due + minutes(10);
    bodies_.set_haste(outing, outing.is_staying
                                  ? (outing.goal.routine == no_index ? Haste::none : Haste::stays)
                              : outing.goal.is_appointment || is_late ? Haste::hurries
                                                                      : Haste::has_errand);
}

void OutingRunner::take_bodies(Index index) {
    const Outing before = outings_[index];
    const Course course = course_from(site_of(index), before);
    outings_.change(index, [&](Outing& outing) {
        outing.has_bodies = false;
        outing.bodies = {};
        outing.dog = no_body;
        outing.course = course;
    });
    // Followers first, or each would be handed the lead in turn.
    if (before.dog != no_body) bodies_.disembody(before.dog, WalkEvent::Kind::vanished);
    for (Index member = before.count; member-- > 0;)
        bodies_.disembody(before.bodies[member], WalkEvent::Kind::vanished);
}

void OutingRunner::dissolve(Index index) {
    if (outings_[index].has_bodies) take_bodies(index);
    if (outings_[index].is_under_way()) outings_.change(index, [](Outing& outing) { outing.count = 0; });
}

void OutingRunner::lose_goal(Index index) {
    const Site here = outings_[index].has_bodies ? site_of(index) : outings_.rough_site(index, now());
    const Index role = bodies_.role_or_plain({});
    outings_.change(index, [&](Outing& outing) {
        const bool keeps_role = street_.roles[outing.role].places.empty();
        outing.role = keeps_role ? outing.role : role;
        outing.goal = {.place = no_place, .site = here, .role = outing.role, .due = now(), .until = now()};
        outing.is_staying = true;
        outing.course = {here, here, now(), now()};
    });
    for (const PersonIndex who : outings_[index].members()) people_[who].at = no_place;
    if (outings_[index].has_bodies) give_orders(index);
}

void OutingRunner::move_goal(Index index, Site site) {
    const Site here = outings_[index].has_bodies ? site_of(index) : outings_.rough_site(index, now());
    outings_.change(index, [&](Outing& outing) {
        outing.goal.site = site;
        outing.course = course_from(outing.is_staying ? site : here, outing);
    });
    if (outings_[index].has_bodies && !outings_[index].is_staying) give_orders(index);
}

void OutingRunner::consider_bodies(Index index, Scatter* scatter) {
    const Outing& outing = outings_[index];
    if (outing.has_bodies) {
        if (!is_near_player(outing, site_of(index), street_.margin) && can_vanish(outing)) take_bodies(index);
        return;
    }
    const Outings::Watch& watch = outings_.watch(index);
    if (!outing.is_under_way() || outing.shuns_bodies || !views_.may_be_near(watch.centre, watch.radius))
        return;
    const Site site = site_of(index);
    // Someone in a seat would never come out of view.
    const bool may_be_seen = scatter != nullptr || (outing.goal.is_inside() && outing.is_staying);
    if (!views_.is_near(site) || (!may_be_seen && views_.is_seen(site)) ||
        would_walk_all_night(outing, site) ||
        outings_.people_with_bodies() >= size_.densest * ground_.patches.area())
        return;
    // Between places, the host's ground may have a wall or a lake.
    Dice dice(seed_, Purpose::spawn, outing.people[0], clock_.ticks);
    std::optional<Spot> spot =
        ground_.surface.is_hosts() && !outing.is_staying
            ? ground_.patches.around(ground_.surface, dice, 0, to_point(site.at), 0, 40)
            : ground_.surface.nearest_spot(site);
    if (spot && ground_.is_cut_off(*spot) && !ground_.surface.is_hosts())
        spot = ground_.nearest_connected_spot(site);
    if (spot && scatter != nullptr && !ground_.surface.is_hosts()) spot = scatter->near(*spot, dice);
    if (spot && (may_be_seen || (!views_.is_seen(spot->site()) && bodies_.has_room_at(spot->site()))) &&
        !is_unsafe(outing.people[0], spot->site()))
        give_bodies(index, *spot, no_place);
}

void OutingRunner::part_fallen_out(Index index) {
    for (Index member = outings_[index].count; member-- > 1;) {
        Outing alone = outings_[index];
        if (!bodies_.has_fallen_out(alone.bodies[member], alone.leader())) continue;
        alone.people = {alone.people[member]};
        alone.bodies = {outings_.take_off(alone.people[0])};
        alone.count = 1;
        alone.dog_of = no_person;
        alone.dog = no_body;
        alone.was_called_away = alone.kind != OutingOf::fixed_mix;
        bodies_.give_orders(outings_[outings_.add(alone)]);
    }
}

void OutingRunner::part_from_dead_dog(Index index) {
    if (!bodies_.is_dead(outings_[index].dog)) return;
    Outing left = outings_[index];
    outings_.change(index, [](Outing& own) {
        own.dog_of = no_person;
        own.dog = no_body;
    });
    people_[left.dog_of].is_dog_gone = true;
    left.count = 0;
    left.people = {};
    left.bodies = {};
    outings_.add(left);
}

void OutingRunner::see_to_bodies(Index index, bool is_retry_due) {
    if (outings_[index].count > 1) part_fallen_out(index);
    if (outings_[index].count > 0 && outings_[index].dog != no_body) part_from_dead_dog(index);
    const Outing& outing = outings_[index];
    const Goal& goal = outing.goal;
    if (outing.count == 0) return can_vanish(outing) ? take_bodies(index) : void();
    if (bodies_.is_engaged(outing.leader())) {
        if (!outing.was_called_away && outing.kind != OutingOf::fixed_mix &&
            bodies_.is_called_away(outing.leader())) {
            outings_.change(index, [](Outing& own) {
                own.was_called_away = true;
                own.is_staying = false;
            });
        }
        return;
    }
    if (outing.was_called_away || (outing.is_staying && now() >= goal.until))
        return director_of(outing).on_free(index);
    if (outing.is_staying && is_retry_due && goal.is_inside() && !seating_.is_fit(goal))
        return change_seat(index);
    if (outing.is_staying) return bodies_.keep_busy(outing);
    const bool looks_at_way = is_retry_due && !bodies_.is_on_its_way(outing);
    if ((looks_at_way || access_.has_locks()) && turn_back(index, looks_at_way)) return;
    if (now() > goal.due + lateness_borne(outing) && can_vanish(outing)) {
        take_bodies(index);
        return outings_.change(index, [](Outing& own) { own.shuns_bodies = true; });
    }
    // Others may be standing at the very spot.
    const bool is_near_enough = goal.place != no_place && goal.then != OutingEnd::go_in &&
                                bodies_.is_held_up(outing.leader()) &&
                                are_within(site_of(index), goal.site, 4) &&
                                !ground_.surface.are_floors_apart(site_of(index), goal.site);
    if (is_near_enough || bodies_.has_arrived(outing.leader())) return arrive(index);
    if (now() > goal.due + minutes(10)) bodies_.set_haste(outing, Haste::hurries);
    // It may have found no way there, so it is not told again at once.
    if (!is_retry_due || bodies_.is_on_its_way(outing)) return;
    const bool is_over = !keep_within_reach(index, true) && now() > std::max(goal.until, goal.due);
    is_over ? director_of(outing).on_free(index) : give_orders(index);
}

/// A role with no place, such as an officer's, goes about the streets round where it began.
void OutingRunner::roam(Index index) {
    constexpr double range = 200;
    const Outing& outing = outings_[index];
    const Site from = outing.course.to;
    Dice dice(seed_, Purpose::route, outing.people[0], static_cast<std::uint64_t>(now()));
    const Point centre = to_point(outing.kind == OutingOf::fixed_mix ? from.at : outing.goal.site.at);
    const auto spot =
        ground_.patches.around(ground_.surface, dice, doors_.island_of(outing.goal.place), centre, 0, range);
    const Site to = spot ? spot->site() : from;
    outings_.change(
        index, [&](Outing& own) { own.course = {from, to, now(), now() + 1 + time_to_walk(from, to, 1)}; });
}

void OutingRunner::see_to(Index index, bool is_retry_due) {
    const Outing& outing = outings_[index];
    if (!outing.is_under_way()) return;
    if (outing.has_bodies) {
        see_to_bodies(index, is_retry_due);
    } else if (!outing.is_staying) {
        if (now() >= outing.course.arrives && !turn_back(index, true)) arrive(index);
    } else if (now() >= outing.goal.until) {
        director_of(outing).on_free(index);
    } else if (now() >= outing.course.arrives && outing.goal.routine == no_index &&
               street_.roles[outing.goal.role].places.empty()) {
        roam(index);
    }
    if (!views_.all_have_bodies() || !outings_[index].has_bodies) consider_bodies(index, nullptr);
}

void OutingRunner::on_standing_still(BodyIndex who) {
    const Index index = outings_.of_body(who);
    if (index != no_index && outings_[index].count > 0 && !outings_[index].is_staying &&
        outings_[index].leader() == who && bodies_.has_arrived(who) && !turn_back(index, false))
        arrive(index);
}

void OutingRunner::arrive(Index index) {
    const Outing outing = outings_[index];
    if (outing.goal.then == OutingEnd::go_in) return go_in(index);
    if (outing.goal.then == OutingEnd::leave) return leave(index);
    // A child goes in at the school's door, and whoever brought it goes on.
    Outing entering = outing;
    entering.count = 0;
    entering.people = {};
    entering.dog_of = no_person;
    entering.goal.then = OutingEnd::go_in;
    entering.goal.site =
        outing.goal.place == no_place ? outing.goal.site : doors_.front_of(outing.goal.place);
    for (const PersonIndex who : outing.members()) {
        if (people_[who].goes_in && outing.goal.place != no_place && !outing.goal.is_inside())
            entering.add(who);
    }
    outings_.change(index, [&](Outing& own) {
        own.is_staying = true;
        own.shuns_bodies = false;
        own.course = {own.goal.site, own.goal.site, now(), now()};
    });
    if (entering.count > 0) set_out(entering, outing.goal.site, no_place);
    if (entering.count == outing.count) return;
    if (outing.goal.then == OutingEnd::pass) return director_of(outing).on_free(index);
    if (outing.has_bodies) return give_orders(index);
    if (outing.goal.routine == no_index && street_.roles[outing.goal.role].places.empty()) roam(index);
}

void OutingRunner::take_from_street(PersonIndex who, WalkEvent::Kind kind, PlaceIndex door) {
    const Index index = people_[who].outing;
    Outing outing = outings_[index];
    if (outing.count == 1 && outing.dog_of != no_person) {
        outings_.change(index, [](Outing& own) {
            own.dog_of = no_person;
            own.dog = no_body;
        });
        if (outing.dog != no_body) bodies_.disembody(outing.dog, kind, door);
    }
    const auto stay =
        seating_.has_inside(door) ? director_of(outing).stay_indoors(who, outing) : std::nullopt;
    if (stay && seat(who, outing, *stay)) return;
    if (const BodyIndex body = outings_.take_off(who); body != no_body) bodies_.disembody(body, kind, door);
    people_[who].at = door;
    director_of(outing).on_left_street(who, outing);
    if (outing.count > 1) outings_.change(index, [&](Outing& rest) { rest.guests = outing.guests; });
}

/// With bodies, one at a time, unless they keep them inside.
void OutingRunner::go_in(Index index) {
    const Outing outing = outings_[index];
    const bool one_by_one = outing.has_bodies && !seating_.has_inside(outing.goal.place);
    for (const PersonIndex who : outing.members().first(one_by_one ? 1 : outing.count))
        take_from_street(who, WalkEvent::Kind::went_inside, outing.goal.place);
    if (one_by_one && outing.count > 1) give_orders(index);
}

void OutingRunner::leave(Index index) {
    const Outing outing = outings_[index];
    // It waits for a companion who has stopped for something, since no other way out would be any better.
    if (bodies_.has_engaged(outing) && !views_.is_seen(site_of(index))) return;
    if (!can_vanish(outing)) {
        outings_.change(index, [](Outing& own) { own.is_staying = true; });
        return director_of(outing).on_free(index);
    }
    for (Index member = outing.count; member-- > 0;)
        take_from_street(outing.people[member], WalkEvent::Kind::vanished, no_place);
}

void OutingRunner::on_body_removed(BodyIndex who) {
    const Index index = outings_.of_body(who);
    if (index == no_index) return;
    Outing outing = outings_[index];
    if (who == outing.dog) {
        return outings_.change(index, [](Outing& own) {
            own.dog_of = no_person;
            own.dog = no_body;
        });
    }
    const PersonIndex person =
        outing
            .people[static_cast<std::size_t>(std::ranges::find(outing.bodies, who) - outing.bodies.begin())];
    outings_.take_off(person);
    if (!people_[person].is_gone) director_of(outing).on_left_street(person, outing);
    if (who == outing.leader() && outing.count > 1) give_orders(index);
}

}  // namespace townsfolk
