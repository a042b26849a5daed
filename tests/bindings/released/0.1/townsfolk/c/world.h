#ifndef TOWNSFOLK_C_WORLD_H
#define TOWNSFOLK_C_WORLD_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/events.h"
#include "townsfolk/c/hazards.h"
#include "townsfolk/c/level.h"
#include "townsfolk/c/people.h"

/// Lends your threads: call `run(context, index)` for each index below `count`, and return when all are done.
typedef void (*tf_task)(const void* context, uint32_t index);
typedef void (*tf_parallel_for)(void* user, uint32_t count, tf_task run, const void* context);
/// Whether one point on the floor can be seen from another. It must not call the world.
typedef bool (*tf_sight)(void* user, const tf_location* from, const tf_location* to);

typedef struct tf_world_definition {
    uint32_t size;
    /// Both are copied. Null is the built-in town, and the built-in content.
    tf_level* level;
    tf_content* content;
    /// Out at the busiest hour; -1 suits the level's size.
    int32_t people;
    /// 1.
    uint64_t seed;
    /// If there are any, exactly that many are out at all hours, in roles by these weights.
    const tf_amount* roles;
    size_t roles_count;
    /// The share, from 0 to 1, who walk in twos and threes; NaN is the usual.
    double in_company;
    /// Seconds since midnight on a Monday, and seconds that a day takes; noon and 86,400.
    double start_time;
    double day_length;
    /// From 10 to 240; 30.
    int32_t ticks_per_second;
    /// From 0.5 to 1; 1.
    double detail;
    bool bodies_need_a_player;
    tf_moved_by moved_by;
    bool records;
    /// Both may be null, and are given `user`.
    tf_parallel_for parallel_for;
    tf_sight sight;
    void* user;
} tf_world_definition;
TF_API tf_status tf_world_definition_default(tf_world_definition* definition, size_t size);

typedef struct tf_vehicle {
    tf_point at;
    /// Up to 200 metres a second.
    tf_vec2 velocity;
    /// Up to 500 m, and 50 m; 0 is a car's.
    float length;
    float width;
    int32_t layer;
} tf_vehicle;

typedef struct tf_place_info {
    tf_place place;
    const char* id;
    const char* kind;
    const char* name;
    tf_point at;
    tf_vec2 facing;
    bool is_open;
} tf_place_info;

typedef struct tf_crossing {
    tf_point from;
    tf_point to;
    /// In metres.
    double width;
    int32_t layer;
    bool has_signals;
    bool is_green;
    bool is_occupied;
} tf_crossing;

typedef struct tf_clock {
    uint64_t ticks;
    /// Seconds since the world began, and on the town clock since midnight on the first Monday.
    double time;
    double town_time;
} tf_clock;

typedef struct tf_phase_time {
    const char* name;
    double seconds;
    uint64_t count;
    const char* counted;
} tf_phase_time;

/// A town and its people. Use it from one thread at a time.
typedef struct tf_world tf_world;

TF_API tf_status tf_world_create(const tf_world_definition* definition, tf_world** out);
TF_API tf_status tf_world_destroy(tf_world* world);
/// Runs the ticks that are due after `seconds` more, and places the bodies between them.
TF_API tf_status tf_world_advance(tf_world* world, double seconds);
/// Runs exactly one tick.
TF_API tf_status tf_world_step(tf_world* world);
/// Moves the town clock on at once. To spread that over frames, set `goes_on` in all parts but the last.
TF_API tf_status tf_world_skip(tf_world* world, double hours, bool goes_on);

/// In C they are not copied, and last only until the world is next changed.
TF_API tf_status tf_world_bodies(tf_world* world, const tf_body** out, size_t* out_count);
/// With too little room, nothing is copied and `out_count` is the room needed.
TF_API tf_status tf_world_copy_bodies(tf_world* world, tf_body* buffer, size_t capacity, size_t* out_count);
/// Of the last `advance` or `step`, and of calls before it, in order.
TF_API tf_status tf_world_events(tf_world* world, const tf_event** out, size_t* out_count);
/// The same for what is asked of your navigation.
TF_API tf_status tf_world_destinations(tf_world* world, const tf_destination** out, size_t* out_count);
/// In C it lasts until the next load.
TF_API tf_status tf_world_text_of(tf_world* world, tf_name name, const char** out);
/// What someone is doing and why, what lost and why, and what it thinks of others.
TF_API tf_status tf_world_explain(tf_world* world, tf_person who, const char** out);

TF_API tf_status tf_world_add_person(tf_world* world, const tf_person_definition* person, tf_person* out);
TF_API tf_status tf_world_add_player(tf_world* world, const tf_player_definition* player, tf_person* out);
TF_API tf_status tf_world_remove_person(tf_world* world, tf_person who);
TF_API tf_status tf_world_move_player(tf_world* world, tf_person who, tf_location location, tf_vec2 facing);
TF_API tf_status tf_world_set_view(tf_world* world, tf_person player, float range, float degrees,
                                   tf_vec2 size);
/// A `speed` of 0 is the person's own pace.
TF_API tf_status tf_world_send_to(tf_world* world, tf_person who, tf_location goal, float speed);
TF_API tf_status tf_world_dash(tf_world* world, tf_person who, tf_vec2 velocity, float seconds);
/// A `place` of 0 is the person's own.
TF_API tf_status tf_world_send_inside(tf_world* world, tf_person who, tf_place place);
TF_API tf_status tf_world_use_place(tf_world* world, tf_person who, tf_place place);
TF_API tf_status tf_world_take_over(tf_world* world, tf_person who);
TF_API tf_status tf_world_hand_back(tf_world* world, tf_person who);

TF_API tf_status tf_world_set_moved_by(tf_world* world, tf_person who, tf_moved_by moved_by);
TF_API tf_status tf_world_report_bodies(tf_world* world, const tf_body_report* reports, size_t reports_count);
/// The one in force, for after a load.
TF_API tf_status tf_world_destination_of(tf_world* world, tf_person who, tf_destination* out);
TF_API tf_status tf_world_zones_avoided_by(tf_world* world, tf_person who, const tf_zone** out,
                                           size_t* out_count);
/// For a destination, or a host step.
TF_API tf_status tf_world_answer(tf_world* world, tf_ticket ticket, tf_answer answer);

/// All of your vehicles near people, in place of the last report.
TF_API tf_status tf_world_report_vehicles(tf_world* world, const tf_vehicle* vehicles, size_t vehicles_count);
/// `crossing` counts along `crossings`; `auto` gives the signal back.
TF_API tf_status tf_world_set_signal(tf_world* world, uint32_t crossing, tf_choice is_green);
TF_API tf_status tf_world_bus_arrives(tf_world* world, tf_place stop, int32_t room, tf_point door);
TF_API tf_status tf_world_bus_leaves(tf_world* world, tf_place stop);
TF_API tf_status tf_world_report_shot(tf_world* world, tf_location from, tf_location to);
TF_API tf_status tf_world_report_blast(tf_world* world, tf_location location);
TF_API tf_status tf_world_report_danger(tf_world* world, tf_location location, float radius, float fear);
TF_API tf_status tf_world_set_closed(tf_world* world, tf_location centre, double radius, bool is_closed);

TF_API tf_status tf_world_add_place(tf_world* world, const tf_place_definition* place, tf_place* out);
TF_API tf_status tf_world_remove_place(tf_world* world, tf_place place);
TF_API tf_status tf_world_set_urgency(tf_world* world, tf_person who, const char* need, float urgency);
TF_API tf_status tf_world_urgency_of(tf_world* world, tf_person who, const char* need, float* out);
TF_API tf_status tf_world_fear_of(tf_world* world, tf_person who, float* out);
TF_API tf_status tf_world_set_need(tf_world* world, tf_person who, const char* need, bool has_it);
TF_API tf_status tf_world_set_offer(tf_world* world, tf_person who, const char* need, bool has_it);
TF_API tf_status tf_world_set_place_need(tf_world* world, tf_place place, const char* need, bool has_it);
TF_API tf_status tf_world_set_place_offer(tf_world* world, tf_place place, const char* need, bool has_it);
TF_API tf_status tf_world_set_item(tf_world* world, tf_person who, const char* item, bool has_it);
TF_API tf_status tf_world_set_hurt(tf_world* world, tf_person who, bool is_hurt);
TF_API tf_status tf_world_set_dead(tf_world* world, tf_person who, bool is_dead);
TF_API tf_status tf_world_set_state(tf_world* world, const char* state, bool is_on);
TF_API tf_status tf_world_is_on(tf_world* world, const char* state, bool* out);
TF_API tf_status tf_world_register_step(tf_world* world, const char* name);
TF_API tf_status tf_world_set_relation(tf_world* world, const char* faction, const char* other,
                                       tf_relation relation);
TF_API tf_status tf_world_add_line(tf_world* world, const char* category, const char* text);

TF_API tf_status tf_world_add_zone(tf_world* world, const tf_zone_definition* zone);
TF_API tf_status tf_world_remove_zone(tf_world* world, const char* id);
TF_API tf_status tf_world_collect_artefact(tf_world* world, uint64_t instance);
TF_API tf_status tf_world_set_resistance(tf_world* world, tf_person who, const char* type, float amount);
TF_API tf_status tf_world_zones(tf_world* world, const tf_zone** out, size_t* out_count);
TF_API tf_status tf_world_artefacts(tf_world* world, const tf_artefact** out, size_t* out_count);
/// The id of the first zone that holds the point, or empty.
TF_API tf_status tf_world_zone_at(tf_world* world, tf_location location, const char** out);

/// Before whoever can see `who`. `by` may be 0, and `what` empty.
TF_API tf_status tf_world_report_gain(tf_world* world, tf_person who, double amount, tf_person by,
                                      const char* what);
TF_API tf_status tf_world_report_face(tf_world* world, tf_person who, double amount, tf_person by,
                                      const char* what);
/// A deed of the content, such as `gift`, `help`, `praise` or `humiliate`, done to `who`.
TF_API tf_status tf_world_report_deed(tf_world* world, const char* deed, tf_person who, tf_person by);
TF_API tf_status tf_world_propose_plan(tf_world* world, const tf_plan_proposal* proposal, tf_plan* out);
TF_API tf_status tf_world_answer_invitation(tf_world* world, tf_plan plan, tf_person player, bool joins);
/// With a `place` of 0 they look for one.
TF_API tf_status tf_world_move_plan(tf_world* world, tf_plan plan, bool is_public, tf_place place,
                                    double hours_later);
TF_API tf_status tf_world_decide_plan(tf_world* world, tf_plan plan, bool succeeds);
TF_API tf_status tf_world_location_of_plan(tf_world* world, tf_plan plan, tf_location* out);
/// A view of opinions, feelings and plans, to be destroyed like any other. It knows people by identities.
TF_API tf_status tf_world_standing(tf_world* world, tf_standing** out);
/// 0 for a stale handle, an unknown name or a resident's dog.
TF_API tf_status tf_world_identity_of(tf_world* world, tf_person who, tf_entity* out);
TF_API tf_status tf_world_identity_named(tf_world* world, const char* name, tf_entity* out);
TF_API tf_status tf_world_name_of_identity(tf_world* world, tf_entity identity, const char** out);

TF_API tf_status tf_world_reload(tf_world* world, tf_content* content);
TF_API tf_status tf_world_save(tf_world* world, const uint8_t** out, size_t* out_count);
/// `warnings` then tells what was dropped, if the content or the places have changed.
TF_API tf_status tf_world_load(tf_world* world, const uint8_t* bytes, size_t bytes_count);
/// For `townsfolk replay`. Empty unless the world `records`.
TF_API tf_status tf_world_recording(tf_world* world, const uint8_t** out, size_t* out_count);

TF_API tf_status tf_world_find_person(tf_world* world, const char* name, tf_person* out);
TF_API tf_status tf_world_name_of(tf_world* world, tf_person who, const char** out);
/// False for someone who is indoors or gone.
TF_API tf_status tf_world_has_body(tf_world* world, tf_person who, bool* out);
/// Fails for someone who is indoors.
TF_API tf_status tf_world_body_of(tf_world* world, tf_person who, tf_body* out);
TF_API tf_status tf_world_bodies_near(tf_world* world, tf_location centre, float radius, const tf_body** out,
                                      size_t* out_count);
TF_API tf_status tf_world_whereabouts(tf_world* world, const char* name, tf_whereabouts* out);
TF_API tf_status tf_world_route_of(tf_world* world, tf_person who, const tf_point** out, size_t* out_count);
TF_API tf_status tf_world_leader_of(tf_world* world, tf_person who, tf_person* out);
TF_API tf_status tf_world_is_on_ground(tf_world* world, tf_location location, bool* out);
TF_API tf_status tf_world_nearest_ground(tf_world* world, tf_location location, tf_location* out);
TF_API tf_status tf_world_has_sight(tf_world* world, tf_location from, tf_location to, bool* out);
TF_API tf_status tf_world_places(tf_world* world, const tf_place_info** out, size_t* out_count);
TF_API tf_status tf_world_find_place(tf_world* world, const char* id, tf_place* out);
TF_API tf_status tf_world_slots_of(tf_world* world, tf_place place, const tf_slot** out, size_t* out_count);
/// For each slot, who is in it or on the way, or 0; and then the queue.
TF_API tf_status tf_world_users_of(tf_world* world, tf_place place, const tf_person** out, size_t* out_count);
TF_API tf_status tf_world_crossings(tf_world* world, const tf_crossing** out, size_t* out_count);
TF_API tf_status tf_world_warnings(tf_world* world, const char* const** out, size_t* out_count);
TF_API tf_status tf_world_clock(tf_world* world, tf_clock* out);
/// Equal for two worlds that have had the same history.
TF_API tf_status tf_world_hash(tf_world* world, tf_hash* out);
TF_API tf_status tf_world_phase_times(tf_world* world, const tf_phase_time** out, size_t* out_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
