#include "built_level.hpp"

#include "doors.hpp"
#include "place_fitting.hpp"
#include "place_names.hpp"
#include "rules.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

std::vector<PlaceInfo> fit_places(const Level& level, const Ground& ground) {
    const std::vector<std::string> ids = place_ids_of(level);
    std::vector<PlaceInfo> places;
    for (const Place& place : level.places) {
        PlaceInfo info = fit_place(place, ground.surface, ground.roads);
        info.id = ids[places.size()];
        places.push_back(std::move(info));
    }
    return places;
}

/// A place farther than this from the ground, in metres, is probably a mistake. Doors stand behind gardens.
double farthest_for(std::string_view kind) {
    constexpr std::array<std::string_view, 5> in_the_open{"bench", "bus_stop", "stall", "sign", "campfire"};
    return std::ranges::find(in_the_open, kind) == in_the_open.end() ? 40 : 6;
}

void warn_of_unreachable_places(BuiltLevel& level) {
    const Ground& ground = level.ground;
    for (std::size_t index = 0; index < level.places.size(); ++index) {
        const PlaceInfo& place = level.places[index];
        if (place.slots.empty()) continue;
        const Slot& slot = *std::ranges::min_element(
            place.slots, {}, [&](const Slot& one) { return distance(one.at, place.at); });
        const auto warn = [&](const std::string& cause) {
            level.warnings.push_back({.place = item_name("places", index),
                                      .cause = place.kind + " \"" + place.id + "\" " + cause});
        };
        const auto spot = ground.surface.nearest_spot(slot.at, floor_of(slot));
        if (const double away = distance(slot.at, place.at);
            away > farthest_for(place.kind) &&
            (!spot || !ground.surface.contains(place.at, floor_of(slot)))) {
            warn("cannot be reached: it is " + to_text(std::round(away)) + " m from any ground");
        } else if (const float given = level.level.places[index].height;
                   ground.surface.has_heights() && given != 0 && std::abs(slot.height - given) > 3) {
            warn("is at a height of " + to_text(given) + " m, but is used from the ground at " +
                 to_text(slot.height) + " m");
        } else if (spot && ground.island_of(*spot) != ground.patches.mainland()) {
            warn("cannot be reached from the main network");
        }
    }
}

void warn_of_doorless_insides(BuiltLevel& level) {
    for (std::size_t index = 0; index < level.places.size(); ++index) {
        const PlaceInfo& place = level.places[index];
        const auto outer =
            place.in.empty() ? level.places.end() : std::ranges::find(level.places, place.in, &PlaceInfo::id);
        if (outer == level.places.end() || Doors::is_door(*outer)) continue;
        level.warnings.push_back({.place = item_name("places", index),
                                  .cause = place.kind + " \"" + place.id + "\" is in " + outer->kind + " \"" +
                                           outer->id + "\", which nobody lives in, works in or visits"});
    }
}

void warn_of_stray_gates(BuiltLevel& level) {
    for (std::size_t index = 0; index < level.level.gates.size(); ++index) {
        const Gate& gate = level.level.gates[index];
        const Segment line{gate.from.at, gate.to.at};
        const Index samples = 2 + static_cast<Index>(line.length() / 0.3);
        const bool is_stray = for_all_below(samples, [&](Index sample) {
            const Location location{line.at(sample / (samples - 1.0)), gate.from.layer, gate.from.height};
            const std::optional<float> height =
                level.ground.surface.height_at(location.at, floor_of(location), 4 * max_height);
            return !height || !level.ground.surface.contains(location.at, {location.layer, *height});
        });
        if (is_stray)
            level.warnings.push_back(
                {.place = item_name("gates", index),
                 .cause = "gate \"" + gate.id + "\" crosses no ground, so it stops nobody"});
    }
}

}  // namespace

Result<std::shared_ptr<const BuiltLevel>> BuiltLevel::build(const Level& level, const Content& content) {
    Vocabulary vocabulary;
    Findings findings;
    const Rules rules = read_rules(content, vocabulary, findings);
    if (!findings.faults.empty()) return findings.faults.front();
    Level whole = level;
    for (Place& place : whole.places) {
        if (const auto kind = vocabulary.kinds.find(place.kind); kind && !place.slots)
            place.slots = rules.kinds[*kind].slots;
    }
    Result<Ground> ground = Ground::build(whole);
    if (!ground) return ground.error();
    BuiltLevel built{std::move(whole), std::move(*ground), {}, {}};
    built.places = fit_places(built.level, built.ground);
    built.warnings = built.ground.warnings;
    if (!built.ground.surface.is_hosts()) {
        warn_of_unreachable_places(built);
        warn_of_stray_gates(built);
        warn_of_doorless_insides(built);
    }
    return std::make_shared<const BuiltLevel>(std::move(built));
}

Status check_mover(const Ground& ground, MovedBy moved_by) {
    if (moved_by > MovedBy::host_navigation)
        return Error{.place = "moved_by", .cause = "is none of MovedBy's values"};
    if (moved_by == MovedBy::host_navigation || !ground.surface.is_hosts()) return {};
    return Error{.cause =
                     "there is nothing to walk on; a level needs a path, an area or a road with pavements, "
                     "unless the host's navigation moves everybody"};
}

}  // namespace townsfolk
