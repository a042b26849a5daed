#pragma once

#include "locomotion.hpp"
#include "people/players.hpp"
#include "roles.hpp"
#include "settings.hpp"
#include "signal_pump.hpp"
#include "social_system.hpp"

namespace townsfolk {

/// A role may fix it; otherwise it is the person's confidence.
float bravery_of(PersonIndex person, const RoleRule& role, const StandingSystem& standing);

/// Puts bodies into every system that has a row for each, and takes them out again. A new one does nothing
/// until it is told to carry on.
class Spawner {
public:
    Spawner(const WorldSettings& settings, People& people, Bodies& bodies, Players& players,
            Movement& movement, Locomotion& locomotion, NeedsSystem& needs, const StreetRules& street,
            SocialSystem& social, StandingSystem& standing, BodyPublisher& publisher, SignalPump& signals,
            const Listeners& listeners)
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
          publisher_(publisher),
          signals_(signals),
          listeners_(listeners) {}

    /// Someone new, who walks.
    BodyIndex add_walker(const PersonDefinition& definition, Index role, const Spot& spot);
    /// Someone new, who stays exactly where it is put.
    BodyIndex add_passive(const PersonDefinition& definition, Index role);
    /// A body for a resident, or for its dog.
    BodyIndex add_resident(CrowdName name, const PersonDefinition& definition, Index role, const Spot& spot);
    void join_company(BodyIndex who, BodyIndex leader);
    void remove(BodyIndex who, bool is_gone_for_good);

private:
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
    BodyPublisher& publisher_;
    SignalPump& signals_;
    const Listeners& listeners_;
};

/// For the `nth` companion of someone at a spot: the first of some places round it that is ground.
Spot spot_beside(const Surface& surface, const Spot& spot, Vec2 facing, Index nth);

}  // namespace townsfolk
