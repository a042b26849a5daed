#include "living.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "cases.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk {
namespace {

/// In nanoseconds per person and tick.
struct Cost {
    double whole = 0;
    double of_needs = 0;
};

/// The worlds take turns of a second, so both meet the same noise.
std::array<Cost, 2> costs_of(std::array<World, 2> worlds, int people, double seconds) {
    std::array<Cost, 2> costs{};
    const double scale = 1e9 / (30 * std::ceil(seconds)) / people;
    for (int second = 0; second < seconds; ++second) {
        for (std::size_t turn = 0; turn < worlds.size(); ++turn) {
            for (int tick = 0; tick < 30; ++tick) {
                costs[turn].whole += scale * seconds_taken([&] { worlds[turn].step(); });
                for (const PhaseTime& phase : worlds[turn].phase_times()) {
                    if (phase.name == "act" || phase.name == "sense")
                        costs[turn].of_needs += scale * phase.seconds;
                }
            }
        }
    }
    return costs;
}

Point shift_of(std::size_t copy) {
    return {0, 1000 * static_cast<double>(copy)};
}

/// Copies have exactly the town's density and mix of places, which another generated town has not.
Level in_a_row(const Level& town, std::size_t copies) {
    Level all = town;
    for (std::size_t copy = 1; copy < copies; ++copy) {
        const auto shift = [&](std::vector<Point>& points) {
            for (Point& point : points) point = point + shift_of(copy);
        };
        for (const auto& road : town.roads) shift(all.roads.emplace_back(road).points);
        for (const auto& path : town.paths) shift(all.paths.emplace_back(path).points);
        for (const auto& building : town.buildings) shift(all.buildings.emplace_back(building).outline);
        for (const auto& area : town.areas) {
            shift(all.areas.emplace_back(area).outline);
            for (auto& hole : all.areas.back().holes) shift(hole);
        }
        for (Place place : town.places) {
            place.id += "." + std::to_string(copy);
            place.at = place.at + shift_of(copy);
            all.places.push_back(std::move(place));
        }
    }
    return all;
}

/// The same ticks are run three times and each one's best is taken, which leaves out the machine's own
/// hiccups.
void show_peak(std::string_view name, const WorldDefinition& definition, double seconds,
               void (*happen)(World&)) {
    World world = value_of(World::create(definition));
    while (world.time() < 20) world.step();
    const std::vector<std::uint8_t> start = world.save();
    std::vector<double> best(static_cast<std::size_t>(30 * seconds), 1e9);
    for (int round = 0; round < 3; ++round) {
        world.load(start);
        for (int tick = 0; tick < 30; ++tick) world.step();
        for (std::size_t tick = 0; tick < best.size(); ++tick) {
            best[tick] = std::min(best[tick], seconds_taken([&] {
                                      if (tick == 30) happen(world);
                                      world.step();
                                  }));
        }
    }
    const double mean = std::accumulate(best.begin(), best.end(), 0.0) / static_cast<double>(best.size());
    fmt::print("  {}: mean {:.2f} ms, worst {:.2f} ms, {:.1f} times (target: at most 4)\n", name, 1000 * mean,
               1000 * std::ranges::max(best), std::ranges::max(best) / mean);
}

}  // namespace

void compare_peaks() {
    fmt::print("The worst tick, with 5,000 people\n");
    show_peak("a blast amid them, at one to 2 m2",
              {.level = open_level(10'000), .people = 5000, .roles = {{"civilian"}}}, 20,
              [](World& world) { world.report_blast({{45, 45}}); });
    show_peak("the morning rush",
              {.level = generate_town({12, 10}), .people = 5000, .start_time = 7.85 * 3600}, 120,
              [](World&) {});
    fmt::print("\n");
}

void compare_needs(const std::string& map, double seconds) {
    constexpr int people = 10'000;
    WorldDefinition living{
        .level = value_of(import_osm(map)).level, .people = people, .roles = {{"civilian"}}};
    WorldDefinition walking = living;
    walking.roles = {{"stroller"}};
    walking.content.add(
        R"({"roles": {"stroller": {"routine": [{"do": "wander", "for": [30, 150]}, {"do": "wait", "for": [2, 8]}]}}})");
    const auto [without, with] =
        costs_of({value_of(World::create(walking)), value_of(World::create(living))}, people, seconds);
    fmt::print(
        "  {} civilians cost {:.1f} ns each without needs and {:.1f} ns with: {:.2f} times (target: at most "
        "1.5)\n",
        people, without.whole, with.whole, with.whole / without.whole);
}

void compare_place_counts(double seconds) {
    constexpr int people = 5000;
    const Level town = generate_town({12, 10});
    const std::array levels{town, in_a_row(town, 10)};
    fmt::print("{} civilians, in a town of {} places and in ten copies of it\n", people, town.places.size());
    const auto compare = [&](std::string_view name, const std::function<World(const Level&)>& make) {
        const auto [few, many] = costs_of({make(levels[0]), make(levels[1])}, people, seconds);
        fmt::print("  {}: needs cost {:.1f} and {:.1f} ns each, {:.2f} times; with walking, {:.2f} times\n",
                   name, few.of_needs, many.of_needs, many.of_needs / few.of_needs, many.whole / few.whole);
    };
    const World model = value_of(World::create({.level = town, .people = people, .roles = {{"civilian"}}}));
    compare("the same people in the first copy (target: 1)", [&](const Level& level) {
        World world = value_of(World::create({.level = level}));
        for (const Body& body : model.bodies()) value_of(world.add_person({.at = body.position}));
        return world;
    });
    compare("the same people dealt among the copies", [&](const Level& level) {
        World world = value_of(World::create({.level = level}));
        const std::size_t copies = level.places.size() / town.places.size();
        for (const Body& body : model.bodies())
            value_of(world.add_person({.at = body.position + shift_of(body.id.index % copies)}));
        return world;
    });
    fmt::print("\n");
}

}  // namespace townsfolk
