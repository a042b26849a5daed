#pragma once

#include "movement.hpp"
#include "output/event_queue.hpp"
#include "people/bodies.hpp"
#include "roles.hpp"
#include "sight.hpp"

namespace townsfolk {

/// Has those whose role it is, such as the police, tell the host of what they see.
class IncidentReports {
public:
    IncidentReports(const Bodies& bodies, const Movement& movement, const NeedsSystem& needs,
                    const StreetRules& street, const Sight& sight, EventQueue& events)
        : bodies_(bodies),
          movement_(movement),
          needs_(needs),
          street_(street),
          sight_(sight),
          events_(events) {}

    /// False if nobody did.
    bool report(Site site, Incident what, PersonId about = {}) {
        bool is_reported = false;
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            const Site here = movement_.site_of(who);
            if (!are_within(here, site, street_.report_radius) || !street_role(street_, needs_, who).reports)
                continue;
            if (!is_alive_outdoors(needs_.mind(who)) || bodies_.id_of(who) == about ||
                !sight_.is_clear(here, site))
                continue;
            events_.pending().reports.push_back(
                {events_.next(bodies_.id_of(who)), what, site.location(), about});
            is_reported = true;
        }
        return is_reported;
    }

private:
    const Bodies& bodies_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    const Sight& sight_;
    EventQueue& events_;
};

}  // namespace townsfolk
