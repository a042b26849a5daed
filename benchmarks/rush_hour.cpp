#include "rush_hour.hpp"

#include <fmt/format.h>

#include <numeric>

#include "allocations.hpp"
#include "random.hpp"

namespace townsfolk {
namespace {

World world_at_half_past_eight(WorldDefinition& definition) {
    definition.start_time = 8.5 * 3600;
    definition.content.add(R"({"artefacts": [{"id": "ember", "zoneTypes": ["fire"]}]})");
    return value_of(World::create(definition));
}

}  // namespace

RushHour::RushHour(WorldDefinition given, const std::optional<PlayerDefinition>& player)
    : world(world_at_half_past_eight(given)), traffic_(given.level, world, 1) {
    const int zones = std::max(1, *given.people / 200);
    const std::span<const PlaceInfo> places = world.places();
    for (int zone = 0; zone < zones; ++zone) {
        Dice dice(1, Purpose::spawn, static_cast<std::uint64_t>(zone));
        // Where the people are, so the busiest streets get most.
        const std::span<const Body> bodies = world.bodies();
        const Body* const body = bodies.empty() ? nullptr : &bodies[dice.below(count_of(bodies))];
        world.add_zone({.id = std::to_string(zone),
                        .type = "fire",
                        .at = body != nullptr ? body->position : places[dice.below(count_of(places))].at,
                        .radius = dice.between(2, 6),
                        .damage_per_second = 1,
                        .artefact_chance = 0.3,
                        .max_artefacts = 2,
                        .layer = body != nullptr ? body->layer : 0});
    }
    if (player) value_of(world.add_player(*player));
}

double RushHour::tick() {
    vehicles_.clear();
    traffic_.drive(world, 1.0 / 30, vehicles_);
    traffic_.call_at_stops(world, 1.0 / 30);
    const std::size_t before = allocations_so_far();
    const double seconds = seconds_taken([&] {
        world.report_vehicles(vehicles_);
        world.step();
    });
    has_allocated = allocations_so_far() != before;
    return seconds;
}

void RushHour::run(double seconds) {
    for (int ticks = 0; ticks < 30 * seconds; ++ticks) tick();
}

Point RushHour::focus_on_somebody() {
    const Point camera = world.bodies()[world.bodies().size() / 2].position;
    world.set_focus(std::array{camera});
    return camera;
}

void Costs::add_second_of(RushHour& town) {
    for (int tick = 0; tick < 30; ++tick) {
        ticks.push_back(town.tick());
        ticks_that_allocated += town.has_allocated ? 1 : 0;
        body_ticks += static_cast<double>(town.world.bodies().size());
        const std::span<const PhaseTime> times = town.world.phase_times();
        phases.resize(times.size());
        for (std::size_t phase = 0; phase < times.size(); ++phase) {
            PhaseTime sum = times[phase];
            sum.seconds += phases[phase].seconds;
            sum.count += phases[phase].count;
            phases[phase] = sum;
        }
    }
}

void Costs::show_phases() const {
    for (const PhaseTime& phase : phases) {
        fmt::print("    {:<16}{:>6.1f} ns {:>8} {} a tick\n", phase.name, 1e9 * phase.seconds / body_ticks,
                   phase.count / ticks.size(), phase.counted);
    }
}

double Costs::mean() const {
    return std::accumulate(ticks.begin(), ticks.end(), 0.0) / static_cast<double>(ticks.size());
}

double Costs::percentile(double share) const {
    std::vector<double> sorted = ticks;
    std::ranges::sort(sorted);
    return sorted[static_cast<std::size_t>(share * static_cast<double>(sorted.size() - 1))];
}

std::vector<Costs> costs_in_turns(std::span<RushHour* const> towns, double seconds) {
    std::vector<Costs> costs(towns.size());
    for (int second = 0; second < seconds; ++second) {
        for (std::size_t town = 0; town < towns.size(); ++town) costs[town].add_second_of(*towns[town]);
    }
    return costs;
}

Level town_for(int people) {
    const int blocks = std::max(3, static_cast<int>(std::lround(16 * std::sqrt(people / 10'000.0))));
    return generate_town({blocks, blocks});
}

}  // namespace townsfolk
