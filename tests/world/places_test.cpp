#include "support.hpp"

namespace townsfolk::test {
namespace {

Level street_with_homes() {
    Level level = street(200, 6);
    for (const double x : {10.0, 30.0, 170.0, 190.0})
        level.places.push_back(
            {.id = "home" + std::to_string(static_cast<int>(x)), .kind = "home", .at = {x, 3.5}});
    return level;
}

int count_in_role(const World& world, std::string_view role) {
    return static_cast<int>(std::ranges::count_if(
        world.bodies(), [&](const Body& body) { return world.text_of(body.role) == role; }));
}

TEST(Places, AStallAddedInPlayGetsItsVendorAndLosesItAgain) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        World world = world_of({.level = street_with_homes(), .people = 60, .seed = seed});
        EXPECT_THAT(world.crowd().left_out, testing::Contains("vendor"));
        EXPECT_EQ(count_in_role(world, "vendor"), 0);

        const PlaceId stall = *world.add_place({.kind = "stall", .at = {100, 2}});
        ASSERT_TRUE(world.skip(0.1));
        EXPECT_THAT(world.crowd().left_out, testing::Not(testing::Contains("vendor")));
        EXPECT_EQ(count_in_role(world, "vendor"), 1);

        ASSERT_TRUE(world.remove_place(stall));
        ASSERT_TRUE(world.skip(0.1));
        EXPECT_EQ(count_in_role(world, "vendor"), 0);
    }
}

TEST(Places, ThoseWhoseHomeIsRemovedMoveToTheNearestEvenIfItWasAddedInPlay) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        World world = world_of({.level = street_with_homes(), .people = 20, .seed = seed});
        const auto homes = [&] {
            std::vector<std::string> found;
            for (int resident = 1; resident <= 160; ++resident)
                found.push_back(world.name_of(world.whereabouts("#" + std::to_string(resident))->home));
            return found;
        };
        std::vector<std::string> expected = homes();
        ASSERT_TRUE(world.add_place({.id = "new", .kind = "home", .at = {16, 3.5}}));
        EXPECT_EQ(homes(), expected);

        ASSERT_THAT(expected, testing::Contains("home10"));
        std::ranges::replace(expected, std::string("home10"), std::string("new"));
        ASSERT_TRUE(world.remove_place(*world.find_place("home10")));
        EXPECT_EQ(homes(), expected);

        run_for(world, 20);
        const std::uint64_t hash = world.hash();
        ASSERT_TRUE(world.load(world.save()));
        EXPECT_EQ(world.hash(), hash);
        EXPECT_EQ(homes(), expected);
    }
}

}  // namespace
}  // namespace townsfolk::test
