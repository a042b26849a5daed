#pragma once

#include <chrono>
#include <span>

#include "townsfolk/world.hpp"

namespace townsfolk {

/// Charges the time since the last lap to one phase after another. No decision ever reads it.
class Stopwatch {
public:
    explicit Stopwatch(std::span<PhaseTime> phases) : phase_(phases.begin()) {}

    void lap() {
        const auto now = std::chrono::steady_clock::now();
        (phase_++)->seconds = std::chrono::duration<double>(now - last_).count();
        last_ = now;
    }

private:
    std::span<PhaseTime>::iterator phase_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace townsfolk
