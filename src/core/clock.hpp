#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

namespace townsfolk {

using Millis = std::int64_t;
inline constexpr Millis never = std::numeric_limits<Millis>::max();

constexpr Millis to_millis(double seconds) {
    return static_cast<Millis>(seconds * 1000);
}

constexpr double to_seconds(Millis time) {
    return static_cast<double>(time) / 1000;
}

/// Work that is spread over a second is done in 30 slices, whatever the tick rate.
constexpr std::int64_t slices_due(Millis now) {
    return now * 30 / 1000;
}

/// The town clock's seconds fit in 32 bits.
inline constexpr double last_town_time = 4e9;

/// Seconds since the last midnight.
inline double time_of_day(double town_time) {
    return town_time - 86'400 * std::floor(town_time / 86'400);
}

/// What is left after so many half-lives, in straight lines between whole ones, since `exp` differs between
/// platforms.
inline float halved(double half_lives) {
    if (half_lives >= 30) return 0;
    const auto whole = static_cast<unsigned>(half_lives);
    return static_cast<float>((1 - (half_lives - whole) / 2) / (1U << whole));
}

/// Both clocks are worked out from the tick count, so neither drifts.
struct Clock {
    std::uint64_t ticks = 0;
    int ticks_per_second = 30;
    double start_time = 0;
    double day_length = 86'400;

    [[nodiscard]] double elapsed() const { return static_cast<double>(ticks) / ticks_per_second; }
    [[nodiscard]] Millis millis() const { return static_cast<Millis>(ticks) * 1000 / ticks_per_second; }
    /// The length of the tick that is being run.
    [[nodiscard]] double millis_in_tick() const { return static_cast<double>(millis() - millis_before()); }
    /// Whether this tick has passed a multiple of `period`, plus `offset`.
    [[nodiscard]] bool has_just_passed(Millis period, Millis offset = 0) const {
        return (millis() + period - offset) / period != (millis_before() + period - offset) / period;
    }
    [[nodiscard]] Millis millis_before() const {
        return static_cast<Millis>(ticks - 1) * 1000 / ticks_per_second;
    }
    [[nodiscard]] double town_time() const { return start_time + elapsed() * (86'400 / day_length); }

    template <class A>
    void archive(A& a) {
        a(ticks, ticks_per_second, start_time, day_length);
        a.require(ticks < (std::uint64_t{1} << 40U) && ticks_per_second >= 10 && ticks_per_second <= 240 &&
                  start_time >= 0 && start_time <= last_town_time && day_length >= 1 && day_length <= 1e9);
    }
};

}  // namespace townsfolk
