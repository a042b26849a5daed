#ifndef TOWNSFOLK_C_PEOPLE_H
#define TOWNSFOLK_C_PEOPLE_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/standing.h"

/// Who moves a body. In both of the host's ways, call `tf_world_report_bodies` every frame.
typedef uint8_t tf_moved_by;
enum {
    /// The library moves it, and you only draw it.
    TF_MOVED_BY_LIBRARY,
    /// You take the body's `velocity` and `facing` as what is wanted, with others already avoided.
    TF_MOVED_BY_HOST_CONTROLLER,
    /// You take each `tf_destination`, find your own way there, and answer its ticket.
    TF_MOVED_BY_HOST_NAVIGATION
};

/// How fast a body moves its legs.
typedef uint8_t tf_gait;
enum { TF_GAIT_IDLE, TF_GAIT_WALK, TF_GAIT_RUN };

/// Someone's sex. `unset` leaves it to the dice.
typedef uint8_t tf_sex;
enum { TF_SEX_UNSET, TF_SEX_FEMALE, TF_SEX_MALE };

/// What to draw for one person.
typedef struct tf_body {
    /// Whose body it is.
    tf_person id;
    /// Where it is, in metres.
    tf_point position;
    /// Its velocity in metres a second. For your controller, the velocity that is wanted of it.
    tf_vec2 velocity;
    /// The way that it faces, as a unit vector. For your controller, the way that is wanted of it.
    tf_vec2 facing;
    /// Its role, for `text_of`.
    tf_name role;
    /// What it is doing, for `text_of`.
    tf_name activity;
    /// What the whole body plays, for `text_of`: `idle`, `walk`, `run` or an activity's animation.
    tf_name animation;
    /// An animation of the hands to play on top, for `text_of`; or 0.
    tf_name gesture;
    /// The item in its hands, for `text_of`; or 0.
    tf_name carried;
    /// Whether it stands, walks or runs.
    tf_gait gait;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int8_t layer;
    /// Whether it has run off the walkable ground, or is on its way back.
    bool is_in_flight;
    /// Who moves it: the library or you.
    tf_moved_by moved_by;
    /// The height of the ground under it, in metres. In a flat level, and for a body that the host moves, as
    /// it was last given.
    float height;
    /// The low 32 bits of the `tf_person` that it looks at. Both halves are 0 if it looks ahead.
    uint32_t gaze_low;
    /// The high 32 bits of the `tf_person` that it looks at.
    uint32_t gaze_high;
} tf_body;

/// Where your body really is.
typedef struct tf_body_report {
    /// Whose body it is.
    tf_person who;
    /// Where it is, in metres.
    tf_point position;
    /// Metres up, from -8,000 to 8,000.
    float height;
    /// The storey that it is on, from -8 to 15, if it `has_layer`.
    int32_t layer;
    /// Whether `layer` is given. If not, the layer stays, or changes as the level's paths do.
    bool has_layer;
} tf_body_report;

/// What your navigation is to do.
typedef int32_t tf_destination_kind;
enum {
    /// Stand, and turn to the body's `facing`.
    TF_DESTINATION_KIND_STOP,
    /// Go there, and answer `done` on coming within `tolerance`, or as near as your ground allows.
    TF_DESTINATION_KIND_GO,
    /// Keep up with a companion. It needs no answer.
    TF_DESTINATION_KIND_FOLLOW,
    /// Run from danger. It needs no answer.
    TF_DESTINATION_KIND_FLEE
};

/// What is asked of your navigation. A `go` is to be answered.
typedef struct tf_destination {
    /// Whose body is to go there. It takes the place of that person's last destination.
    tf_person who;
    /// Whether to stop, go, keep up with a companion or run from danger.
    tf_destination_kind kind;
    /// Where to go. It may be a little off your ground, and for `flee` a long way.
    tf_location to;
    /// How near counts as having arrived, in metres.
    float tolerance;
    /// How fast to go, in metres a second.
    float speed;
    /// What to give to `answer` when a `go` has arrived or failed.
    tf_ticket ticket;
} tf_destination;

/// Someone who acts by a role.
typedef struct tf_person_definition {
    /// Its size in bytes, which `tf_person_definition_default` sets.
    uint32_t size;
    /// Its name, unique in the world. One is made up if this is empty.
    const char* name;
    /// One of the content's roles. Default: `civilian`.
    const char* role;
    /// Where it starts. Anyone but a player or a dummy is moved from there to the nearest ground.
    tf_location location;
    /// The way that it faces, of any length. Default: east.
    tf_vec2 facing;
    /// Its walking speed, from 0.1 to 8 metres a second. Default: NaN, which is drawn at random.
    double pace;
    /// Where it goes first, if it `has_goal`.
    tf_location goal;
    /// Whether `goal` is given.
    bool has_goal;
    /// Whether it is removed on reaching `goal`, which must then be given.
    bool leaves_at_goal;
    /// Someone to walk with, in place of the role's own routine; or 0.
    tf_person companion;
    /// Needs beyond the role's, or of the role's, each with an urgency from 0 to 1.
    const tf_amount* needs;
    /// The number of `needs`.
    size_t needs_count;
    /// Its confidence, temper and attributes, for standing and plans.
    tf_personality personality;
    /// Where its role is played. With 0, a role that needs a place takes the nearest that suits it.
    tf_place place;
    /// Its faction, for what it says and to whom. If empty, the role's.
    const char* faction;
    /// Its state for speech, such as `camp` or `patrol`. If empty, the role's.
    const char* state;
    /// For each type of hazard, the share of the damage that it is spared, from 0 to 1.
    const tf_amount* resistances;
    /// The number of `resistances`.
    size_t resistances_count;
    /// What others call it. With this, an age or a sex it has a record, whose rest is filled in.
    const char* full_name;
    /// Its age in years, up to 120. 0 leaves it to the dice.
    int32_t age;
    /// Its sex. With `unset`, a record's is left to its name or the dice.
    tf_sex sex;
} tf_person_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_person_definition_default(tf_person_definition* definition, size_t size);

/// Someone whom you move.
typedef struct tf_player_definition {
    /// Its size in bytes, which `tf_player_definition_default` sets.
    uint32_t size;
    /// Its name, unique in the world. One is made up if this is empty.
    const char* name;
    /// Where it starts.
    tf_location location;
    /// The way that it faces, of any length. Default: east.
    tf_vec2 facing;
    /// How far it can see, up to 100,000 m. No body appears or goes in its view, except at a door.
    /// Default: 70.
    float view_range;
    /// The whole angle of its view, about its facing, from 0 to 360 degrees. Default: 360.
    float view_degrees;
    /// If above zero, its view is instead a rectangle about it, of this size in metres.
    tf_vec2 view_size;
    /// Its faction, for how others greet it.
    const char* faction;
    /// Its confidence, temper and attributes, for standing and plans.
    tf_personality personality;
} tf_player_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_player_definition_default(tf_player_definition* definition, size_t size);

/// Someone of the crowd, who need not have a body.
typedef struct tf_whereabouts {
    /// Where it lives; 0 in a level without homes.
    tf_place home;
    /// Where it works; 0 in a level without workplaces.
    tf_place work;
    /// Whether it is out in the town.
    bool is_outdoors;
    /// The place that it is in, if it is indoors.
    tf_place inside;
    /// Where it is; only roughly, if it is out without a body.
    tf_location location;
    /// Its handle while it has a body; else 0.
    tf_person person;
} tf_whereabouts;

// NOLINTEND(modernize-*, performance-enum-size)

#endif
