#pragma once

#include <array>
#include <chrono>
#include <span>

#include "townsfolk/world.hpp"

namespace townsfolk {

enum class TickPhase : std::uint8_t {
    road,
    crowd,
    move,
    act,
    sense,
    talk,
    standing,
    hazards,
    route,
    steer,
    publish
};

/// What each phase of the last tick cost. No decision ever reads it.
class PhaseTimer {
public:
    /// Clears the phases from `first` to `last`, and starts the clock for the first.
    void start(TickPhase first, TickPhase last) {
        for (PhaseTime& time : std::span(&of(first), &of(last) + 1)) time = {time.name, time.counted};
        current_ = first;
        lap_began_ = std::chrono::steady_clock::now();
    }
    void enter(TickPhase phase) {
        if (phase == current_) return;
        stop();
        current_ = phase;
    }
    /// The current phase has dealt with so many more things.
    void count(std::size_t things) { of(current_).count += things; }
    void stop() {
        const auto now = std::chrono::steady_clock::now();
        of(current_).seconds += std::max(0.0, std::chrono::duration<double>(now - lap_began_).count());
        lap_began_ = now;
    }
    /// For a phase that was timed by itself within the current one, which gets what is left.
    void split_off(TickPhase phase, double seconds, std::size_t count) {
        of(phase).seconds += seconds;
        of(phase).count += count;
        lap_began_ += std::chrono::duration_cast<std::chrono::steady_clock::duration>(
            std::chrono::duration<double>(seconds));
    }

    [[nodiscard]] std::span<const PhaseTime> all() const { return times_; }

private:
    PhaseTime& of(TickPhase phase) { return times_[static_cast<std::size_t>(phase)]; }

    TickPhase current_{};
    std::chrono::steady_clock::time_point lap_began_;
    std::array<PhaseTime, 11> times_{{{"road", "vehicles"},
                                      {"crowd", "people outdoors"},
                                      {"move and decide", "people"},
                                      {"act", "people with a step due"},
                                      {"sense", "people who looked round"},
                                      {"talk", "people who might speak"},
                                      {"standing", "plans under way"},
                                      {"hazards", "zones"},
                                      {"route", "links searched"},
                                      {"steer", "bodies"},
                                      {"publish", "bodies"}}};
};

}  // namespace townsfolk
