#include "town_fire.hpp"

#include <fmt/format.h>

#include "rush_hour.hpp"

namespace townsfolk {

void compare_town_fire() {
    constexpr int people = 10'000;
    fmt::print(
        "A fire over a whole generated town of 10,000 people, against a calm tick (target: at most 3)\n");
    RushHour calm({.level = town_for(people), .people = people});
    RushHour burning({.level = town_for(people), .people = people});
    const std::array towns{&calm, &burning};
    for (RushHour* const town : towns) town->run(20);
    burning.world.add_zone({.id = "all", .type = "fire", .radius = 20'000, .damage_per_second = 5});
    for (const double seconds : {2, 8, 50}) {
        const std::vector<Costs> costs = costs_in_turns(towns, seconds);
        fmt::print("  the next {} s, with {:.0f} outdoors: {:.2f} times; the worst tick {:.1f} times\n",
                   seconds, costs[1].bodies(), costs[1].mean() / costs[0].mean(),
                   std::ranges::max(costs[1].ticks) / costs[0].mean());
    }
    fmt::print("\n");
}

}  // namespace townsfolk
