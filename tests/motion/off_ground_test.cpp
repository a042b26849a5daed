#include "support.hpp"

namespace townsfolk::test {
namespace {

TEST(OffGround, ADashLeavesThePathStopsAtAWallAndComesBack) {
    Level level = street(100, 3);
    level.buildings = {{.outline = rectangle({0, 8}, {100, 8.1})}};
    World world = world_of({.level = level});
    const PersonId runner = add_walker(world, {10, 0}, {60, 0});
    ASSERT_TRUE(world.dash(runner, {0, 8}, 4));
    double farthest = 0;
    const Watched watched =
        run_for(world, 60, [&] { farthest = std::max(farthest, position_of(world, runner).y); });
    EXPECT_NEAR(farthest, 7.8, 0.1);
    EXPECT_EQ(watched.quality.off_ground, 0);
    EXPECT_EQ(watched.arrivals.size(), 1U);
    EXPECT_FALSE(world.body_of(runner)->is_in_flight);
}

TEST(OffGround, TheWayBackIsFoundRoundABuilding) {
    Level level = street(100, 3);
    level.buildings = {{.outline = rectangle({20, 3}, {60, 9})}};
    World world = world_of({.level = level});
    const PersonId runner = world.add_person({.role = "idler", .at = {15, 0}});
    ASSERT_TRUE(world.dash(runner, {0, 4}, 4));
    run_for(world, 3.5);
    ASSERT_TRUE(world.dash(runner, {4, 0}, 6));
    run_for(world, 6);
    EXPECT_GT(position_of(world, runner).x, 30);
    EXPECT_GT(position_of(world, runner).y, 9);
    run_for(world, 45);
    EXPECT_TRUE(world.is_on_ground({position_of(world, runner)}));
    EXPECT_FALSE(world.body_of(runner)->is_in_flight);
}

}  // namespace
}  // namespace townsfolk::test
