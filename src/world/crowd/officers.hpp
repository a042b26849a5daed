#pragma once

#include "locator.hpp"
#include "services/incident_reports.hpp"

namespace townsfolk {

/// Finds someone whom a witness can tell, with a body or without.
class Officers {
public:
    Officers(const People& people, const Bodies& bodies, const Movement& movement, const NeedsSystem& needs,
             const StreetRules& street, const LivesSystem& lives, const IncidentReports& incidents,
             const Locator& locator, Crowd& crowd)
        : people_(people),
          bodies_(bodies),
          movement_(movement),
          needs_(needs),
          street_(street),
          lives_(lives),
          incidents_(incidents),
          locator_(locator),
          crowd_(crowd) {}

    /// The nearest who is in the street and on duty, or `no_person`.
    [[nodiscard]] PersonIndex on_the_beat(Site site, PersonIndex suspect) const {
        PersonIndex nearest = no_person;
        float least = 500;
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            if (!are_within(site, movement_.site_of(who), least) || !bodies_.is_present(who) ||
                !incidents_.is_officer(who) || bodies_[who].person == suspect)
                continue;
            nearest = bodies_[who].person;
            least = distance(site, movement_.site_of(who));
        }
        return nearest;
    }

    /// The nearest whose job it is, wherever its day has it. It asks every resident.
    [[nodiscard]] PersonIndex in_town(Site site, PersonIndex suspect) const {
        PersonIndex nearest = no_person;
        float least = 2000;
        for (PersonIndex who{0}; who < lives_.census().size(); ++who) {
            const std::optional<Site> there =
                who != suspect && has_the_job(who) ? site_of(who) : std::nullopt;
            if (!there || !are_within(site, *there, least)) continue;
            nearest = who;
            least = distance(site, *there);
        }
        return nearest;
    }

    [[nodiscard]] bool has_the_job(PersonIndex who) const {
        const Job* const job = lives_.census().is_living(who) ? lives_.town().job_of(who) : nullptr;
        const auto role =
            job == nullptr || job->role.empty() ? std::nullopt : needs_.vocabulary().roles.find(job->role);
        return role && *role < street_.roles.size() && street_.roles[*role].reports;
    }
    [[nodiscard]] std::optional<Site> site_of(PersonIndex who) const { return locator_.rough_site_of(who); }
    [[nodiscard]] BodyIndex body_of(PersonIndex who) const { return people_[who].body; }
    /// `no_body` if it cannot come.
    BodyIndex call_out(PersonIndex who) {
        if (body_of(who) == no_body) crowd_.call_out(who);
        return body_of(who);
    }

private:
    const People& people_;
    const Bodies& bodies_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    const LivesSystem& lives_;
    const IncidentReports& incidents_;
    const Locator& locator_;
    Crowd& crowd_;
};

}  // namespace townsfolk
