#pragma once

#include <cstdint>
#include <vector>

#include <set>
#include "stuck_timer.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk {

/// The figures that docs/command-line.md defines. All but `progress` are shares of the samples.
struct Quality {
    double overlap = 0;
    double off_ground = 0;
    double stuck = 0;
    /// In metres a second.
    double progress = 0;
};

/// Judges a crowd from outside, by positions and velocities alone, so it can judge another library's too.
class QualityMeter {
public:
    struct Sample {
        PersonId id;
        Point position;
        int layer = 0;
        Vec2 velocity;
        /// Zero for someone who does not want to move.
        Vec2 route_direction;
        bool is_off_ground = false;
        /// It is seated or a dog, and so takes less room than its disc.
        bool may_overlap = false;
        float height = 0;
    };

    /// Takes a sample if one is due. Call it after every step.
    void watch(const World& world);
    void add(double time, const std::vector<Sample>& samples);
    [[nodiscard]] Quality quality() const;
    /// At the last sample.
    [[nodiscard]] bool is_stuck(PersonId who) const { return stuck_.seconds_of(who) >= stuck_seconds; }

private:
    static constexpr double stuck_seconds = 10;

    void count_overlaps(const std::vector<Sample>& samples);

    std::vector<Sample> samples_;
    /// They are meant to be off the ground.
    std::set<EntityId> on_links_;
    StuckTimer stuck_;
    std::vector<std::pair<std::uint64_t, std::uint32_t>> by_cell_;
    std::uint64_t next_tick_ = 0;
    double count_ = 0;
    double wanting_ = 0;
    Quality sums_;
};

}  // namespace townsfolk
