#include "chooser.hpp"

namespace townsfolk {
namespace {

Miss miss_for(Verdict verdict) {
    constexpr std::array misses{Miss::none, Miss::outranked, Miss::too_soon, Miss::too_weak};
    return misses[static_cast<std::size_t>(verdict)];
}

Miss miss_for(Access access) {
    constexpr std::array misses{Miss::none,   Miss::locked,     Miss::blocked, Miss::indoors,
                                Miss::unsafe, Miss::unattended, Miss::refused};
    return misses[static_cast<std::size_t>(access)];
}

}  // namespace

bool Chooser::rolls(BodyIndex who, Index pairing, std::uint64_t encounter) const {
    const Pairing& rule = rules_.pairings[pairing];
    if (minds_[who].needs.has(rule.need) && minds_.urgency(who, rule.need) >= 1) return true;
    return Dice(seed_, Purpose::encounter, (std::uint64_t{rule.need} << 32U) | who, encounter)
        .chance(rule.chance);
}

Proposal Chooser::proposal_for(BodyIndex who, Index pairing, Target target, bool answers) const {
    const Pairing& rule = rules_.pairings[pairing];
    const Need& need = rules_.needs[rule.need];
    const float score = answers ? 0 : minds_.urgency(who, rule.need);
    if (target.place != no_place) target.person = places_[target.place].subject;
    return {
        .chain = answers ? rule.answer : rule.steps,
        .activity = need.name,
        .tier = need.tier,
        .channels = answers ? Channels{0} : rule.channels,
        .score = score,
        .least = rule.least,
        .target = target,
        .patience = score >= 1 ? never : rule.patience,
        .longest_queue = score >= 1 ? no_index : rule.longest_queue,
        .claims_from_afar = target.place != no_place && (rule.reserves || places_[target.place].is_call()),
        .tag = pairing};
}

bool Chooser::has_no_time_for(BodyIndex who, const Proposal& proposal) const {
    constexpr float cannot_wait = 0.9F;
    const Haste haste = minds_[who].haste;
    const Index need = rules_.pairings[proposal.tag].need;
    const Target target = proposal.target;
    if (haste == Haste::none || proposal.tier != Tier::wish || need == no_index ||
        (proposal.score >= cannot_wait && !(haste == Haste::hurries && rules_.needs[need].is_met_indoors)) ||
        ((rules_.chains[proposal.chain].channels | proposal.channels) & channel::legs) == 0)
        return false;
    if (haste == Haste::stays)
        return target != Target{} && (target.place == no_place || target.place != actors_[who].place) &&
               proposal.score < Want::urgent;
    return haste == Haste::hurries || rules_.needs[need].is_idle_only;
}

Miss Chooser::objection(BodyIndex who, const Proposal& proposal) const {
    const Pairing& pairing = rules_.pairings[proposal.tag];
    if (proposal.chain == no_index || !pairing.condition.holds(actors_.states(), actors_[who].items))
        return Miss::closed;
    if (has_no_time_for(who, proposal)) return Miss::no_time;
    if (const PlaceIndex place = proposal.target.place; place != no_place) {
        const MindDetails& details = minds_.details(who);
        if (!places_[place].hours.is_open(clock_.town_time())) return Miss::closed;
        if (const Access access = environment_.access_of(who, place); access != Access::open)
            return miss_for(access);
        if (actors_.now() < details.shuns_until &&
            std::ranges::find(details.shunned, place) != details.shunned.end())
            return Miss::failed_lately;
        if (!actors_.has_room(proposal)) return Miss::no_room;
        if (environment_.company_at(who, place) <= -1) return Miss::bad_company;
    }
    return miss_for(actors_.judge(who, proposal));
}

void Chooser::weigh(BodyIndex who, const Choice& choice, Choice& best) {
    const Proposal& proposal = choice.proposal;
    const Pairing& pairing = rules_.pairings[proposal.tag];
    const Target target = proposal.target;
    Miss why = objection(who, proposal);
    if (why == Miss::none && proposal.score < Want::urgent) {
        const bool takes_legs =
            ((rules_.chains[proposal.chain].channels | proposal.channels) & channel::legs) != 0;
        const Site there = target.person != no_body   ? environment_.where(target.person)
                           : target.place != no_place ? actors_.layouts()[target.place].front()
                                                      : Site{};
        if ((minds_[who].is_in_company && takes_legs && target != Target{} && proposal.tier == Tier::wish) ||
            (target.place == no_place && target.person != no_body &&
             environment_.are_together(who, target.person))) {
            why = Miss::in_company;
        } else if (target != Target{} && !environment_.has_sight(environment_.where(who), there)) {
            why = Miss::out_of_sight;
        } else if (target == Target{} && takes_legs && !environment_.can_pause(who)) {
            why = Miss::in_the_way;
        }
    }
    if (why == Miss::none && target.place == no_place && target.person != no_body &&
        pairing.answer != no_index && !minds_[target.person].is_passive &&
        actors_.judge(target.person, proposal_for(target.person, proposal.tag, {.person = who}, true)) !=
            Verdict::accepted) {
        why = Miss::other_is_busy;
    }
    if (why != Miss::none) return minds_.note_miss(who, pairing.need, target, why);

    const auto rank = [](const Proposal& rival) {
        return std::tuple(rival.chain != no_index, rival.tier, rival.score);
    };
    const bool wins = rank(proposal) > rank(best.proposal);
    const Proposal& loser = wins ? best.proposal : proposal;
    if (loser.chain != no_index && loser.activity != (wins ? proposal : best.proposal).activity) {
        minds_.note_miss(who, rules_.pairings[loser.tag].need, loser.target, Miss::too_weak);
    }
    if (wins) best = choice;
}

void Chooser::begin(BodyIndex who, const Choice& choice) {
    const Proposal& proposal = choice.proposal;
    if (actors_.propose(who, proposal) != Verdict::accepted) return;
    minds_[who].is_busy = true;
    const Pairing& pairing = rules_.pairings[proposal.tag];
    // One answer to a place's need is enough, so it stops asking at once.
    if (choice.answers) places_.satisfy(proposal.target.place, actors_.now() + pairing.cooldown);
    const BodyIndex other = proposal.target.person;
    if (proposal.target.place != no_place || other == no_body || pairing.answer == no_index ||
        minds_[other].is_passive)
        return;
    if (actors_.propose(other, proposal_for(other, proposal.tag, {.person = who}, true)) == Verdict::accepted)
        minds_[other].is_busy = true;
}

bool Chooser::try_to_begin(BodyIndex who, const Choice& choice) {
    Choice best;
    weigh(who, choice, best);
    if (best.proposal.chain != no_index) begin(who, best);
    return best.proposal.chain != no_index;
}

void Chooser::walk_to(BodyIndex who, Site goal, const Proposal& wanted) {
    actors_.propose(who,
                    {.chain = chains::errand, .tier = Tier::wish, .score = wanted.score / 2, .goal = goal});
}

bool Chooser::prompt(BodyIndex who, Index need, BodyIndex other, Site goal) {
    Choice choice{proposal_for(who, rules_.needs[need].pairing, {.person = other}, false)};
    choice.proposal.goal = goal;
    return try_to_begin(who, choice);
}

void Chooser::join_in(BodyIndex who, BodyIndex leader) {
    const Run& led = actors_[leader].runs[0];
    if (led.tag == no_index || led.target.place == no_place || minds_[who].is_inside) return;
    const Index need = rules_.pairings[led.tag].need;
    const Sleep sleep = minds_.sleep_of(who, need);
    if (!minds_[who].needs.has(need) || sleep == Sleep::switched_off || sleep == Sleep::afraid ||
        sleep == Sleep::timid)
        return;
    Proposal proposal = proposal_for(who, led.tag, {.place = led.target.place}, false);
    proposal.patience = 0;
    if (objection(who, proposal) == Miss::none) begin(who, {proposal});
}

void Chooser::end_what_is_off(BodyIndex who) {
    for (Index track = 0; track < track_count; ++track) {
        const Run& run = actors_[who].runs[track];
        if (run.tag == no_index) continue;
        const Pairing& pairing = rules_.pairings[run.tag];
        const bool is_gone = pairing.need == no_index || !rules_.needs[pairing.need].exists;
        const Sleep sleep = is_gone ? Sleep::switched_off : minds_.sleep_of(who, pairing.need);
        // Conditions are about the one with the need.
        const bool is_off =
            sleep == Sleep::switched_off || !pairing.condition.holds(actors_.states(), actors_[who].items);
        const bool has_closed =
            run.target.place != no_place && !places_[run.target.place].hours.is_open(clock_.town_time());
        if (is_gone ||
            ((has_closed || (is_off && run.chain != pairing.answer)) && !actors_.is_sheltering(who))) {
            actors_.end(who, track, Ending::switched_off);
        } else if (sleep == Sleep::afraid && !run.is_inside) {
            actors_.end(who, track, Ending::frightened);
        }
    }
}

}  // namespace townsfolk
