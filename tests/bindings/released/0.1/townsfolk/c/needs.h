#ifndef TOWNSFOLK_C_NEEDS_H
#define TOWNSFOLK_C_NEEDS_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

/// Why an activity ended.
typedef int32_t tf_ending;
enum {
    TF_ENDING_DONE,
    TF_ENDING_INTERRUPTED,
    TF_ENDING_OBJECT_REMOVED,
    TF_ENDING_PERSON_REMOVED,
    TF_ENDING_NO_ROUTE,
    TF_ENDING_STUCK,
    TF_ENDING_TIMED_OUT,
    TF_ENDING_NO_ROOM,
    TF_ENDING_SWITCHED_OFF,
    TF_ENDING_FRIGHTENED,
    TF_ENDING_CONTENT_CHANGED,
    TF_ENDING_FAILED,
    TF_ENDING_UNREGISTERED_STEP
};

typedef int32_t tf_needs_event_kind;
enum {
    TF_NEEDS_EVENT_KIND_STARTED,
    TF_NEEDS_EVENT_KIND_ENDED,
    TF_NEEDS_EVENT_KIND_SLOT_TAKEN,
    TF_NEEDS_EVENT_KIND_SLOT_FREED,
    TF_NEEDS_EVENT_KIND_ITEM_GAINED,
    TF_NEEDS_EVENT_KIND_ITEM_LOST,
    TF_NEEDS_EVENT_KIND_GO,
    TF_NEEDS_EVENT_KIND_WANDER,
    TF_NEEDS_EVENT_KIND_FLEE,
    TF_NEEDS_EVENT_KIND_STAND,
    TF_NEEDS_EVENT_KIND_FACE,
    TF_NEEDS_EVENT_KIND_PLAY,
    TF_NEEDS_EVENT_KIND_SAY,
    TF_NEEDS_EVENT_KIND_GO_INSIDE,
    TF_NEEDS_EVENT_KIND_COME_OUT,
    TF_NEEDS_EVENT_KIND_LEAVE,
    TF_NEEDS_EVENT_KIND_EVENT,
    TF_NEEDS_EVENT_KIND_HOST_STEP
};

/// One thing for you to do or know. Answer the ticket of a `go` and of a `host_step`.
typedef struct tf_needs_event {
    tf_needs_event_kind kind;
    tf_entity who;
    /// The object or person that the activity is done with, or 0.
    tf_entity other;
    const char* activity;
    /// An animation, a line, an item, an event or a step.
    const char* name;
    bool uses_legs;
    tf_location location;
    tf_vec2 facing;
    double seconds;
    /// In metres a second; 0 is the person's own pace.
    float speed;
    tf_ticket ticket;
    tf_ending reason;
} tf_needs_event;

typedef struct tf_entity_position {
    tf_entity id;
    tf_point at;
    int32_t layer;
} tf_entity_position;

typedef struct tf_needs_person_definition {
    uint32_t size;
    tf_entity id;
    /// `civilian`.
    const char* role;
    tf_point at;
    int32_t layer;
    const tf_amount* needs;
    size_t needs_count;
    /// From 0 to 1; NaN is drawn at random.
    double bravery;
} tf_needs_person_definition;
TF_API tf_status tf_needs_person_definition_default(tf_needs_person_definition* definition, size_t size);

typedef struct tf_needs_object_definition {
    uint32_t size;
    tf_entity id;
    const char* kind;
    tf_point at;
    int32_t layer;
    /// One at `at` if there are none.
    const tf_slot* slots;
    size_t slots_count;
    const char* hours;
} tf_needs_object_definition;
TF_API tf_status tf_needs_object_definition_default(tf_needs_object_definition* definition, size_t size);

typedef struct tf_needs_definition {
    uint32_t size;
    /// Null is the built-in content.
    tf_content* content;
    /// 1.
    uint64_t seed;
    /// Seconds since midnight on a Monday, and seconds that a day takes; noon and 86,400.
    double start_time;
    double day_length;
} tf_needs_definition;
TF_API tf_status tf_needs_definition_default(tf_needs_definition* definition, size_t size);

/// Needs without a level: you say where people are, are told "go there, do this", and answer.
typedef struct tf_needs tf_needs;

TF_API tf_status tf_needs_create(const tf_needs_definition* definition, tf_needs** out);
TF_API tf_status tf_needs_destroy(tf_needs* needs);
TF_API tf_status tf_needs_add_person(tf_needs* needs, const tf_needs_person_definition* person);
TF_API tf_status tf_needs_add_object(tf_needs* needs, const tf_needs_object_definition* thing);
TF_API tf_status tf_needs_remove_person(tf_needs* needs, tf_entity who);
TF_API tf_status tf_needs_remove_object(tf_needs* needs, tf_entity thing);
/// Those who are left out stay where they were.
TF_API tf_status tf_needs_update(tf_needs* needs, double elapsed_ms, const tf_entity_position* positions,
                                 size_t positions_count);
TF_API tf_status tf_needs_events(tf_needs* needs, const tf_needs_event** out, size_t* out_count);
TF_API tf_status tf_needs_answer(tf_needs* needs, tf_ticket ticket, tf_answer answer);
TF_API tf_status tf_needs_set_urgency(tf_needs* needs, tf_entity who, const char* need, float urgency);
TF_API tf_status tf_needs_urgency_of(tf_needs* needs, tf_entity who, const char* need, float* out);
TF_API tf_status tf_needs_set_need(tf_needs* needs, tf_entity whose, const char* need, bool has_it);
TF_API tf_status tf_needs_set_offer(tf_needs* needs, tf_entity whose, const char* need, bool has_it);
TF_API tf_status tf_needs_set_item(tf_needs* needs, tf_entity who, const char* item, bool has_it);
TF_API tf_status tf_needs_set_hurt(tf_needs* needs, tf_entity who, bool is_hurt);
TF_API tf_status tf_needs_set_dead(tf_needs* needs, tf_entity who, bool is_dead);
TF_API tf_status tf_needs_frighten(tf_needs* needs, tf_entity who, float fear);
TF_API tf_status tf_needs_set_state(tf_needs* needs, const char* state, bool is_on);
TF_API tf_status tf_needs_register_step(tf_needs* needs, const char* name);
TF_API tf_status tf_needs_take_over(tf_needs* needs, tf_entity who);
TF_API tf_status tf_needs_hand_back(tf_needs* needs, tf_entity who);
TF_API tf_status tf_needs_explain(tf_needs* needs, tf_entity who, const char** out);
TF_API tf_status tf_needs_reload(tf_needs* needs, tf_content* content);
TF_API tf_status tf_needs_warnings(tf_needs* needs, const char* const** out, size_t* out_count);
TF_API tf_status tf_needs_save(tf_needs* needs, const uint8_t** out, size_t* out_count);
TF_API tf_status tf_needs_load(tf_needs* needs, const uint8_t* bytes, size_t bytes_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
