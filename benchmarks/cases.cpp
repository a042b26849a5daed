#include "cases.hpp"

#include "footprint.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace townsfolk {
namespace {

std::vector<double> pavement_lines(int blocks) {
    std::vector<double> lines;
    for (int block = 0; block < blocks; ++block)
        lines.insert(lines.end(), {1.5 + 88 * block, 78.5 + 88 * block});
    return lines;
}

Ring square_at(Point low, double side) {
    return {low, low + Point{side, 0}, low + Point{side, side}, low + Point{0, side}};
}

}  // namespace

Level grid_level(int columns, int rows) {
    const std::vector<double> xs = pavement_lines(columns);
    const std::vector<double> ys = pavement_lines(rows);
    Level level;
    for (const double y : ys)
        level.paths.push_back({.points = {{xs.front(), y}, {xs.back(), y}}, .width = 3});
    for (const double x : xs)
        level.paths.push_back({.points = {{x, ys.front()}, {x, ys.back()}}, .width = 3});
    return level;
}

Level open_level(double square_metres) {
    constexpr double kiosk = 4;
    const double side = std::sqrt(square_metres + 9 * kiosk * kiosk);
    Level level{.areas = {{.outline = square_at({0, 0}, side)}}};
    for (const double x : {0.25, 0.5, 0.75}) {
        for (const double y : {0.25, 0.5, 0.75})
            level.buildings.push_back({.outline = square_at({x * side, y * side}, kiosk)});
    }
    return level;
}

Measurement measure_townsfolk(const Level& level, int people, double seconds) {
    Result<World> world = World::create({.level = level, .people = people, .roles = {{"walker"}}});
    if (!world) throw std::runtime_error(world.error().message());
    QualityMeter meter;
    double taken = 0;
    while (world->time() < seconds) {
        taken += seconds_taken([&] { world->step(); });
        meter.watch(*world);
    }
    return {1e9 * taken / static_cast<double>(world->ticks()) / people, seconds, meter.quality(),
            static_cast<double>(Footprint::of_movement(*world)) / people};
}

}  // namespace townsfolk
