#pragma once

#include "ground.hpp"
#include "random.hpp"

namespace townsfolk {

/// Whether each crossing may be stepped on to. Times are in seconds.
class CrossingSignals {
public:
    enum class Light : std::uint8_t { own, red, green };

    explicit CrossingSignals(const Ground& ground)
        : crossings_(ground.crossings), lights_(crossings_.size()), unsafe_until_(crossings_.size()) {}

    void set_timing(double period, double green) {
        period_ = period;
        green_ = green;
    }
    void set_time(double now) { now_ = now; }
    void set_light(Index crossing, Light light) { lights_[crossing] = light; }
    [[nodiscard]] Light light_of(Index crossing) const { return lights_[crossing]; }
    /// A vehicle is coming. It holds until a little after the next report is due.
    void mark_unsafe(Index crossing) { unsafe_until_[crossing] = now_ + 0.25; }

    /// False where there is no signal.
    [[nodiscard]] bool is_green(Index crossing) const {
        if (lights_[crossing] != Light::own) return lights_[crossing] == Light::green;
        const CrossingInfo& info = crossings_[crossing];
        if (!info.has_signals) return false;
        // Signals near each other keep one time, and those at right angles take turns.
        const Fixed at = to_fixed(info.from);
        const Point way = info.to - info.from;
        const double start =
            Dice(0, Purpose::town, static_cast<Index>(at.x >> 21), static_cast<Index>(at.y >> 21))
                .fraction() +
            (std::abs(way.x) > std::abs(way.y) ? 0.5 : 0);
        const double turns = now_ / period_ + start;
        return (turns - std::floor(turns)) * period_ < green_;
    }

    [[nodiscard]] bool may_cross(Index crossing) const {
        const bool has_signal = crossings_[crossing].has_signals || lights_[crossing] != Light::own;
        return unsafe_until_[crossing] <= now_ && (!has_signal || is_green(crossing));
    }

    [[nodiscard]] bool is_valid() const {
        return lights_.size() == crossings_.size() && unsafe_until_.size() == crossings_.size();
    }
    template <class A>
    void archive(A& a) {
        a(now_, lights_, unsafe_until_);
    }

private:
    const std::vector<CrossingInfo>& crossings_;
    double period_ = 1;
    double green_ = 1;
    double now_ = 0;
    std::vector<Light> lights_;
    std::vector<double> unsafe_until_;
};

}  // namespace townsfolk
