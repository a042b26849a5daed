#ifndef TOWNSFOLK_C_SOCIAL_H
#define TOWNSFOLK_C_SOCIAL_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

typedef struct tf_social_person {
    tf_entity id;
    tf_point at;
    int32_t layer;
    /// Each is from `tf_social_label`, or 0.
    uint32_t faction;
    uint32_t state;
    uint32_t terrain;
    uint32_t role;
    bool is_dead;
    /// Others greet it, and it says nothing itself: a player.
    bool is_target;
} tf_social_person;

typedef struct tf_speech {
    tf_entity who;
    /// 0 if it is said to nobody in particular.
    tf_entity to;
    const char* text;
    const char* line_id;
    const char* category;
    double duration_ms;
} tf_speech;

typedef struct tf_social_definition {
    uint32_t size;
    /// Null is the built-in content.
    tf_content* content;
    /// 1.
    uint64_t seed;
    /// For the lengths in the content's `social` settings, if those are in pixels; 1.
    double units_per_metre;
} tf_social_definition;
TF_API tf_status tf_social_definition_default(tf_social_definition* definition, size_t size);

/// Greetings, remarks and gatherings without a world.
typedef struct tf_social tf_social;

TF_API tf_status tf_social_create(const tf_social_definition* definition, tf_social** out);
TF_API tf_status tf_social_destroy(tf_social* social);
/// Ask again after a load.
TF_API tf_status tf_social_label(tf_social* social, const char* name, uint32_t* out);
TF_API tf_status tf_social_set_relation(tf_social* social, const char* faction, const char* other,
                                        tf_relation relation);
TF_API tf_status tf_social_set_state(tf_social* social, const char* state, bool is_on);
TF_API tf_status tf_social_set_time_of_day(tf_social* social, double seconds);
TF_API tf_status tf_social_add_line(tf_social* social, const char* category, const char* text);
TF_API tf_status tf_social_update(tf_social* social, double elapsed_ms, const tf_social_person* people,
                                  size_t people_count);
/// The lines that started in the last update.
TF_API tf_status tf_social_speech(tf_social* social, const tf_speech** out, size_t* out_count);
/// Those whose line is to be taken down early, as they have died.
TF_API tf_status tf_social_silenced(tf_social* social, const tf_entity** out, size_t* out_count);
TF_API tf_status tf_social_reload(tf_social* social, tf_content* content);
TF_API tf_status tf_social_save(tf_social* social, const uint8_t** out, size_t* out_count);
TF_API tf_status tf_social_load(tf_social* social, const uint8_t* bytes, size_t bytes_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
