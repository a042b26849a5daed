#include "people_commands.hpp"

#include "checks.hpp"
#include "places/built_level.hpp"

namespace townsfolk {

Status PeopleCommands::check(const PersonDefinition& definition) const {
    Status valid = all_of(
        {check_location("at", {definition.at, definition.layer, definition.height}),
         check_mover(ground_, definition.moved_by.value_or(settings_.moved_by)),
         check_location("goal", {definition.goal.value_or(definition.at), definition.goal_layer,
                                 definition.goal_height}),
         check_facing(definition.facing),
         check_range("pace", definition.pace.value_or(1), slowest_pace, fastest_pace),
         standing_.people().check(definition.personality), needs_.content().check(definition.needs),
         check_resistances(definition.resistances), check_age_and_sex(definition.age, definition.sex)});
    if (!valid) return valid;
    if (people_.find(definition.name))
        return Error{.place = "id", .cause = "\"" + definition.name + "\" is already in use"};
    const bool has_companion = definition.companion != PersonId{};
    if (has_companion && !bodies_.holds(definition.companion))
        return Error{.place = "with", .cause = stale_handle().cause};
    if (has_companion && definition.goal)
        return Error{.place = "goal", .cause = "cannot be given to someone who walks with another"};
    if (definition.leaves_at_goal && !definition.goal)
        return Error{.place = "then", .cause = "needs a goal to leave at"};
    if (definition.role == "player" && (definition.goal || has_companion))
        return Error{.place = "role",
                     .cause = "a player moves only when told, so it takes no goal or companion"};
    return {};
}

Result<PlaceId> PeopleCommands::place_for(const PersonDefinition& definition, Index role) const {
    if (definition.place != PlaceId{}) {
        if (places_.find(definition.place) == nullptr)
            return Error{.place = "place", .cause = stale_place().cause};
        return definition.place;
    }
    const std::vector<std::string>& kinds = street_.roles[role].places;
    if (kinds.empty()) return PlaceId{};
    const auto away = [&](const PlaceInfo& place) {
        return std::ranges::find(kinds, place.kind) == kinds.end() ? 1e30 : distance(place.at, definition.at);
    };
    const auto nearest = std::ranges::min_element(places_.all(), {}, away);
    if (nearest != places_.all().end() && away(*nearest) < 1e30) return nearest->handle;
    return Error{.place = "role",
                 .cause = "a " + definition.role + " needs a " + kinds.front() + ", and there is none"};
}

void PeopleCommands::add_dog(BodyIndex owner, const PersonDefinition& definition, Index role,
                             const Spot& spot) {
    const std::string name = bodies_.name_of(owner) + "." + std::string(needs_.vocabulary().roles[role]);
    const PersonDefinition dog{.name = name,
                               .facing = definition.facing,
                               .pace = locomotion_.pace_of(owner),
                               .moved_by = definition.moved_by};
    spawner_.join_company(
        spawner_.add_walker(dog, role, spot_beside(ground_.surface, spot, unit(definition.facing), 1)),
        owner);
}

Result<Made> PeopleCommands::add_walker(PersonDefinition definition, Index role) {
    const Result<PlaceId> place = place_for(definition, role);
    if (!place) return place.error();
    const Result<Spot> spot = checks_.ground_near("at", {definition.at, definition.layer, definition.height});
    const Result<Spot> goal =
        definition.goal
            ? checks_.ground_near("goal", {*definition.goal, definition.goal_layer, definition.goal_height})
            : spot;
    if (!spot || !goal) return spot ? goal.error() : spot.error();

    definition.place = *place;
    const BodyIndex who = spawner_.add_walker(definition, role, *spot);
    if (const Index led = street_.roles[role].leads; led != no_index) add_dog(who, definition, led, *spot);
    if (definition.goal) {
        needs_.actors().set_mark(who, 0, goal->site());
        const Proposal errand{.chain = definition.leaves_at_goal ? chains::last_errand : chains::errand,
                              .goal = goal->site()};
        needs_.actors().set_routine(who, needs_.routine_of(who, true), errand);
    }
    if (definition.companion != PersonId{}) spawner_.join_company(who, body_in(definition.companion));
    needs_.actors().carry_on(who);
    return Made{bodies_.id_of(who)};
}

Result<Made> PeopleCommands::run(const PersonDefinition& definition) {
    const Result<Index> role = needs_.content().role_named(definition.role);
    if (!role) return role.error();
    if (const Status valid = check(definition); !valid) return valid.error();
    const bool is_fixed = street_.roles[*role].is_fixed;
    if (!is_fixed && definition.role != "player") return add_walker(definition, *role);
    PersonDefinition placed = definition;
    placed.height = ground_.surface.grounded({placed.at, placed.layer, placed.height}).height;
    const BodyIndex who = spawner_.add_passive(placed, *role);
    if (!is_fixed) players_.add(who, {placed.at, placed.layer, placed.height}, placed.facing);
    return Made{bodies_.id_of(who)};
}

Status PeopleCommands::run(const RemovePerson& command) {
    if (!bodies_.holds(command.who)) return stale_handle();
    spawner_.remove(body_in(command.who), true);
    return {};
}

Status PeopleCommands::run(const EditPerson& command) {
    if (!bodies_.holds(command.who)) return stale_handle();
    const BodyIndex who = body_in(command.who);
    Status done = needs_.edit({.person = who}, command.edit);
    if (done && command.edit.of == Edit::Of::dead)
        lives_.set_dead(bodies_[who].person, needs_.mind(who).is_dead);
    return done;
}

Status PeopleCommands::run(const SetResistance& command) {
    if (!bodies_.holds(command.who)) return stale_handle();
    if (Status valid = check_resistances({&command.resistance, 1}); !valid) return valid;
    std::vector<Resistance>& own = bodies_[body_in(command.who)].resistances;
    std::erase_if(own, [&](const Resistance& old) { return old.type == command.resistance.type; });
    own.push_back(command.resistance);
    return {};
}

}  // namespace townsfolk
