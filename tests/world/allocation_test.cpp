#include "allocations.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

TEST(Memory, AWarmTickDoesNotAllocate) {
    const std::size_t at_first = allocations_so_far();
    World world = world_of({.level = generate_town({3, 3}), .people = 600});
    if (allocations_so_far() == at_first)
        GTEST_SKIP() << "skipped: allocations are not counted in this build";
    while (world.time() < 30) world.step();
    const std::size_t when_warm = allocations_so_far();
    while (world.time() < 150) world.step();
    EXPECT_EQ(allocations_so_far(), when_warm);
}

TEST(Memory, NorDoesOneWithAPlayerHazardsAndCars) {
    const std::size_t at_first = allocations_so_far();
    World world = world_of({.level = generate_town({5, 5}), .people = 2000, .start_time = 8.5 * 3600});
    if (allocations_so_far() == at_first)
        GTEST_SKIP() << "skipped: allocations are not counted in this build";
    for (std::size_t zone = 0; zone < 20; ++zone) {
        ASSERT_TRUE(world.add_zone({.id = std::to_string(zone),
                                    .type = "fire",
                                    .at = world.bodies()[90 * zone].position,
                                    .radius = 3,
                                    .damage_per_second = 1}));
    }
    const PersonId player = world.add_player({.at = {200, 200}, .view = {.range = 120}});
    const auto run_until = [&](double seconds) {
        while (world.time() < seconds) {
            world.move_player(player, {200 + world.time() / 2, 200}, {1, 0});
            world.report_vehicles(std::array{Vehicle{.at = {3 * world.time(), 0}, .velocity = {3, 0}}});
            world.step();
        }
    };
    run_until(60);
    const std::size_t when_warm = allocations_so_far();
    run_until(180);
    EXPECT_EQ(allocations_so_far(), when_warm);
}

TEST(Memory, AWarmSocialUpdateDoesNotAllocate) {
    Social social = *Social::create();
    std::vector<SocialPerson> people;
    for (EntityId id = 1; id <= 1000; ++id) {
        people.push_back({.id = id,
                          .state = social.label(id % 3 == 0 ? "camp" : "idle"),
                          .terrain = social.label(std::to_string(id / 20))});
    }
    for (int update = 0; update < 600; ++update) social.update(100, people);
    const std::size_t when_warm = allocations_so_far();
    for (int update = 0; update < 3000; ++update) social.update(100, people);
    EXPECT_EQ(allocations_so_far(), when_warm);
}

}  // namespace
}  // namespace townsfolk::test
