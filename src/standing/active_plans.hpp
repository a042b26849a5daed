#pragma once

#include "reputation.hpp"

namespace townsfolk {

/// Plans from when they are agreed until they have changed what people think.
class ActivePlans {
public:
    /// All must outlive it.
    ActivePlans(const StandingContent& content, const StandingClock& clock, StandingPeople& people,
                StandingStage& stage, Reputation& reputation);

    /// After the content has changed. Those whose rule is gone are abandoned.
    void take_rules();
    /// For a plan's id, or a person's that is made up.
    std::uint64_t next_serial() { return ++serial_; }
    /// Commits its members. Its id must be the latest.
    ActivePlan& add(const ActivePlan& active);

    /// Null for one that is not under way.
    [[nodiscard]] ActivePlan* find(PlanId id);
    Result<ActivePlan*> under_way(PlanId id);
    /// In order of id.
    [[nodiscard]] std::span<const ActivePlan> all() const { return plans_; }
    /// By topic: failures and successes.
    [[nodiscard]] std::span<const std::array<std::uint64_t, 2>> outcomes() const { return outcomes_; }
    [[nodiscard]] double chance_of(const ActivePlan& active) const;
    [[nodiscard]] bool roll_outcome(const ActivePlan& active) const;

    Status answer_invitation(PlanId id, PersonIndex player, bool joins);
    Status move_plan(PlanId id, bool is_public, double hours_later);
    /// Without its proposer or its target, the plan is abandoned.
    void drop_out(PlanId id, PersonIndex who);
    void drop_out_of_all(PersonIndex who);

    void finish(PlanId id, std::span<const PersonIndex> witnesses, bool succeeds);
    void abandon(PlanId id);
    void forget_places(std::span<const PlaceIndex> places) {
        for (ActivePlan& plan : plans_)
            plan.where = std::ranges::binary_search(places, plan.where) ? no_place : plan.where;
    }
    /// Nobody is to act it out, so it ends when its time is up.
    void settle_later(ActivePlan& active);
    void settle_due();
    /// For one that is not among these.
    void settle_unseen(const ActivePlan& active);
    [[nodiscard]] std::size_t bytes() const;

    void save(SavedStanding& saved) const;
    bool load(const SavedStanding& saved);
    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(plans_, next_end_, outcomes_, serial_);
    }

private:
    void settle(const ActivePlan& active, std::span<const PersonIndex> witnesses, bool succeeds);
    ActivePlan release(PlanId id);

    const StandingContent& content_;
    const StandingClock& clock_;
    StandingPeople& people_;
    StandingStage& stage_;
    Reputation& reputation_;

    std::vector<ActivePlan> plans_;
    double next_end_ = 1e30;
    std::vector<std::array<std::uint64_t, 2>> outcomes_;
    std::uint64_t serial_ = 0;
    /// Of one outcome.
    std::vector<PersonIndex> audience_;
};

}  // namespace townsfolk
