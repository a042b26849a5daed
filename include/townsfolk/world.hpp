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

constexpr EntityId entity_of(PersonId who) {
    return who.generation == 0 ? 0 : (EntityId{who.index} << 32U) | who.generation;
}

constexpr PersonId person_of(EntityId entity) {
    return {static_cast<std::uint32_t>(entity >> 32U), static_cast<std::uint32_t>(entity)};
}

struct RoleShare {
    std::string role{};
    /// Relative to the other roles' weights, from 0 to 1e9.
    double weight = 1;
};

struct WorldDefinition {
    Level level{};
    Content content{};
    /// How many of the crowd are out at the busiest hour, up to what the ground can hold. Absent suits the
    /// level's size.
    std::optional<int> people = 0;
    std::uint64_t seed = 1;
    /// If there are any, exactly that many are out in this mix at all hours. Otherwise the content's schedule
    /// holds.
    std::vector<RoleShare> roles{};
    /// The share of them, 0 to 1, who walk in twos and threes. If absent, 0.35 in the everyday mix and 0 in
    /// others.
    std::optional<double> in_company{};
    /// The town clock at the start, from 0 to 1e9 seconds since midnight on a Monday.
    double start_time = 12 * 3600;
    /// The seconds that a day of the town clock takes, from 1 to 1e9.
    double day_length = 24 * 3600;
    /// From 10 to 240.
    int ticks_per_second = 30;
    /// Links that route searches may look at in one tick, up to 1e9; 0 suits the number of people.
    int route_budget = 0;
    /// From 0.5 to 1. People steer and mind their way ten times a second at 1, and five times at 0.5.
    double detail = 1;
    /// While there is no player, none of the crowd has a body. Otherwise all of it then has one, and ticks
    /// stay dearer for it afterwards.
    bool bodies_need_a_player = false;
    /// If absent, all work is done on the caller's thread.
    ParallelFor parallel_for{};
    /// From 1e-6 to 1e6: for the lengths in the content's `social` settings, if those are in pixels.
    double units_per_metre = 1;
    /// Entities' ids in these are `entity_of` a person; their tags are the role and the faction.
    SocialCallbacks social{};
    HazardCallbacks hazards{};
    /// Whether one point on the floor can be seen from another of its layer. If absent, it can unless a
    /// building is between. It is called only from the caller's thread, and must not change the world.
    std::function<bool(Location from, Location to)> sight{};
    /// For the crowd, and for anyone who is added without a word on it. With `host_navigation`, a level of
    /// places alone will do.
    MovedBy moved_by = MovedBy::library;
    /// Keeps all that the host does, for `World::recording`.
    bool records = false;
};

/// A story for `World::tell_story`. People and places are named by their ids.
struct StoryDefinition {
    /// Whom it is about, and who is said to have caused it, if anyone.
    std::string about{};
    std::string by{};
    /// A deed of the content, or words of your own in the past tense.
    std::string what{};
    /// With words of your own, how well or ill it went for them: 0.2 is a small thing and 1 a great one. The
    /// greater, the further it spreads.
    double gain = 0;
    double face = 0;
    /// Where it is said to have happened, and who tells it. Either may be empty.
    std::string place{};
    std::string from{};
};

/// What some people think of one.
struct Renown {
    /// From -1 to 1: the mean among those who have an opinion.
    double regard = 0;
    /// How many were asked, how many of them have an opinion, and how many hold a wrong against it.
    int people = 0;
    int known_by = 0;
    int blamed_by = 0;
    /// The three weightiest stories, a line each, in the language in force.
    std::string reasons{};
};

/// What came of running a recording again.
struct Replay {
    /// Empty if the run was the same throughout. Otherwise the system that was first seen to differ.
    std::string_view differs_in{};
    /// Where it ended or differed, and the world's hash there.
    std::uint64_t tick = 0;
    std::uint64_t hash = 0;
    /// It was recorded by another version of the library, so may well differ.
    bool has_other_built_in_content = false;
};

/// What the last tick spent in one of its phases.
struct PhaseTime {
    std::string_view name;
    /// What `count` is of, such as `links searched`.
    std::string_view counted;
    double seconds = 0;
    std::size_t count = 0;
};

struct WorldState;

/// A town and its people. The same definition and calls give the same world, bit for bit.
/// Use it from one thread at a time. What it returns by view lasts until the next call that is not const.
class World {
public:
    static Result<World> create(const WorldDefinition& definition);

    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    /// Runs as many ticks as are due after `seconds` more, up to a quarter of a second's worth, so that one
    /// slow frame does not cause another. Bodies are then placed between ticks, for smooth drawing.
    Status advance(double seconds);
    /// Runs exactly one tick.
    void step();

    [[nodiscard]] std::span<const Body> bodies() const;
    [[nodiscard]] const Events& events() const;
    [[nodiscard]] std::string_view text_of(Name name) const;

    Result<PersonId> add_person(const PersonDefinition& definition);
    /// A body that the host moves and others step round.
    Result<PersonId> add_player(const PlayerDefinition& definition);
    Status remove_person(PersonId who);
    /// The player stays on its layer unless one is given.
    Status move_player(PersonId who, Point position, Vec2 facing, std::optional<int> layer = {},
                       float height = 0);
    /// Sends someone to the ground nearest `goal`, at `speed` metres a second or else its own pace.
    Status send_to(PersonId who, Location goal, std::optional<float> speed = {});
    /// Makes someone run straight for up to 25 seconds, off the ground if need be. Buildings stop it.
    /// It then returns to the nearest ground and takes up what it was doing.
    Status dash(PersonId who, Vec2 velocity, float seconds);
    /// Closes, or reopens, the stretches of path that come within `radius` metres of a point. To reopen a
    /// circle just as it was closed leaves closed what other circles have closed too.
    Status set_closed(Location centre, double radius, bool closed);

    /// Adds it, or moves the one of the same id. Whoever is in it is put beside it.
    Status set_obstacle(const ObstacleDefinition& obstacle);
    Status remove_obstacle(std::string_view id);
    /// In order of id.
    [[nodiscard]] std::vector<ObstacleDefinition> obstacles() const;
    /// A gate, an off-mesh link or a place, in place of any lock that it had. Those on their way are stopped.
    Status lock(std::string_view id, const LockDefinition& lock = {});
    Status unlock(std::string_view id);
    /// Just now, for someone with no key. False for an unknown id.
    [[nodiscard]] bool is_locked(std::string_view id) const;

    /// Someone who lives in the town, and has a body only while out of doors. Returns its id. These calls
    /// name people and places by their ids, and are as those of `Lives`.
    Result<std::string> add_resident(const ResidentDefinition& definition);
    Status remove_resident(std::string_view who);
    Status set_schedule(std::string_view who, std::string_view schedule);
    Status set_home(std::string_view who, std::string_view place);
    Status set_job(std::string_view who, std::string_view job, std::string_view place);
    Status set_tie(std::string_view who, std::string_view other, std::string_view kind);
    Status set_fact(std::string_view name, std::string_view value, std::string_view who = {});
    /// Gives a resident a body now, out of its door if need be. Unless it gets an order, it goes on with its
    /// day.
    Result<PersonId> call_out(std::string_view who);
    /// Records, ties and days.
    [[nodiscard]] LivesView lives() const;
    /// The ids of those who are inside a place, or are staying at it out of doors.
    [[nodiscard]] Result<std::vector<std::string>> people_at(std::string_view place) const;

    /// It carries on with what it was doing. Handed back to the library, it is put on the nearest ground.
    Status set_moved_by(PersonId who, MovedBy moved_by);
    /// Call it before each `advance`. Those who have gone, are indoors or are not the host's to move, players
    /// among them, are passed over.
    Status report_bodies(std::span<const BodyReport> bodies);
    /// The one in force, for after a load.
    [[nodiscard]] Destination destination_of(PersonId who) const;
    /// Replaces `found` with the hazards that its way is to keep out of. It is sent anew when it learns of
    /// one.
    void zones_avoided_by(PersonId who, std::vector<const Zone*>& found) const;

    Status set_view(PersonId player, const View& view);
    /// Moves the town clock on at once, with the plans and meetings of that time. The crowd is then as that
    /// hour would have it. To spread a skip over frames, make it in parts, with `goes_on` for all but the
    /// last.
    Status skip(double hours, bool goes_on = false);

    /// Where the game's cameras are, in place of the last call's; it can be called every frame. People who
    /// are more than `range` metres from all of them and from every player go on with their lives, but avoid
    /// nobody, which costs far less. With no cameras, as at the start, everybody is moved in full detail.
    Status set_focus(std::span<const Point> cameras, float range = 80);

    /// All of the host's vehicles near people, in place of the last report. Call it every frame.
    Status report_vehicles(std::span<const Vehicle> vehicles);
    /// Overrides a crossing's signal, or with nothing gives it back. `crossing` counts along `crossings()`.
    Status set_signal(std::size_t crossing, std::optional<bool> is_green);
    /// Those who wait at the stop board in order, until `room` have or it leaves. `door` is in front of the
    /// stop if absent.
    Status bus_arrives(PlaceId stop, int room, std::optional<Point> door = {});
    Status bus_leaves(PlaceId stop);
    /// Alarms people round both of its ends.
    Status report_shot(Location from, Location to);
    Status report_blast(Location at);
    /// The same with a doer, whom those who see it blame.
    Status report_shot_by(PersonId by, Location from, Location to);
    Status report_blast_by(PersonId by, Location at);
    /// Who is to blame for whomever a vehicle hits, until it is said again. `vehicle` counts along those
    /// reported. For no driver, name nobody.
    Status set_driver(std::uint32_t vehicle, PersonId who);
    /// Those who see it keep their distance until it is put away. To aim it at someone is the deed `threat`.
    Status draw_weapon(PersonId who, PersonId aimed_at = {});
    Status put_weapon_away(PersonId who);

    Result<PlaceId> add_place(const Place& place);
    Status remove_place(PlaceId place);

    /// Ends all that the person is doing. It then stands, and does only what it is told, until handed back.
    Status take_over(PersonId who);
    Status hand_back(PersonId who);
    /// Has someone take a free slot and stay in it until `hand_back` or another order. A player takes the
    /// nearest at once; see the `SlotEvent`. Fails if none is free.
    Status use_place(PersonId who, PlaceId place);

    /// Sends someone in at the door of a place, by default its own, until `hand_back`.
    Status send_inside(PersonId who, PlaceId place = {});

    /// Also gives the need to someone who lacks it, and ends its cooldown.
    Status set_urgency(PersonId who, std::string_view need, float urgency);
    [[nodiscard]] Result<float> urgency_of(PersonId who, std::string_view need) const;
    /// 0 to 1; 0 for a stale handle.
    [[nodiscard]] float fear_of(PersonId who) const;
    Status set_need(PersonId who, std::string_view need, bool has_it);
    Status set_need(PlaceId place, std::string_view need, bool has_it);
    Status set_offer(PersonId who, std::string_view need, bool has_it);
    Status set_offer(PlaceId place, std::string_view need, bool has_it);
    Status set_item(PersonId who, std::string_view item, bool has_it);
    /// Someone who is hurt stays where it is and calls for help.
    Status set_hurt(PersonId who, bool is_hurt);
    /// The dead lie where they are until they are revived or removed.
    Status set_dead(PersonId who, bool is_dead);
    /// The same with a doer: the deeds `attack` and `killing`.
    Status set_hurt_by(PersonId who, PersonId by);
    Status set_dead_by(PersonId who, PersonId by);
    /// Adds `fear`, 0 to 1, to those at the spot, and half of it to those who see it from `radius` metres.
    Status report_danger(Location at, float radius, float fear = 1);
    /// A game state of any name. One that the clock switches keeps this value until the clock next does.
    Status set_state(std::string_view state, bool is_on);
    [[nodiscard]] bool is_on(std::string_view state) const;
    /// Lets content use a `host` step of this name. Each use is an event, whose ticket is to be answered.
    Status register_step(std::string_view name);
    /// For such a step, a destination or an off-mesh link.
    void answer(Ticket ticket, Answer answer);

    Status set_relation(std::string_view faction, std::string_view other, Relation relation);
    /// Keeps the lines that were there.
    Status add_line(std::string_view category, std::string_view text);
    /// Of all speech from now on: one that the content has translations for, such as `de`; `en` is the lines
    /// as they are written. It has no effect on what happens, is in no save, and lasts through a load.
    Status set_language(std::string_view code);
    /// Holds someone for the game's own dialogue: it stops or stays seated, faces the player and says
    /// nothing. Fails for someone in danger. If anything but `end_dialogue` ends it, the event
    /// `dialogue_ended` is raised.
    Status start_dialogue(PersonId who, PersonId player);
    Status end_dialogue(PersonId who);
    /// All that someone knows, as JSON for a dialogue script: who it is, its day, the people whom it knows
    /// and the stories that it has heard. It needs no body.
    [[nodiscard]] Result<std::string> knowledge_of(std::string_view who) const;
    /// Has someone believe a story, true or not, and pass it on. Returns its number, for
    /// `StandingView::has_heard`.
    Result<std::uint32_t> tell_story(std::string_view who, const StoryDefinition& story);

    Status add_zone(const Zone& zone);
    Status remove_zone(std::string_view id);
    /// Fails, and changes nothing, for one that is not lying there.
    Status collect_artefact(std::uint64_t instance);
    Status set_resistance(PersonId who, std::string_view type, float amount);
    [[nodiscard]] std::span<const Zone> zones() const;
    [[nodiscard]] std::span<const Artefact> artefacts() const;
    /// The first that holds the point, or null.
    [[nodiscard]] const Zone* zone_at(Location location) const;

    /// Before whoever can see `who`. An amount of 0.2 is a small thing and 1 a great one. `what` is for
    /// gossip: a deed of the content, or words of your own in the past tense.
    Status report_gain(PersonId who, double amount, PersonId by = {}, std::string_view what = {});
    Status report_face(PersonId who, double amount, PersonId by = {}, std::string_view what = {});
    /// A deed of the content, such as `gift`, `help`, `praise` or `theft`, done to `who`. A wrong with no
    /// victim, such as `trespass`, names only `by`.
    Status report_deed(std::string_view deed, PersonId who, PersonId by = {});
    /// One of the same name is replaced.
    Status add_plan(const Plan& plan);
    /// Who joins and who refuses is in the next step's events. A player in a plan is to go to its place.
    Result<PlanId> propose_plan(const PlanProposal& proposal);
    Status answer_invitation(PlanId plan, PersonId player, bool joins);
    Status move_plan(PlanId plan, const PlanMove& move);
    /// Ends it now, before whoever can see the proposer.
    Status decide_plan(PlanId plan, bool succeeds);
    [[nodiscard]] Result<Location> location_of(PlanId plan) const;
    /// What the town thinks of someone; or one faction does, or those who live in one terrain. It asks
    /// everybody, so it is not for every frame.
    [[nodiscard]] Result<Renown> reputation_of(std::string_view who, std::string_view faction = {},
                                               std::string_view district = {}) const;
    /// False if someone who keeps the place or works there holds a wrong against the customer, and for a
    /// stale handle.
    [[nodiscard]] bool will_serve(PlaceId place, PersonId customer) const;
    /// Opinions, feelings and plans. It knows people by identities, which last when a resident has no body.
    [[nodiscard]] StandingView standing() const;
    /// 0 for a stale handle, an unknown name or a resident's dog.
    [[nodiscard]] EntityId identity_of(PersonId who) const;
    [[nodiscard]] EntityId identity_of(std::string_view name) const;
    [[nodiscard]] std::string name_of_identity(EntityId identity) const;

    /// What someone is doing and why, what lost and why, and what it thinks of others, as lines of text.
    [[nodiscard]] Result<std::string> explain(PersonId who) const;
    /// The same for anyone, with a body or without.
    [[nodiscard]] Result<std::string> explain_by_id(std::string_view who) const;
    /// Puts other content in force. Activities whose steps it changes end; if it is faulty, nothing changes.
    Status reload(const Content& content);

    /// `host_data` is stored with it, untouched, and is `loaded_host_data()` after a load.
    [[nodiscard]] std::vector<std::uint8_t> save(std::span<const std::uint8_t> host_data = {}) const;
    /// Becomes the world that was saved, under this one's content and in this one's level, however that has
    /// been edited. `warnings` then tells what was dropped. If it fails, nothing changes.
    Status load(std::span<const std::uint8_t> bytes);
    /// The same as to save, and to load that in another level. It takes about as long as making a world.
    Status replace_level(const Level& level);
    [[nodiscard]] std::span<const std::uint8_t> loaded_host_data() const;
    /// The level, the content and all that has been done since the world was made. Empty unless it `records`.
    [[nodiscard]] std::vector<std::uint8_t> recording() const;
    static Result<Replay> replay(std::span<const std::uint8_t> recording);

    [[nodiscard]] Result<PersonId> find_person(std::string_view name) const;
    /// Also known for someone who left in the last step. Empty for other stale handles.
    [[nodiscard]] std::string name_of(PersonId who) const;
    /// Fails for someone who is indoors.
    [[nodiscard]] Result<Body> body_of(PersonId who) const;
    /// For someone of the crowd. Its name lasts, though its handle is new each time that it gets a body.
    [[nodiscard]] Result<Whereabouts> whereabouts(std::string_view name) const;
    [[nodiscard]] CrowdSummary crowd() const;
    /// Replaces `found` with the bodies within `radius` metres, on that layer.
    void bodies_near(Location centre, float radius, std::vector<Body>& found) const;
    /// All zero for a stale handle.
    [[nodiscard]] WalkIntent intent_of(PersonId who) const;
    /// The corners ahead, as far as it has planned: a wanderer knows only its next turn.
    [[nodiscard]] std::vector<Point> route_of(PersonId who) const;
    /// Whom it keeps beside, as a dog does its owner; or nobody.
    [[nodiscard]] PersonId leader_of(PersonId who) const;

    [[nodiscard]] bool is_on_ground(Location location) const;
    [[nodiscard]] Result<Location> nearest_ground(Location location) const;
    /// Whether two points are on one floor, with no building, wall or obstacle that blocks sight between
    /// them. It does not ask the host.
    [[nodiscard]] bool has_sight(Location from, Location to) const;
    [[nodiscard]] std::span<const PlaceInfo> places() const;
    [[nodiscard]] Result<PlaceId> find_place(std::string_view id) const;
    /// The place's id. Also known for one removed just before the last step.
    [[nodiscard]] std::string name_of(PlaceId place) const;
    /// By its hours and the town clock.
    [[nodiscard]] bool is_open(PlaceId place) const;
    /// Empty for a stale handle.
    [[nodiscard]] PlaceUse use_of(PlaceId place) const;
    /// The needs that it offers to meet, leaving out those that game states have switched off.
    [[nodiscard]] std::vector<Name> offers_of(PlaceId place) const;
    [[nodiscard]] std::span<const CrossingInfo> crossings() const;
    /// Whether anybody is on it or stepping on to it.
    [[nodiscard]] bool is_occupied(std::size_t crossing) const;
    /// For people on foot. False where there is no signal.
    [[nodiscard]] bool is_green(std::size_t crossing) const;
    [[nodiscard]] const GroundSummary& ground() const;
    /// What is legal but suspect, in the level and in calls so far.
    [[nodiscard]] std::span<const Error> warnings() const;

    [[nodiscard]] std::uint64_t ticks() const;
    /// Seconds since the world began.
    [[nodiscard]] double time() const;
    /// The town clock, in seconds since midnight on the first Monday.
    [[nodiscard]] double town_time() const;
    /// Of the whole state: equal for two worlds that have had the same history.
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] std::span<const PhaseTime> phase_times() const;

private:
    friend struct Footprint;
    explicit World(std::unique_ptr<WorldState> state);

    std::unique_ptr<WorldState> state_;
};

/// Every fault that would make a world refuse the content.
std::vector<Error> find_faults(const Content& content);

}  // namespace townsfolk
