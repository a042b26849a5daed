#include <charconv>

#include "checks.hpp"
#include "hazard_json.hpp"
#include "state.hpp"

namespace townsfolk {
namespace {

constexpr float slowest = 0.1F;
constexpr float fastest = 8;

}  // namespace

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

Status WorldState::check_walker(PersonId who) const {
    if (!people.holds(who)) return stale_handle();
    if (!needs.mind(who.index).is_passive) return {};
    const bool is_fixed = street.roles[needs.mind(who.index).role].is_fixed;
    return Error{.cause =
                     "\"" + people.name_of(who) +
                     (is_fixed ? "\" is fixed to its post" : "\" is a player, whom only move_player moves")};
}

Result<Spot> WorldState::ground_near(const char* what, Location location) {
    constexpr double far = 5;
    constexpr std::size_t most_warnings = 10'000;
    const auto spot = ground.surface.nearest_spot(Site::of(location));
    if (!spot) return Error{.place = what, .cause = "has no ground near it"};
    if (const double away = distance(to_point(spot->at), location.at);
        away > far && warnings.size() < most_warnings) {
        warnings.push_back({.place = what,
                            .cause = to_text(location.at) + " is " + to_text(away) +
                                     " m off the ground; using " + to_text(to_point(spot->at))});
    }
    return *spot;
}

Status WorldState::check(const PersonDefinition& definition) const {
    Status valid = all_of({check_location("at", {definition.at, definition.layer, definition.height}),
                           check_mover(ground, definition.moved_by.value_or(usual_mover)),
                           check_location("goal", {definition.goal.value_or(definition.at),
                                                   definition.goal_layer, definition.goal_height}),
                           check_facing(definition.facing),
                           check_range("pace", definition.pace.value_or(1), slowest, fastest),
                           standing.check(definition.personality), needs.check(definition.needs)});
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
    const Result<Index> role = needs.role_named(definition.role);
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

Result<Made> WorldState::run(const Place& place) {
    if (const std::vector<Error> faults = find_faults(Level{.places = {place}}); !faults.empty()) {
        return Error{.place = faults.front().place.substr(faults.front().place.find('.') + 1),
                     .cause = faults.front().cause};
    }
    if (const Status known = needs.check_kind(place.kind); !known) return known.error();
    if (places.find(place.id) != PlaceId{})
        return Error{.place = "id", .cause = "\"" + place.id + "\" is already in use"};
    Place whole = place;
    if (!whole.slots) whole.slots = needs.rules().kinds[*needs.vocabulary().kinds.find(place.kind)].slots;
    for (std::size_t number = places.all().size(); whole.id.empty() || places.find(whole.id) != PlaceId{};
         ++number)
        whole.id = place.kind + std::to_string(number);
    return Made{.place = add_place(fit_place(whole, ground.surface, ground.roads))};
}

Status WorldState::run(const RemovePlace& command) {
    if (places.find(command.place) == nullptr) return stale_place();
    const Result<Index> civilian = needs.role_named("civilian");
    for (Index who = 0; who < count_of(movement.motions()); ++who) {
        // Its role was to be played there.
        if (needs.mind(who).is_present && needs.actors()[who].place == command.place.index &&
            needs.rules().roles[needs.mind(who).role].has_place) {
            needs.actors().end_all(who, Ending::object_removed);
            needs.actors().set_place(who, no_index);
            needs.change_role(who, *civilian);
        }
    }
    needs.remove_object(command.place.index);
    places.remove(command.place);
    return {};
}

Status WorldState::run(const RemovePerson& command) {
    if (!people.holds(command.who)) return stale_handle();
    remove(command.who.index, true);
    return {};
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
    needs.set_in_company(who, false);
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
                         .target = {.prop = command.place.index},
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
    return needs.edit({.prop = command.place.index}, command.edit);
}

Status WorldState::run(const SetState& command) {
    return needs.set_state(command.state, command.is_on);
}

Status WorldState::run(const ReportDanger& command) {
    Status valid =
        all_of({check_location("at", command.at), check_range("radius", command.radius, 0, max_coordinate),
                check_range("fear", command.fear, 0, 1)});
    if (valid) needs.alarm(Site::of(command.at), command.radius, command.fear);
    return valid;
}

Status WorldState::run(const RegisterStep& command) {
    return needs.register_step(command.name);
}

Status WorldState::run(const AnswerStep& command) {
    Navigator::is_own(command.ticket) ? movement.navigator().answer(command.ticket, command.answer)
                                      : needs.answer(command.ticket, command.answer);
    return {};
}

Status WorldState::run(const Content& reloaded) {
    if (const std::vector<Error> faults = find_faults(reloaded); !faults.empty()) return faults.front();
    if (Status set = needs.set_content(reloaded, warnings); !set) return set;
    content = reloaded;
    std::vector<Error> none;
    street = read_street_rules(content, needs.vocabulary(), none);
    movement.navigator().signals().set_timing(street.signal_period, street.signal_green);
    for (Index who = 0; who < count_of(movement.motions()); ++who) {
        if (needs.mind(who).is_present && !needs.mind(who).is_passive)
            movement.navigator().set_kerbs(who, street.roles[needs.mind(who).role].kerbs);
    }
    crowd.take_rules();
    social.set_content(content);
    std::map<Index, int> under_way;
    for (const Undertaking& undertaking : standing.undertakings()) ++under_way[undertaking.topic];
    standing.set_content(content);
    for (const auto& [topic, count] : under_way) {
        if (standing.plan_of(topic) != nullptr) continue;
        warnings.push_back({.place = "plans",
                            .cause = "\"" + std::string(standing.topics()[topic]) + "\" is gone; the " +
                                     std::to_string(count) + " under way are called off"});
    }
    hazards.set_definitions(read_artefacts(content, none));
    label_everything();
    onlookers.take_rules();
    mingling.take_rules();
    staging.take_rules();
    refresh_all_shown();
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
    const Index place =
        command.place != PlaceId{} ? command.place.index : needs.actors()[command.who.index].place;
    if (place == no_index)
        return Error{.place = "place",
                     .cause = "\"" + people.name_of(command.who) + "\" has no place of its own; name one"};
    needs.actors().propose(
        command.who.index,
        {.chain = chains::go_in, .tier = Tier::host, .goal = needs.actors().props()[place].front()});
    return {};
}

Status WorldState::run(const Dash& command) {
    Status valid =
        all_of({check_walker(command.who), check_range("speed", length(command.velocity), slowest, fastest),
                check_range("seconds", command.seconds, 0, 25)});
    if (valid && needs.mind(command.who.index).is_inside)
        return Error{.cause = "\"" + people.name_of(command.who) + "\" is indoors"};
    if (valid) movement.navigator().dash(command.who.index, command.velocity, command.seconds);
    return valid;
}

Status WorldState::run(const SetClosed& command) {
    Status valid = all_of(
        {check_location("centre", command.centre), check_range("radius", command.radius, 0, max_coordinate)});
    if (!valid) return valid;
    if (movement.navigator().set_closed(command.centre, command.radius, command.closed) > 0) return {};
    return Error{
        .place = "centre",
        .cause = "no path comes within " + to_text(command.radius) + " m of " + to_text(command.centre.at)};
}

}  // namespace townsfolk
