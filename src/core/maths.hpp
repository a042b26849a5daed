#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include "townsfolk/vector.hpp"

// Only add, multiply, divide and sqrt appear here: they give the same bits on every platform.

/// For the few functions that run for everybody in every cycle, where the call is a large share of the cost.
#ifdef _MSC_VER
#define TOWNSFOLK_INLINE __forceinline
#define TOWNSFOLK_INLINE_CALLEES
#else
#define TOWNSFOLK_INLINE [[gnu::always_inline]] inline
#define TOWNSFOLK_INLINE_CALLEES [[gnu::flatten]]
#endif

namespace townsfolk {

inline void prefetch([[maybe_unused]] const void* address) {
#ifndef _MSC_VER
    __builtin_prefetch(address);
#endif
}

/// For something small that may lie across two lines of the cache.
template <class T>
void prefetch_all(const T& object) {
    static_assert(sizeof(T) <= 128);
    prefetch(&object);
    prefetch(reinterpret_cast<const char*>(&object + 1) - 1);
}

using Index = std::uint32_t;
inline constexpr Index no_index = std::numeric_limits<Index>::max();

template <class Container>
constexpr Index count_of(const Container& items) {
    return static_cast<Index>(items.size());
}

/// For joining tests with & and |, where a branch on each would be a coin toss.
constexpr unsigned one_if(bool holds) {
    return static_cast<unsigned>(holds);
}

template <class T>
constexpr T square(T value) {
    return value * value;
}

template <class T>
constexpr T dot(Vector2<T> a, Vector2<T> b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points to the left of `a`.
template <class T>
constexpr T cross(Vector2<T> a, Vector2<T> b) {
    return a.x * b.y - a.y * b.x;
}

template <class T>
constexpr Vector2<T> left_of(Vector2<T> direction) {
    return {-direction.y, direction.x};
}

template <class T>
T length(Vector2<T> vector) {
    return std::sqrt(dot(vector, vector));
}

template <class T>
T distance(Vector2<T> a, Vector2<T> b) {
    return length(b - a);
}

/// A vector too short to have a direction gives `fallback`.
template <class T>
Vector2<T> unit(Vector2<T> vector, Vector2<T> fallback = {1, 0}) {
    const T size = length(vector);
    return size > static_cast<T>(1e-6) ? vector * (1 / size) : fallback;
}

template <class T>
Vector2<T> at_most(Vector2<T> vector, T longest) {
    const T squared = dot(vector, vector);
    return squared > longest * longest ? vector * (longest / std::sqrt(squared)) : vector;
}

/// Turns `vector` anticlockwise by the angle that the unit vector `turn` makes with east.
template <class T>
constexpr Vector2<T> rotated(Vector2<T> vector, Vector2<T> turn) {
    return vector * turn.x + left_of(vector) * turn.y;
}

constexpr Vec2 to_vec(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

constexpr Point to_point(Vec2 vector) {
    return {vector.x, vector.y};
}

/// Grows with the angle from east, from 0 up to 4 for a full turn. Sorts directions without `atan2`.
inline double bearing_order(Point direction) {
    const double sum = std::abs(direction.x) + std::abs(direction.y);
    if (sum == 0) return 0;
    return direction.y >= 0 ? 1 - direction.x / sum : 3 + direction.x / sum;
}

/// The unit vector at an angle anticlockwise from east.
inline Point direction_at(double degrees) {
    const double turns = degrees / 360;
    const double radians = (turns - std::floor(turns + 0.5)) * 6.283185307179586;
    constexpr auto factors = [] {
        std::array<double, 28> all{1};
        for (std::size_t power = 1; power < all.size(); ++power)
            all[power] = all[power - 1] / static_cast<double>(power);
        return all;
    }();
    Point sum;
    for (std::size_t power = factors.size(); power > 0; power -= 2)
        sum = Point{factors[power - 2], factors[power - 1]} - sum * (radians * radians);
    sum.y *= radians;
    return sum;
}

inline bool is_in_range(Point point) {
    return std::abs(point.x) <= max_coordinate && std::abs(point.y) <= max_coordinate;
}

/// A position in 8192ths of a metre: as exact 100 km out as at the origin, and any two can be subtracted.
using Fixed = Vector2<std::int32_t>;
inline constexpr float fixed_per_metre = 8192;
inline constexpr float metres_per_fixed = 1 / fixed_per_metre;

inline Fixed to_fixed(Point point) {
    // Lifted above zero, where a cast rounds down and `std::floor`, which is slow, is not needed.
    constexpr std::int64_t lift = std::int64_t{1} << 32U;
    const auto rounded = [](double metres) {
        return static_cast<std::int32_t>(static_cast<std::int64_t>(metres * fixed_per_metre + (lift + 0.5)) -
                                         lift);
    };
    return {rounded(point.x), rounded(point.y)};
}

constexpr Point to_point(Fixed position) {
    return {position.x * double{metres_per_fixed}, position.y * double{metres_per_fixed}};
}

/// The way from one position to another, in metres.
constexpr Vec2 offset(Fixed from, Fixed to) {
    return {static_cast<float>(to.x - from.x) * metres_per_fixed,
            static_cast<float>(to.y - from.y) * metres_per_fixed};
}

constexpr Fixed moved(Fixed from, Vec2 metres) {
    return {from.x + static_cast<std::int32_t>(metres.x * fixed_per_metre),
            from.y + static_cast<std::int32_t>(metres.y * fixed_per_metre)};
}

/// The mean pace of people on level ground, in metres a second.
inline constexpr double mean_pace = 1.34;

}  // namespace townsfolk
