#pragma once

#include "command_checks.hpp"
#include "commands.hpp"
#include "services/spawner.hpp"

namespace townsfolk {

/// Adds, edits and removes the host's own people.
class PeopleCommands {
public:
    PeopleCommands(const WorldSettings& settings, const Ground& ground, const People& people, Bodies& bodies,
                   Players& players, const Places& places, const Locomotion& locomotion, NeedsSystem& needs,
                   const StreetRules& street, const StandingSystem& standing, LivesSystem& lives,
                   Spawner& spawner, CommandChecks& checks)
        : settings_(settings),
          ground_(ground),
          people_(people),
          bodies_(bodies),
          players_(players),
          places_(places),
          locomotion_(locomotion),
          needs_(needs),
          street_(street),
          standing_(standing),
          lives_(lives),
          spawner_(spawner),
          checks_(checks) {}

    Result<Made> run(const PersonDefinition& definition);
    Status run(const RemovePerson& command);
    Status run(const EditPerson& command);
    Status run(const SetResistance& command);

private:
    [[nodiscard]] Status check(const PersonDefinition& definition) const;
    /// The one that is named, or else the nearest at which the role can be played, if it needs one.
    [[nodiscard]] Result<PlaceId> place_for(const PersonDefinition& definition, Index role) const;
    Result<Made> add_walker(PersonDefinition definition, Index role);
    void add_dog(BodyIndex owner, const PersonDefinition& definition, Index role, const Spot& spot);

    const WorldSettings& settings_;
    const Ground& ground_;
    const People& people_;
    Bodies& bodies_;
    Players& players_;
    const Places& places_;
    const Locomotion& locomotion_;
    NeedsSystem& needs_;
    const StreetRules& street_;
    const StandingSystem& standing_;
    LivesSystem& lives_;
    Spawner& spawner_;
    CommandChecks& checks_;
};

}  // namespace townsfolk
