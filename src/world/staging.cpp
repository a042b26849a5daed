#include "state.hpp"

// A plan's stages. Each member is in one activity throughout, which is sent on from step to step.

namespace townsfolk {
namespace {

/// The steps of every plan's chain.
constexpr Index going_step = 0;
constexpr Index doing_step = 2;
/// Someone this many metres from the place is at it.
constexpr float presence = 8;
/// Seconds that a player has to answer before the others set out.
constexpr double patience = 20;

}  // namespace

void Staging::take_rules() {
    const StandingSystem& standing = world_.standing;
    chains_.assign(standing.topics().size(), chains::plan);
    places_.assign(standing.topics().size(), {});
    // Now, so that a tick need not. The host's own words are left out, or a load would add those unused.
    for (const char* const plain : {"gain", "face"}) world_.needs.word(plain);
    for (const Deed& deed : standing.rules().deeds) world_.needs.word(deed.name);
    for (const PlanRule& plan : standing.rules().plans) {
        const auto chain = world_.needs.vocabulary().chains.find("plans." + plan.name);
        if (chain && world_.needs.rules().chains[*chain].fingerprint != 0) chains_[plan.topic] = *chain;
        world_.needs.word(plan.name);
        world_.needs.word(plan.effect.event);
        for (Index place = 0; !plan.places.empty() && place < count_of(world_.ground.places); ++place) {
            const PlaceInfo& info = world_.ground.places[place];
            if (!is_gone(info) && !info.slots.empty() &&
                std::ranges::find(plan.places, info.kind) != plan.places.end())
                places_[plan.topic].push_back(place);
        }
    }
}

Proposal Staging::part_in(const ActivePlan& active_plan, Site goal) const {
    return {.chain = chains_[active_plan.topic],
            .activity = world_.needs.word(world_.standing.topics()[active_plan.topic]),
            .tier = Tier::duty,
            .score = 0.2F,
            .target = {.person = active_plan.target == no_index ? no_index
                                                                : world_.body_of_self[active_plan.target]},
            .goal = goal};
}

bool Staging::can_act(Index who) const {
    const Mind& mind = world_.needs.mind(who);
    if (mind.is_dead || mind.is_inside || world_.street.roles[mind.role].is_fixed) return false;
    return mind.is_passive ||
           world_.needs.actors().judge(who, {.chain = chains::plan, .tier = Tier::duty, .score = 0.1F}) ==
               Verdict::accepted;
}

bool Staging::is_acting(Index who) const {
    const Run& run = world_.needs.actors()[who].runs[0];
    return run.is_on() && run.tier == Tier::duty && run.tag == no_index && run.chain != chains::board;
}

void Staging::enter(Act& act, Stage stage, double seconds) const {
    act.stage = stage;
    act.began = world_.clock.millis();
    act.deadline = act.began + to_millis(seconds);
}

void Staging::begin(Act& act, ActivePlan& active_plan) {
    const Index host = world_.body_of_self[active_plan.proposer()];
    act.meeting = world_.player_at(host) != nullptr ? world_.exact_site(host) : world_.pavement_near(host);
    enter(act, Stage::gathering, 120);
    const auto body_for = [&](Index self) {
        const Result<Index> role = world_.needs.content().role_named("civilian");
        if (world_.body_of_self[self] == no_index && self < world_.standing.people().resident_count() && role)
            world_.crowd.call_out(self, *role, world_.watchers());
        const Index who = world_.body_of_self[self];
        return who != no_index && !world_.needs.mind(who).is_passive && can_act(who) ? who : no_index;
    };
    if (const Index target = active_plan.target == no_index ? no_index : body_for(active_plan.target);
        target != no_index) {
        active_plan.site = world_.pavement_near(target);
        world_.needs.actors().propose(target, {.chain = chains::plan,
                                               .tier = Tier::duty,
                                               .score = 0.2F,
                                               .target = {.person = host},
                                               .goal = active_plan.site});
        act.target = active_plan.target;
    }
    for (Index nth = 0; const Index self : active_plan.members.all()) {
        const Index who = body_for(self);
        const Site goal = nth == 0 ? act.meeting : stand_for(act.meeting, nth, active_plan.members.size());
        ++nth;
        if (who == no_index) continue;
        world_.needs.actors().propose(who, part_in(active_plan, goal));
        act.cast.add(self);
    }
}

void Staging::send(Act& act, const ActivePlan& active_plan, Stage stage, Site site) {
    // The host can end a plan at any time, when some may have gone since the cast was last counted.
    const Party cast = act.cast;
    for (const Index self : cast.all()) {
        if (world_.body_of_self[self] == no_index || !is_acting(world_.body_of_self[self]))
            act.cast.remove(self);
    }
    // They keep to the slowest's pace, and so stay together.
    float pace = 2.4F;
    for (const Index self : act.cast.all())
        pace = std::min(pace, world_.legs.pace_of(world_.body_of_self[self]));
    const bool is_run = active_plan.artefact != 0;
    const Index first = active_plan.target == no_index ? 0 : 1;
    for (Index nth = first; const Index self : act.cast.all()) {
        const Index who = world_.body_of_self[self];
        world_.characters[who].dares = is_run;
        world_.wariness.refresh(who);
        world_.needs.actors().direct(who, going_step, stand_for(site, nth++, first + act.cast.size()),
                                     is_run ? 2.4F : pace);
    }
    const Index host = world_.body_of_self[active_plan.proposer()];
    enter(act, stage, 90 + 3 * distance(host == no_index ? act.meeting : world_.exact_site(host), site));
}

void Staging::release(Index self, Ending ending) {
    const Index who = self == no_index ? no_index : world_.body_of_self[self];
    if (who == no_index) return;
    world_.characters[who].dares = false;
    if (is_acting(who)) world_.needs.actors().end(who, 0, ending);
}

void Staging::release_all(Act& act, Ending ending) {
    const Party cast = std::exchange(act.cast, {});
    for (const Index self : cast.all()) release(self, ending);
    release(std::exchange(act.target, no_index), ending);
}

bool Staging::drop_absent(Act& act) {
    StandingSystem& standing = world_.standing;
    const ActivePlan before = *standing.plans().find(act.id);
    const auto drop_unless_there = [&](Index self) {
        const Index who = world_.body_of_self[self];
        const bool is_there =
            who != no_index &&
            (world_.needs.mind(who).is_passive ? !world_.needs.mind(who).is_dead : is_acting(who));
        if (!is_there && standing.plans().find(act.id) != nullptr) standing.plans().drop_out(act.id, self);
    };
    for (const Index self : before.members.all()) drop_unless_there(self);
    if (before.target != no_index) drop_unless_there(before.target);
    const ActivePlan* const after = standing.plans().find(act.id);
    if (after == nullptr) return false;
    const Party cast = act.cast;
    for (const Index self : cast.all()) {
        if (after->members.has(self)) continue;
        release(self, Ending::interrupted);
        act.cast.remove(self);
    }
    return true;
}

bool Staging::is_at(Index self, Site site) const {
    const Index who = world_.body_of_self[self];
    if (world_.needs.mind(who).is_passive) return are_within(world_.exact_site(who), site, presence);
    return world_.needs.actors()[who].runs[0].step > going_step;
}

/// Whoever has not come by now is left out.
void Staging::arrive(Act& act) {
    StandingSystem& standing = world_.standing;
    const ActivePlan plan = *standing.plans().find(act.id);
    for (const Party& party : {plan.invited, plan.members}) {
        for (const Index self : party.all()) {
            const bool has_come = plan.members.has(self) &&
                                  (is_at(self, plan.site) ||
                                   are_within(world_.where(world_.body_of_self[self]), plan.site, presence));
            if (!has_come && standing.plans().find(act.id) != nullptr)
                standing.plans().drop_out(act.id, self);
        }
    }
    if (standing.plans().find(act.id) == nullptr || !drop_absent(act)) return;
    for (const Index self : act.cast.all()) {
        const Index who = world_.body_of_self[self];
        world_.needs.actors().direct(who, doing_step, plan.site, 0);
        world_.movement.navigator().orders().face(
            who, unit(offset(world_.where(who).at, plan.site.at), world_.facing_of(who)));
    }
    // However fast the town clock runs, it lasts long enough to be seen.
    enter(act, Stage::doing, 3);
    act.done_at = standing.now() + standing.content().plan_of(plan.topic)->seconds;
}

void Staging::conclude(Act& act, const ActivePlan& active_plan) {
    if (act.outcome == Outcome::open) {
        if (active_plan.host_decides) return;
        act.outcome = world_.standing.plans().roll_outcome(active_plan) ? Outcome::success : Outcome::failure;
    }
    if (active_plan.artefact == 0) return finish(act, active_plan);
    if (act.outcome == Outcome::success && !world_.hazards.collect(active_plan.artefact))
        act.outcome = Outcome::failure;
    const auto exit = world_.wariness.way_out(active_plan.site);
    send(act, active_plan, Stage::leaving, exit.value_or(act.meeting));
}

void Staging::finish(const Act& act, const ActivePlan& active_plan) {
    const Index host = world_.body_of_self[active_plan.proposer()];
    const bool succeeds = act.outcome == Outcome::open ? world_.standing.plans().roll_outcome(active_plan)
                                                       : act.outcome == Outcome::success;
    world_.standing.plans().finish(
        act.id, host == no_index ? std::span<const PersonIndex>{} : world_.onlookers.of_body(host), succeeds);
}

void Staging::follow(Act& act) {
    StandingSystem& standing = world_.standing;
    ActivePlan* plan = standing.plans().find(act.id);
    if (plan == nullptr) return;
    if (act.stage == Stage::waiting) {
        if (standing.now() < plan->starts || plan->ends < 1e30) return;
        return world_.body_of_self[plan->proposer()] == no_index ? standing.plans().settle_later(*plan)
                                                                 : begin(act, *plan);
    }
    if (!drop_absent(act)) return;
    plan = standing.plans().find(act.id);
    const Millis now = world_.clock.millis();
    const auto have_come = [&](std::span<const PersonIndex> people) {
        return now >= act.deadline ||
               std::ranges::all_of(people, [&](Index self) { return is_at(self, plan->site); });
    };
    // A player does not wait to be dealt with.
    if (plan->target != no_index && act.target == no_index && act.stage <= Stage::going) {
        const Site there = world_.exact_site(world_.body_of_self[plan->target]);
        const Millis deadline = act.deadline;
        if (distance(there, plan->site) > 2) plan->site = there;
        if (act.stage == Stage::going && plan->site.at == there.at &&
            !are_within(world_.where(world_.body_of_self[plan->proposer()]), there, 2.5F))
            send(act, *plan, Stage::going, there);
        act.deadline = deadline;
    }
    switch (act.stage) {
        case Stage::gathering:
            if (have_come(act.cast.all()) &&
                (plan->invited.size() == 0 || now >= act.began + to_millis(patience)))
                send(act, *plan, Stage::going, plan->site);
            break;
        case Stage::going:
            if (have_come(plan->members.all())) arrive(act);
            break;
        case Stage::doing:
            if (now >= act.deadline && standing.now() >= act.done_at) conclude(act, *plan);
            break;
        case Stage::leaving:
            if (have_come(act.cast.all())) finish(act, *plan);
            break;
        case Stage::waiting: break;
    }
}

void Staging::tick() {
    for (Act& act : acts_) follow(act);
}

void Staging::hear(const StandingSignal& signal) {
    if (signal.kind == StandingKind::proposed && world_.standing.plans().find(signal.plan) != nullptr)
        follow(acts_.emplace_back(Act{.id = signal.plan}));
    const bool has_ended = signal.kind == StandingKind::succeeded || signal.kind == StandingKind::failed;
    if (!has_ended && signal.kind != StandingKind::abandoned) return;
    // Also any that ended offstage, of which nothing is told.
    std::erase_if(acts_, [&](Act& act) {
        if (act.id != signal.plan &&
            (act.stage != Stage::waiting || world_.standing.plans().find(act.id) != nullptr))
            return false;
        release_all(act, has_ended ? Ending::done : Ending::interrupted);
        return true;
    });
}

void Staging::skip_to(double town_time) {
    StandingSystem& standing = world_.standing;
    for (const Act& act : acts_) {
        ActivePlan* const plan = standing.plans().find(act.id);
        if (plan == nullptr || plan->host_decides) continue;
        if (act.stage == Stage::waiting) {
            if (plan->starts + standing.content().plan_of(plan->topic)->seconds <= town_time)
                standing.plans().settle_later(*plan);
        } else if ((act.stage == Stage::doing
                        ? act.done_at
                        : standing.now() + standing.content().plan_of(plan->topic)->seconds) <= town_time) {
            finish(act, *plan);
        }
    }
    world_.perform();
    is_skipping_ = true;
    standing.advance(town_time);
    is_skipping_ = false;
}

Status Staging::move(PlanId plan, const PlanMove& move) {
    StandingSystem& standing = world_.standing;
    const Result<ActivePlan*> found = standing.plans().under_way(plan);
    if (!found) return found.error();
    if (move.place != PlaceId{} && world_.places.find(move.place) == nullptr)
        return Error{.place = "place", .cause = stale_place().cause};
    Act& act = *std::ranges::find(acts_, plan, &Act::id);
    if (act.stage == Stage::leaving) return Error{.place = "plan", .cause = "is as good as over"};
    ActivePlan& active_plan = **found;
    if (Status moved = standing.plans().move_plan(plan, move.is_public, move.hours_later); !moved)
        return moved;
    release_all(act, Ending::interrupted);
    act.stage = Stage::waiting;
    active_plan.ends = ActivePlan{}.ends;
    ActivePlan elsewhere = active_plan;
    elsewhere.where = move.place == PlaceId{} ? no_index : move.place.index;
    elsewhere.is_from_host = true;
    Dice dice(world_.seed, Purpose::mingling, static_cast<std::uint64_t>(plan), world_.clock.ticks);
    if (find_venue(elsewhere, *standing.content().plan_of(active_plan.topic), dice)) active_plan = elsewhere;
    follow(act);
    return {};
}

Status Staging::decide(PlanId plan, bool succeeds) {
    const Result<ActivePlan*> found = world_.standing.plans().under_way(plan);
    if (!found) return found.error();
    Act& act = *std::ranges::find(acts_, plan, &Act::id);
    if (act.stage == Stage::leaving) return Error{.place = "plan", .cause = "has had its outcome"};
    act.outcome = succeeds ? Outcome::success : Outcome::failure;
    act.stage == Stage::doing ? conclude(act, **found) : finish(act, **found);
    return {};
}

std::string Staging::explain(Index self) const {
    constexpr std::array<const char*, 5> stages{"put off until later", "gathering", "on the way", "under way",
                                                "on the way out"};
    const StandingSystem& standing = world_.standing;
    for (const ActivePlan& plan : standing.plans().all()) {
        const auto act = std::ranges::find(acts_, plan.id, &Act::id);
        if ((!plan.members.has(self) && plan.target != self) || act == acts_.end()) continue;
        std::string text = "Plan         " + std::string(standing.topics()[plan.topic]) + ", " +
                           stages[static_cast<std::size_t>(act->stage)] + ", proposed by ";
        standing.people().append_called(text, plan.proposer());
        if (plan.target != no_index) standing.people().append_called(text += ", aimed at ", plan.target);
        return text + "; a party of " + std::to_string(plan.members.size()) + ", with a chance of " +
               to_text(standing.plans().chance_of(plan)) +
               (plan.is_public ? ", in public\n" : ", out of sight\n");
    }
    return {};
}

}  // namespace townsfolk
