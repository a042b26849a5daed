#pragma once

#include "command_checks.hpp"
#include "commands.hpp"
#include "crowd/crowd.hpp"
#include "services/lives_in_town.hpp"

namespace townsfolk {

/// Adds, edits and removes residents, and takes the host's facts.
class ResidentCommands {
public:
    ResidentCommands(const Clock& clock, const People& people, const Bodies& bodies, const NeedsSystem& needs,
                     SocialSystem& social, const StandingSystem& standing, LivesSystem& lives,
                     LivesInTown& town, Belongings& belongings, Spawner& spawner,
                     const CrowdBodies& crowd_bodies, Crowd& crowd, CommandChecks& checks)
        : clock_(clock),
          people_(people),
          bodies_(bodies),
          needs_(needs),
          social_(social),
          standing_(standing),
          lives_(lives),
          town_(town),
          belongings_(belongings),
          spawner_(spawner),
          crowd_bodies_(crowd_bodies),
          crowd_(crowd),
          checks_(checks) {}

    Result<Made> run(const ResidentDefinition& definition);
    Status run(const ResidentEdit& edit);
    Status run(const RemoveResident& command);
    Result<Made> run(const CallOut& command);
    Status run(const SetFact& command);

private:
    [[nodiscard]] Status check(const ResidentDefinition& definition) const;

    const Clock& clock_;
    const People& people_;
    const Bodies& bodies_;
    const NeedsSystem& needs_;
    SocialSystem& social_;
    const StandingSystem& standing_;
    LivesSystem& lives_;
    LivesInTown& town_;
    Belongings& belongings_;
    Spawner& spawner_;
    const CrowdBodies& crowd_bodies_;
    Crowd& crowd_;
    CommandChecks& checks_;
};

}  // namespace townsfolk
