#include <charconv>

#include "checks.hpp"
#include "state.hpp"

// The people whom the host adds and removes.

namespace townsfolk {

Status WorldState::check(const PersonDefinition& definition) const {
    Status valid = all_of(
        {check_location("at", {definition.at, definition.layer, definition.height}),
         check_mover(ground, definition.moved_by.value_or(usual_mover)),
         check_location("goal", {definition.goal.value_or(definition.at), definition.goal_layer,
                                 definition.goal_height}),
         check_facing(definition.facing), check_range("pace", definition.pace.value_or(1), slowest, fastest),
         standing.people().check(definition.personality), needs.content().check(definition.needs)});
    if (!valid) return valid;
    for (const Resistance& resistance : definition.resistances) {
        if (Status in_range = check_range("resistances." + resistance.type, resistance.amount, 0, 1);
            !in_range)
            return in_range;
    }
    if (people.find(definition.name) || resident_named(definition.name) != 0)
        return Error{.place = "id", .cause = "\"" + definition.name + "\" is already in use"};
    const bool has_companion = definition.companion != PersonId{};
    if (has_companion && !people.holds(definition.companion))
        return Error{.place = "with", .cause = stale_handle().cause};
    if (has_companion && definition.goal)
        return Error{.place = "goal", .cause = "cannot be given to someone who walks with another"};
    if (definition.leaves_at_goal && !definition.goal)
        return Error{.place = "then", .cause = "needs a goal to leave at"};
    if (definition.role == "player" && (definition.goal || has_companion)) {
        return Error{.place = "role",
                     .cause = "a player moves only when told, so it takes no goal or companion"};
    }
    return {};
}

Index WorldState::resident_named(std::string_view name) const {
    Index number = 0;
    if (name.size() < 2 || name[0] != '#' || name[1] == '0') return 0;
    const auto [end, error] = std::from_chars(name.data() + 1, name.data() + name.size(), number);
    return error == std::errc() && end == name.data() + name.size() && number <= 2 * crowd.resident_count()
               ? number
               : 0;
}

Result<PlaceId> WorldState::place_for(const PersonDefinition& definition, Index role) const {
    if (definition.place != PlaceId{}) {
        if (places.find(definition.place) == nullptr)
            return Error{.place = "place", .cause = stale_place().cause};
        return definition.place;
    }
    const std::vector<std::string>& kinds = street.roles[role].places;
    if (kinds.empty()) return PlaceId{};
    const auto away = [&](const PlaceInfo& place) {
        return std::ranges::find(kinds, place.kind) == kinds.end() ? 1e30 : distance(place.at, definition.at);
    };
    const auto nearest = std::ranges::min_element(places.all(), {}, away);
    if (nearest != places.all().end() && away(*nearest) < 1e30) return nearest->handle;
    return Error{.place = "role",
                 .cause = "a " + definition.role + " needs a " + kinds.front() + ", and there is none"};
}

Result<Made> WorldState::run(const PersonDefinition& definition) {
    const Result<Index> role = needs.content().role_named(definition.role);
    if (!role) return role.error();
    if (const Status valid = check(definition); !valid) return valid.error();
    const Location start{definition.at, definition.layer, definition.height};
    if (street.roles[*role].is_fixed) return Made{add_passive(definition, *role)};
    if (definition.role == "player") {
        const PersonId id = add_passive(definition, *role);
        players.push_back({id.index, start, unit(definition.facing), start.at, {}});
        has_jumped = true;
        return Made{id};
    }
    const Result<PlaceId> place = place_for(definition, *role);
    if (!place) return place.error();
    const Result<Spot> spot = ground_near("at", start);
    const Result<Spot> goal =
        definition.goal
            ? ground_near("goal", {*definition.goal, definition.goal_layer, definition.goal_height})
            : spot;
    if (!spot || !goal) return spot ? goal.error() : spot.error();
    const PersonId id = add_walking(definition, *role, *spot);
    if (*place != PlaceId{}) needs.actors().set_place(id.index, place->index);
    if (const Index led = street.roles[*role].leads; led != no_index) {
        const std::string name = people.name_of(id) + "." + std::string(needs.vocabulary().roles[led]);
        const PersonDefinition dog{.name = people.find(name) ? "" : name,
                                   .facing = definition.facing,
                                   .pace = legs.pace_of(id.index),
                                   .moved_by = definition.moved_by};
        join_company(add_walking(dog, led, spot_beside(*spot, unit(definition.facing), 1)).index, id.index);
    }
    if (definition.goal) {
        needs.actors().set_mark(id.index, 0, goal->site());
        const Proposal errand{.chain = definition.leaves_at_goal ? chains::last_errand : chains::errand,
                              .goal = goal->site()};
        needs.actors().set_routine(id.index, needs.routine_of(id.index, true), errand);
    }
    if (definition.companion != PersonId{}) join_company(id.index, definition.companion.index);
    needs.actors().carry_on(id.index);
    return Made{id};
}

Status WorldState::run(const RemovePerson& command) {
    if (!people.holds(command.who)) return stale_handle();
    remove(command.who.index, true);
    return {};
}

}  // namespace townsfolk
