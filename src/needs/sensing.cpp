#include "system.hpp"

// Everybody looks round once a second, by the clock and not by the tick, so the tick rate changes no odds.

namespace townsfolk {
namespace {

constexpr Index slices = 30;
/// Seconds between the occasions of a need that takes no offer, and between searches for an urgent one.
constexpr std::int64_t occasion_period = 10;
/// Two people who stay within range count as meeting anew after this many seconds.
constexpr std::int64_t meeting_period = 300;
/// How far someone may have walked since the people were mapped, in metres.
constexpr float drift = 2;

Miss miss_for(Verdict verdict) {
    constexpr std::array misses{Miss::none, Miss::outranked, Miss::too_soon, Miss::too_weak};
    return misses[static_cast<std::size_t>(verdict)];
}

}  // namespace

void NeedsSystem::sense() {
    if (actors_.states() != seen_states_) states_changed_ = now();
    seen_states_ = actors_.states();
    const std::int64_t due = now() * slices / 1000;
    // After a jump in time, everybody looks once.
    for (looks_taken_ = std::max(looks_taken_, due - slices); looks_taken_ < due; ++looks_taken_) {
        const auto slice = static_cast<Index>(looks_taken_ % slices);
        if (slice == 0) {
            map_people();
            tend_calls();
        }
        // Runs of neighbours in the arrays look together, which is kind to the cache.
        constexpr Index run = 8;
        for (Index first = slice * run; first < count_of(minds_); first += slices * run) {
            for (Index who = first; who < std::min(first + run, count_of(minds_)); ++who) look_round(who);
        }
    }
}

void NeedsSystem::map_people() {
    near_offers_ = far_offers_ = {};
    near_people_.begin(count_of(minds_));
    far_people_.begin(count_of(minds_));
    for (Index who = 0; who < count_of(minds_); ++who) {
        const SmallSet offers = minds_[who].offers;
        if (offers.empty() || minds_[who].is_inside) continue;
        const Fixed at = surroundings_.where(who).at;
        if (!(offers - far_needs_).empty()) near_people_.add(who, at);
        if (!(offers & far_needs_).empty()) far_people_.add(who, at);
        near_offers_ = near_offers_ | (offers - far_needs_);
        far_offers_ = far_offers_ | (offers & far_needs_);
    }
    near_people_.finish();
    far_people_.finish();
}

NeedsSystem::Sleep NeedsSystem::sleep_of(Index who, Index need) const {
    const Need& rule = rules_.needs[need];
    if (!rule.condition.holds(actors_.states(), actors_[who].items)) return Sleep::switched_off;
    if (!rule.is_despite_fear && fear(who) > afraid) return Sleep::afraid;
    if (minds_[who].bravery < rule.least_bravery) return Sleep::timid;
    if (now() < Millis{want(who, need).quiet_until} * 1000) return Sleep::cooling;
    return rule.growth > 0 && urgency(who, need) < slight ? Sleep::slight : Sleep::awake;
}

void NeedsSystem::end_what_is_off(Index who) {
    for (Index track = 0; track < track_count; ++track) {
        const Run& run = actors_[who].runs[track];
        if (run.tag == no_index) continue;
        const Pairing& pairing = rules_.pairings[run.tag];
        const bool is_gone = pairing.need == no_index || !rules_.needs[pairing.need].exists;
        const Sleep sleep = is_gone ? Sleep::switched_off : sleep_of(who, pairing.need);
        // Conditions are about the one with the need.
        const bool is_off =
            sleep == Sleep::switched_off || !pairing.condition.holds(actors_.states(), actors_[who].items);
        if (is_gone || (is_off && run.chain != pairing.answer)) {
            actors_.end(who, track, Ending::switched_off);
        } else if (sleep == Sleep::afraid && !run.is_inside) {
            actors_.end(who, track, Ending::frightened);
        }
    }
}

void NeedsSystem::look_round(Index who) {
    Mind& mind = minds_[who];
    if (mind.is_busy) end_what_is_off(who);
    if ((mind.needs | mind.offers).empty() || mind.is_passive || mind.is_inside) return;
    SmallSet awake;
    for (const Index need : mind.needs) awake.set(need, sleep_of(who, need) == Sleep::awake);
    if (mind.is_busy) {
        mind.is_busy = false;
        for (const Run& run : actors_[who].runs) {
            if (run.tag == no_index) continue;
            mind.is_busy = true;
            if (const Index need = rules_.pairings[run.tag].need; need != no_index) awake.set(need, false);
        }
    }

    const Site here = surroundings_.where(who);
    Choice best;
    meet_objects(who, here, awake, best);
    meet_people(who, here, awake, best);
    const std::int64_t second = looks_taken_ / slices;
    const bool is_occasion = (second + who) % occasion_period == 0;
    for (const Index need : is_occasion ? awake : awake - mind.awake) {
        const Need& rule = rules_.needs[need];
        const bool is_urgent = urgency(who, need) >= urgent;
        if (!rule.is_alone && is_urgent) seek(who, here, need, best);
        if (!rule.is_alone || !(is_occasion || is_urgent)) continue;
        if (rolls(who, rule.pairing, static_cast<std::uint64_t>(second)))
            weigh(who, {proposal_for(who, rule.pairing, {}, false)}, best);
    }
    mind.awake = awake;
    mind.looked_from = here;
    mind.looked_at = now();
    if (best.proposal.chain != no_index) begin(who, best);
}

Index NeedsSystem::object_pairing(Index object, Index need) const {
    const Index kind = things_[object].kind;
    return kind == no_index ? rules_.needs[need].pairing : rules_.pairing_for(rules_.kinds[kind], need);
}

Index NeedsSystem::person_pairing(Index offerer, Index need) const {
    for (const Index item : actors_[offerer].items) {
        if (rules_.items[item].offers.has(need)) return rules_.pairing_for(rules_.items[item], need);
    }
    return rules_.pairing_for(rules_.roles[minds_[offerer].role], need);
}

bool NeedsSystem::rolls(Index who, Index pairing, std::uint64_t encounter) const {
    const Pairing& rule = rules_.pairings[pairing];
    if (minds_[who].needs.has(rule.need) && urgency(who, rule.need) >= 1) return true;
    return Dice(seed_, Purpose::encounter, (std::uint64_t{rule.need} << 32U) | who, encounter)
        .chance(rule.chance);
}

Proposal NeedsSystem::proposal_for(Index who, Index pairing, Target target, bool answers) const {
    const Pairing& rule = rules_.pairings[pairing];
    const Need& need = rules_.needs[rule.need];
    const float score = answers ? 0 : urgency(who, rule.need);
    if (target.prop != no_index) target.person = things_[target.prop].subject;
    return {.chain = answers ? rule.answer : rule.steps,
            .activity = need.name,
            .tier = need.tier,
            .channels = answers ? Channels{0} : rule.channels,
            .score = score,
            .least = rule.least,
            .target = target,
            .patience = score >= 1 ? never : rule.patience,
            .longest_queue = score >= 1 ? no_index : rule.longest_queue,
            .claims_from_afar = target.prop != no_index && things_[target.prop].kind == no_index,
            .tag = pairing};
}

/// An encounter is coming into range, or something changing while in range. Only then is there a roll.
void NeedsSystem::meet_objects(Index who, Site here, SmallSet awake, Choice& best) {
    const Mind& mind = minds_[who];
    in_passing_.for_each(0, here.at, 0, [&](Index object) {
        const Thing& thing = things_[object];
        const SmallSet asked = now() >= thing.content_until ? thing.needs & mind.offers : SmallSet{};
        const Site there = actors_.props()[object].site;
        for (const Index need : (thing.offers & awake) | asked) {
            const bool answers = asked.has(need);
            const Index pairing = answers ? person_pairing(who, need) : object_pairing(object, need);
            const Pairing& rule = rules_.pairings[pairing];
            if (!are_within(here, there, rule.range) || thing.subject == who) continue;
            const bool is_new = !are_within(mind.looked_from, there, rule.range) ||
                                thing.since >= mind.looked_at || (!answers && !mind.awake.has(need)) ||
                                (states_changed_ > mind.looked_at && !rule.condition.is_empty());
            if (!is_new ||
                (answers && !rules_.needs[need].condition.holds(actors_.states(), actors_[who].items)))
                continue;
            if (rolls(who, pairing,
                      (std::uint64_t{object} << 32U) + static_cast<std::uint64_t>(looks_taken_ / slices))) {
                weigh(who, {proposal_for(who, pairing, {.prop = object}, answers), answers}, best);
            } else {
                note(who, need, {.prop = object}, Miss::roll);
            }
        }
    });
}

void NeedsSystem::meet_people(Index who, Site here, SmallSet awake, Choice& best) {
    const auto search = [&](const PointGrid& people, SmallSet wanted) {
        if (wanted.empty()) return;
        float range = 0;
        for (const Index need : wanted) range = std::max(range, people_ranges_[need]);
        people.for_each_near(here.at, range + drift, [&](Index other) {
            if (other != who) meet_person(who, other, here, wanted, best);
        });
    };
    search(near_people_, (awake & near_offers_) - far_needs_);
    search(far_people_, awake & far_offers_ & far_needs_);
}

/// Pairs are not remembered. Instead a pair's dice fall the same way all through a meeting.
void NeedsSystem::meet_person(Index who, Index other, Site here, SmallSet wanted, Choice& best) {
    if (minds_[other].is_inside) return;
    const Site there = surroundings_.where(other);
    for (const Index need : wanted& minds_[other].offers) {
        if (!are_within(here, there, people_ranges_[need])) continue;
        const Index pairing = person_pairing(other, need);
        const auto phase =
            static_cast<std::int64_t>(scramble((std::uint64_t{who} << 32U) | other) % meeting_period);
        const auto meeting = static_cast<std::uint64_t>((looks_taken_ / slices + phase) / meeting_period);
        if (!are_within(here, there, rules_.pairings[pairing].range) ||
            !rolls(who, pairing, ~((std::uint64_t{other} << 32U) + meeting)))
            continue;
        weigh(who, {proposal_for(who, pairing, {.person = other}, false)}, best);
    }
}

void NeedsSystem::seek(Index who, Site here, Index need, Choice& best) {
    constexpr float nearest_search = 30;
    constexpr float farthest_search = 300;
    constexpr float metres_per_person_ahead = 25;
    const float radius =
        nearest_search + (farthest_search - nearest_search) * (urgency(who, need) - urgent) / (1 - urgent);
    Choice found;
    float least_cost = 1e9F;
    Missed missed{.why = Miss::nothing_near, .target = {}};
    by_need_.for_each(need, here.at, radius, [&](Index object) {
        const Props::Prop& prop = actors_.props()[object];
        float cost = distance(here, prop.site);
        if (cost > radius + 0.01F || cost >= least_cost || things_[object].subject == who) return;
        const Proposal proposal = proposal_for(who, object_pairing(object, need), {.prop = object}, false);
        if (const Miss why = objection(who, proposal); why != Miss::none) {
            missed = {.why = why, .target = proposal.target};
            return;
        }
        if (actors_.props().free_slot(object, here) == no_index)
            cost += metres_per_person_ahead * static_cast<float>(1 + prop.queue_length);
        if (cost >= least_cost) return;
        least_cost = cost;
        found = {proposal};
    });
    if (found.proposal.chain == no_index) return note(who, need, missed.target, missed.why);
    if (!rolls(who, found.proposal.tag, static_cast<std::uint64_t>(looks_taken_ / slices)))
        return note(who, need, found.proposal.target, Miss::roll);
    weigh(who, found, best);
}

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
        if ((minds_[who].is_in_company && takes_legs && proposal.tier == Tier::wish) ||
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
        things_[proposal.target.prop].since = things_[proposal.target.prop].content_until =
            now() + pairing.cooldown;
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
    auto* const last =
        std::find_if(missed.begin(), missed.end() - 1, [&](const Missed& old) { return old.need == need; });
    std::shift_right(missed.begin(), last + 1, 1);
    missed.front() = {why, static_cast<std::uint8_t>(need), target, static_cast<std::uint32_t>(now() / 1000)};
}

}  // namespace townsfolk
