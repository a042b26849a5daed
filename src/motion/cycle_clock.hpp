#pragma once

#include <algorithm>
#include <cstdint>

#include "maths.hpp"

namespace townsfolk {

/// Counts steering cycles.
struct CycleClock {
    /// The length of one.
    float seconds = 0;
    std::uint32_t cycle = 0;

    [[nodiscard]] std::uint8_t cycles_in(float duration) const {
        return static_cast<std::uint8_t>(std::clamp(duration / seconds + 0.5F, 1.0F, 255.0F));
    }
    /// Each person's walk is reviewed once in this many, which is about a second.
    [[nodiscard]] Index review_period() const { return cycles_in(1); }
    /// For what may last longer than a byte can count.
    [[nodiscard]] std::uint16_t many_cycles_in(float duration) const {
        return static_cast<std::uint16_t>(std::clamp(duration / seconds + 0.5F, 1.0F, 65'535.0F));
    }
};

}  // namespace townsfolk
