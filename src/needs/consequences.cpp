#include <utility>

#include "system.hpp"

// What activities, danger and injury do to needs.

namespace townsfolk {
namespace {

constexpr float seconds_for_fear_to_fade = 60;
/// After a failure, the need is left alone for the first, and the object for the second.
constexpr Millis after_failure = 20'000;
constexpr Millis shunning = 300'000;
constexpr Millis usual_call = 60'000;

std::uint32_t second_after(Millis time) {
    return static_cast<std::uint32_t>((time + 999) / 1000);
}

}  // namespace

std::optional<Signal> NeedsSystem::next_signal() {
    std::optional<Signal> signal = actors_.next_signal();
    if (!signal) return signal;
    switch (signal->cue) {
        case Cue::ended: hear_ending(*signal); break;
        case Cue::item_gained: refresh(signal->who); break;
        case Cue::item_lost:
            refresh(signal->who);
            if (!calls_.empty() && vocabulary_.items[signal->number] == "injury") drop_calls(signal->who);
            break;
        case Cue::go_inside:
        case Cue::come_out: minds_[signal->who].is_inside = signal->cue == Cue::go_inside; break;
        case Cue::passed_up: take_step(*signal); break;
        default: break;
    }
    return signal;
}

void NeedsSystem::hear_ending(const Signal& signal) {
    if (signal.tag == no_index || !minds_[signal.who].is_present) return;
    const Pairing& pairing = rules_.pairings[signal.tag];
    if (pairing.need == no_index) return;
    const Index object = signal.target.prop;
    const bool has_object = object != no_index && actors_.props()[object].is_present &&
                            actors_.props()[object].generation == signal.generation;
    Want& state = want(signal.who, pairing.need);
    switch (signal.ending) {
        case Ending::done:
            state = {0, town_seconds(), second_after(now() + pairing.cooldown)};
            if (!has_object) break;
            if (things_[object].needs.has(pairing.need))
                renew(object, things_[object].content_until = now() + pairing.cooldown);
            // A call is answered by only as many as it asks for, and not by one after another.
            if (things_[object].kind == no_index && signal.number != no_index)
                actors_.retire_slot(object, signal.number);
            break;
        case Ending::switched_off:
        case Ending::content_changed: break;
        case Ending::no_route:
        case Ending::stuck:
        case Ending::timed_out:
        case Ending::failed:
            if (const Index other = rules_.needs[pairing.need].otherwise; other != no_index)
                react(signal.who, other, signal.site);
            if (has_object) {
                Memory& memory = memories_[signal.who];
                memory.shunned = {object, now() < memory.shuns_until ? memory.shunned[0] : no_index};
                memory.shuns_until = now() + shunning;
            }
            [[fallthrough]];
        default: state.quiet_until = second_after(now() + after_failure); break;
    }
}

void NeedsSystem::take_step(const Signal& signal) {
    const Step& step = *signal.step;
    const Target self{.person = signal.who};
    if (!minds_[signal.who].is_present) return;
    if (step.act == Act::call)
        return call(signal.target.person != no_index ? signal.target.person : signal.who, step);
    if (step.act == Act::add_offer || step.act == Act::remove_offer)
        return set_offer(self, step.subject, step.act == Act::add_offer);
    set_need(self, step.subject, step.act == Act::add_need);
    if (step.amount > 0) set_urgency(signal.who, step.subject, step.amount);
}

void NeedsSystem::make_room_for_calls(Index count) {
    draft_call_.slots.resize(2);
    const Index first = actors_.props().size();
    for (Index call = 0; call < count; ++call) actors_.add_prop(draft_call_, actors_.props().size());
    things_.resize(actors_.props().size());
    for (Index call = count; call-- > 0;) actors_.remove_prop(first + call);
    calls_.reserve(count);
    make_room_to_list_calls();
}

void NeedsSystem::make_room_to_list_calls() {
    // A call is heard in some 36 cells, and a few may stand together.
    in_passing_.leave_room(4 * 36, 16);
    by_need_.leave_room(16, 8);
}

/// However many call about one person, there is one call, and calling again only keeps it up.
void NeedsSystem::call(Index subject, const Step& step) {
    if (!minds_[subject].is_present) return;
    const Millis lapses = now() + (step.seconds.high > 0 ? to_millis(step.seconds.high) : usual_call);
    for (const Index object : calls_) {
        if (things_[object].subject != subject || !things_[object].own_offers.added.has(step.subject))
            continue;
        things_[object].lapses = lapses;
        renew(object, now());
        return;
    }
    const Site site = surroundings_.where(subject);
    Props::Prop& prop = draft_call_;
    prop.site = site;
    prop.slots.clear();
    const auto count = static_cast<int>(step.amount);
    for (int slot = 0; slot < count; ++slot) {
        const Vec2 outward = to_vec(direction_at(360.0 * slot / count));
        prop.slots.push_back({moved(site, outward * std::max(0.8F, 0.11F * step.amount)), -outward});
    }
    const Index object = actors_.add_prop(prop);
    things_.resize(actors_.props().size());
    Thing& thing = things_[object] = {};
    thing.subject = subject;
    thing.lapses = lapses;
    thing.hours = OpeningHours::parse("").value_or(OpeningHours{});
    calls_.push_back(object);
    set_offer({.prop = object}, step.subject, true);
}

void NeedsSystem::drop_calls(Index subject) {
    for (std::size_t left = calls_.size(); left > 0; --left) {
        if (things_[calls_[left - 1]].subject == subject) remove_object(calls_[left - 1]);
    }
}

void NeedsSystem::tend_calls() {
    for (std::size_t left = calls_.size(); left > 0; --left) {
        const Index object = calls_[left - 1];
        const auto is_in_use = [](const Props::Seat& slot) { return slot.owner < Props::Seat::retired; };
        if (things_[object].lapses <= now() && std::ranges::none_of(actors_.props()[object].slots, is_in_use))
            remove_object(object);
    }
}

void NeedsSystem::set_hurt(Index who, bool is_hurt) {
    if (const auto injury = vocabulary_.items.find("injury")) actors_.set_item(who, *injury, is_hurt);
}

void NeedsSystem::set_dead(Index who, bool is_dead) {
    if (std::exchange(minds_[who].is_dead, is_dead) == is_dead) return;
    refresh(who);
    if (!is_dead) return actors_.end(who, 0, Ending::done);
    actors_.end_all(who, Ending::interrupted);
    actors_.propose(who, {.chain = chains::dead, .tier = Tier::knocked_down, .score = 1e9F});
    drop_calls(who);
}

bool NeedsSystem::shock(Index who, Shock shock, Site source) {
    const Mind& mind = minds_[who];
    if (!mind.is_present || mind.is_passive || mind.is_inside) return false;
    Index strongest = no_index;
    for (const Index need :
         memories_[who].needs.on_top_of(rules_.roles[mind.role].needs) & rules_.reactions) {
        const Need& rule = rules_.needs[need];
        const bool can = rule.shock == shock && (rule.is_alone || actors_[who].place != no_index) &&
                         rule.condition.holds(actors_.states(), actors_[who].items);
        if (can && (strongest == no_index || rule.lowest > rules_.needs[strongest].lowest)) strongest = need;
    }
    return strongest != no_index && react(who, strongest, source);
}

bool NeedsSystem::react(Index who, Index need, Site source) {
    const Need& rule = rules_.needs[need];
    Proposal proposal =
        proposal_for(who, rule.pairing, {.prop = rule.is_alone ? no_index : actors_[who].place}, false);
    if (!rule.exists || proposal.chain == no_index) return false;
    proposal.goal = source;
    // A new shock starts the reaction afresh, once that has run its least time.
    if (const Run& run = actors_[who].runs[0];
        run.tag != no_index && rules_.reactions.has(rules_.pairings[run.tag].need))
        proposal.score = run.score + 1;
    return actors_.propose(who, proposal) == Verdict::accepted;
}

bool NeedsSystem::is_reacting_to(Index who, Shock shock) const {
    const Index tag = actors_[who].runs[0].tag;
    return tag != no_index && rules_.pairings[tag].need != no_index &&
           rules_.needs[rules_.pairings[tag].need].shock == shock;
}

Index NeedsSystem::reaction_to(Index who, Shock shock, Index other) const {
    if (is_reacting_to(who, shock)) return no_index;
    for (const Index need :
         memories_[who].needs.on_top_of(rules_.roles[minds_[who].role].needs) & rules_.reactions) {
        const Need& rule = rules_.needs[need];
        if (rule.shock == shock && sleep_of(who, need) == Sleep::awake &&
            are_within(surroundings_.where(who), surroundings_.where(other),
                       rules_.pairings[rule.pairing].range) &&
            rolls(who, rule.pairing, static_cast<std::uint64_t>(now())))
            return need;
    }
    return no_index;
}

bool NeedsSystem::prompt(Index who, Index need, Index other, Site goal) {
    Choice choice{proposal_for(who, rules_.needs[need].pairing, {.person = other}, false)};
    choice.proposal.goal = goal;
    Choice best;
    weigh(who, choice, best);
    if (best.proposal.chain != no_index) begin(who, best);
    return best.proposal.chain != no_index;
}

float NeedsSystem::fear(Index who) const {
    const Mind& mind = minds_[who];
    if (mind.fear == 0) return 0;
    return std::max(0.0F, mind.fear - static_cast<float>(to_seconds(now() - mind.frightened_at)) /
                                          seconds_for_fear_to_fade);
}

void NeedsSystem::frighten(Index who, float fear) {
    minds_[who].fear = std::min(1.0F, this->fear(who) + fear);
    minds_[who].frightened_at = now();
    end_what_is_off(who);
}

void NeedsSystem::alarm(Site site, float radius, float fear) {
    for (Index who = 0; who < count_of(minds_); ++who) {
        if (!minds_[who].is_present || minds_[who].is_inside) continue;
        const Site here = surroundings_.where(who);
        if (!are_within(here, site, radius) || !surroundings_.has_sight(here, site)) continue;
        frighten(who, fear * (1 - 0.5F * distance(here, site) / std::max(radius, 0.1F)));
    }
}

}  // namespace townsfolk
