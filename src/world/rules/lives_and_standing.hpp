#pragma once

#include "crowd/crowd.hpp"
#include "rule.hpp"
#include "services/allegiances.hpp"

namespace townsfolk {

/// Tells standing of people's names and ties, and has them meet those who are in the same place by their
/// days.
class LivesAndStandingRule final : public WorldRule, public Biographies {
public:
    static constexpr System system = System::standing;

    LivesAndStandingRule(const People& people, const LivesSystem& lives, Crowd& crowd,
                         StandingSystem& standing, const Allegiances& allegiances)
        : people_(people),
          lives_(lives),
          crowd_(crowd),
          standing_(standing),
          allegiances_(allegiances),
          occasions_(crowd.occasions()) {
        standing.set_biographies(*this);
    }

    bool append_name(std::string& text, PersonIndex who) const override {
        return lives_.census().append_name(text, who);
    }
    [[nodiscard]] std::span<const Tie> ties_of(PersonIndex who) const override {
        return lives_.census().ties_of(who);
    }
    void prefetch_ties_of(PersonIndex who) const override {
        if (who < lives_.census().size()) prefetch(&lives_.census()[who].ties);
    }
    [[nodiscard]] std::string_view name_of_tie(Index kind) const override {
        return lives_.census().words()[kind];
    }
    [[nodiscard]] TieOpinion opinion_for(Index kind) const override {
        const TieKind* const rule = lives_.town().tie_kind(kind);
        return rule == nullptr ? TieOpinion{} : rule->opinion;
    }
    [[nodiscard]] bool is_of_crowd(PersonIndex who) const override { return people_.is_of_crowd(who); }
    [[nodiscard]] float closeness(PersonIndex who, PersonIndex other) const override {
        return allegiances_.closeness(who, other);
    }
    [[nodiscard]] bool answers_to(PersonIndex who, std::string_view name) const override {
        return allegiances_.answers_to(who, name);
    }

    [[nodiscard]] bool has_day(PersonIndex who) const override {
        return lives_.census().is_living(who) && lives_.census().home_of(who) != no_place &&
               (crowd_.has_residents() || !people_.is_numbered(who));
    }

    Spell spell_now(PersonIndex who) override { return occasion_of(who).spell_at(now()); }
    bool is_free(PersonIndex who) override {
        constexpr int old_enough = 16;
        return lives_.census()[who].age >= old_enough && occasion_of(who).free_until > now() + minutes(30);
    }

    bool are_in_one_place(PersonIndex who, PersonIndex other) override {
        const PlaceIndex place = occasion_of(who).venue(now());
        return place != no_place && has_day(other) && occasion_of(other).venue(now()) == place;
    }

    /// At home it is someone of the household. Elsewhere it is someone that it is tied to, or else one of the
    /// last few to have looked round there, which takes no list of who is where.
    PersonIndex someone_with(PersonIndex who, Dice& dice) override {
        const PlaceIndex place = occasion_of(who).venue(now());
        const auto is_here = [&](PersonIndex other) {
            return other != who && has_day(other) && occasion_of(other).venue(now()) == place;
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
        feelings.spell = occasions_.in(agenda, who, now()).spell_at(now());
        feelings.crowd_from = feelings.crowd_until = feelings.friends_from = feelings.friends_until = 0;
        const Period today{day_of(now()) * seconds_a_day + hours(6),
                           day_of(now()) * seconds_a_day + hours(23)};
        for (const Stay& stay : agenda) {
            const Spell spell = occasions_.spell_in(stay, who);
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

    [[nodiscard]] bool is_valid() const override {
        return std::ranges::all_of(comers_,
                                   [&](PersonIndex who) { return is_none_or_below(who, people_.size()); });
    }
    void archive_resume(auto& a) { archive(a); }
    void archive(auto& a) { a(comers_); }

private:
    static constexpr Index comers_each = 3;

    [[nodiscard]] Seconds now() const { return static_cast<Seconds>(standing_.now()); }

    const Occasions::Occasion& occasion_of(PersonIndex who) { return occasions_.of(who, now()); }

    const People& people_;
    const LivesSystem& lives_;
    const Crowd& crowd_;
    const StandingSystem& standing_;
    const Allegiances& allegiances_;
    Occasions& occasions_;
    /// By place.
    std::vector<PersonIndex> comers_;
};

}  // namespace townsfolk
