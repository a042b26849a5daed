#ifndef TOWNSFOLK_C_STANDING_H
#define TOWNSFOLK_C_STANDING_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/base.h"

/// Which plans someone favours. A bully picks plans that push someone's face down, and a carer plans that
/// raise someone's confidence.
typedef int32_t tf_temper;
enum { TF_TEMPER_NEITHER, TF_TEMPER_BULLY, TF_TEMPER_CARER };

/// A part of someone's day, by the company that it keeps then.
typedef int32_t tf_spell;
enum { TF_SPELL_ALONE, TF_SPELL_FRIENDS, TF_SPELL_CROWD };

/// What has happened to an event's `who`, or what it has done. "The other" is the event's `other`.
typedef int32_t tf_standing_kind;
enum {
    /// It has had a success or a loss, caused by the other if by anyone.
    TF_STANDING_KIND_GAIN,
    /// It has looked good or bad, because of the other if of anyone.
    TF_STANDING_KIND_FACE,
    /// It has thought of a plan, which may have the other as its target.
    TF_STANDING_KIND_PROPOSED,
    /// The other has invited it to a plan. A player is then to answer.
    TF_STANDING_KIND_INVITED,
    /// It has joined the other's plan.
    TF_STANDING_KIND_JOINED,
    /// It will not do as the other asks, for a `tf_refusal`.
    TF_STANDING_KIND_REFUSED,
    /// The plan that it proposed has succeeded.
    TF_STANDING_KIND_SUCCEEDED,
    /// The plan that it proposed has failed.
    TF_STANDING_KIND_FAILED,
    /// The plan that it proposed has been called off.
    TF_STANDING_KIND_ABANDONED,
    /// It tells the other to carry out the plan that is named.
    TF_STANDING_KIND_ORDERED,
    /// It has passed a story on to the other.
    TF_STANDING_KIND_TOLD,
    /// It has looked for the other's company.
    TF_STANDING_KIND_SOUGHT,
    /// It has kept out of the other's way.
    TF_STANDING_KIND_AVOIDED,
    /// A deed with a gravity, which is the amount, was done to it by the other. With no victim, `who` is the
    /// doer.
    TF_STANDING_KIND_WRONGED,
    /// It has shown its regard for the other.
    TF_STANDING_KIND_DEFERRED,
    /// It has shown its disregard for the other.
    TF_STANDING_KIND_SNUBBED,
    /// It has jeered at the other.
    TF_STANDING_KIND_TAUNTED,
    /// It has consoled the other.
    TF_STANDING_KIND_COMFORTED
};

/// Why someone would not join a plan.
typedef int32_t tf_refusal;
enum {
    /// It has not refused.
    TF_REFUSAL_NONE,
    /// The risk is more than its confidence allows.
    TF_REFUSAL_TOO_RISKY,
    /// It has seen the proposer fail too often.
    TF_REFUSAL_NO_RESPECT,
    /// The proposer has shamed it, or it blames or dreads the proposer.
    TF_REFUSAL_DISLIKE,
    /// It is too glum for company.
    TF_REFUSAL_LOW_MOOD,
    /// It has something else to do.
    TF_REFUSAL_BUSY,
    /// It is a player, for whom you have said no.
    TF_REFUSAL_DECLINED
};

/// What someone is like. All zero is an ordinary person.
typedef struct tf_personality {
    /// Its confidence at the start, from 0 to 1, if it `has_confidence`.
    float confidence;
    /// Whether `confidence` is given. If not, it is drawn at random.
    bool has_confidence;
    /// A bully picks plans that push someone's face down, and a carer plans that raise someone's confidence.
    tf_temper temper;
    /// Attributes of any name, each from 0 to 1. One that is not given is 0.5.
    const tf_amount* attributes;
    /// The number of `attributes`.
    size_t attributes_count;
    /// The attributes of others that it counts as gain, on first meeting them.
    const char* const* respects;
    /// The number of `respects`.
    size_t respects_count;
    /// The attributes of others that it counts as face, on first meeting them.
    const char* const* follows;
    /// The number of `follows`.
    size_t follows_count;
    /// Whether it thinks up plans and joins strangers'. Otherwise it has only those that you give it.
    bool makes_plans;
} tf_personality;

/// What one person thinks of another.
typedef struct tf_opinion {
    /// Whom the opinion is of.
    tf_entity of;
    /// The gain that it has seen the other have: a signed sum, in which 1 is one great event.
    double respect;
    /// The face that it has seen the other have: a signed sum, in which 1 is one great event.
    double leadership;
    /// The gain that the other has brought it: a signed sum, in which 1 is one great event.
    double mentor;
    /// The face that the other has brought it: a signed sum, in which 1 is one great event.
    double lackey;
} tf_opinion;

/// How someone feels.
typedef struct tf_feelings {
    /// Its confidence, from 0 to 1, which gain moves.
    double confidence;
    /// Its mood, from -1 to 1, which face moves.
    double mood;
    /// Whether it is a bully, a carer or neither.
    tf_temper temper;
    /// The part of its day that it is in: alone, with friends or in a crowd.
    tf_spell spell;
} tf_feelings;

/// An event that is remembered, with what it adds to an opinion.
typedef struct tf_reason {
    /// What the event adds to each sum of the opinion.
    tf_opinion adds;
    /// The name of the deed, the plan or the attribute.
    const char* what;
    /// The event, as a sentence.
    const char* text;
    /// When it happened, in seconds of the town clock.
    double time;
    /// How many times it was retold on its way; 0 for someone who was there.
    int32_t retellings;
} tf_reason;

/// What a plan's success does to the world. All zero is nothing.
typedef struct tf_plan_effect {
    /// A game state to switch on.
    const char* state;
    /// Whether that state is switched off instead.
    bool switches_off;
    /// A kind of place to put up there.
    const char* place;
    /// An event to raise for you.
    const char* event;
    /// Whether the plan is to fetch an artefact out of a hazard.
    bool artefact;
} tf_plan_effect;

/// A kind of plan, beside those of the content.
typedef struct tf_plan_definition {
    /// Its size in bytes, which `tf_plan_definition_default` sets.
    uint32_t size;
    /// Its name, by which it is proposed.
    const char* name;
    /// How often someone of middling ability fails, from 0 to 1.
    float risk;
    /// The attribute that it tests, if any.
    const char* attribute;
    /// The kinds of place where it is carried out; `home` is the proposer's own. With none, anywhere.
    const char* const* places;
    /// The number of `places`.
    size_t places_count;
    /// The fewest who carry it out, from 1 to 8, counting the proposer. Default: 1.
    int32_t least_party;
    /// The most who carry it out, from `least_party` to 8, counting the proposer. Default: 1.
    int32_t most_party;
    /// How long it takes, from 0 to 1e8 seconds of the town clock. Default: 300.
    double seconds;
    /// The gain and the face of success, from 0 to 1,000, where 1 is a great thing. Failure costs as much.
    /// Default: 0.2.
    float reward;
    /// The gain that success brings a target person, from -1,000 to 1,000.
    float target_gain;
    /// The face that success brings a target person, from -1,000 to 1,000.
    float target_face;
    /// What success does to the world.
    tf_plan_effect effect;
    /// How readily people think of it, against other plans, up to 1e6. At 0 only you propose it. Default: 1.
    float weight;
    /// Its success, for gossip, in the past tense.
    const char* text;
    /// Its failure, for gossip, in the past tense.
    const char* bad_text;
    /// What befell the target, for gossip, in the past tense.
    const char* other_text;
} tf_plan_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_plan_definition_default(tf_plan_definition* definition, size_t size);

/// A kind of plan, as it was defined.
typedef struct tf_known_plan {
    /// Its name, by which it is proposed.
    const char* name;
    /// How often someone of middling ability fails, from 0 to 1.
    float risk;
    /// The attribute that it tests, if any.
    const char* attribute;
    /// The fewest who carry it out, from 1 to 8, counting the proposer.
    int32_t least_party;
    /// The most who carry it out, from 1 to 8, counting the proposer.
    int32_t most_party;
    /// How long it takes, from 0 to 1e8 seconds of the town clock.
    double seconds;
    /// The gain and the face of success, from 0 to 1,000, where 1 is a great thing. Failure costs as much.
    float reward;
    /// The gain that success brings a target person, from -1,000 to 1,000.
    float target_gain;
    /// The face that success brings a target person, from -1,000 to 1,000.
    float target_face;
    /// What success does to the world.
    tf_plan_effect effect;
    /// How readily people think of it, against other plans, up to 1e6. At 0 only you propose it.
    float weight;
    /// Its success, for gossip, in the past tense.
    const char* text;
    /// Its failure, for gossip, in the past tense.
    const char* bad_text;
    /// What befell the target, for gossip, in the past tense.
    const char* other_text;
} tf_known_plan;

/// A plan that has been proposed, and has not ended.
typedef struct tf_plan_under_way {
    /// Its handle, for other calls.
    tf_plan id;
    /// The plan's name, from the content or from `add_plan`.
    const char* name;
    /// Who proposed it.
    tf_entity proposer;
    /// Whom it is aimed at, or 0.
    tf_entity target;
    /// Whether it is carried out where others can see.
    bool is_public;
    /// Its chance of success, from 0 to 1.
    double chance;
} tf_plan_under_way;

/// Someone whom others follow.
typedef struct tf_leader {
    /// Who it is.
    tf_entity who;
    /// How many follow it.
    int32_t followers;
} tf_leader;

/// One of a circle: three or more, each joined to the friend that it likes best and who likes it.
typedef struct tf_circle_member {
    /// Which circle, counting from 0 for the largest.
    uint32_t circle;
    /// Who it is.
    tf_entity who;
} tf_circle_member;

/// A story that is still being passed on.
typedef struct tf_story {
    /// Its number, for `has_heard`.
    uint32_t number;
    /// The story, as a sentence.
    const char* text;
    /// How many know it.
    int32_t known_by;
} tf_story;

/// How a kind of plan has fared since the start.
typedef struct tf_plan_count {
    /// Its name.
    const char* name;
    /// How often it has succeeded.
    uint64_t succeeded;
    /// How often it has failed.
    uint64_t failed;
} tf_plan_count;

/// One thing that has happened to someone, or that it has done.
typedef struct tf_standing_event {
    /// What has happened to `who`, or what it has done.
    tf_standing_kind kind;
    /// To whom it happened, or who did it.
    tf_entity who;
    /// The second person in it, or 0.
    tf_entity other;
    /// The name of the deed or the plan.
    const char* what;
    /// The gain or the face, as grown by the audience, or a wrong's gravity; 1 is a great thing.
    double amount;
    /// For gain and face, how many were in the audience.
    int32_t witnesses;
    /// The plan that it befell, or 0.
    tf_plan plan;
    /// For `refused`, the reason.
    tf_refusal refusal;
} tf_standing_event;

/// Something that has befallen `who`.
typedef struct tf_occasion {
    /// Its size in bytes, which `tf_occasion_default` sets.
    uint32_t size;
    /// Whom it has befallen.
    tf_entity who;
    /// Who caused it, or 0. Having taken part, that person is no audience.
    tf_entity by;
    /// Those who saw it.
    const tf_entity* witnesses;
    /// The number of `witnesses`.
    size_t witnesses_count;
    /// What it was, for gossip: a deed of the content, or words of your own in the past tense.
    const char* what;
} tf_occasion;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_occasion_default(tf_occasion* definition, size_t size);

/// A plan for someone to propose. In a world, its people are a `tf_person` each.
typedef struct tf_plan_proposal {
    /// Its size in bytes, which `tf_plan_proposal_default` sets.
    uint32_t size;
    /// Who proposes it.
    uint64_t who;
    /// The plan's name, from the content or from `add_plan`.
    const char* name;
    /// Whom to invite. If there are none, the proposer chooses.
    const uint64_t* guests;
    /// The number of `guests`.
    size_t guests_count;
    /// Whom it is aimed at. With 0 the proposer chooses.
    uint64_t target;
    /// In a world, where it is carried out. With 0 the proposer chooses.
    tf_place place;
    /// Whether it is carried out where others can see. With `auto`, it is if the proposer expects to succeed.
    tf_choice is_public;
    /// Whether it goes on until you end it with `decide_plan`.
    bool host_decides;
} tf_plan_proposal;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_plan_proposal_default(tf_plan_proposal* definition, size_t size);

/// Someone who has feelings and opinions.
typedef struct tf_standing_person_definition {
    /// Its size in bytes, which `tf_standing_person_definition_default` sets.
    uint32_t size;
    /// Your own number for it, which is not 0.
    tf_entity id;
    /// Its name in speech. If empty, it has one from the content.
    const char* name;
    /// Its confidence, temper and attributes, for standing and plans.
    tf_personality personality;
    /// Whether it is a player: you answer its invitations, and it is the last to be forgotten.
    bool is_player;
} tf_standing_person_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_standing_person_definition_default(tf_standing_person_definition* definition,
                                                       size_t size);

/// What a system of face and gain is made with.
typedef struct tf_standing_definition {
    /// Its size in bytes, which `tf_standing_definition_default` sets.
    uint32_t size;
    /// The content, which is copied. Null is the built-in content.
    tf_content* content;
    /// The seed of all its dice. Default: 1.
    uint64_t seed;
    /// The town clock at the start, in seconds since a midnight, up to 1e9. Default: noon.
    double start_time;
} tf_standing_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_standing_definition_default(tf_standing_definition* definition, size_t size);

/// Face and gain without a world. One from `tf_world_standing` only answers questions.
typedef struct tf_standing tf_standing;

/// Makes a system of face and gain, with no people.
TF_API tf_status tf_standing_create(const tf_standing_definition* definition, tf_standing** out);
/// Frees the system or the view, and all that it has handed out.
TF_API tf_status tf_standing_destroy(tf_standing* standing);

/// Gives everybody whom it knows.
TF_API tf_status tf_standing_people(tf_standing* standing, const tf_entity** out, size_t* out_count);
/// Gives someone's name in speech.
TF_API tf_status tf_standing_called(tf_standing* standing, tf_entity who, const char** out);
/// Gives someone's confidence, mood and temper, and the part of its day that it is in.
TF_API tf_status tf_standing_feelings_of(tf_standing* standing, tf_entity who, tf_feelings* out);
/// Gives what `who` thinks of `of`.
TF_API tf_status tf_standing_opinion(tf_standing* standing, tf_entity who, tf_entity of, tf_opinion* out);
/// Gives someone's opinions of everybody that it knows, the strongest first.
TF_API tf_status tf_standing_opinions_of(tf_standing* standing, tf_entity who, const tf_opinion** out,
                                         size_t* out_count);
/// Gives the events that `who` remembers of `of`, the newest first.
TF_API tf_status tf_standing_reasons(tf_standing* standing, tf_entity who, tf_entity of,
                                     const tf_reason** out, size_t* out_count);
/// Tells why `who` thinks so of `of`, as lines of text; with an `of` of 0, its feelings and strongest
/// opinions.
TF_API tf_status tf_standing_explain(tf_standing* standing, tf_entity who, tf_entity of, const char** out);
/// Gives the plans that are under way.
TF_API tf_status tf_standing_plans(tf_standing* standing, const tf_plan_under_way** out, size_t* out_count);
/// Gives the members of a plan that is under way, the proposer first.
TF_API tf_status tf_standing_members_of(tf_standing* standing, tf_plan plan, const tf_entity** out,
                                        size_t* out_count);
/// Gives whether someone has heard the story that has a number.
TF_API tf_status tf_standing_has_heard(tf_standing* standing, tf_entity who, uint32_t story, bool* out);
/// Gives the kinds of plan that there are, from the content and from `add_plan`.
TF_API tf_status tf_standing_known_plans(tf_standing* standing, const tf_known_plan** out, size_t* out_count);
/// Gives the kinds of place where the kind of plan that has a name is carried out.
TF_API tf_status tf_standing_places_for_plan(tf_standing* standing, const char* name, const char* const** out,
                                             size_t* out_count);
/// Gives up to `most` of those whom two or more follow, the greatest first. It reads everybody's memory, so
/// it is not for every frame.
TF_API tf_status tf_standing_summary_leaders(tf_standing* standing, uint32_t most, const tf_leader** out,
                                             size_t* out_count);
/// Gives the members of up to `most` circles of friends, the largest first. It reads everybody's memory, so
/// it is not for every frame.
TF_API tf_status tf_standing_summary_circles(tf_standing* standing, uint32_t most,
                                             const tf_circle_member** out, size_t* out_count);
/// Gives up to `most` stories, the best known first; those of your doing count twenty times. It reads
/// everybody's memory, so it is not for every frame.
TF_API tf_status tf_standing_summary_stories(tf_standing* standing, uint32_t most, const tf_story** out,
                                             size_t* out_count);
/// Gives how up to `most` kinds of plan have fared, the commonest first. It reads everybody's memory, so it
/// is not for every frame.
TF_API tf_status tf_standing_summary_plans(tf_standing* standing, uint32_t most, const tf_plan_count** out,
                                           size_t* out_count);

/// Adds a person. Those who are added near each other in order count as neighbours.
TF_API tf_status tf_standing_add_person(tf_standing* standing, const tf_standing_person_definition* person);
/// Removes a person. Others may go on remembering it.
TF_API tf_status tf_standing_remove_person(tf_standing* standing, tf_entity who);
/// Tells of a success or a loss, which moves confidence. An `amount` of 0.2 is a small thing and 1 a great
/// one, from -1,000 to 1,000.
TF_API tf_status tf_standing_report_gain(tf_standing* standing, double amount, const tf_occasion* occasion);
/// Tells that someone has looked good or bad, which moves mood. An `amount` of 0.2 is a small thing and 1 a
/// great one, from -1,000 to 1,000.
TF_API tf_status tf_standing_report_face(tf_standing* standing, double amount, const tf_occasion* occasion);
/// Tells of the deed of the content that the occasion's `what` names, such as `gift`, `help`, `praise` or
/// `humiliate`.
TF_API tf_status tf_standing_report_deed(tf_standing* standing, const tf_occasion* occasion);
/// Tells that two people have met. They swap stories, and one may give the other an order.
TF_API tf_status tf_standing_report_meeting(tf_standing* standing, tf_entity who, tf_entity other);
/// Adds a kind of plan, or replaces the one of the same name.
TF_API tf_status tf_standing_add_plan(tf_standing* standing, const tf_plan_definition* plan);
/// Has someone propose a plan of the content. Who joins and who refuses is in the events.
TF_API tf_status tf_standing_propose_plan(tf_standing* standing, const tf_plan_proposal* proposal,
                                          tf_plan* out);
/// Answers for a player who has been invited to a plan.
TF_API tf_status tf_standing_answer_invitation(tf_standing* standing, tf_plan plan, tf_entity player,
                                               bool joins);
/// Moves a plan into sight or out of it, and from 0 to 8,784 hours later by the town clock.
TF_API tf_status tf_standing_move_plan(tf_standing* standing, tf_plan plan, bool is_public,
                                       double hours_later);
/// Ends a plan now, before `witnesses`; `auto` leaves the outcome to the dice.
TF_API tf_status tf_standing_decide_plan(tf_standing* standing, tf_plan plan, const tf_entity* witnesses,
                                         size_t witnesses_count, tf_choice succeeds);
/// Lets `elapsed_ms` milliseconds pass, from 0 to a year's, on the town clock: moods fade, and those who make
/// plans meet and carry them out.
TF_API tf_status tf_standing_update(tf_standing* standing, double elapsed_ms);
/// Gives what happened in the last update, and through calls before it.
TF_API tf_status tf_standing_events(tf_standing* standing, const tf_standing_event** out, size_t* out_count);
/// Puts other content in force; if it is faulty, nothing changes. Plans that it lacks are called off.
TF_API tf_status tf_standing_reload(tf_standing* standing, tf_content* content);
/// Gives the whole state of the system as bytes, for `load`.
TF_API tf_status tf_standing_save(tf_standing* standing, const uint8_t** out, size_t* out_count);
/// Becomes the system that was saved. If it fails, nothing changes.
TF_API tf_status tf_standing_load(tf_standing* standing, const uint8_t* bytes, size_t bytes_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
