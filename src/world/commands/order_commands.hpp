#pragma once

#include "command_checks.hpp"
#include "commands.hpp"
#include "locomotion.hpp"
#include "places/places.hpp"
#include "services/locks.hpp"
#include "services/service_refusals.hpp"

namespace townsfolk {

/// Has people do as the host says, and takes its answers to what they have asked of it.
class OrderCommands {
public:
    OrderCommands(const Bodies& bodies, const Places& places, Movement& movement, Locomotion& locomotion,
                  NeedsSystem& needs, const Locks& locks, const ServiceRefusals& refusals,
                  CommandChecks& checks)
        : bodies_(bodies),
          places_(places),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          locks_(locks),
          refusals_(refusals),
          checks_(checks) {}

    Status run(const SendTo& command);
    Status run(const UsePlace& command);
    Status run(const SendInside& command);
    Status run(const Dash& command);
    Status run(const AnswerStep& command);

private:
    [[nodiscard]] Status check_unlocked(PlaceIndex place, BodyIndex who) const;

    const Bodies& bodies_;
    const Places& places_;
    Movement& movement_;
    Locomotion& locomotion_;
    NeedsSystem& needs_;
    const Locks& locks_;
    const ServiceRefusals& refusals_;
    CommandChecks& checks_;
};

}  // namespace townsfolk
