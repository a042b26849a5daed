#include "checks.hpp"
#include "limits.hpp"
#include "state.hpp"

namespace townsfolk {

Error stale_handle() {
    return {.cause = "the handle names nobody in this world; the person may have been removed"};
}

Status check_view(const View& view) {
    return all_of({check_range("range", view.range, 0, max_coordinate),
                   check_range("degrees", view.degrees, 0, 360),
                   check_range("size", view.size.x, 0, max_coordinate),
                   check_range("size", view.size.y, 0, max_coordinate)});
}

Error stale_place() {
    return {.cause = "the handle names no place in this world; it may have been removed"};
}

Result<Made> WorldState::apply(const Command& command) {
    if (recorder) recorder->begin_call();
    Result<Made> made = std::visit(
        [this](const auto& value) -> Result<Made> {
            auto outcome = this->run(value);
            if constexpr (std::is_same_v<decltype(outcome), Status>) {
                return outcome ? Result<Made>(Made{}) : outcome.error();
            } else {
                return outcome;
            }
        },
        command);
    perform();
    if (recorder && made) recorder->note_command(command);
    return made;
}

void WorldState::warn(Error warning) {
    const auto is_same = [&](const Error& known) {
        return known.cause == warning.cause && known.place == warning.place;
    };
    if (warnings.size() < most_messages && std::ranges::none_of(warnings, is_same))
        warnings.push_back(std::move(warning));
}

Status WorldState::check_walker(PersonId who) const {
    if (!people.holds(who)) return stale_handle();
    if (!needs.mind(who.index).is_passive) return {};
    const bool is_fixed = street.roles[needs.mind(who.index).role].is_fixed;
    return Error{.cause =
                     "\"" + people.name_of(who) +
                     (is_fixed ? "\" is fixed to its post" : "\" is a player, whom only move_player moves")};
}

Result<Spot> WorldState::ground_near(const char* what, Location location) {
    constexpr double far = 2;
    const auto spot = ground.surface.nearest_spot(Site::of(location));
    if (!spot) return Error{.place = what, .cause = "has no ground near it"};
    if (const double away = distance(to_point(spot->at), location.at); away > far) {
        warn({.place = what,
              .cause = to_text(location.at) + " is " + to_text(away) + " m off the ground; using " +
                       to_text(to_point(spot->at))});
    }
    return *spot;
}

Status WorldState::run(const MovePlayer& command) {
    if (!people.holds(command.who)) return stale_handle();
    const auto player = std::ranges::find(players, command.who.index, &Player::who);
    if (player == players.end())
        return Error{.cause = "\"" + people.name_of(command.who) + "\" is not a player; use send_to"};
    const Location location{command.position, command.layer.value_or(player->reported.layer), command.height};
    if (Status valid = all_of({check_location("position", location), check_facing(command.facing)}); !valid)
        return valid;
    constexpr double teleport = 25;
    has_jumped = has_jumped || distance(player->reported.at, location.at) > teleport;
    player->reported = location;
    player->facing = unit(command.facing, player->facing);
    return {};
}

Status WorldState::run(const SendTo& command) {
    Status valid = all_of({check_walker(command.who), check_location("goal", command.goal),
                           check_range("speed", command.speed.value_or(1), slowest, fastest)});
    if (!valid) return valid;
    const Result<Spot> goal = ground_near("goal", command.goal);
    if (!goal) return goal.error();
    const Index who = command.who.index;
    legs.leave_company(who);
    needs.minds().set_in_company(who, false);
    needs.actors().propose(who, {.chain = chains::errand,
                                 .tier = Tier::host,
                                 .goal = goal->site(),
                                 .speed = command.speed.value_or(0)});
    // The order takes the place of any errand or company.
    needs.actors().set_routine(who, needs.routine_of(who, true));
    return {};
}

Status WorldState::run(const UsePlace& command) {
    if (!people.holds(command.who)) return stale_handle();
    const PlaceInfo* const place = places.find(command.place);
    if (place == nullptr) return stale_place();
    const Proposal order{.chain = chains::occupy,
                         .tier = Tier::host,
                         .target = {.place = command.place.index},
                         .claims_from_afar = true};
    if (!needs.actors().has_room(order))
        return Error{.cause = "every slot of \"" + place->id + "\" is taken"};
    needs.actors().propose(command.who.index, order);
    return {};
}

Status WorldState::run(const EditPerson& command) {
    if (!people.holds(command.who)) return stale_handle();
    return needs.edit({.person = command.who.index}, command.edit);
}

Status WorldState::run(const EditPlace& command) {
    if (places.find(command.place) == nullptr) return stale_place();
    return needs.edit({.place = command.place.index}, command.edit);
}

Status WorldState::run(const SetState& command) {
    return needs.set_state(command.state, command.is_on);
}

Status WorldState::run(const ReportDanger& command) {
    Status valid =
        all_of({check_location("at", command.at), check_range("radius", command.radius, 0, max_coordinate),
                check_range("fear", command.fear, 0, 1)});
    if (valid) needs.reactions().alarm(Site::of(command.at), command.radius, command.fear);
    return valid;
}

Status WorldState::run(const RegisterStep& command) {
    return needs.register_step(command.name);
}

Status WorldState::run(const AnswerStep& command) {
    HostRouting::is_own(command.ticket) ? movement.navigator().orders().answer(command.ticket, command.answer)
                                        : needs.answer(command.ticket, command.answer);
    return {};
}

Status WorldState::run(const SetView& command) {
    const auto player = std::ranges::find(players, command.who.index, &Player::who);
    if (!people.holds(command.who)) return stale_handle();
    if (player == players.end())
        return Error{.cause = "\"" + people.name_of(command.who) + "\" is not a player"};
    Status valid = check_view(command.view);
    if (valid) player->view = command.view;
    return valid;
}

Status WorldState::run(const Skip& command) {
    if (Status valid = check_range("hours", command.hours, 0, 24 * 366); !valid) return valid;
    if (clock.town_time() + 3600 * command.hours > last_town_time)
        return Error{.place = "hours", .cause = "takes the town clock beyond its 126 years"};
    if (command.hours > 0 && !command.goes_on) mingling.before_skip();
    clock.start_time += 3600 * command.hours;
    staging.skip_to(clock.town_time());
    needs.advance(clock.millis(), clock.town_time());
    if (!command.goes_on) fill_crowd();
    return {};
}

Status WorldState::run(const SendInside& command) {
    if (Status valid = check_walker(command.who); !valid) return valid;
    if (command.place != PlaceId{} && places.find(command.place) == nullptr) return stale_place();
    const Index place = command.place != PlaceId{} ? PlaceIndex{command.place.index}
                                                   : needs.actors()[command.who.index].place;
    if (place == no_index)
        return Error{.place = "place",
                     .cause = "\"" + people.name_of(command.who) + "\" has no place of its own; name one"};
    needs.actors().propose(
        command.who.index,
        {.chain = chains::go_in, .tier = Tier::host, .goal = needs.actors().layouts()[place].front()});
    return {};
}

Status WorldState::run(const Dash& command) {
    Status valid =
        all_of({check_walker(command.who), check_range("speed", length(command.velocity), slowest, fastest),
                check_range("seconds", command.seconds, 0, 25)});
    if (valid && needs.mind(command.who.index).is_inside)
        return Error{.cause = "\"" + people.name_of(command.who) + "\" is indoors"};
    if (valid) movement.navigator().orders().dash(command.who.index, command.velocity, command.seconds);
    return valid;
}

Status WorldState::run(const SetClosed& command) {
    Status valid = all_of(
        {check_location("centre", command.centre), check_range("radius", command.radius, 0, max_coordinate)});
    if (!valid) return valid;
    const std::vector<Index> edges =
        closures.add(ground.surface, command.centre, command.radius, command.closed);
    if (!edges.empty()) {
        closures.prune(ground.surface);
        movement.navigator().traffic().set_closed(edges, command.closed);
        return {};
    }
    return Error{
        .place = "centre",
        .cause = "no path comes within " + to_text(command.radius) + " m of " + to_text(command.centre.at)};
}

}  // namespace townsfolk
