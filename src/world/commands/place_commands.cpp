#include "place_commands.hpp"

#include "checks.hpp"
#include "text.hpp"

namespace townsfolk {

Result<Made> PlaceCommands::run(const Place& place) {
    const Result<PlaceId> added = editor_.add(place);
    return added ? Result<Made>(Made{.place = *added}) : added.error();
}

Status PlaceCommands::run(const RemovePlace& command) {
    if (places_.find(command.place) == nullptr) return stale_place();
    editor_.remove(std::array{place_in(command.place)});
    return {};
}

Status PlaceCommands::run(const EditPlace& command) {
    if (places_.find(command.place) == nullptr) return stale_place();
    return needs_.edit({.place = place_in(command.place)}, command.edit);
}

Status PlaceCommands::run(const SetClosed& command) {
    Status valid = all_of(
        {check_location("centre", command.centre), check_range("radius", command.radius, 0, max_coordinate)});
    if (!valid) return valid;
    const Surface& surface = walkable_.ground.surface;
    Closures& closures = walkable_.closures;
    const std::vector<Index> edges =
        closures.add(surface, surface.grounded(command.centre), command.radius, command.closed);
    if (edges.empty()) {
        return Error{.place = "centre",
                     .cause = "no path comes within " + to_text(command.radius) + " m of " +
                              to_text(command.centre.at)};
    }
    closures.prune(surface);
    for (const Index edge : edges) movement_.navigator().traffic().set_closed(edge, closures.is_closed(edge));
    walkable_.obstacles.note_change();
    return {};
}

}  // namespace townsfolk
