#include "system.hpp"

// Everybody looks round once a second, by the clock and not by the tick, so the tick rate changes no odds.

namespace townsfolk {
namespace {

constexpr Index slices = 30;
/// Seconds between the occasions of a need that takes no offer, and between searches for an urgent one.
constexpr std::int64_t occasion_period = 10;
/// Two people who stay within range count as meeting anew after this many seconds.
constexpr std::uint64_t meeting_period = 300;
/// How far someone may have walked since the people were mapped, in metres.
constexpr float drift = 2;

}  // namespace

std::size_t NeedsSystem::sense(const ParallelFor& parallel_for) {
    if (actors_.states() != seen_states_) states_changed_ = now();
    seen_states_ = actors_.states();
    std::size_t looks = 0;
    const std::int64_t due = slices_due(now());
    // After a jump in time, everybody looks once.
    for (looks_taken_ = std::max(looks_taken_, due - slices); looks_taken_ < due; ++looks_taken_) {
        const auto slice = static_cast<Index>(looks_taken_ % slices);
        if (slice == 0) {
            map_people();
            tend_calls();
        }
        looks += look_round_in(slice, parallel_for);
    }
    return looks;
}

/// All look at the same street, so they can do so at once. Then each acts, if its choice still stands.
std::size_t NeedsSystem::look_round_in(Index slice, const ParallelFor& parallel_for) {
    // Runs of neighbours in the arrays look together, which is kind to the cache.
    constexpr Index run = 8;
    constexpr Index each_task = 8 * run;
    lookers_.clear();
    for (Index first = slice * run; first < count_of(minds_); first += slices * run) {
        for (Index who = first; who < std::min(first + run, count_of(minds_)); ++who) {
            const Mind& mind = minds_[who];
            if (mind.is_busy) end_what_is_off(who);
            if (!(mind.needs | mind.offers).empty() && !mind.is_passive && !mind.is_inside)
                lookers_.push_back({who, {}});
        }
    }
    for_each_task(parallel_for, (count_of(lookers_) + each_task - 1) / each_task, [&](Index task) {
        const Index last = std::min((task + 1) * each_task, count_of(lookers_));
        for (Index first = task * each_task; first < last; first += run) {
            const auto together = std::span(lookers_).subspan(first, std::min(run, last - first));
            for (const Looker& looker : together) prepare_look(looker.who);
            for (Looker& looker : together) look_round(looker.who, looker.best);
        }
    });
    for (const Looker& looker : lookers_) {
        if (looker.best.proposal.chain == no_index) continue;
        Choice checked;
        weigh(looker.who, looker.best, checked);
        if (checked.proposal.chain != no_index) begin(looker.who, checked);
    }
    return lookers_.size();
}

void NeedsSystem::prepare_look(Index who) const {
    for (Index need = 0; need < wants_each_; need += 64 / sizeof(Want)) prefetch(&want(who, need));
    prefetch(&actors_[who].items);
    const Site here = surroundings_.where(who);
    in_passing_.prepare(topic_of(here), here.at);
}

void NeedsSystem::map_people() {
    near_offers_ = far_offers_ = {};
    near_people_.begin(static_cast<Index>(minds_.capacity()));
    far_people_.begin(static_cast<Index>(minds_.capacity()));
    for (Index who = 0; who < count_of(minds_); ++who) {
        const SmallSet offers = minds_[who].offers;
        if (offers.empty() || minds_[who].is_inside) continue;
        const Fixed at = surroundings_.where(who).at;
        if (!(offers - far_needs_).empty()) near_people_.add(who, at, offers.digest());
        if (!(offers & far_needs_).empty()) far_people_.add(who, at, offers.digest());
        near_offers_ = near_offers_ | (offers - far_needs_);
        far_offers_ = far_offers_ | (offers & far_needs_);
    }
    near_people_.finish();
    far_people_.finish();
}

NeedsSystem::Sleep NeedsSystem::sleep_of(Index who, Index need) const {
    return sleep_of(who, need, fear(who) > afraid);
}

TOWNSFOLK_INLINE NeedsSystem::Sleep NeedsSystem::sleep_of(Index who, Index need, bool is_afraid) const {
    const Need& rule = rules_.needs[need];
    if (!rule.condition.holds(actors_.states(), actors_[who].items)) return Sleep::switched_off;
    if (is_afraid && !rule.is_despite_fear) return Sleep::afraid;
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

/// It changes nothing but the person's own mind and memory.
void NeedsSystem::look_round(Index who, Choice& best) {
    Mind& mind = minds_[who];
    SmallSet awake;
    const bool is_afraid = fear(who) > afraid;
    for (const Index need : mind.needs) awake.set(need, sleep_of(who, need, is_afraid) == Sleep::awake);
    if (mind.is_busy) {
        mind.is_busy = false;
        for (const Run& run : actors_[who].runs) {
            if (run.tag == no_index) continue;
            mind.is_busy = true;
            if (const Index need = rules_.pairings[run.tag].need; need != no_index) awake.set(need, false);
        }
    }

    const Site here = surroundings_.where(who);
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
}

Index NeedsSystem::object_pairing(Index object, Index need) const {
    const Index kind = things_[object].kind;
    return kind == no_index ? rules_.needs[need].pairing : rules_.pairing_for(rules_.kinds[kind], need);
}

Index NeedsSystem::person_pairing(Index offerer, Index need) const {
    const RoleRule& role = rules_.roles[minds_[offerer].role];
    if (role.offers.has(need)) return rules_.pairing_for(role, need);
    for (const Index item : actors_[offerer].items) {
        if (rules_.items[item].offers.has(need)) return rules_.pairing_for(rules_.items[item], need);
    }
    return rules_.needs[need].pairing;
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
            .claims_from_afar =
                target.prop != no_index && (rule.reserves || things_[target.prop].kind == no_index),
            .tag = pairing};
}

/// An encounter is coming into range, or something changing while in range. Only then is there a roll.
void NeedsSystem::meet_objects(Index who, Site here, SmallSet awake, Choice& best) {
    const Mind& mind = minds_[who];
    const bool is_all_as_before = (awake - mind.awake).empty() && here.layer == mind.looked_from.layer &&
                                  std::max(things_changed_, states_changed_) < mind.looked_at;
    const std::uint32_t interests = (awake | mind.offers).digest();
    in_passing_.for_each(topic_of(here), here.at, 0, [&](const CellLists::Listing& listing) {
        if ((listing.marks & interests) == 0 || !are_within(here, {listing.at, here.layer}, listing.reach))
            return;
        // Nobody comes into range of something by moving away from it.
        const Vec2 way = offset(here.at, listing.at);
        const Vec2 way_before = offset(mind.looked_from.at, listing.at);
        if (is_all_as_before && dot(way, way) >= dot(way_before, way_before)) return;
        const Index object = listing.item;
        const Thing& thing = things_[object];
        const SmallSet asked = now() >= thing.content_until ? thing.needs & mind.offers : SmallSet{};
        const Site there{listing.at, here.layer};
        for (const Index need : (thing.offers & awake) | asked) {
            const bool answers = asked.has(need);
            const Index pairing = answers ? person_pairing(who, need) : object_pairing(object, need);
            const Pairing& rule = rules_.pairings[pairing];
            if (!are_within(here, there, rule.range) || thing.subject == who) continue;
            const bool is_new = !are_within(mind.looked_from, there, rule.range) ||
                                (thing.since >= mind.looked_at && thing.since <= now()) ||
                                (!answers && !mind.awake.has(need)) ||
                                (states_changed_ > mind.looked_at && !rule.condition.is_empty());
            if (!is_new ||
                (answers && !rules_.needs[need].condition.holds(actors_.states(), actors_[who].items)))
                continue;
            if (rolls(who, pairing,
                      (std::uint64_t{object} << 32U) + static_cast<std::uint64_t>(looks_taken_ / slices)) ||
                (rule.chance > 0 && surroundings_.company_at(who, object) >= 1)) {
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
        const std::uint32_t interests = wanted.digest();
        people.for_each_near(here.at, range + drift, [&](Index other, std::uint32_t offers) {
            if (other == who || (offers & interests) == 0) return;
            for (const Index need : wanted) {
                if ((offers >> (need % 32) & 1U) != 0) meet_person(who, other, here, need, best);
            }
        });
    };
    search(near_people_, (awake & near_offers_) - far_needs_);
    search(far_people_, awake & far_offers_ & far_needs_);
}

/// Pairs are not remembered. Instead a pair's dice fall the same way all through a meeting.
void NeedsSystem::meet_person(Index who, Index other, Site here, Index need, Choice& best) {
    const std::uint64_t pair = scramble(seed_ + ((std::uint64_t{who} << 32U) | other));
    const auto meeting = static_cast<std::uint64_t>(looks_taken_ / slices) + (pair >> 40U);
    const double roll =
        static_cast<double>(scramble(pair + ((std::uint64_t{need} << 32U) + meeting / meeting_period)) >>
                            11U) *
        0x1p-53;
    // Most rolls fail whoever the other is, and it need not be fetched from memory.
    const bool must = urgency(who, need) >= 1;
    if (roll >= people_chances_[need] && !must) return;
    if (minds_[other].is_inside || !minds_[other].offers.has(need)) return;
    const Index pairing = person_pairing(other, need);
    const Pairing& rule = rules_.pairings[pairing];
    if ((roll < rule.chance || must) && are_within(here, surroundings_.where(other), rule.range))
        weigh(who, {proposal_for(who, pairing, {.person = other}, false)}, best);
}

void NeedsSystem::seek(Index who, Site here, Index need, Choice& best) {
    constexpr float nearest_search = 30;
    constexpr float farthest_search = 300;
    constexpr float metres_per_person_ahead = 25;
    constexpr float metres_for_a_friend = 60;
    const float radius =
        nearest_search + (farthest_search - nearest_search) * (urgency(who, need) - urgent) / (1 - urgent);
    Choice found;
    float least_cost = 1e9F;
    Missed missed{.why = Miss::nothing_near, .target = {}};
    by_need_.for_each(need, here.at, radius, [&](const CellLists::Listing& listing) {
        const Index object = listing.item;
        const Props::Prop& prop = actors_.props()[object];
        float cost = length(offset(here.at, listing.at));
        if (cost > radius + 0.01F || cost - metres_for_a_friend >= least_cost) return;
        if (surroundings_.company_at(who, object) >= 1) cost -= metres_for_a_friend;
        if (cost >= least_cost || things_[object].subject == who) return;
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

}  // namespace townsfolk
