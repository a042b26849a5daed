#include "plan_stages.hpp"

namespace townsfolk {

void PlanStages::enter(Act& act, Stage stage, double seconds) const {
    act.stage = stage;
    act.began = clock_.millis();
    act.deadline = act.began + to_millis(seconds);
}

void PlanStages::send(Act& act, const ActivePlan& plan, Stage stage, Site site) {
    director_.send(act.cast, plan, site);
    const BodyIndex host = people_[plan.proposer()].body;
    enter(act, stage, 90 + 3 * distance(host == no_body ? act.meeting : players_.exact_site(host), site));
}

bool PlanStages::drop_absent(Act& act) {
    const ActivePlan before = *standing_.plans().find(act.id);
    const auto drop_unless_there = [&](PersonIndex person) {
        if (!director_.is_still_in(person) && standing_.plans().find(act.id) != nullptr)
            standing_.plans().drop_out(act.id, person);
    };
    for (const PersonIndex member : before.members.all()) drop_unless_there(member);
    if (before.target != no_person) drop_unless_there(before.target);
    const ActivePlan* const after = standing_.plans().find(act.id);
    if (after == nullptr) return false;
    const Party cast = act.cast.members;
    for (const PersonIndex member : cast.all()) {
        if (after->members.has(member)) continue;
        director_.release(member, Ending::interrupted);
        act.cast.members.remove(member);
    }
    return true;
}

/// Whoever has not come by now is left out.
void PlanStages::arrive(Act& act) {
    const ActivePlan plan = *standing_.plans().find(act.id);
    for (const Party& party : {plan.invited, plan.members}) {
        for (const PersonIndex person : party.all()) {
            const bool has_come = plan.members.has(person) && (director_.has_arrived(person, plan.site) ||
                                                               director_.is_near(person, plan.site));
            if (!has_come && standing_.plans().find(act.id) != nullptr)
                standing_.plans().drop_out(act.id, person);
        }
    }
    if (standing_.plans().find(act.id) == nullptr || !drop_absent(act)) return;
    director_.start_doing(act.cast, plan.site);
    // However fast the town clock runs, it lasts long enough to be seen.
    enter(act, Stage::doing, 3);
    act.done_at = standing_.now() + standing_.content().plan_of(plan.topic)->seconds;
}

void PlanStages::conclude(Act& act, const ActivePlan& plan) {
    if (!act.succeeds.has_value()) {
        if (plan.host_decides) return;
        act.succeeds = standing_.plans().roll_outcome(plan);
    }
    if (plan.artefact == 0) return finish(act, plan);
    if (*act.succeeds && !hazards_.collect(plan.artefact)) act.succeeds = false;
    send(act, plan, Stage::leaving, exits_.nearest(plan.site, {}).value_or(act.meeting));
}

void PlanStages::finish(const Act& act, const ActivePlan& plan) {
    const BodyIndex host = people_[plan.proposer()].body;
    const bool succeeds = act.succeeds.has_value() ? *act.succeeds : standing_.plans().roll_outcome(plan);
    standing_.plans().finish(
        act.id, host == no_body ? std::span<const PersonIndex>{} : witnesses_.of_body(host), succeeds);
}

/// A player does not wait to be dealt with.
void PlanStages::chase_target(Act& act, ActivePlan& plan) {
    const Site there = players_.exact_site(people_[plan.target].body);
    const Millis deadline = act.deadline;
    if (distance(there, plan.site) > 2) plan.site = there;
    if (act.stage == Stage::going && plan.site.at == there.at &&
        !are_within(movement_.site_of(people_[plan.proposer()].body), there, 2.5F))
        send(act, plan, Stage::going, there);
    act.deadline = deadline;
}

void PlanStages::follow(Act& act) {
    // Seconds that a player has to answer before the others set out.
    constexpr double patience = 20;
    ActivePlan* plan = standing_.plans().find(act.id);
    if (plan == nullptr) return;
    if (act.stage == Stage::waiting) {
        if (standing_.now() < plan->starts || plan->ends < 1e30) return;
        if (plan->is_from_host) director_.call(plan->proposer());
        if (people_[plan->proposer()].body == no_body) return standing_.plans().settle_later(*plan);
        act.meeting = director_.meeting_point(plan->proposer());
        act.cast = director_.gather(*plan, act.meeting);
        return enter(act, Stage::gathering, 120);
    }
    if (!drop_absent(act)) return;
    plan = standing_.plans().find(act.id);
    if (plan->target != no_person && act.cast.target == no_person && act.stage <= Stage::going)
        chase_target(act, *plan);
    const Millis now = clock_.millis();
    const auto have_come = [&](const Party& party) {
        return now >= act.deadline || std::ranges::all_of(party.all(), [&](PersonIndex person) {
                   return director_.has_arrived(person, plan->site);
               });
    };
    switch (act.stage) {
        case Stage::gathering:
            if (have_come(act.cast.members) &&
                (plan->invited.size() == 0 || now >= act.began + to_millis(patience)))
                send(act, *plan, Stage::going, plan->site);
            break;
        case Stage::going:
            if (have_come(plan->members)) arrive(act);
            break;
        case Stage::doing:
            if (now >= act.deadline && standing_.now() >= act.done_at) conclude(act, *plan);
            break;
        case Stage::leaving:
            if (have_come(act.cast.members)) finish(act, *plan);
            break;
        case Stage::waiting: break;
    }
}

void PlanStages::tick() {
    for (Act& act : acts_) follow(act);
}

void PlanStages::start(PlanId plan) {
    if (standing_.plans().find(plan) != nullptr) follow(acts_.emplace_back(Act{.id = plan}));
}

void PlanStages::end(PlanId plan, Ending ending) {
    // Also any that ended offstage, of which nothing is told.
    std::erase_if(acts_, [&](Act& act) {
        if (act.id != plan && (act.stage != Stage::waiting || standing_.plans().find(act.id) != nullptr))
            return false;
        director_.release_all(act.cast, ending);
        return true;
    });
}

void PlanStages::finish_by(double town_time) {
    for (const Act& act : acts_) {
        ActivePlan* const plan = standing_.plans().find(act.id);
        if (plan == nullptr || plan->host_decides) continue;
        const double seconds = standing_.content().plan_of(plan->topic)->seconds;
        if (act.stage == Stage::waiting) {
            if (plan->starts + seconds <= town_time) standing_.plans().settle_later(*plan);
        } else if ((act.stage == Stage::doing ? act.done_at : standing_.now() + seconds) <= town_time) {
            finish(act, *plan);
        }
    }
}

Status PlanStages::move(PlanId plan, PlaceIndex place, const PlanMove& move) {
    ActivePlan& moving = *standing_.plans().find(plan);
    Act& act = *std::ranges::find(acts_, plan, &Act::id);
    if (act.stage == Stage::leaving) return Error{.place = "plan", .cause = "is as good as over"};
    if (Status moved = standing_.plans().move_plan(plan, move.is_public, move.hours_later); !moved)
        return moved;
    director_.release_all(act.cast, Ending::interrupted);
    act.stage = Stage::waiting;
    moving.ends = ActivePlan{}.ends;
    ActivePlan elsewhere = moving;
    elsewhere.where = place;
    elsewhere.is_from_host = true;
    Dice dice(seed_, Purpose::society, static_cast<std::uint64_t>(plan), clock_.ticks);
    if (venues_.find(elsewhere, *standing_.content().plan_of(moving.topic), dice)) moving = elsewhere;
    follow(act);
    return {};
}

Status PlanStages::decide(PlanId plan, bool succeeds) {
    const ActivePlan& decided = *standing_.plans().find(plan);
    Act& act = *std::ranges::find(acts_, plan, &Act::id);
    if (act.stage == Stage::leaving) return Error{.place = "plan", .cause = "has had its outcome"};
    act.succeeds = succeeds;
    act.stage == Stage::doing ? conclude(act, decided) : finish(act, decided);
    return {};
}

std::string PlanStages::explain(PersonIndex person) const {
    constexpr std::array<const char*, 5> stages{"put off until later", "gathering", "on the way", "under way",
                                                "on the way out"};
    for (const ActivePlan& plan : standing_.plans().all()) {
        const auto act = std::ranges::find(acts_, plan.id, &Act::id);
        if ((!plan.members.has(person) && plan.target != person) || act == acts_.end()) continue;
        std::string text = "Plan         " + std::string(standing_.topics()[plan.topic]) + ", " +
                           stages[static_cast<std::size_t>(act->stage)] + ", proposed by ";
        standing_.people().append_called(text, plan.proposer());
        if (plan.target != no_person) standing_.people().append_called(text += ", aimed at ", plan.target);
        return text + "; a party of " + std::to_string(plan.members.size()) + ", with a chance of " +
               to_text(standing_.plans().chance_of(plan)) +
               (plan.is_public ? ", in public\n" : ", out of sight\n");
    }
    return {};
}

}  // namespace townsfolk
