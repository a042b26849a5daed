#include "standing_system.hpp"

// A plan from when it is agreed until it has changed what people think.

namespace townsfolk {

Undertaking* StandingSystem::undertaking(PlanId id) {
    const auto found = std::ranges::lower_bound(undertakings_, id, {}, &Undertaking::id);
    return found != undertakings_.end() && found->id == id ? &*found : nullptr;
}

Result<Undertaking*> StandingSystem::under_way(PlanId id) {
    if (Undertaking* const found = undertaking(id)) return found;
    return Error{.place = "plan", .cause = "is not under way; it may have ended"};
}

Status StandingSystem::answer_invitation(PlanId id, Index player, bool joins) {
    const Result<Undertaking*> found = under_way(id);
    if (!found) return found.error();
    Undertaking& plan = **found;
    if (!plan.invited.has(player))
        return Error{.place = "player", .cause = "has no invitation to that plan to answer"};
    if (joins && people_[player].is_committed)
        return Error{.place = "player", .cause = "is already in a plan"};
    plan.invited.remove(player);
    if (joins) plan.members.add(player);
    if (joins) people_[player].is_committed = true;
    report({.kind = joins ? StandingKind::joined : StandingKind::refused,
            .who = player,
            .other = plan.proposer(),
            .topic = plan.topic,
            .plan = id,
            .refusal = joins ? Refusal::none : Refusal::declined});
    drop_out(id, no_index);
    return {};
}

Status StandingSystem::move_plan(PlanId id, bool is_public, double hours_later) {
    const Result<Undertaking*> found = under_way(id);
    if (!found) return found.error();
    if (Status valid = check_range("hours_later", hours_later, 0, 24 * 366); !valid) return valid;
    Undertaking& plan = **found;
    plan.is_public = is_public;
    if (hours_later > 0) plan.starts = std::max(plan.starts, now_) + 3600 * hours_later;
    if (society_ == nullptr) settle_later(plan);
    return {};
}

void StandingSystem::settle_later(Undertaking& undertaking) {
    if (undertaking.host_decides) return;
    undertaking.ends = undertaking.starts + plan_of(undertaking.topic)->seconds;
    next_end_ = std::min(next_end_, undertaking.ends);
}

double StandingSystem::chance_of(const Undertaking& undertaking) const {
    const PlanRule& plan = *plan_of(undertaking.topic);
    float best = 0;
    for (const Index member : undertaking.members.all()) best = std::max(best, attribute(member, plan.skill));
    const double hands = 0.03 * (undertaking.members.size() - 1);
    return std::clamp(1 - plan.risk * (1.5 - best - hands), 0.0, 1.0);
}

bool StandingSystem::roll_outcome(const Undertaking& undertaking) const {
    return Dice(seed_, Purpose::outcome, static_cast<std::uint64_t>(undertaking.id))
        .chance(chance_of(undertaking));
}

void StandingSystem::settle(const Undertaking& undertaking, std::span<const Index> witnesses, bool succeeds) {
    const PlanRule& plan = *plan_of(undertaking.topic);
    const Index proposer = undertaking.proposer();
    const bool is_enough = static_cast<int>(undertaking.members.size()) >= plan.least_party;
    report({.kind = !is_enough ? StandingKind::abandoned
                    : succeeds ? StandingKind::succeeded
                               : StandingKind::failed,
            .who = proposer,
            .other = undertaking.target,
            .topic = plan.topic,
            .plan = undertaking.id});
    if (!is_enough) return;
    ++outcomes_[plan.topic][succeeds ? 1 : 0];
    others_.clear();
    for (const Index witness : witnesses) {
        if (witness != undertaking.target && !undertaking.members.has(witness)) others_.push_back(witness);
    }
    const float amount = succeeds ? plan.reward : -plan.reward;
    for (const Index member : undertaking.members.all())
        happen({member, proposer, amount, amount, plan.topic, undertaking.where}, others_,
               undertaking.members.all());
    if (!succeeds) return;
    if (undertaking.target != no_index) {
        happen({undertaking.target, proposer, plan.target_gain, plan.target_face, plan.topic,
                undertaking.where, Remembered::other_wording},
               others_);
    }
    if (society_ != nullptr) society_->take_effect(undertaking, plan);
}

/// Those who watch a public plan are drawn from the proposer's neighbours.
void StandingSystem::settle_unseen(const Undertaking& undertaking) {
    Dice roll(seed_, Purpose::outcome, static_cast<std::uint64_t>(undertaking.id), 1);
    const double hour = time_of_day(now_) / 3600;
    const Index passers_by = !undertaking.is_public || hour < 6 ? 0 : 2 + roll.below(5);
    Party audience;
    for (Index drawn = 0; drawn < passers_by; ++drawn) {
        const Index who = neighbour_of(undertaking.proposer(), 20, roll);
        if (!audience.has(who) && !people_[who].is_player && is_about(who)) audience.add(who);
    }
    settle(undertaking, audience.all(), roll_outcome(undertaking));
}

void StandingSystem::settle_due() {
    next_end_ = 1e30;
    for (std::size_t next = 0; next < undertakings_.size();) {
        if (undertakings_[next].ends <= now_) {
            settle_unseen(release(undertakings_[next].id));
        } else {
            next_end_ = std::min(next_end_, undertakings_[next++].ends);
        }
    }
}

Undertaking StandingSystem::release(PlanId id) {
    const auto place = undertakings_.begin() + (undertaking(id) - undertakings_.data());
    const Undertaking ended = *place;
    undertakings_.erase(place);
    for (const Index member : ended.members.all()) people_[member].is_committed = false;
    return ended;
}

void StandingSystem::finish(PlanId id, std::span<const Index> witnesses, bool succeeds) {
    settle(release(id), witnesses, succeeds);
}

void StandingSystem::abandon(PlanId id) {
    const Undertaking ended = release(id);
    report({.kind = StandingKind::abandoned,
            .who = ended.proposer(),
            .other = ended.target,
            .topic = ended.topic,
            .plan = id});
}

void StandingSystem::drop_out(PlanId id, Index who) {
    Undertaking& plan = *undertaking(id);
    if (who != no_index && (who == plan.proposer() || who == plan.target)) return abandon(id);
    if (plan.members.has(who)) people_[who].is_committed = false;
    plan.members.remove(who);
    plan.invited.remove(who);
    if (static_cast<int>(plan.members.size() + plan.invited.size()) < plan_of(plan.topic)->least_party)
        abandon(id);
}

}  // namespace townsfolk
