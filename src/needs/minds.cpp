#include "minds.hpp"

#include <utility>

namespace townsfolk {

void Minds::reserve(Index people) {
    minds_.reserve(people);
    details_.reserve(people);
    wakefulness_.reserve(people);
    wants_.reserve(std::size_t{people} * wants_each_);
}

void Minds::add(BodyIndex who, Index role, std::optional<float> bravery, bool is_passive) {
    if (who >= minds_.size()) {
        minds_.resize(who + 1);
        details_.resize(who + 1);
        wakefulness_.resize(who + 1);
        wants_.resize(minds_.size() * wants_each_);
    }
    Mind& mind = minds_[who] = {};
    mind.role = role;
    mind.is_present = true;
    mind.is_passive = is_passive;
    details_[who] = {};
    const auto drawn = static_cast<float>(
        Dice(seed_, Purpose::activity, who, ~std::uint64_t{actors_[who].tickets}).fraction());
    mind.bravery = bravery.value_or(rules_.roles[role].bravery.value_or(drawn));
    start_wants(who, 0);
    refresh(who);
}

void Minds::remove(BodyIndex who) {
    minds_[who] = {};
    details_[who] = {};
    std::fill_n(wants_.data() + std::size_t{who} * wants_each_, wants_each_, Want{});
}

void Minds::add_new_needs() {
    const Index had = std::exchange(wants_each_, count_of(rules_.needs));
    if (had == wants_each_) return;
    const std::vector<Want> old = std::exchange(wants_, std::vector<Want>(minds_.size() * wants_each_));
    for (BodyIndex who{0}; who < size(); ++who) {
        std::copy_n(old.data() + std::size_t{who} * had, had, &want(who, 0));
        if (minds_[who].is_present) start_wants(who, had);
    }
}

void Minds::set_need(BodyIndex who, Index need, bool is_on) {
    details_[who].needs.set(need, is_on);
    refresh(who);
}

void Minds::set_offer(BodyIndex who, Index need, bool is_on) {
    details_[who].offers.set(need, is_on);
    refresh(who);
}

void Minds::cool_down(BodyIndex who, Index need, Millis duration, bool is_met) {
    Want& state = want(who, need);
    if (is_met) state = {0, clock_.since_start()};
    state.quiet_until = static_cast<std::uint32_t>((actors_.now() + duration + 999) / 1000);
}

void Minds::add_fear(BodyIndex who, float fear) {
    Mind& mind = minds_[who];
    mind.fear = std::clamp(mind.fear_at(actors_.now()) + fear, 0.0F, 1.0F);
    mind.frightened_at = actors_.now();
}

void Minds::shun(BodyIndex who, PlaceIndex place) {
    constexpr Millis duration = 300'000;
    MindDetails& own = details_[who];
    own.shunned = {place, actors_.now() < own.shuns_until ? own.shunned[0] : no_place};
    own.shuns_until = actors_.now() + duration;
}

void Minds::start_wants(BodyIndex who, Index first_need) {
    for (Index need = first_need; need < wants_each_; ++need) {
        Dice dice(seed_, Purpose::traits, who, (std::uint64_t{2 + need} << 32U) + actors_[who].tickets);
        const Need& rule = rules_.needs[need];
        const double urgency = rule.growth > 0 ? dice.between(0, std::min(rule.highest, Want::urgent)) : 0;
        want(who, need) = {static_cast<float>(urgency), clock_.since_start(), 0};
    }
}

void Minds::refresh(BodyIndex who) {
    Mind& mind = minds_[who];
    if (!mind.is_present) return;
    wakefulness_[who] = {};
    SmallSet needs = rules_.roles[mind.role].needs;
    SmallSet offers = rules_.roles[mind.role].offers;
    for (const Index item : actors_[who].items) {
        needs = needs | rules_.items[item].needs;
        offers = offers | rules_.items[item].offers;
    }
    mind.needs = details_[who].needs.on_top_of(needs) & rules_.existing_needs;
    mind.offers = details_[who].offers.on_top_of(offers) & rules_.existing_needs;
    if (mind.is_dead) mind.needs = mind.offers = {};
}

void Minds::note_states() {
    // An item that has changed hands is known by its signal.
    for (const Signal& signal : actors_.unread_signals()) wakefulness_[signal.who] = {};
    if (actors_.states() != states_ || clock_.since_start() < noted_at_) ++states_serial_;
    states_ = actors_.states();
    noted_at_ = clock_.since_start();
}

const Minds::Wakefulness& Minds::wakefulness_of(BodyIndex who) {
    Wakefulness& own = wakefulness_[who];
    const bool has_fear = is_afraid(who);
    const float grown_at = clock_.since_start();
    if (own.states == states_serial_ && actors_.now() < Millis{own.until} * 1000 &&
        grown_at < own.until_grown && !has_fear)
        return own;
    own = {.awake = {}, .until = has_fear ? 0 : no_index, .until_grown = 1e30F, .states = states_serial_};
    for (const Index need : minds_[who].needs) {
        const Sleep sleep = sleep_of(who, need, has_fear);
        const Want& state = wants(who)[need];
        const Need& rule = rules_.needs[need];
        if (sleep == Sleep::cooling) own.until = std::min(own.until, state.quiet_until);
        if (sleep != Sleep::awake && sleep != Sleep::slight) continue;
        const bool is_urgent = urgency(who, need) >= Want::urgent;
        own.awake.set(need, sleep == Sleep::awake);
        own.has_urgent = own.has_urgent || is_urgent;
        const float next = sleep == Sleep::slight ? Want::slight : Want::urgent;
        if (is_urgent || rule.growth <= 0 || rule.highest < next) continue;
        // A little early, for rounding.
        const float then = state.since + (next - 0.001F - state.urgency) / rule.growth;
        own.until_grown = std::min(own.until_grown, then - 1e-6F * std::abs(then));
    }
    return own;
}

void Minds::set_urgency(BodyIndex who, Index need, float urgency) {
    if (!minds_[who].needs.has(need)) set_need(who, need, true);
    want(who, need) = {urgency, clock_.since_start(), 0};
    minds_[who].awake.set(need, false);
}

void Minds::note_miss(BodyIndex who, Index need, Target target, Miss why) {
    std::array<Missed, 3>& missed = details_[who].missed;
    const auto last =
        std::find_if(missed.begin(), missed.end() - 1, [&](const Missed& old) { return old.need == need; });
    std::shift_right(missed.begin(), last + 1, 1);
    missed.front() = {why, static_cast<std::uint8_t>(need), target,
                      static_cast<std::uint32_t>(actors_.now() / 1000)};
}

Index Minds::pairing_of(BodyIndex offerer, Index need) const {
    const RoleRule& role = rules_.roles[minds_[offerer].role];
    if (role.offers.has(need)) return rules_.pairing_for(role, need);
    for (const Index item : actors_[offerer].items) {
        if (rules_.items[item].offers.has(need)) return rules_.pairing_for(rules_.items[item], need);
    }
    return rules_.needs[need].pairing;
}

}  // namespace townsfolk
