// How far plans have been acted out, to and from their durable records.
#include "plan_stages.hpp"

namespace townsfolk {

void PlanStages::save(SavedWorld& saved) const {
    for (const Act& act : acts_) {
        saved.acts.push_back({act.id, saved_as<SavedStage>(act.stage, saved_stages), act.succeeds,
                              act.cast.members.rows(), Index{act.cast.target}, act.meeting, act.began,
                              act.deadline, act.done_at});
    }
}

bool PlanStages::load(const SavedWorld& saved) {
    return std::ranges::all_of(saved.acts, [&](const SavedAct& act) {
        acts_.push_back({act.plan,
                         saved_stages[static_cast<std::size_t>(act.stage)],
                         act.succeeds,
                         {{}, PersonIndex{act.target.number}},
                         act.meeting,
                         act.began,
                         act.deadline,
                         act.done_at});
        return acts_.back().cast.members.load(act.cast);
    });
}

std::vector<PlanId> PlanStages::plans_off_ground() const {
    constexpr double near_enough = 8;
    std::vector<PlanId> plans;
    for (const Act& act : acts_) {
        const ActivePlan* const plan = standing_.plans().find(act.id);
        const bool is_at_stake =
            plan != nullptr && act.stage != Stage::waiting && act.stage != Stage::leaving;
        if (is_at_stake && !surface_.nearest_spot(plan->site, near_enough)) plans.push_back(act.id);
    }
    return plans;
}

bool PlanStages::is_valid() const {
    return std::ranges::all_of(standing_.plans().all(), [&](const ActivePlan& plan) {
        return std::ranges::count(acts_, plan.id, &Act::id) == 1;
    });
}

}  // namespace townsfolk
