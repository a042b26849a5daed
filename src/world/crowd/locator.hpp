#pragma once

#include "crowd.hpp"

namespace townsfolk {

/// Says where people of the crowd are, indoors or out, and why.
class Locator {
public:
    Locator(const Clock& clock, const Surface& surface, const People& people, const Bodies& bodies,
            const Places& places, const Movement& movement, const NeedsSystem& needs,
            const LivesSystem& lives, const Crowd& crowd)
        : clock_(clock),
          surface_(surface),
          people_(people),
          bodies_(bodies),
          places_(places),
          movement_(movement),
          needs_(needs),
          lives_(lives),
          crowd_(crowd) {}

    /// Nothing for an id that is not of the crowd, or is gone for good.
    [[nodiscard]] std::optional<Whereabouts> whereabouts(std::string_view id) const;
    /// As the crow flies if it is out, and otherwise the front of where it is or lives, if anywhere.
    [[nodiscard]] std::optional<Site> rough_site_of(PersonIndex who) const;
    /// Whether it is at home, within `metres` of a site, and would have a body on coming out.
    [[nodiscard]] bool can_call_out(PersonIndex who, Site site, float metres) const;
    /// The same from wherever it is indoors.
    [[nodiscard]] bool can_fetch(PersonIndex who, Site site, float metres) const;
    /// The ids of all who are in a place, or are staying at it out of doors.
    [[nodiscard]] std::vector<std::string> people_at(PlaceIndex place) const;

    /// The lines of `explain` on who it is, what it is about and its day. `gist` is what its body is doing.
    [[nodiscard]] std::string explain(PersonIndex who, const Gist& gist) const;
    /// The same for a visitor who is indoors, and has no row; empty for any other id.
    [[nodiscard]] std::string explain_guest(std::string_view id) const;

private:
    [[nodiscard]] const Outing* outing_of_dog(PersonIndex owner) const;
    [[nodiscard]] PlaceIndex indoors_at(PersonIndex who) const;
    [[nodiscard]] std::string purpose_of(const Visit& visit) const;
    /// These two are sentences.
    [[nodiscard]] std::string describe_guest(std::string_view id) const;
    [[nodiscard]] std::string describe_visit(PersonIndex who) const;
    [[nodiscard]] std::string explain_day(PersonIndex who, const Gist& gist) const;

    const Clock& clock_;
    const Surface& surface_;
    const People& people_;
    const Bodies& bodies_;
    const Places& places_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const LivesSystem& lives_;
    const Crowd& crowd_;
};

}  // namespace townsfolk
