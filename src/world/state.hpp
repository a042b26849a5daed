#pragma once

#include <array>

#include "clock.hpp"
#include "commands.hpp"
#include "register.hpp"
#include "routines.hpp"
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

/// Someone's own pace, while the host has it go at another.
struct OwnPace {
    Index who = 0;
    float pace = 0;

    template <class A>
    void archive(A& a) {
        a(who, pace);
    }
};

struct World::State {
    State(const WorldDefinition& definition, Ground built);

    // crowd.cpp
    Status add_crowd(const WorldDefinition& definition);
    PersonId add_walking(const std::string& name, Role role, const Spot& spot, Vec2 facing,
                         std::optional<float> pace);

    // commands.cpp
    /// Returns the person that the command added, if it added one.
    Result<PersonId> apply(const Command& command);
    Result<PersonId> run(const PersonDefinition& definition);
    Status run(const RemovePerson& command);
    Status run(const MovePlayer& command);
    Status run(const SendTo& command);
    Status run(const Dash& command);
    Status run(const SetClosed& command);
    [[nodiscard]] Status check_walker(PersonId who) const;
    Result<Spot> ground_near(const char* what, Location location);
    void remove(Index who);
    void restore_pace(Index who);

    // tick.cpp
    void begin_step();
    void tick();
    void follow_players();
    void hear_walks();
    void publish();
    /// How far before the end of the steering cycle bodies are shown, as a share of it.
    [[nodiscard]] float share_back() const;
    [[nodiscard]] Body walking_body(Index who, float share_back) const;
    [[nodiscard]] Body body_of(Index who) const;

    template <class A>
    void archive(A& a) {
        a(seed, clock, route_budget, people, movement, routines, players, own_paces);
    }

    const Ground ground;
    std::uint64_t seed;
    Clock clock;
    int route_budget;
    Register people;
    Movement movement;
    Routines routines;
    std::vector<Player> players;
    std::vector<OwnPace> own_paces;

    // The rest is derived, or the host's, and no part of the simulation.
    ParallelFor parallel_for;
    /// Ticks that `advance` has been given time for and not yet run; less than one.
    double ticks_owed = 0;
    /// Bodies are shown this many ticks, 0 to 1, before the last.
    float drawn_back = 0;
    std::vector<Body> bodies;
    bool bodies_are_stale = true;
    Events events;
    std::vector<Error> warnings;
    std::array<PhaseTime, 6> phase_times{
        {{"commands"}, {"move and decide"}, {"act"}, {"route"}, {"steer"}, {"publish"}}};
};

inline constexpr std::array<std::string_view, 3> animation_names{"idle", "walk", "run"};

Error stale_handle();
Result<Role> role_named(const std::string& name);

}  // namespace townsfolk
