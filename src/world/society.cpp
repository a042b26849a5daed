#include "state.hpp"

// The standing system, fed from the world, and the host's calls on it.

namespace townsfolk {

Index WorldState::give_self(Index who, const PersonDefinition& definition, Index number) {
    Index self = number - 1;
    if (number == 0) {
        self = standing.add_person(
            {0, people.name_of(people.id_of(who)), definition.personality, definition.role == "player"});
        wariness.forget_all(self);
        onlookers.distrust_grid();
    } else if (self >= standing.people().resident_count()) {
        return no_index;
    }
    body_of_self.resize(standing.people().size(), no_index);
    body_of_self[self] = who;
    return self;
}

void WorldState::take_self(Index who, bool is_gone_for_good) {
    const Index self = characters[who].self;
    if (self == no_index) return;
    if (is_gone_for_good || self >= standing.people().resident_count()) standing.remove_person(self);
    // While it can still be named.
    hear_standing();
    body_of_self[self] = characters[who].self = no_index;
}

float WorldState::bravery_of(Index who, Index role) const {
    const Index self = characters[who].self;
    return needs.rules().roles[role].bravery.value_or(self == no_index ? 0.5F
                                                                       : standing.people().confidence(self));
}

bool WorldState::would_stay_in(Index resident) const {
    return standing.people().is_committed(resident) ||
           standing.people().feelings_of(resident).spell == Spell::alone;
}

Index WorldState::companion_for(Index resident, int tries, Dice& dice) const {
    constexpr int tries_for_friends = 3;
    const Index other = tries < tries_for_friends ? standing.opinions().pick_company(resident, dice)
                                                  : standing.people().neighbour_of(resident, 12, dice);
    const bool is_willing =
        other < standing.people().resident_count() && standing.people().wants_company(other) &&
        !standing.opinions().shuns(other, resident) && !standing.opinions().shuns(resident, other);
    return is_willing ? other : no_index;
}

bool WorldState::hear_standing() {
    std::vector<StandingSignal>& all = standing.signals();
    if (all.empty()) return false;
    // Hearing one can add another.
    for (std::size_t next = 0; next < all.size(); ++next) {  // NOLINT(modernize-loop-convert)
        const StandingSignal told = all[next];
        const Index who = body_of_self[told.who];
        journal.pending().standing.push_back(
            {journal.next(clock.elapsed(), handle_of_self(told.who)), told.kind, handle_of_self(told.other),
             told.has_topic() ? needs.word(standing.topics()[told.topic]) : Name{}, told.amount,
             told.witnesses, told.plan, told.refusal});
        if (told.kind == StandingKind::gain && who != no_index)
            needs.minds().set_bravery(who, bravery_of(who, needs.mind(who).role));
        mingling.hear(told);
        staging.hear(told);
    }
    all.clear();
    return true;
}

void WorldState::live_in_society(Millis before) {
    constexpr Millis period = 500;
    standing.advance(clock.town_time());
    perform();
    if (clock.millis() / period != before / period) staging.tick();
    perform();
    onlookers.tick();
    mingling.tick();
}

Result<Index> WorldState::self_of(const char* place, PersonId who) const {
    if (!people.holds(who)) return Error{.place = place, .cause = stale_handle().cause};
    if (characters[who.index].self != no_index) return characters[who.index].self;
    return Error{.place = place, .cause = "\"" + people.name_of(who) + "\" is a dog, and has no standing"};
}

Status WorldState::run(const ReportStanding& command) {
    if (const Result<Index> who = self_of("who", command.who); !who) return who.error();
    if (const Result<Index> by = self_of("by", command.by); !by && command.by != PersonId{})
        return by.error();
    if (needs.vocabulary().words.size() >= Vocabulary::most_words)
        return Error{.place = "what", .cause = "is one name too many"};
    const Result<StandingChange> change =
        standing.reputation().change_for(command.measure, command.amount, command.what);
    if (!change) return change.error();
    onlookers.witness(*change, command.who.index, command.by == PersonId{} ? no_index : command.by.index,
                      !command.measure);
    return {};
}

Status WorldState::run(const Plan& plan) {
    if (needs.vocabulary().words.size() + 2 > Vocabulary::most_words)
        return Error{.place = "name", .cause = "is one too many"};
    Status added = standing.add_plan(plan);
    if (added) staging.take_rules();
    return added;
}

Result<Made> WorldState::run(const PlanProposal& proposal) {
    const Result<Index> who = self_of("who", proposal.who);
    const Result<Index> target =
        proposal.target == PersonId{} ? Result<Index>(no_index) : self_of("target", proposal.target);
    if (!who || !target) return who ? target.error() : who.error();
    std::vector<PersonIndex> with;
    for (const PersonId guest : proposal.with) {
        const Result<Index> self = self_of("with", guest);
        if (!self) return self.error();
        with.push_back(*self);
    }
    if (proposal.place != PlaceId{} && places.find(proposal.place) == nullptr)
        return Error{.place = "place", .cause = stale_place().cause};
    if (const auto plan = standing.content().plan_named(proposal.name); !plan) return plan.error();
    if (!standing.people().is_committed(*who) && !staging.can_act(proposal.who.index))
        return Error{.place = "who",
                     .cause = "\"" + people.name_of(proposal.who) +
                              "\" is indoors, or has something more pressing to do"};
    const Result<PlanId> plan = standing.planner().propose_for_host(
        proposal.name, {*who, with, *target, proposal.is_public, proposal.host_decides,
                        proposal.place == PlaceId{} ? no_index : proposal.place.index});
    return plan ? Result<Made>(Made{.plan = *plan}) : plan.error();
}

Status WorldState::run(const AnswerInvitation& command) {
    const Result<Index> player = self_of("player", command.player);
    return player ? standing.plans().answer_invitation(command.plan, *player, command.joins) : player.error();
}

Status WorldState::run(const MovePlan& command) {
    return staging.move(command.plan, command.move);
}

Status WorldState::run(const DecidePlan& command) {
    return staging.decide(command.plan, command.succeeds);
}

}  // namespace townsfolk
