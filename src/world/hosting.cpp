#include "checks.hpp"
#include "state.hpp"

// Bodies that the host moves: its reports in, and their destinations out.

namespace townsfolk {

Status check_mover(const Ground& ground, MovedBy moved_by) {
    if (moved_by > MovedBy::host_navigation)
        return Error{.place = "moved_by", .cause = "is none of MovedBy's values"};
    if (moved_by == MovedBy::host_navigation || !ground.surface.is_hosts()) return {};
    return Error{.cause =
                     "there is nothing to walk on; a level needs a path, an area or a road with pavements, "
                     "unless the host's navigation moves everybody"};
}

Status WorldState::run(const SetMovedBy& command) {
    Status valid = all_of({check_walker(command.who), check_mover(ground, command.moved_by)});
    if (!valid) return valid;
    movement.set_moved_by(command.who.index, command.moved_by);
    bodies_are_stale = true;
    return {};
}

Status WorldState::run(const ReportBodies& command) {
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
        if (movement.moved_by(report.who.index) != MovedBy::library && people.holds(report.who))
            movement.report(report);
    }
    return {};
}

void WorldState::tell_destinations() {
    Navigator& navigator = movement.navigator();
    for (const Index who : navigator.host_routing().to_tell()) {
        const Destination destination = movement.destination_of(who);
        if (navigator.host_routing().note_told(who, destination) && needs.mind(who).is_present)
            journal.pending().destinations.push_back(
                {journal.next(clock.elapsed(), people.id_of(who)), destination});
    }
    navigator.host_routing().to_tell().clear();
}

Destination World::destination_of(PersonId who) const {
    return state_->people.holds(who) ? state_->movement.destination_of(who.index) : Destination{};
}

void World::zones_avoided_by(PersonId who, std::vector<const Zone*>& found) const {
    found.clear();
    if (!state_->people.holds(who)) return;
    for (const Index zone : state_->wariness.avoided_by(who.index)) {
        if (zone != no_index) found.push_back(&zones()[zone]);
    }
}

}  // namespace townsfolk
