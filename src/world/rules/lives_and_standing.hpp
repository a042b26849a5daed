#pragma once

#include "crowd/crowd.hpp"
#include "rule.hpp"

namespace townsfolk {

/// Tells standing of people's names and ties, and has them meet those who are in the same place by their
/// days.
class LivesAndStandingRule final : public WorldRule, public Biographies {
public:
    static constexpr System system = System::standing;

    LivesAndStandingRule(const People& people, const LivesSystem& lives, const Crowd& crowd,
                         StandingSystem& standing)
        : people_(people), lives_(lives), crowd_(crowd), standing_(standing) {
        standing.set_biographies(*this);
    }

    bool append_name(std::string& text, PersonIndex who) const override {
        return lives_.census().append_name(text, who);
    }
    [[nodiscard]] std::span<const Tie> ties_of(PersonIndex who) const override {
        return lives_.census().ties_of(who);
    }
    [[nodiscard]] std::string_view name_of_tie(Index kind) const override {
        return lives_.census().words()[kind];
    }
    [[nodiscard]] TieOpinion opinion_for(Index kind) const override {
        const TieKind* const rule = lives_.town().tie_kind(kind);
        return rule == nullptr ? TieOpinion{} : rule->opinion;
    }
    [[nodiscard]] bool has_day(PersonIndex who) const override {
        return lives_.census().is_living(who) && lives_.census().home_of(who) != no_place &&
               (crowd_.has_residents() || !people_.is_numbered(who));
    }

    Spell spell_now(PersonIndex who) override { return occasion_of(who).spell; }
    bool is_free(PersonIndex who) override {
        constexpr int old_enough = 16;
        return lives_.census()[who].age >= old_enough && occasion_of(who).free_until > now() + minutes(30);
    }

    /// At home it is someone of the household. Elsewhere it is someone that it is tied to, or else one of the
    /// last few to have looked round there, which takes no list of who is where.
    PersonIndex someone_with(PersonIndex who, Dice& dice) override {
        const PlaceIndex place = occasion_of(who).place;
        const auto is_here = [&](PersonIndex other) {
            return other != who && has_day(other) && occasion_of(other).place == place;
        };
        const Household& household = lives_.census().household_of(who);
        const PersonIndex housemate = household.people[dice.below(household.size)];
        if (place == household.home && is_here(housemate)) return housemate;
        const std::span<const Tie> ties = ties_of(who);
        const PersonIndex tied = ties.empty() ? no_person : ties[dice.below(count_of(ties))].other;
        if (place == no_place || place == household.home)
            return place != no_place && is_here(tied) ? tied : no_person;
        const PersonIndex stranger =
            std::exchange(comers_[std::size_t{place} * comers_each + dice.below(comers_each)], who);
        return is_here(tied) ? tied : is_here(stranger) ? stranger : no_person;
    }

    void tell_spells(PersonIndex who, Feelings& feelings) const override {
        lives_.forget_plans();
        const Agenda& agenda = lives_.agenda_of(who, now());
        feelings.spell = occasion_in(agenda, who).spell;
        feelings.crowd_from = feelings.crowd_until = feelings.friends_from = feelings.friends_until = 0;
        const Period today{day_of(now()) * seconds_a_day + hours(6),
                           day_of(now()) * seconds_a_day + hours(23)};
        for (const Stay& stay : agenda) {
            const Spell spell = spell_in(stay, who);
            const Period part = stay.period().within(today);
            double& from = spell == Spell::crowd ? feelings.crowd_from : feelings.friends_from;
            double& until = spell == Spell::crowd ? feelings.crowd_until : feelings.friends_until;
            // The longest of each.
            if (spell == Spell::alone ||
                static_cast<double>(part.length()) <= (until - from) * seconds_an_hour)
                continue;
            from = time_of_day(static_cast<double>(part.from)) / seconds_an_hour;
            until = time_of_day(static_cast<double>(part.until)) / seconds_an_hour;
        }
    }

    void on_places_changed() override {
        comers_.resize(std::max(comers_.size(), std::size_t{lives_.places().size()} * comers_each));
    }
    void on_person_added(PersonIndex who) override {
        if (who < occasions_.size()) occasions_[who] = {};
    }
    void reserve(Index /*bodies*/) override { occasions_.reserve(people_.capacity()); }

    [[nodiscard]] bool is_valid() const override {
        return std::ranges::all_of(comers_,
                                   [&](PersonIndex who) { return is_none_or_below(who, people_.size()); });
    }
    void archive_resume(auto& a) { archive(a); }
    void archive(auto& a) { a(occasions_, comers_); }

private:
    static constexpr Index comers_each = 3;

    /// The part of its day that someone was in when last asked.
    struct Occasion {
        /// None while it walks or sleeps.
        PlaceIndex place;
        std::uint32_t until = 0;
        /// When it next has to set out for something; 0 while it is at such a thing.
        std::uint32_t free_until = 0;
        Spell spell = Spell::alone;

        void archive(auto& a) {
            a(place, until, free_until, spell);
            a.require(spell <= Spell::crowd);
        }
    };

    [[nodiscard]] Seconds now() const { return static_cast<Seconds>(standing_.now()); }

    [[nodiscard]] Spell spell_in(const Stay& stay, PersonIndex who) const {
        if (stay.why == Stay::Why::pastime && (stay.other != no_person || stay.party.size > 0))
            return Spell::friends;
        if (stay.place != lives_.census().home_of(who)) return Spell::crowd;
        return lives_.census().household_of(who).size > 1 ? Spell::friends : Spell::alone;
    }

    [[nodiscard]] Occasion occasion_in(const Agenda& agenda, PersonIndex who) const {
        const Index due = stay_due(agenda, now());
        const Stay& stay = agenda[due];
        const Period day = period_of_day(plan_day_of(now()));
        const Period awake{day.from + hours(3), day.until - hours(5)};
        const bool is_asleep = stay.why == Stay::Why::home && (now() < awake.from || now() >= awake.until);
        const bool is_there = now() >= stay.from && !is_asleep;
        Seconds until = std::min(now() < stay.from ? stay.from : stay.until, day.until + hours(1));
        if (stay.why == Stay::Why::home && now() < awake.until)
            until = std::min(until, is_asleep ? awake.from : awake.until);
        const auto bound = std::find_if(agenda.begin() + due, agenda.end(),
                                        [](const Stay& next) { return next.is_appointment(); });
        const Seconds free_until = is_asleep               ? 0
                                   : bound == agenda.end() ? day.until
                                                           : std::max<Seconds>(0, bound->sets_out);
        return {is_there ? stay.place : no_place, static_cast<std::uint32_t>(until),
                static_cast<std::uint32_t>(free_until), is_there ? spell_in(stay, who) : Spell::alone};
    }

    const Occasion& occasion_of(PersonIndex who) {
        occasions_.resize(std::max(count_of(occasions_), who + 1));
        Occasion& occasion = occasions_[who];
        if (occasion.until <= now() || (occasion.place != no_place && !lives_.places().has(occasion.place))) {
            lives_.forget_plans();
            occasion = occasion_in(lives_.agenda_of(who, now()), who);
        }
        return occasion;
    }

    const People& people_;
    const LivesSystem& lives_;
    const Crowd& crowd_;
    const StandingSystem& standing_;
    /// By person.
    std::vector<Occasion> occasions_;
    /// By place.
    std::vector<PersonIndex> comers_;
};

}  // namespace townsfolk
