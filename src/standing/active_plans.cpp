#include "active_plans.hpp"

#include "memory.hpp"

namespace townsfolk {

ActivePlans::ActivePlans(const StandingContent& content, const StandingClock& clock, StandingPeople& people,
                         StandingStage& stage, Reputation& reputation)
    : content_(content), clock_(clock), people_(people), stage_(stage), reputation_(reputation) {
    plans_.reserve(256);
    audience_.reserve(256);
}

void ActivePlans::take_rules() {
    // By the plans alone, so that a load does not change the size.
    for (const PlanRule& plan : content_.rules().plans)
        outcomes_.resize(std::max(count_of(outcomes_), plan.topic + 1));
    for (std::size_t left = plans_.size(); left-- > 0;) {
        if (content_.plan_of(plans_[left].topic) == nullptr) abandon(plans_[left].id);
    }
}

ActivePlan& ActivePlans::add(const ActivePlan& active) {
    for (const PersonIndex member : active.members.all()) people_.set_committed(member, true);
    return plans_.emplace_back(active);
}

ActivePlan* ActivePlans::find(PlanId id) {
    const auto found = std::ranges::lower_bound(plans_, id, {}, &ActivePlan::id);
    return found != plans_.end() && found->id == id ? &*found : nullptr;
}

Result<ActivePlan*> ActivePlans::under_way(PlanId id) {
    if (ActivePlan* const found = find(id)) return found;
    return Error{.place = "plan", .cause = "is not under way; it may have ended"};
}

Status ActivePlans::answer_invitation(PlanId id, PersonIndex player, bool joins) {
    const Result<ActivePlan*> found = under_way(id);
    if (!found) return found.error();
    ActivePlan& plan = **found;
    if (!plan.invited.has(player))
        return Error{.place = "player", .cause = "has no invitation to that plan to answer"};
    if (joins && people_.is_committed(player))
        return Error{.place = "player", .cause = "is already in a plan"};
    plan.invited.remove(player);
    if (joins) plan.members.add(player);
    if (joins) people_.set_committed(player, true);
    stage_.report({.kind = joins ? StandingKind::joined : StandingKind::refused,
                   .who = player,
                   .other = plan.proposer(),
                   .topic = plan.topic,
                   .plan = id,
                   .refusal = joins ? Refusal::none : Refusal::declined});
    drop_out(id, no_person);
    return {};
}

Status ActivePlans::move_plan(PlanId id, bool is_public, double hours_later) {
    const Result<ActivePlan*> found = under_way(id);
    if (!found) return found.error();
    if (Status valid = check_range("hours_later", hours_later, 0, 24 * 366); !valid) return valid;
    ActivePlan& plan = **found;
    plan.is_public = is_public;
    if (hours_later > 0) plan.starts = std::max(plan.starts, clock_.now) + 3600 * hours_later;
    if (stage_.is_alone()) settle_later(plan);
    return {};
}

void ActivePlans::settle_later(ActivePlan& active) {
    if (active.host_decides) return;
    active.ends = active.starts + content_.plan_of(active.topic)->seconds;
    next_end_ = std::min(next_end_, active.ends);
}

double ActivePlans::chance_of(const ActivePlan& active) const {
    const PlanRule& plan = *content_.plan_of(active.topic);
    float best = 0;
    for (const PersonIndex member : active.members.all())
        best = std::max(best, people_.attribute(member, plan.skill));
    const double hands = 0.03 * (active.members.size() - 1);
    return std::clamp(1 - plan.risk * (1.5 - best - hands), 0.0, 1.0);
}

bool ActivePlans::roll_outcome(const ActivePlan& active) const {
    return Dice(people_.seed(), Purpose::outcome, static_cast<std::uint64_t>(active.id))
        .chance(chance_of(active));
}

void ActivePlans::settle(const ActivePlan& active, std::span<const PersonIndex> witnesses, bool succeeds) {
    const PlanRule& plan = *content_.plan_of(active.topic);
    const PersonIndex proposer = active.proposer();
    const bool is_enough = static_cast<int>(active.members.size()) >= plan.least_party;
    stage_.report({.kind = !is_enough ? StandingKind::abandoned
                           : succeeds ? StandingKind::succeeded
                                      : StandingKind::failed,
                   .who = proposer,
                   .other = active.target,
                   .topic = plan.topic,
                   .plan = active.id});
    if (!is_enough) return;
    ++outcomes_[plan.topic][succeeds ? 1 : 0];
    audience_.clear();
    for (const PersonIndex witness : witnesses) {
        if (witness != active.target && !active.members.has(witness)) audience_.push_back(witness);
    }
    const float amount = succeeds ? plan.reward : -plan.reward;
    for (const PersonIndex member : active.members.all())
        reputation_.apply({member, proposer, amount, amount, plan.topic, active.where}, audience_,
                          active.members.all());
    if (!succeeds) return;
    if (active.target != no_person) {
        reputation_.apply({active.target, proposer, plan.target_gain, plan.target_face, plan.topic,
                           active.where, RememberedEvent::other_wording},
                          audience_);
    }
    if (!stage_.is_alone()) stage_.environment().take_effect(active, plan);
}

/// Those who watch a public plan are drawn from the proposer's neighbours.
void ActivePlans::settle_unseen(const ActivePlan& active) {
    Dice roll(people_.seed(), Purpose::outcome, static_cast<std::uint64_t>(active.id), 1);
    const double hour = time_of_day(clock_.now) / 3600;
    const Index passers_by = !active.is_public || hour < 6 ? 0 : 2 + roll.below(5);
    Party audience;
    for (Index drawn = 0; drawn < passers_by; ++drawn) {
        const PersonIndex who = people_.neighbour_of(active.proposer(), 20, roll);
        if (!audience.has(who) && !people_.is_player(who) && stage_.is_about(who)) audience.add(who);
    }
    settle(active, audience.all(), roll_outcome(active));
}

void ActivePlans::settle_due() {
    if (clock_.now < next_end_) return;
    next_end_ = 1e30;
    for (std::size_t next = 0; next < plans_.size();) {
        if (plans_[next].ends <= clock_.now) {
            settle_unseen(release(plans_[next].id));
        } else {
            next_end_ = std::min(next_end_, plans_[next++].ends);
        }
    }
}

ActivePlan ActivePlans::release(PlanId id) {
    const auto place = plans_.begin() + (find(id) - plans_.data());
    const ActivePlan ended = *place;
    plans_.erase(place);
    for (const PersonIndex member : ended.members.all()) people_.set_committed(member, false);
    return ended;
}

void ActivePlans::finish(PlanId id, std::span<const PersonIndex> witnesses, bool succeeds) {
    settle(release(id), witnesses, succeeds);
}

void ActivePlans::abandon(PlanId id) {
    const ActivePlan ended = release(id);
    stage_.report({.kind = StandingKind::abandoned,
                   .who = ended.proposer(),
                   .other = ended.target,
                   .topic = ended.topic,
                   .plan = id});
}

void ActivePlans::drop_out(PlanId id, PersonIndex who) {
    ActivePlan& plan = *find(id);
    if (who != no_person && (who == plan.proposer() || who == plan.target)) return abandon(id);
    if (plan.members.has(who)) people_.set_committed(who, false);
    plan.members.remove(who);
    plan.invited.remove(who);
    if (static_cast<int>(plan.members.size() + plan.invited.size()) <
        content_.plan_of(plan.topic)->least_party)
        abandon(id);
}

void ActivePlans::drop_out_of_all(PersonIndex who) {
    for (std::size_t left = plans_.size(); left-- > 0;) drop_out(plans_[left].id, who);
}

std::size_t ActivePlans::bytes() const {
    return bytes_of(plans_);
}

}  // namespace townsfolk
