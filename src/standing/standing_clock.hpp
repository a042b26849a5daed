#pragma once

#include <cstdint>

namespace townsfolk {

/// The town clock, as far as standing has got with it.
struct StandingClock {
    /// In seconds.
    double now = 0;

    [[nodiscard]] std::uint32_t second() const {
        return static_cast<std::uint32_t>(static_cast<std::uint64_t>(now));
    }
};

}  // namespace townsfolk
