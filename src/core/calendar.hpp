#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

// Whole seconds and days of the town clock, which starts at midnight on a Monday.

namespace townsfolk {

using Seconds = std::int64_t;
inline constexpr Seconds seconds_a_minute = 60;
inline constexpr Seconds seconds_an_hour = 3600;
inline constexpr Seconds seconds_a_day = 86'400;

constexpr Seconds minutes(Seconds count) {
    return count * seconds_a_minute;
}

constexpr Seconds hours(Seconds count) {
    return count * seconds_an_hour;
}

constexpr Seconds day_of(Seconds time) {
    return (time < 0 ? time - seconds_a_day + 1 : time) / seconds_a_day;
}

/// 0 is Monday.
constexpr std::size_t weekday_of(Seconds day) {
    return static_cast<std::size_t>((day % 7 + 7) % 7);
}

constexpr bool is_weekend(Seconds day) {
    return weekday_of(day) >= 5;
}

constexpr std::size_t hour_of_day(Seconds time) {
    return static_cast<std::size_t>((time - day_of(time) * seconds_a_day) / seconds_an_hour);
}

struct Period {
    Seconds from = 0;
    Seconds until = 0;

    [[nodiscard]] constexpr Seconds length() const { return until - from; }
    [[nodiscard]] constexpr Period within(Period other) const {
        return {std::max(from, other.from), std::min(until, other.until)};
    }
    [[nodiscard]] constexpr bool overlaps(Period other) const {
        return from < other.until && other.from < until;
    }
};

}  // namespace townsfolk
