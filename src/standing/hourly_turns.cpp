#include "hourly_turns.hpp"

namespace townsfolk {
namespace {

constexpr std::uint64_t hour_seconds = 3600;
/// Plans are thought of in these hours.
constexpr std::uint64_t first_hour = 7;
constexpr std::uint64_t last_hour = 21;

}  // namespace

void HourlyTurns::take_turns(std::uint64_t second) {
    // Coprime to an hour, so that even a few people have their turns all through it.
    constexpr std::uint64_t stride = 1373;
    for (std::uint64_t row = second * stride % hour_seconds; row < people_.size(); row += hour_seconds)
        take_turn(PersonIndex{static_cast<Index>(row)}, second);
}

void HourlyTurns::take_turn(PersonIndex who, std::uint64_t second) {
    constexpr std::uint64_t dead_of_night = 3;
    const std::uint64_t hour = second / hour_seconds % 24;
    if (hour == dead_of_night) opinions_.fade(who);
    opinions_.fade_wrongs(who);
    Biographies* const life = people_.life_of(who);
    if (!people_.makes_plans(who) && life == nullptr) return;
    const Spell spell = life != nullptr ? life->spell_now(who) : people_.feelings_of(who).spell;
    Dice roll(people_.seed(), Purpose::society, who, second);
    const bool thinks = people_.makes_plans(who) && hour >= first_hour && hour <= last_hour &&
                        !people_.is_committed(who) &&
                        roll.chance(double{rules_.plans_a_day} / (last_hour - first_hour + 1)) &&
                        (life == nullptr || life->is_free(who));
    if (!thinks && spell == Spell::alone) return;
    const Presence presence = stage_.presence_of(who);
    if (presence == Presence::offstage && spell != Spell::alone) pass_spell(who, spell, roll);
    if (presence != Presence::absent && thinks && !people_.is_committed(who))
        planner_.think_of_plan(who, spell, roll);
}

std::pair<PersonIndex, bool> HourlyTurns::company_in(PersonIndex who, Spell spell, Dice& roll) const {
    if (Biographies* const life = people_.life_of(who)) {
        const PersonIndex other = life->someone_with(who, roll);
        return {other, spell == Spell::friends && other != no_person &&
                           opinions_.earned(who, other).lackey > rules_.strong};
    }
    const PersonIndex sought =
        spell == Spell::friends && roll.chance(0.7) ? opinions_.pick_company(who, roll) : no_person;
    const Index reach = spell == Spell::friends ? 12 : roll.chance(0.8) ? 150 : people_.size();
    return {sought != no_person ? sought : people_.neighbour_of(who, reach, roll), sought != no_person};
}

/// Such news does not wait for a chance meeting.
void HourlyTurns::tell_of_wrong(PersonIndex who) {
    Biographies* const life = opinions_.has_news(who) ? people_.life_of(who) : nullptr;
    const std::optional<RememberedEvent> best =
        life == nullptr ? std::nullopt : stories_.story_for(who, no_person);
    if (!best || !best->is(RememberedEvent::wrong)) return;
    for (const Tie& tie : opinions_.ties_of(who)) {
        if (stage_.is_about(tie.other) && life->are_in_one_place(who, tie.other) &&
            opinions_.are_on_speaking_terms(who, tie.other))
            stories_.tell(who, tie.other, *best);
    }
}

void HourlyTurns::pass_spell(PersonIndex who, Spell spell, Dice& roll) {
    tell_of_wrong(who);
    if (!people_.wants_company(who)) return;
    // Only news makes a meeting count, so those who have some are followed through more of theirs.
    const int meetings = opinions_.has_news(who) ? 2 : 1;
    for (int meeting = 0; meeting < meetings; ++meeting) {
        const auto [other, is_sought] = company_in(who, spell, roll);
        if (other == no_person || other == who || !stage_.is_about(other)) continue;
        if (opinions_.shuns(who, other)) {
            stage_.report({StandingKind::avoided, who, other});
            continue;
        }
        if (is_sought) stage_.report({StandingKind::sought, who, other});
        if (!opinions_.shuns(other, who)) stories_.swap_stories(who, other);
        if (is_sought && roll.chance(squashed(opinions_.opinion(who, other).lackey)))
            planner_.give_order(who, other);
    }
}

}  // namespace townsfolk
