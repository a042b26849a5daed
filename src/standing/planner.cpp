#include "planner.hpp"

namespace townsfolk {

/// People like a plan that stretches them a little less than they dare.
float Planner::appeal_of(const PlanRule& plan, PersonIndex who, Spell spell) const {
    constexpr float timid = 0.2F;
    const float spare = (people_.confidence(who) < timid ? 0 : people_.confidence(who)) - plan.risk;
    if (spare < 0 || (spell == Spell::alone && plan.least_party > 1)) return 0;
    const float fit = plan.weight / (0.03F + square(spare - 0.1F));
    if (!plan.has_target()) return fit;
    const bool is_kind = plan.target_gain + plan.target_face > 0;
    if (people_.temper(who) == (is_kind ? Temper::carer : Temper::bully)) return 150 * plan.weight;
    return is_kind && people_.temper(who) == Temper::neither ? 0.2F * fit : 0;
}

void Planner::think_of_plan(PersonIndex who, Spell spell, Dice& roll) {
    // A second thought, if there is no place or target for the first.
    for (int thought = 0; thought < 2; ++thought) {
        const PlanRule* chosen = nullptr;
        const PlanRule* safest = nullptr;
        double total = 0;
        for (const PlanRule& plan : content_.rules().plans) {
            if (plan.weight > 0 && !plan.has_target() && (safest == nullptr || plan.risk < safest->risk))
                safest = &plan;
            const double appeal = appeal_of(plan, who, spell);
            total += appeal;
            if (appeal > 0 && roll.fraction() * total < appeal) chosen = &plan;
        }
        if (chosen == nullptr) chosen = safest;
        if (chosen == nullptr || propose(*chosen, {.who = who}, roll) != PlanId{}) return;
    }
}

bool Planner::expects_success(PersonIndex who, const PlanRule& plan) const {
    return people_.confidence(who) + 0.1F * people_.mood(who) >= plan.risk + 0.1F;
}

Refusal Planner::refusal_of(PersonIndex who, PersonIndex proposer, const PlanRule& plan) const {
    const Acquaintance known = opinions_.opinion(who, proposer);
    if (people_.is_committed(who)) return Refusal::busy;
    if (opinions_.shuns(who, proposer)) return Refusal::dislike;
    if (known.respect < -content_.rules().strong && plan.risk > 0.2F) return Refusal::no_respect;
    if (!people_.wants_company(who)) return Refusal::low_mood;
    const float nerve =
        people_.confidence(who) + 0.4F * squashed(known.respect) + 0.1F * squashed(known.leadership);
    return nerve < plan.risk ? Refusal::too_risky : Refusal::none;
}

void Planner::invite(ActivePlan& active, const PlanRule& plan, PersonIndex who) {
    StandingSignal signal{.kind = StandingKind::invited,
                          .who = who,
                          .other = active.proposer(),
                          .topic = plan.topic,
                          .plan = active.id};
    stage_.report(signal);
    if (people_.is_player(who)) return active.invited.add(who);
    signal.refusal = refusal_of(who, active.proposer(), plan);
    if (stage_.is_onstage(active.proposer()) && !stage_.environment().can_join(who, active.proposer()))
        signal.refusal = Refusal::busy;
    signal.kind = signal.refusal == Refusal::none ? StandingKind::joined : StandingKind::refused;
    if (signal.refusal == Refusal::none) active.members.add(who);
    stage_.report(signal);
}

bool Planner::can_be_asked(PersonIndex who, const ActivePlan& active, bool is_from_host) const {
    if (who == no_person || who == active.target || active.members.has(who) || active.invited.has(who))
        return false;
    if (!people_.is_present(who) || people_.is_committed(who) ||
        !(people_.makes_plans(who) || people_.is_player(who) || is_from_host))
        return false;
    if (Biographies* const life = is_from_host ? nullptr : people_.life_of(who);
        life != nullptr && !life->is_free(who))
        return false;
    return stage_.is_onstage(active.proposer()) ? stage_.environment().can_join(who, active.proposer())
                                                : stage_.presence_of(who) == Presence::offstage;
}

PersonIndex Planner::stranger_for(PersonIndex who, Dice& roll) const {
    return stage_.is_onstage(who) ? stage_.environment().someone_near(who, roll)
                                  : people_.neighbour_of(who, 12, roll);
}

/// Bully and carer alike go for the least confident whom they know or come across, and tend to stay with one.
PersonIndex Planner::choose_target(const ActivePlan& active, Dice& roll) const {
    constexpr float habit = 0.3F;
    const PersonIndex proposer = active.proposer();
    PersonIndex weakest;
    float least = 1e30F;
    const auto consider = [&](PersonIndex who) {
        if (who == no_person) return;
        const auto was_target = [&](const RememberedEvent& event) {
            return event.of == who && event.by == proposer && event.is(RememberedEvent::other_wording);
        };
        const float strength =
            people_.confidence(who) -
            (std::ranges::any_of(opinions_.memory_of(proposer).events(), was_target) ? habit : 0);
        if (strength >= least || !can_be_asked(who, active, active.is_from_host)) return;
        least = strength;
        weakest = who;
    };
    for (const Acquaintance& known : opinions_.memory_of(proposer).people()) consider(known.who);
    for (int stranger = 0; stranger < 4; ++stranger) consider(stranger_for(proposer, roll));
    return weakest;
}

void Planner::gather_party(ActivePlan& active, const PlanRule& plan, Dice& roll) {
    const PersonIndex proposer = active.proposer();
    const Index wanted = plan.least_party + roll.below(plan.most_party - plan.least_party + 1);
    const auto has_room = [&](Index size) { return active.members.size() + active.invited.size() < size; };
    Party asked;
    const auto ask = [&](PersonIndex who) {
        asked.add(who);
        invite(active, plan, who);
    };
    while (has_room(plan.most_party) && asked.size() < most_members) {
        Acquaintance best{.mentor = content_.rules().strong / 4};
        opinions_.for_each_opinion(proposer, [&](const Acquaintance& known) {
            if (known.mentor > best.mentor && !asked.has(known.who) &&
                can_be_asked(known.who, active, active.is_from_host))
                best = known;
        });
        if (best.who == no_person) break;
        ask(best.who);
    }
    for (Index tries = 0; tries < 2 * wanted && has_room(wanted) && asked.size() < most_members; ++tries) {
        const PersonIndex who = stranger_for(proposer, roll);
        if (asked.has(who) || !can_be_asked(who, active, false)) continue;
        // Someone who has done anything to the proposer is no stranger.
        if (const Acquaintance known = opinions_.opinion(proposer, who);
            known.mentor == 0 && known.lackey == 0)
            ask(who);
    }
}

PlanId Planner::propose(const PlanRule& plan, const PlanTerms& terms, Dice& roll) {
    const PersonIndex who = terms.who;
    // A taunt is nothing without an audience.
    const bool needs_audience = plan.target_face != 0;
    ActivePlan active{.topic = plan.topic,
                      .target = terms.target,
                      .is_public = terms.is_public.value_or(needs_audience || expects_success(who, plan)),
                      .host_decides = terms.host_decides,
                      .is_from_host = terms.is_from_host,
                      .starts = clock_.now,
                      .where = terms.where};
    active.members.add(who);
    if (plan.has_target() && active.target == no_person) {
        active.target = choose_target(active, roll);
        if (active.target == no_person) return {};
    }
    if (!stage_.is_alone() && !stage_.environment().find_venue(active, plan, roll)) return {};

    active.id = static_cast<PlanId>(plans_.next_serial());
    StandingSignal signal{.kind = StandingKind::proposed,
                          .who = who,
                          .other = active.target,
                          .topic = plan.topic,
                          .plan = active.id};
    stage_.report(signal);
    for (const PersonIndex guest : terms.with) invite(active, plan, guest);
    if (terms.with.empty()) gather_party(active, plan, roll);
    if (static_cast<int>(active.members.size() + active.invited.size()) < plan.least_party) {
        signal.kind = StandingKind::abandoned;
        stage_.report(signal);
        return active.id;
    }
    // A friend who has doubts spares the proposer an audience.
    const auto shields = [&](PersonIndex member) {
        return !expects_success(member, plan) &&
               opinions_.opinion(member, who).liking() > 2 * content_.rules().strong;
    };
    if (active.is_public && !terms.is_public && !needs_audience &&
        std::ranges::any_of(active.members.all().subspan(1), shields)) {
        active.is_public = false;
        ActivePlan moved = active;
        moved.where = terms.where;
        if (!stage_.is_alone() && stage_.environment().find_venue(moved, plan, roll)) active = moved;
    }
    if (!stage_.is_alone() && !stage_.is_onstage(who)) {
        plans_.settle_unseen(active);
        return active.id;
    }
    ActivePlan& added = plans_.add(active);
    if (!stage_.is_alone()) return active.id;
    // The time to gather and get there, in which the host can still move it.
    constexpr double setting_out = 300;
    if (!terms.is_from_host) added.starts += setting_out;
    plans_.settle_later(added);
    return active.id;
}

Result<PlanId> Planner::propose_for_host(std::string_view name, const PlanTerms& terms) {
    const Result<const PlanRule*> named = content_.plan_named(name);
    if (!named) return named.error();
    const PlanRule& plan = **named;
    const std::span<const PersonIndex> with = terms.with;
    if (people_.is_committed(terms.who)) return Error{.place = "who", .cause = "is already in a plan"};
    if (std::ssize(with) >= plan.most_party)
        return Error{.place = "with",
                     .cause = "names too many; \"" + plan.name + "\" is for a party of at most " +
                              std::to_string(plan.most_party)};
    const auto is_repeated = [&](PersonIndex who) {
        return who == terms.who || who == terms.target || std::ranges::count(with, who) > 1;
    };
    if (std::ranges::any_of(with, is_repeated) || terms.target == terms.who)
        return Error{.place = "with", .cause = "names someone who already has a part in the plan"};
    if (terms.target != no_person && !plan.has_target())
        return Error{.place = "target", .cause = "\"" + plan.name + "\" is not done to anybody"};
    Dice roll = dice_for(terms.who, terms.who);
    PlanTerms given = terms;
    given.is_from_host = true;
    if (const PlanId id = propose(plan, given, roll); id != PlanId{}) return id;
    std::string missing = plan.has_target()      ? "person to do it to"
                          : plan.effect.artefact ? "artefact"
                                                 : "ground";
    if (!plan.has_target() && !plan.effect.artefact && !plan.places.empty()) missing = plan.places.front();
    return Error{.place = "name", .cause = "\"" + plan.name + "\" finds no " + missing + " within reach"};
}

Dice Planner::dice_for(PersonIndex who, PersonIndex other) const {
    return {people_.seed(), Purpose::society, (std::uint64_t{who} << 32U) | other,
            std::bit_cast<std::uint64_t>(clock_.now)};
}

const PlanRule* Planner::give_order(PersonIndex who, PersonIndex other) {
    if (people_.is_player(who) || !opinions_.would_order(who, other)) return nullptr;
    Dice roll = dice_for(who, other);
    const PlanRule* chosen = nullptr;
    for (Index chores = 0; const PlanRule& plan : content_.rules().plans) {
        const bool is_chore = plan.least_party == 1 && plan.risk > 0 && plan.risk <= 0.3F &&
                              plan.weight > 0 && !plan.has_target();
        if (is_chore && roll.below(++chores) == 0) chosen = &plan;
    }
    if (chosen == nullptr) return nullptr;
    stage_.report({StandingKind::ordered, who, other, chosen->topic});
    if (!people_.makes_plans(other)) return chosen;
    if (people_.is_committed(other) || opinions_.opinion(other, who).leadership <= content_.rules().strong) {
        stage_.report({.kind = StandingKind::refused,
                       .who = other,
                       .other = who,
                       .topic = chosen->topic,
                       .refusal = people_.is_committed(other) ? Refusal::busy : Refusal::no_respect});
    } else {
        propose(*chosen, {.who = other}, roll);
    }
    return chosen;
}

}  // namespace townsfolk
