#include "live_town.hpp"
#include "props.hpp"

namespace townsfolk {
namespace {

/// A door may stand back from the street, but nobody can use a place that is far from any ground.
Status put_at(Place& place, const World& world, Location where) {
    constexpr double farthest = 30;
    const Result<Location> ground = world.nearest_ground(where);
    if (!ground) return ground.error();
    if (distance(ground->at, where.at) > farthest)
        return Error{.cause = "that is too far from any ground that people walk on"};
    place.at = {std::round(where.at.x * 100) / 100, std::round(where.at.y * 100) / 100};
    place.layer = ground->layer;
    place.height = ground->height;
    place.facing.reset();
    return {};
}

}  // namespace

Status LiveTown::edit(const Request& request) {
    const std::string what = request.text("what");
    Edits::Change change{what == "add" ? "" : request.text("id")};
    std::string label;
    if (what == "schedule") {
        change.schedule = request.text("json");
        label = "the schedule of " + called(world(), change.id);
    } else if (what == "add") {
        change.place = Place{.kind = request.text("kind"),
                             .hours = request.text_if_any("hours"),
                             .name = request.text_if_any("name")};
        change.id = change.place->id = free_name("new-" + change.place->kind, [&](const std::string& id) {
            return place_with(world(), id) != nullptr;
        });
        label =
            "adding " + (change.place->name.empty() ? with_article(change.place->kind) : change.place->name);
    } else if (what == "move" || what == "remove") {
        const PlaceInfo* const place = place_with(world(), change.id);
        if (place == nullptr) return world().find_place(change.id).error();
        if (what == "move") change.place = Edits::place_in(playback_, change.id);
        label = (what == "move" ? "moving " : "removing ") + title_of(*place);
    } else {
        return Error{.place = "what", .cause = "must be add, move, remove or schedule"};
    }
    if (Status put = change.place ? put_at(*change.place, world(), request.location("at")) : Status{}; !put)
        return put;
    return request.then([&] { return edits_.make(playback_, scene_, std::move(change), std::move(label)); });
}

}  // namespace townsfolk
