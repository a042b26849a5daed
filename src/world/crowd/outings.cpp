#include "outings.hpp"

#include <utility>

namespace townsfolk {
namespace {

/// Metres a second as the crow flies, for people who keep to the streets.
constexpr double far_pace = 1;

}  // namespace

void Outings::reserve() {
    const auto most = static_cast<std::size_t>(size_.people) + 16;
    outings_.reserve(most);
    free_.reserve(most);
    outing_of_body_.reserve(2 * most);
}

Site Outings::site_of(const Outing& outing) const {
    if (outing.has_bodies) return bodies_.site_of(outing.leader());
    if (time_.now >= outing.arrives) return outing.to;
    const auto share = static_cast<float>((time_.now - outing.departs) / (outing.arrives - outing.departs));
    return moved(outing.from, offset(outing.from.at, outing.to.at) * share);
}

/// Late enough that someone who walks is not cut short, unless the town clock runs faster than people do.
double Outings::time_due_in(const Outing& outing) const {
    constexpr double for_errands = 900;
    return outing.door == no_place
               ? time_.now
               : time_.now + for_errands +
                     3 * distance(site_of(outing), doors_.front_of(outing.door)) / far_pace;
}

Index Outings::start(const Outing& outing, Site from) {
    if (free_.empty()) {
        free_.push_back(size());
        outings_.emplace_back();
    }
    const Index index = free_.back();
    free_.pop_back();
    for (const PersonIndex member : outing.members) {
        if (member != no_person) people_[member].outing = index;
    }
    quotas_.take_place(outing);
    quotas_.count(outing, 1);
    Outing& started = outings_[index] = outing;
    started.from = started.to = from;
    if (started.is_going_in) started.ends = time_due_in(started);
    return index;
}

void Outings::come_in(PersonIndex resident, PlaceIndex door) {
    Person& person = people_[resident];
    person.outing = no_index;
    person.came_in = static_cast<float>(time_.now);
    person.is_at_work = door != no_place && door == person.work;
}

void Outings::finish(Index index) {
    take_bodies(index);
    Outing& outing = outings_[index];
    quotas_.count(outing, -1);
    for (const PersonIndex member : std::span(outing.members).first(Outing::dog)) {
        if (member != no_person) come_in(member, outing.door);
    }
    quotas_.leave_place(outing);
    outing = {};
    free_.push_back(index);
}

void Outings::give_bodies(Index index, const Spot& spot, PlaceIndex door) {
    Outing& outing = outings_[index];
    bodies_.embody(outing, spot, door);
    outing.has_bodies = true;
    for (const BodyIndex who : outing.bodies) {
        if (who == no_body) continue;
        outing_of_body_.resize(std::max(count_of(outing_of_body_), who + 1), no_index);
        outing_of_body_[who] = index;
    }
    if (outing.is_going_in) send_in(index);
}

void Outings::take_bodies(Index index) {
    outings_[index].has_bodies = false;
    // Followers first, or each would be handed the lead in turn.
    for (Index member = Outing::most_members; member-- > 0;) {
        const BodyIndex who = std::exchange(outings_[index].bodies[member], no_body);
        if (who == no_body) continue;
        outing_of_body_[who] = no_index;
        bodies_.disembody(who);
    }
}

void Outings::forget_body(BodyIndex who) {
    if (of_body(who) == nullptr) return;
    const Index index = std::exchange(outing_of_body_[who], no_index);
    Outing& outing = outings_[index];
    const auto member = static_cast<Index>(std::ranges::find(outing.bodies, who) - outing.bodies.begin());
    quotas_.count(outing, -1);
    outing.bodies[member] = no_body;
    const PersonIndex resident = std::exchange(outing.members[member], no_person);
    quotas_.count(outing, 1);
    if (member != Outing::dog) come_in(resident, outing.door);
    if (outing.leader() == no_body) finish(index);
}

void Outings::set_course(Index index, Site from, Vec2 heading) {
    Outing& outing = outings_[index];
    outing.from = outing.to = from;
    const PlaceIndex goal = outing.is_going_in ? outing.door : outing.place;
    if (goal != no_place) {
        outing.to = doors_.front_of(goal);
    } else {
        constexpr double onward = 120;
        Dice dice(seed_, Purpose::route, outing.resident, static_cast<std::uint64_t>(time_.now));
        const Point centre = heading == Vec2{} && outing.door != no_place && !size_.is_fixed()
                                 ? to_point(doors_.front_of(outing.door).at)
                                 : to_point(from.at) + to_point(heading) * onward;
        const auto spot = ground_.patches.around(ground_.surface, dice, doors_.island_of(outing.door), centre,
                                                 0, heading == Vec2{} ? 300 : 0.8 * onward);
        if (spot) outing.to = spot->site();
    }
    outing.departs = time_.now;
    outing.arrives = time_.now + 1 + distance(outing.from, outing.to) / far_pace;
}

void Outings::turn_for_door(Index index) {
    Outing& outing = outings_[index];
    quotas_.count(outing, -1);
    outing.is_going_in = true;
    quotas_.count(outing, 1);
    outing.ends = time_due_in(outing);
    if (!outing.has_bodies) set_course(index, site_of(outing), {});
}

void Outings::choose_door_within_reach(Index index) {
    Outing& outing = outings_[index];
    const PlaceIndex door = doors_.within_reach(outing.door, site_of(outing));
    if (door == outing.door) return;
    outing.door = door;
    outing.ends = time_due_in(outing);
}

void Outings::send_in(Index index) {
    choose_door_within_reach(index);
    const Outing& outing = outings_[index];
    if (outing.door != no_place) bodies_.send_in(outing.leader(), doors_.front_of(outing.door));
}

void Outings::redirect(Index index, PlaceIndex door) {
    Outing& outing = outings_[index];
    outing.door = door;
    if (!outing.is_going_in) return;
    outing.ends = time_due_in(outing);
    if (!outing.has_bodies) return set_course(index, site_of(outing), {});
    bodies_.call_back(outing.leader());
    send_in(index);
}

void Outings::lose_place(Index index) {
    Outing& outing = outings_[index];
    quotas_.leave_place(outing);
    outing.place = no_place;
    if (!outing.is_going_in) outing.ends = time_.now;
}

}  // namespace townsfolk
