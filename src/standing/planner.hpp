#pragma once

#include "active_plans.hpp"

namespace townsfolk {

/// A `PlanRequest` in the system's own numbers.
struct PlanTerms {
    PersonIndex who{};
    std::span<const PersonIndex> with{};
    PersonIndex target{};
    std::optional<bool> is_public{};
    bool host_decides = false;
    /// For the world: a place, if the host has named one.
    PlaceIndex where{};
    bool is_from_host = false;
};

/// Thinking of a plan, and getting people to join it.
class Planner {
public:
    /// All must outlive it.
    Planner(const StandingContent& content, const StandingClock& clock, const StandingPeople& people,
            const Opinions& opinions, StandingStage& stage, ActivePlans& plans)
        : content_(content),
          clock_(clock),
          people_(people),
          opinions_(opinions),
          stage_(stage),
          plans_(plans) {}

    void think_of_plan(PersonIndex who, Spell spell, Dice& roll);
    /// Fails, with nothing changed, if it cannot even be proposed.
    Result<PlanId> propose_for_host(std::string_view name, const PlanTerms& terms);
    /// Returns the plan that it tells the other to carry out, or null.
    const PlanRule* give_order(PersonIndex who, PersonIndex other);

private:
    [[nodiscard]] Dice dice_for(PersonIndex who, PersonIndex other) const;
    [[nodiscard]] float appeal_of(const PlanRule& plan, PersonIndex who, Spell spell) const;
    PlanId propose(const PlanRule& plan, const PlanTerms& terms, Dice& roll);
    [[nodiscard]] bool can_be_asked(PersonIndex who, const ActivePlan& active, bool is_from_host) const;
    [[nodiscard]] PersonIndex stranger_for(PersonIndex who, Dice& roll) const;
    [[nodiscard]] PersonIndex choose_target(const ActivePlan& active, Dice& roll) const;
    void gather_party(ActivePlan& active, const PlanRule& plan, Dice& roll);
    void invite(ActivePlan& active, const PlanRule& plan, PersonIndex who);
    [[nodiscard]] Refusal refusal_of(PersonIndex who, PersonIndex proposer, const PlanRule& plan) const;
    [[nodiscard]] bool expects_success(PersonIndex who, const PlanRule& plan) const;

    const StandingContent& content_;
    const StandingClock& clock_;
    const StandingPeople& people_;
    const Opinions& opinions_;
    StandingStage& stage_;
    ActivePlans& plans_;
};

}  // namespace townsfolk
