#ifndef TOWNSFOLK_C_NEEDS_H
#define TOWNSFOLK_C_NEEDS_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

/// Why an activity ended.
typedef int32_t tf_ending;
enum {
    /// Its last step is over.
    TF_ENDING_DONE,
    /// Something that matters more took its place, or you said so.
    TF_ENDING_INTERRUPTED,
    /// The place or object that it was done with is gone.
    TF_ENDING_OBJECT_REMOVED,
    /// The person, or the one that it was acting with, is gone.
    TF_ENDING_PERSON_REMOVED,
    /// There is no way to where it had to go.
    TF_ENDING_NO_ROUTE,
    /// It was held up on the way, and got nowhere.
    TF_ENDING_STUCK,
    /// The way took too long, or a `host` step got no answer.
    TF_ENDING_TIMED_OUT,
    /// Every slot was taken, and it would not queue or tired of queueing.
    TF_ENDING_NO_ROOM,
    /// A game state or an item that it depends on changed.
    TF_ENDING_SWITCHED_OFF,
    /// Fear silenced the need.
    TF_ENDING_FRIGHTENED,
    /// Its steps were edited or its place was moved: by a reload, by another level, or between a save and its
    /// load.
    TF_ENDING_CONTENT_CHANGED,
    /// You answered a step with `failed`.
    TF_ENDING_FAILED,
    /// It came to a `host` step whose name you have not registered.
    TF_ENDING_UNREGISTERED_STEP
};

/// What you are to do or know.
typedef int32_t tf_needs_event_kind;
enum {
    /// An activity has begun. If it `uses_legs`, it has the person until `ended`.
    TF_NEEDS_EVENT_KIND_STARTED,
    /// An activity is over, for `reason`, and the person is yours again.
    TF_NEEDS_EVENT_KIND_ENDED,
    /// It has claimed a slot of the object.
    TF_NEEDS_EVENT_KIND_SLOT_TAKEN,
    /// It has given up its slot of the object.
    TF_NEEDS_EVENT_KIND_SLOT_FREED,
    /// It now has the item `name`.
    TF_NEEDS_EVENT_KIND_ITEM_GAINED,
    /// It no longer has the item `name`.
    TF_NEEDS_EVENT_KIND_ITEM_LOST,
    /// Go to `location`, and answer the ticket.
    TF_NEEDS_EVENT_KIND_GO,
    /// Stroll about, wherever you like.
    TF_NEEDS_EVENT_KIND_WANDER,
    /// Run from `location`.
    TF_NEEDS_EVENT_KIND_FLEE,
    /// Stop walking.
    TF_NEEDS_EVENT_KIND_STAND,
    /// Turn to `facing`, or only look that way if it does not use the legs.
    TF_NEEDS_EVENT_KIND_FACE,
    /// Show the animation `name`, or none, for `seconds`; 0 is until further notice.
    TF_NEEDS_EVENT_KIND_PLAY,
    /// Show the line `name`.
    TF_NEEDS_EVENT_KIND_SAY,
    /// Hide it indoors, until `come_out`.
    TF_NEEDS_EVENT_KIND_GO_INSIDE,
    /// Show it again, after `go_inside`.
    TF_NEEDS_EVENT_KIND_COME_OUT,
    /// It is done with the scene, and can be removed.
    TF_NEEDS_EVENT_KIND_LEAVE,
    /// The content has raised the event `name`.
    TF_NEEDS_EVENT_KIND_EVENT,
    /// Do the step `name`, and answer the ticket.
    TF_NEEDS_EVENT_KIND_HOST_STEP
};

/// One thing for you to do or know. Answer the ticket of a `go` and of a `host_step`.
typedef struct tf_needs_event {
    /// What is to be done or known, and so which other fields are set.
    tf_needs_event_kind kind;
    /// Who is to do it, or to whom it happened.
    tf_entity who;
    /// The object or person that the activity is done with, or 0.
    tf_entity other;
    /// The name of the activity that it is part of.
    const char* activity;
    /// The animation, line, item, event or step, as `kind` has it.
    const char* name;
    /// Whether the activity has the person's legs, from `started` to `ended`. Otherwise they stay yours.
    bool uses_legs;
    /// Where to go, or what to flee from.
    tf_location location;
    /// The way to turn or to look.
    tf_vec2 facing;
    /// For how many seconds to play an animation; 0 is until further notice.
    double seconds;
    /// How fast to move, in metres a second; 0 is the person's own pace.
    float speed;
    /// What to give to `answer` when a `go` or a `host_step` is over.
    tf_ticket ticket;
    /// For `ended`, why the activity did.
    tf_ending reason;
} tf_needs_event;

/// Where one of your people is.
typedef struct tf_entity_position {
    /// The number that the person was added with.
    tf_entity id;
    /// Where it is, in metres.
    tf_point at;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
} tf_entity_position;

/// Someone who has needs.
typedef struct tf_needs_person_definition {
    /// Its size in bytes, which `tf_needs_person_definition_default` sets.
    uint32_t size;
    /// Your own number for it: unique among people and objects, and not 0.
    tf_entity id;
    /// One of the content's roles. Its needs and offers count, and its routine does not. Default: `civilian`.
    const char* role;
    /// Where it starts, in metres.
    tf_point at;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
    /// Needs beyond the role's, or of the role's, each with an urgency from 0 to 1.
    const tf_amount* needs;
    /// The number of `needs`.
    size_t needs_count;
    /// How ready it is to answer a call for help, from 0 to 1. Default: NaN, which is drawn at random.
    double bravery;
} tf_needs_person_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_needs_person_definition_default(tf_needs_person_definition* definition, size_t size);

/// An object that people use.
typedef struct tf_needs_object_definition {
    /// Its size in bytes, which `tf_needs_object_definition_default` sets.
    uint32_t size;
    /// Your own number for it: unique among people and objects, and not 0.
    tf_entity id;
    /// One of the content's `objects`, such as `bench` or `atm`.
    const char* kind;
    /// Where it stands, in metres.
    tf_point at;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
    /// Where people stand or sit to use it; one at `at` if there are none. A queue forms behind the first.
    const tf_slot* slots;
    /// The number of `slots`.
    size_t slots_count;
    /// When it is open, in OpenStreetMap's notation, such as `Mo-Fr 08:00-18:00`. Empty is always.
    const char* hours;
} tf_needs_object_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_needs_object_definition_default(tf_needs_object_definition* definition, size_t size);

/// What a system of needs is made with.
typedef struct tf_needs_definition {
    /// Its size in bytes, which `tf_needs_definition_default` sets.
    uint32_t size;
    /// The content, which is copied. Null is the built-in content.
    tf_content* content;
    /// The seed of all its dice. Default: 1.
    uint64_t seed;
    /// The town clock at the start, in seconds since midnight on a Monday, up to 1e9. Default: noon.
    double start_time;
    /// The seconds that a day of the town clock takes, from 1 to 1e9. Default: 86,400.
    double day_length;
} tf_needs_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_needs_definition_default(tf_needs_definition* definition, size_t size);

/// Needs without a level: you say where people are, are told "go there, do this", and answer.
typedef struct tf_needs tf_needs;

/// Makes a system of needs, with no people and no objects.
TF_API tf_status tf_needs_create(const tf_needs_definition* definition, tf_needs** out);
/// Frees the system, and all that it has handed out.
TF_API tf_status tf_needs_destroy(tf_needs* needs);
/// Adds a person, with the needs and offers of its role.
TF_API tf_status tf_needs_add_person(tf_needs* needs, const tf_needs_person_definition* person);
/// Adds a bench, a cash machine or another object that people use.
TF_API tf_status tf_needs_add_object(tf_needs* needs, const tf_needs_object_definition* thing);
/// Removes a person, and ends the activities that it is in.
TF_API tf_status tf_needs_remove_person(tf_needs* needs, tf_entity who);
/// Removes an object, and ends the activities that use it.
TF_API tf_status tf_needs_remove_object(tf_needs* needs, tf_entity thing);
/// Lets `elapsed_ms` milliseconds pass, from 0 to a year's, with people at `positions`. Those who are left
/// out stay where they were.
TF_API tf_status tf_needs_update(tf_needs* needs, double elapsed_ms, const tf_entity_position* positions,
                                 size_t positions_count);
/// Gives what you are to do or know, from the last update and from calls before it, in order.
TF_API tf_status tf_needs_events(tf_needs* needs, const tf_needs_event** out, size_t* out_count);
/// Answers the ticket of a `go` or a `host_step`. An answer that comes too late is ignored.
TF_API tf_status tf_needs_answer(tf_needs* needs, tf_ticket ticket, tf_answer answer);
/// Sets how urgent a need of someone's is, from 0 to 1. It gives the need to one who lacks it, and ends its
/// cooldown.
TF_API tf_status tf_needs_set_urgency(tf_needs* needs, tf_entity who, const char* need, float urgency);
/// Gives how urgent a need of someone's is, from 0 to 1.
TF_API tf_status tf_needs_urgency_of(tf_needs* needs, tf_entity who, const char* need, float* out);
/// Gives a person or an object a need of the content, or takes it away.
TF_API tf_status tf_needs_set_need(tf_needs* needs, tf_entity whose, const char* need, bool has_it);
/// Has a person or an object offer to meet a need, or stop offering.
TF_API tf_status tf_needs_set_offer(tf_needs* needs, tf_entity whose, const char* need, bool has_it);
/// Gives someone an item, or takes it away.
TF_API tf_status tf_needs_set_item(tf_needs* needs, tf_entity who, const char* item, bool has_it);
/// Hurts someone, or heals it. One who is hurt stays where it is and calls for help.
TF_API tf_status tf_needs_set_hurt(tf_needs* needs, tf_entity who, bool is_hurt);
/// Kills someone, or revives it. The dead lie where they are until they are revived or removed.
TF_API tf_status tf_needs_set_dead(tf_needs* needs, tf_entity who, bool is_dead);
/// Adds `fear`, from 0 to 1, to someone's own.
TF_API tf_status tf_needs_frighten(tf_needs* needs, tf_entity who, float fear);
/// Switches a game state, such as `rain` or one of your own. One that the clock switches keeps this value
/// until the clock next does.
TF_API tf_status tf_needs_set_state(tf_needs* needs, const char* state, bool is_on);
/// Lets content use a `host` step of this name. Each use is an event, whose ticket is to be answered.
TF_API tf_status tf_needs_register_step(tf_needs* needs, const char* name);
/// Ends all that someone is doing. It then starts nothing until `hand_back`.
TF_API tf_status tf_needs_take_over(tf_needs* needs, tf_entity who);
/// Lets someone decide for itself again, after `take_over`.
TF_API tf_status tf_needs_hand_back(tf_needs* needs, tf_entity who);
/// Tells what someone is doing and why, and what lost and why, as lines of text.
TF_API tf_status tf_needs_explain(tf_needs* needs, tf_entity who, const char** out);
/// Puts other content in force. Activities whose steps it changes end; if it is faulty, nothing changes.
TF_API tf_status tf_needs_reload(tf_needs* needs, tf_content* content);
/// Gives what has been found legal but suspect so far.
TF_API tf_status tf_needs_warnings(tf_needs* needs, const char* const** out, size_t* out_count);
/// Gives the whole state of the system as bytes, for `load`.
TF_API tf_status tf_needs_save(tf_needs* needs, const uint8_t** out, size_t* out_count);
/// Becomes the system that was saved. If it fails, nothing changes.
TF_API tf_status tf_needs_load(tf_needs* needs, const uint8_t* bytes, size_t bytes_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
