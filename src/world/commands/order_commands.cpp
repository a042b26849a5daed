#include "order_commands.hpp"

#include "checks.hpp"

namespace townsfolk {

Status OrderCommands::run(const SendTo& command) {
    Status valid = all_of({checks_.check_walker(command.who), check_location("goal", command.goal),
                           check_range("speed", command.speed.value_or(1), slowest_pace, fastest_pace)});
    if (!valid) return valid;
    const Result<Spot> goal = checks_.ground_near("goal", command.goal);
    if (!goal) return goal.error();
    const BodyIndex who = body_in(command.who);
    locomotion_.leave_company(who);
    needs_.minds().set_in_company(who, false);
    needs_.actors().propose(who, {.chain = chains::errand,
                                  .tier = Tier::host,
                                  .goal = goal->site(),
                                  .speed = command.speed.value_or(0)});
    // The order takes the place of any errand or company.
    needs_.actors().set_routine(who, needs_.routine_of(who, true));
    return {};
}

Status OrderCommands::run(const UsePlace& command) {
    if (!bodies_.holds(command.who)) return stale_handle();
    const PlaceInfo* const place = places_.find(command.place);
    if (place == nullptr) return stale_place();
    if (Status open = check_unlocked(place_in(command.place), body_in(command.who)); !open) return open;
    if (refusals_.refuser(place_in(command.place), bodies_[body_in(command.who)].person) != no_person)
        return Error{
            .place = "place",
            .cause = "\"" + place->id + "\" will not serve \"" + bodies_.name_of(command.who) + "\""};
    const Proposal order{.chain = chains::occupy,
                         .tier = Tier::host,
                         .target = {.place = place_in(command.place)},
                         .claims_from_afar = true};
    if (!needs_.actors().has_room(order))
        return Error{.cause = "every slot of \"" + place->id + "\" is taken"};
    needs_.actors().propose(body_in(command.who), order);
    return {};
}

Status OrderCommands::run(const SendInside& command) {
    if (Status valid = checks_.check_walker(command.who); !valid) return valid;
    if (command.place != PlaceId{} && places_.find(command.place) == nullptr) return stale_place();
    const BodyIndex who = body_in(command.who);
    const PlaceIndex place =
        command.place != PlaceId{} ? place_in(command.place) : needs_.actors()[who].place;
    if (place == no_place)
        return Error{.place = "place",
                     .cause = "\"" + bodies_.name_of(who) + "\" has no place of its own; name one"};
    if (Status open = check_unlocked(place, who); !open) return open;
    needs_.actors().propose(
        who, {.chain = chains::go_in, .tier = Tier::host, .goal = needs_.actors().layouts()[place].front()});
    return {};
}

Status OrderCommands::run(const Dash& command) {
    Status valid = all_of({checks_.check_walker(command.who),
                           check_range("speed", length(command.velocity), slowest_pace, fastest_pace),
                           check_range("seconds", command.seconds, 0, 25)});
    if (!valid) return valid;
    const BodyIndex who = body_in(command.who);
    if (needs_.mind(who).is_inside) return Error{.cause = "\"" + bodies_.name_of(who) + "\" is indoors"};
    movement_.navigator().orders().dash(who, command.velocity, command.seconds);
    return {};
}

Status OrderCommands::check_unlocked(PlaceIndex place, BodyIndex who) const {
    if (!locks_.is_shut(place, {who})) return {};
    return Error{
        .place = "place",
        .cause = "\"" + places_[place].id + "\" is locked, and \"" + bodies_.name_of(who) + "\" has no key"};
}

Status OrderCommands::run(const AnswerStep& command) {
    if (OffMeshTravel::is_own(command.ticket)) {
        movement_.navigator().links().answer(command.ticket, command.answer);
        return {};
    }
    HostRouting::is_own(command.ticket)
        ? movement_.navigator().orders().answer(command.ticket, command.answer)
        : needs_.answer(command.ticket, command.answer);
    return {};
}

}  // namespace townsfolk
