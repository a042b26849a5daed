#include "state.hpp"

// Who seeks out, avoids and talks to whom.

namespace townsfolk {
namespace {

constexpr std::int64_t slices_a_second = 30;
/// Each body looks round once in the first, and each outing without one meets somebody once in the second.
constexpr Index near_slices = 3 * slices_a_second;
constexpr Index far_slices = 60 * slices_a_second;
constexpr float talking_range = 4;

}  // namespace

void Mingling::take_rules() {
    const auto of = [&](const char* name) { return world_.social.label(name); };
    categories_ = {of("greeting_admiring"), of("greeting_friendly"),
                   of("greeting_cold"),     of("greeting_cheery"),
                   of("greeting_glum"),     of("gossip"),
                   of("warning"),           of("order"),
                   of("invitation"),        of("acceptance"),
                   of("refusal"),           of("refusal_timid"),
                   of("success"),           of("failure")};
    listeners_.reserve(16);
    passers_.resize(std::bit_ceil(1 + world_.standing.people().resident_count() / 8));
}

bool Mingling::sees(SpeakerId who, SpeakerId other) const {
    return world_.has_sight(world_.exact_site(person_of(public_id_of(who)).index),
                            world_.exact_site(person_of(public_id_of(other)).index));
}

void Mingling::tick() {
    std::erase_if(lines_, [&](const Answer& line) {
        if (line.due > world_.clock.millis()) return false;
        if (world_.people.holds(line.who) && world_.people.holds(line.to))
            world_.say(line.who.index, line.to.index, line.category);
        return true;
    });
    for (const std::int64_t due = slices_due(world_.clock.millis()); slices_done_ < due; ++slices_done_) {
        for (auto who = static_cast<Index>(slices_done_ % near_slices); who < count_of(world_.characters);
             who += near_slices)
            look_round(who);
        if (world_.crowd.all_have_bodies(!world_.players.empty()) || world_.crowd.is_fixed()) continue;
        world_.crowd.for_each_far(static_cast<Index>(slices_done_ % far_slices), far_slices,
                                  [&](Index self, Site site) { meet_far(self, site); });
    }
}

/// It meets whoever was last in the same 32 m square, which takes no search.
void Mingling::meet_far(Index self, Site site) {
    const std::uint64_t cell = (std::uint64_t{static_cast<std::uint32_t>(site.at.x >> 18)} << 32U) |
                               static_cast<std::uint32_t>(site.at.y >> 18);
    const Passer last =
        std::exchange(passers_[scramble(cell) & (passers_.size() - 1)], {self, cell, slices_done_});
    if (last.self == no_index || last.self == self || last.cell != cell ||
        slices_done_ - last.slice > far_slices)
        return;
    StandingSystem& standing = world_.standing;
    if (!standing.people().is_present(last.self) || standing.opinions().shuns(self, last.self) ||
        standing.opinions().shuns(last.self, self))
        return;
    standing.stories().swap_stories(self, last.self);
    world_.wariness.warn(self, last.self, site);
    world_.wariness.warn(last.self, self, site);
}

void Mingling::before_skip() {
    for (int round = 0; round < 3; ++round) {
        for (Index who = 0; who < count_of(world_.characters); ++who) {
            const Index self = world_.characters[who].self;
            const Mind& mind = world_.needs.mind(who);
            if (!mind.is_present || mind.is_passive || mind.is_inside || mind.is_dead || self == no_index ||
                !world_.standing.opinions().has_news(self))
                continue;
            for (const Index other : world_.onlookers.of(world_.where(who), talking_range, 8)) {
                if (other != self && !world_.standing.people().is_player(other))
                    world_.standing.stories().swap_stories(self, other);
            }
        }
    }
}

void Mingling::look_round(Index who) {
    const Index self = world_.characters[who].self;
    StandingSystem& standing = world_.standing;
    if (self == no_index) return;
    if (standing.opinions().memory_of(self).people().empty() && !standing.people().is_impressionable(self) &&
        !world_.wariness.knows_any(self))
        return;
    const Mind& mind = world_.needs.mind(who);
    if (!mind.is_present || mind.is_inside || mind.is_dead) return;
    if (standing.people().is_impressionable(self)) {
        for (const Index other : world_.onlookers.of_body(who, 12)) {
            if (other != self) standing.opinions().notice(self, other);
        }
    }
    if (mind.is_passive || world_.needs.actors()[who].runs[0].tier >= Tier::danger) return;
    // By number, since reacting can change what it remembers.
    for (std::size_t known = 0; known < standing.opinions().memory_of(self).people().size(); ++known)
        react_to(who, Acquaintance(standing.opinions().memory_of(self).people()[known]));
    if (world_.clock.millis() >= world_.characters[who].talks_from) gossip(who);
}

void Mingling::react_to(Index who, const Acquaintance& known) {
    StandingSystem& standing = world_.standing;
    const float strong = standing.rules().strong;
    if (std::abs(known.lackey) <= strong && known.leadership <= 4 * strong) return;
    const Index other = world_.body_of_self[known.who];
    if (other == no_index || world_.needs.mind(other).is_inside || world_.needs.mind(other).is_dead) return;
    const Site here = world_.where(who);
    const Site there = world_.where(other);
    if (!are_within(here, there, 100)) return;
    const Index self = world_.characters[who].self;
    const Shock shock = known.lackey < -strong  ? Shock::foe
                        : known.lackey > strong ? Shock::companion
                                                : Shock::leader;
    if (shock != Shock::foe && !standing.people().wants_company(self)) return;

    Character& character = world_.characters[who];
    if (standing.opinions().would_order(self, known.who) && world_.clock.millis() >= character.orders_from &&
        are_within(here, there, talking_range) && world_.can_say(who) && world_.has_sight(here, there)) {
        const Millis between_orders = standing.people().is_player(known.who) ? 300'000 : 3'600'000;
        character.orders_from = world_.clock.millis() + between_orders;
        if (const PlanRule* const plan = standing.planner().give_order(self, known.who)) {
            plan_in_mind_ = plan->topic;
            world_.say(who, other, categories_.order);
            plan_in_mind_ = no_index;
        }
        return;
    }
    const Index need = world_.needs.reactions().reaction_to(who, shock, other);
    if (need == no_index || !world_.has_sight(here, there)) return;
    const std::optional<Site> goal =
        shock == Shock::foe ? world_.straight_on(who, unit(offset(there.at, here.at)), 14) : there;
    if (goal && world_.needs.chooser().prompt(who, need, other, *goal))
        standing.report(
            {shock == Shock::foe ? StandingKind::avoided : StandingKind::sought, self, known.who});
}

void Mingling::gossip(Index who) {
    constexpr Millis after_big_news = 12'000;
    constexpr Millis after_small_news = 180'000;
    constexpr Millis before_going_over_it = 300'000;
    constexpr double small_news_chance = 0.02;
    StandingSystem& standing = world_.standing;
    Character& character = world_.characters[who];
    const Index self = character.self;
    const Millis now = world_.clock.millis();
    const std::optional<RememberedEvent> best = standing.stories().story_for(self, no_index);
    const bool is_big = best && best->is(RememberedEvent::notable);
    const bool is_lucky =
        Dice(world_.seed, Purpose::mingling, self, world_.clock.ticks).chance(small_news_chance);
    const bool has_story = is_big || (best && is_lucky);
    if ((!has_story && !world_.wariness.knows_any(self)) || !standing.people().wants_company(self) ||
        !world_.can_say(who))
        return;
    const std::span<const PersonIndex> near = world_.onlookers.of(world_.where(who), talking_range, 6);
    listeners_.assign(near.begin(), near.end());
    for (const Index listener : listeners_) {
        if (listener == self || standing.opinions().shuns(self, listener) ||
            standing.opinions().shuns(listener, self))
            continue;
        const Index other = world_.body_of_self[listener];
        if (world_.are_enemies(who, other)) continue;
        if (world_.wariness.warn(self, listener, world_.where(who))) {
            world_.say(who, other, categories_.warning);
        } else if (const auto story =
                       has_story ? standing.stories().story_for(self, listener) : std::nullopt) {
            // Content with no line for it must not stop the news.
            if (!world_.say(who, other, categories_.gossip)) standing.stories().tell(self, listener, *story);
        } else if (is_big && is_lucky && now >= character.talks_from + before_going_over_it &&
                   listener != best->of && listener != best->by) {
            goes_over_old_news_ = true;
            world_.say(who, other, categories_.gossip);
            goes_over_old_news_ = false;
        } else {
            continue;
        }
        character.talks_from = now + (is_big || !has_story ? after_big_news : after_small_news);
        return;
    }
}

void Mingling::hear(const StandingSignal& signal) {
    const Index who = world_.body_of_self[signal.who];
    const Index other = signal.other == no_index ? no_index : world_.body_of_self[signal.other];
    if (who == no_index) return;
    if (signal.kind == StandingKind::succeeded) world_.say(who, no_index, categories_.success);
    if (signal.kind == StandingKind::failed) world_.say(who, no_index, categories_.failure);
    constexpr float calling_range = 30;
    if (other == no_index || !are_within(world_.where(who), world_.where(other), calling_range)) return;
    if (signal.kind == StandingKind::invited) world_.say(other, who, categories_.invitation);
    if (signal.kind != StandingKind::joined && signal.kind != StandingKind::refused) return;
    const Label category = signal.kind == StandingKind::joined    ? categories_.acceptance
                           : signal.refusal == Refusal::too_risky ? categories_.timid_refusal
                                                                  : categories_.refusal;
    lines_.push_back({world_.people.id_of(who), world_.people.id_of(other), category,
                      world_.clock.millis() + 1500 + 400 * static_cast<Millis>(lines_.size() % 4)});
}

float Mingling::company_at(Index who, Index prop) const {
    const Index self = world_.characters[who].self;
    if (self == no_index || world_.standing.opinions().memory_of(self).people().empty()) return 0;
    float best = 0;
    for (const SlotUse& slot : world_.needs.actors().occupancy()[prop].slots) {
        if (!slot.is_taken()) continue;
        const float pull =
            world_.standing.opinions().opinion(self, world_.characters[slot.owner].self).lackey /
            world_.standing.rules().strong;
        if (pull <= -1) return pull;
        best = std::max(best, pull);
    }
    return best;
}

}  // namespace townsfolk
