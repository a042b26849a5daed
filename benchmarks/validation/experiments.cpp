#include "experiments.hpp"

#include <stdexcept>

#include <map>
#include "random.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk {
namespace {

World world_of(const WorldDefinition& definition) {
    Result<World> world = World::create(definition);
    if (!world) throw std::runtime_error(world.error().message());
    return std::move(*world);
}

/// A stretch of ground along the x axis.
void add_stretch(Level& level, Built built, double from, double to, double width) {
    if (built == Built::of_paths) {
        level.paths.push_back({.points = {{from, 0}, {to, 0}}, .width = width});
    } else {
        level.areas.push_back(
            {.outline = {{from, -width / 2}, {to, -width / 2}, {to, width / 2}, {from, width / 2}}});
    }
}

PersonId add_walker(World& world, Point at, Point goal) {
    return world.add_person({.role = "walker", .at = at, .goal = goal, .leaves_at_goal = true});
}

/// Over stretches 10 m long and strips 0.5 m wide, the mean square of one stream's lead, for each person.
double lane_order(const World& world, const std::map<std::uint32_t, int>& ways, double from, double to) {
    std::map<std::pair<int, int>, std::pair<double, double>> strips;
    for (const Body& body : world.bodies()) {
        if (body.position.x < from || body.position.x >= to) continue;
        auto& [lead, people] =
            strips[{static_cast<int>(body.position.x / 10), static_cast<int>((body.position.y + 2) / 0.5)}];
        lead += ways.at(body.id.index);
        ++people;
    }
    double order = 0;
    double people = 0;
    for (const auto& [strip, counts] : strips) {
        order += counts.first * counts.first / counts.second;
        people += counts.second;
    }
    return order / std::max(1.0, people);
}

}  // namespace

SpeedAtDensity walk_corridor(double density, Built built, std::uint64_t seed) {
    constexpr double width = 1.8;
    constexpr double filled = 180;
    constexpr double first_watched = 80;
    constexpr double last_watched = 140;
    WorldDefinition definition{.seed = seed};
    add_stretch(definition.level, built, -1, filled + 100, width);
    World world = world_of(definition);
    Dice dice(seed, Purpose::spawn, 0);
    const auto people = static_cast<int>(density * width * filled);
    for (int person = 0; person < people; ++person) {
        const double aside = 0.6 * (person % 3 - 1) + dice.between(-0.08, 0.08);
        add_walker(world, {filled * person / people, aside}, {filled + 99, dice.between(-0.6, 0.6)});
    }

    double samples = 0;
    double looks = 0;
    double speeds = 0;
    while (world.time() < 40) {
        world.step();
        if (world.time() < 15) continue;
        ++looks;
        for (const Body& body : world.bodies()) {
            if (body.position.x < first_watched || body.position.x >= last_watched) continue;
            ++samples;
            speeds += body.velocity.x;
        }
    }
    return {samples / looks / (width * (last_watched - first_watched)), speeds / samples};
}

double exit_flow(double width, Built built, std::uint64_t seed) {
    constexpr int people = 160;
    constexpr int left_out = 20;
    constexpr double line = 1;
    WorldDefinition definition{.seed = seed};
    add_stretch(definition.level, Built::of_areas, -14, 0, 8);
    add_stretch(definition.level, built, 0, 3, width);
    add_stretch(definition.level, Built::of_areas, 3, 15, 8);
    World world = world_of(definition);
    Dice dice(seed, Purpose::spawn, 0);
    for (int person = 0; person < people; ++person) {
        const int rank = person / 10;
        add_walker(world, {-1.5 - 0.75 * rank, 0.75 * (person % 10 - 4.5) + dice.between(-0.1, 0.1)},
                   {14, dice.between(-2, 2)});
    }

    double first_time = 0;
    while (world.time() < 600) {
        world.step();
        const auto inside =
            std::ranges::count_if(world.bodies(), [](const Body& body) { return body.position.x < line; });
        if (inside > people - left_out) first_time = world.time();
        if (inside <= left_out) return (people - 2 * left_out) / (world.time() - first_time) / width;
    }
    return 0;
}

Counterflow walk_both_ways(double density, Built built, std::uint64_t seed) {
    constexpr double width = 4;
    constexpr double filled = 200;
    constexpr double first_watched = 70;
    constexpr double last_watched = 130;
    WorldDefinition definition{.seed = seed};
    add_stretch(definition.level, built, -100, filled + 100, width);
    World world = world_of(definition);
    Dice dice(seed, Purpose::spawn, 0);
    std::map<std::uint32_t, int> ways;
    const auto people = static_cast<int>(density * width * filled);
    for (int person = 0; person < people; ++person) {
        const int way = dice.chance(0.5) ? 1 : -1;
        const double aside = 0.7 * (person % 5 - 2) + dice.between(-0.2, 0.2);
        ways[add_walker(world, {filled * person / people, aside}, {way > 0 ? filled + 99 : -99, aside})
                 .index] = way;
    }
    world.step();
    Counterflow result{.order_at_start = lane_order(world, ways, first_watched, last_watched)};
    double looks = 0;
    double samples = 0;
    while (world.time() < 45) {
        world.step();
        if (world.time() < 25 || world.ticks() % 15 != 0) continue;
        ++looks;
        result.order += lane_order(world, ways, first_watched, last_watched);
        for (const Body& body : world.bodies()) {
            if (body.position.x < first_watched || body.position.x >= last_watched) continue;
            ++samples;
            result.speed += static_cast<double>(body.velocity.x) * ways.at(body.id.index);
        }
    }
    return {result.order_at_start, result.order / looks, result.speed / samples};
}

Crossing cross_streams(double density, Built built, std::uint64_t seed) {
    constexpr double half = 2;
    constexpr double filled = 60;
    WorldDefinition definition{.seed = seed};
    add_stretch(definition.level, built, -filled - 5, 20, 2 * half);
    add_stretch(definition.level, built, -filled - 5, 20, 2 * half);
    for (Point& point :
         built == Built::of_paths ? definition.level.paths[1].points : definition.level.areas[1].outline)
        point = left_of(point);
    World world = world_of(definition);
    Dice dice(seed, Purpose::spawn, 0);
    const auto each = static_cast<int>(density * 2 * half * filled);
    for (int person = 0; person < each; ++person) {
        const Point at{-4 - filled * person / each, 0.7 * (person % 5 - 2) + dice.between(-0.2, 0.2)};
        add_walker(world, at, {19, at.y});
        add_walker(world, left_of(at), left_of(Point{19, at.y}));
    }
    std::map<std::uint32_t, double> seconds_inside;
    Crossing result;
    while (world.time() < 400 && !world.bodies().empty()) {
        const double before = world.time();
        world.step();
        for (const Body& body : world.bodies()) {
            if (std::max(std::abs(body.position.x), std::abs(body.position.y)) < half)
                result.longest =
                    std::max(result.longest, seconds_inside[body.id.index] += world.time() - before);
        }
    }
    result.share_across = 1 - static_cast<double>(world.bodies().size()) / (2 * each);
    return result;
}

double companion_spacing(double width, std::uint64_t seed) {
    constexpr int groups = 24;
    constexpr double street = 400;
    WorldDefinition definition{.people = 30, .seed = seed, .roles = {{"walker"}}};
    add_stretch(definition.level, Built::of_paths, 0, street, width);
    World world = world_of(definition);
    std::vector<std::vector<PersonId>> parties(groups);
    for (int group = 0; group < groups; ++group) {
        const Point at{street * (group + 0.5) / groups, 0};
        auto& party = parties[group];
        party.push_back(world.add_person({.role = "walker", .at = at}));
        for (int member = 1; member < (group % 5 == 0 ? 3 : 2); ++member) {
            party.push_back(world.add_person(
                {.role = "walker", .at = at + Point{1.0 * member, 0}, .companion = party.front()}));
        }
    }
    std::vector<double> spacings;
    while (world.time() < 120) {
        world.step();
        if (world.time() < 10 || world.ticks() % 15 != 0) continue;
        for (const auto& party : parties) {
            for (const PersonId who : party) {
                double nearest = street;
                for (const PersonId other : party) {
                    if (other != who)
                        nearest = std::min(
                            nearest, distance(world.body_of(who)->position, world.body_of(other)->position));
                }
                spacings.push_back(nearest);
            }
        }
    }
    std::ranges::sort(spacings);
    return spacings[spacings.size() / 2];
}

}  // namespace townsfolk
