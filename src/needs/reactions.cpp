#include "reactions.hpp"

namespace townsfolk {

Index Reactions::strongest_reaction(BodyIndex who, Shock shock) const {
    const Mind& mind = minds_[who];
    if (!mind.is_present || mind.is_passive || mind.is_inside) return no_index;
    Index strongest = no_index;
    for (const Index need : minds_.reactions_of(who)) {
        const Need& rule = rules_.needs[need];
        const bool can = rule.shock == shock &&
                         (rule.is_alone || shock == Shock::death || actors_[who].place != no_place) &&
                         rule.condition.holds(actors_.states(), actors_[who].items);
        if (can && (strongest == no_index || rule.lowest > rules_.needs[strongest].lowest)) strongest = need;
    }
    return strongest;
}

bool Reactions::shock(BodyIndex who, Shock shock, Site source, BodyIndex other) {
    const Index need = strongest_reaction(who, shock);
    return need != no_index && react(who, need, source, other);
}

bool Reactions::react(BodyIndex who, Index need, Site source, BodyIndex other) {
    const Need& rule = rules_.needs[need];
    Proposal proposal = chooser_.proposal_for(who, rule.pairing,
                                              rule.is_alone      ? Target{}
                                              : other != no_body ? Target{.person = other}
                                                                 : Target{.place = actors_[who].place},
                                              false);
    if (!rule.exists || proposal.chain == no_index) return false;
    proposal.goal = source;
    // A new shock starts the reaction afresh, once that has run its least time.
    // Nor does anybody stay in a fire to call for help.
    const bool is_burning = rule.shock == Shock::hazard || rule.shock == Shock::trapped;
    if (const Run& run = actors_[who].runs[0];
        run.tag != no_index &&
        (rules_.reactions.has(rules_.pairings[run.tag].need) || (is_burning && run.tier == proposal.tier)))
        proposal.score = run.score + 1;
    return actors_.propose(who, proposal) == Verdict::accepted;
}

bool Reactions::is_reacting_to(BodyIndex who, Shock shock) const {
    const Index tag = actors_[who].runs[0].tag;
    return tag != no_index && rules_.pairings[tag].need != no_index &&
           rules_.needs[rules_.pairings[tag].need].shock == shock;
}

Index Reactions::reaction_to(BodyIndex who, Shock shock, BodyIndex other) const {
    if (is_reacting_to(who, shock)) return no_index;
    for (const Index need : minds_.reactions_of(who)) {
        const Need& rule = rules_.needs[need];
        if (rule.shock == shock && minds_.sleep_of(who, need) == Sleep::awake &&
            environment_.is_within(who, environment_.where(other), rules_.pairings[rule.pairing].range) &&
            chooser_.rolls(who, rule.pairing, static_cast<std::uint64_t>(actors_.now())))
            return need;
    }
    return no_index;
}

void Reactions::frighten(BodyIndex who, float fear) {
    minds_.add_fear(who, fear);
    chooser_.end_what_is_off(who);
}

void Reactions::alarm(Site site, float radius, float fear) {
    for (BodyIndex who{0}; who < minds_.size(); ++who) {
        if (!minds_[who].is_present || minds_[who].is_inside) continue;
        const Site here = environment_.where(who);
        if (!are_within(here, site, radius) || !environment_.has_sight(here, site)) continue;
        frighten(who, fear * (1 - 0.5F * distance(here, site) / std::max(radius, 0.1F)));
    }
}

}  // namespace townsfolk
