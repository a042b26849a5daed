#include "calls.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_world_report_vehicles(tf_world* world, const tf_vehicle* vehicles, size_t vehicles_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            return it.report_vehicles(
                reply.converted<Vehicle>(std::span(vehicles, vehicles_count), [](const tf_vehicle& vehicle) {
                    return Vehicle{from_c(vehicle.at), from_c(vehicle.velocity),
                                   vehicle.length == 0 ? Vehicle{}.length : vehicle.length,
                                   vehicle.width == 0 ? Vehicle{}.width : vehicle.width, vehicle.layer};
                }));
        },
        Items{vehicles, vehicles_count});
}

tf_status tf_world_set_signal(tf_world* world, uint32_t crossing, tf_choice is_green) {
    return use(
        world, [&](World& it) { return it.set_signal(crossing, choice_from(is_green)); },
        OneOf{is_green, TF_CHOICE_YES});
}

tf_status tf_world_bus_arrives(tf_world* world, tf_place stop, int32_t room, tf_point door) {
    return use(world, [&](World& it) { return it.bus_arrives(place_from(stop), room, from_c(door)); });
}

tf_status tf_world_bus_leaves(tf_world* world, tf_place stop) {
    return use(world, [&](World& it) { return it.bus_leaves(place_from(stop)); });
}

tf_status tf_world_report_shot(tf_world* world, tf_location from, tf_location to) {
    return use(world, [&](World& it) { return it.report_shot(from_c(from), from_c(to)); });
}

tf_status tf_world_report_blast(tf_world* world, tf_location location) {
    return use(world, [&](World& it) { return it.report_blast(from_c(location)); });
}

tf_status tf_world_report_danger(tf_world* world, tf_location location, float radius, float fear) {
    return use(world, [&](World& it) { return it.report_danger(from_c(location), radius, fear); });
}

tf_status tf_world_set_closed(tf_world* world, tf_location centre, double radius, bool is_closed) {
    return use(world, [&](World& it) { return it.set_closed(from_c(centre), radius, is_closed); });
}

tf_status tf_world_add_place(tf_world* world, const tf_place_definition* place, tf_place* out) {
    const Completed completed(place);
    return use(world, [&](World& it) { return give(it.add_place(from_c(*place)), out); }, place, out);
}

tf_status tf_world_remove_place(tf_world* world, tf_place place) {
    return use(world, [&](World& it) { return it.remove_place(place_from(place)); });
}

tf_status tf_world_set_place_need(tf_world* world, tf_place place, const char* need, bool has_it) {
    return use(world, [&](World& it) { return it.set_need(place_from(place), need, has_it); }, need);
}

tf_status tf_world_set_place_offer(tf_world* world, tf_place place, const char* need, bool has_it) {
    return use(world, [&](World& it) { return it.set_offer(place_from(place), need, has_it); }, need);
}

tf_status tf_world_set_state(tf_world* world, const char* state, bool is_on) {
    return use(world, [&](World& it) { return it.set_state(state, is_on); }, state);
}

tf_status tf_world_register_step(tf_world* world, const char* name) {
    return use(world, [&](World& it) { return it.register_step(name); }, name);
}

tf_status tf_world_set_relation(tf_world* world, const char* faction, const char* other,
                                tf_relation relation) {
    return use(
        world, [&](World& it) { return it.set_relation(faction, other, static_cast<Relation>(relation)); },
        faction, other, OneOf{relation, TF_RELATION_HOSTILE});
}

tf_status tf_world_add_line(tf_world* world, const char* category, const char* text) {
    return use(world, [&](World& it) { return it.add_line(category, text); }, category, text);
}

tf_status tf_world_add_zone(tf_world* world, const tf_zone_definition* zone) {
    const Completed completed(zone);
    return use(world, [&](World& it) { return it.add_zone(from_c(*zone)); }, zone);
}

tf_status tf_world_remove_zone(tf_world* world, const char* id) {
    return use(world, [&](World& it) { return it.remove_zone(id); }, id);
}

tf_status tf_world_collect_artefact(tf_world* world, uint64_t instance) {
    return use(world, [&](World& it) { return it.collect_artefact(instance); });
}
