#pragma once

#include "listener.hpp"
#include "output/body_publisher.hpp"
#include "output/event_reporter.hpp"

namespace townsfolk {

/// Takes what activities and standing have signalled to the host's events and to the rules.
class SignalPump {
public:
    SignalPump(NeedsSystem& needs, StandingSystem& standing, EventReporter& reporter,
               BodyPublisher& publisher, const Listeners& listeners)
        : needs_(needs),
          standing_(standing),
          reporter_(reporter),
          publisher_(publisher),
          listeners_(listeners) {}

    /// Runs one step of a tick, a command or a load, and then carries out all that it has signalled, and all
    /// that comes of that. So no step meets another's signals, and no rule is called from the middle of a
    /// system.
    template <class Step>
    void run(const Step& step) {
        step();
        carry_out();
    }

    /// Standing's alone, which cannot wait when a body that they name is about to go. False if there were
    /// none.
    bool flush_standing();

private:
    void carry_out();

    NeedsSystem& needs_;
    StandingSystem& standing_;
    EventReporter& reporter_;
    BodyPublisher& publisher_;
    const Listeners& listeners_;
};

}  // namespace townsfolk
