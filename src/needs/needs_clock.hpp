#pragma once

#include "actors.hpp"
#include "rules.hpp"

namespace townsfolk {

/// The town clock, by which needs grow and timed states switch. Times are in seconds.
class NeedsClock {
public:
    explicit NeedsClock(double town_time) : first_town_time_(town_time), town_time_(town_time) {}

    void advance(double town_time, std::span<const TimedState> timed_states, Actors& actors) {
        town_time_ = town_time;
        const double time = time_of_day(town_time);
        for (const TimedState& timed : timed_states) {
            const bool is_after = time >= timed.from;
            const bool is_before = time < timed.to;
            const bool is_on = timed.from <= timed.to ? is_after && is_before : is_after || is_before;
            if (is_on == states_.has(timed.state)) continue;
            states_.set(timed.state, is_on);
            actors.set_state(timed.state, is_on);
        }
    }

    [[nodiscard]] double town_time() const { return town_time_; }
    [[nodiscard]] float since_start() const { return static_cast<float>(town_time_ - first_town_time_); }

    void save(SavedNeedsClock& saved) const;
    void load(const SavedNeedsClock& saved);
    template <class A>
    void archive(A& a) {
        a(first_town_time_, town_time_, states_);
        a.require(is_within(first_town_time_, 0, 1e16) && is_within(town_time_, 0, 1e16));
    }

private:
    double first_town_time_;
    double town_time_;
    /// What it last said of the timed states. The host's word holds until that changes.
    SmallSet states_;
};

}  // namespace townsfolk
