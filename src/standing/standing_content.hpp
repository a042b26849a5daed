#pragma once

#include "saved_standing.hpp"
#include "standing_rules.hpp"

namespace townsfolk {

template <class A>
void archive_of(A& a, Plan& plan) {
    a(plan.name, plan.risk, plan.attribute, plan.places, plan.least_party, plan.most_party, plan.seconds,
      plan.reward, plan.target_gain, plan.target_face, plan.effect.state, plan.effect.state_value,
      plan.effect.place, plan.effect.event, plan.effect.artefact, plan.weight, plan.text, plan.bad_text,
      plan.other_text);
}

/// The rules in force, with what the host has added on top. Deeds, plans and attributes are numbered as
/// topics.
class StandingContent {
public:
    StandingContent();

    /// Puts content in force, or else changes nothing. Plans may test `own_attributes`, which only some have.
    Status set(const Content& content, std::span<const Index> own_attributes);
    Status add_plan(const Plan& plan);
    /// Both add a name that is new.
    Index topic(std::string_view name) { return topics_.intern(name); }
    Index attribute(std::string_view name);

    [[nodiscard]] Result<const PlanRule*> plan_named(std::string_view name) const;
    /// Null for a topic that is no plan.
    [[nodiscard]] const PlanRule* plan_of(Index topic) const;
    [[nodiscard]] const Content& source() const { return source_; }
    [[nodiscard]] const StandingRules& rules() const { return rules_; }
    [[nodiscard]] const NameTable& topics() const { return topics_; }

    void save(SavedStanding& saved) const;
    bool load(const SavedStanding& saved);
    template <class A>
    void archive(A& a) {
        a(topics_, added_plans_);
    }

private:
    Content source_;
    StandingRules rules_;
    NameTable topics_;
    std::vector<Plan> added_plans_;
};

}  // namespace townsfolk
