// How far plans have been acted out, to and from their durable records.
#include "state.hpp"

namespace townsfolk {

void Staging::save(SavedWorld& saved) const {
    saved.settings.places_built = places_built_;
    for (const Act& act : acts_) {
        const auto succeeds =
            act.outcome == Outcome::open ? std::nullopt : std::optional(act.outcome == Outcome::success);
        saved.acts.push_back({act.id, saved_as<SavedStage>(act.stage, saved_stages), succeeds,
                              act.cast.rows(), act.target, act.meeting, act.began, act.deadline,
                              act.done_at});
    }
}

bool Staging::load(const SavedWorld& saved) {
    places_built_ = saved.settings.places_built;
    return std::ranges::all_of(saved.acts, [&](const SavedAct& act) {
        const Outcome outcome = !act.succeeds   ? Outcome::open
                                : *act.succeeds ? Outcome::success
                                                : Outcome::failure;
        acts_.push_back({act.plan,
                         saved_stages[static_cast<std::size_t>(act.stage)],
                         outcome,
                         {},
                         act.target,
                         act.meeting,
                         act.began,
                         act.deadline,
                         act.done_at});
        return acts_.back().cast.load(act.cast);
    });
}

std::vector<PlanId> Staging::plans_off_ground() const {
    constexpr double near_enough = 8;
    std::vector<PlanId> plans;
    for (const Act& act : acts_) {
        const ActivePlan* const plan = world_.standing.plans().find(act.id);
        const bool is_at_stake =
            plan != nullptr && act.stage != Stage::waiting && act.stage != Stage::leaving;
        if (is_at_stake && !world_.ground.surface.nearest_spot(plan->site, near_enough))
            plans.push_back(act.id);
    }
    return plans;
}

}  // namespace townsfolk
