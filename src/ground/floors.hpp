#pragma once

#include <array>
#include <cmath>
#include "geometry.hpp"
#include "site.hpp"

namespace townsfolk {

// What makes two heights one floor or two. All are in metres.

/// A body's centre keeps this far from a kerb or wall. Shoulders may overhang a little.
inline constexpr double edge_margin = 0.2;
/// The most that is stepped up or down between triangles. More is a ledge.
inline constexpr float step_height = 0.45F;
/// Ground within this of a height is that height's floor.
inline constexpr float floor_tolerance = 1.2F;
/// Nobody walks under ground that is less far above.
inline constexpr float headroom = 1.3F;
/// Bodies that are farther apart than this in height cannot touch.
inline constexpr float body_height = 1.5F;

inline bool is_same_floor(float height, float other) {
    return std::abs(height - other) <= floor_tolerance;
}

/// The heights at the two ends of a segment.
struct Incline {
    float from = 0;
    float to = 0;

    [[nodiscard]] float at(double share) const { return from + (to - from) * static_cast<float>(share); }
    [[nodiscard]] Incline part(Interval shares) const { return {at(shares.from), at(shares.to)}; }
};

/// What a slope adds to the time of a walk, for each unit of it and of its square.
struct Drag {
    float gentle, steep;
};
inline constexpr Drag uphill{1.2F, 1.5F};
inline constexpr Drag downhill{0.4F, 2.1F};

/// The share of its pace that someone keeps who rises so many metres for each metre forward. It follows
/// Weidmann's figures for ramps and stairs, except that going down is never quicker.
constexpr float share_of_pace_on(float slope) {
    const float steepness = std::min(std::max(slope, -slope), 1.0F);
    const Drag drag = slope > 0 ? uphill : downhill;
    return 1 / (1 + steepness * (drag.gentle + drag.steep * steepness));
}

/// The same by grade, taken as a byte.
inline constexpr std::array<float, 256> share_of_pace_by_grade = [] {
    std::array<float, 256> shares{};
    for (int grade = -128; grade < 128; ++grade)
        shares[static_cast<std::uint8_t>(grade)] = share_of_pace_on(0.01F * static_cast<float>(grade));
    return shares;
}();

/// A slope in hundredths, as far as it makes a difference.
inline std::int8_t grade_of(float slope) {
    return static_cast<std::int8_t>(100 * std::clamp(slope, -1.2F, 1.2F) + (slope < 0 ? -0.5F : 0.5F));
}

}  // namespace townsfolk
