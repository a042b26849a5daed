#include "hosting_commands.hpp"

#include "checks.hpp"
#include "places/built_level.hpp"
#include "text.hpp"

namespace townsfolk {

Status HostingCommands::run(const MovePlayer& command) {
    if (!bodies_.holds(command.who)) return stale_handle();
    const Player* const player = players_.find(body_in(command.who));
    if (player == nullptr)
        return Error{.cause = "\"" + bodies_.name_of(command.who) + "\" is not a player; use send_to"};
    const Location location{command.position, command.layer.value_or(player->reported.layer), command.height};
    Status valid = all_of({check_location("position", location), check_facing(command.facing)});
    if (valid) players_.move(player->who, ground_.surface.grounded(location), command.facing);
    return valid;
}

Status HostingCommands::run(const SetView& command) {
    if (!bodies_.holds(command.who)) return stale_handle();
    if (players_.find(body_in(command.who)) == nullptr)
        return Error{.cause = "\"" + bodies_.name_of(command.who) + "\" is not a player"};
    Status valid = check_view(command.view);
    if (valid) players_.set_view(body_in(command.who), command.view);
    return valid;
}

Status HostingCommands::run(const SetMovedBy& command) {
    Status valid = all_of({checks_.check_walker(command.who), check_mover(ground_, command.moved_by)});
    if (!valid) return valid;
    movement_.set_moved_by(body_in(command.who), command.moved_by);
    publisher_.mark_stale(body_in(command.who));
    return {};
}

Status HostingCommands::run(const ReportBodies& command) {
    const auto faulty = std::ranges::find_if_not(command.bodies, [](const BodyReport& report) {
        const int layer = report.layer.value_or(0);
        return is_in_range(report.position) && std::abs(report.height) <= max_height &&
               layer >= lowest_layer && layer <= highest_layer;
    });
    if (faulty != command.bodies.end()) {
        const Error fault =
            check_location("position", {faulty->position, faulty->layer.value_or(0), faulty->height}).error();
        return Error{.place = item_name("bodies", static_cast<std::size_t>(faulty - command.bodies.begin())) +
                              "." + fault.place,
                     .cause = fault.cause};
    }
    for (const BodyReport& report : command.bodies) {
        if (bodies_.holds(report.who) && movement_.moved_by(body_in(report.who)) != MovedBy::library)
            movement_.report(report);
    }
    return {};
}

}  // namespace townsfolk
