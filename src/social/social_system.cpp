#include "social_system.hpp"

namespace townsfolk {

SocialSystem::SocialSystem(std::uint64_t seed, double units_per_metre, SocialCallbacks callbacks)
    : hooks_{std::move(callbacks)},
      dice_{seed, clock_},
      content_(units_per_metre),
      limits_(clock_, people_),
      lines_(content_, hooks_, dice_),
      barks_(content_, hooks_, lines_, limits_),
      small_talk_(content_, hooks_, clock_, dice_, people_, limits_, barks_),
      gatherings_(content_, hooks_, clock_, dice_, people_, barks_) {}

/// Checks that a jump in time has missed are not made up for.
bool SocialSystem::is_due(double& next, double period) const {
    if (!clock_.has_come(next)) return false;
    next = next + period > clock_.now + period / 2 ? next + period : clock_.now + period;
    return true;
}

void SocialSystem::listen(std::span<const SocialPerson> people) {
    barks_.clear();
    limits_.clear_silenced();
    if (people.empty()) return;
    people_.set(people);
    // Room for everybody at once, so that no later update allocates.
    if (limits_.capacity() < people.size()) {
        const std::size_t room = people.size() + people.size() / 2;
        people_.reserve(room);
        limits_.reserve(room);
        barks_.reserve(room);
        gatherings_.reserve(room);
    }
    const SocialRules& rules = content_.rules();
    const bool is_greeting_time = is_due(next_greetings_, rules.greeting_period);
    is_greeting_time ? limits_.find_targets() : limits_.track_earshots();
    limits_.silence_the_dead();
    limits_.forget_the_rested();
    // In order of rank: what comes first gets the voices and the earshots.
    gatherings_.update(is_due(next_gatherings_, rules.gathering_period));
    if (is_greeting_time) small_talk_.greet();
    if (is_due(next_remarks_, rules.remark_period)) small_talk_.remark();
    people_.set({});
}

}  // namespace townsfolk
