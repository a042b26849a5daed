#include "search_hints.hpp"

namespace townsfolk {

std::optional<SearchHints::Seen> SearchHints::last_together(PersonIndex who, PersonIndex other,
                                                            Seconds day) const {
    const auto now = static_cast<Seconds>(clock_.town_time());
    // A copy, since the next call may take its place.
    const Agenda own = lives_.agenda_of(who, day);
    std::optional<Seen> last;
    for (const Stay& theirs : lives_.agenda_of(other, day)) {
        for (const Stay& stay : own) {
            const Seconds until = std::min({stay.until, theirs.until, now});
            const bool is_shared =
                stay.place == theirs.place && until > std::max({stay.from, theirs.from, Seconds{0}});
            // Either may have been kept from its day.
            const bool is_borne_out =
                until < now || (people_[who].at == stay.place && people_[other].at == stay.place);
            if (is_shared && is_borne_out && (!last || until > last->time)) last = Seen{until, stay.place};
        }
    }
    return last;
}

std::optional<SearchHints::Seen> SearchHints::last_seen(PersonIndex who, PersonIndex other) const {
    const auto now = static_cast<Seconds>(clock_.town_time());
    std::optional<Seen> last;
    const auto consider = [&](const std::optional<Seen>& seen) {
        if (seen && (!last || seen->time > last->time)) last = seen;
    };
    if (const BodyIndex body = people_[who].body; body != no_body) {
        for (const Sightings::Sighting& seen : sightings_.of(body)) {
            if (seen.who == other) consider(Seen{seen.second, places_.landmarks().at(seen.site), seen.site});
        }
    }
    for (const RememberedEvent& event : standing_.opinions().memory_of(who).events()) {
        if (event.retellings == 0 && event.story != 0 && (event.of == other || event.by == other))
            consider(Seen{event.second, event.where});
    }
    if (!has_day(who) || !has_day(other)) return last;
    consider(last_together(who, other, now));
    if (!last && now >= seconds_a_day) consider(last_together(who, other, now - seconds_a_day));
    return last;
}

std::optional<SearchHints::Guess> SearchHints::would_look(PersonIndex who, PersonIndex other) const {
    const Census& census = lives_.census();
    const std::span<const Tie> ties = census.ties_of(who);
    const bool shares_home = census.is_resident(who) && census.is_resident(other) &&
                             census[who].household == census[other].household;
    if (!has_day(other) || (!shares_home && std::ranges::count(ties, other, &Tie::other) == 0))
        return std::nullopt;
    const auto now = static_cast<Seconds>(clock_.town_time());
    const Agenda& agenda = lives_.agenda_of(other, now);
    if (agenda.empty()) return std::nullopt;
    const Stay& stay = agenda[stay_due(agenda, now)];
    const bool is_sure = shares_home || stay.other == who;
    // Others know their working hours, and no more.
    if (!is_sure && stay.why != Stay::Why::work) return Guess{census.home_of(other), "home"};
    return Guess{stay.place, stay.purpose(), is_sure};
}

}  // namespace townsfolk
