#pragma once

#include <array>

#include "calendar.hpp"
#include "validation.hpp"

namespace townsfolk {

/// A figure for each hour of a weekday, and then of a day at the weekend.
using WeekHours = std::array<float, 48>;

constexpr std::size_t week_hour_of(Seconds time) {
    return hour_of_day(time) + (is_weekend(day_of(time)) ? 24 : 0);
}

class DayPlanner;
struct Town;

/// Sets the share of pastimes that are kept in each hour, so that residents alone do not overfill the
/// streets. `most_out` is how many may be out. It plans a sample of days, to see how many would be.
void fit_to_streets(const Town& town, DayPlanner& planner, const WeekHours& most_out);

}  // namespace townsfolk
