#pragma once

#include "output/event_queue.hpp"
#include "witnesses.hpp"

namespace townsfolk {

/// Has those whose role it is, such as the police, tell the host of what they see or are told.
class IncidentReports {
public:
    IncidentReports(const Bodies& bodies, const Players& players, const Movement& movement,
                    const NeedsSystem& needs, const StreetRules& street, const Witnesses& witnesses,
                    const Sight& sight, EventQueue& events)
        : bodies_(bodies),
          players_(players),
          movement_(movement),
          needs_(needs),
          street_(street),
          witnesses_(witnesses),
          sight_(sight),
          events_(events) {}

    struct Facts {
        Site site;
        Incident what = Incident::deed;
        PersonId about{};
        PersonId by{};
        Name deed{};
    };

    [[nodiscard]] bool is_officer(BodyIndex who) const {
        return street_role(street_, needs_, who).reports && is_alive_outdoors(needs_.mind(who));
    }

    /// By each officer who sees it, with the doer if it sees that too. False if none did.
    bool report(const Facts& facts) {
        const BodyIndex doer = bodies_.find(facts.by);
        bool is_reported = false;
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            const Site here = movement_.site_of(who);
            if (!are_within(here, facts.site, street_.report_radius) || !is_officer(who) || who == doer ||
                (bodies_.id_of(who) == facts.about && facts.what != Incident::deed) ||
                !sight_.is_clear(here, facts.site))
                continue;
            Facts seen = facts;
            if (doer == no_body || needs_.mind(doer).is_inside ||
                !witnesses_.sees(who, players_.exact_site(doer), street_.report_radius))
                seen.by = {};
            send(who, seen);
            is_reported = true;
        }
        return is_reported;
    }

    void send(BodyIndex officer, const Facts& facts, BodyIndex witness = no_body) {
        events_.pending().reports.push_back({events_.next(bodies_.id_of(officer)), facts.what,
                                             facts.site.location(), facts.about, facts.by,
                                             bodies_.id_of(witness), facts.deed});
    }

private:
    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    const Witnesses& witnesses_;
    const Sight& sight_;
    EventQueue& events_;
};

}  // namespace townsfolk
