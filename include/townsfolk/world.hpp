#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "townsfolk/content.hpp"
#include "townsfolk/events.hpp"
#include "townsfolk/ground.hpp"
#include "townsfolk/level.hpp"
#include "townsfolk/lives.hpp"
#include "townsfolk/obstacles.hpp"
#include "townsfolk/people.hpp"
#include "townsfolk/result.hpp"
#include "townsfolk/social.hpp"
#include "townsfolk/standing.hpp"
#include "townsfolk/tasks.hpp"

namespace townsfolk {

/// The number by which a world's social and hazard callbacks know a person; 0 for nobody.
constexpr EntityId entity_of(PersonId who) {
    return who.generation == 0 ? 0 : (EntityId{who.index} << 32U) | who.generation;
}

/// The person that a world's social and hazard callbacks mean by a number. It undoes `entity_of`.
constexpr PersonId person_of(EntityId entity) {
    return {static_cast<std::uint32_t>(entity >> 32U), static_cast<std::uint32_t>(entity)};
}

/// One role's part in a crowd of a fixed mix.
struct RoleShare {
    /// One of the content's roles, but not `player` or one that is fixed to its post.
    std::string role{};
    /// Its share, against the other roles' weights, from 0 to 1e9. Default: 1.
    double weight = 1;
};

/// What a world is made with.
struct WorldDefinition {
    /// The ground and the places, which are copied. Empty by default; `generate_town` makes one up.
    Level level{};
    /// The content, which is copied. The built-in content by default.
    Content content{};
    /// How many of the crowd are out at the busiest hour, from 0 to what the ground can hold: 4 a square
    /// metre, and 4 million in all. Absent suits the level's size. Default: 0.
    std::optional<int> people = 0;
    /// The seed of all its dice; any number. Default: 1.
    std::uint64_t seed = 1;
    /// Roles with their weights. If there are any, exactly `people` are out in this mix at all hours.
    /// Otherwise the content's schedule holds.
    std::vector<RoleShare> roles{};
    /// The share of the crowd, from 0 to 1, who walk in twos and threes. If absent, 0.35, or 0 with `roles`.
    std::optional<double> in_company{};
    /// The town clock at the start, from 0 to 1e9 seconds since midnight on a Monday. Default: noon.
    double start_time = 12 * 3600;
    /// The seconds that a day of the town clock takes, from 1 to 1e9. Default: 86,400.
    double day_length = 24 * 3600;
    /// How many ticks a second takes, from 10 to 240. Default: 30.
    int ticks_per_second = 30;
    /// How many links route searches may look at in one tick, up to 1e9; 0 suits the number of people.
    int route_budget = 0;
    /// How often people steer and mind their way, from 0.5 for five times a second to 1 for ten. Default: 1.
    double detail = 1;
    /// Whether the crowd goes without bodies while there is no player. Otherwise all of it then has one, and
    /// ticks stay dearer for it afterwards.
    bool bodies_need_a_player = false;
    /// Lends the host's threads. If absent, all work is done on the caller's.
    ParallelFor parallel_for{};
    /// How many of the units of length in the content's `social` settings, such as pixels, make a metre; from
    /// 1e-6 to 1e6. Default: 1.
    double units_per_metre = 1;
    /// The host's own gatherings and opinions; none by default. They know a person by its `entity_of`.
    SocialCallbacks social{};
    /// The host's own rules for damage and artefacts; none by default. They know a person by its `entity_of`,
    /// and its tags are its role and its faction.
    HazardCallbacks hazards{};
    /// Whether one point on the floor can be seen from another of its layer. If absent, `World::has_sight`
    /// decides. It is called only from the caller's thread, and must not change the world.
    std::function<bool(Location from, Location to)> sight{};
    /// Who moves the bodies of the crowd, and of anyone who is added without a word on it. With
    /// `host_navigation`, a level of places alone will do. Default: library.
    MovedBy moved_by = MovedBy::library;
    /// Whether it keeps all that the host does, for `World::recording`.
    bool records = false;
};

/// A story for `World::tell_story`. People and places are named by their ids.
struct StoryDefinition {
    /// The id of whom it is about.
    std::string about{};
    /// The id of who is said to have caused it; empty for nobody.
    std::string by{};
    /// What is said to have happened: a deed of the content, or words of your own in the past tense, which
    /// need a `gain` or a `face`.
    std::string what{};
    /// With words of your own, what `about` gained or lost, from -1,000 to 1,000: 0.2 is a small thing and 1
    /// a great one. The greater, the further it spreads.
    double gain = 0;
    /// With words of your own, the face that `about` won or lost, from -1,000 to 1,000: 0.2 is a small thing
    /// and 1 a great one.
    double face = 0;
    /// The id of the place where it is said to have happened; empty for nowhere in particular.
    std::string place{};
    /// The id of who tells it; empty for a stranger.
    std::string from{};
};

/// What some people think of one.
struct Renown {
    /// How well it is thought of, from -1 to 1: the mean among those who have an opinion.
    double regard = 0;
    /// How many were asked.
    int people = 0;
    /// How many of those asked have an opinion.
    int known_by = 0;
    /// How many of those asked hold a wrong against it.
    int blamed_by = 0;
    /// The three weightiest stories, a line each, in the language in force.
    std::string reasons{};
};

/// What came of running a recording again.
struct Replay {
    /// The system that was first seen to differ; empty if the run was the same throughout.
    std::string_view differs_in{};
    /// The tick at which it ended or differed.
    std::uint64_t tick = 0;
    /// The world's hash at `tick`.
    std::uint64_t hash = 0;
    /// Whether it was recorded with other built-in content, as by another version of the library, and so may
    /// well differ.
    bool has_other_built_in_content = false;
};

/// What the last tick spent in one of its phases.
struct PhaseTime {
    /// The phase's name.
    std::string_view name;
    /// What `count` is of, such as `links searched`.
    std::string_view counted;
    /// How long it took in the last tick, in seconds.
    double seconds = 0;
    /// How much work it did, in what `counted` names.
    std::size_t count = 0;
};

struct WorldState;

/// A town and its people. The same definition and calls give the same world, bit for bit.
/// Use it from one thread at a time. What it returns by view lasts until the next call that is not const.
class World {
public:
    /// Makes a world, with its crowd. Fails for a faulty level, faulty content or a value out of range.
    static Result<World> create(const WorldDefinition& definition);

    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    /// Runs as many ticks as are due after `seconds` more, which is 0 or more; but at most a quarter of a
    /// second's worth, so that one slow frame does not cause another. Bodies are then placed between ticks,
    /// for smooth drawing.
    Status advance(double seconds);
    /// Runs exactly one tick.
    void step();

    /// Every body, to draw. Someone who is indoors has none.
    [[nodiscard]] std::span<const Body> bodies() const;
    /// What happened in the last `advance` or `step`, and through calls before it.
    [[nodiscard]] const Events& events() const;
    /// The text of a role, an activity, an animation or another `Name` of a body or an event.
    [[nodiscard]] std::string_view text_of(Name name) const;

    /// Adds someone who acts by a role, and returns its handle.
    Result<PersonId> add_person(const PersonDefinition& definition);
    /// Adds a body that the host moves and others step round, and returns its handle.
    Result<PersonId> add_player(const PlayerDefinition& definition);
    /// Removes a person or a player. Its handle is then stale, and never names another.
    Status remove_person(PersonId who);
    /// Puts a player at `position` and `height`, in metres, turned to `facing`. It stays on its layer unless
    /// one is given. Call it whenever the player moves.
    Status move_player(PersonId who, Point position, Vec2 facing, std::optional<int> layer = {},
                       float height = 0);
    /// Sends someone to the ground nearest `goal`, at a `speed` of 0.1 to 8 metres a second, or else its own
    /// pace.
    Status send_to(PersonId who, Location goal, std::optional<float> speed = {});
    /// Makes someone run straight at 0.1 to 8 metres a second for up to 25 `seconds`, off the ground if need
    /// be. Buildings stop it. It then returns to the nearest ground and takes up what it was doing.
    Status dash(PersonId who, Vec2 velocity, float seconds);
    /// Closes, or reopens, the stretches of path that come within `radius` metres of a point, up to 100,000.
    /// Fails if there are none. To reopen a circle just as it was closed leaves closed what other circles
    /// have closed too.
    Status set_closed(Location centre, double radius, bool closed);

    /// Adds an obstacle, or moves the one that has its id. Whoever is in it is put beside it. There can be
    /// 20,000.
    Status set_obstacle(const ObstacleDefinition& obstacle);
    /// Takes away the obstacle that has an id.
    Status remove_obstacle(std::string_view id);
    /// Every obstacle that the host has set, in order of id.
    [[nodiscard]] std::vector<ObstacleDefinition> obstacles() const;
    /// Locks the gate, off-mesh link or place that has an id, in place of any lock that it had; by default to
    /// everybody. Those on their way are stopped.
    Status lock(std::string_view id, const LockDefinition& lock = {});
    /// Takes the lock off the gate, off-mesh link or place that has an id.
    Status unlock(std::string_view id);
    /// Whether a gate, an off-mesh link or a place is locked just now, for someone with no key. False for an
    /// unknown id.
    [[nodiscard]] bool is_locked(std::string_view id) const;

    /// Adds someone who lives in the town, and has a body only while out of doors. Returns its id.
    Result<std::string> add_resident(const ResidentDefinition& definition);
    /// Removes the resident with this id for good. Its post is filled by someone else.
    Status remove_resident(std::string_view who);
    /// Gives a resident a schedule, as JSON like a scene's. Empty text gives it an ordinary day again.
    Status set_schedule(std::string_view who, std::string_view schedule);
    /// Moves a resident to the place with this id.
    Status set_home(std::string_view who, std::string_view place);
    /// Gives a resident one of the content's jobs, at the place with this id. Either may be empty, and is
    /// then chosen to suit the other. With both empty it has no job.
    Status set_job(std::string_view who, std::string_view job, std::string_view place);
    /// Makes `other` the `kind` of `who`: one of the content's `ties`, such as its `parent`. An empty kind
    /// unties them.
    Status set_tie(std::string_view who, std::string_view other, std::string_view kind);
    /// Sets a fact that content can ask about: of one person, or with no `who` of the world. An empty value
    /// takes it away.
    Status set_fact(std::string_view name, std::string_view value, std::string_view who = {});
    /// Gives the resident with this id a body now, out of its door if need be, and returns its handle. Unless
    /// it gets an order, it goes on with its day.
    Result<PersonId> call_out(std::string_view who);
    /// For asking about records, ties and days. It lasts until the next call that is not const.
    [[nodiscard]] LivesView lives() const;
    /// The ids of those who are inside a place, or are staying at it out of doors.
    [[nodiscard]] Result<std::vector<std::string>> people_at(std::string_view place) const;

    /// Sets who moves someone's body. It carries on with what it was doing. Handed back to the library, it is
    /// put on the nearest ground.
    Status set_moved_by(PersonId who, MovedBy moved_by);
    /// Tells where the bodies that the host moves really are. Call it before each `advance`. Those who have
    /// gone, are indoors or are not the host's to move, players among them, are passed over.
    Status report_bodies(std::span<const BodyReport> bodies);
    /// The destination that is in force for someone, for after a load. `stop` for a stale handle.
    [[nodiscard]] Destination destination_of(PersonId who) const;
    /// Replaces `found` with the hazards that someone's way is to keep out of. It gets a new destination when
    /// it learns of one.
    void zones_avoided_by(PersonId who, std::vector<const Zone*>& found) const;

    /// Sets what a player can see. No body appears or goes in that, except at a door.
    Status set_view(PersonId player, const View& view);
    /// Moves the town clock on at once, by 0 to 8,784 `hours`, with the plans and meetings of that time. The
    /// crowd is then as that hour would have it. To spread a skip over frames, make it in parts, with
    /// `goes_on` for all but the last.
    Status skip(double hours, bool goes_on = false);

    /// Says where the game's cameras are, in place of the last call's; it can be called every frame. People
    /// who are more than `range` metres (0 to 100,000) from all of them and from every player go on with
    /// their lives, but avoid nobody, which costs far less. With no cameras, as at the start, everybody is
    /// moved in full detail.
    Status set_focus(std::span<const Point> cameras, float range = 80);

    /// Tells of all the host's vehicles near people, in place of the last report. Call it every frame.
    Status report_vehicles(std::span<const Vehicle> vehicles);
    /// Overrides a crossing's signal for people on foot, or with nothing gives it back. `crossing` counts
    /// from 0 along `crossings()`.
    Status set_signal(std::size_t crossing, std::optional<bool> is_green);
    /// Has those who wait at `stop` walk to `door` and board in order, until `room` have (0 to 1,000,000) or
    /// the bus leaves. `door` is in front of the stop if absent.
    Status bus_arrives(PlaceId stop, int room, std::optional<Point> door = {});
    /// Ends the boarding that `bus_arrives` began at `stop`.
    Status bus_leaves(PlaceId stop);
    /// Tells of a shot, which alarms people round both of its ends: within 30 m in the built-in content.
    Status report_shot(Location from, Location to);
    /// Tells of an explosion, which alarms people round it: within 30 m in the built-in content.
    Status report_blast(Location at);
    /// Tells of a shot and who fired it. It alarms people round both of its ends, and those who see it blame
    /// `by`.
    Status report_shot_by(PersonId by, Location from, Location to);
    /// Tells of an explosion and who set it off. It alarms people round it, and those who see it blame `by`.
    Status report_blast_by(PersonId by, Location at);
    /// Says who is to blame for whomever a vehicle hits, until it is said again. `vehicle` counts from 0
    /// along those given to `report_vehicles`. For no driver, name nobody.
    Status set_driver(std::uint32_t vehicle, PersonId who);
    /// Has someone draw a weapon. Those who see it keep their distance until `put_weapon_away`. To aim it at
    /// someone is the deed `threat`.
    Status draw_weapon(PersonId who, PersonId aimed_at = {});
    /// Undoes `draw_weapon`, so that people no longer back away from the weapon.
    Status put_weapon_away(PersonId who);

    /// Adds a door, a bench or another place while the world runs, and returns its handle.
    Result<PlaceId> add_place(const Place& place);
    /// Removes a place, and ends the activities that use it.
    Status remove_place(PlaceId place);

    /// Ends all that the person is doing. It then stands, and does only what it is told, until handed back.
    Status take_over(PersonId who);
    /// Lets someone decide for itself again, after `take_over` or an order.
    Status hand_back(PersonId who);
    /// Has someone take a free slot of a place, and stay in it until `hand_back` or another order. A player
    /// takes the nearest at once; see the `SlotEvent`. Fails if none is free, or the place is locked to the
    /// person or will not serve it.
    Status use_place(PersonId who, PlaceId place);

    /// Sends someone in at the door of a place, by default its own, until `hand_back`.
    Status send_inside(PersonId who, PlaceId place = {});

    /// Sets how urgent a need of someone's is, from 0 to 1. It gives the need to one who lacks it, and ends
    /// its cooldown.
    Status set_urgency(PersonId who, std::string_view need, float urgency);
    /// How urgent a need of someone's is, from 0 to 1; 0 if it lacks the need.
    [[nodiscard]] Result<float> urgency_of(PersonId who, std::string_view need) const;
    /// How frightened someone is, from 0 to 1; 0 for a stale handle.
    [[nodiscard]] float fear_of(PersonId who) const;
    /// Gives someone a need of the content, or takes it away.
    Status set_need(PersonId who, std::string_view need, bool has_it);
    /// Gives a place a need of the content, for people to meet, or takes it away.
    Status set_need(PlaceId place, std::string_view need, bool has_it);
    /// Has someone offer to meet a need of others, or stop offering.
    Status set_offer(PersonId who, std::string_view need, bool has_it);
    /// Has a place offer to meet a need, or stop offering.
    Status set_offer(PlaceId place, std::string_view need, bool has_it);
    /// Gives someone one of the content's items, or takes it away.
    Status set_item(PersonId who, std::string_view item, bool has_it);
    /// Hurts someone, or heals it. One who is hurt stays where it is and calls for help.
    Status set_hurt(PersonId who, bool is_hurt);
    /// Kills someone, or revives it. The dead lie where they are until they are revived or removed.
    Status set_dead(PersonId who, bool is_dead);
    /// Hurts `who`, as the deed `attack`, for which those who see it blame `by`.
    Status set_hurt_by(PersonId who, PersonId by);
    /// Kills `who`, as the deed `killing`, for which those who see it blame `by`.
    Status set_dead_by(PersonId who, PersonId by);
    /// Adds `fear`, from 0 to 1, to those at the spot, and half of it to those who see it from `radius`
    /// metres, up to 100,000.
    Status report_danger(Location at, float radius, float fear = 1);
    /// Switches a game state, such as `rain` or one of your own. One that the clock switches keeps this value
    /// until the clock next does.
    Status set_state(std::string_view state, bool is_on);
    /// Whether a game state, such as `rain` or `night`, is on. False for an unknown one.
    [[nodiscard]] bool is_on(std::string_view state) const;
    /// Lets content use a `host` step of this name. Each use is an event, whose ticket is to be answered.
    Status register_step(std::string_view name);
    /// Answers the ticket of a `host` step, a destination or an off-mesh link. An answer that comes too late
    /// is ignored.
    void answer(Ticket ticket, Answer answer);

    /// Sets how two factions stand to each other, both ways. A faction is allied with itself unless this says
    /// otherwise.
    Status set_relation(std::string_view faction, std::string_view other, Relation relation);
    /// Adds a line of speech to a category, and keeps those that were there. A faction's gossip is the
    /// category `remark_gossip:FACTION`.
    Status add_line(std::string_view category, std::string_view text);
    /// Sets the language of all speech from now on: one that the content has translations for, such as `de`;
    /// `en` is the lines as they are written. It has no effect on what happens, is in no save, and lasts
    /// through a load.
    Status set_language(std::string_view code);
    /// Holds someone for the game's own dialogue: it stops or stays seated, faces the player and says
    /// nothing. Fails for someone in danger. If anything but `end_dialogue` ends it, the event
    /// `dialogue_ended` is raised.
    Status start_dialogue(PersonId who, PersonId player);
    /// Lets someone whom `start_dialogue` holds go on with its day.
    Status end_dialogue(PersonId who);
    /// All that the person with this id knows, as JSON for a dialogue script: who it is, its day, the people
    /// whom it knows and the stories that it has heard. It needs no body.
    [[nodiscard]] Result<std::string> knowledge_of(std::string_view who) const;
    /// Has the person with this id believe a story, true or not, and pass it on. Returns its number, for
    /// `StandingView::has_heard`. Fails for someone who is in the story.
    Result<std::uint32_t> tell_story(std::string_view who, const StoryDefinition& story);

    /// Adds a circle of dangerous ground. There can be 20,000.
    Status add_zone(const Zone& zone);
    /// Removes the zone that has an id, with no event. Its artefacts stay where they lie.
    Status remove_zone(std::string_view id);
    /// Takes an artefact away, which frees its place in the zone. Fails for one that is not lying there.
    Status collect_artefact(std::uint64_t instance);
    /// Sets the share, from 0 to 1, of the damage of a `type` of hazard that someone is spared.
    Status set_resistance(PersonId who, std::string_view type, float amount);
    /// Every zone, in the order added.
    [[nodiscard]] std::span<const Zone> zones() const;
    /// The artefacts that lie about, the oldest first.
    [[nodiscard]] std::span<const Artefact> artefacts() const;
    /// The first zone that holds a location, or null.
    [[nodiscard]] const Zone* zone_at(Location location) const;

    /// Tells of a success or a loss of `who`, before whoever can see it. An `amount` of 0.2 is a small thing
    /// and 1 a great one, from -1,000 to 1,000. `by` caused it, if anyone did. `what` is for gossip: a deed
    /// of the content, or words of your own in the past tense.
    Status report_gain(PersonId who, double amount, PersonId by = {}, std::string_view what = {});
    /// Tells that `who` has looked good or bad, before whoever can see it. An `amount` of 0.2 is a small
    /// thing and 1 a great one, from -1,000 to 1,000. `by` caused it, if anyone did. `what` is for gossip: a
    /// deed of the content, or words of your own in the past tense.
    Status report_face(PersonId who, double amount, PersonId by = {}, std::string_view what = {});
    /// Tells of a deed of the content, such as `gift`, `help`, `praise` or `theft`, that `by` has done to
    /// `who`. A wrong with no victim, such as `trespass`, names only `by`.
    Status report_deed(std::string_view deed, PersonId who, PersonId by = {});
    /// Adds a kind of plan, or replaces the one that has its name.
    Status add_plan(const Plan& plan);
    /// Has someone propose a plan. Who joins and who refuses is in the next step's events. A player in a plan
    /// is to go to its `location_of`.
    Result<PlanId> propose_plan(const PlanProposal& proposal);
    /// Answers for a player who has been invited to a plan.
    Status answer_invitation(PlanId plan, PersonId player, bool joins);
    /// Moves a plan that is under way into sight or out of it, to a place, or to a later hour.
    Status move_plan(PlanId plan, const PlanMove& move);
    /// Ends a plan now, in success or failure, before whoever can see the proposer.
    Status decide_plan(PlanId plan, bool succeeds);
    /// Where a plan is carried out, which is where a player in it is to go. Fails once it has ended.
    [[nodiscard]] Result<Location> location_of(PlanId plan) const;
    /// What the town thinks of the person with this id; or, unless they are empty, what one `faction` does,
    /// or those who live in the terrain `district`. It asks everybody, so it is not for every frame.
    [[nodiscard]] Result<Renown> reputation_of(std::string_view who, std::string_view faction = {},
                                               std::string_view district = {}) const;
    /// Whether a place will serve a customer: false if someone who keeps it or works there holds a wrong
    /// against the customer, and for a stale handle.
    [[nodiscard]] bool will_serve(PlaceId place, PersonId customer) const;
    /// For asking about opinions, feelings and plans. It knows people by `identity_of`, which lasts when a
    /// resident has no body.
    [[nodiscard]] StandingView standing() const;
    /// The number by which `standing()` knows someone. 0 for a stale handle or a resident's dog.
    [[nodiscard]] EntityId identity_of(PersonId who) const;
    /// The number by which `standing()` knows whoever has a name, with a body or without. 0 for an unknown
    /// name or a resident's dog.
    [[nodiscard]] EntityId identity_of(std::string_view name) const;
    /// The name of whoever `standing()` knows by a number. Empty for an unknown one.
    [[nodiscard]] std::string name_of_identity(EntityId identity) const;

    /// What someone is doing and why, what lost and why, and what it thinks of others, as lines of text.
    [[nodiscard]] Result<std::string> explain(PersonId who) const;
    /// Who the person with this id is and what it is doing and why, as lines of text. It needs no body.
    [[nodiscard]] Result<std::string> explain_by_id(std::string_view who) const;
    /// Puts other content in force. Activities whose steps it changes end; if it is faulty, nothing changes.
    Status reload(const Content& content);

    /// The whole state of the world as bytes, for `load`. `host_data` is stored with it, untouched, and is
    /// `loaded_host_data()` after a load.
    [[nodiscard]] std::vector<std::uint8_t> save(std::span<const std::uint8_t> host_data = {}) const;
    /// Becomes the world that was saved, under this one's content and in this one's level, however that has
    /// been edited. `warnings` then tells what was dropped. If it fails, nothing changes.
    Status load(std::span<const std::uint8_t> bytes);
    /// Moves the world into another level, as if it were saved and loaded there. `warnings` then tells what
    /// was dropped. It takes about as long as making a world.
    Status replace_level(const Level& level);
    /// The `host_data` that was in the save last loaded; empty before any load.
    [[nodiscard]] std::span<const std::uint8_t> loaded_host_data() const;
    /// The level, the content and all that has been done since the world was made, for `replay`. Empty unless
    /// the definition `records`.
    [[nodiscard]] std::vector<std::uint8_t> recording() const;
    /// Runs a recording again in a world of its own, and tells whether and where it differed.
    static Result<Replay> replay(std::span<const std::uint8_t> recording);

    /// The handle of whoever has a name. Fails for someone of the crowd who has no body now.
    [[nodiscard]] Result<PersonId> find_person(std::string_view name) const;
    /// Someone's name, which is its id. Also known for someone who left in the last step; empty for other
    /// stale handles.
    [[nodiscard]] std::string name_of(PersonId who) const;
    /// Someone's body. Fails for one who is indoors, and for a stale handle.
    [[nodiscard]] Result<Body> body_of(PersonId who) const;
    /// Where someone of the crowd is, lives and works. Its name lasts, though its handle is new each time
    /// that it gets a body.
    [[nodiscard]] Result<Whereabouts> whereabouts(std::string_view name) const;
    /// How many of the crowd are out, and which of its roles have no place.
    [[nodiscard]] CrowdSummary crowd() const;
    /// Replaces `found` with the bodies within `radius` metres of `centre`, on its layer.
    void bodies_near(Location centre, float radius, std::vector<Body>& found) const;
    /// What someone wants of its legs, before others are avoided. All zero for a stale handle.
    [[nodiscard]] WalkIntent intent_of(PersonId who) const;
    /// The corners ahead of someone, in metres, as far as it has planned: a wanderer knows only its next
    /// turn.
    [[nodiscard]] std::vector<Point> route_of(PersonId who) const;
    /// Whom someone keeps beside, as a dog does its owner; or nobody.
    [[nodiscard]] PersonId leader_of(PersonId who) const;

    /// Whether a location is on walkable ground.
    [[nodiscard]] bool is_on_ground(Location location) const;
    /// The walkable ground nearest to a location. Fails if there is none near it.
    [[nodiscard]] Result<Location> nearest_ground(Location location) const;
    /// Whether two points are on one floor, with no building, wall or obstacle that blocks sight between
    /// them. It does not ask the host.
    [[nodiscard]] bool has_sight(Location from, Location to) const;
    /// Every place of the world, with what the level left out filled in.
    [[nodiscard]] std::span<const PlaceInfo> places() const;
    /// The handle of the place that has an id. Fails if there is none.
    [[nodiscard]] Result<PlaceId> find_place(std::string_view id) const;
    /// A place's id. Also known for one removed just before the last step; empty for other stale handles.
    [[nodiscard]] std::string name_of(PlaceId place) const;
    /// Whether a place is open now, by its hours and the town clock. False for a stale handle.
    [[nodiscard]] bool is_open(PlaceId place) const;
    /// Who is in a place's slots and in its queue. Empty for a stale handle.
    [[nodiscard]] PlaceUse use_of(PlaceId place) const;
    /// The needs that a place offers to meet, for `text_of`, less those that game states have switched off.
    [[nodiscard]] std::vector<Name> offers_of(PlaceId place) const;
    /// Every crossing of a road. Other calls name one by its position here.
    [[nodiscard]] std::span<const CrossingInfo> crossings() const;
    /// Whether anybody is on a crossing, or stepping on to it. `crossing` counts from 0 along `crossings()`.
    [[nodiscard]] bool is_occupied(std::size_t crossing) const;
    /// Whether a crossing's signal is green for people on foot; false where there is none. `crossing` counts
    /// from 0 along `crossings()`.
    [[nodiscard]] bool is_green(std::size_t crossing) const;
    /// The size of the walkable ground, and how well it is connected.
    [[nodiscard]] const GroundSummary& ground() const;
    /// What is legal but suspect, in the level and in calls so far.
    [[nodiscard]] std::span<const Error> warnings() const;

    /// How many ticks have run since the world began.
    [[nodiscard]] std::uint64_t ticks() const;
    /// Seconds since the world began.
    [[nodiscard]] double time() const;
    /// The town clock, in seconds since midnight on the first Monday.
    [[nodiscard]] double town_time() const;
    /// A hash of the whole state, which is equal for two worlds that have had one history.
    [[nodiscard]] std::uint64_t hash() const;
    /// What the last tick spent in each of its phases.
    [[nodiscard]] std::span<const PhaseTime> phase_times() const;

private:
    friend struct Footprint;
    explicit World(std::unique_ptr<WorldState> state);

    std::unique_ptr<WorldState> state_;
};

/// Every fault that would make a world refuse the content.
std::vector<Error> find_faults(const Content& content);

}  // namespace townsfolk
