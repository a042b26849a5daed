#include "social_system.hpp"

namespace townsfolk {

Label SocialSystem::greeting_for(const SocialPerson& who, const SocialPerson& to) const {
    if (const Label tinted = ties_ == nullptr ? Label{} : ties_->greeting(who.id, to.id); tinted != Label{})
        return tinted;
    if (const auto own = rules_.greeting_of_state.find(who.state); own != rules_.greeting_of_state.end())
        return own->second;
    return relation(who.faction, to.faction) == Relation::allied ? friendly_ : neutral_;
}

void SocialSystem::greet() {
    for (const Index index : targets_) {
        const SocialPerson& target = people_[index];
        for (const SocialPerson& who : target.is_alive ? people_ : people_.first(0)) {
            const Point way = who.at - target.at;
            if (dot(way, way) > square(rules_.greeting_distance) || who.layer != target.layer ||
                who.is_target)
                continue;
            if (voice_of(who.id).greets_from > now_ ||
                relation(who.faction, target.faction) == Relation::hostile ||
                (ties_ != nullptr && !ties_->sees(who.id, target.id)))
                continue;
            if (speak(who, target.id, greeting_for(who, target)) == Spoken::said)
                take_voice(who.id).greets_from = now_ + rules_.greeting_cooldown;
        }
    }
}

Label SocialSystem::subject_for(const SocialPerson& who, double roll) const {
    if (roll < rules_.zone_weight) return zone_;
    if (roll < rules_.weather_cumulative) return weather_;
    // What really happened is better gossip than any that was written.
    if (ties_ != nullptr && ties_->news_for(who.id, 0) != 0) {
        const auto written = rules_.lines.find(gossip_);
        return written != rules_.lines.end() && std::ranges::any_of(written->second, &Line::tells_story)
                   ? gossip_
                   : news_;
    }
    const auto own = rules_.gossip.find(who.faction);
    return own == rules_.gossip.end() || rules_.lines.find(own->second)->second.empty() ? gossip_
                                                                                        : own->second;
}

/// Of those who would speak, the lowest roll in each terrain does, so no place in the list is better than
/// another.
void SocialSystem::remark() {
    quiet_terrains_.resize(labels_.size());
    scratch_.assign(labels_.size(), {~std::uint64_t{0}, no_index});
    const std::uint64_t round = dice().bits();
    for (Index index = 0; index < count_of(people_); ++index) {
        const SocialPerson& who = people_[index];
        const auto terrain = static_cast<Index>(who.terrain);
        if (terrain == 0 || terrain >= scratch_.size() || quiet_terrains_[terrain] > now_ || who.is_target)
            continue;
        const std::uint64_t roll = scramble(round + scramble(who.id)) >> 11U;
        if (static_cast<double>(roll) * 0x1p-53 >= rules_.remark_chance || roll >= scratch_[terrain].first)
            continue;
        if (std::ranges::find(rules_.remarking_states, who.state) == rules_.remarking_states.end()) continue;
        if (voice_of(who.id).remarks_from <= now_ && can_speak(who)) scratch_[terrain] = {roll, index};
    }
    const Index first = dice().below(count_of(scratch_));
    for (Index turn = 0; turn < count_of(scratch_); ++turn) {
        const Index terrain = (first + turn) % count_of(scratch_);
        if (scratch_[terrain].second == no_index) continue;
        const SocialPerson& who = people_[scratch_[terrain].second];
        Dice roll = dice();
        if (speak(who, 0, subject_for(who, roll.fraction())) != Spoken::said) continue;
        // A hair short, so that a check which falls on the very moment is not missed.
        quiet_terrains_[terrain] = now_ + rules_.terrain_quiet - 1e-3;
        take_voice(who.id).remarks_from =
            now_ + roll.between(rules_.remark_cooldown.low, rules_.remark_cooldown.high);
    }
}

}  // namespace townsfolk
