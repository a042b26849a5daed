#pragma once

#include <algorithm>
#include <cmath>

namespace townsfolk {

/// Adds plainly within a third of `bound`, and on the way back towards zero. Beyond that each further amount
/// counts for less, so the bound is never reached.
inline float bounded_sum(float sum, float amount, float bound) {
    const float knee = bound / 3;
    const float plain = sum + amount;
    const bool keeps_sign = plain * sum > 0;
    if (std::abs(plain) <= knee || (keeps_sign && std::abs(plain) <= std::abs(sum))) return plain;
    const float least_room = 1e-4F * bound;
    const float from = keeps_sign ? std::max(knee, std::abs(sum)) : knee;
    const float room =
        1 / (1 / std::max(bound - from, least_room) + (std::abs(plain) - from) / (4 * knee * knee));
    return std::copysign(bound - std::max(room, least_room), plain);
}

}  // namespace townsfolk
