#include "city.hpp"

#include <fmt/format.h>

#include "maths.hpp"
#include "rush_hour.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk {

void compare_city(const std::string& map, double seconds, double detour_seconds) {
    const Level level = value_of(import_osm(map)).level;
    RushHour usual({.level = level, .people = 10'000});
    RushHour full({.level = level, .people = 100'000});
    RushHour focused({.level = level, .people = 100'000});
    const Point camera = focused.focus_on_somebody();
    const std::array towns{&usual, &full, &focused};
    for (RushHour* const town : towns) town->run(RushHour::warming);
    const std::vector<Costs> costs = costs_in_turns(towns, seconds);
    const double detour =
        measure_detour(grid_level(10, 10), 10'000, detour_seconds, 30).nanoseconds_per_person_tick;

    fmt::print("All systems in {} at 08:30, {:.0f} bodies\n", map, costs[1].bodies());
    fmt::print("  in full detail {:.1f} ns a body, {:.2f} times the {:.1f} of {:.0f} (target: at most 1.5)\n",
               costs[1].nanoseconds_each(), costs[1].nanoseconds_each() / costs[0].nanoseconds_each(),
               costs[0].nanoseconds_each(), costs[0].bodies());
    costs[1].show_phases();
    const auto in_range = std::ranges::count_if(
        focused.world.bodies(), [&](const Body& body) { return distance(body.position, camera) < 80; });
    fmt::print("  with one focus, and {} within its range, {:.1f} ns a body, {:.1f} ms a tick\n", in_range,
               costs[2].nanoseconds_each(), 1000 * costs[2].mean());
    fmt::print("  DetourCrowd on grid-sparse takes {:.0f} ns, {:.1f} times that (target: 40)\n", detour,
               detour / costs[2].nanoseconds_each());
    costs[2].show_phases();
    fmt::print("\n");
}

}  // namespace townsfolk
