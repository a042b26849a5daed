#include "wrongs.hpp"

#include <fmt/format.h>

#include "footprint.hpp"
#include "geometry.hpp"
#include "rush_hour.hpp"

namespace townsfolk {
namespace {

/// What each tick costs from the one before a killing, with the call counted in its tick.
std::vector<double> ticks_round_a_killing(int& witnesses) {
    Level level = town_for(5000);
    level.areas.push_back({.outline = {{-90, -20}, {4, -20}, {4, 70}, {-90, 70}}});
    RushHour town({.level = level, .people = 4500});
    const Point middle{-45, 25};
    const PersonId killer = value_of(town.world.add_person({.role = "idler", .at = middle}));
    const PersonId victim = value_of(town.world.add_person({.role = "idler", .at = middle + Point{1, 0}}));
    for (int who = 0; who < 500; ++who)
        value_of(town.world.add_person(
            {.role = "idler", .at = middle + direction_at(137.5 * who) * (2 + 17 * std::sqrt(who / 500.0))}));
    town.run(20);
    std::vector<double> ticks{costs_in_turns(std::array{&town}, 10).front().mean()};
    const double call = seconds_taken([&] { town.world.set_dead_by(victim, killer); });
    ticks.push_back(call + town.tick());
    for (const StandingEvent& event : town.world.events().standing)
        witnesses = std::max(witnesses, event.witnesses);
    for (int tick = 0; tick < 30 * 30; ++tick) ticks.push_back(town.tick());
    return ticks;
}

void compare_killing() {
    int witnesses = 0;
    std::vector<double> best = ticks_round_a_killing(witnesses);
    // The runs are the same, so the least of each tick is the one with least noise.
    for (int again = 0; again < 2; ++again)
        std::ranges::transform(best, ticks_round_a_killing(witnesses), best.begin(),
                               [](double a, double b) { return std::min(a, b); });
    fmt::print(
        "A killing before {} witnesses, among 5,000 people (target: at most 3)\n  its tick takes {:.2f} "
        "times a calm one's mean, and the worst of the next 30 s {:.2f}\n",
        witnesses, best[1] / best[0], *std::max_element(best.begin() + 2, best.end()) / best[0]);
}

void compare_month_of_crimes() {
    World world = value_of(World::create({.level = generate_town(), .people = 2000}));
    const PersonId player = value_of(world.add_player({.at = {5, 5}}));
    fmt::print("A killing and a theft each day (target: flat)\n");
    for (int day = 1; day <= 30; ++day) {
        world.move_player(player, world.bodies().back().position, {1, 0});
        for (int tick = 0; tick < 30; ++tick) world.step();
        std::vector<Body> near;
        world.bodies_near({world.body_of(player)->position}, 100, near);
        std::erase_if(near,
                      [&](const Body& body) { return body.id == player || world.identity_of(body.id) == 0; });
        world.report_deed("theft", near.at(0).id, player);
        world.set_dead_by(near.at(1).id, player);
        for (int tick = 0; tick < 300; ++tick) world.step();
        world.remove_person(near[1].id);
        world.skip(24);
        if (day % 10 == 0)
            fmt::print("  after {} days standing holds {} bytes, and a save {}\n", day,
                       Footprint::of_standing(world.standing()), world.save().size());
    }
}

}  // namespace

void compare_wrongs() {
    compare_killing();
    compare_month_of_crimes();
    fmt::print("\n");
}

}  // namespace townsfolk
