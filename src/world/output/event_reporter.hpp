#pragma once

#include "body_publisher.hpp"
#include "event_queue.hpp"
#include "movement.hpp"
#include "needs_system.hpp"
#include "people/bodies.hpp"
#include "places/places.hpp"
#include "standing_system.hpp"

namespace townsfolk {

/// Turns what the systems signal, in their own numbers, into the host's events.
class EventReporter {
public:
    EventReporter(EventQueue& events, const Bodies& bodies, const Places& places, Movement& movement,
                  NeedsSystem& needs, const StandingSystem& standing)
        : events_(events),
          bodies_(bodies),
          places_(places),
          movement_(movement),
          needs_(needs),
          standing_(standing) {}

    void report(const Signal& signal);
    void report(const StandingSignal& signal);
    /// Of those whom the host's navigation moves, where they have changed.
    void report_destinations();
    /// Of those who have got on off-mesh links or off them, who are then shown anew.
    void report_links(BodyPublisher& publisher);

private:
    EventQueue& events_;
    const Bodies& bodies_;
    const Places& places_;
    Movement& movement_;
    NeedsSystem& needs_;
    const StandingSystem& standing_;
};

}  // namespace townsfolk
