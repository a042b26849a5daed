#pragma once

#include <array>

#include "character.hpp"
#include "clock.hpp"
#include "closures.hpp"
#include "commands.hpp"
#include "crowd.hpp"
#include "hazard_system.hpp"
#include "locomotion.hpp"
#include "mingling.hpp"
#include "needs_system.hpp"
#include "onlookers.hpp"
#include "place_list.hpp"
#include "recorder.hpp"
#include "register.hpp"
#include "road_traffic.hpp"
#include "social_system.hpp"
#include "staging.hpp"
#include "townsfolk/world.hpp"
#include "validation.hpp"
#include "wariness.hpp"

namespace townsfolk {

/// What the host has told of a player, from which its velocity is judged.
struct Player {
    Index who = 0;
    Location reported;
    Vec2 facing;
    /// Where it was when its velocity was last judged.
    Point before;
    View view;

    template <class A>
    void archive(A& a) {
        a(who, reported.at, reported.layer, reported.height, facing, before, view.range, view.degrees,
          view.size);
        a.require(is_position(reported.at) && is_layer(reported.layer) && is_height(reported.height) &&
                  is_direction(facing) && is_position(before) && is_within(view.degrees, 0, 360));
    }
};

/// An alarm that someone has yet to react to.
struct PendingShock {
    PersonId who;
    Site source;
    Millis due = 0;

    template <class A>
    void archive(A& a) {
        a(who, source, due);
    }
};

/// It stays, with no room, after it has left someone on the way to its door, who is then first for the next.
struct Bus {
    PlaceId stop;
    Site door;
    int room = 0;
    PersonId boarding;
    /// `boarding` has set off for this bus, and not for an earlier one.
    bool has_tried = false;

    template <class A>
    void archive(A& a) {
        a(stop, door, room, boarding, has_tried);
        a.require(room > -1000);
    }
};

struct RoleLabels {
    Label name, faction, state;
};

/// The names in a `Body`. With no animation, the gait is shown.
struct Shown {
    Name role{}, activity{}, animation{}, gesture{}, carried{};
    PersonId gaze{};
};

/// The parts of the state that a replay tells apart, in the order in which a tick comes to them.
enum class System : std::uint8_t { crowd, movement, needs, social, standing, hazards };
inline constexpr std::array<std::string_view, 6> system_names{"crowd",  "movement", "needs",
                                                              "social", "standing", "hazards"};

/// What a command made, if it made anything.
struct Made {
    PersonId person{};
    PlaceId place{};
    PlanId plan{};
};

/// A level, and the ground that has been built of it.
struct BuiltLevel {
    Level level;
    Ground ground;

    /// With the slots that content gives a kind of place, where the level names none.
    static Result<std::shared_ptr<const BuiltLevel>> build(const Level& level, const Content& content);
};

struct WorldState final : ActorEnvironment, Embodier {
    /// `placed` is the level's ground, with its places by their objects' numbers.
    WorldState(std::shared_ptr<const BuiltLevel> built, std::shared_ptr<const Ground> placed,
               const WorldDefinition& definition, const Clock& start);

    // crowd.cpp
    Status add_crowd(const WorldDefinition& definition);

    // peopling.cpp
    void reserve(Index capacity);
    /// It does nothing until it is told to carry on. `resident` is 0 for someone who is not of the crowd.
    PersonId add_walking(const PersonDefinition& definition, Index role, const Spot& spot,
                         Index resident = 0);
    /// A body that stays exactly where it is put.
    PersonId add_passive(const PersonDefinition& definition, Index role);
    [[nodiscard]] Spot spot_beside(const Spot& spot, Vec2 facing, Index nth) const;
    void give_character(Index who, const PersonDefinition& definition, Index number);
    void join_company(Index who, Index leader);
    void remove(Index who, bool is_gone_for_good);
    void embody(Outing& outing, const Spot& spot, Index door) override;
    void disembody(Index who) override;
    void send_in(Index who, Site door) override;
    [[nodiscard]] bool is_going_in(Index who) const override;
    [[nodiscard]] bool is_engaged(Index who) const override;
    [[nodiscard]] Site site_of(Index who) const override { return where(who); }
    [[nodiscard]] Vec2 facing_of(Index who) const override { return movement.motions()[who].facing; }
    [[nodiscard]] bool has_place(Index place) const override {
        return place < ground.places.size() && places.find(ground.places[place].handle) != nullptr;
    }
    [[nodiscard]] bool is_of_level(PlaceId place) const {
        return place.index < ground.places.size() && ground.places[place.index].handle == place;
    }
    [[nodiscard]] bool is_place_open(Index place) const override {
        return has_place(place) && needs.is_open(place);
    }
    std::span<const Watcher> watchers();
    void fill_crowd();

    // street.cpp
    Status run(const ReportVehicles& command);
    Status run(const SetSignal& command);
    Status run(const ReportAlarm& command);
    Status run(const BusArrives& command);
    Status run(const BusLeaves& command);
    void report_to_host(Site site, Incident what, PersonId about);
    void deliver_shocks();
    void watch_road();
    bool waits_for_bus(Index who, PlaceId stop);
    void board_buses();

    // admitting.cpp
    Result<Made> run(const PersonDefinition& definition);
    Status run(const RemovePerson& command);
    [[nodiscard]] Result<PlaceId> place_for(const PersonDefinition& definition, Index role) const;
    /// For a name like `#12`, or else 0.
    [[nodiscard]] Index resident_named(std::string_view name) const;
    [[nodiscard]] Status check(const PersonDefinition& definition) const;

    // reloading.cpp
    Status run(const Content& given);

    // commands.cpp
    /// Each only once, so that reloads do not pile them up.
    void warn(Error warning);
    Result<Made> apply(const Command& command);
    Status run(const MovePlayer& command);
    Status run(const SendTo& command);
    Status run(const UsePlace& command);
    Status run(const Dash& command);
    Status run(const SetClosed& command);
    Status run(const EditPerson& command);
    Status run(const EditPlace& command);
    Status run(const SetState& command);
    Status run(const ReportDanger& command);
    Status run(const RegisterStep& command);
    Status run(const AnswerStep& command);
    Status run(const SetView& command);
    Status run(const Skip& command);
    Status run(const SendInside& command);
    [[nodiscard]] Status check_walker(PersonId who) const;
    Result<Spot> ground_near(const char* what, Location location);

    // hosting.cpp
    Status run(const SetMovedBy& command);
    Status run(const ReportBodies& command);
    void tell_destinations();

    // talking.cpp
    void label_everything();
    /// Without its terrain.
    [[nodiscard]] SocialPerson social_person(Index who) const;
    [[nodiscard]] Label terrain_of(const SocialPerson& person) const;
    Millis speak(BodyIndex who, BodyIndex to, const Step& step, Name line) override;
    void tell_speech(const Utterance& speech);
    [[nodiscard]] bool can_say(Index who) const;
    /// A line of the category, if the person is free to say one. `to` may be `no_index`.
    bool say(Index who, Index to, Label category);
    [[nodiscard]] bool are_enemies(Index who, Index other) const;
    void list_talkers();
    /// `before` is the time of the last tick. Returns how many were listened to.
    std::size_t talk(Millis before);
    Status run(const SetRelation& command);
    Status run(const AddLine& command);

    // society.cpp
    /// `number` is a resident's or its dog's, or else 0.
    Index give_self(Index who, const PersonDefinition& definition, Index number);
    void take_self(Index who, bool is_gone_for_good);
    [[nodiscard]] float bravery_of(Index who, Index role) const;
    [[nodiscard]] bool would_stay_in(Index resident) const override;
    [[nodiscard]] Index companion_for(Index resident, int tries, Dice& dice) const override;
    [[nodiscard]] float company_at(BodyIndex who, PlaceIndex prop) const override {
        return mingling.company_at(who, prop);
    }
    /// False if standing had nothing to tell.
    bool hear_standing();
    void live_in_society(Millis before);
    [[nodiscard]] Result<Index> self_of(const char* place, PersonId who) const;
    [[nodiscard]] PersonId handle_of_self(Index self) const {
        return self == no_index || body_of_self[self] == no_index ? PersonId{}
                                                                  : people.id_of(body_of_self[self]);
    }
    Status run(const ReportStanding& command);
    Status run(const Plan& plan);
    Result<Made> run(const PlanProposal& proposal);
    Status run(const AnswerInvitation& command);
    Status run(const MovePlan& command);
    Status run(const DecidePlan& command);

    // endangering.cpp
    /// It views `tags`.
    [[nodiscard]] HazardEntity hazard_entity(Index who, std::array<std::string_view, 2>& tags) const;
    void endanger(Millis elapsed);
    Status run(const Zone& zone);
    Status run(const RemoveZone& command);
    Status run(const CollectArtefact& command);
    Status run(const SetResistance& command);

    // furnishing.cpp
    Result<Made> run(const Place& place);
    Status run(const RemovePlace& command);
    Status furnish(const Content& given);
    PlaceId add_place(PlaceInfo place, Index wanted = no_index);
    /// In rising order.
    void remove_places(std::span<const PlaceIndex> numbers);
    /// Warns of kinds that nobody will use, once each.
    void check_kinds();
    /// Null for an object that is no place, and for `no_index`.
    [[nodiscard]] const PlaceInfo* place_at(Index object) const {
        return object < needs.actors().layouts().size()
                   ? places.find(needs.actors().layouts().handle_of(object))
                   : nullptr;
    }

    // performing.cpp
    [[nodiscard]] Site where(BodyIndex who) const override { return movement.site_of(who); }
    /// The same, but for a player as last reported.
    [[nodiscard]] Site exact_site(Index who) const;
    [[nodiscard]] const Player* player_at(Index who) const;
    [[nodiscard]] std::optional<Site> somewhere(BodyIndex who, Range metres, Dice& dice) const override;
    [[nodiscard]] std::optional<Site> straight_on(BodyIndex who, Vec2 heading, float metres) const override {
        return legs.straight_on(who, heading, metres);
    }
    [[nodiscard]] Site pavement_near(BodyIndex who) const override { return legs.pavement_near(who); }
    [[nodiscard]] bool is_open(PlaceIndex prop) const override { return needs.is_open(prop); }
    [[nodiscard]] bool is_waiting(BodyIndex who) const override {
        return movement.navigator().walkers().is_at_kerb(who);
    }
    [[nodiscard]] bool can_pause(BodyIndex who) const override;
    [[nodiscard]] bool is_at(BodyIndex who, Site site, float metres) const override;
    [[nodiscard]] bool are_together(BodyIndex who, BodyIndex other) const override;
    [[nodiscard]] bool has_sight(Site from, Site to) const override;
    /// Carries out and reports all that activities have signalled. Everything that can cause a signal ends
    /// with it.
    void perform();
    void move_body(const Signal& signal);
    void report(const Signal& signal);
    void tell(Index who, WalkEvent::Kind kind);
    void hear_walks();

    // tick.cpp
    void tick();
    void end_step();
    void follow_players();

    // validation.cpp
    [[nodiscard]] bool is_valid() const;

    // publishing.cpp
    void refresh_shown(Index who);
    void refresh_all_shown();
    void publish();
    /// How far before the end of the steering cycle bodies are shown, as a share of it.
    [[nodiscard]] float share_back() const;
    [[nodiscard]] Body body_of(Index who) const;

    /// What makes a load exact, beyond the durable sections, under the same library.
    template <class A>
    void archive_resume(A& a) {
        people.archive_resume(a);
        places.archive_resume(a);
        crowd.archive_resume(a);
        needs.archive_resume(a);
        social.archive_resume(a);
        standing.archive_resume(a);
        onlookers.archive_resume(a);
        wariness.archive_resume(a);
        a(has_jumped, roadway, mingling, journal);
    }

    /// The same for what also needs the same ground.
    template <class A>
    void archive_walking(A& a) {
        a(movement, legs);
    }

    /// For the hash, and to check ranges: all but `seed`, `clock` and `detail`.
    template <class A>
    void archive(A& a) {
        for (std::size_t system = 0; system < system_names.size(); ++system)
            archive_system(a, static_cast<System>(system));
        a(journal);
        a.require(usual_mover <= MovedBy::host_navigation && is_within(route_budget, 0, 1e9));
    }

    template <class A>
    void archive_system(A& a, System system) {
        switch (system) {
            case System::crowd: return a(people, places, crowd, players, has_jumped, buses);
            case System::movement: return a(route_budget, usual_mover, movement, legs, roadway, closures);
            case System::needs: return a(needs, shocks);
            case System::social: return a(social);
            case System::standing: return a(standing, characters, body_of_self, onlookers, mingling, staging);
            case System::hazards: return a(hazards, wariness);
        }
    }

    std::shared_ptr<const BuiltLevel> level;
    /// It differs from the level's in its places, after a save from before a patch.
    std::shared_ptr<const Ground> shared_ground;
    const Ground& ground;
    std::uint64_t seed;
    Clock clock;
    int route_budget = 0;
    MovedBy usual_mover;
    Register people;
    PlaceList places;
    double detail;
    Movement movement;
    Locomotion legs;
    NeedsSystem needs;
    StreetRules street;
    Crowd crowd;
    RoadTraffic roadway;
    Closures closures;
    SocialSystem social;
    HazardSystem hazards;
    Staging staging{*this};
    StandingSystem standing;
    Onlookers onlookers{*this};
    Mingling mingling{*this, clock.millis()};
    Wariness wariness{*this, clock.millis()};
    std::vector<Character> characters;
    /// By a standing number, the body that it has, or `no_index`.
    std::vector<Index> body_of_self;
    std::vector<PendingShock> shocks;
    std::vector<Bus> buses;
    std::vector<Player> players;
    /// A player has come or been teleported, so the street round it is to be filled at once.
    bool has_jumped = false;
    Journal journal;

    // The rest is derived, or the host's, and no part of the simulation.
    Content content;
    /// The first crowd comes without events.
    bool has_begun = false;
    std::vector<Watcher> watching;
    std::vector<RoleLabels> role_labels;
    std::vector<Label> need_states;
    std::vector<Label> terrain_labels;
    /// For those who gather where the level has no terrain.
    Label open_air{};
    CircleGrid terrain_grid;
    /// By body: whether the social system is to hear of it even when no target is near and no remark is due.
    std::vector<std::uint8_t> is_sociable, is_listed;
    std::vector<SocialPerson> talkers;
    std::vector<HazardEntity> endangered;
    std::vector<std::array<std::string_view, 2>> danger_tags;
    std::vector<std::uint8_t> host_data;
    std::unique_ptr<Recorder> recorder;
    ParallelFor parallel_for;
    std::function<bool(Location, Location)> sight;
    /// Ticks that `advance` has been given time for and not yet run; less than one.
    double ticks_owed = 0;
    /// Bodies are shown this many ticks, 0 to 1, before the last.
    float drawn_back = 0;
    std::vector<Shown> shown;
    /// Idle, walk and run.
    std::array<Name, 3> gaits{};
    std::vector<Body> bodies;
    bool bodies_are_stale = true;
    std::vector<Error> warnings;
    std::array<PhaseTime, 11> phase_times{{{"road", "vehicles"},
                                           {"crowd", "people outdoors"},
                                           {"move and decide", "people"},
                                           {"act", "people with a step due"},
                                           {"sense", "people who looked round"},
                                           {"talk", "people who might speak"},
                                           {"standing", "plans under way"},
                                           {"hazards", "zones"},
                                           {"route", "links searched"},
                                           {"steer", "bodies"},
                                           {"publish", "bodies"}}};
};

/// The paces that the host can ask for, in metres a second.
inline constexpr float slowest = 0.1F;
inline constexpr float fastest = 8;

Error stale_handle();
Error stale_place();
Status check_mover(const Ground& ground, MovedBy moved_by);
Status check_view(const View& view);

}  // namespace townsfolk
