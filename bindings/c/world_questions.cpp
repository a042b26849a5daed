#include <algorithm>

#include "calls.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

namespace {

/// Where C++ answers a stale handle with nothing, C says so.
Status of_person(const World& world, tf_person who, auto* out, const auto& answer) {
    if (world.name_of(person_from(who)).empty())
        return Error{.cause = "the handle names nobody in this world; the person may have been removed"};
    *out = answer();
    return {};
}

Status of_place(const World& world, tf_place place, const auto& answer) {
    const auto found = std::ranges::find(world.places(), place_from(place), &PlaceInfo::handle);
    if (found == world.places().end())
        return Error{.cause = "the handle names no place in this world; it may have been removed"};
    answer(*found);
    return {};
}

}  // namespace

tf_status tf_world_bodies(tf_world* world, const tf_body** out, size_t* out_count) {
    return use(
        world,
        [&](World& it) {
            *out = reinterpret_cast<const tf_body*>(it.bodies().data());
            *out_count = it.bodies().size();
        },
        out, out_count);
}

tf_status tf_world_copy_bodies(tf_world* world, tf_body* buffer, size_t capacity, size_t* out_count) {
    return use(
        world,
        [&](World& it) -> tf_status {
            *out_count = it.bodies().size();
            if (*out_count > capacity) {
                return fail(TF_STATUS_SHORT_BUFFER, "the buffer has room for " + std::to_string(capacity) +
                                                        " bodies, and there are " +
                                                        std::to_string(*out_count));
            }
            std::ranges::transform(it.bodies(), buffer, [](const Body& body) { return to_c(body); });
            return TF_STATUS_OK;
        },
        Items{buffer, capacity}, out_count);
}

tf_status tf_world_destinations(tf_world* world, const tf_destination** out, size_t* out_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            reply.list(it.events().destinations, out, out_count,
                       [](const DestinationEvent& event) { return to_c(event.who, event); });
        },
        out, out_count);
}

tf_status tf_world_text_of(tf_world* world, tf_name name, const char** out) {
    return use(
        world,
        [&](World& it) {
            const std::string_view text = it.text_of(Name{name});
            *out = text.empty() ? "" : text.data();
        },
        out);
}

tf_status tf_world_explain(tf_world* world, tf_person who, const char** out) {
    return use(
        world, [&](World& it, Reply& reply) { return give(it.explain(person_from(who)), reply, out); }, out);
}

tf_status tf_world_destination_of(tf_world* world, tf_person who, tf_destination* out) {
    return use(
        world,
        [&](World& it) {
            return of_person(it, who, out,
                             [&] { return to_c(person_from(who), it.destination_of(person_from(who))); });
        },
        out);
}

tf_status tf_world_zones_avoided_by(tf_world* world, tf_person who, const tf_zone** out, size_t* out_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            std::vector<const Zone*> zones;
            it.zones_avoided_by(person_from(who), zones);
            reply.list(zones, out, out_count, [&](const Zone* zone) { return to_c(*zone, reply); });
        },
        out, out_count);
}

tf_status tf_world_urgency_of(tf_world* world, tf_person who, const char* need, float* out) {
    return use(world, [&](World& it) { return give(it.urgency_of(person_from(who), need), out); }, need, out);
}

tf_status tf_world_fear_of(tf_world* world, tf_person who, float* out) {
    return use(
        world,
        [&](World& it) { return of_person(it, who, out, [&] { return it.fear_of(person_from(who)); }); },
        out);
}

tf_status tf_world_is_on(tf_world* world, const char* state, bool* out) {
    return use(world, [&](World& it) { *out = it.is_on(state); }, state, out);
}

tf_status tf_world_zones(tf_world* world, const tf_zone** out, size_t* out_count) {
    return use(
        world, [&](World& it, Reply& reply) { give_all(it.zones(), reply, out, out_count); }, out, out_count);
}

tf_status tf_world_artefacts(tf_world* world, const tf_artefact** out, size_t* out_count) {
    return use(
        world, [&](World& it, Reply& reply) { give_all(it.artefacts(), reply, out, out_count); }, out,
        out_count);
}

tf_status tf_world_zone_at(tf_world* world, tf_location location, const char** out) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            const Zone* const zone = it.zone_at(from_c(location));
            *out = zone == nullptr ? "" : reply.text(zone->id);
        },
        out);
}

tf_status tf_world_location_of_plan(tf_world* world, tf_plan plan, tf_location* out) {
    return use(world, [&](World& it) { return give(it.location_of(PlanId{plan}), out); }, out);
}

tf_status tf_world_identity_of(tf_world* world, tf_person who, tf_entity* out) {
    return use(world, [&](World& it) { *out = it.identity_of(person_from(who)); }, out);
}

tf_status tf_world_identity_named(tf_world* world, const char* name, tf_entity* out) {
    return use(world, [&](World& it) { *out = it.identity_of(name); }, name, out);
}

tf_status tf_world_name_of_identity(tf_world* world, tf_entity identity, const char** out) {
    return use(
        world, [&](World& it, Reply& reply) { *out = reply.text(it.name_of_identity(identity)); }, out);
}

tf_status tf_world_find_person(tf_world* world, const char* name, tf_person* out) {
    return use(world, [&](World& it) { return give(it.find_person(name), out); }, name, out);
}

tf_status tf_world_name_of(tf_world* world, tf_person who, const char** out) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            return of_person(it, who, out, [&] { return reply.text(it.name_of(person_from(who))); });
        },
        out);
}

tf_status tf_world_has_body(tf_world* world, tf_person who, bool* out) {
    return use(world, [&](World& it) { *out = static_cast<bool>(it.body_of(person_from(who))); }, out);
}

tf_status tf_world_body_of(tf_world* world, tf_person who, tf_body* out) {
    return use(world, [&](World& it) { return give(it.body_of(person_from(who)), out); }, out);
}

tf_status tf_world_bodies_near(tf_world* world, tf_location centre, float radius, const tf_body** out,
                               size_t* out_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            std::vector<Body> near;
            it.bodies_near(from_c(centre), radius, near);
            give_all(near, reply, out, out_count);
        },
        out, out_count);
}

tf_status tf_world_whereabouts(tf_world* world, const char* name, tf_whereabouts* out) {
    return use(world, [&](World& it) { return give(it.whereabouts(name), out); }, name, out);
}

tf_status tf_world_route_of(tf_world* world, tf_person who, const tf_point** out, size_t* out_count) {
    return use(
        world,
        [&](World& it, Reply& reply) { give_all(it.route_of(person_from(who)), reply, out, out_count); }, out,
        out_count);
}

tf_status tf_world_leader_of(tf_world* world, tf_person who, tf_person* out) {
    return use(
        world,
        [&](World& it) {
            return of_person(it, who, out, [&] { return to_c(it.leader_of(person_from(who))); });
        },
        out);
}

tf_status tf_world_is_on_ground(tf_world* world, tf_location location, bool* out) {
    return use(world, [&](World& it) { *out = it.is_on_ground(from_c(location)); }, out);
}

tf_status tf_world_nearest_ground(tf_world* world, tf_location location, tf_location* out) {
    return use(world, [&](World& it) { return give(it.nearest_ground(from_c(location)), out); }, out);
}

tf_status tf_world_has_sight(tf_world* world, tf_location from, tf_location to, bool* out) {
    return use(world, [&](World& it) { *out = it.has_sight(from_c(from), from_c(to)); }, out);
}

tf_status tf_world_places(tf_world* world, const tf_place_info** out, size_t* out_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            reply.list(it.places(), out, out_count, [&](const PlaceInfo& place) {
                return tf_place_info{to_c(place.handle),      reply.text(place.id), reply.text(place.kind),
                                     reply.text(place.name),  to_c(place.at),       to_c(place.facing),
                                     it.is_open(place.handle)};
            });
        },
        out, out_count);
}

tf_status tf_world_find_place(tf_world* world, const char* id, tf_place* out) {
    return use(world, [&](World& it) { return give(it.find_place(id), out); }, id, out);
}

tf_status tf_world_slots_of(tf_world* world, tf_place place, const tf_slot** out, size_t* out_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            return of_place(it, place,
                            [&](const PlaceInfo& info) { give_all(info.slots, reply, out, out_count); });
        },
        out, out_count);
}

tf_status tf_world_users_of(tf_world* world, tf_place place, const tf_person** out, size_t* out_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            return of_place(it, place, [&](const PlaceInfo& info) {
                PlaceUse users = it.use_of(info.handle);
                users.slots.insert(users.slots.end(), users.queue.begin(), users.queue.end());
                give_all(users.slots, reply, out, out_count);
            });
        },
        out, out_count);
}

tf_status tf_world_crossings(tf_world* world, const tf_crossing** out, size_t* out_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            reply.list(it.crossings(), out, out_count, [&](const CrossingInfo& crossing) {
                const auto number = static_cast<std::size_t>(&crossing - it.crossings().data());
                return tf_crossing{to_c(crossing.from),   to_c(crossing.to),    crossing.width,
                                   crossing.layer,        crossing.has_signals, it.is_green(number),
                                   it.is_occupied(number)};
            });
        },
        out, out_count);
}

tf_status tf_world_warnings(tf_world* world, const char* const** out, size_t* out_count) {
    return use(
        world, [&](World& it, Reply& reply) { give_all(it.warnings(), reply, out, out_count); }, out,
        out_count);
}

tf_status tf_world_clock(tf_world* world, tf_clock* out) {
    return use(world, [&](World& it) { *out = {it.ticks(), it.time(), it.town_time()}; }, out);
}

tf_status tf_world_hash(tf_world* world, tf_hash* out) {
    return use(world, [&](World& it) { *out = it.hash(); }, out);
}

tf_status tf_world_phase_times(tf_world* world, const tf_phase_time** out, size_t* out_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            reply.list(it.phase_times(), out, out_count, [&](const PhaseTime& phase) {
                return tf_phase_time{reply.text(phase.name), phase.seconds, phase.count,
                                     reply.text(phase.counted)};
            });
        },
        out, out_count);
}
