// The outings, to and from their durable records.
#include "archive.hpp"
#include "outings.hpp"

namespace townsfolk {

void Outings::save(SavedCrowd& saved) const {
    saved.outings.make_each(outings_.size(), [this](Index index, SavedOuting& record) {
        const Outing& own = outings_[index];
        const Goal& goal = own.goal;
        record = {
            std::move(record.members),
            Index{own.dog},
            Index{own.dog_of},
            own.kind,
            own.role,
            own.has_bodies,
            own.is_staying,
            own.was_called_away,
            own.shuns_bodies,
            {Index{goal.place}, goal.site, goal.then, goal.role, goal.routine, goal.need, goal.uses_place,
             goal.is_appointment, goal.pace, goal.due, goal.until, Index{goal.seat}, goal.seat_spot},
            own.course.from,
            own.course.to,
            own.course.departs,
            own.course.arrives,
            {own.visit.role, own.visit.pastime, own.visit.stops_left},
            own.guests};
        record.members.clear();
        for (Index member = 0; member < own.count; ++member)
            record.members.push_back({Index{own.people[member]}, Index{own.bodies[member]}});
    });
}

bool Outings::load(const SavedCrowd& saved) {
    outings_.resize(saved.outings.size());
    watches_.resize(size());
    routes_.resize(size());
    for (Index index = 0; index < size(); ++index) {
        const SavedOuting& own = saved.outings.records[index];
        const SavedOuting::Goal& goal = own.goal;
        Outing& outing = outings_[index];
        outing = {own.kind,
                  0,
                  {},
                  {},
                  PersonIndex{own.dog_of.number},
                  BodyIndex{own.dog.number},
                  own.role,
                  own.has_bodies,
                  own.is_staying,
                  own.was_called_away,
                  own.shuns_bodies,
                  {PlaceIndex{goal.place.number}, goal.site, goal.then, goal.role, goal.routine, goal.need,
                   goal.uses_place, goal.is_appointment, goal.pace, goal.due, goal.until,
                   PlaceIndex{goal.seat.number}, goal.seat_spot},
                  {own.from, own.to, own.departs, own.arrives},
                  {own.visit.role, own.visit.pastime, own.visit.stops_left},
                  own.guests};
        for (const auto& [who, body] : own.members) {
            if (outing.count == largest_party || people_[PersonIndex{who.number}].outing != no_index)
                return false;
            outing.bodies[outing.count] = BodyIndex{body.number};
            outing.add(PersonIndex{who.number});
            people_[PersonIndex{who.number}].outing = index;
        }
        if (!RangeCheck::passes(outing) ||
            outing.has_body_that([&](BodyIndex who) { return of_body(who) != no_index; }))
            return false;
        list(index);
    }
    return true;
}

bool Outings::is_valid() const {
    const auto is_whole = [&](const Outing& outing) {
        const auto is_member = [&](Index member) {
            const Person& person = people_[outing.people[member]];
            return person.sort != PersonSort::hosts && !person.is_gone &&
                   person.body == outing.bodies[member] && (person.body != no_body) == outing.has_bodies;
        };
        return for_all_below(outing.count, is_member) &&
               (outing.dog != no_body) == (outing.has_bodies && outing.dog_of != no_person) &&
               std::ranges::count(outing.bodies, outing.dog) * (outing.dog != no_body ? 1 : 0) == 0;
    };
    // One with no outing has no body either.
    const auto is_accounted_for = [&](Index row) {
        const Person& person = people_[PersonIndex{row}];
        return person.sort == PersonSort::hosts || person.outing != no_index || person.body == no_body;
    };
    return std::ranges::all_of(outings_, is_whole) && for_all_below(people_.size(), is_accounted_for) &&
           are_distinct(free_, size(), [&](Index index) { return !outings_[index].is_under_way(); });
}

}  // namespace townsfolk
