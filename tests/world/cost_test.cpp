#include "support.hpp"

// What a host can do about the cost, and what it is told of it.

namespace townsfolk::test {
namespace {

std::size_t counted_in(World& world, std::string_view phase, double seconds) {
    std::size_t count = 0;
    run_for(world, seconds,
            [&] { count += std::ranges::find(world.phase_times(), phase, &PhaseTime::name)->count; });
    return count;
}

TEST(Cost, AGoalThatHazardsShutOffTakesNoSearchOfTheWholeTown) {
    // A fire closes a dead end, or leaves one side of it open.
    const auto links_searched = [](double radius, bool is_barred) {
        Level level = generate_town({16, 16});
        const Point mouth = level.roads.front().points.front();
        level.paths.push_back({.points = {mouth + Point{4.75, 4.75}, mouth + Point{-60, 4.75}}, .width = 3});
        World world = world_of({.level = level});
        world.add_zone({.id = "fire",
                        .type = "fire",
                        .at = mouth + Point{-15, 5.75},
                        .radius = radius,
                        .damage_per_second = 9});
        const PersonId walker = world.add_person({.role = "idler", .at = mouth + Point{-4, 4.75}});
        run_for(world, 2);
        world.send_to(walker, {mouth + Point{-50, 4.75}});
        const std::size_t links = counted_in(world, "route", 1);
        run_for(world, 45);
        EXPECT_EQ(position_of(world, walker).x > mouth.x - 15, is_barred);
        return links;
    };
    EXPECT_LT(links_searched(4, true), 2000U);
    EXPECT_LT(links_searched(0.5, false), 200U);
}

TEST(Cost, HalfTheDetailMovesPeopleHalfAsOftenAndTheyStillKeepApart) {
    WorldDefinition definition{.level = generate_town({3, 3}), .people = 600, .roles = {{"walker"}}};
    World fine = world_of(definition);
    definition.detail = 0.5;
    World coarse = world_of(definition);
    EXPECT_EQ(counted_in(fine, "move and decide", 2), 600U * 20);
    EXPECT_EQ(counted_in(coarse, "move and decide", 2), 600U * 10);
    const Quality quality = run_for(coarse, 60).quality;
    EXPECT_LT(quality.overlap, 0.005);
    EXPECT_EQ(quality.off_ground, 0);
    EXPECT_GT(quality.progress, 1.1);

    ASSERT_TRUE(fine.load(coarse.save()));
    for (World* const world : {&fine, &coarse}) run_for(*world, 2);
    EXPECT_EQ(fine.hash(), coarse.hash());
    EXPECT_THAT(World::create({.level = street(9, 3), .detail = 0.1}).error().message(),
                HasSubstr("detail: is 0.1"));
}

TEST(Cost, EverybodyLooksRoundOnceASecondAndSearchesAreCounted) {
    World world = world_of({.level = generate_town({3, 3})});
    for (int person = 0; person < 40; ++person) ASSERT_TRUE(world.add_person({.at = {5.0 + person, 5}}));
    EXPECT_EQ(counted_in(world, "sense", 1), 40U);
    ASSERT_TRUE(world.send_to(world.bodies().front().id, {{200, 200}}));
    EXPECT_GT(counted_in(world, "route", 1), 50U);
}

TEST(Cost, BodiesCanBeMadeToWaitForAPlayer) {
    WorldDefinition definition{.level = generate_town({6, 6}), .people = 1000, .start_time = 8.5 * 3600};
    EXPECT_GE(world_of(definition).bodies().size(), 700U);
    definition.bodies_need_a_player = true;
    World world = world_of(definition);
    run_for(world, 2);
    EXPECT_TRUE(world.bodies().empty());
    EXPECT_GT(world.crowd().outdoors, 500);
    const PersonId player = world.add_player({.at = {200, 200}});
    world.step();
    EXPECT_THAT(world.bodies().size(), testing::AllOf(testing::Gt(30U), testing::Lt(500U)));
    ASSERT_TRUE(world.remove_person(player));
    run_for(world, 3);
    EXPECT_LT(world.bodies().size(), 10U);
}

TEST(Cost, ASkipInPartsComesToTheSameTown) {
    const WorldDefinition definition{
        .level = generate_town({3, 3}), .people = 200, .bodies_need_a_player = true};
    World whole = world_of(definition);
    World parts = world_of(definition);
    const int at_noon = parts.crowd().outdoors;
    ASSERT_TRUE(whole.skip(12));
    for (int part = 1; part < 48; ++part) ASSERT_TRUE(parts.skip(0.25, true));
    EXPECT_EQ(parts.crowd().outdoors, at_noon);
    ASSERT_TRUE(parts.skip(0.25));
    EXPECT_EQ(parts.town_time(), whole.town_time());
    EXPECT_EQ(parts.crowd().outdoors, whole.crowd().outdoors);
    EXPECT_LT(parts.crowd().outdoors, at_noon / 2);
    const auto opinions_in = [](const World& world) {
        double count = 0;
        for (const EntityId who : world.standing().people())
            count += static_cast<double>(world.standing().opinions_of(who).size());
        return count;
    };
    EXPECT_NEAR(opinions_in(parts) / opinions_in(whole), 1, 0.15);
}

}  // namespace
}  // namespace townsfolk::test
