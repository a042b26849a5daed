#include "real_ground.hpp"

#include <fmt/format.h>

#include "hilly_levels.hpp"
#include "random.hpp"
#include "rush_hour.hpp"

namespace townsfolk {
namespace {

constexpr int crowd = 10'000;

/// A metre square, at the edge of wherever somebody is, so that the busiest streets get most.
ObstacleDefinition crate_by_someone(const World& world, std::string id, Dice& dice) {
    const Body& body = world.bodies()[dice.below(count_of(world.bodies()))];
    const Point at = body.position - to_point(left_of(body.facing)) * 0.5;
    return {.id = std::move(id),
            .outline = {at + Point{-0.5, -0.5}, at + Point{0.5, -0.5}, at + Point{0.5, 0.5},
                        at + Point{-0.5, 0.5}},
            .layer = body.layer,
            .height = body.height};
}

void show_edits(std::string_view name, World& world, double tick) {
    constexpr int edits = 200;
    Dice dice(2, Purpose::spawn, 0);
    const auto time_each = [&](const auto& edit) {
        double seconds = 0;
        for (int index = 0; index < edits; ++index) {
            const ObstacleDefinition crate = crate_by_someone(world, "edit" + std::to_string(index), dice);
            seconds += seconds_taken([&] { edit(crate); });
            if (index % 10 == 0) world.step();
        }
        return seconds / edits / tick;
    };
    const auto put = [&](const ObstacleDefinition& crate) { world.set_obstacle(crate); };
    const double adding = time_each(put);
    const double moving = time_each(put);
    const double removing =
        time_each([&](const ObstacleDefinition& crate) { world.remove_obstacle(crate.id); });
    fmt::print(
        "  in {}, adding a crate takes {:.3f} ticks, moving it {:.3f} and removing it {:.3f} (target: at "
        "most 0.1)\n",
        name, adding, moving, removing);
}

double seconds_to_make(int side) {
    const WorldDefinition definition{.level = {.mesh = hills(side, 25, 1)}, .people = 100};
    double least = 1e9;
    for (int run = 0; run < 3; ++run)
        least = std::min(least, seconds_taken([&] { value_of(World::create(definition)); }));
    return least;
}

}  // namespace

void compare_ground(double seconds) {
    fmt::print("Ground: 10,000 people with all systems in a generated town\n");
    // With as many points, so that only the heights differ.
    const Level level = on_hills(town_for(crowd), 0);
    RushHour flat({.level = level, .people = crowd});
    RushHour hilly({.level = on_hills(town_for(crowd)), .people = crowd});
    RushHour cluttered({.level = level, .people = crowd});
    Dice dice(1, Purpose::spawn, 0);
    for (int index = 0; index < 200; ++index)
        cluttered.world.set_obstacle(crate_by_someone(cluttered.world, std::to_string(index), dice));
    const std::array towns{&flat, &hilly, &cluttered};
    for (RushHour* const town : towns) town->run(20);
    const std::vector<Costs> costs = costs_in_turns(towns, seconds);
    const auto times_flat = [&](std::size_t town) {
        return costs[town].nanoseconds_each() / costs[0].nanoseconds_each();
    };
    fmt::print(
        "  flat: {:.1f} ns; on hills: {:.2f} times that; with 200 obstacles: {:.2f} times (targets: at most "
        "1.1)\n",
        costs[0].nanoseconds_each(), times_flat(1), times_flat(2));
    const double tick = 1e-9 * crowd * costs[0].nanoseconds_each();
    show_edits("that town", flat.world, tick);
    RushHour large({.level = town_for(9 * crowd), .people = crowd});
    show_edits("one nine times as large", large.world, tick);
    const double small = seconds_to_make(72);
    fmt::print(
        "  a world from 10,000 triangles takes {:.2f} s, and from 100,000 {:.1f} times that (target: at most "
        "12)\n\n",
        small, seconds_to_make(228) / small);
}

}  // namespace townsfolk
