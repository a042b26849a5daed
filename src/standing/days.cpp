#include "standing_system.hpp"

// The day's spells, and the meetings of those whom nobody watches.

namespace townsfolk {
namespace {

constexpr std::uint64_t hour_seconds = 3600;
/// Plans are thought of in these hours.
constexpr std::uint64_t first_hour = 7;
constexpr std::uint64_t last_hour = 21;

}  // namespace

void StandingSystem::advance(double town_time) {
    // Coprime to an hour, so that even a few people have their turns all through it.
    constexpr std::uint64_t stride = 1373;
    for (; static_cast<double>(turns_until_) <= town_time; ++turns_until_) {
        now_ = std::max(now_, static_cast<double>(turns_until_));
        if (now_ >= next_end_) settle_due();
        for (auto who = static_cast<Index>(turns_until_ * stride % hour_seconds); who < size();
             who += hour_seconds)
            take_turn(who, turns_until_ / hour_seconds % 24);
    }
    now_ = std::max(now_, town_time);
}

Feelings StandingSystem::feelings_of(Index who) const {
    Dice roll(seed_, Purpose::character, id_of(who), 4);
    const auto draw = [&](Range hours) { return roll.between(hours.low, hours.high); };
    Feelings feelings{.confidence = confidence(who), .mood = mood(who), .temper = people_[who].temper};
    feelings.crowd_from = draw(rules_.crowd_from);
    feelings.crowd_until = std::min(24.0, feelings.crowd_from + draw(rules_.spell));
    feelings.friends_from = draw(rules_.friends_from);
    feelings.friends_until = std::min(24.0, feelings.friends_from + draw(rules_.spell));
    const double hour = time_of_day(now_) / hour_seconds;
    feelings.spell = hour >= feelings.friends_from && hour < feelings.friends_until ? Spell::friends
                     : hour >= feelings.crowd_from && hour < feelings.crowd_until   ? Spell::crowd
                                                                                    : Spell::alone;
    return feelings;
}

void StandingSystem::take_turn(Index who, std::uint64_t hour) {
    constexpr std::uint64_t dead_of_night = 3;
    const Person& person = people_[who];
    if (hour == dead_of_night && person.memory != 0) own_memory(who).fade(1 - rules_.forgetting);
    if (!person.makes_plans) return;
    const Spell spell = feelings_of(who).spell;
    Dice roll(seed_, Purpose::society, who, turns_until_);
    const bool thinks = hour >= first_hour && hour <= last_hour && !person.is_committed &&
                        roll.chance(double{rules_.plans_a_day} / (last_hour - first_hour + 1));
    if (!thinks && spell == Spell::alone) return;
    const Society::Presence presence = presence_of(who);
    if (presence == Society::Presence::offstage && spell != Spell::alone) pass_spell(who, spell, roll);
    if (presence != Society::Presence::absent && thinks && !people_[who].is_committed)
        think_of_plan(who, spell, roll);
}

bool StandingSystem::wants_company(Index who) const {
    return mood(who) > -0.4F;
}

bool StandingSystem::would_order(Index who, Index other) const {
    constexpr float confident = 0.6F;
    return confidence(who) >= confident && opinion(who, other).lackey > rules_.strong;
}

Index StandingSystem::pick_company(Index who, Dice& dice) const {
    Index chosen = no_index;
    double total = 0;
    for (const Acquaintance& known : memory_of(who).people()) {
        const double pull = known.lackey + 0.25 * known.leadership;
        if (pull <= rules_.strong || known.lackey < 0) continue;
        total += pull;
        if (dice.chance(pull / total)) chosen = known.who;
    }
    return chosen;
}

Index StandingSystem::neighbour_of(Index who, Index reach, Dice& dice) const {
    const Index town = who < residents_ ? residents_ : size();
    const Index span = std::min(town, 2 * reach + 1);
    return (who + town - span / 2 + dice.below(span)) % town;
}

/// Whether it can be met by someone who is offstage.
bool StandingSystem::is_about(Index who) const {
    return (people_[who].makes_plans || people_[who].is_player) &&
           presence_of(who) == Society::Presence::offstage;
}

void StandingSystem::pass_spell(Index who, Spell spell, Dice& roll) {
    if (!wants_company(who)) return;
    // Only news makes a meeting count, so those who have some are followed through more of theirs.
    const int meetings = has_news(who) ? 2 : 1;
    for (int meeting = 0; meeting < meetings; ++meeting) {
        const Index sought = spell == Spell::friends && roll.chance(0.7) ? pick_company(who, roll) : no_index;
        const Index reach = spell == Spell::friends ? 12 : roll.chance(0.8) ? 150 : size();
        const Index other = sought != no_index ? sought : neighbour_of(who, reach, roll);
        if (other == who || !is_about(other)) continue;
        if (shuns(who, other)) {
            report({StandingKind::avoided, who, other});
            continue;
        }
        if (other == sought) report({StandingKind::sought, who, other});
        if (!shuns(other, who)) swap_stories(who, other);
        if (other == sought && roll.chance(squashed(opinion(who, other).lackey))) give_order(who, other);
    }
}

void StandingSystem::swap_stories(Index who, Index other) {
    for (const auto& [teller, listener] : {std::pair(who, other), std::pair(other, who)}) {
        if (const auto story = story_for(teller, listener)) tell(teller, listener, *story);
    }
}

void StandingSystem::meet(Index who, Index other) {
    notice(who, other);
    notice(other, who);
    swap_stories(who, other);
    if (give_order(who, other) == nullptr) give_order(other, who);
}

const PlanRule* StandingSystem::give_order(Index who, Index other) {
    if (people_[who].is_player || !would_order(who, other)) return nullptr;
    Dice roll = dice();
    const PlanRule* chosen = nullptr;
    for (Index chores = 0; const PlanRule& plan : rules_.plans) {
        const bool is_chore = plan.least_party == 1 && plan.risk > 0 && plan.risk <= 0.3F &&
                              plan.weight > 0 && !plan.has_target();
        if (is_chore && roll.below(++chores) == 0) chosen = &plan;
    }
    if (chosen == nullptr) return nullptr;
    report({StandingKind::ordered, who, other, chosen->topic});
    if (!people_[other].makes_plans) return chosen;
    if (people_[other].is_committed || opinion(other, who).leadership <= rules_.strong) {
        report({.kind = StandingKind::refused,
                .who = other,
                .other = who,
                .topic = chosen->topic,
                .refusal = people_[other].is_committed ? Refusal::busy : Refusal::no_respect});
    } else {
        propose(*chosen, {.who = other}, roll);
    }
    return chosen;
}

}  // namespace townsfolk
