#pragma once

#include <chrono>
#include <span>

#include "townsfolk/world.hpp"

namespace townsfolk {

/// Charges the time since the last lap to one phase after another. No decision ever reads it.
class Stopwatch {
public:
    explicit Stopwatch(std::span<PhaseTime> phases) : phase_(phases.begin()) {}

    void lap(std::size_t count) {
        const auto now = std::chrono::steady_clock::now();
        split_off(std::chrono::duration<double>(now - last_).count(), count);
        last_ = now;
    }

    /// For a phase that was timed by itself since the last lap. The next gets what is left.
    void split_off(double seconds, std::size_t count) {
        phase_->seconds = std::max(0.0, seconds);
        (phase_++)->count = count;
        last_ += std::chrono::duration_cast<std::chrono::steady_clock::duration>(
            std::chrono::duration<double>(seconds));
    }

private:
    std::span<PhaseTime>::iterator phase_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace townsfolk
