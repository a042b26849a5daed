#include "command_checks.hpp"

#include "text.hpp"

namespace townsfolk {

Result<PersonIndex> person_with_standing(const Bodies& bodies, const char* place, PersonId who) {
    if (!bodies.holds(who)) return Error{.place = place, .cause = stale_handle().cause};
    if (const PersonIndex person = bodies[body_in(who)].person; person != no_person) return person;
    return Error{.place = place, .cause = "\"" + bodies.name_of(who) + "\" is a dog, and has no standing"};
}

Status check_resistances(std::span<const Resistance> resistances) {
    for (const Resistance& resistance : resistances) {
        if (Status valid = check_range("resistances." + resistance.type, resistance.amount, 0, 1); !valid)
            return valid;
    }
    return {};
}

Status CommandChecks::check_walker(PersonId who) const {
    if (!bodies_.holds(who)) return stale_handle();
    if (!needs_.mind(body_in(who)).is_passive) return {};
    const bool is_fixed = street_role(street_, needs_, body_in(who)).is_fixed;
    return Error{.cause =
                     "\"" + bodies_.name_of(who) +
                     (is_fixed ? "\" is fixed to its post" : "\" is a player, whom only move_player moves")};
}

Result<Spot> CommandChecks::ground_near(const char* place, Location location) {
    constexpr double far = 2;
    const auto spot = surface_.nearest_spot(Site::of(location));
    if (!spot) return Error{.place = place, .cause = "has no ground near it"};
    if (const double away = distance(to_point(spot->at), location.at); away > far) {
        warnings_.add({.place = place,
                       .cause = to_text(location.at) + " is " + to_text(away) + " m off the ground; using " +
                                to_text(to_point(spot->at))});
    }
    return *spot;
}

Result<PersonIndex> person_called(const People& people, const char* place, std::string_view id) {
    const std::optional<CrowdName> name = people.find(id);
    if (name && !name->is_dog && !people[name->who].is_gone) return name->who;
    return Error{.place = place, .cause = "nobody is called \"" + std::string(id) + "\""};
}

}  // namespace townsfolk
