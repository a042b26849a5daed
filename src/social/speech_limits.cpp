#include "speech_limits.hpp"

#include "geometry.hpp"

namespace townsfolk {
namespace {

/// In metres.
constexpr double earshot = 15;

}  // namespace

void SpeechLimits::reserve(std::size_t people) {
    cooldowns_.reserve(people);
    index_.reserve(people);
}

void SpeechLimits::clear() {
    cooldowns_.clear();
    index_.clear();
}

const SpeechLimits::Cooldowns& SpeechLimits::cooldowns_of(SpeakerId id) const {
    static constexpr Cooldowns rested;
    const Index found = index_.find(public_id_of(id));
    return found == no_index ? rested : cooldowns_[found];
}

SpeechLimits::Cooldowns& SpeechLimits::edit_cooldowns(SpeakerId id) {
    if (const Index found = index_.find(public_id_of(id)); found != no_index) return cooldowns_[found];
    index_.set(public_id_of(id), count_of(cooldowns_));
    return cooldowns_.emplace_back(Cooldowns{.id = id});
}

void SpeechLimits::index_cooldowns() {
    index_.clear();
    for (Index own = 0; own < count_of(cooldowns_); ++own) index_.set(public_id_of(cooldowns_[own].id), own);
}

/// Between greetings only the known targets are followed, which spares most updates a pass over everybody.
void SpeechLimits::track_earshots() {
    for (Earshot& near : earshots_) {
        const SocialPerson* const target = people_.find(near.id, near.hint);
        if (target != nullptr) near = {near.id, target->at, target->layer, near.starts, near.hint};
    }
}

void SpeechLimits::find_targets() {
    targets_.clear();
    for (Index person = 0; person < people_.size(); ++person) {
        if (people_[person].is_target) targets_.push_back(person);
    }
    std::erase_if(earshots_, [&](const Earshot& old) {
        return std::ranges::none_of(targets_,
                                    [&](Index target) { return speaker_of(people_[target]) == old.id; });
    });
    for (const Index index : targets_) {
        const SocialPerson& target = people_[index];
        const auto known = std::ranges::find(earshots_, speaker_of(target), &Earshot::id);
        Earshot& own = known == earshots_.end() ? earshots_.emplace_back() : *known;
        own = {speaker_of(target), target.at, target.layer, own.starts, index};
    }
}

void SpeechLimits::silence_the_dead() {
    for (Cooldowns& own : cooldowns_) {
        const SocialPerson* const speaker =
            own.busy_until > clock_.now ? people_.find(own.id, own.hint) : nullptr;
        if (speaker == nullptr || speaker->is_alive) continue;
        own.busy_until = 0;
        silenced_.push_back(public_id_of(own.id));
    }
}

/// Only now and then, as most will speak again.
void SpeechLimits::forget_the_rested() {
    if (cooldowns_.size() <= people_.size()) return;
    std::erase_if(cooldowns_, [&](const Cooldowns& own) {
        return std::max({own.busy_until, own.greets_from, own.remarks_from}) <= clock_.now;
    });
    index_cooldowns();
}

bool SpeechLimits::can_speak(const SocialPerson& who) const {
    return who.is_alive && cooldowns_of(speaker_of(who)).busy_until <= clock_.now &&
           std::ranges::none_of(earshots_, [&](const Earshot& near) {
               return near.starts.front() + 1000 >= clock_.now && near.layer == who.layer &&
                      distance(near.at, who.at) <= earshot;
           });
}

bool SpeechLimits::is_overheard(const SocialPerson& who) const {
    return std::ranges::any_of(earshots_, [&](const Earshot& near) {
        return near.layer == who.layer && distance(near.at, who.at) <= earshot + 3;
    });
}

bool SpeechLimits::take_greeting(SpeakerId who, double cooldown) {
    return std::exchange(edit_cooldowns(who).greets_from, clock_.now + cooldown) <= clock_.now;
}

void SpeechLimits::start_line(const SocialPerson& who, double duration_ms) {
    Cooldowns& own = edit_cooldowns(speaker_of(who));
    own.busy_until = clock_.now + duration_ms;
    if (!people_.all().empty()) own.hint = static_cast<Index>(&who - people_.all().data());
    for (Earshot& near : earshots_) {
        if (near.layer == who.layer && distance(near.at, who.at) <= earshot)
            near.starts = {near.starts[1], near.starts[2], clock_.now};
    }
}

}  // namespace townsfolk
