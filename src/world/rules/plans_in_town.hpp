#pragma once

#include "plans/plan_effects.hpp"
#include "plans/plan_stages.hpp"
#include "rule.hpp"

namespace townsfolk {

/// Tells standing who is where when it makes plans, and has those of people with bodies acted out.
class PlansInTownRule final : public WorldRule, public StandingEnvironment {
public:
    static constexpr System system = System::standing;

    PlansInTownRule(const Clock& clock, const People& people, const Bodies& bodies, const Players& players,
                    StandingSystem& standing, Witnesses& witnesses, const PlanCasting& casting,
                    PlanVenues& venues, PlanDirector& director, PlanStages& stages, PlanEffects& effects)
        : clock_(clock),
          people_(people),
          bodies_(bodies),
          players_(players),
          standing_(standing),
          witnesses_(witnesses),
          casting_(casting),
          venues_(venues),
          director_(director),
          stages_(stages),
          effects_(effects) {
        standing.set_environment(*this);
    }

    /// Returns how many are under way.
    std::size_t tick() {
        if (clock_.has_just_passed(500)) stages_.tick();
        return standing_.plans().all().size();
    }

    void on_content() override {
        director_.apply_content();
        venues_.list_places();
    }
    /// Their rows will be used again, and gossip would name the wrong place.
    void on_removing_places(std::span<const PlaceIndex> places) override {
        standing_.opinions().forget_places(places);
        standing_.plans().forget_places(places);
    }
    void on_places_changed() override { venues_.list_places(); }
    void on_standing(const StandingSignal& signal) override {
        if (signal.kind == StandingKind::proposed) stages_.start(signal.plan);
        if (signal.kind == StandingKind::succeeded || signal.kind == StandingKind::failed)
            stages_.end(signal.plan, Ending::done);
        if (signal.kind == StandingKind::abandoned) stages_.end(signal.plan, Ending::interrupted);
    }

    [[nodiscard]] Presence presence_of(PersonIndex who) const override { return casting_.presence_of(who); }
    [[nodiscard]] bool can_join(PersonIndex who, PersonIndex proposer) const override {
        return casting_.can_join(who, proposer);
    }
    [[nodiscard]] PersonIndex someone_near(PersonIndex who, Dice& dice) const override {
        const std::span<const PersonIndex> near =
            witnesses_.of(players_.exact_site(people_[who].body), 25, 24);
        return near.empty() ? no_person : near[dice.below(count_of(near))];
    }
    bool find_venue(ActivePlan& plan, const PlanRule& rule, Dice& dice) override {
        return venues_.find(plan, rule, dice);
    }
    void take_effect(const ActivePlan& plan, const PlanRule& rule) override { effects_.apply(plan, rule); }

    [[nodiscard]] std::string explain(BodyIndex who) const override {
        return bodies_[who].person == no_person ? "" : stages_.explain(bodies_[who].person);
    }
    void save(SavedWorld& saved) const override {
        stages_.save(saved);
        effects_.save(saved);
    }
    bool load(const SavedWorld& saved) override {
        effects_.load(saved);
        return stages_.load(saved);
    }
    [[nodiscard]] bool is_valid() const override { return stages_.is_valid(); }
    void archive(auto& a) { a(stages_, effects_); }

private:
    const Clock& clock_;
    const People& people_;
    const Bodies& bodies_;
    const Players& players_;
    StandingSystem& standing_;
    Witnesses& witnesses_;
    const PlanCasting& casting_;
    PlanVenues& venues_;
    PlanDirector& director_;
    PlanStages& stages_;
    PlanEffects& effects_;
};

}  // namespace townsfolk
