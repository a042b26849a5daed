#include "residents.hpp"

namespace townsfolk {

bool Residents::is_at_work(PersonIndex resident) const {
    constexpr double hour = 3600;
    const Person& person = people_[resident];
    if (person.came_in >= static_cast<float>(time_.filled_at))
        return person.is_at_work && time_.now < person.came_in + 14 * hour;
    // It has not been out since the last skip, so it is where its usual day has it.
    Dice dice(seed_, Purpose::resident, resident, 2);
    const double starts = dice.between(7, 9.5) * hour;
    const double since = time_of_day(time_.now - starts);
    return dice.chance(0.6) && since < 9 * hour && person.work != no_place;
}

std::optional<Site> Residents::rough_site_of(PersonIndex resident) const {
    const Person& person = people_[resident];
    if (person.outing != no_index) return outings_.site_of(outings_[person.outing]);
    return person.home == no_place ? std::nullopt : std::optional(places_.doors().front_of(person.home));
}

bool Residents::can_call_out(PersonIndex resident, Site site, float metres) const {
    const Person& person = people_[resident];
    if (size_.is_fixed() || person.outing != no_index || person.home == no_place) return false;
    const Site door = places_.doors().front_of(person.home);
    return are_within(door, site, metres) && views_.is_near(door, -1) && !is_at_work(resident);
}

std::optional<Whereabouts> Residents::whereabouts(CrowdName name) const {
    const Person& person = people_[name.resident];
    if (name.is_dog ? person.is_dog_gone : person.is_gone) return std::nullopt;
    Whereabouts found{.home = places_.id_of(person.home), .work = places_.id_of(person.work)};
    const Outing* const outing = person.outing == no_index ? nullptr : &outings_[person.outing];
    found.is_outdoors = outing != nullptr && (!name.is_dog || outing->members[Outing::dog] == name.resident);
    if (found.is_outdoors) {
        const BodyIndex body = name.is_dog ? outing->bodies[Outing::dog] : person.body;
        found.person = bodies_.id_of(body);
        found.location = (body == no_body ? outings_.site_of(*outing) : movement_.site_of(body)).location();
    } else {
        found.inside = !name.is_dog && is_at_work(name.resident) ? found.work : found.home;
        if (found.inside != PlaceId{})
            found.location = places_.doors().front_of(place_in(found.inside)).location();
    }
    return found;
}

}  // namespace townsfolk
