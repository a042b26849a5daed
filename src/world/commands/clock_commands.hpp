#pragma once

#include "commands.hpp"
#include "plans/plan_stages.hpp"

namespace townsfolk {

/// Moves the town clock on at once.
class ClockCommands {
public:
    ClockCommands(Clock& clock, Movement& movement, NeedsSystem& needs, StandingSystem& standing,
                  Crowd& crowd, PlanCasting& casting, PlanStages& stages, SignalPump& signals,
                  const Listeners& listeners)
        : clock_(clock),
          movement_(movement),
          needs_(needs),
          standing_(standing),
          crowd_(crowd),
          casting_(casting),
          stages_(stages),
          signals_(signals),
          listeners_(listeners) {}

    Status run(const Skip& command);
    /// Puts the crowd where the hour would have it, and on its way.
    void fill_crowd();

private:
    Clock& clock_;
    Movement& movement_;
    NeedsSystem& needs_;
    StandingSystem& standing_;
    Crowd& crowd_;
    PlanCasting& casting_;
    PlanStages& stages_;
    SignalPump& signals_;
    const Listeners& listeners_;
};

}  // namespace townsfolk
