#include "refitting.hpp"

#include <set>

#include "place_fitting.hpp"
#include "places/ground_objects.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

Index crossing_at(const Ground& ground, Site site) {
    double least = 3;
    Index nearest = no_index;
    for (const Index number : ground.crossing_grid.around(to_point(site.at), least)) {
        const CrossingInfo& crossing = ground.crossings[number];
        const double away = distance((crossing.from + crossing.to) * 0.5, to_point(site.at));
        if (crossing.layer != site.layer || away >= least) continue;
        least = away;
        nearest = number;
    }
    return nearest;
}

/// The level's own ids come first.
void rename_those_added_in_play(WorldState& world, const PlacePatch& patch) {
    std::set<std::string_view> of_level;
    for (Index number = 0; number < count_of(patch.after); ++number) {
        if (patch.after[number] && (number >= patch.was_removed.size() || !patch.was_removed[number]))
            of_level.insert(patch.after[number]->id);
    }
    for (PlaceInfo place : world.places.all()) {
        if (world.places.is_of_level(place_in(place.handle)) || !of_level.contains(place.id)) continue;
        const std::string id = place.id;
        while (world.places.find(place.id) != PlaceId{} || of_level.contains(place.id)) place.id += '+';
        world.warnings.add({.place = "places",
                            .cause = "the level now has a \"" + id + "\", so the one added in play is \"" +
                                     place.id + "\""});
        world.places.replace(std::move(place));
    }
}

/// It stays where it is, and is used from the nearest ground.
PlaceInfo refitted(const PlaceInfo& place, const Ground& ground) {
    const auto is_on_ground = [&](const Slot& slot) {
        return ground.surface.contains(slot.at, floor_of(slot));
    };
    if (std::ranges::all_of(place.slots, is_on_ground)) return place;
    const Slot& first = place.slots.front();
    PlaceInfo fitted = fit_place({place.id,
                                  place.kind,
                                  place.at,
                                  {},
                                  static_cast<int>(place.slots.size()),
                                  place.hours,
                                  place.name,
                                  first.layer,
                                  first.height,
                                  place.floor_area,
                                  place.in},
                                 ground.surface, ground.roads);
    fitted.handle = place.handle;
    return fitted;
}

/// Where the door is that was at a site; nothing if it is gone. A site at no door of the level's stays.
std::optional<Site> door_now(const PlacePatch& patch, Site site) {
    for (Index place = 0; place < count_of(patch.before); ++place) {
        if (!patch.before[place]) continue;
        const std::vector<Slot>& slots = patch.before[place]->slots;
        if (slots.empty() || !are_within(Site::of_slot(slots.front()), site, 0.01F)) continue;
        if (place >= patch.after.size() || !patch.after[place] || patch.after[place]->slots.empty())
            return std::nullopt;
        return Site::of_slot(patch.after[place]->slots.front());
    }
    return site;
}

void follow_door(WorldState& world, const PlacePatch& patch, BodyIndex who) {
    Actors& actors = world.needs.actors();
    const Run& run = actors[who].runs[0];
    if (run.chain != chains::go_in || run.tier != Tier::host) return;
    const std::optional<Site> door = door_now(patch, run.goal);
    if (!door) {
        world.warnings.add(
            {.place = "people",
             .cause = "the door that \"" + world.bodies.name_of(who) + "\" was sent in at is gone"});
        return actors.end(who, 0, Ending::object_removed);
    }
    if (!are_within(*door, run.goal, 1)) actors.direct(who, 0, *door, run.speed);
}

}  // namespace

void refit_street(WorldState& world, const SavedStreet& saved, bool has_resumed) {
    Navigator& navigator = world.movement.navigator();
    for (const auto& [centre, radius, is_closed] : saved.closures) {
        const std::vector<Index> edges =
            world.walkable.closures.restore(world.ground.surface, {centre, radius, is_closed});
        for (std::size_t edge = 0; !has_resumed && edge < edges.size(); ++edge)
            navigator.traffic().set_closed(edges[edge], is_closed);
        if (edges.empty() && is_closed)
            world.warnings.add(
                {.place = "closures", .cause = "no path is left in the one at " + to_text(centre.at)});
    }
    if (has_resumed) return;
    for (const auto& [site, is_green] : saved.signals) {
        if (const Index crossing = crossing_at(world.ground, site); crossing != no_index) {
            navigator.signals().set_light(
                crossing, is_green ? CrossingSignals::Light::green : CrossingSignals::Light::red);
        } else {
            world.warnings.add({.place = "crossings",
                                .cause = "the one at " + to_text(to_point(site.at)) +
                                         ", whose signal the game had set, is gone"});
        }
    }
}

std::vector<Ticket> reissue_orders(WorldState& world, const SavedWorld& saved) {
    std::vector<Ticket> lost;
    for (BodyIndex who{0}; who < count_of(saved.bodies); ++who) {
        const Mind& mind = world.needs.mind(who);
        if (!mind.is_present || mind.is_passive || mind.is_inside) continue;
        world.known_hazards.update_avoidance(who);
        if (!world.locomotion.load_order(who, saved.bodies.records[who]))
            lost.push_back(world.needs.actors().ticket_of(who));
    }
    return lost;
}

void apply_place_patch(WorldState& world, const PlacePatch& patch, bool is_other_ground) {
    std::vector<PlaceIndex> removed;
    for (const Index number : patch.removed) {
        if (!patch.was_removed[number]) removed.emplace_back(number);
    }
    world.place_editor.remove(removed);
    rename_those_added_in_play(world, patch);
    std::vector<NeedsSystem::Refit> refits;
    for (const PlaceInfo& place : world.places.all()) {
        const PlaceIndex number = place_in(place.handle);
        const bool has_changed = world.places.is_of_level(place_in(place.handle)) &&
                                 std::ranges::binary_search(patch.changed, Index{number});
        if (!has_changed && !is_other_ground) continue;
        PlaceInfo now = world.places.is_of_level(place_in(place.handle)) ? *patch.after[number]
                                                                         : refitted(place, world.ground);
        now.handle = place.handle;
        if (now.hours != place.hours) world.needs.set_hours(number, now.hours);
        world.places.replace(std::move(now));
        // On other ground its queue may have to go another way, even if it stands as it did.
        refits.push_back({number, place.kind, layout_for(place, world.ground.surface)});
    }
    world.needs.refit_objects(std::move(refits));
    for (const Index number : patch.added)
        world.place_editor.add_fitted(*patch.after[number], true, PlaceIndex{number});
}

void refit_other_objects(WorldState& world) {
    const PlaceLayouts& layouts = world.needs.actors().layouts();
    std::vector<PlaceLayout> kerbs = kerbs_of(world.ground);
    std::vector<bool> is_kerb_kept(kerbs.size());
    const auto keep_kerb = [&](PlaceIndex object) {
        for (const Index crossing : world.ground.crossing_grid.at(to_point(layouts[object].site.at))) {
            for (const Index kerb : {2 * crossing, 2 * crossing + 1}) {
                if (is_kerb_kept[kerb] || !are_within(kerbs[kerb].site, layouts[object].site, 0.5F) ||
                    !layouts[object].is_about_at(kerbs[kerb]))
                    continue;
                is_kerb_kept[kerb] = true;
                return true;
            }
        }
        return false;
    };
    std::vector<PlaceIndex> gone;
    std::vector<Point> meeting_spots;
    for (PlaceIndex object{0}; object < layouts.size(); ++object) {
        if (!layouts.is_present(object) || world.places.at(object) != nullptr) continue;
        const PlaceNeeds& offers = world.needs.place_offers()[object];
        const Site site = layouts[object].site;
        const std::string_view kind = world.needs.vocabulary().kinds[offers.kind];
        const bool stays =
            kind == kerb_kind ? keep_kerb(object)
            : kind == meeting_spot_kind
                ? has_room_to_meet(world.ground, site)
                : offers.subject != no_body && are_within(world.movement.site_of(offers.subject), site, 3);
        if (!stays) gone.push_back(object);
        if (stays && kind == meeting_spot_kind) meeting_spots.push_back(to_point(site.at));
    }
    world.needs.remove_objects(gone);
    for (std::size_t kerb = 0; kerb < kerbs.size(); ++kerb) {
        if (!is_kerb_kept[kerb]) world.needs.add_object(kerb_kind, kerbs[kerb], {});
    }
    for (const PlaceLayout& spot : meeting_spots_of(world.ground, world.places, meeting_spots))
        world.needs.add_object(meeting_spot_kind, spot, {});
}

void refit_goals(WorldState& world, const PlacePatch& patch, std::span<const Ticket> lost) {
    Actors& actors = world.needs.actors();
    for (BodyIndex who{0}; who < world.bodies.size(); ++who) follow_door(world, patch, who);
    for (const PlanId id : world.stages.plans_off_ground()) {
        const ActivePlan& plan = *world.standing.plans().find(id);
        world.warnings.add({.place = "plans",
                            .cause = "\"" + std::string(world.standing.topics()[plan.topic]) + "\" at " +
                                     to_text(to_point(plan.site.at)) +
                                     " is called off, since the ground there is gone"});
        world.standing.plans().abandon(id);
    }
    for (const Ticket ticket : lost) {
        const BodyIndex who = Actors::holder_of(ticket);
        const Run& run = actors[who].runs[0];
        if (run.ticket == 0 || actors.ticket_of(who) != ticket) continue;
        if (run.chain == chains::errand || run.chain == chains::last_errand) {
            world.events.add_walk(world.bodies.id_of(who), WalkEvent::Kind::no_route);
            world.warnings.add({.place = "people",
                                .cause = "the goal of \"" + world.bodies.name_of(who) + "\" at " +
                                         to_text(to_point(run.goal.at)) + " is gone"});
        }
        actors.answer(ticket, Ending::no_route);
    }
}

}  // namespace townsfolk
