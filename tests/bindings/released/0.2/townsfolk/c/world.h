#ifndef TOWNSFOLK_C_WORLD_H
#define TOWNSFOLK_C_WORLD_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/events.h"
#include "townsfolk/c/hazards.h"
#include "townsfolk/c/level.h"
#include "townsfolk/c/lives.h"

/// One part of the work that is given to a `tf_parallel_for`.
typedef void (*tf_task)(const void* context, uint32_t index);
/// Lends your threads: call `run(context, index)` for each index below `count`, and return when all are done.
typedef void (*tf_parallel_for)(void* user, uint32_t count, tf_task run, const void* context);
/// Whether one point on the floor can be seen from another. It must not call the world.
typedef bool (*tf_sight)(void* user, const tf_location* from, const tf_location* to);

/// What a world is made with.
typedef struct tf_world_definition {
    /// Its size in bytes, which `tf_world_definition_default` sets.
    uint32_t size;
    /// The level, which is copied. Null is the built-in town.
    tf_level* level;
    /// The content, which is copied. Null is the built-in content.
    tf_content* content;
    /// How many of the crowd are out at the busiest hour, from 0 to what the ground can hold: 4 a square
    /// metre, and 4 million in all. Default: -1, which suits the level's size.
    int32_t people;
    /// The seed of all its dice. Default: 1.
    uint64_t seed;
    /// Roles with their weights. If there are any, exactly `people` are out at all hours, in this mix.
    const tf_amount* roles;
    /// The number of `roles`.
    size_t roles_count;
    /// The share of the crowd, from 0 to 1, who walk in twos and threes. Default: NaN, which is 0.35, or 0
    /// with `roles`.
    double in_company;
    /// The town clock at the start, in seconds since midnight on a Monday, up to 1e9. Default: noon.
    double start_time;
    /// The seconds that a day of the town clock takes, from 1 to 1e9. Default: 86,400.
    double day_length;
    /// How many ticks a second takes, from 10 to 240. Default: 30.
    int32_t ticks_per_second;
    /// How often people steer, from 0.5 for five times a second to 1 for ten. Default: 1.
    double detail;
    /// Whether the crowd goes without bodies while there is no player. Otherwise all of it then has one.
    bool bodies_need_a_player;
    /// Who moves the bodies of the crowd, and of those whom you add.
    tf_moved_by moved_by;
    /// Whether it keeps all that you do, for `recording`.
    bool records;
    /// Lends your threads. If null, all work is done on the caller's.
    tf_parallel_for parallel_for;
    /// Your test of sight, which must not call the world. If null, the level's buildings, walls and obstacles
    /// block it.
    tf_sight sight;
    /// What `parallel_for` and `sight` are given.
    void* user;
    /// How many of the units of length in the content's `social` settings, such as pixels, make a metre; from
    /// 1e-6 to 1e6. Default: 1.
    double units_per_metre;
    /// How many links route searches may look at in one tick, up to 1e9. Default: 0, which suits the number
    /// of people.
    int32_t route_budget;
} tf_world_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_world_definition_default(tf_world_definition* definition, size_t size);

/// One of your vehicles, as it is now.
typedef struct tf_vehicle {
    /// Where its middle is, in metres.
    tf_point at;
    /// Its velocity, up to 200 metres a second. Its length lies along this.
    tf_vec2 velocity;
    /// Its length, up to 500 m; 0 is a car's.
    float length;
    /// Its width, up to 50 m; 0 is a car's.
    float width;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
} tf_vehicle;

/// Something in the way that comes, moves and goes in play: a crate, a parked car, a wall.
typedef struct tf_obstacle_definition {
    /// Its size in bytes, which `tf_obstacle_definition_default` sets.
    uint32_t size;
    /// Its id, which is not empty.
    const char* id;
    /// Its edge, in metres: up to 256 points and 1,000 m across, in either winding. Two make a thin wall.
    /// With none, it is a circle.
    const tf_point* outline;
    /// The number of points in `outline`.
    size_t outline_count;
    /// The centre of a circle, in metres. Not used with an `outline`.
    tf_point at;
    /// The radius of a circle, from 0.01 to 500 m.
    double radius;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
    /// The height of its foot, from -8,000 to 8,000 m. Where floors lie over one another, it stands on the
    /// nearest.
    float height;
    /// Whether people cannot see past it.
    bool blocks_sight;
} tf_obstacle_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_obstacle_definition_default(tf_obstacle_definition* definition, size_t size);

/// Whom a lock lets through. With nothing given, nobody.
typedef struct tf_lock_definition {
    /// Its size in bytes, which `tf_lock_definition_default` sets.
    uint32_t size;
    /// The household whose members pass: the id of a home, or of someone who lives in one. Empty is none.
    const char* household;
    /// The faction whose members pass. Empty is none.
    const char* faction;
    /// The item of the content whose holders pass. Empty is none.
    const char* item;
    /// When it is open to all, in the notation of a place's hours. Empty is never.
    const char* open_hours;
} tf_lock_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_lock_definition_default(tf_lock_definition* definition, size_t size);

/// A story for `tf_world_tell_story`. People and places are named by their ids.
typedef struct tf_story_definition {
    /// Its size in bytes, which `tf_story_definition_default` sets.
    uint32_t size;
    /// The id of whom it is about.
    const char* about;
    /// The id of who is said to have caused it; empty for nobody.
    const char* by;
    /// What is said to have happened: a deed of the content, or words of your own in the past tense, which
    /// need a `gain` or a `face`.
    const char* what;
    /// With words of your own, what `about` gained or lost, from -1,000 to 1,000: 0.2 is a small thing and 1
    /// a great one. The greater, the further it spreads.
    double gain;
    /// With words of your own, the face that `about` won or lost, from -1,000 to 1,000: 0.2 is a small thing
    /// and 1 a great one.
    double face;
    /// The id of the place where it is said to have happened; empty for nowhere in particular.
    const char* place;
    /// The id of who tells it; empty for a stranger.
    const char* from;
} tf_story_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_story_definition_default(tf_story_definition* definition, size_t size);

/// What some people think of one.
typedef struct tf_renown {
    /// How well it is thought of, from -1 to 1: the mean among those who have an opinion.
    double regard;
    /// How many were asked.
    int32_t people;
    /// How many of those asked have an opinion.
    int32_t known_by;
    /// How many of those asked hold a wrong against it.
    int32_t blamed_by;
    /// The three weightiest stories, a line each, in the language in force.
    const char* reasons;
} tf_renown;

/// A place of a world, with all that was left out filled in.
typedef struct tf_place_info {
    /// Its handle, for other calls.
    tf_place place;
    /// Its id, unique in the world.
    const char* id;
    /// What it is, such as `home`, `shop` or `bench`.
    const char* kind;
    /// Its name, for display.
    const char* name;
    /// Where it stands, in metres.
    tf_point at;
    /// Where its front points, as a unit vector.
    tf_vec2 facing;
    /// Whether it is open now, by its hours and the town clock.
    bool is_open;
} tf_place_info;

/// A crossing of a road, as it is now.
typedef struct tf_crossing {
    /// The middle of the pavement at one end, in metres.
    tf_point from;
    /// The middle of the pavement at the other end, in metres.
    tf_point to;
    /// Its width, in metres.
    double width;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
    /// Whether it has traffic lights.
    bool has_signals;
    /// Whether the signal is green for people on foot. False if there is none.
    bool is_green;
    /// Whether anybody is on it, or stepping on to it.
    bool is_occupied;
} tf_crossing;

/// What a person wants of its legs, before others are avoided.
typedef struct tf_walk_intent {
    /// The velocity that it wants, in metres a second.
    tf_vec2 velocity;
    /// The way that its route leads, as a unit vector; zero if it does not want to move.
    tf_vec2 route_direction;
} tf_walk_intent;

/// A world's walkable ground.
typedef struct tf_ground_summary {
    /// The length of all paths, laid ones included, in metres.
    double path_length;
    /// The share of `path_length` that is one connected network, from 0 to 1.
    double connected_share;
    /// The square metres that can be walked.
    double area;
    /// How many crossings there are.
    int32_t crossings;
    /// How many crossings have traffic lights.
    int32_t crossings_with_signals;
} tf_ground_summary;

/// What came of running a recording again.
typedef struct tf_replay {
    /// The system that was first seen to differ; empty if the run was the same throughout.
    const char* differs_in;
    /// The tick at which it ended or differed.
    uint64_t tick;
    /// The world's hash at `tick`.
    tf_hash hash;
    /// Whether it was recorded with other built-in content, as by another version of the library, and so may
    /// well differ.
    bool has_other_built_in_content;
} tf_replay;

/// A world's time.
typedef struct tf_clock {
    /// How many ticks have run.
    uint64_t ticks;
    /// Seconds since the world began.
    double time;
    /// The town clock, in seconds since midnight on the first Monday.
    double town_time;
} tf_clock;

/// What the last tick spent in one of its phases.
typedef struct tf_phase_time {
    /// The phase's name.
    const char* name;
    /// How long it took in the last tick, in seconds.
    double seconds;
    /// How much work it did, in what `counted` names.
    uint64_t count;
    /// What `count` is of, such as `links searched`.
    const char* counted;
} tf_phase_time;

/// A town and its people. Use it from one thread at a time.
typedef struct tf_world tf_world;

/// Makes a world. The same definition and calls give the same world, bit for bit.
TF_API tf_status tf_world_create(const tf_world_definition* definition, tf_world** out);
/// Frees the world, and all that it has handed out.
TF_API tf_status tf_world_destroy(tf_world* world);
/// Runs the ticks that are due after `seconds` more, up to a quarter of a second's worth, and places the
/// bodies between them. Call it every frame.
TF_API tf_status tf_world_advance(tf_world* world, double seconds);
/// Runs exactly one tick.
TF_API tf_status tf_world_step(tf_world* world);
/// Moves the town clock on at once, by up to 8,784 `hours`. To spread that over frames, set `goes_on` in all
/// parts but the last.
TF_API tf_status tf_world_skip(tf_world* world, double hours, bool goes_on);

/// Gives every body, to draw. In C they are not copied, and last only until the world is next changed.
TF_API tf_status tf_world_bodies(tf_world* world, const tf_body** out, size_t* out_count);
/// Copies every body into `buffer`, which has room for `capacity`. With too little room, nothing is copied
/// and `out_count` is the room needed.
TF_API tf_status tf_world_copy_bodies(tf_world* world, tf_body* buffer, size_t capacity, size_t* out_count);
/// Gives what happened in the last `advance` or `step`, and through calls before it, in order.
TF_API tf_status tf_world_events(tf_world* world, const tf_event** out, size_t* out_count);
/// Gives what was asked of your navigation in the last `advance` or `step`, in order.
TF_API tf_status tf_world_destinations(tf_world* world, const tf_destination** out, size_t* out_count);
/// Gives the text of a body's role, activity, animation or item. In C it lasts until the next load, or the
/// next level.
TF_API tf_status tf_world_text_of(tf_world* world, tf_name name, const char** out);
/// Tells what someone is doing and why, what lost and why, and what it thinks of others, as lines of text.
TF_API tf_status tf_world_explain(tf_world* world, tf_person who, const char** out);

/// Adds someone who acts by a role, and gives its handle.
TF_API tf_status tf_world_add_person(tf_world* world, const tf_person_definition* person, tf_person* out);
/// Adds a body that you move and others step round, and gives its handle.
TF_API tf_status tf_world_add_player(tf_world* world, const tf_player_definition* player, tf_person* out);
/// Removes a person or a player. Its handle is then stale, and never names another.
TF_API tf_status tf_world_remove_person(tf_world* world, tf_person who);
/// Puts a player at `location`, turned to `facing`. Call it whenever the player moves.
TF_API tf_status tf_world_move_player(tf_world* world, tf_person who, tf_location location, tf_vec2 facing);
/// Sets what a player can see: a cone of `range` metres, up to 100,000, and 0 to 360 `degrees` in all; or, if
/// `size` is above zero, a rectangle about the player of that size in metres.
TF_API tf_status tf_world_set_view(tf_world* world, tf_person player, float range, float degrees,
                                   tf_vec2 size);
/// Sends someone to the ground nearest `goal`, at 0.1 to 8 metres a second. A `speed` of 0 is its own pace.
TF_API tf_status tf_world_send_to(tf_world* world, tf_person who, tf_location goal, float speed);
/// Makes someone run straight at 0.1 to 8 metres a second for up to 25 `seconds`, off the ground if need be.
/// It then returns to the nearest ground, and takes up what it was doing.
TF_API tf_status tf_world_dash(tf_world* world, tf_person who, tf_vec2 velocity, float seconds);
/// Sends someone in at the door of a place, until `hand_back`. A `place` of 0 is the person's own.
TF_API tf_status tf_world_send_inside(tf_world* world, tf_person who, tf_place place);
/// Has someone take a free slot of a place, and stay in it until `hand_back` or another order. Fails if none
/// is free, or the place is locked to the person or will not serve it.
TF_API tf_status tf_world_use_place(tf_world* world, tf_person who, tf_place place);
/// Ends all that someone is doing. It then stands, and does only what it is told, until `hand_back`.
TF_API tf_status tf_world_take_over(tf_world* world, tf_person who);
/// Lets someone decide for itself again, after `take_over` or an order.
TF_API tf_status tf_world_hand_back(tf_world* world, tf_person who);

/// Sets who moves someone's body. Handed back to the library, it is put on the nearest ground.
TF_API tf_status tf_world_set_moved_by(tf_world* world, tf_person who, tf_moved_by moved_by);
/// Tells where the bodies that you move really are. Call it before each `advance`. Those who have gone, are
/// indoors or are not yours to move are passed over.
TF_API tf_status tf_world_report_bodies(tf_world* world, const tf_body_report* reports, size_t reports_count);
/// Gives the destination that is in force for someone, for after a load.
TF_API tf_status tf_world_destination_of(tf_world* world, tf_person who, tf_destination* out);
/// Gives the hazards that your navigation is to keep someone out of.
TF_API tf_status tf_world_zones_avoided_by(tf_world* world, tf_person who, const tf_zone** out,
                                           size_t* out_count);
/// Answers the ticket of a destination, a host step or a link. An answer that comes too late is ignored.
TF_API tf_status tf_world_answer(tf_world* world, tf_ticket ticket, tf_answer answer);

/// Says where your cameras are, in place of the last call; it can be called every frame. People who are more
/// than `range` metres (80 suits a street) from all of them and from every player go on with their lives, but
/// avoid nobody, which costs far less. With no cameras, as at the start, everybody is moved in full detail.
TF_API tf_status tf_world_set_focus(tf_world* world, const tf_point* cameras, size_t cameras_count,
                                    float range);

/// Tells of all your vehicles near people, in place of the last report. Call it every frame.
TF_API tf_status tf_world_report_vehicles(tf_world* world, const tf_vehicle* vehicles, size_t vehicles_count);
/// Overrides a crossing's signal for people on foot; `auto` gives it back. `crossing` counts along
/// `crossings`.
TF_API tf_status tf_world_set_signal(tf_world* world, uint32_t crossing, tf_choice is_green);
/// Has those who wait at `stop` walk to `door` and board in order, until `room` of them have (0 to 1,000,000)
/// or the bus leaves.
TF_API tf_status tf_world_bus_arrives(tf_world* world, tf_place stop, int32_t room, tf_point door);
/// Ends the boarding at `stop`.
TF_API tf_status tf_world_bus_leaves(tf_world* world, tf_place stop);
/// Alarms people round both ends of a shot.
TF_API tf_status tf_world_report_shot(tf_world* world, tf_location from, tf_location to);
/// Alarms people round an explosion.
TF_API tf_status tf_world_report_blast(tf_world* world, tf_location location);
/// Adds `fear`, from 0 to 1, to those at the spot, and half of it to those who see it from `radius` metres,
/// up to 100,000.
TF_API tf_status tf_world_report_danger(tf_world* world, tf_location location, float radius, float fear);
/// Closes, or reopens, the stretches of path that come within `radius` metres of `centre`, up to 100,000.
/// Fails if there are none.
TF_API tf_status tf_world_set_closed(tf_world* world, tf_location centre, double radius, bool is_closed);
/// Adds an obstacle, or moves the one of the same id. Whoever is in it is put beside it.
TF_API tf_status tf_world_set_obstacle(tf_world* world, const tf_obstacle_definition* obstacle);
/// Takes an obstacle away.
TF_API tf_status tf_world_remove_obstacle(tf_world* world, const char* id);
/// Gives the id of every obstacle, in order.
TF_API tf_status tf_world_obstacles(tf_world* world, const char* const** out, size_t* out_count);
/// Locks a gate, an off-mesh link or a place, in place of any lock that it had.
TF_API tf_status tf_world_lock(tf_world* world, const char* id, const tf_lock_definition* definition);
/// Takes the lock off a gate, an off-mesh link or a place.
TF_API tf_status tf_world_unlock(tf_world* world, const char* id);
/// Gives whether a gate, an off-mesh link or a place is locked just now, for someone with no key. False for
/// an unknown id.
TF_API tf_status tf_world_is_locked(tf_world* world, const char* id, bool* out);

/// Adds someone who lives in the town, and gives its id.
TF_API tf_status tf_world_add_resident(tf_world* world, const tf_resident_definition* definition,
                                       const char** out);
/// Removes a resident for good. Its post is filled by someone else.
TF_API tf_status tf_world_remove_resident(tf_world* world, const char* who);
/// Gives a resident a schedule, as JSON like a scene's. Empty text gives it an ordinary day again.
TF_API tf_status tf_world_set_schedule(tf_world* world, const char* who, const char* schedule);
/// Moves a resident to the place with this id.
TF_API tf_status tf_world_set_home(tf_world* world, const char* who, const char* place);
/// Gives a resident a job at a place. Either may be empty, and is then chosen; with both empty it has no job.
TF_API tf_status tf_world_set_job(tf_world* world, const char* who, const char* job, const char* place);
/// Makes `other` the `kind` of `who`: one of the content's `ties`, such as its `parent`. An empty kind unties
/// them.
TF_API tf_status tf_world_set_tie(tf_world* world, const char* who, const char* other, const char* kind);
/// Sets a fact of one person, or with an empty `who` of the world. An empty value takes it away.
TF_API tf_status tf_world_set_fact(tf_world* world, const char* name, const char* value, const char* who);
/// Gives the ids of all living residents.
TF_API tf_status tf_world_residents(tf_world* world, const char* const** out, size_t* out_count);
/// Gives someone's name, age, home and job.
TF_API tf_status tf_world_record_of(tf_world* world, const char* who, tf_person_record* out);
/// Gives those whom someone is tied to.
TF_API tf_status tf_world_ties_of(tf_world* world, const char* who, const tf_tie** out, size_t* out_count);
/// Gives the stays that a resident means to make on the day that holds `town_time`, from 04:00 to 04:00.
/// `town_time` is from 0 to 4e9 seconds since midnight on the first Monday.
TF_API tf_status tf_world_day_of(tf_world* world, const char* who, double town_time, const tf_stay** out,
                                 size_t* out_count);
/// Gives where a resident is on the way to, or else the next place that it will set out for.
TF_API tf_status tf_world_next_stay(tf_world* world, const char* who, tf_stay* out);
/// Gives the ids of those who are at the place with this id now.
TF_API tf_status tf_world_people_at(tf_world* world, const char* place, const char* const** out,
                                    size_t* out_count);
/// Gives the ids of those who live at the place with this id.
TF_API tf_status tf_world_living_at(tf_world* world, const char* place, const char* const** out,
                                    size_t* out_count);
/// Gives the ids of those who work at the place with this id.
TF_API tf_status tf_world_working_at(tf_world* world, const char* place, const char* const** out,
                                     size_t* out_count);
/// Gives what is suspect in a resident's schedule and job, or with an empty `who` in the content's.
TF_API tf_status tf_world_doubts_about(tf_world* world, const char* who, const char* const** out,
                                       size_t* out_count);
/// Gives a resident a body now, out of its door if need be, and gives its handle.
TF_API tf_status tf_world_call_out(tf_world* world, const char* who, tf_person* out);
/// Tells who the person with this id is and what it is doing and why, as lines of text. It needs no body.
TF_API tf_status tf_world_explain_by_id(tf_world* world, const char* who, const char** out);

/// Adds a door, a bench or another place while the world runs, and gives its handle.
TF_API tf_status tf_world_add_place(tf_world* world, const tf_place_definition* place, tf_place* out);
/// Removes a place, and ends the activities that use it.
TF_API tf_status tf_world_remove_place(tf_world* world, tf_place place);
/// Sets how urgent a need of someone's is, from 0 to 1. It gives the need to one who lacks it, and ends its
/// cooldown.
TF_API tf_status tf_world_set_urgency(tf_world* world, tf_person who, const char* need, float urgency);
/// Gives how urgent a need of someone's is, from 0 to 1.
TF_API tf_status tf_world_urgency_of(tf_world* world, tf_person who, const char* need, float* out);
/// Gives how frightened someone is, from 0 to 1.
TF_API tf_status tf_world_fear_of(tf_world* world, tf_person who, float* out);
/// Gives someone a need of the content, or takes it away.
TF_API tf_status tf_world_set_need(tf_world* world, tf_person who, const char* need, bool has_it);
/// Has someone offer to meet a need of others, or stop offering.
TF_API tf_status tf_world_set_offer(tf_world* world, tf_person who, const char* need, bool has_it);
/// Gives a place a need of the content, for people to meet, or takes it away.
TF_API tf_status tf_world_set_place_need(tf_world* world, tf_place place, const char* need, bool has_it);
/// Has a place offer to meet a need, or stop offering.
TF_API tf_status tf_world_set_place_offer(tf_world* world, tf_place place, const char* need, bool has_it);
/// Gives someone an item, or takes it away.
TF_API tf_status tf_world_set_item(tf_world* world, tf_person who, const char* item, bool has_it);
/// Hurts someone, or heals it. One who is hurt stays where it is and calls for help.
TF_API tf_status tf_world_set_hurt(tf_world* world, tf_person who, bool is_hurt);
/// Kills someone, or revives it. The dead lie where they are until they are revived or removed.
TF_API tf_status tf_world_set_dead(tf_world* world, tf_person who, bool is_dead);
/// Switches a game state, such as `rain` or one of your own. One that the clock switches keeps this value
/// until the clock next does.
TF_API tf_status tf_world_set_state(tf_world* world, const char* state, bool is_on);
/// Gives whether a game state, such as `rain` or `night`, is on.
TF_API tf_status tf_world_is_on(tf_world* world, const char* state, bool* out);
/// Lets content use a `host` step of this name. Each use is an event, whose ticket is to be answered.
TF_API tf_status tf_world_register_step(tf_world* world, const char* name);
/// Sets how two factions stand to each other, both ways.
TF_API tf_status tf_world_set_relation(tf_world* world, const char* faction, const char* other,
                                       tf_relation relation);
/// Adds a line of speech to a category, and keeps those that were there.
TF_API tf_status tf_world_add_line(tf_world* world, const char* category, const char* text);
/// Sets the language of all speech: one that the content has translations for, such as `de`; `en` is the
/// lines as they are written. It has no effect on what happens.
TF_API tf_status tf_world_set_language(tf_world* world, const char* code);
/// Holds someone for the game's own dialogue with a player. If anything but `end_dialogue` ends it, the event
/// `dialogue_ended` is raised.
TF_API tf_status tf_world_start_dialogue(tf_world* world, tf_person who, tf_person player);
/// Lets someone who is held in dialogue go on with its day.
TF_API tf_status tf_world_end_dialogue(tf_world* world, tf_person who);
/// Gives all that someone knows, as JSON: who it is, its day, the people whom it knows and the stories that
/// it has heard.
TF_API tf_status tf_world_knowledge_of(tf_world* world, const char* who, const char** out);
/// Has someone believe a story, true or not, and pass it on. Gives the story's number.
TF_API tf_status tf_world_tell_story(tf_world* world, const char* who, const tf_story_definition* story,
                                     uint32_t* out);

/// Adds a circle of dangerous ground.
TF_API tf_status tf_world_add_zone(tf_world* world, const tf_zone_definition* zone);
/// Adds all the zones of a JSON list, or of an object with one under `zones`, or else none. Lengths are
/// divided by `units_per_metre`, from 1e-6 to 1e6.
TF_API tf_status tf_world_parse_zones(tf_world* world, const char* json, double units_per_metre);
/// Removes the zone that has an id, with no event. Its artefacts stay where they lie.
TF_API tf_status tf_world_remove_zone(tf_world* world, const char* id);
/// Takes an artefact away, which frees its place. Fails for one that is not lying there.
TF_API tf_status tf_world_collect_artefact(tf_world* world, uint64_t instance);
/// Sets the share, from 0 to 1, of the damage of a `type` of hazard that someone is spared.
TF_API tf_status tf_world_set_resistance(tf_world* world, tf_person who, const char* type, float amount);
/// Gives every zone, in the order added.
TF_API tf_status tf_world_zones(tf_world* world, const tf_zone** out, size_t* out_count);
/// Gives the artefacts that lie about.
TF_API tf_status tf_world_artefacts(tf_world* world, const tf_artefact** out, size_t* out_count);
/// Gives the id of the first zone that holds a point, or an empty text.
TF_API tf_status tf_world_zone_at(tf_world* world, tf_location location, const char** out);

/// Tells of a success or a loss of `who`, before whoever can see it. An `amount` of 0.2 is a small thing and
/// 1 a great one, from -1,000 to 1,000. `by` caused it, or is 0. `what` is for gossip, and may be empty.
TF_API tf_status tf_world_report_gain(tf_world* world, tf_person who, double amount, tf_person by,
                                      const char* what);
/// Tells that `who` has looked good or bad, before whoever can see it. An `amount` of 0.2 is a small thing
/// and 1 a great one, from -1,000 to 1,000. `by` caused it, or is 0. `what` is for gossip, and may be empty.
TF_API tf_status tf_world_report_face(tf_world* world, tf_person who, double amount, tf_person by,
                                      const char* what);
/// Tells of a deed of the content, such as `gift`, `help`, `praise` or `humiliate`, that `by` has done to
/// `who`.
TF_API tf_status tf_world_report_deed(tf_world* world, const char* deed, tf_person who, tf_person by);
/// Tells of a shot and who fired it. It alarms people round both of its ends, and those who see it blame
/// `by`.
TF_API tf_status tf_world_report_shot_by(tf_world* world, tf_person by, tf_location from, tf_location to);
/// Tells of an explosion and who set it off. It alarms people round it, and those who see it blame `by`.
TF_API tf_status tf_world_report_blast_by(tf_world* world, tf_person by, tf_location at);
/// Hurts `who`, as the deed `attack`, for which those who see it blame `by`.
TF_API tf_status tf_world_set_hurt_by(tf_world* world, tf_person who, tf_person by);
/// Kills `who`, as the deed `killing`, for which those who see it blame `by`.
TF_API tf_status tf_world_set_dead_by(tf_world* world, tf_person who, tf_person by);
/// Says who is to blame for whomever a vehicle hits; 0 is nobody. `vehicle` counts along those reported.
TF_API tf_status tf_world_set_driver(tf_world* world, uint32_t vehicle, tf_person who);
/// Has someone draw a weapon. Those who see it keep their distance until `put_weapon_away`. With an
/// `aimed_at` that is not 0, it is the deed `threat`.
TF_API tf_status tf_world_draw_weapon(tf_world* world, tf_person who, tf_person aimed_at);
/// Undoes `draw_weapon`, so that people no longer back away from the weapon.
TF_API tf_status tf_world_put_weapon_away(tf_world* world, tf_person who);
/// Gives what the town thinks of someone; or, unless they are empty, one faction or those who live in one
/// terrain. It is not for every frame.
TF_API tf_status tf_world_reputation_of(tf_world* world, const char* who, const char* faction,
                                        const char* district, tf_renown* out);
/// Gives false if someone who keeps the place or works there holds a wrong against the customer.
TF_API tf_status tf_world_will_serve(tf_world* world, tf_place place, tf_person customer, bool* out);
/// Adds a kind of plan, or replaces the one of the same name.
TF_API tf_status tf_world_add_plan(tf_world* world, const tf_plan_definition* plan);
/// Has someone propose a plan of the content. Who joins and who refuses is in the next step's events.
TF_API tf_status tf_world_propose_plan(tf_world* world, const tf_plan_proposal* proposal, tf_plan* out);
/// Answers for a player who has been invited to a plan.
TF_API tf_status tf_world_answer_invitation(tf_world* world, tf_plan plan, tf_person player, bool joins);
/// Moves a plan into sight or out of it, to a place, and up to 8,784 hours later by the town clock. With a
/// `place` of 0 they look for one.
TF_API tf_status tf_world_move_plan(tf_world* world, tf_plan plan, bool is_public, tf_place place,
                                    double hours_later);
/// Ends a plan now, in success or failure, before whoever can see the proposer.
TF_API tf_status tf_world_decide_plan(tf_world* world, tf_plan plan, bool succeeds);
/// Gives where a plan is carried out, which is where a player in it is to go.
TF_API tf_status tf_world_location_of_plan(tf_world* world, tf_plan plan, tf_location* out);
/// Makes a view of opinions, feelings and plans, to be destroyed like any other object. It knows people by
/// their identities.
TF_API tf_status tf_world_standing(tf_world* world, tf_standing** out);
/// Gives someone's identity, which lasts while it has no body. 0 for a stale handle or a resident's dog.
TF_API tf_status tf_world_identity_of(tf_world* world, tf_person who, tf_entity* out);
/// Gives the identity of whoever has a name. 0 for an unknown name or a resident's dog.
TF_API tf_status tf_world_identity_named(tf_world* world, const char* name, tf_entity* out);
/// Gives the name of whoever has an identity.
TF_API tf_status tf_world_name_of_identity(tf_world* world, tf_entity identity, const char** out);

/// Puts other content in force. Activities whose steps it changes end; if it is faulty, nothing changes.
TF_API tf_status tf_world_reload(tf_world* world, tf_content* content);
/// Gives the whole state of the world as bytes, for `load`.
TF_API tf_status tf_world_save(tf_world* world, const uint8_t** out, size_t* out_count);
/// Gives the whole state of the world as bytes, for `load`, with `host_data` stored in it untouched.
TF_API tf_status tf_world_save_with(tf_world* world, const uint8_t* host_data, size_t host_data_count,
                                    const uint8_t** out, size_t* out_count);
/// Gives the bytes of your own that were in the save last loaded.
TF_API tf_status tf_world_loaded_host_data(tf_world* world, const uint8_t** out, size_t* out_count);
/// Becomes the world that was saved, under this one's content and in this one's level. `warnings` then tells
/// what was dropped, if either has changed.
TF_API tf_status tf_world_load(tf_world* world, const uint8_t* bytes, size_t bytes_count);
/// Moves the world into another level. Everybody keeps their life, and is put on the nearest ground;
/// `warnings` then tells what was dropped. It takes about as long as making a world.
TF_API tf_status tf_world_replace_level(tf_world* world, tf_level* level);
/// Gives all that has been done since the world was made, for `replay`. Empty unless it `records`.
TF_API tf_status tf_world_recording(tf_world* world, const uint8_t** out, size_t* out_count);
/// Runs a recording again in a world of its own, and gives what came of it. Its text lasts until this thread
/// next replays.
TF_API tf_status tf_world_replay(const uint8_t* recording, size_t recording_count, tf_replay* out);

/// Gives the handle of whoever has a name. Fails for someone of the crowd who has no body now.
TF_API tf_status tf_world_find_person(tf_world* world, const char* name, tf_person* out);
/// Gives someone's name. It is also known for someone who left in the last step.
TF_API tf_status tf_world_name_of(tf_world* world, tf_person who, const char** out);
/// Gives whether someone has a body: false for one who is indoors or gone.
TF_API tf_status tf_world_has_body(tf_world* world, tf_person who, bool* out);
/// Gives someone's body. Fails for one who is indoors.
TF_API tf_status tf_world_body_of(tf_world* world, tf_person who, tf_body* out);
/// Gives the bodies within `radius` metres of `centre`, on its layer.
TF_API tf_status tf_world_bodies_near(tf_world* world, tf_location centre, float radius, const tf_body** out,
                                      size_t* out_count);
/// Gives where someone of the crowd is, lives and works. Its name lasts, though its handle is new each time
/// that it gets a body.
TF_API tf_status tf_world_whereabouts(tf_world* world, const char* name, tf_whereabouts* out);
/// Gives how many of the crowd are out of doors, with a body or without, not counting dogs.
TF_API tf_status tf_world_people_outdoors(tf_world* world, int32_t* out);
/// Gives what someone wants of its legs, before others are avoided.
TF_API tf_status tf_world_intent_of(tf_world* world, tf_person who, tf_walk_intent* out);
/// Gives the corners ahead of someone, in metres, as far as it has planned.
TF_API tf_status tf_world_route_of(tf_world* world, tf_person who, const tf_point** out, size_t* out_count);
/// Gives whom someone keeps beside, as a dog does its owner; or 0.
TF_API tf_status tf_world_leader_of(tf_world* world, tf_person who, tf_person* out);
/// Gives the size of the walkable ground, and how well it is connected.
TF_API tf_status tf_world_ground(tf_world* world, tf_ground_summary* out);
/// Gives whether a location is on walkable ground.
TF_API tf_status tf_world_is_on_ground(tf_world* world, tf_location location, bool* out);
/// Gives the walkable ground nearest to a location.
TF_API tf_status tf_world_nearest_ground(tf_world* world, tf_location location, tf_location* out);
/// Gives whether two points are on one floor with nothing between them. It does not ask your `sight`.
TF_API tf_status tf_world_has_sight(tf_world* world, tf_location from, tf_location to, bool* out);
/// Gives every place of the world.
TF_API tf_status tf_world_places(tf_world* world, const tf_place_info** out, size_t* out_count);
/// Gives the handle of the place that has an id.
TF_API tf_status tf_world_find_place(tf_world* world, const char* id, tf_place* out);
/// Gives a place's id. It is also known for one that was removed just before the last step.
TF_API tf_status tf_world_name_of_place(tf_world* world, tf_place place, const char** out);
/// Gives the needs that a place offers to meet, for `text_of`, less those that game states have switched off.
TF_API tf_status tf_world_offers_of(tf_world* world, tf_place place, const tf_name** out, size_t* out_count);
/// Gives where people stand or sit to use a place.
TF_API tf_status tf_world_slots_of(tf_world* world, tf_place place, const tf_slot** out, size_t* out_count);
/// Gives, for each slot of a place, who is in it or on the way, or 0; and then the queue, the next in turn
/// first.
TF_API tf_status tf_world_users_of(tf_world* world, tf_place place, const tf_person** out, size_t* out_count);
/// Gives every crossing, with its signal and whether anybody is on it, for your drivers.
TF_API tf_status tf_world_crossings(tf_world* world, const tf_crossing** out, size_t* out_count);
/// Gives what is legal but suspect, in the level and in calls so far.
TF_API tf_status tf_world_warnings(tf_world* world, const char* const** out, size_t* out_count);
/// Gives the ticks that have run, the world's time and the town clock.
TF_API tf_status tf_world_clock(tf_world* world, tf_clock* out);
/// Gives a hash of the whole state, which is equal for two worlds that have had the same history.
TF_API tf_status tf_world_hash(tf_world* world, tf_hash* out);
/// Gives what the last tick spent in each of its phases.
TF_API tf_status tf_world_phase_times(tf_world* world, const tf_phase_time** out, size_t* out_count);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
