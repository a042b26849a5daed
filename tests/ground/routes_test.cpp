#include "support.hpp"

namespace townsfolk::test {
namespace {

/// Two ways from (0, 0) to (100, 0): by the north, and by the south, which is `extra` metres longer.
Level two_ways(double extra) {
    const double south = -10 - extra / 2;
    return {.paths = {{.points = {{-10, 0}, {0, 0}}},
                      {.points = {{0, 0}, {0, 10}, {100, 10}, {100, 0}}},
                      {.points = {{0, 0}, {0, south}, {100, south}, {100, 0}}},
                      {.points = {{100, 0}, {110, 0}}}}};
}

bool goes_north(double extra, int crowd_in_north) {
    World world = world_of({.level = two_ways(extra)});
    for (int person = 0; person < crowd_in_north; ++person)
        add_walker(world, {5 + 0.7 * person, 9.5 + person % 2}, {109, 0}, true);
    run_for(world, 1);
    const PersonId walker = add_walker(world, {-9, 0}, {109, 0});
    run_for(world, 25);
    return position_of(world, walker).y > 0;
}

TEST(Routes, TakeTheEmptierOfNearEqualWaysButNoLongDetour) {
    EXPECT_TRUE(goes_north(6, 0));
    EXPECT_FALSE(goes_north(6, 100));
    EXPECT_TRUE(goes_north(200, 100));
}

TEST(Routes, GoRoundAClosureAndFailWhenNoWayIsLeft) {
    World world = world_of({.level = two_ways(20)});
    const PersonId walker = add_walker(world, {-9, 0}, {109, 0});
    run_for(world, 2);
    ASSERT_TRUE(world.set_closed({{50, 10}}, 1, true));
    double northernmost_midway = -100;
    const Watched watched = run_for(world, 160, [&] {
        const Point at = position_of(world, walker);
        if (std::abs(at.x - 50) < 10) northernmost_midway = std::max(northernmost_midway, at.y);
    });
    EXPECT_EQ(watched.arrivals.size(), 1U);
    EXPECT_LT(northernmost_midway, 0);

    ASSERT_TRUE(world.set_closed({{50, -20}}, 1, true));
    ASSERT_TRUE(world.send_to(walker, {{-9, 0}}));
    EXPECT_EQ(run_for(world, 2).events[WalkEvent::Kind::no_route], 1);
    ASSERT_TRUE(world.set_closed({{50, 10}}, 1, false));
    ASSERT_TRUE(world.send_to(walker, {{-9, 0}}));
    EXPECT_EQ(run_for(world, 120).arrivals.size(), 1U);
}

TEST(Routes, AGoalThatAClosureShutsOffIsGivenUpWithoutSearchingTheTown) {
    Level level = generate_town({16, 16});
    level.paths.push_back({.points = {{0, 4.75}, {-30, 4.75}, {-60, 10}, {-90, 4.75}}});
    const auto links_searched = [&](double closed_at, std::uint64_t seed) {
        World world = world_of({.level = level, .seed = seed});
        EXPECT_TRUE(world.set_closed({{closed_at, 7}}, 2, true));
        for (int person = 0; person < 20; ++person) add_walker(world, {10.0 + 3 * person, 4.75}, {-80, 6.5});
        std::size_t links = 0;
        Watched watched = run_for(world, 10, [&] {
            links += std::ranges::find(world.phase_times(), "route", &PhaseTime::name)->count;
        });
        EXPECT_EQ(watched.events[WalkEvent::Kind::no_route], 20);
        return links;
    };
    for (const std::uint64_t seed : {1, 2}) {
        EXPECT_LT(links_searched(-45, seed), 20 * 3000U);
        EXPECT_LT(links_searched(-75, seed), 20 * 3000U);
    }
}

TEST(Routes, ATinyBudgetDelaysEverybodyInTurnAndStarvesNobody) {
    const auto start_times = [](int budget) {
        World world = world_of({.level = generate_town(), .route_budget = budget});
        for (int person = 0; person < 10; ++person) add_walker(world, {10.0 + 5 * person, 4.75}, {240, 200});
        std::vector<double> times(10, -1);
        run_for(world, 120, [&] {
            for (const Body& body : world.bodies()) {
                if (times[body.id.index] < 0 && body.velocity != Vec2{}) times[body.id.index] = world.time();
            }
        });
        return times;
    };
    const std::vector<double> slow = start_times(4);
    EXPECT_GT(slow.front(), 0);
    EXPECT_TRUE(std::ranges::is_sorted(slow));
    EXPECT_GT(slow.back(), 5);
    EXPECT_LT(std::ranges::max(start_times(0)), 0.6);
}

TEST(Routes, OneWithMoreJunctionsThanFitIsCarriedOn) {
    Level level = street(604, 2);
    for (int junction = 1; junction <= 150; ++junction)
        level.paths.push_back({.points = {{4.0 * junction, -4}, {4.0 * junction, 4}}, .width = 1});
    World world = world_of({.level = level});
    add_walker(world, {0, 0}, {603, 0});
    EXPECT_NEAR(run_for(world, 480).arrivals[0], 452, 6);
}

TEST(Routes, AWalkerWithNoGoalGoesToSpotsAHundredToFourHundredMetresAway) {
    World world = world_of({.level = generate_town(), .people = 8, .roles = {{"walker"}}});
    std::map<std::uint32_t, Point> last;
    for (const Body& body : world.bodies()) last[body.id.index] = body.position;
    Watched watched = run_for(world, 900, [&] {
        for (const WalkEvent& event : world.events().walks) {
            const Point here = position_of(world, event.who);
            EXPECT_NEAR(distance(here, std::exchange(last[event.who.index], here)), 250, 154);
        }
    });
    EXPECT_GT(watched.events[WalkEvent::Kind::arrived], 16);
}

}  // namespace
}  // namespace townsfolk::test
