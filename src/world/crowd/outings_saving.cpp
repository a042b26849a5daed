// The outings, to and from their durable records.
#include "outings.hpp"

namespace townsfolk {

void Outings::save(SavedCrowd& saved) const {
    saved.outings.make_each(outings_.size(), [this](Index index, SavedOuting& record) {
        const Outing& own = outings_[index];
        record = {Index{own.resident},
                  own.role,
                  Index{own.place},
                  Index{own.door},
                  {},
                  {},
                  own.has_bodies,
                  own.is_going_in,
                  own.from,
                  own.to,
                  own.departs,
                  own.arrives,
                  own.ends};
        for (Index member = 0; member < Outing::most_members; ++member) {
            record.members[member] = Index{own.members[member]};
            record.bodies[member] = Index{own.bodies[member]};
        }
    });
}

bool Outings::load(const SavedCrowd& saved, Index bodies) {
    outing_of_body_.assign(bodies, no_index);
    outings_.resize(saved.outings.size());
    for (Index index = 0; index < size(); ++index) {
        const SavedOuting& own = saved.outings.records[index];
        if (own.resident == no_index) {
            free_.push_back(index);
            continue;
        }
        Outing& outing = outings_[index];
        outing = {PersonIndex{own.resident.number},
                  own.role,
                  PlaceIndex{own.place.number},
                  PlaceIndex{own.door.number},
                  {},
                  {},
                  own.has_bodies,
                  own.is_going_in,
                  own.from,
                  own.to,
                  own.departs,
                  own.arrives,
                  own.ends};
        if (!people_.is_resident(outing.resident)) return false;
        for (Index member = 0; member < Outing::most_members; ++member) {
            const PersonIndex resident = outing.members[member] = PersonIndex{own.members[member].number};
            const BodyIndex body = outing.bodies[member] = BodyIndex{own.bodies[member].number};
            if (member != Outing::dog && people_.is_resident(resident)) people_[resident].outing = index;
            if (body != no_body) outing_of_body_[body] = index;
        }
        quotas_.count(outing, 1);
    }
    return true;
}

bool Outings::is_valid(Index index) const {
    const Outing& outing = outings_[index];
    if (!outing.is_under_way()) return !outing.has_bodies;
    const auto is_member_valid = [&](Index member) {
        const PersonIndex resident = outing.members[member];
        const BodyIndex body = outing.bodies[member];
        if (resident == no_person) return body == no_body;
        if (!people_.is_resident(resident) || (body != no_body) != outing.has_bodies) return false;
        if (outing.has_bodies && (of_body(body) != &outing || std::ranges::count(outing.bodies, body) > 1))
            return false;
        return member == Outing::dog ||
               (people_[resident].outing == index && people_[resident].body == body &&
                std::ranges::count(std::span(outing.members).first(Outing::dog), resident) == 1);
    };
    return outing.role < quotas_.role_count() && outing.departs <= time_.now &&
           outing.members != Outing{}.members && for_all_below(Outing::most_members, is_member_valid);
}

bool Outings::is_valid() const {
    // One with no outing has no body either.
    const auto is_accounted_for = [&](Index resident) {
        const Person& person = people_[PersonIndex{resident}];
        return person.outing != no_index || person.body == no_body;
    };
    return for_all_below(size(), [&](Index index) { return is_valid(index); }) &&
           for_all_below(people_.resident_count(), is_accounted_for) &&
           are_distinct(free_, size(), [&](Index index) { return !outings_[index].is_under_way(); });
}

}  // namespace townsfolk
