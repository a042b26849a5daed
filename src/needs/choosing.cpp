#include "system.hpp"

// Of the offers that someone has met, which if any is taken up.

namespace townsfolk {
namespace {

Miss miss_for(Verdict verdict) {
    constexpr std::array misses{Miss::none, Miss::outranked, Miss::too_soon, Miss::too_weak};
    return misses[static_cast<std::size_t>(verdict)];
}

}  // namespace

Miss NeedsSystem::objection(Index who, const Proposal& proposal) const {
    const Pairing& pairing = rules_.pairings[proposal.tag];
    if (proposal.chain == no_index || !pairing.condition.holds(actors_.states(), actors_[who].items))
        return Miss::closed;
    if (const Index object = proposal.target.prop; object != no_index) {
        const Memory& memory = memories_[who];
        if (!is_open(object)) return Miss::closed;
        if (now() < memory.shuns_until && std::ranges::find(memory.shunned, object) != memory.shunned.end())
            return Miss::failed_lately;
        if (!actors_.has_room(proposal)) return Miss::no_room;
        if (surroundings_.company_at(who, object) <= -1) return Miss::bad_company;
    }
    return miss_for(actors_.judge(who, proposal));
}

void NeedsSystem::weigh(Index who, const Choice& choice, Choice& best) {
    const Proposal& proposal = choice.proposal;
    const Pairing& pairing = rules_.pairings[proposal.tag];
    const Target target = proposal.target;
    Miss why = objection(who, proposal);
    if (why == Miss::none && proposal.score < urgent) {
        const bool takes_legs =
            ((rules_.chains[proposal.chain].channels | proposal.channels) & channel::legs) != 0;
        const Site there = target.person != no_index ? surroundings_.where(target.person)
                           : target.prop != no_index ? actors_.props()[target.prop].front()
                                                     : Site{};
        if ((minds_[who].is_in_company && takes_legs && target != Target{} && proposal.tier == Tier::wish) ||
            (target.prop == no_index && target.person != no_index &&
             surroundings_.are_together(who, target.person))) {
            why = Miss::in_company;
        } else if (target != Target{} && !surroundings_.has_sight(surroundings_.where(who), there)) {
            why = Miss::out_of_sight;
        } else if (target == Target{} && takes_legs && !surroundings_.can_pause(who)) {
            why = Miss::in_the_way;
        }
    }
    if (why == Miss::none && target.prop == no_index && target.person != no_index &&
        pairing.answer != no_index && !minds_[target.person].is_passive &&
        actors_.judge(target.person, proposal_for(target.person, proposal.tag, {.person = who}, true)) !=
            Verdict::accepted) {
        why = Miss::other_is_busy;
    }
    if (why != Miss::none) return note(who, pairing.need, target, why);

    const auto rank = [](const Proposal& rival) {
        return std::tuple(rival.chain != no_index, rival.tier, rival.score);
    };
    const bool wins = rank(proposal) > rank(best.proposal);
    const Proposal& loser = wins ? best.proposal : proposal;
    if (loser.chain != no_index && loser.activity != (wins ? proposal : best.proposal).activity) {
        note(who, rules_.pairings[loser.tag].need, loser.target, Miss::too_weak);
    }
    if (wins) best = choice;
}

void NeedsSystem::begin(Index who, const Choice& choice) {
    const Proposal& proposal = choice.proposal;
    if (actors_.propose(who, proposal) != Verdict::accepted) return;
    minds_[who].is_busy = true;
    const Pairing& pairing = rules_.pairings[proposal.tag];
    // One answer to an object's need is enough, so it stops asking at once.
    if (choice.answers)
        renew(proposal.target.prop, things_[proposal.target.prop].content_until = now() + pairing.cooldown);
    const Index other = proposal.target.person;
    if (proposal.target.prop != no_index || other == no_index || pairing.answer == no_index ||
        minds_[other].is_passive)
        return;
    if (actors_.propose(other, proposal_for(other, proposal.tag, {.person = who}, true)) == Verdict::accepted)
        minds_[other].is_busy = true;
}

void NeedsSystem::join_in(Index who, Index leader) {
    const Run& led = actors_[leader].runs[0];
    if (led.tag == no_index || led.target.prop == no_index || minds_[who].is_inside) return;
    const Index need = rules_.pairings[led.tag].need;
    const Sleep sleep = sleep_of(who, need);
    if (!minds_[who].needs.has(need) || sleep == Sleep::switched_off || sleep == Sleep::afraid ||
        sleep == Sleep::timid)
        return;
    Proposal proposal = proposal_for(who, led.tag, {.prop = led.target.prop}, false);
    proposal.patience = 0;
    if (objection(who, proposal) == Miss::none) begin(who, {proposal});
}

void NeedsSystem::note(Index who, Index need, Target target, Miss why) {
    std::array<Missed, 3>& missed = memories_[who].missed;
    const auto last =
        std::find_if(missed.begin(), missed.end() - 1, [&](const Missed& old) { return old.need == need; });
    std::shift_right(missed.begin(), last + 1, 1);
    missed.front() = {why, static_cast<std::uint8_t>(need), target, static_cast<std::uint32_t>(now() / 1000)};
}

}  // namespace townsfolk
