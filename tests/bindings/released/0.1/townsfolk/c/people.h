#ifndef TOWNSFOLK_C_PEOPLE_H
#define TOWNSFOLK_C_PEOPLE_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/standing.h"

/// Who moves a body. In both of the host's ways, call `tf_world_report_bodies` every frame.
typedef uint8_t tf_moved_by;
enum { TF_MOVED_BY_LIBRARY, TF_MOVED_BY_HOST_CONTROLLER, TF_MOVED_BY_HOST_NAVIGATION };

typedef uint8_t tf_gait;
enum { TF_GAIT_IDLE, TF_GAIT_WALK, TF_GAIT_RUN };

/// What to draw for one person.
typedef struct tf_body {
    tf_person id;
    tf_point position;
    /// For your controller, these two are what is wanted of it.
    tf_vec2 velocity;
    tf_vec2 facing;
    tf_name role;
    tf_name activity;
    tf_name animation;
    /// An animation of the hands, and the item in them.
    tf_name gesture;
    tf_name carried;
    tf_gait gait;
    int8_t layer;
    bool is_in_flight;
    tf_moved_by moved_by;
    float height;
    /// The halves of the `tf_person` that it looks at, or 0.
    uint32_t gaze_low;
    uint32_t gaze_high;
} tf_body;

/// Where your body really is.
typedef struct tf_body_report {
    tf_person who;
    tf_point position;
    float height;
    /// Without one it stays, or changes as the level's paths do.
    int32_t layer;
    bool has_layer;
} tf_body_report;

typedef int32_t tf_destination_kind;
enum {
    TF_DESTINATION_KIND_STOP,
    TF_DESTINATION_KIND_GO,
    TF_DESTINATION_KIND_FOLLOW,
    TF_DESTINATION_KIND_FLEE
};

/// What is asked of your navigation. A `go` is to be answered.
typedef struct tf_destination {
    tf_person who;
    tf_destination_kind kind;
    tf_location to;
    /// In metres, and metres a second.
    float tolerance;
    float speed;
    tf_ticket ticket;
} tf_destination;

typedef struct tf_person_definition {
    uint32_t size;
    /// Made up if empty.
    const char* name;
    /// `civilian`.
    const char* role;
    tf_location location;
    /// East.
    tf_vec2 facing;
    /// From 0.1 to 8 metres a second; NaN is drawn at random.
    double pace;
    /// Where it goes first, if it `has_goal`.
    tf_location goal;
    bool has_goal;
    bool leaves_at_goal;
    tf_person companion;
    const tf_amount* needs;
    size_t needs_count;
    tf_personality personality;
    tf_place place;
    const char* faction;
    const char* state;
    const tf_amount* resistances;
    size_t resistances_count;
} tf_person_definition;
TF_API tf_status tf_person_definition_default(tf_person_definition* definition, size_t size);

typedef struct tf_player_definition {
    uint32_t size;
    /// Made up if empty.
    const char* name;
    tf_location location;
    /// East.
    tf_vec2 facing;
    /// What it can see: a cone of 70 m and 360 degrees; or, if it has a size, a rectangle about the player.
    float view_range;
    float view_degrees;
    tf_vec2 view_size;
    const char* faction;
    tf_personality personality;
} tf_player_definition;
TF_API tf_status tf_player_definition_default(tf_player_definition* definition, size_t size);

/// Someone of the crowd, who need not have a body.
typedef struct tf_whereabouts {
    tf_place home;
    tf_place work;
    bool is_outdoors;
    tf_place inside;
    tf_location location;
    tf_person person;
} tf_whereabouts;

// NOLINTEND(modernize-*, performance-enum-size)

#endif
