// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_world_destroy(tf_world* world) {
    return destroy(world);
}

tf_status tf_world_create(const tf_world_definition* definition, tf_world** out) {
    const Completed completed_definition(definition, set_defaults);
    return create(
        out, [&] { return World::create(from_c(*definition)); }, definition,
        Fields{definition, check_world_definition});
}

tf_status tf_world_advance(tf_world* world, double seconds) {
    return use(world, [&](World& it) { return it.advance(seconds); });
}

tf_status tf_world_step(tf_world* world) {
    return use(world, [&](World& it) { it.step(); });
}

tf_status tf_world_skip(tf_world* world, double hours, bool goes_on) {
    return use(world, [&](World& it) { return it.skip(hours, goes_on); });
}

tf_status tf_world_bodies(tf_world* world, const tf_body** out, size_t* out_count) {
    return use(world, [&](const World& it) { give(world_bodies(it), out, out_count); }, out, out_count);
}

tf_status tf_world_events(tf_world* world, const tf_event** out, size_t* out_count) {
    return use(
        world, [&](const World& it, Reply& reply) { give(world_events(it, reply), out, out_count); }, out,
        out_count);
}

tf_status tf_world_destinations(tf_world* world, const tf_destination** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            give(reply.list<tf_destination>(world_destinations(it),
                                            [&](const auto& each) { return destination_to_c(each); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_world_text_of(tf_world* world, tf_name name, const char** out) {
    return use(world, [&](const World& it) { *out = world_text_of(it, static_cast<Name>(name)); }, out);
}

tf_status tf_world_explain(tf_world* world, tf_person who, const char** out) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = it.explain(person_from(who));
            if (!result) return result.error();
            *out = reply.text(*result);
            return {};
        },
        out);
}

tf_status tf_world_add_person(tf_world* world, const tf_person_definition* person, tf_person* out) {
    const Completed completed_person(person, set_defaults);
    return use(
        world,
        [&](World& it) -> Status {
            auto result = it.add_person(from_c(*person));
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        person, Fields{person, check_person_definition}, out);
}

tf_status tf_world_add_player(tf_world* world, const tf_player_definition* player, tf_person* out) {
    const Completed completed_player(player, set_defaults);
    return use(
        world,
        [&](World& it) -> Status {
            auto result = it.add_player(from_c(*player));
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        player, Fields{player, check_player_definition}, out);
}

tf_status tf_world_remove_person(tf_world* world, tf_person who) {
    return use(world, [&](World& it) { return it.remove_person(person_from(who)); });
}

tf_status tf_world_move_player(tf_world* world, tf_person who, tf_location location, tf_vec2 facing) {
    return use(world, [&](World& it) {
        return world_move_player(it, person_from(who), from_c(location), from_c(facing));
    });
}

tf_status tf_world_set_view(tf_world* world, tf_person player, float range, float degrees, tf_vec2 size) {
    return use(world, [&](World& it) {
        return world_set_view(it, person_from(player), range, degrees, from_c(size));
    });
}

tf_status tf_world_send_to(tf_world* world, tf_person who, tf_location goal, float speed) {
    return use(world, [&](World& it) { return world_send_to(it, person_from(who), from_c(goal), speed); });
}

tf_status tf_world_dash(tf_world* world, tf_person who, tf_vec2 velocity, float seconds) {
    return use(world, [&](World& it) { return it.dash(person_from(who), from_c(velocity), seconds); });
}

tf_status tf_world_send_inside(tf_world* world, tf_person who, tf_place place) {
    return use(world, [&](World& it) { return it.send_inside(person_from(who), place_from(place)); });
}

tf_status tf_world_use_place(tf_world* world, tf_person who, tf_place place) {
    return use(world, [&](World& it) { return it.use_place(person_from(who), place_from(place)); });
}

tf_status tf_world_take_over(tf_world* world, tf_person who) {
    return use(world, [&](World& it) { return it.take_over(person_from(who)); });
}

tf_status tf_world_hand_back(tf_world* world, tf_person who) {
    return use(world, [&](World& it) { return it.hand_back(person_from(who)); });
}

tf_status tf_world_set_moved_by(tf_world* world, tf_person who, tf_moved_by moved_by) {
    return use(
        world, [&](World& it) { return it.set_moved_by(person_from(who), static_cast<MovedBy>(moved_by)); },
        OneOf{moved_by, TF_MOVED_BY_HOST_NAVIGATION});
}

tf_status tf_world_report_bodies(tf_world* world, const tf_body_report* reports, size_t reports_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            return it.report_bodies(reply.list<BodyReport>(
                std::span(reports, reports_count),
                [](const auto& each) -> BodyReport { return body_report_from(each); }));
        },
        Items{reports, reports_count});
}

tf_status tf_world_destination_of(tf_world* world, tf_person who, tf_destination* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = world_destination_of(it, person_from(who));
            if (!result) return result.error();
            *out = destination_to_c(*result);
            return {};
        },
        out);
}

tf_status tf_world_zones_avoided_by(tf_world* world, tf_person who, const tf_zone** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            std::vector<const Zone*> found;
            it.zones_avoided_by(person_from(who), found);
            give(reply.list<tf_zone>(found, [&](const auto& each) { return zone_to_c(*each, reply); }), out,
                 out_count);
        },
        out, out_count);
}

tf_status tf_world_answer(tf_world* world, tf_ticket ticket, tf_answer answer) {
    return use(
        world, [&](World& it) { it.answer(static_cast<Ticket>(ticket), static_cast<Answer>(answer)); },
        OneOf{answer, TF_ANSWER_INTERRUPTED});
}

tf_status tf_world_set_focus(tf_world* world, const tf_point* cameras, size_t cameras_count, float range) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            return it.set_focus(reply.list<Point>(std::span(cameras, cameras_count),
                                                  [](const auto& each) -> Point { return from_c(each); }),
                                range);
        },
        Items{cameras, cameras_count});
}

tf_status tf_world_report_vehicles(tf_world* world, const tf_vehicle* vehicles, size_t vehicles_count) {
    return use(
        world,
        [&](World& it, Reply& reply) {
            return it.report_vehicles(
                reply.list<Vehicle>(std::span(vehicles, vehicles_count),
                                    [](const auto& each) -> Vehicle { return from_c(each); }));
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

tf_status tf_world_set_obstacle(tf_world* world, const tf_obstacle_definition* obstacle) {
    const Completed completed_obstacle(obstacle, set_defaults);
    return use(
        world, [&](World& it) { return it.set_obstacle(obstacle_definition_from(*obstacle)); }, obstacle,
        Fields{obstacle, check_obstacle_definition});
}

tf_status tf_world_remove_obstacle(tf_world* world, const char* id) {
    return use(world, [&](World& it) { return it.remove_obstacle(id); }, id);
}

tf_status tf_world_obstacles(tf_world* world, const char* const** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            give(reply.list<const char*>(world_obstacles(it),
                                         [&](const auto& each) { return reply.text(each); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_world_lock(tf_world* world, const char* id, const tf_lock_definition* definition) {
    const Completed completed_definition(definition, set_defaults);
    return use(
        world, [&](World& it) { return it.lock(id, lock_definition_from(*definition)); }, id, definition);
}

tf_status tf_world_unlock(tf_world* world, const char* id) {
    return use(world, [&](World& it) { return it.unlock(id); }, id);
}

tf_status tf_world_is_locked(tf_world* world, const char* id, bool* out) {
    return use(world, [&](const World& it) { *out = it.is_locked(id); }, id, out);
}

tf_status tf_world_add_resident(tf_world* world, const tf_resident_definition* definition, const char** out) {
    const Completed completed_definition(definition, set_defaults);
    return use(
        world,
        [&](World& it, Reply& reply) -> Status {
            auto result = it.add_resident(resident_definition_from(*definition));
            if (!result) return result.error();
            *out = reply.text(*result);
            return {};
        },
        definition, Fields{definition, check_resident_definition}, out);
}

tf_status tf_world_remove_resident(tf_world* world, const char* who) {
    return use(world, [&](World& it) { return it.remove_resident(who); }, who);
}

tf_status tf_world_set_schedule(tf_world* world, const char* who, const char* schedule) {
    return use(world, [&](World& it) { return it.set_schedule(who, schedule); }, who, schedule);
}

tf_status tf_world_set_home(tf_world* world, const char* who, const char* place) {
    return use(world, [&](World& it) { return it.set_home(who, place); }, who, place);
}

tf_status tf_world_set_job(tf_world* world, const char* who, const char* job, const char* place) {
    return use(world, [&](World& it) { return it.set_job(who, job, place); }, who, job, place);
}

tf_status tf_world_set_tie(tf_world* world, const char* who, const char* other, const char* kind) {
    return use(world, [&](World& it) { return it.set_tie(who, other, kind); }, who, other, kind);
}

tf_status tf_world_set_fact(tf_world* world, const char* name, const char* value, const char* who) {
    return use(world, [&](World& it) { return it.set_fact(name, value, who); }, name, value, who);
}

tf_status tf_world_residents(tf_world* world, const char* const** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            give(reply.list<const char*>(world_residents(it),
                                         [&](const auto& each) { return reply.text(each); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_world_record_of(tf_world* world, const char* who, tf_person_record* out) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_record_of(it, who);
            if (!result) return result.error();
            *out = person_record_to_c(*result, reply);
            return {};
        },
        who, out);
}

tf_status tf_world_ties_of(tf_world* world, const char* who, const tf_tie** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_ties_of(it, who);
            if (!result) return result.error();
            give(reply.list<tf_tie>(*result, [&](const auto& each) { return tie_to_c(each, reply); }), out,
                 out_count);
            return {};
        },
        who, out, out_count);
}

tf_status tf_world_day_of(tf_world* world, const char* who, double town_time, const tf_stay** out,
                          size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_day_of(it, who, town_time);
            if (!result) return result.error();
            give(reply.list<tf_stay>(*result, [&](const auto& each) { return stay_to_c(each, reply); }), out,
                 out_count);
            return {};
        },
        who, out, out_count);
}

tf_status tf_world_next_stay(tf_world* world, const char* who, tf_stay* out) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_next_stay(it, who);
            if (!result) return result.error();
            *out = stay_to_c(*result, reply);
            return {};
        },
        who, out);
}

tf_status tf_world_people_at(tf_world* world, const char* place, const char* const** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = it.people_at(place);
            if (!result) return result.error();
            give(reply.list<const char*>(*result, [&](const auto& each) { return reply.text(each); }), out,
                 out_count);
            return {};
        },
        place, out, out_count);
}

tf_status tf_world_living_at(tf_world* world, const char* place, const char* const** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_living_at(it, place);
            if (!result) return result.error();
            give(reply.list<const char*>(*result, [&](const auto& each) { return reply.text(each); }), out,
                 out_count);
            return {};
        },
        place, out, out_count);
}

tf_status tf_world_working_at(tf_world* world, const char* place, const char* const** out,
                              size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_working_at(it, place);
            if (!result) return result.error();
            give(reply.list<const char*>(*result, [&](const auto& each) { return reply.text(each); }), out,
                 out_count);
            return {};
        },
        place, out, out_count);
}

tf_status tf_world_doubts_about(tf_world* world, const char* who, const char* const** out,
                                size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_doubts_about(it, who);
            if (!result) return result.error();
            give(reply.list<const char*>(*result, [&](const auto& each) { return to_c(each, reply); }), out,
                 out_count);
            return {};
        },
        who, out, out_count);
}

tf_status tf_world_call_out(tf_world* world, const char* who, tf_person* out) {
    return use(
        world,
        [&](World& it) -> Status {
            auto result = it.call_out(who);
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        who, out);
}

tf_status tf_world_explain_by_id(tf_world* world, const char* who, const char** out) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = it.explain_by_id(who);
            if (!result) return result.error();
            *out = reply.text(*result);
            return {};
        },
        who, out);
}

tf_status tf_world_add_place(tf_world* world, const tf_place_definition* place, tf_place* out) {
    const Completed completed_place(place, set_defaults);
    return use(
        world,
        [&](World& it) -> Status {
            auto result = it.add_place(from_c(*place));
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        place, out);
}

tf_status tf_world_remove_place(tf_world* world, tf_place place) {
    return use(world, [&](World& it) { return it.remove_place(place_from(place)); });
}

tf_status tf_world_set_urgency(tf_world* world, tf_person who, const char* need, float urgency) {
    return use(world, [&](World& it) { return it.set_urgency(person_from(who), need, urgency); }, need);
}

tf_status tf_world_urgency_of(tf_world* world, tf_person who, const char* need, float* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = it.urgency_of(person_from(who), need);
            if (!result) return result.error();
            *out = *result;
            return {};
        },
        need, out);
}

tf_status tf_world_fear_of(tf_world* world, tf_person who, float* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = world_fear_of(it, person_from(who));
            if (!result) return result.error();
            *out = *result;
            return {};
        },
        out);
}

tf_status tf_world_set_need(tf_world* world, tf_person who, const char* need, bool has_it) {
    return use(world, [&](World& it) { return it.set_need(person_from(who), need, has_it); }, need);
}

tf_status tf_world_set_offer(tf_world* world, tf_person who, const char* need, bool has_it) {
    return use(world, [&](World& it) { return it.set_offer(person_from(who), need, has_it); }, need);
}

tf_status tf_world_set_place_need(tf_world* world, tf_place place, const char* need, bool has_it) {
    return use(
        world, [&](World& it) { return world_set_place_need(it, place_from(place), need, has_it); }, need);
}

tf_status tf_world_set_place_offer(tf_world* world, tf_place place, const char* need, bool has_it) {
    return use(
        world, [&](World& it) { return world_set_place_offer(it, place_from(place), need, has_it); }, need);
}

tf_status tf_world_set_item(tf_world* world, tf_person who, const char* item, bool has_it) {
    return use(world, [&](World& it) { return it.set_item(person_from(who), item, has_it); }, item);
}

tf_status tf_world_set_hurt(tf_world* world, tf_person who, bool is_hurt) {
    return use(world, [&](World& it) { return it.set_hurt(person_from(who), is_hurt); });
}

tf_status tf_world_set_dead(tf_world* world, tf_person who, bool is_dead) {
    return use(world, [&](World& it) { return it.set_dead(person_from(who), is_dead); });
}

tf_status tf_world_set_state(tf_world* world, const char* state, bool is_on) {
    return use(world, [&](World& it) { return it.set_state(state, is_on); }, state);
}

tf_status tf_world_is_on(tf_world* world, const char* state, bool* out) {
    return use(world, [&](const World& it) { *out = it.is_on(state); }, state, out);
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

tf_status tf_world_set_language(tf_world* world, const char* code) {
    return use(world, [&](World& it) { return it.set_language(code); }, code);
}

tf_status tf_world_start_dialogue(tf_world* world, tf_person who, tf_person player) {
    return use(world, [&](World& it) { return it.start_dialogue(person_from(who), person_from(player)); });
}

tf_status tf_world_end_dialogue(tf_world* world, tf_person who) {
    return use(world, [&](World& it) { return it.end_dialogue(person_from(who)); });
}

tf_status tf_world_knowledge_of(tf_world* world, const char* who, const char** out) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = it.knowledge_of(who);
            if (!result) return result.error();
            *out = reply.text(*result);
            return {};
        },
        who, out);
}

tf_status tf_world_tell_story(tf_world* world, const char* who, const tf_story_definition* story,
                              uint32_t* out) {
    const Completed completed_story(story, set_defaults);
    return use(
        world,
        [&](World& it) -> Status {
            auto result = it.tell_story(who, story_definition_from(*story));
            if (!result) return result.error();
            *out = *result;
            return {};
        },
        who, story, out);
}

tf_status tf_world_add_zone(tf_world* world, const tf_zone_definition* zone) {
    const Completed completed_zone(zone, set_defaults);
    return use(
        world, [&](World& it) { return it.add_zone(zone_from(*zone)); }, zone,
        Fields{zone, check_zone_definition});
}

tf_status tf_world_parse_zones(tf_world* world, const char* json, double units_per_metre) {
    return use(world, [&](World& it) { return world_parse_zones(it, json, units_per_metre); }, json);
}

tf_status tf_world_remove_zone(tf_world* world, const char* id) {
    return use(world, [&](World& it) { return it.remove_zone(id); }, id);
}

tf_status tf_world_collect_artefact(tf_world* world, uint64_t instance) {
    return use(world, [&](World& it) { return it.collect_artefact(instance); });
}

tf_status tf_world_set_resistance(tf_world* world, tf_person who, const char* type, float amount) {
    return use(world, [&](World& it) { return it.set_resistance(person_from(who), type, amount); }, type);
}

tf_status tf_world_zones(tf_world* world, const tf_zone** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            give(reply.list<tf_zone>(it.zones(), [&](const auto& each) { return zone_to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_world_artefacts(tf_world* world, const tf_artefact** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            give(reply.list<tf_artefact>(it.artefacts(), [&](const auto& each) { return to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_world_zone_at(tf_world* world, tf_location location, const char** out) {
    return use(
        world, [&](const World& it, Reply& reply) { *out = reply.text(world_zone_at(it, from_c(location))); },
        out);
}

tf_status tf_world_report_gain(tf_world* world, tf_person who, double amount, tf_person by,
                               const char* what) {
    return use(
        world, [&](World& it) { return it.report_gain(person_from(who), amount, person_from(by), what); },
        what);
}

tf_status tf_world_report_face(tf_world* world, tf_person who, double amount, tf_person by,
                               const char* what) {
    return use(
        world, [&](World& it) { return it.report_face(person_from(who), amount, person_from(by), what); },
        what);
}

tf_status tf_world_report_deed(tf_world* world, const char* deed, tf_person who, tf_person by) {
    return use(
        world, [&](World& it) { return it.report_deed(deed, person_from(who), person_from(by)); }, deed);
}

tf_status tf_world_report_shot_by(tf_world* world, tf_person by, tf_location from, tf_location to) {
    return use(world,
               [&](World& it) { return it.report_shot_by(person_from(by), from_c(from), from_c(to)); });
}

tf_status tf_world_report_blast_by(tf_world* world, tf_person by, tf_location at) {
    return use(world, [&](World& it) { return it.report_blast_by(person_from(by), from_c(at)); });
}

tf_status tf_world_set_hurt_by(tf_world* world, tf_person who, tf_person by) {
    return use(world, [&](World& it) { return it.set_hurt_by(person_from(who), person_from(by)); });
}

tf_status tf_world_set_dead_by(tf_world* world, tf_person who, tf_person by) {
    return use(world, [&](World& it) { return it.set_dead_by(person_from(who), person_from(by)); });
}

tf_status tf_world_set_driver(tf_world* world, uint32_t vehicle, tf_person who) {
    return use(world, [&](World& it) { return it.set_driver(vehicle, person_from(who)); });
}

tf_status tf_world_draw_weapon(tf_world* world, tf_person who, tf_person aimed_at) {
    return use(world, [&](World& it) { return it.draw_weapon(person_from(who), person_from(aimed_at)); });
}

tf_status tf_world_put_weapon_away(tf_world* world, tf_person who) {
    return use(world, [&](World& it) { return it.put_weapon_away(person_from(who)); });
}

tf_status tf_world_reputation_of(tf_world* world, const char* who, const char* faction, const char* district,
                                 tf_renown* out) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = it.reputation_of(who, faction, district);
            if (!result) return result.error();
            *out = renown_to_c(*result, reply);
            return {};
        },
        who, faction, district, out);
}

tf_status tf_world_will_serve(tf_world* world, tf_place place, tf_person customer, bool* out) {
    return use(
        world, [&](const World& it) { *out = it.will_serve(place_from(place), person_from(customer)); }, out);
}

tf_status tf_world_add_plan(tf_world* world, const tf_plan_definition* plan) {
    const Completed completed_plan(plan, set_defaults);
    return use(
        world, [&](World& it) { return it.add_plan(plan_from(*plan)); }, plan,
        Fields{plan, check_plan_definition});
}

tf_status tf_world_propose_plan(tf_world* world, const tf_plan_proposal* proposal, tf_plan* out) {
    const Completed completed_proposal(proposal, set_defaults);
    return use(
        world,
        [&](World& it) -> Status {
            auto result = it.propose_plan(proposal_from(*proposal));
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        proposal, Fields{proposal, check_plan_proposal}, out);
}

tf_status tf_world_answer_invitation(tf_world* world, tf_plan plan, tf_person player, bool joins) {
    return use(world, [&](World& it) {
        return it.answer_invitation(static_cast<PlanId>(plan), person_from(player), joins);
    });
}

tf_status tf_world_move_plan(tf_world* world, tf_plan plan, bool is_public, tf_place place,
                             double hours_later) {
    return use(world, [&](World& it) {
        return world_move_plan(it, static_cast<PlanId>(plan), is_public, place_from(place), hours_later);
    });
}

tf_status tf_world_decide_plan(tf_world* world, tf_plan plan, bool succeeds) {
    return use(world, [&](World& it) { return it.decide_plan(static_cast<PlanId>(plan), succeeds); });
}

tf_status tf_world_location_of_plan(tf_world* world, tf_plan plan, tf_location* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = world_location_of_plan(it, static_cast<PlanId>(plan));
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        out);
}

tf_status tf_world_standing(tf_world* world, tf_standing** out) {
    return use(world, [&](World& /*it*/) { *out = handle_for<tf_standing>(world_standing(world)); }, out);
}

tf_status tf_world_identity_of(tf_world* world, tf_person who, tf_entity* out) {
    return use(world, [&](const World& it) { *out = it.identity_of(person_from(who)); }, out);
}

tf_status tf_world_identity_named(tf_world* world, const char* name, tf_entity* out) {
    return use(world, [&](const World& it) { *out = world_identity_named(it, name); }, name, out);
}

tf_status tf_world_name_of_identity(tf_world* world, tf_entity identity, const char** out) {
    return use(
        world, [&](const World& it, Reply& reply) { *out = reply.text(it.name_of_identity(identity)); }, out);
}

tf_status tf_world_reload(tf_world* world, tf_content* content) {
    return use(world, [&](World& it) { return it.reload(find(content)->value); }, content);
}

tf_status tf_world_save(tf_world* world, const uint8_t** out, size_t* out_count) {
    return use(
        world, [&](const World& it, Reply& reply) { give(reply.bytes(it.save()), out, out_count); }, out,
        out_count);
}

tf_status tf_world_save_with(tf_world* world, const uint8_t* host_data, size_t host_data_count,
                             const uint8_t** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            give(reply.bytes(world_save_with(it, std::span(host_data, host_data_count))), out, out_count);
        },
        Items{host_data, host_data_count}, out, out_count);
}

tf_status tf_world_loaded_host_data(tf_world* world, const uint8_t** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            give(reply.list<uint8_t>(it.loaded_host_data(), [&](const auto& each) { return each; }), out,
                 out_count);
        },
        out, out_count);
}

tf_status tf_world_load(tf_world* world, const uint8_t* bytes, size_t bytes_count) {
    return use(
        world, [&](World& it) { return it.load(std::span(bytes, bytes_count)); }, Items{bytes, bytes_count});
}

tf_status tf_world_replace_level(tf_world* world, tf_level* level) {
    return use(world, [&](World& it) { return it.replace_level(find(level)->value); }, level);
}

tf_status tf_world_recording(tf_world* world, const uint8_t** out, size_t* out_count) {
    return use(
        world, [&](const World& it, Reply& reply) { give(reply.bytes(it.recording()), out, out_count); }, out,
        out_count);
}

tf_status tf_world_replay(const uint8_t* recording, size_t recording_count, tf_replay* out) {
    return ask(
        [&](Reply& reply) -> Status {
            auto result = World::replay(std::span(recording, recording_count));
            if (!result) return result.error();
            *out = replay_to_c(*result, reply);
            return {};
        },
        Items{recording, recording_count}, out);
}

tf_status tf_world_find_person(tf_world* world, const char* name, tf_person* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = it.find_person(name);
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        name, out);
}

tf_status tf_world_name_of(tf_world* world, tf_person who, const char** out) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_name_of(it, person_from(who));
            if (!result) return result.error();
            *out = reply.text(*result);
            return {};
        },
        out);
}

tf_status tf_world_has_body(tf_world* world, tf_person who, bool* out) {
    return use(world, [&](const World& it) { *out = world_has_body(it, person_from(who)); }, out);
}

tf_status tf_world_body_of(tf_world* world, tf_person who, tf_body* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = it.body_of(person_from(who));
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        out);
}

tf_status tf_world_bodies_near(tf_world* world, tf_location centre, float radius, const tf_body** out,
                               size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            std::vector<Body> found;
            it.bodies_near(from_c(centre), radius, found);
            give(reply.list<tf_body>(found, [&](const auto& each) { return to_c(each); }), out, out_count);
        },
        out, out_count);
}

tf_status tf_world_whereabouts(tf_world* world, const char* name, tf_whereabouts* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = it.whereabouts(name);
            if (!result) return result.error();
            *out = whereabouts_to_c(*result);
            return {};
        },
        name, out);
}

tf_status tf_world_people_outdoors(tf_world* world, int32_t* out) {
    return use(world, [&](const World& it) { *out = world_people_outdoors(it); }, out);
}

tf_status tf_world_intent_of(tf_world* world, tf_person who, tf_walk_intent* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = world_intent_of(it, person_from(who));
            if (!result) return result.error();
            *out = walk_intent_to_c(*result);
            return {};
        },
        out);
}

tf_status tf_world_route_of(tf_world* world, tf_person who, const tf_point** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            give(reply.list<tf_point>(it.route_of(person_from(who)),
                                      [&](const auto& each) { return to_c(each); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_world_leader_of(tf_world* world, tf_person who, tf_person* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = world_leader_of(it, person_from(who));
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        out);
}

tf_status tf_world_ground(tf_world* world, tf_ground_summary* out) {
    return use(world, [&](const World& it) { *out = ground_summary_to_c(it.ground()); }, out);
}

tf_status tf_world_is_on_ground(tf_world* world, tf_location location, bool* out) {
    return use(world, [&](const World& it) { *out = it.is_on_ground(from_c(location)); }, out);
}

tf_status tf_world_nearest_ground(tf_world* world, tf_location location, tf_location* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = it.nearest_ground(from_c(location));
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        out);
}

tf_status tf_world_has_sight(tf_world* world, tf_location from, tf_location to, bool* out) {
    return use(world, [&](const World& it) { *out = it.has_sight(from_c(from), from_c(to)); }, out);
}

tf_status tf_world_places(tf_world* world, const tf_place_info** out, size_t* out_count) {
    return use(
        world, [&](const World& it, Reply& reply) { give(world_places(it, reply), out, out_count); }, out,
        out_count);
}

tf_status tf_world_find_place(tf_world* world, const char* id, tf_place* out) {
    return use(
        world,
        [&](const World& it) -> Status {
            auto result = it.find_place(id);
            if (!result) return result.error();
            *out = to_c(*result);
            return {};
        },
        id, out);
}

tf_status tf_world_name_of_place(tf_world* world, tf_place place, const char** out) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_name_of_place(it, place_from(place));
            if (!result) return result.error();
            *out = reply.text(*result);
            return {};
        },
        out);
}

tf_status tf_world_offers_of(tf_world* world, tf_place place, const tf_name** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_offers_of(it, place_from(place));
            if (!result) return result.error();
            give(reply.list<tf_name>(*result, [&](const auto& each) { return static_cast<tf_name>(each); }),
                 out, out_count);
            return {};
        },
        out, out_count);
}

tf_status tf_world_slots_of(tf_world* world, tf_place place, const tf_slot** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_slots_of(it, place_from(place));
            if (!result) return result.error();
            give(reply.list<tf_slot>(*result, [&](const auto& each) { return to_c(each); }), out, out_count);
            return {};
        },
        out, out_count);
}

tf_status tf_world_users_of(tf_world* world, tf_place place, const tf_person** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) -> Status {
            auto result = world_users_of(it, place_from(place));
            if (!result) return result.error();
            give(reply.list<tf_person>(*result, [&](const auto& each) { return to_c(each); }), out,
                 out_count);
            return {};
        },
        out, out_count);
}

tf_status tf_world_crossings(tf_world* world, const tf_crossing** out, size_t* out_count) {
    return use(
        world, [&](const World& it, Reply& reply) { give(world_crossings(it, reply), out, out_count); }, out,
        out_count);
}

tf_status tf_world_warnings(tf_world* world, const char* const** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            give(reply.list<const char*>(it.warnings(), [&](const auto& each) { return to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_world_clock(tf_world* world, tf_clock* out) {
    return use(world, [&](const World& it) { *out = world_clock(it); }, out);
}

tf_status tf_world_hash(tf_world* world, tf_hash* out) {
    return use(world, [&](const World& it) { *out = it.hash(); }, out);
}

tf_status tf_world_phase_times(tf_world* world, const tf_phase_time** out, size_t* out_count) {
    return use(
        world,
        [&](const World& it, Reply& reply) {
            give(reply.list<tf_phase_time>(it.phase_times(),
                                           [&](const auto& each) { return phase_time_to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}
