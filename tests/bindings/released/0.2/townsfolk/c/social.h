#ifndef TOWNSFOLK_C_SOCIAL_H
#define TOWNSFOLK_C_SOCIAL_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

/// Someone who may speak or be spoken to.
typedef struct tf_social_person {
    /// Your own number for it, which is not 0.
    tf_entity id;
    /// Where it is, in metres.
    tf_point at;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
    /// The `label` of its faction, or 0.
    uint32_t faction;
    /// The `label` of its state, such as `idle`, `patrol` or `camp`; or 0.
    uint32_t state;
    /// The `label` of the named area that it is in, or 0.
    uint32_t terrain;
    /// The `label` of its role, or 0.
    uint32_t role;
    /// Whether it is dead, and so says nothing.
    bool is_dead;
    /// Whether it is a player: others greet it, and it says nothing itself.
    bool is_target;
} tf_social_person;

/// A line that someone has started to say.
typedef struct tf_speech {
    /// Who says it.
    tf_entity who;
    /// To whom it is said; 0 for nobody in particular.
    tf_entity to;
    /// The line, to show.
    const char* text;
    /// The line's id, for translation and recorded voice. It stays the same when other lines are added or
    /// moved.
    const char* line_id;
    /// The line's category, such as `greeting_friendly`.
    const char* category;
    /// For how many milliseconds to show it.
    double duration_ms;
} tf_speech;

/// What a social system is made with.
typedef struct tf_social_definition {
    /// Its size in bytes, which `tf_social_definition_default` sets.
    uint32_t size;
    /// The content, which is copied. Null is the built-in content.
    tf_content* content;
    /// The seed of all its dice. Default: 1.
    uint64_t seed;
    /// How many of the units of length in the content's `social` settings, such as pixels, make a metre; from
    /// 1e-6 to 1e6. Default: 1.
    double units_per_metre;
} tf_social_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_social_definition_default(tf_social_definition* definition, size_t size);

/// Your number for someone who is named in another library's save.
typedef struct tf_imported_id {
    /// Its id in that save.
    const char* name;
    /// Your own number for it.
    tf_entity id;
} tf_imported_id;

/// Greetings, remarks and gatherings without a world.
typedef struct tf_social tf_social;

/// Makes a system of greetings, remarks and gatherings.
TF_API tf_status tf_social_create(const tf_social_definition* definition, tf_social** out);
/// Frees the system, and all that it has handed out.
TF_API tf_status tf_social_destroy(tf_social* social);
/// Gives the number for the name of a faction, a state, a terrain or a role. Ask again after a load.
TF_API tf_status tf_social_label(tf_social* social, const char* name, uint32_t* out);
/// Sets how two factions stand to each other, both ways.
TF_API tf_status tf_social_set_relation(tf_social* social, const char* faction, const char* other,
                                        tf_relation relation);
/// Switches a game state, for the lines that depend on one.
TF_API tf_status tf_social_set_state(tf_social* social, const char* state, bool is_on);
/// Sets the time of day, for the lines that have hours: from 0 to 4e9 seconds since a midnight.
TF_API tf_status tf_social_set_time_of_day(tf_social* social, double seconds);
/// Adds a line of speech to a category, and keeps those that were there.
TF_API tf_status tf_social_add_line(tf_social* social, const char* category, const char* text);
/// Sets the language of all speech: one that the content has translations for, such as `de`; `en` is the
/// lines as they are written.
TF_API tf_status tf_social_set_language(tf_social* social, const char* code);
/// Lets `elapsed_ms` milliseconds pass, from 0 to a year's, among `people`. It is quickest if they come in
/// one order each time. With an empty list no time passes.
TF_API tf_status tf_social_update(tf_social* social, double elapsed_ms, const tf_social_person* people,
                                  size_t people_count);
/// Gives the lines that started in the last update.
TF_API tf_status tf_social_speech(tf_social* social, const tf_speech** out, size_t* out_count);
/// Gives those whose line is to be taken down early, as they have died.
TF_API tf_status tf_social_silenced(tf_social* social, const tf_entity** out, size_t* out_count);
/// Puts other content in force; if it is faulty, nothing changes. Lines that were added stay.
TF_API tf_status tf_social_reload(tf_social* social, tf_content* content);
/// Gives the whole state of the system as bytes, for `load`.
TF_API tf_status tf_social_save(tf_social* social, const uint8_t** out, size_t* out_count);
/// Becomes the system that was saved. If it fails, nothing changes.
TF_API tf_status tf_social_load(tf_social* social, const uint8_t* bytes, size_t bytes_count);
/// Takes the cooldowns of a save of `@alife-sdk/social`. `saved_at_ms` is that system's elapsed time at the
/// save. Those who are not among `ids` are taken to be gone.
TF_API tf_status tf_social_import_save(tf_social* social, const char* json, double saved_at_ms,
                                       const tf_imported_id* ids, size_t ids_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
