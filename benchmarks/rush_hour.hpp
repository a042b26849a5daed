#pragma once

#include "cases.hpp"
#include "traffic.hpp"

namespace townsfolk {

/// A town at 08:30 with all five systems at work, stand-in traffic, and a hazard for every 200 people.
class RushHour {
public:
    /// Seconds for routes to be found, and for the first fright at the hazards to pass.
    static constexpr double warming = 30;

    /// Of `given` it keeps all but the start. With a player only those near it have bodies.
    explicit RushHour(WorldDefinition given, const std::optional<PlayerDefinition>& player = {});

    /// The seconds that the world took. The cars' own driving is the host's cost.
    double tick();
    void run(double seconds);
    /// Puts a camera where somebody is, so the busier a street the likelier.
    Point focus_on_somebody();

    World world;
    bool has_allocated = false;

private:
    StandInTraffic traffic_;
    std::vector<Vehicle> vehicles_;
};

/// What ticks have cost so far.
struct Costs {
    std::vector<double> ticks;
    std::vector<PhaseTime> phases;
    double body_ticks = 0;
    std::size_t ticks_that_allocated = 0;

    void add_second_of(RushHour& town);
    void show_phases() const;
    [[nodiscard]] double mean() const;
    [[nodiscard]] double percentile(double share) const;
    [[nodiscard]] double bodies() const { return body_ticks / static_cast<double>(ticks.size()); }
    [[nodiscard]] double nanoseconds_each() const { return 1e9 * mean() / bodies(); }
};

/// The towns take turns of a second, so that all meet the same noise.
std::vector<Costs> costs_in_turns(std::span<RushHour* const> towns, double seconds);

/// A generated town in which so many are as close as 10,000 are in 16 blocks by 16.
Level town_for(int people);

}  // namespace townsfolk
