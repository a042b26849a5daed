#ifndef TOWNSFOLK_C_BASE_H
#define TOWNSFOLK_C_BASE_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define TF_LINKAGE extern "C"
#else
#define TF_LINKAGE
#endif

#if !defined(TF_BUILDING)
#define TF_API TF_LINKAGE
#elif defined(_WIN32)
#define TF_API TF_LINKAGE __declspec(dllexport)
#else
#define TF_API TF_LINKAGE __attribute__((used, visibility("default")))
#endif

/// A call that fails has changed nothing, and `tf_last_error` says why.
typedef int32_t tf_status;
enum {
    /// The call succeeded.
    TF_STATUS_OK,
    /// A value, a name or a file's text is faulty, or a person or a place is stale.
    TF_STATUS_REFUSED,
    /// A pointer that is needed is null.
    TF_STATUS_NULL_POINTER,
    /// The object has been destroyed, or is of another kind.
    TF_STATUS_DESTROYED,
    /// The buffer that was given has too little room.
    TF_STATUS_SHORT_BUFFER,
    /// A definition was not begun with its `_default` function, or is of a later version.
    TF_STATUS_BAD_SIZE
};

/// Why the last call on this thread that failed did so. The text lasts until the next one fails.
TF_API const char* tf_last_error(void);
/// The library's version, such as `0.2.0`.
TF_API const char* tf_version(void);

/// Gives a block of `bytes`, aligned to 16. If it gives none, the program aborts.
typedef void* (*tf_allocate)(void* user, size_t bytes);
/// Takes back a block that `tf_allocate` gave.
typedef void (*tf_release)(void* user, void* memory);
/// Takes all the library's memory from `allocate` from now on; two nulls bring `malloc` back. Each block goes
/// back to whoever gave it. No other call may be under way. It is refused where the library shares your C++
/// runtime, as the static one does; replace `operator new` there.
TF_API tf_status tf_set_allocator(tf_allocate allocate, tf_release release, void* user);

/// Names one person in a world, and 0 names nobody. Its low 32 bits are small and unique among those who
/// exist, so they can index an array of your own.
typedef uint64_t tf_person;
/// Names one place in a world, and 0 names nothing. Its low 32 bits can index an array, as a person's can.
typedef uint64_t tf_place;
/// Names one plan that has been proposed. 0 is none.
typedef uint64_t tf_plan;
/// Names one request to you, for its answer.
typedef uint64_t tf_ticket;
/// Your own number for someone, where a system is used alone; in a world, a lasting identity.
typedef uint64_t tf_entity;
/// A hash of a whole state.
typedef uint64_t tf_hash;
/// A word of the content, for `text_of`. 0 is none.
typedef uint16_t tf_name;

/// Yes or no, or `auto` to leave it to the library.
typedef int32_t tf_choice;
enum { TF_CHOICE_AUTO, TF_CHOICE_NO, TF_CHOICE_YES };

/// How a request to you came out.
typedef int32_t tf_answer;
enum {
    /// It has arrived, or the step is finished.
    TF_ANSWER_DONE,
    /// It could not get there, or the step went wrong.
    TF_ANSWER_FAILED,
    /// You have broken it off.
    TF_ANSWER_INTERRUPTED
};

/// How two factions stand to each other.
typedef int32_t tf_relation;
enum { TF_RELATION_NEUTRAL, TF_RELATION_ALLIED, TF_RELATION_HOSTILE };

/// A position on the map.
typedef struct tf_point {
    /// Metres east, from -100,000 to 100,000.
    double x;
    /// Metres north, from -100,000 to 100,000.
    double y;
} tf_point;

/// A direction, or a velocity in metres a second.
typedef struct tf_vec2 {
    /// The part towards the east.
    float x;
    /// The part towards the north.
    float y;
} tf_vec2;

/// A point on a layer.
typedef struct tf_location {
    /// The position on the map, in metres.
    tf_point at;
    /// The storey or bridge deck, from -8 to 15. The street is 0.
    int32_t layer;
    /// Metres up, from -8,000 to 8,000. In a level with heights it picks the floor. In a flat one it is only
    /// handed back to you.
    float height;
} tf_location;

/// Where one person stands or sits to use a place.
typedef struct tf_slot {
    /// Where the person stands or sits.
    tf_location location;
    /// The way that the person faces there, as a unit vector.
    tf_vec2 facing;
} tf_slot;

/// An urgency, a resistance, an attribute or the weight of a role.
typedef struct tf_amount {
    /// The need, the type of hazard, the attribute or the role.
    const char* name;
    /// How much of it, from 0 to 1. A role's weight may be more.
    double value;
} tf_amount;

/// The built-in content, with texts laid over it in order.
typedef struct tf_content tf_content;

/// Makes a copy of the built-in content, to lay texts over.
TF_API tf_status tf_content_create(tf_content** out);
/// Frees the content. What was made with it has its own copy.
TF_API tf_status tf_content_destroy(tf_content* content);
/// Lays `text`, which is JSON or a CSV of lines, over the content. `file` names it in messages, and may be
/// empty. Only its syntax is checked here; what it says is checked by whatever is given the content.
TF_API tf_status tf_content_add(tf_content* content, const char* text, const char* file);
/// Gives every fault that would make a world refuse the content.
TF_API tf_status tf_content_find_faults(tf_content* content, const char* const** out, size_t* out_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
