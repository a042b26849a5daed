#include "resident_days.hpp"

namespace townsfolk {
namespace {

std::uint32_t low_bits(Seconds time) {
    return static_cast<std::uint32_t>(time);
}

/// Those who have walked there together part on arriving, or all but one would only stand by.
bool is_done_alone(const Stay& stay) {
    return stay.manner == Stay::Manner::outdoors &&
           (stay.why == Stay::Why::work || (stay.doing() != nullptr && !stay.doing()->steps.empty()));
}

}  // namespace

void ResidentDays::make_room() {
    alarms_.make_room(people_.size(), people_.capacity());
    occasions_.reserve(people_.capacity());
}

void ResidentDays::load(const SavedCrowd& saved) {
    const Index count = count_of(saved.people.records);
    alarms_.make_room(count, count);
    for (PersonIndex who{0}; who < count; ++who) alarms_.set(who, saved.people.records[who].wakes);
}

void ResidentDays::wake_due(Index part, Index parts) {
    const Index each = (people_.size() + parts - 1) / parts;
    // Several times a rush hour's need. When all are woken at once, the rest wait their turn.
    auto budget = static_cast<int>(
        8 + std::min(1e6, people_.size() * std::max(1.0, lives_.town().environment.clock_speed()) / 20'000));
    alarms_.ring_due(part * each, (part + 1) * each, low_bits(now()), [&](PersonIndex who) {
        if (people_[who].outing != no_index || !lives_.census().is_living(who)) return true;
        lives_.forget_plans();
        people_[who].at == no_place ? settle(who) : decide(who);
        return --budget > 0;
    });
}

void ResidentDays::wait(PersonIndex who, Seconds until) {
    // Tomorrow is planned in its first hour, and not by everybody at once.
    const Seconds tomorrow =
        period_of_day(plan_day_of(now())).until + static_cast<Seconds>(scramble(who) % minutes(55));
    const Seconds time = std::clamp(until, now(), tomorrow);
    if (const Index outing = people_[who].outing; outing != no_index)
        return runner_.wait_until(outing, static_cast<double>(time));
    alarms_.set(who, low_bits(time));
}

IndoorStay ResidentDays::indoor_stay(PersonIndex who, const Stay& stay) const {
    const Occasions::Occasion* const due = occasions_.known(who, now());
    const bool is_there = due != nullptr && due->place == stay.place && now() >= due->from;
    const IndoorStay::Why why = stay.why == Stay::Why::work  ? IndoorStay::Why::work
                                : is_there && due->is_asleep ? IndoorStay::Why::sleep
                                                             : IndoorStay::Why::company;
    const PersonIndex first = stay.party.size > 0 ? stay.party.members().front() : std::min(who, stay.other);
    // It looks up at bedtime, and in the morning.
    return {why,
            static_cast<double>(is_there ? std::min<Seconds>(stay.until, due->until)
                                         : std::min(stay.until, std::max(now(), stay.from))),
            first};
}

std::optional<IndoorStay> ResidentDays::stay_indoors(PersonIndex who, const Outing& outing) {
    const Agenda& agenda = lives_.agenda_of(who, now());
    const Index own = own_stay(who, agenda);
    if (people_[who].body == no_body)
        belongings_.on_gone_in(who, outing.goal.place == lives_.census().home_of(who));
    return own == no_index ? IndoorStay{.until = clock_.town_time(), .party = who}
                           : indoor_stay(who, agenda[own]);
}

void ResidentDays::stay_in(PersonIndex who, const Stay& stay, Seconds until) {
    mark(who, stay);
    if (seating_.has_inside(stay.place) && stay.manner == Stay::Manner::indoors) {
        const IndoorStay indoors = indoor_stay(who, stay);
        const Index index = people_[who].outing;
        Outing like;
        like.goal.place = stay.place;
        const bool keeps_seat = index != no_index && seating_.suits(outings_[index].goal, indoors.why) &&
                                seating_.is_fit(outings_[index].goal);
        if (!keeps_seat && !runner_.seat(who, like, indoors) && index != no_index &&
            runner_.can_vanish(outings_[index]))
            runner_.dissolve(index);
        if (indoors.until > clock_.town_time()) until = std::min(until, static_cast<Seconds>(indoors.until));
    }
    wait(who, until);
}

void ResidentDays::ease_in(PersonIndex who) {
    if (people_[who].at == no_place) return settle(who, true);
    alarms_.set(who, low_bits(now() + static_cast<Seconds>(scramble(who) % hours(2))));
}

void ResidentDays::reconsider(PersonIndex who) {
    occasions_.forget(who);
    const Index index = people_[who].outing;
    if (index == no_index) {
        alarms_.set(who, 0);
    } else if (outings_[index].kind == OutingOf::residents && !bodies_.has_engaged(outings_[index])) {
        outings_[index].is_staying ? runner_.wait_until(index, clock_.town_time()) : decide(who);
    }
}

void ResidentDays::mark(PersonIndex who, const Stay& stay) {
    people_[who].at = stay.place;
    people_[who].stay = low_bits(stay.from);
    people_[who].goes_in = stay.manner == Stay::Manner::indoors;
}

Index ResidentDays::own_stay(PersonIndex who, const Agenda& agenda) const {
    const auto found = std::ranges::find_if(agenda, [&](const Stay& stay) {
        return stay.place == people_[who].at && low_bits(stay.from) == people_[who].stay;
    });
    return found == agenda.end() ? no_index : static_cast<Index>(found - agenda.begin());
}

Index ResidentDays::current_stay(PersonIndex who, const Agenda& agenda) const {
    const Index own = own_stay(who, agenda);
    return own == no_index ? stay_due(agenda, now()) : own;
}

/// The day is taken in order, early or late, but what is over by the time that it could get there is left
/// out.
Index ResidentDays::next_stay(PersonIndex who, const Agenda& agenda, bool has_arrived) const {
    const Index own = own_stay(who, agenda);
    Index next = own == no_index ? stay_due(agenda, now()) : own;
    if (own != no_index && has_arrived) {
        if (now() < agenda[own].until && agenda[own].manner != Stay::Manner::passing) return own;
        ++next;
    }
    const auto is_missed = [&](const Stay& stay) {
        const Seconds late = std::max<Seconds>(0, now() - (has_arrived ? stay.sets_out : stay.from));
        const Seconds borne = stay.why == Stay::Why::escort          ? hours(1)
                              : stay.manner == Stay::Manner::passing ? minutes(20)
                                                                     : 0;
        return late > std::max(stay.period().length(), minutes(5)) + borne;
    };
    while (next + 1 < count_of(agenda) && is_missed(agenda[next])) ++next;
    return std::min(next, count_of(agenda) - 1);
}

Index ResidentDays::role_on_the_way(PersonIndex who, const Stay& stay) const {
    if (stay.way != nullptr && !stay.way->role_on_the_way.empty())
        return bodies_.role_or_plain(stay.way->role_on_the_way);
    const std::string_view own = lives_.census().words()[lives_.census()[who].role];
    return bodies_.role_or_plain(!own.empty() ? own : stay.is_commute ? "commuter" : "");
}

Goal ResidentDays::goal_for(PersonIndex who, const Stay& stay) const {
    Goal goal{.place = stay.place,
              .site = doors_.front_of(stay.place),
              .then = stay.manner == Stay::Manner::indoors ? OutingEnd::go_in : OutingEnd::pass,
              .role = role_on_the_way(who, stay),
              .is_appointment = stay.is_appointment(),
              .pace = stay.pace,
              .due = static_cast<double>(std::max(stay.from, now())),
              .until = static_cast<double>(
                  std::min(stay.until, period_of_day(plan_day_of(now())).until + hours(1)))};
    if (stay.manner != Stay::Manner::outdoors) return goal;
    const Index on_the_way = goal.role;
    bodies_.set_stay(goal, stay.role(), stay.doing());
    if (stay.role().empty() && !stay.is_commute) goal.role = on_the_way;
    // Nobody fetches a child by making use of the school.
    goal.uses_place = goal.uses_place && stay.why != Stay::Why::escort && stay.why != Stay::Why::work;
    return goal;
}

PersonIndex ResidentDays::dog_for(PersonIndex who) const {
    const Household& household = lives_.census().household_of(who);
    const auto has_it = [&](PersonIndex member) {
        return people_[member].outing != no_index && outings_[people_[member].outing].dog_of != no_person;
    };
    const bool is_at_home = household.dog_of != no_person && !people_[household.dog_of].is_dog_gone &&
                            (people_.is_numbered(household.dog_of) || !people_[household.dog_of].is_gone) &&
                            is_indoors(who) && std::ranges::none_of(household.members(), has_it);
    return is_at_home ? household.dog_of : no_person;
}

bool ResidentDays::is_ready(PersonIndex mate, PersonIndex who) const {
    const Person& person = people_[mate];
    if (person.body != no_body && bodies_.is_engaged(person.body)) return false;
    if (person.outing != no_index && person.outing == people_[who].outing) return true;
    const bool is_walking = people_[who].outing != no_index && !outings_[people_[who].outing].is_staying;
    return !is_walking && person.at == people_[who].at &&
           (person.outing == no_index || outings_[person.outing].is_staying);
}

std::optional<Outing> ResidentDays::gather(PersonIndex who, const Stay& stay, bool is_settling) {
    const auto patience =
        minutes(8) +
        static_cast<Seconds>(20 * std::min(lives_.town().environment.clock_speed(), fastest_walked_clock));
    const bool can_wait = !is_settling && now() < stay.sets_out + patience &&
                          (people_[who].outing == no_index || outings_[people_[who].outing].is_staying);
    std::array<Stay, largest_party> stays;
    Outing outing;
    const std::array alone{who};
    const bool is_there =
        is_settling ? now() >= stay.from
                    : people_[who].at == stay.place &&
                          (people_[who].outing == no_index || outings_[people_[who].outing].is_staying);
    for (const PersonIndex mate :
         stay.party.size > 0 && !(is_there && is_done_alone(stay)) ? stay.party.members() : alone) {
        if (mate == who) {
            stays[outing.count] = stay;
            outing.add(who);
            continue;
        }
        const Agenda& agenda = lives_.agenda_of(mate, now());
        const auto theirs = std::ranges::find_if(agenda, [&](const Stay& own) {
            return own.place == stay.place && own.sets_out == stay.sets_out;
        });
        if (theirs == agenda.end()) continue;
        occasions_.note(mate, agenda, now());
        const Index own = own_stay(mate, agenda);
        if (is_settling ? people_[mate].outing == no_index &&
                              (now() < stay.from || (theirs->manner == stay.manner && now() < theirs->until))
                        : is_ready(mate, who)) {
            stays[outing.count] = *theirs;
            outing.add(mate);
        } else if (can_wait && (own == no_index || own < static_cast<Index>(theirs - agenda.begin()))) {
            return std::nullopt;
        }
    }
    // What is done there out of doors is for those who do not go in.
    const auto going = std::span(stays).first(outing.count);
    const auto outside =
        std::ranges::find_if(going, [](const Stay& own) { return own.manner != Stay::Manner::indoors; });
    const Index chief = outside == going.end() ? 0 : static_cast<Index>(outside - going.begin());
    outing.goal = goal_for(outing.people[chief], stays[chief]);
    outing.goal.is_appointment = std::ranges::any_of(going, &Stay::is_appointment);
    if (outing.count > 1 && std::ranges::any_of(going, is_done_alone)) outing.goal.then = OutingEnd::pass;
    outing.role = role_on_the_way(outing.people[chief], stays[chief]);
    if (stay.has_dog) outing.dog_of = dog_for(who);
    for (Index member = 0; member < outing.count; ++member) {
        mark(outing.people[member], stays[member]);
        alarms_.set(outing.people[member], Alarms::unset);
    }
    return outing;
}

void ResidentDays::leave_town(PersonIndex who) {
    const Index index = people_[who].outing;
    if (index == no_index) return;
    // With no home left, it goes wherever nobody is looking.
    Outing leaving = outings_[index];
    leaving.goal = {.place = no_place,
                    .site = runner_.site_of(index),
                    .then = OutingEnd::leave,
                    .role = leaving.role,
                    .due = clock_.town_time()};
    runner_.can_vanish(leaving) ? static_cast<void>(runner_.set_out(leaving, {}, no_place))
                                : wait(who, now() + minutes(1));
}

void ResidentDays::decide(PersonIndex who) {
    const Person& person = people_[who];
    const Agenda& agenda = lives_.agenda_of(who, now());
    occasions_.note(who, agenda, now());
    const Index index = person.outing;
    if (agenda.empty()) return leave_town(who);
    const bool is_in = is_indoors(who);
    const bool has_arrived = is_in || outings_[index].is_staying;
    const Index next = next_stay(who, agenda, has_arrived);
    // However late it is, the dog is taken home first.
    const bool has_dog = index != no_index && outings_[index].dog_of != no_person;
    const Stay at_home{.place = agenda.front().place,
                       .from = now(),
                       .until = now(),
                       .sets_out = now() - hours(1),
                       .manner = agenda.front().manner};
    Stay stay = !has_dog || agenda[next].has_dog ? agenda[next] : at_home;
    const PlaceIndex after = agenda[std::min(next + 1, count_of(agenda) - 1)].place;
    const PlaceIndex here = person.at;
    const bool is_same = next == own_stay(who, agenda);
    if (is_in ? here == stay.place && (index == no_index || !outings_[index].was_called_away) &&
                    stay.manner != Stay::Manner::outdoors
              : is_same && has_arrived && stay.manner == Stay::Manner::outdoors &&
                    outings_[index].goal.then == OutingEnd::stay) {
        return stay_in(who, stay, stay.manner == Stay::Manner::passing ? now() : stay.until);
    }
    if (is_same && !has_arrived && !outings_[index].was_called_away &&
        clock_.town_time() <= outings_[index].goal.due)
        return;
    if (is_in && lives_.places().has(here) && !lives_.places().are_joined(here, stay.place))
        return wait(who, now() + hours(1));
    if (is_in && access_.is_kept_in(here, {no_body, who}))
        return wait(who, now() + minutes(1) + static_cast<Seconds>(scramble(who) % minutes(3)));
    const Site from = is_in ? doors_.front_of(here) : runner_.site_of(index);
    const auto is_barred = [&] {
        return runner_.is_barred(who, from, {.place = stay.place, .site = doors_.front_of(stay.place)});
    };
    if (is_barred()) {
        // Out of doors, it goes home for now if it can.
        const bool may_go_home =
            !is_in && std::exchange(stay, at_home).place != at_home.place && !is_barred();
        if (!may_go_home && !has_arrived) runner_.lose_goal(index);
        if (!may_go_home) return wait(who, now() + minutes(is_in ? 5 : 1));
    }
    std::optional<Outing> outing = gather(who, stay, false);
    if (!outing) return wait(who, now() + 1);
    const double walk =
        runner_.time_to_walk(from, outing->goal.site, stay.pace > 0 ? stay.pace : lives_.census()[who].pace);
    // Whoever sets out late, or from elsewhere, is given the time that the walk takes.
    const double hurried = lives_.census()[who].is_cast ? walk / 4 : walk;
    if (now() > stay.sets_out + minutes(2))
        outing->goal.due = std::max(outing->goal.due, clock_.town_time() + hurried);
    if (stay.pastime != nullptr && stay.manner == Stay::Manner::passing &&
        views_.is_near(from, distance(from, outing->goal.site)))
        outing->goal.site = wayfinder_.turning_before(from, outing->goal.site, doors_.front_of(after));
    runner_.set_out(*outing, from, here);
}

void ResidentDays::settle(PersonIndex who, bool stays_in) {
    const Agenda& agenda = lives_.agenda_of(who, now());
    occasions_.note(who, agenda, now());
    people_[who].at = no_place;
    if (agenda.empty()) return;
    Index due = stay_due(agenda, now());
    if (access_.is_shut(agenda[due].place, {no_body, who}) && agenda[due].place != agenda.front().place) {
        mark(who, agenda.front());
        return wait(who, now());
    }
    const bool is_walking = now() < agenda[due].from;
    if (stays_in || (!is_walking && agenda[due].manner == Stay::Manner::indoors)) {
        while (due > 0 && (now() < agenda[due].from || agenda[due].manner != Stay::Manner::indoors)) --due;
        return stay_in(who, agenda[due], agenda[due].until);
    }
    const Stay stay = agenda[due];
    const Site from = doors_.front_of(agenda[is_walking ? due - 1 : due].place);
    Outing outing = gather(who, stay, true).value_or(Outing{});
    outing.is_staying = !is_walking;
    outing.course = {from, outing.goal.site, static_cast<double>(stay.sets_out),
                     static_cast<double>(stay.from)};
    runner_.add_under_way(outing);
}

void ResidentDays::catch_up(PersonIndex who) {
    const Occasions::Occasion* const known = occasions_.known(who, now());
    if (known == nullptr || !known->is_indoors || now() < known->from || seating_.has_inside(known->place) ||
        access_.is_shut(known->place, {no_body, who}))
        return settle(who);
    mark(who, {.place = known->place, .manner = Stay::Manner::indoors});
    wait(who, known->until);
}

bool ResidentDays::call_out(PersonIndex who) {
    constexpr double seconds_at_the_door = 5;
    const PlaceIndex door = people_[who].at;
    if (people_[who].outing != no_index || door == no_place) return people_[who].outing != no_index;
    Outing outing;
    outing.add(who);
    outing.role = role_on_the_way(who, {});
    outing.is_staying = true;
    outing.goal = {
        .place = door,
        .site = doors_.front_of(door),
        .due = clock_.town_time(),
        .until = clock_.town_time() + seconds_at_the_door * lives_.town().environment.clock_speed()};
    bodies_.set_stay(outing.goal, {}, nullptr);
    outing.goal.uses_place = false;
    outing.course = {outing.goal.site, outing.goal.site, outing.goal.due, outing.goal.due};
    alarms_.set(who, Alarms::unset);
    runner_.force_bodies(runner_.add_under_way(outing), door);
    return true;
}

void ResidentDays::on_free(Index outing) {
    lives_.forget_plans();
    const Outing before = outings_[outing];
    for (const PersonIndex who : before.members()) {
        // An earlier one may have taken it along.
        const Index own = people_[who].outing;
        if (own == outing && outings_[own].is_staying == before.is_staying &&
            outings_[own].was_called_away == before.was_called_away)
            decide(who);
    }
}

void ResidentDays::on_left_street(PersonIndex who, Outing& outing) {
    const PlaceIndex door = people_[who].at;
    if (door != no_place) belongings_.on_gone_in(who, door == lives_.census().home_of(who));
    const Occasions::Occasion* const due = occasions_.known(who, now());
    if (due != nullptr && due->is_indoors && due->place == door && door == outing.goal.place &&
        !outing.is_staying)
        return wait(who, due->until);
    // One who has gone in early, or off on a bus, is not back before its time.
    const bool is_early = outing.is_staying && (door == outing.goal.place || door == no_place);
    wait(who, is_early ? static_cast<Seconds>(std::min(outing.goal.until, last_town_time)) : now());
}

}  // namespace townsfolk
