#include "standing_system.hpp"

// Thinking of a plan, and getting people to join it.

namespace townsfolk {

Status StandingSystem::add_plan(const Plan& plan) {
    if (Status added = rules_.add_plan(plan, topics_); !added) return added;
    std::erase_if(added_plans_, [&](const Plan& old) { return old.name == plan.name; });
    added_plans_.push_back(plan);
    make_room_for_outcomes();
    return {};
}

/// By the plans alone, so that a load does not change the size.
void StandingSystem::make_room_for_outcomes() {
    for (const PlanRule& plan : rules_.plans) outcomes_.resize(std::max(count_of(outcomes_), plan.topic + 1));
}

const PlanRule* StandingSystem::plan_of(Index topic) const {
    const auto found = std::ranges::find(rules_.plans, topic, &PlanRule::topic);
    return found == rules_.plans.end() ? nullptr : &*found;
}

Result<const PlanRule*> StandingSystem::plan_named(std::string_view name) const {
    if (const PlanRule* const plan = plan_of(topics_.find(name).value_or(no_index))) return plan;
    std::vector<std::string_view> names;
    for (const PlanRule& known : rules_.plans) names.emplace_back(known.name);
    return Error{.place = "name", .cause = unknown_name("plan", name, names)};
}

/// People like a plan that stretches them a little less than they dare.
float StandingSystem::appeal_of(const PlanRule& plan, Index who, Spell spell) const {
    constexpr float timid = 0.2F;
    const Person& person = people_[who];
    const float spare = (person.confidence < timid ? 0 : person.confidence) - plan.risk;
    if (spare < 0 || (spell == Spell::alone && plan.least_party > 1)) return 0;
    const float fit = plan.weight / (0.03F + square(spare - 0.1F));
    if (!plan.has_target()) return fit;
    const bool is_kind = plan.target_gain + plan.target_face > 0;
    if (person.temper == (is_kind ? Temper::carer : Temper::bully)) return 150 * plan.weight;
    return is_kind && person.temper == Temper::neither ? 0.2F * fit : 0;
}

void StandingSystem::think_of_plan(Index who, Spell spell, Dice& roll) {
    // A second thought, if there is no place or target for the first.
    for (int thought = 0; thought < 2; ++thought) {
        const PlanRule* chosen = nullptr;
        const PlanRule* safest = nullptr;
        double total = 0;
        for (const PlanRule& plan : rules_.plans) {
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

bool StandingSystem::expects_success(Index who, const PlanRule& plan) const {
    return confidence(who) + 0.1F * mood(who) >= plan.risk + 0.1F;
}

Refusal StandingSystem::refusal_of(Index who, Index proposer, const PlanRule& plan) const {
    const Acquaintance known = opinion(who, proposer);
    if (people_[who].is_committed) return Refusal::busy;
    if (known.lackey < -rules_.strong) return Refusal::dislike;
    if (known.respect < -rules_.strong && plan.risk > 0.2F) return Refusal::no_respect;
    if (!wants_company(who)) return Refusal::low_mood;
    const float nerve = confidence(who) + 0.4F * squashed(known.respect) + 0.1F * squashed(known.leadership);
    return nerve < plan.risk ? Refusal::too_risky : Refusal::none;
}

void StandingSystem::invite(Undertaking& undertaking, const PlanRule& plan, Index who) {
    StandingSignal signal{.kind = StandingKind::invited,
                          .who = who,
                          .other = undertaking.proposer(),
                          .topic = plan.topic,
                          .plan = undertaking.id};
    report(signal);
    if (people_[who].is_player) return undertaking.invited.add(who);
    signal.refusal = refusal_of(who, undertaking.proposer(), plan);
    if (is_onstage(undertaking.proposer()) && !society_->can_join(who, undertaking.proposer()))
        signal.refusal = Refusal::busy;
    signal.kind = signal.refusal == Refusal::none ? StandingKind::joined : StandingKind::refused;
    if (signal.refusal == Refusal::none) undertaking.members.add(who);
    report(signal);
}

bool StandingSystem::can_be_asked(Index who, const Undertaking& undertaking, bool is_from_host) const {
    if (who == no_index || who == undertaking.target || undertaking.members.has(who) ||
        undertaking.invited.has(who))
        return false;
    const Person& person = people_[who];
    if (!person.is_present || person.is_committed ||
        !(person.makes_plans || person.is_player || is_from_host))
        return false;
    return is_onstage(undertaking.proposer()) ? society_->can_join(who, undertaking.proposer())
                                              : presence_of(who) == Society::Presence::offstage;
}

Index StandingSystem::stranger_for(Index who, Dice& roll) const {
    return is_onstage(who) ? society_->someone_near(who, roll) : neighbour_of(who, 12, roll);
}

/// Bully and carer alike go for the least confident whom they know or come across, and tend to stay with one.
Index StandingSystem::choose_target(const Undertaking& undertaking, Dice& roll) const {
    constexpr float habit = 0.3F;
    const Index proposer = undertaking.proposer();
    Index weakest = no_index;
    float least = 1e30F;
    const auto consider = [&](Index who) {
        if (who == no_index) return;
        const auto was_target = [&](const Remembered& event) {
            return event.of == who && event.by == proposer && event.is(Remembered::other_wording);
        };
        const float strength =
            confidence(who) - (std::ranges::any_of(memory_of(proposer).events(), was_target) ? habit : 0);
        if (strength >= least || !can_be_asked(who, undertaking, undertaking.is_from_host)) return;
        least = strength;
        weakest = who;
    };
    for (const Acquaintance& known : memory_of(proposer).people()) consider(known.who);
    for (int stranger = 0; stranger < 4; ++stranger) consider(stranger_for(proposer, roll));
    return weakest;
}

void StandingSystem::gather_party(Undertaking& undertaking, const PlanRule& plan, Dice& roll) {
    const Index proposer = undertaking.proposer();
    const Index wanted = plan.least_party + roll.below(plan.most_party - plan.least_party + 1);
    const auto has_room = [&](Index size) {
        return undertaking.members.size() + undertaking.invited.size() < size;
    };
    Party asked;
    const auto ask = [&](Index who) {
        asked.add(who);
        invite(undertaking, plan, who);
    };
    while (has_room(plan.most_party) && asked.size() < most_members) {
        const Acquaintance* best = nullptr;
        for (const Acquaintance& known : memory_of(proposer).people()) {
            if (known.mentor > (best == nullptr ? rules_.strong / 4 : best->mentor) &&
                !asked.has(known.who) && can_be_asked(known.who, undertaking, undertaking.is_from_host))
                best = &known;
        }
        if (best == nullptr) break;
        ask(best->who);
    }
    for (Index tries = 0; tries < 2 * wanted && has_room(wanted) && asked.size() < most_members; ++tries) {
        const Index who = stranger_for(proposer, roll);
        if (asked.has(who) || !can_be_asked(who, undertaking, false)) continue;
        // Someone who has done anything to the proposer is no stranger.
        if (const Acquaintance known = opinion(proposer, who); known.mentor == 0 && known.lackey == 0)
            ask(who);
    }
}

PlanId StandingSystem::propose(const PlanRule& plan, const Proposition& proposition, Dice& roll) {
    const Index who = proposition.who;
    // A taunt is nothing without an audience.
    const bool needs_audience = plan.target_face != 0;
    Undertaking undertaking{
        .topic = plan.topic,
        .target = proposition.target,
        .is_public = proposition.is_public.value_or(needs_audience || expects_success(who, plan)),
        .host_decides = proposition.host_decides,
        .is_from_host = proposition.is_from_host,
        .starts = now_,
        .where = proposition.where};
    undertaking.members.add(who);
    if (plan.has_target() && undertaking.target == no_index) {
        undertaking.target = choose_target(undertaking, roll);
        if (undertaking.target == no_index) return {};
    }
    if (society_ != nullptr && !society_->find_venue(undertaking, plan, roll)) return {};

    undertaking.id = static_cast<PlanId>(++serial_);
    StandingSignal signal{.kind = StandingKind::proposed,
                          .who = who,
                          .other = undertaking.target,
                          .topic = plan.topic,
                          .plan = undertaking.id};
    report(signal);
    for (const Index guest : proposition.with) invite(undertaking, plan, guest);
    if (proposition.with.empty()) gather_party(undertaking, plan, roll);
    if (static_cast<int>(undertaking.members.size() + undertaking.invited.size()) < plan.least_party) {
        signal.kind = StandingKind::abandoned;
        report(signal);
        return undertaking.id;
    }
    // A friend who has doubts spares the proposer an audience.
    const auto shields = [&](Index member) {
        return !expects_success(member, plan) && opinion(member, who).liking() > 2 * rules_.strong;
    };
    if (undertaking.is_public && !proposition.is_public && !needs_audience &&
        std::ranges::any_of(undertaking.members.all().subspan(1), shields)) {
        undertaking.is_public = false;
        Undertaking moved = undertaking;
        moved.where = proposition.where;
        if (society_ != nullptr && society_->find_venue(moved, plan, roll)) undertaking = moved;
    }
    if (society_ != nullptr && !is_onstage(who)) {
        settle_unseen(undertaking);
        return undertaking.id;
    }
    for (const Index member : undertaking.members.all()) people_[member].is_committed = true;
    undertakings_.push_back(undertaking);
    if (society_ != nullptr) return undertaking.id;
    // The time to gather and get there, in which the host can still move it.
    constexpr double setting_out = 300;
    if (!proposition.is_from_host) undertakings_.back().starts += setting_out;
    settle_later(undertakings_.back());
    return undertaking.id;
}

Result<PlanId> StandingSystem::propose_for_host(std::string_view name, const Proposition& proposition) {
    const Result<const PlanRule*> named = plan_named(name);
    if (!named) return named.error();
    const PlanRule& plan = **named;
    const std::span<const Index> with = proposition.with;
    if (people_[proposition.who].is_committed) return Error{.place = "who", .cause = "is already in a plan"};
    if (std::ssize(with) >= plan.most_party)
        return Error{.place = "with",
                     .cause = "names too many; \"" + plan.name + "\" is for a party of at most " +
                              std::to_string(plan.most_party)};
    const auto is_repeated = [&](Index who) {
        return who == proposition.who || who == proposition.target || std::ranges::count(with, who) > 1;
    };
    if (std::ranges::any_of(with, is_repeated) || proposition.target == proposition.who)
        return Error{.place = "with", .cause = "names someone who already has a part in the plan"};
    if (proposition.target != no_index && !plan.has_target())
        return Error{.place = "target", .cause = "\"" + plan.name + "\" is not done to anybody"};
    Dice roll(seed_, Purpose::society, rolls_, 1 + serial_);
    Proposition given = proposition;
    given.is_from_host = true;
    if (const PlanId id = propose(plan, given, roll); id != PlanId{}) return id;
    std::string missing = plan.has_target()      ? "person to do it to"
                          : plan.effect.artefact ? "artefact"
                                                 : "ground";
    if (!plan.has_target() && !plan.effect.artefact && !plan.places.empty()) missing = plan.places.front();
    return Error{.place = "name", .cause = "\"" + plan.name + "\" finds no " + missing + " within reach"};
}

}  // namespace townsfolk
