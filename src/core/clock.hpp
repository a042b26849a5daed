#pragma once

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

/// Both clocks are worked out from the tick count, so neither drifts.
struct Clock {
    std::uint64_t ticks = 0;
    int ticks_per_second = 30;
    double start_time = 0;
    double day_length = 86'400;

    [[nodiscard]] double elapsed() const { return static_cast<double>(ticks) / ticks_per_second; }
    [[nodiscard]] Millis millis() const { return static_cast<Millis>(ticks) * 1000 / ticks_per_second; }
    [[nodiscard]] double town_time() const { return start_time + elapsed() * (86'400 / day_length); }

    template <class A>
    void archive(A& a) {
        a(ticks, ticks_per_second, start_time, day_length);
    }
};

}  // namespace townsfolk
