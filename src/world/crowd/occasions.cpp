#include "occasions.hpp"

namespace townsfolk {

const Occasions::Occasion* Occasions::known(PersonIndex who, Seconds now) const {
    if (who >= known_.size()) return nullptr;
    const Occasion& occasion = known_[who];
    const bool holds = occasion.until > now && lives_.places().has(occasion.place);
    return holds ? &occasion : nullptr;
}

const Occasions::Occasion& Occasions::of(PersonIndex who, Seconds now) {
    if (known(who, now) == nullptr) {
        lives_.forget_plans();
        // The whole household's day is worked out at once.
        for (const PersonIndex member : lives_.census().household_of(who).members())
            note(member, lives_.agenda_of(member, now), now);
    }
    return known_[who];
}

void Occasions::note(PersonIndex who, const Agenda& agenda, Seconds now) {
    known_.resize(std::max(count_of(known_), who + 1));
    known_[who] = agenda.empty() ? Occasion{} : in(agenda, who, now);
}

Spell Occasions::spell_in(const Stay& stay, PersonIndex who) const {
    if (stay.why == Stay::Why::pastime && (stay.other != no_person || stay.party.size > 0))
        return Spell::friends;
    if (stay.place != lives_.census().home_of(who)) return Spell::crowd;
    return lives_.census().household_of(who).size > 1 ? Spell::friends : Spell::alone;
}

Occasions::Occasion Occasions::in(const Agenda& agenda, PersonIndex who, Seconds now) const {
    const Index due = stay_due(agenda, now);
    const Stay& stay = agenda[due];
    const Period day = period_of_day(plan_day_of(now));
    const Period awake{day.from + hours(3), day.until - hours(5)};
    const Seconds there = std::max(now, stay.from);
    const bool is_asleep = stay.why == Stay::Why::home && (there < awake.from || there >= awake.until);
    Seconds until = std::min(stay.until, day.until + hours(1));
    if (stay.why == Stay::Why::home && there < awake.until)
        until = std::min(until, is_asleep ? awake.from : awake.until);
    const auto bound = std::find_if(agenda.begin() + due, agenda.end(),
                                    [](const Stay& next) { return next.is_appointment(); });
    const Seconds free_until = is_asleep               ? 0
                               : bound == agenda.end() ? day.until
                                                       : std::max<Seconds>(0, bound->sets_out);
    return {.place = stay.place,
            .from = static_cast<std::uint32_t>(std::clamp(stay.from, Seconds{0}, until)),
            .until = static_cast<std::uint32_t>(until),
            .free_until = static_cast<std::uint32_t>(free_until),
            .spell = spell_in(stay, who),
            .is_indoors = stay.manner == Stay::Manner::indoors,
            .is_asleep = is_asleep};
}

}  // namespace townsfolk
