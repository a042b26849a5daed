#pragma once

#include "crowd/locator.hpp"
#include "sightings.hpp"

namespace townsfolk {

/// Where one person last saw another, and where it would look for them.
class SearchHints {
public:
    SearchHints(const Clock& clock, const People& people, const Places& places, const LivesSystem& lives,
                const StandingSystem& standing, const Sightings& sightings)
        : clock_(clock),
          people_(people),
          places_(places),
          lives_(lives),
          standing_(standing),
          sightings_(sightings) {}

    struct Seen {
        Seconds time = 0;
        /// The nearest that gossip would name, if any.
        PlaceIndex place;
        std::optional<Site> site{};
    };
    /// In the street, at something that it witnessed, or where their days have put them together since
    /// yesterday.
    std::optional<Seen> last_seen(PersonIndex who, PersonIndex other) const;

    struct Guess {
        PlaceIndex place;
        /// `home`, `work`, or why else the other is there.
        std::string_view purpose;
        /// It knows their day, and is not only going by their habits.
        bool is_sure = false;
    };
    /// Nothing for someone whom it has only seen or heard of.
    std::optional<Guess> would_look(PersonIndex who, PersonIndex other) const;

private:
    std::optional<Seen> last_together(PersonIndex who, PersonIndex other, Seconds day) const;
    bool has_day(PersonIndex who) const { return standing_.people().life_of(who) != nullptr; }

    const Clock& clock_;
    const People& people_;
    const Places& places_;
    const LivesSystem& lives_;
    const StandingSystem& standing_;
    const Sightings& sightings_;
};

}  // namespace townsfolk
