#pragma once

#include "command_checks.hpp"
#include "commands.hpp"
#include "output/body_publisher.hpp"

namespace townsfolk {

/// Takes the host's word on the bodies that it moves: its players, and people under its controller or
/// navigation.
class HostingCommands {
public:
    HostingCommands(const Ground& ground, const Bodies& bodies, Players& players, Movement& movement,
                    BodyPublisher& publisher, const CommandChecks& checks)
        : ground_(ground),
          bodies_(bodies),
          players_(players),
          movement_(movement),
          publisher_(publisher),
          checks_(checks) {}

    Status run(const MovePlayer& command);
    Status run(const SetView& command);
    Status run(const SetMovedBy& command);
    Status run(const ReportBodies& command);

private:
    const Ground& ground_;
    const Bodies& bodies_;
    Players& players_;
    Movement& movement_;
    BodyPublisher& publisher_;
    const CommandChecks& checks_;
};

}  // namespace townsfolk
