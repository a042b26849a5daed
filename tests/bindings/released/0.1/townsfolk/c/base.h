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
    TF_STATUS_OK,
    /// A value, a name, a file's text or a stale person or place.
    TF_STATUS_REFUSED,
    TF_STATUS_NULL_POINTER,
    /// The object has been destroyed, or is of another kind.
    TF_STATUS_DESTROYED,
    TF_STATUS_SHORT_BUFFER,
    /// A definition was not begun with its `_default` function, or is of a later version.
    TF_STATUS_BAD_SIZE
};

/// Of the last call on this thread that failed.
TF_API const char* tf_last_error(void);
TF_API const char* tf_version(void);

/// Memory must be aligned to 16 bytes. If none is given, the program aborts.
typedef void* (*tf_allocate)(void* user, size_t bytes);
typedef void (*tf_release)(void* user, void* memory);
/// For all memory from now on; two nulls bring `malloc` back. Each block goes back to whoever gave it. No
/// other call may be under way.
TF_API tf_status tf_set_allocator(tf_allocate allocate, tf_release release, void* user);

/// These name one thing in a world, and 0 names nothing. The low 32 bits of the first two are small and
/// unique among what exists, so they can index an array of your own.
typedef uint64_t tf_person;
typedef uint64_t tf_place;
typedef uint64_t tf_plan;
typedef uint64_t tf_ticket;
/// Your own number for someone, where a system is used alone; in a world, a lasting identity.
typedef uint64_t tf_entity;
typedef uint64_t tf_hash;
/// A word of the content, for `text_of`. 0 is none.
typedef uint16_t tf_name;

typedef int32_t tf_choice;
enum { TF_CHOICE_AUTO, TF_CHOICE_NO, TF_CHOICE_YES };

typedef int32_t tf_answer;
enum { TF_ANSWER_DONE, TF_ANSWER_FAILED, TF_ANSWER_INTERRUPTED };

typedef int32_t tf_relation;
enum { TF_RELATION_NEUTRAL, TF_RELATION_ALLIED, TF_RELATION_HOSTILE };

/// Metres east and north, each from -100,000 to 100,000.
typedef struct tf_point {
    double x;
    double y;
} tf_point;

/// A direction, or a velocity in metres a second.
typedef struct tf_vec2 {
    float x;
    float y;
} tf_vec2;

typedef struct tf_location {
    tf_point at;
    /// From -8 to 15. The street is 0.
    int32_t layer;
    /// From -8,000 to 8,000 m.
    float height;
} tf_location;

/// Where one person stands or sits to use a place.
typedef struct tf_slot {
    tf_location location;
    tf_vec2 facing;
} tf_slot;

/// An urgency, a resistance or an attribute, from 0 to 1.
typedef struct tf_amount {
    const char* name;
    double value;
} tf_amount;

/// The built-in content, with texts laid over it in order.
typedef struct tf_content tf_content;

TF_API tf_status tf_content_create(tf_content** out);
TF_API tf_status tf_content_destroy(tf_content* content);
/// JSON, or a CSV of lines. `file` names it in messages, and may be empty.
TF_API tf_status tf_content_add(tf_content* content, const char* text, const char* file);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
