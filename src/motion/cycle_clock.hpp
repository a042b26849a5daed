#pragma once

#include <algorithm>
#include <cstdint>

#include "maths.hpp"

namespace townsfolk {

/// Each person's walk is reviewed once in this many steering cycles.
inline constexpr Index review_period = 10;

/// Counts steering cycles.
struct CycleClock {
    /// The length of one.
    float seconds = 0;
    std::uint32_t cycle = 0;

    [[nodiscard]] std::uint8_t cycles_in(float duration) const {
        return static_cast<std::uint8_t>(std::clamp(duration / seconds + 0.5F, 1.0F, 255.0F));
    }
};

}  // namespace townsfolk
