#include "small_talk.hpp"

namespace townsfolk {

void SmallTalk::keep_greeted() {
    for (const SocialPerson& who :
         limits_.targets().empty() ? std::span<const SocialPerson>() : people_.all()) {
        if (limits_.is_overheard(who) && limits_.cooldowns_of(speaker_of(who)).greets_from > clock_.now &&
            barks_.talks_as_townsperson(who))
            limits_.take_greeting(speaker_of(who), content_.rules().greeting_cooldown);
    }
}

void SmallTalk::greet() {
    for (const Index index : limits_.targets()) {
        const SocialPerson& target = people_[index];
        if (!target.is_alive) continue;
        for (const SocialPerson& who : people_.all()) {
            const Point way = who.at - target.at;
            if (dot(way, way) > square(content_.rules().greeting_distance) || who.layer != target.layer ||
                who.is_target)
                continue;
            if (limits_.cooldowns_of(speaker_of(who)).greets_from > clock_.now ||
                content_.relation(who.faction, target.faction) == Relation::hostile ||
                (hooks_.relationships != nullptr &&
                 !hooks_.relationships->sees(speaker_of(who), speaker_of(target))))
                continue;
            const Spoken spoken = barks_.speak(who, speaker_of(target), barks_.greeting_for(who, target));
            if (spoken == Spoken::said ||
                (spoken == Spoken::nothing_to_say && barks_.talks_as_townsperson(who)))
                limits_.edit_cooldowns(speaker_of(who)).greets_from =
                    clock_.now + content_.rules().greeting_cooldown;
        }
    }
}

Label SmallTalk::subject_for(const SocialPerson& who, SpeakerId to, double roll) const {
    if (roll < content_.rules().zone_weight) return content_.categories().zone;
    if (roll < content_.rules().weather_cumulative) return content_.categories().weather;
    // What really happened is better gossip than any that was written.
    if (hooks_.relationships != nullptr && hooks_.relationships->news_for(speaker_of(who), to) != 0) {
        const auto written = content_.rules().lines.find(content_.categories().gossip);
        return written != content_.rules().lines.end() && written->second.tells_stories()
                   ? content_.categories().gossip
                   : content_.categories().news;
    }
    const auto own = content_.rules().gossip.find(who.faction);
    return own == content_.rules().gossip.end() || !content_.has_lines(own->second) ||
                   content_.rules().lines.find(own->second)->second.lines.empty()
               ? content_.categories().gossip
               : own->second;
}

bool SmallTalk::make_remark(const SocialPerson& who, Dice& roll) {
    const bool needs_listener = hooks_.relationships != nullptr && barks_.talks_as_townsperson(who);
    const SpeakerId to = needs_listener ? hooks_.relationships->listener_for(speaker_of(who)) : no_speaker;
    const bool mutters = needs_listener && to == no_speaker;
    // They have conversations too, which remarks must not drown.
    constexpr double share_remarked = 0.3;
    if (needs_listener && !roll.chance(mutters ? content_.rules().muttering : share_remarked)) return true;
    return barks_.speak(who, to,
                        mutters ? content_.categories().mutter : subject_for(who, to, roll.fraction())) ==
           Spoken::said;
}

/// Of those who would speak, the lowest roll in each terrain does, so no place in the list is better than
/// another.
void SmallTalk::remark() {
    keep_greeted();
    quiet_terrains_.resize(content_.labels().size());
    lowest_rolls_.assign(content_.labels().size(), {~std::uint64_t{0}, no_index});
    const std::uint64_t round = dice_.roll(SocialRoll::remark, 0).bits();
    for (Index index = 0; index < people_.size(); ++index) {
        const SocialPerson& who = people_[index];
        const auto terrain = static_cast<Index>(who.terrain);
        if (terrain == 0 || terrain >= lowest_rolls_.size() || quiet_terrains_[terrain] > clock_.now ||
            who.is_target)
            continue;
        const std::uint64_t roll = scramble(round + scramble(who.id)) >> 11U;
        if (static_cast<double>(roll) * 0x1p-53 >= content_.rules().remark_chance ||
            roll >= lowest_rolls_[terrain].first)
            continue;
        if (std::ranges::find(content_.rules().remarking_states, who.state) ==
            content_.rules().remarking_states.end())
            continue;
        if (limits_.cooldowns_of(speaker_of(who)).remarks_from <= clock_.now && limits_.can_speak(who))
            lowest_rolls_[terrain] = {roll, index};
    }
    const Index first = dice_.roll(SocialRoll::first_terrain, 0).below(count_of(lowest_rolls_));
    for (Index turn = 0; turn < count_of(lowest_rolls_); ++turn) {
        const Index terrain = (first + turn) % count_of(lowest_rolls_);
        if (lowest_rolls_[terrain].second == no_index) continue;
        const SocialPerson& who = people_[lowest_rolls_[terrain].second];
        Dice roll = dice_.roll(SocialRoll::subject, who.id);
        if (!make_remark(who, roll)) continue;
        // A hair short, so that a check which falls on the very moment is not missed.
        quiet_terrains_[terrain] = clock_.now + content_.rules().terrain_quiet - 1e-3;
        limits_.edit_cooldowns(speaker_of(who)).remarks_from =
            clock_.now +
            roll.between(content_.rules().remark_cooldown.low, content_.rules().remark_cooldown.high);
    }
}

}  // namespace townsfolk
