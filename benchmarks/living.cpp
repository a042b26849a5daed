#include "living.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <stdexcept>

#include "cases.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk {
namespace {

template <class T>
T value_of(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message());
    return std::move(*result);
}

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

}  // namespace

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
    const auto town = [&](int columns, int rows) {
        return value_of(World::create(
            {.level = generate_town({columns, rows}), .people = people, .roles = {{"civilian"}}}));
    };
    std::array worlds{town(12, 10), town(38, 32)};
    const std::array places{worlds[0].places().size(), worlds[1].places().size()};
    const auto [few, many] = costs_of(std::move(worlds), people, seconds);
    fmt::print("{} civilians with needs, in generated towns of the same density of places\n", people);
    fmt::print(
        "  needs cost {:.1f} ns each among {} places and {:.1f} ns among {}: {:.2f} times (target: at most "
        "1)\n",
        few.of_needs, places[0], many.of_needs, places[1], many.of_needs / few.of_needs);
    fmt::print("  with walking, {:.1f} and {:.1f} ns: {:.2f} times\n\n", few.whole, many.whole,
               many.whole / few.whole);
}

}  // namespace townsfolk
