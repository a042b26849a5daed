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

TEST(Places, TheHomelessMoveIntoAHomeThatIsAdded) {
    World world = world_of({.level = street(200, 6), .people = 5});
    ASSERT_EQ(world.whereabouts("#7")->home, PlaceId{});
    const PlaceId home = *world.add_place({.kind = "home", .at = {16, 3.5}});
    EXPECT_EQ(world.whereabouts("#7")->home, home);
    EXPECT_EQ(world.whereabouts("#7")->work, PlaceId{});
    const PlaceId work = *world.add_place({.kind = "work", .at = {160, 3.5}});
    EXPECT_GT(world.lives().working_at(world.name_of(work))->size(), 15U);
}

TEST(Places, NobodyGoesInAtADoorThatHasBeenRemoved) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        for (const bool is_removed : {false, true}) {
            Level level = street_with_homes();
            level.places.push_back({.id = "office", .kind = "work", .at = {100, 3.5}});
            World world = world_of({.level = level, .people = 100, .seed = seed, .start_time = 8 * 3600});
            run_for(world, 10);
            ASSERT_TRUE(!is_removed || world.remove_place(*world.find_place("office")));
            std::map<EntityId, Point> last_seen;
            int entries = 0;
            run_for(world, 200, [&] {
                for (const WalkEvent& event : world.events().walks) {
                    if (event.kind == WalkEvent::Kind::went_inside &&
                        std::abs(last_seen[entity_of(event.who)].x - 100) < 5)
                        ++entries;
                }
                for (const Body& body : world.bodies()) last_seen[entity_of(body.id)] = body.position;
            });
            EXPECT_EQ(entries == 0, is_removed) << seed;
        }
    }
}

}  // namespace
}  // namespace townsfolk::test
