#ifndef TOWNSFOLK_C_STANDING_H
#define TOWNSFOLK_C_STANDING_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

typedef int32_t tf_temper;
enum { TF_TEMPER_NEITHER, TF_TEMPER_BULLY, TF_TEMPER_CARER };

typedef int32_t tf_spell;
enum { TF_SPELL_ALONE, TF_SPELL_FRIENDS, TF_SPELL_CROWD };

typedef int32_t tf_standing_kind;
enum {
    TF_STANDING_KIND_GAIN,
    TF_STANDING_KIND_FACE,
    TF_STANDING_KIND_PROPOSED,
    TF_STANDING_KIND_INVITED,
    TF_STANDING_KIND_JOINED,
    TF_STANDING_KIND_REFUSED,
    TF_STANDING_KIND_SUCCEEDED,
    TF_STANDING_KIND_FAILED,
    TF_STANDING_KIND_ABANDONED,
    TF_STANDING_KIND_ORDERED,
    TF_STANDING_KIND_TOLD,
    TF_STANDING_KIND_SOUGHT,
    TF_STANDING_KIND_AVOIDED
};

typedef int32_t tf_refusal;
enum {
    TF_REFUSAL_NONE,
    TF_REFUSAL_TOO_RISKY,
    TF_REFUSAL_NO_RESPECT,
    TF_REFUSAL_DISLIKE,
    TF_REFUSAL_LOW_MOOD,
    TF_REFUSAL_BUSY,
    TF_REFUSAL_DECLINED
};

/// All zero is an ordinary person.
typedef struct tf_personality {
    /// From 0 to 1; drawn at random unless it `has_confidence`.
    float confidence;
    bool has_confidence;
    tf_temper temper;
    const tf_amount* attributes;
    size_t attributes_count;
    /// The attributes of others that it counts as gain, and as face.
    const char* const* respects;
    size_t respects_count;
    const char* const* follows;
    size_t follows_count;
    bool makes_plans;
} tf_personality;

typedef struct tf_opinion {
    tf_entity of;
    /// Gain and face that it has seen the other have, and that the other has brought it.
    double respect;
    double leadership;
    double mentor;
    double lackey;
} tf_opinion;

typedef struct tf_feelings {
    /// From 0 to 1, and from -1 to 1.
    double confidence;
    double mood;
    tf_temper temper;
    tf_spell spell;
} tf_feelings;

/// An event that is remembered, with what it adds to an opinion.
typedef struct tf_reason {
    tf_opinion adds;
    const char* what;
    const char* text;
    /// In seconds of the town clock.
    double time;
    int32_t retellings;
} tf_reason;

typedef struct tf_plan_under_way {
    tf_plan id;
    const char* name;
    tf_entity proposer;
    tf_entity target;
    bool is_public;
    /// Of success, from 0 to 1.
    double chance;
} tf_plan_under_way;

typedef struct tf_standing_event {
    tf_standing_kind kind;
    tf_entity who;
    tf_entity other;
    const char* what;
    double amount;
    int32_t witnesses;
    tf_plan plan;
    tf_refusal refusal;
} tf_standing_event;

/// Something that has befallen `who`.
typedef struct tf_occasion {
    uint32_t size;
    tf_entity who;
    tf_entity by;
    const tf_entity* witnesses;
    size_t witnesses_count;
    /// A deed of the content, or words of your own in the past tense.
    const char* what;
} tf_occasion;
TF_API tf_status tf_occasion_default(tf_occasion* definition, size_t size);

/// In a world, its people are a `tf_person` each.
typedef struct tf_plan_proposal {
    uint32_t size;
    uint64_t who;
    const char* name;
    /// If there are none, the proposer chooses; so it does for a target or a place of 0.
    const uint64_t* guests;
    size_t guests_count;
    uint64_t target;
    /// Only in a world.
    tf_place place;
    tf_choice is_public;
    /// It does not end until you end it.
    bool host_decides;
} tf_plan_proposal;
TF_API tf_status tf_plan_proposal_default(tf_plan_proposal* definition, size_t size);

typedef struct tf_standing_person_definition {
    uint32_t size;
    tf_entity id;
    const char* name;
    tf_personality personality;
    bool is_player;
} tf_standing_person_definition;
TF_API tf_status tf_standing_person_definition_default(tf_standing_person_definition* definition,
                                                       size_t size);

typedef struct tf_standing_definition {
    uint32_t size;
    /// Null is the built-in content.
    tf_content* content;
    /// 1.
    uint64_t seed;
    /// In seconds since a midnight; noon.
    double start_time;
} tf_standing_definition;
TF_API tf_status tf_standing_definition_default(tf_standing_definition* definition, size_t size);

/// Face and gain without a world. One from `tf_world_standing` only answers questions.
typedef struct tf_standing tf_standing;

TF_API tf_status tf_standing_create(const tf_standing_definition* definition, tf_standing** out);
TF_API tf_status tf_standing_destroy(tf_standing* standing);

TF_API tf_status tf_standing_people(tf_standing* standing, const tf_entity** out, size_t* out_count);
/// Its name in speech.
TF_API tf_status tf_standing_called(tf_standing* standing, tf_entity who, const char** out);
TF_API tf_status tf_standing_feelings_of(tf_standing* standing, tf_entity who, tf_feelings* out);
TF_API tf_status tf_standing_opinion(tf_standing* standing, tf_entity who, tf_entity of, tf_opinion* out);
/// The strongest first.
TF_API tf_status tf_standing_opinions_of(tf_standing* standing, tf_entity who, const tf_opinion** out,
                                         size_t* out_count);
/// The newest first.
TF_API tf_status tf_standing_reasons(tf_standing* standing, tf_entity who, tf_entity of,
                                     const tf_reason** out, size_t* out_count);
/// Why `who` thinks so of `of`; with an `of` of 0, its feelings and strongest opinions.
TF_API tf_status tf_standing_explain(tf_standing* standing, tf_entity who, tf_entity of, const char** out);
TF_API tf_status tf_standing_plans(tf_standing* standing, const tf_plan_under_way** out, size_t* out_count);
TF_API tf_status tf_standing_members_of(tf_standing* standing, tf_plan plan, const tf_entity** out,
                                        size_t* out_count);

TF_API tf_status tf_standing_add_person(tf_standing* standing, const tf_standing_person_definition* person);
TF_API tf_status tf_standing_remove_person(tf_standing* standing, tf_entity who);
/// An amount of 0.2 is a small thing and 1 a great one.
TF_API tf_status tf_standing_report_gain(tf_standing* standing, double amount, const tf_occasion* occasion);
TF_API tf_status tf_standing_report_face(tf_standing* standing, double amount, const tf_occasion* occasion);
TF_API tf_status tf_standing_report_deed(tf_standing* standing, const tf_occasion* occasion);
TF_API tf_status tf_standing_report_meeting(tf_standing* standing, tf_entity who, tf_entity other);
TF_API tf_status tf_standing_propose_plan(tf_standing* standing, const tf_plan_proposal* proposal,
                                          tf_plan* out);
TF_API tf_status tf_standing_answer_invitation(tf_standing* standing, tf_plan plan, tf_entity player,
                                               bool joins);
TF_API tf_status tf_standing_move_plan(tf_standing* standing, tf_plan plan, bool is_public,
                                       double hours_later);
/// Ends it now; `auto` leaves the outcome to the dice.
TF_API tf_status tf_standing_decide_plan(tf_standing* standing, tf_plan plan, const tf_entity* witnesses,
                                         size_t witnesses_count, tf_choice succeeds);
TF_API tf_status tf_standing_update(tf_standing* standing, double elapsed_ms);
/// Of the last update, and of calls before it.
TF_API tf_status tf_standing_events(tf_standing* standing, const tf_standing_event** out, size_t* out_count);
TF_API tf_status tf_standing_reload(tf_standing* standing, tf_content* content);
TF_API tf_status tf_standing_save(tf_standing* standing, const uint8_t** out, size_t* out_count);
TF_API tf_status tf_standing_load(tf_standing* standing, const uint8_t* bytes, size_t bytes_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
