#include "perception.hpp"

namespace townsfolk {
namespace {

/// Seconds between the occasions of a need that takes no offer, and between searches for an urgent one.
constexpr std::int64_t occasion_period = 10;
/// Two people who stay within range count as meeting anew after this many seconds.
constexpr std::uint64_t meeting_period = 300;
/// How far someone may have walked since the people were mapped, in metres.
constexpr float drift = 2;
constexpr float metres_for_a_friend = 60;
constexpr Index at_once = 16;
constexpr Index slices_to_map = 6;

/// In metres, for an urgent need.
float search_radius(float urgency) {
    constexpr float nearest = 30;
    constexpr float farthest = 300;
    return nearest + (farthest - nearest) * (urgency - Want::urgent) / (1 - Want::urgent);
}

constexpr float no_way = 1e6F;

float longest_walk_for(const Proposal& proposal, float as_crow_flies) {
    return proposal.score >= 1          ? 900
           : proposal.tier > Tier::wish ? 150
                                        : 12 + 1.6F * (1 + proposal.score) * as_crow_flies;
}

}  // namespace

void Perception::start_from_now() {
    seen_states_ = actors_.states();
    looks_taken_ = slices_due(actors_.now());
}

std::size_t Perception::update(HelpCalls& calls, const ParallelFor& parallel_for) {
    if (actors_.states() != seen_states_) states_changed_ = actors_.now();
    seen_states_ = actors_.states();
    std::size_t looks = 0;
    const std::int64_t due = slices_due(actors_.now());
    // After a jump in time, everybody looks once.
    for (looks_taken_ = std::max(looks_taken_, due - slices); looks_taken_ < due; ++looks_taken_) {
        const auto slice = static_cast<Index>(looks_taken_ % slices);
        if (slice == 0) {
            map_people();
            calls.drop_lapsed();
        } else if (const Index left = slices - slice; left <= slices_to_map) {
            note_people(minds_.size() / slices_to_map * (slices_to_map - left + 1));
        }
        looks += look_round_in(slice, parallel_for);
    }
    return looks;
}

/// All look at the same street, so they can do so at once. Then each acts, if its choice still stands.
std::size_t Perception::look_round_in(Index slice, const ParallelFor& parallel_for) {
    // Runs of neighbours in the arrays look together, which is kind to the cache.
    constexpr Index run = 8;
    constexpr Index each_task = 4 * run;
    lookers_.clear();
    for (Index first = slice * run; first < minds_.size(); first += slices * run) {
        for (BodyIndex who{first}; who < std::min(first + run, minds_.size()); ++who) {
            if (const BodyIndex later{who + slices * run}; later < minds_.size()) {
                prefetch(&minds_[later]);
                prefetch(&minds_[later].is_busy);
            }
            // An encounter lasts longer than two seconds, and occasions fall in the even ones.
            if ((looks_taken_ / slices + who) % 2 != 0 && environment_.is_far(who)) continue;
            const Mind& mind = minds_[who];
            if (mind.is_busy) chooser_.end_what_is_off(who);
            if (!(mind.needs | mind.offers).empty() && !mind.is_passive && !mind.is_inside)
                lookers_.push_back({who});
        }
    }
    choices_.resize(std::max(choices_.size(), lookers_.size()));
    minds_.note_states();
    for_each_task(parallel_for, (count_of(lookers_) + each_task - 1) / each_task, [&](Index task) {
        const Index last = std::min((task + 1) * each_task, count_of(lookers_));
        for (Index first = task * each_task; first < last; first += at_once)
            look_together(first, std::min(first + at_once, last));
    });
    for (std::size_t looker = 0; looker < lookers_.size(); ++looker) {
        const auto [who, has_choice] = lookers_[looker];
        if (!has_choice) continue;
        if (choices_[looker].is_far_off) {
            go_towards_offer(who, choices_[looker].proposal);
        } else if (const Choice choice = on_foot(who, choices_[looker]); choice.proposal.chain != no_index) {
            chooser_.try_to_begin(who, choice);
        }
    }
    return lookers_.size();
}

/// In stages, so that they wait for memory together and not in turn.
void Perception::look_together(Index first, Index last) {
    std::array<Look, at_once> all;
    const std::span<Look> looks = std::span(all).first(last - first);
    for (Index looker = first; looker < last; ++looker) {
        const BodyIndex who = lookers_[looker].who;
        minds_.prefetch_wakefulness(who);
        looks[looker - first] = {who, environment_.where(who), {}};
    }
    for (Look& look : looks) {
        look.places = places_.in_reach(look.here);
        prefetch(look.places.data());
    }
    for (const Look& look : looks) near_people_.prefetch_near(look.here.at);
    for (Index looker = first; looker < last; ++looker) {
        Choice best;
        look_round(looks[looker - first], best);
        if (best.proposal.chain == no_index) continue;
        lookers_[looker].has_choice = true;
        choices_[looker] = best;
    }
}

void Perception::note_people(Index end) {
    const SmallSet far_needs = rules_.people_offers.far_needs;
    near_people_.reserve(minds_.capacity());
    far_people_.reserve(minds_.capacity());
    for (; rows_noted_ < end; ++rows_noted_) {
        const BodyIndex who{rows_noted_};
        const SmallSet offers = minds_[who].offers;
        if (offers.empty() || minds_[who].is_inside) continue;
        const Fixed at = environment_.where(who).at;
        if (!(offers - far_needs).empty()) near_people_.add(who, at, offers.digest());
        if (!(offers & far_needs).empty()) far_people_.add(who, at, offers.digest());
        near_offers_noted_ = near_offers_noted_ | (offers - far_needs);
        far_offers_noted_ = far_offers_noted_ | (offers & far_needs);
    }
}

void Perception::map_people() {
    note_people(minds_.size());
    rows_noted_ = 0;
    near_offers_ = std::exchange(near_offers_noted_, {});
    far_offers_ = std::exchange(far_offers_noted_, {});
    near_people_.finish();
    far_people_.finish();
}

/// It changes nothing but the person's own mind.
void Perception::look_round(const Look& look, Choice& best) {
    const BodyIndex who = look.who;
    Mind& mind = minds_[who];
    const Minds::Wakefulness& wakefulness = minds_.wakefulness_of(who);
    SmallSet awake = wakefulness.awake;
    const bool has_urgent = wakefulness.has_urgent;
    if (mind.is_busy) {
        mind.is_busy = false;
        for (const Run& run : actors_[who].runs) {
            if (run.tag == no_index) continue;
            mind.is_busy = true;
            if (const Index need = rules_.pairings[run.tag].need; need != no_index) awake.set(need, false);
        }
    }

    meet_places(look, awake, best);
    meet_people(look, awake, has_urgent, best);
    const std::int64_t second = looks_taken_ / slices;
    const bool is_occasion = (second + who) % occasion_period == 0;
    for (const Index need : is_occasion ? awake : awake - mind.awake) {
        const Need& rule = rules_.needs[need];
        const bool is_urgent = has_urgent && minds_.urgency(who, need) >= Want::urgent;
        if (!rule.is_alone && is_urgent) seek(who, look.here, need, best);
        if (!rule.is_alone || !(is_occasion || is_urgent)) continue;
        if (chooser_.rolls(who, rule.pairing, static_cast<std::uint64_t>(second)))
            chooser_.weigh(who, {chooser_.proposal_for(who, rule.pairing, {}, false)}, best);
    }
    mind.awake = awake;
    mind.looked_from = look.here;
    mind.looked_at = actors_.now();
}

/// An encounter is coming into range, or something changing while in range. Only then is there a roll.
void Perception::meet_places(const Look& look, SmallSet awake, Choice& best) {
    const Mind& mind = minds_[look.who];
    const bool is_as_before = (awake - mind.awake).empty() && look.here.layer == mind.looked_from.layer &&
                              states_changed_ < mind.looked_at;
    const std::uint32_t interests = (awake | mind.offers).digest();
    for (const CellLists::Listing& listing : look.places) {
        const PlaceOffers::Brief& brief = places_.brief_of(PlaceIndex{listing.item});
        const Vec2 way = offset(look.here.at, listing.at);
        const Vec2 way_before = offset(mind.looked_from.at, listing.at);
        const unsigned has_come_in = one_if(dot(way, way) < dot(way_before, way_before)) &
                                     one_if(dot(way_before, way_before) > square(brief.least_range));
        if ((one_if((listing.marks & interests) != 0) & one_if(dot(way, way) <= square(listing.reach)) &
             (has_come_in | one_if(!is_as_before) | one_if(brief.since >= mind.looked_at))) != 0)
            meet_place(look, listing, awake, best);
    }
}

void Perception::meet_place(const Look& look, const CellLists::Listing& listing, SmallSet awake,
                            Choice& best) {
    const BodyIndex who = look.who;
    const Site here = look.here;
    const Mind& mind = minds_[who];
    const PlaceIndex place{listing.item};
    const PlaceNeeds& own = places_[place];
    const SmallSet asked = actors_.now() >= own.content_until ? own.needs & mind.offers : SmallSet{};
    const Site there{listing.at, here.layer};
    for (const Index need : (own.offers & awake) | asked) {
        const bool answers = asked.has(need);
        const Index pairing = answers ? minds_.pairing_of(who, need) : places_.pairing_of(place, need);
        const Pairing& rule = rules_.pairings[pairing];
        if (!are_within(here, there, rule.range) || own.subject == who) continue;
        const bool is_new = !are_within(mind.looked_from, there, rule.range) ||
                            (own.since >= mind.looked_at && own.since <= actors_.now()) ||
                            (!answers && !mind.awake.has(need)) ||
                            (states_changed_ > mind.looked_at && !rule.condition.is_empty());
        if (!is_new || (answers && !rules_.needs[need].condition.holds(actors_.states(), actors_[who].items)))
            continue;
        if (chooser_.rolls(
                who, pairing,
                (std::uint64_t{place} << 32U) + static_cast<std::uint64_t>(looks_taken_ / slices)) ||
            (rule.chance > 0 && environment_.company_at(who, place) >= 1)) {
            chooser_.weigh(who, {chooser_.proposal_for(who, pairing, {.place = place}, answers), answers},
                           best);
        } else {
            minds_.note_miss(who, need, {.place = place}, Miss::roll);
        }
    }
}

void Perception::meet_people(const Look& look, SmallSet awake, bool has_urgent, Choice& best) {
    const auto search = [&](const PointGrid& people, SmallSet wanted) {
        if (wanted.empty()) return;
        float range = 0;
        for (const Index need : wanted) range = std::max(range, rules_.people_offers.ranges[need]);
        const std::uint32_t interests = wanted.digest();
        people.for_each_near(look.here.at, range + drift, [&](Index number, std::uint32_t offers) {
            const BodyIndex other{number};
            if (other == look.who || (offers & interests) == 0) return;
            for (const Index need : wanted) {
                if ((offers >> (need % 32) & 1U) != 0)
                    meet_person(look, other, need, has_urgent && minds_.urgency(look.who, need) >= 1, best);
            }
        });
    };
    const SmallSet far_needs = rules_.people_offers.far_needs;
    search(near_people_, (awake & near_offers_) - far_needs);
    search(far_people_, awake & far_offers_ & far_needs);
}

/// Pairs are not remembered. Instead a pair's dice fall the same way all through a meeting.
TOWNSFOLK_INLINE void Perception::meet_person(const Look& look, BodyIndex other, Index need, bool must,
                                              Choice& best) {
    const BodyIndex who = look.who;
    const std::uint64_t pair = scramble(seed_ + ((std::uint64_t{who} << 32U) | other));
    const auto meeting = static_cast<std::uint64_t>(looks_taken_ / slices) + (pair >> 40U);
    const double roll =
        static_cast<double>(scramble(pair + ((std::uint64_t{need} << 32U) + meeting / meeting_period)) >>
                            11U) *
        0x1p-53;
    // Most rolls fail whoever the other is, and it need not be fetched from memory.
    if (roll >= rules_.people_offers.chances[need] && !must) return;
    if (minds_[other].is_inside || !minds_[other].offers.has(need)) return;
    const Index pairing = minds_.pairing_of(other, need);
    const Pairing& rule = rules_.pairings[pairing];
    if ((roll < rule.chance || must) && environment_.is_within(other, look.here, rule.range))
        chooser_.weigh(who, {chooser_.proposal_for(who, pairing, {.person = other}, false)}, best);
}

std::optional<float> Perception::cost_of(BodyIndex who, Index need, PlaceIndex place, float metres,
                                         float limit, Missed& missed) const {
    constexpr float metres_per_person_ahead = 25;
    if (metres - metres_for_a_friend >= limit) return std::nullopt;
    float cost = environment_.company_at(who, place) >= 1 ? metres - metres_for_a_friend : metres;
    if (cost >= limit || places_[place].subject == who) return std::nullopt;
    const Proposal proposal =
        chooser_.proposal_for(who, places_.pairing_of(place, need), {.place = place}, false);
    if (const Miss why = chooser_.objection(who, proposal); why != Miss::none) {
        missed = {.why = why, .target = proposal.target};
        return std::nullopt;
    }
    if (!actors_.occupancy().has_free_slot(place))
        cost += metres_per_person_ahead * static_cast<float>(1 + actors_.occupancy()[place].queue_length);
    return cost < limit ? std::optional(cost) : std::nullopt;
}

void Perception::put_off_near(std::span<std::pair<float, PlaceIndex>> offers, PlaceIndex far,
                              float metres) const {
    for (auto& [cost, place] : offers) {
        if (are_within(actors_.layouts()[place].front(), actors_.layouts()[far].front(), metres))
            cost += no_way;
    }
    std::ranges::sort(offers);
}

Choice Perception::on_foot(BodyIndex who, const Choice& choice) {
    constexpr int most_searches = 6;
    const Proposal& proposal = choice.proposal;
    const PlaceIndex first = proposal.target.place;
    if (first == no_place || (channels_of(proposal, rules_.chains) & channel::legs) == 0) return choice;
    const Site here = environment_.where(who);
    const auto crow_to = [&](PlaceIndex place) { return distance(here, actors_.layouts()[place].front()); };
    // What it would still walk before it gave up.
    const auto longest_walk = [&](PlaceIndex place) { return longest_walk_for(proposal, crow_to(place)); };
    const float metres = environment_.walking_distance(who, actors_.layouts()[first].front());
    if (metres <= 12 + 1.4F * crow_to(first)) return choice;
    const Index need = rules_.pairings[proposal.tag].need;
    Missed missed;
    Choice best = metres <= longest_walk(first) ? choice : Choice{};
    float least = best.proposal.chain == no_index
                      ? no_way
                      : cost_of(who, need, first, metres, no_way, missed).value_or(no_way);
    offers_.clear();
    if (proposal.score >= Want::urgent && !choice.answers) {
        const float radius = search_radius(proposal.score);
        places_.for_each_offer(need, here.at, radius, [&](const CellLists::Listing& listing) {
            const PlaceIndex place{listing.item};
            if (crow_to(place) > radius || place == first) return;
            if (const auto cost = cost_of(who, need, place, crow_to(place), least, missed))
                offers_.emplace_back(*cost, place);
        });
    }
    std::ranges::sort(offers_);
    // One that is next to a place which has proved far is likely to be so too, and is tried last.
    const auto put_off = [&](auto from, PlaceIndex far) {
        put_off_near(std::span(from, offers_.end()), far, 0.6F * crow_to(far) + 5);
    };
    put_off(offers_.begin(), first);
    int searches = 0;
    for (auto offer = offers_.begin(); offer != offers_.end() && searches < most_searches; ++offer) {
        const PlaceIndex place = offer->second;
        if (!cost_of(who, need, place, crow_to(place), least, missed)) continue;
        const float way = environment_.walking_distance(who, actors_.layouts()[place].front());
        if (way < no_way) ++searches;
        const auto cost =
            way <= longest_walk(place) ? cost_of(who, need, place, way, least, missed) : std::nullopt;
        if (way < no_way && way > 12 + 1.4F * crow_to(place)) put_off(offer + 1, place);
        if (!cost) continue;
        least = *cost;
        best = {chooser_.proposal_for(who, places_.pairing_of(place, need), {.place = place}, false)};
    }
    if (best.proposal.target.place != first) minds_.note_miss(who, need, {.place = first}, Miss::too_far);
    // So that it does not search again in a few seconds.
    if (best.proposal.chain == no_index) minds_.cool_down(who, need, 30'000, false);
    return best;
}

BodyIndex Perception::nearest_to_offer(BodyIndex who, Index need, float beyond, float within) const {
    BodyIndex nearest;
    if (!(near_offers_ | far_offers_).has(need)) return nearest;
    const Site here = environment_.where(who);
    const PointGrid& people = rules_.people_offers.far_needs.has(need) ? far_people_ : near_people_;
    people.for_each_near(here.at, within, [&](Index number, std::uint32_t offers) {
        const BodyIndex other{number};
        if (other == who || (offers >> (need % 32) & 1U) == 0 || minds_[other].is_inside ||
            !minds_[other].offers.has(need))
            return;
        const float away = distance(here, environment_.where(other));
        if (away >= within || away <= beyond) return;
        within = away;
        nearest = other;
    });
    return nearest;
}

/// It only walks up to the other. What they do together starts as any meeting does, once they are in range.
void Perception::go_towards_offer(BodyIndex who, const Proposal& wanted) {
    constexpr int most_searches = 4;
    const Index need = rules_.pairings[wanted.tag].need;
    if (chooser_.objection(who, wanted) != Miss::none || actors_[who].runs[0].chain == chains::errand) return;
    BodyIndex other = wanted.target.person;
    for (int search = 0; search < most_searches && other != no_body; ++search) {
        const Site there = environment_.where(other);
        const float metres = distance(environment_.where(who), there);
        if (environment_.walking_distance(who, there) <= longest_walk_for(wanted, metres))
            return chooser_.walk_to(who, there, wanted);
        other = nearest_to_offer(who, need, metres, search_radius(wanted.score));
    }
    minds_.note_miss(who, need, wanted.target, Miss::too_far);
    minds_.cool_down(who, need, 30'000, false);
}

void Perception::seek(BodyIndex who, Site here, Index need, Choice& best) {
    const float radius = search_radius(minds_.urgency(who, need));
    Choice found;
    float least_cost = 1e9F;
    Missed missed{.why = Miss::nothing_near, .target = {}};
    places_.for_each_offer(need, here.at, radius, [&](const CellLists::Listing& listing) {
        const PlaceIndex place{listing.item};
        const float metres = length(offset(here.at, listing.at));
        const auto cost =
            metres > radius + 0.01F ? std::nullopt : cost_of(who, need, place, metres, least_cost, missed);
        if (!cost) return;
        least_cost = *cost;
        found = {chooser_.proposal_for(who, places_.pairing_of(place, need), {.place = place}, false)};
    });
    if (const BodyIndex other = nearest_to_offer(who, need, 0, std::min(radius, least_cost));
        other != no_body) {
        const Index pairing = minds_.pairing_of(other, need);
        if (environment_.is_within(other, here, rules_.pairings[pairing].range)) return;
        found = {chooser_.proposal_for(who, pairing, {.person = other}, false), false, true};
    }
    if (found.proposal.chain == no_index) return minds_.note_miss(who, need, missed.target, missed.why);
    if (!chooser_.rolls(who, found.proposal.tag, static_cast<std::uint64_t>(looks_taken_ / slices)))
        return minds_.note_miss(who, need, found.proposal.target, Miss::roll);
    chooser_.weigh(who, found, best);
}

}  // namespace townsfolk
