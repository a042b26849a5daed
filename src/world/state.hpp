#pragma once

#include <array>

#include "clock.hpp"
#include "commands.hpp"
#include "legs.hpp"
#include "place_list.hpp"
#include "register.hpp"
#include "system.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk {

/// What the host has told of a player, from which its velocity is judged.
struct Player {
    Index who = 0;
    Location reported;
    Vec2 facing;
    /// Where it was when its velocity was last judged.
    Point before;

    template <class A>
    void archive(A& a) {
        a(who, reported.at, reported.layer, facing, before);
    }
};

/// The names in a `Body`. With no animation, the gait is shown.
struct Shown {
    Name role{}, activity{}, animation{}, gesture{}, carried{};
};

/// What a command made, if it made anything.
struct Made {
    PersonId person{};
    PlaceId place{};
};

struct World::State final : Surroundings {
    State(std::shared_ptr<const Ground> built, std::uint64_t world_seed, const Clock& start);

    // crowd.cpp
    Status add_crowd(const WorldDefinition& definition);
    void reserve(Index capacity);
    /// It does nothing until it is told to carry on.
    PersonId add_walking(const PersonDefinition& definition, Index role, const Spot& spot);
    void join_company(Index who, Index leader);
    void remove(Index who);

    // commands.cpp
    Result<Made> apply(const Command& command);
    Result<Made> run(const PersonDefinition& definition);
    Result<Made> run(const Place& place);
    Status run(const RemovePerson& command);
    Status run(const RemovePlace& command);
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
    Status run(const Content& reloaded);
    [[nodiscard]] Status check(const PersonDefinition& definition) const;
    [[nodiscard]] Status check_walker(PersonId who) const;
    Result<Spot> ground_near(const char* what, Location location);

    // furnishing.cpp
    Status furnish(const Content& given);
    PlaceId add_place(PlaceInfo place);

    // performing.cpp
    [[nodiscard]] Site where(Index who) const override;
    [[nodiscard]] std::optional<Site> somewhere(Index who, Range metres, Dice& dice) const override;
    [[nodiscard]] bool can_pause(Index who) const override;
    [[nodiscard]] bool is_at(Index who, Site site, float metres) const override;
    [[nodiscard]] bool are_together(Index who, Index other) const override;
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

    // publishing.cpp
    void refresh_shown(Index who);
    void refresh_all_shown();
    void publish();
    /// How far before the end of the steering cycle bodies are shown, as a share of it.
    [[nodiscard]] float share_back() const;
    [[nodiscard]] Body body_of(Index who) const;

    /// All but `seed` and `clock`, which it takes to make a state.
    template <class A>
    void archive(A& a) {
        a(route_budget, people, places, movement, legs, needs, players, journal);
    }

    std::shared_ptr<const Ground> shared_ground;
    const Ground& ground;
    std::uint64_t seed;
    Clock clock;
    int route_budget = 0;
    Register people;
    PlaceList places;
    Movement movement;
    Legs legs;
    NeedsSystem needs;
    std::vector<Player> players;
    Journal journal;

    // The rest is derived, or the host's, and no part of the simulation.
    Content content;
    ParallelFor parallel_for;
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
    std::array<PhaseTime, 7> phase_times{
        {{"commands"}, {"move and decide"}, {"act"}, {"sense"}, {"route"}, {"steer"}, {"publish"}}};
};

Error stale_handle();
Error stale_place();

}  // namespace townsfolk
