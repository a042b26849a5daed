#pragma once

#include "belongings.hpp"
#include "lives_system.hpp"
#include "locomotion.hpp"
#include "people/players.hpp"
#include "roles.hpp"
#include "settings.hpp"
#include "signal_pump.hpp"
#include "social_system.hpp"

namespace townsfolk {

/// A role may fix it; otherwise it is the person's confidence.
float bravery_of(PersonIndex person, const RoleRule& role, const StandingSystem& standing);

/// Puts people and bodies into every system that has a row for each, and takes them out again. A new body
/// does nothing until it is told to carry on.
class Spawner {
public:
    Spawner(const WorldSettings& settings, People& people, Bodies& bodies, Players& players,
            Movement& movement, Locomotion& locomotion, NeedsSystem& needs, const StreetRules& street,
            SocialSystem& social, StandingSystem& standing, LivesSystem& lives, Belongings& belongings,
            BodyPublisher& publisher, SignalPump& signals, const Listeners& listeners)
        : settings_(settings),
          people_(people),
          bodies_(bodies),
          players_(players),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          street_(street),
          social_(social),
          standing_(standing),
          lives_(lives),
          belongings_(belongings),
          publisher_(publisher),
          signals_(signals),
          listeners_(listeners) {}

    /// Someone with no body as yet. A visitor who is still remembered gets its old row.
    PersonIndex add_row(const std::string& name, const Personality& personality, PersonSort sort,
                        bool is_player = false);
    /// For good. It has no body.
    void remove_row(PersonIndex who);
    /// For so many visitors, so that a tick does not allocate.
    void reserve_rows(Index visitors);

    /// Someone new, who walks.
    BodyIndex add_walker(const PersonDefinition& definition, Index role, const Spot& spot);
    /// Someone new, who stays exactly where it is put.
    BodyIndex add_passive(const PersonDefinition& definition, Index role);
    /// For someone of the crowd, or for its dog.
    BodyIndex add_body(CrowdName name, Index role, const Spot& spot, Vec2 facing);
    /// It is given its routine next.
    void set_role(BodyIndex who, Index role, float pace);
    void join_company(BodyIndex who, BodyIndex leader);
    /// It goes its own way, and any who followed it carry on together.
    void leave_company(BodyIndex who);
    void remove(BodyIndex who, bool is_gone_for_good);

private:
    void pass_leadership(BodyIndex who, const Proposal& errand);
    void forget(PersonIndex who);
    BodyIndex add_person(const PersonDefinition& definition);
    void set_walking(BodyIndex who, const PersonDefinition& definition, Index role, const Spot& spot,
                     Dice traits);
    void add_mind(BodyIndex who, Index role, bool is_passive);

    const WorldSettings& settings_;
    People& people_;
    Bodies& bodies_;
    Players& players_;
    Movement& movement_;
    Locomotion& locomotion_;
    NeedsSystem& needs_;
    const StreetRules& street_;
    SocialSystem& social_;
    StandingSystem& standing_;
    LivesSystem& lives_;
    Belongings& belongings_;
    BodyPublisher& publisher_;
    SignalPump& signals_;
    const Listeners& listeners_;
};

/// For the `nth` companion of someone at a spot: the first of some places round it that is ground.
Spot spot_beside(const Surface& surface, const Spot& spot, Vec2 facing, Index nth);

}  // namespace townsfolk
