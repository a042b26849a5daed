#pragma once

#include <cstdint>

namespace townsfolk {

/// Both clocks are worked out from the tick count, so neither drifts.
struct Clock {
    std::uint64_t ticks = 0;
    int ticks_per_second = 30;
    double start_time = 0;
    double day_length = 86'400;

    [[nodiscard]] double elapsed() const { return static_cast<double>(ticks) / ticks_per_second; }
    [[nodiscard]] double town_time() const { return start_time + elapsed() * (86'400 / day_length); }

    template <class A>
    void archive(A& a) {
        a(ticks, ticks_per_second, start_time, day_length);
    }
};

}  // namespace townsfolk
