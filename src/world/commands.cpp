#include "state.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

constexpr float slowest = 0.1F;
constexpr float fastest = 8;

Status check_location(const char* what, Location location) {
    if (!is_in_range(location.at)) return Error{.place = what, .cause = out_of_range(location.at)};
    return check_range("layer", location.layer, lowest_layer, highest_layer);
}

Status check_facing(Vec2 facing) {
    if (std::isfinite(dot(facing, facing))) return {};
    return Error{.place = "facing", .cause = "is not finite"};
}

/// The first that failed.
Status all_of(std::initializer_list<Status> checks) {
    const auto* const failed = std::ranges::find_if(checks, [](const Status& check) { return !check; });
    return failed == checks.end() ? Status{} : *failed;
}

}  // namespace

Error stale_handle() {
    return {.cause = "the handle names nobody in this world; the person may have been removed"};
}

Result<PersonId> World::State::apply(const Command& command) {
    return std::visit(
        [&](const auto& value) -> Result<PersonId> {
            auto outcome = run(value);
            if (!outcome) return outcome.error();
            if constexpr (std::is_same_v<decltype(outcome), Status>) {
                return PersonId{};
            } else {
                return outcome;
            }
        },
        command);
}

Status World::State::check_walker(PersonId who) const {
    if (!people.holds(who)) return stale_handle();
    if (routines.of(who.index).role != Role::player) return {};
    return Error{.cause = "\"" + people.name_of(who) + "\" is a player, whom only move_player moves"};
}

Result<Spot> World::State::ground_near(const char* what, Location location) {
    constexpr double far = 5;
    constexpr std::size_t most_warnings = 10'000;
    const auto spot = ground.surface.nearest_spot(location.at, location.layer);
    if (!spot) return Error{.place = what, .cause = "has no ground near it"};
    if (const double away = distance(to_point(spot->at), location.at);
        away > far && warnings.size() < most_warnings) {
        warnings.push_back({.place = what,
                            .cause = to_text(location.at) + " is " + to_text(away) +
                                     " m off the ground; using " + to_text(to_point(spot->at))});
    }
    return *spot;
}

Result<PersonId> World::State::run(const PersonDefinition& definition) {
    const Result<Role> role = role_named(definition.role);
    if (!role) return role.error();
    const Location start{definition.at, definition.layer};
    const Location end{definition.goal.value_or(definition.at), definition.goal_layer};
    const Status valid =
        all_of({check_location("at", start), check_location("goal", end), check_facing(definition.facing),
                check_range("pace", definition.pace.value_or(1), slowest, fastest)});
    if (!valid) return valid.error();
    if (people.find(definition.name))
        return Error{.place = "id", .cause = "\"" + definition.name + "\" is already in use"};
    const bool has_companion = definition.companion != PersonId{};
    if (has_companion && !people.holds(definition.companion))
        return Error{.place = "with", .cause = stale_handle().cause};
    if (has_companion && definition.goal)
        return Error{.place = "goal", .cause = "cannot be given to someone who walks with another"};
    if (definition.leaves_at_goal && !definition.goal)
        return Error{.place = "then", .cause = "needs a goal to leave at"};

    if (*role == Role::player) {
        if (definition.goal || has_companion)
            return Error{.place = "role",
                         .cause = "a player moves only when told, so it takes no goal or companion"};
        const PersonId id = people.add(definition.name);
        movement.add_host_moved(id.index, start, definition.facing);
        routines.begin(id.index, Role::player);
        players.push_back({id.index, start, unit(definition.facing), start.at});
        bodies_are_stale = true;
        return id;
    }
    const Result<Spot> spot = ground_near("at", start);
    const Result<Spot> goal = definition.goal ? ground_near("goal", end) : spot;
    if (!spot || !goal) return spot ? goal.error() : spot.error();
    const PersonId id = add_walking(definition.name, *role, *spot, definition.facing, definition.pace);
    if (definition.goal) routines.send(id.index, *goal, definition.leaves_at_goal);
    if (has_companion) routines.accompany(id.index, definition.companion.index);
    return id;
}

void World::State::remove(Index who) {
    restore_pace(who);
    routines.remove(who);
    movement.remove(who);
    people.remove(who);
    std::erase_if(players, [&](const Player& player) { return player.who == who; });
    bodies_are_stale = true;
}

void World::State::restore_pace(Index who) {
    const auto own = std::ranges::find(own_paces, who, &OwnPace::who);
    if (own == own_paces.end()) return;
    movement.navigator().set_pace(who, own->pace);
    own_paces.erase(own);
}

Status World::State::run(const RemovePerson& command) {
    if (!people.holds(command.who)) return stale_handle();
    remove(command.who.index);
    return {};
}

Status World::State::run(const MovePlayer& command) {
    if (!people.holds(command.who)) return stale_handle();
    const auto player = std::ranges::find(players, command.who.index, &Player::who);
    if (player == players.end())
        return Error{.cause = "\"" + people.name_of(command.who) + "\" is not a player; use send_to"};
    const Location location{command.position, command.layer.value_or(player->reported.layer)};
    if (Status valid = all_of({check_location("position", location), check_facing(command.facing)}); !valid)
        return valid;
    player->reported = location;
    player->facing = unit(command.facing, player->facing);
    return {};
}

Status World::State::run(const SendTo& command) {
    Status valid = all_of({check_walker(command.who), check_location("goal", command.goal),
                           check_range("speed", command.speed.value_or(1), slowest, fastest)});
    if (!valid) return valid;
    const Result<Spot> goal = ground_near("goal", command.goal);
    if (!goal) return goal.error();
    const Index who = command.who.index;
    restore_pace(who);
    if (command.speed) {
        own_paces.push_back({who, movement.navigator().pace_of(who)});
        movement.navigator().set_pace(who, *command.speed);
    }
    routines.send(who, *goal, false);
    return {};
}

Status World::State::run(const Dash& command) {
    Status valid =
        all_of({check_walker(command.who), check_range("speed", length(command.velocity), slowest, fastest),
                check_range("seconds", command.seconds, 0, 25)});
    if (valid) movement.navigator().dash(command.who.index, command.velocity, command.seconds);
    return valid;
}

Status World::State::run(const SetClosed& command) {
    Status valid = all_of(
        {check_location("centre", command.centre), check_range("radius", command.radius, 0, max_coordinate)});
    if (!valid) return valid;
    if (movement.navigator().set_closed(command.centre, command.radius, command.closed) > 0) return {};
    return Error{
        .place = "centre",
        .cause = "no path comes within " + to_text(command.radius) + " m of " + to_text(command.centre.at)};
}

}  // namespace townsfolk
