#ifndef TOWNSFOLK_C_LIVES_H
#define TOWNSFOLK_C_LIVES_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/level.h"
#include "townsfolk/c/people.h"

/// Someone whose record you write, in part or whole. What is left out is filled in.
typedef struct tf_resident_definition {
    /// Its size in bytes, which `tf_resident_definition_default` sets.
    uint32_t size;
    /// Its id, unique among all people. One is made up if this is empty.
    const char* id;
    /// What others call it. Made up if empty.
    const char* name;
    /// Its age in years, up to 120. 0 leaves it to the dice.
    int32_t age;
    /// Its sex. With `unset`, it is told from its name, or else left to the dice.
    tf_sex sex;
    /// The id of its home; chosen if empty. Those whom you give one home are one household.
    const char* home;
    /// The id of its workplace. If empty, it is chosen to suit the job.
    const char* work;
    /// One of the content's `jobs`. If empty, one is looked for, unless it has a `schedule`.
    const char* job;
    /// One of the content's `households`, whose schedule it then keeps.
    const char* household;
    /// One of the content's `roles`: how it goes about out of doors.
    const char* role;
    /// A list of entries as JSON, like a scene's. With one, it is at home whenever none holds.
    const char* schedule;
    /// Its walking speed, from 0.1 to 8 metres a second. Default: NaN, which suits its age.
    double pace;
    /// Where it stands at first, if it `has_at`. Otherwise it is where its day has it.
    tf_location at;
    /// Whether `at` is given.
    bool has_at;
    /// Its confidence, temper and attributes, for standing and plans.
    tf_personality personality;
    /// Needs beyond the role's, or of the role's, each with an urgency from 0 to 1.
    const tf_amount* needs;
    /// The number of `needs`.
    size_t needs_count;
    /// Its faction, for what it says and to whom. If empty, the role's.
    const char* faction;
    /// Its state for speech, such as `camp` or `patrol`. If empty, the role's.
    const char* state;
    /// For each type of hazard, the share of the damage that it is spared, from 0 to 1.
    const tf_amount* resistances;
    /// The number of `resistances`.
    size_t resistances_count;
} tf_resident_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_resident_definition_default(tf_resident_definition* definition, size_t size);

/// What lasts of someone, with a body or without.
typedef struct tf_person_record {
    /// The id by which calls name it.
    const char* id;
    /// What others call it.
    const char* name;
    /// Its age in years.
    int32_t age;
    /// Whether it is female or male.
    tf_sex sex;
    /// Any number, which never changes: pick a model, a face and clothes by it.
    uint32_t looks;
    /// Its walking speed, in metres a second.
    float pace;
    /// Its household's number, from 1; 0 for someone who does not live in the town.
    int32_t household;
    /// The id of its home, or empty.
    const char* home;
    /// The id of its workplace, or empty.
    const char* work;
    /// Its job, or empty.
    const char* job;
} tf_person_record;

/// What another is to someone.
typedef struct tf_tie {
    /// The other's id.
    const char* other;
    /// One of the content's `ties`, such as `parent`.
    const char* kind;
} tf_tie;

/// A part of someone's day.
typedef struct tf_stay {
    /// The id of the place.
    const char* place;
    /// Why it is there: `home`, `work`, `schedule`, `escort`, or the name of one of the content's `pastimes`.
    const char* purpose;
    /// The stay in a designer's words, such as `at Stone Bowl for lunch, with Ada Finch`.
    const char* text;
    /// When it leaves the place before, in seconds of the town clock.
    double sets_out;
    /// When it gets there, in seconds of the town clock.
    double from;
    /// When it leaves, in seconds of the town clock.
    double until;
    /// Whether it goes in.
    bool is_indoors;
} tf_stay;

/// Where a resident is, by its day.
typedef struct tf_life_whereabouts {
    /// The id of the place that it is at; empty on the way between two.
    const char* at;
    /// The id of the place that it has left; empty if it is at one.
    const char* from;
    /// The id of the place that it is on the way to; empty if it is at one.
    const char* to;
    /// How much of the way is behind it, from 0 to 1.
    double progress;
    /// Whether it is inside the place that it is at.
    bool is_indoors;
} tf_life_whereabouts;

/// What lives without a world are made with.
typedef struct tf_lives_definition {
    /// Its size in bytes, which `tf_lives_definition_default` sets.
    uint32_t size;
    /// The level, whose places are copied. Null is the built-in town.
    tf_level* level;
    /// The content, which is copied. Null is the built-in content.
    tf_content* content;
    /// How many are made up and housed, up to 32 million. They are called `#1`, `#2` and so on.
    int32_t residents;
    /// The seed of all its dice. Default: 1.
    uint64_t seed;
    /// The town clock at the start, in seconds since midnight on a Monday, up to 1e9. Default: noon.
    double start_time;
    /// The seconds of play that a day takes, from 1 to 1e9. Default: 86,400.
    double day_length;
} tf_lives_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_lives_definition_default(tf_lives_definition* definition, size_t size);

/// Households, jobs and weekly schedules with no bodies. People and places are named by their ids.
typedef struct tf_lives tf_lives;

/// Makes a town's residents.
TF_API tf_status tf_lives_create(const tf_lives_definition* definition, tf_lives** out);
/// Frees the system, and all that it has handed out.
TF_API tf_status tf_lives_destroy(tf_lives* lives);

/// Sets the town clock, from 0 to 4e9 seconds since midnight on the first Monday. It may jump either way.
TF_API tf_status tf_lives_set_town_time(tf_lives* lives, double town_time);
/// Gives the town clock, in seconds since midnight on the first Monday.
TF_API tf_status tf_lives_town_time(tf_lives* lives, double* out);
/// Adds someone who lives in the town, and gives its id.
TF_API tf_status tf_lives_add_resident(tf_lives* lives, const tf_resident_definition* definition,
                                       const char** out);
/// Removes a resident for good. Its post is filled by someone else.
TF_API tf_status tf_lives_remove_resident(tf_lives* lives, const char* who);
/// Gives a resident a schedule, as JSON like a scene's. Empty text gives it an ordinary day again.
TF_API tf_status tf_lives_set_schedule(tf_lives* lives, const char* who, const char* schedule);
/// Moves a resident to the place with this id.
TF_API tf_status tf_lives_set_home(tf_lives* lives, const char* who, const char* place);
/// Gives a resident a job at a place. Either may be empty, and is then chosen; with both empty it has no job.
TF_API tf_status tf_lives_set_job(tf_lives* lives, const char* who, const char* job, const char* place);
/// Makes `other` the `kind` of `who`: one of the content's `ties`, such as its `parent`. An empty kind unties
/// them.
TF_API tf_status tf_lives_set_tie(tf_lives* lives, const char* who, const char* other, const char* kind);
/// Sets a fact of one person, or with an empty `who` of the world. An empty value takes it away.
TF_API tf_status tf_lives_set_fact(tf_lives* lives, const char* name, const char* value, const char* who);
/// Gives the ids of all living residents.
TF_API tf_status tf_lives_residents(tf_lives* lives, const char* const** out, size_t* out_count);
/// Gives someone's name, age, home and job.
TF_API tf_status tf_lives_record_of(tf_lives* lives, const char* who, tf_person_record* out);
/// Gives those whom someone is tied to.
TF_API tf_status tf_lives_ties_of(tf_lives* lives, const char* who, const tf_tie** out, size_t* out_count);
/// Gives the stays that a resident means to make on the day that holds `town_time`, from 04:00 to 04:00.
/// `town_time` is from 0 to 4e9 seconds since midnight on the first Monday.
TF_API tf_status tf_lives_day_of(tf_lives* lives, const char* who, double town_time, const tf_stay** out,
                                 size_t* out_count);
/// Gives where a resident is on the way to, or else the next place that it will set out for.
TF_API tf_status tf_lives_next_stay(tf_lives* lives, const char* who, tf_stay* out);
/// Gives the ids of those who are at the place with this id now.
TF_API tf_status tf_lives_people_at(tf_lives* lives, const char* place, const char* const** out,
                                    size_t* out_count);
/// Gives the ids of those who live at the place with this id.
TF_API tf_status tf_lives_living_at(tf_lives* lives, const char* place, const char* const** out,
                                    size_t* out_count);
/// Gives the ids of those who work at the place with this id.
TF_API tf_status tf_lives_working_at(tf_lives* lives, const char* place, const char* const** out,
                                     size_t* out_count);
/// Gives what is suspect in a resident's schedule and job, or with an empty `who` in the content's.
TF_API tf_status tf_lives_doubts_about(tf_lives* lives, const char* who, const char* const** out,
                                       size_t* out_count);
/// Gives where a resident is now.
TF_API tf_status tf_lives_whereabouts(tf_lives* lives, const char* who, tf_life_whereabouts* out);
/// Tells who a resident is, what it is doing and why, and its day, as lines of text.
TF_API tf_status tf_lives_explain(tf_lives* lives, const char* who, const char** out);
/// Adds a place. A `home` is filled with a new household.
TF_API tf_status tf_lives_add_place(tf_lives* lives, const tf_place_definition* place);
/// Switches a game state, for schedules that ask about it.
TF_API tf_status tf_lives_set_state(tf_lives* lives, const char* state, bool is_on);
/// Puts other content in force; if it is faulty, nothing changes.
TF_API tf_status tf_lives_reload(tf_lives* lives, tf_content* content);
/// Gives the whole state of the system as bytes, for `load`.
TF_API tf_status tf_lives_save(tf_lives* lives, const uint8_t** out, size_t* out_count);
/// Becomes the system that was saved. If it fails, nothing changes.
TF_API tf_status tf_lives_load(tf_lives* lives, const uint8_t* bytes, size_t bytes_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
