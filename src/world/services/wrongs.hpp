#pragma once

#include "incident_reports.hpp"
#include "listener.hpp"
#include "places/places.hpp"

namespace townsfolk {

/// Finds who sees and hears a wrong, has each judge it, and tells the rules.
class Wrongs {
public:
    Wrongs(const Clock& clock, const Bodies& bodies, const Players& players, const Places& places,
           const Movement& movement, NeedsSystem& needs, const StreetRules& street, StandingSystem& standing,
           const Witnesses& witnesses, IncidentReports& incidents, const Listeners& listeners)
        : clock_(clock),
          bodies_(bodies),
          players_(players),
          places_(places),
          movement_(movement),
          needs_(needs),
          street_(street),
          standing_(standing),
          witnesses_(witnesses),
          incidents_(incidents),
          listeners_(listeners) {
        seen_by_.reserve(1024);
    }

    struct Act {
        /// A deed of the content. If it has none of that name with a gravity, nothing comes of it.
        std::string_view deed;
        BodyIndex victim{};
        BodyIndex doer{};
        /// If absent, where the victim or else the doer is.
        std::optional<Site> site{};
        /// For anything but a deed, the caller has had the officers report it.
        Incident incident = Incident::deed;
        bool is_reported = false;
    };
    void commit(const Act& act);
    /// A person, and no animal or dummy.
    [[nodiscard]] bool is_someone(BodyIndex who) const {
        return who != no_body && bodies_[who].person != no_person && street_role(street_, needs_, who).speaks;
    }
    /// It has been a victim in this very tick.
    [[nodiscard]] bool was_just_wronged(PersonIndex who) const {
        return std::ranges::any_of(
            recent_, [&](const Recent& one) { return one.story.of == who && one.at == clock_.millis(); });
    }

    [[nodiscard]] bool is_valid() const;
    void archive(auto& a) { a(recent_); }

private:
    struct Recent {
        RememberedEvent story;
        Millis at = -1;

        void archive(auto& a) { a(story, at); }
    };

    /// A burst of shots or blows is one story. True if this is a new one.
    bool find_story(const Deed& deed, const Act& act, Site site, RememberedEvent& story);
    void notice(BodyIndex who, const Wrong& wrong);

    const Clock& clock_;
    const Bodies& bodies_;
    const Players& players_;
    const Places& places_;
    const Movement& movement_;
    NeedsSystem& needs_;
    const StreetRules& street_;
    StandingSystem& standing_;
    const Witnesses& witnesses_;
    IncidentReports& incidents_;
    const Listeners& listeners_;
    std::array<Recent, 8> recent_{};
    /// Only within `commit`.
    std::vector<BodyIndex> seen_by_;
};

}  // namespace townsfolk
