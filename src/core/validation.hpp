#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "clock.hpp"
#include "maths.hpp"
#include "townsfolk/level.hpp"

// What loaded state must satisfy to be safe to run. A field's own range is required in its `archive`, and
// what fields say of each other in its owner's `is_valid`. The ranges are far wider than a run can reach,
// since to refuse a true save is worse than to run an odd one.

namespace townsfolk {

constexpr bool is_within(double value, double low, double high) {
    return value >= low && value <= high;
}

/// Small enough that a few can be added up.
constexpr bool is_time(Millis time) {
    constexpr Millis longest = Millis{1} << 56U;
    return time > -longest && time < longest;
}

constexpr bool is_time_or_never(Millis time) {
    return time == never || is_time(time);
}

constexpr bool is_layer(int layer) {
    return layer >= lowest_layer && layer <= highest_layer;
}

constexpr bool is_height(float metres) {
    return is_within(metres, -2 * max_height, 2 * max_height);
}

/// In square metres.
inline constexpr double most_floor_area = 1e7;

constexpr bool is_floor_area(double area) {
    return is_within(area, 0, most_floor_area);
}

constexpr bool is_direction(Vec2 direction) {
    return dot(direction, direction) <= 1.1F;
}

/// In metres a second.
inline constexpr float most_valid_speed = 1000;

constexpr bool is_speed(float speed) {
    return is_within(speed, -most_valid_speed, most_valid_speed);
}

constexpr bool is_velocity(Vec2 velocity) {
    return dot(velocity, velocity) <= square(most_valid_speed);
}

/// Slots and goals may lie a little beyond where a level can reach.
inline constexpr double most_valid_coordinate = 1.1 * max_coordinate;

constexpr bool is_position(Point point) {
    return is_within(point.x, -most_valid_coordinate, most_valid_coordinate) &&
           is_within(point.y, -most_valid_coordinate, most_valid_coordinate);
}

constexpr bool is_position(Fixed position) {
    return is_position(to_point(position));
}

constexpr bool is_none_or_below(Index index, std::size_t count) {
    return index == no_index || index < count;
}

/// Whether `holds` is true of each number below `count`.
bool for_all_below(std::size_t count, const auto& holds) {
    for (Index index = 0; index < count; ++index) {
        if (!holds(index)) return false;
    }
    return true;
}

/// Whether they are different numbers below `count`, of each of which `holds` is true.
bool are_distinct(std::span<const Index> numbers, std::size_t count, const auto& holds) {
    std::vector<bool> is_seen(count);
    return std::ranges::all_of(numbers, [&](Index number) {
        if (number >= count || is_seen[number] || !holds(number)) return false;
        is_seen[number] = true;
        return true;
    });
}

/// For work that is done in slices: it must not have an age to catch up.
constexpr bool has_kept_up(std::int64_t slices_done, Millis now) {
    return slices_done >= std::max<std::int64_t>(0, slices_due(now) - 30) && slices_done <= slices_due(now);
}

}  // namespace townsfolk
