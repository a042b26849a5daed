#pragma once

#include "command_checks.hpp"
#include "commands.hpp"
#include "plans/plan_stages.hpp"

namespace townsfolk {

/// Lets the host add, propose, move and decide plans.
class PlanCommands {
public:
    PlanCommands(const Bodies& bodies, const Places& places, const NeedsSystem& needs,
                 StandingSystem& standing, const PlanCasting& casting, PlanVenues& venues,
                 PlanDirector& director, PlanStages& stages)
        : bodies_(bodies),
          places_(places),
          needs_(needs),
          standing_(standing),
          casting_(casting),
          venues_(venues),
          director_(director),
          stages_(stages) {}

    Status run(const Plan& plan);
    Result<Made> run(const PlanProposal& proposal);
    Status run(const AnswerInvitation& command);
    Status run(const MovePlan& command);
    Status run(const DecidePlan& command);

private:
    /// It may name none.
    [[nodiscard]] Status check_place(PlaceId place) const;

    const Bodies& bodies_;
    const Places& places_;
    const NeedsSystem& needs_;
    StandingSystem& standing_;
    const PlanCasting& casting_;
    PlanVenues& venues_;
    PlanDirector& director_;
    PlanStages& stages_;
};

}  // namespace townsfolk
