#include "meshes.hpp"
#include "save_support.hpp"

namespace townsfolk::test {
namespace {

using Ended = WalkEvent::Kind;

ObstacleDefinition block(Point low, Point high, const std::string& id = "block") {
    return {.id = id, .outline = rectangle(low, high)};
}

/// Fails the test if anybody is inside it.
std::function<void()> keep_out_of(const World& world, const ObstacleDefinition& obstacle) {
    return [&world, obstacle] {
        for (const Body& body : world.bodies())
            ASSERT_FALSE(ring_contains(obstacle.outline, body.position)) << world.time();
    };
}

TEST(Obstacles, ACrateOnHalfAPavementIsPassedAndOneOnAllOfItIsNot) {
    for (const double side : {-1.0, 1.0}) {
        for (const double reach : {0.0, 2.0}) {
            World world = world_of({.level = street(60, 3)});
            const ObstacleDefinition crate = block({29, side * 2}, {31, -side * reach});
            const PersonId who = add_walker(world, {2, 0}, {58, 0});
            run_for(world, 3);
            ASSERT_TRUE(world.set_obstacle(crate));
            const auto [ending, seconds] = walk_out(world, who, 60, keep_out_of(world, crate));
            EXPECT_EQ(ending, reach == 0 ? Ended::arrived : Ended::no_route);
            EXPECT_LT(seconds, 41.5);
        }
    }
}

TEST(Obstacles, ACrowdFlowsBothWaysPastACrate) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        World world = world_of({.level = street(60, 3), .people = 24, .seed = seed, .roles = {{"roamer"}}});
        const ObstacleDefinition crate = block({29, -2}, {31, 0});
        ASSERT_TRUE(world.set_obstacle(crate));
        const Watched watched = run_for(world, 180, keep_out_of(world, crate));
        EXPECT_LE(watched.quality.overlap, 0.005);
        EXPECT_LE(watched.quality.stuck, 0.001);
        EXPECT_GT(watched.quality.progress, 1);
    }
}

TEST(Obstacles, AWallBuiltAcrossASquareIsWalkedRound) {
    Level mesh;
    add_floor(mesh.mesh, {-20, -20}, {20, 20}, 0);
    for (const Level& level : {field(40), mesh}) {
        for (const double end : {15.0, 21.0}) {
            World world = world_of({.level = level});
            const PersonId who = add_walker(world, {-15, 0}, {15, 0});
            run_for(world, 2);
            const ObstacleDefinition wall = block({-0.1, -21}, {0.1, end});
            ASSERT_TRUE(world.set_obstacle(wall));
            const auto [ending, seconds] = walk_out(world, who, 60, keep_out_of(world, wall));
            EXPECT_EQ(ending, end < 20 ? Ended::arrived : Ended::no_route);
            // The shortest way takes 30.5 s.
            EXPECT_LT(seconds, 34);
            ASSERT_TRUE(world.remove_obstacle("block"));
            ASSERT_TRUE(world.send_to(who, {{-15, 5}}));
            EXPECT_EQ(walk_out(world, who, 25).first, Ended::arrived);
        }
    }
}

TEST(Obstacles, AnotherStreetIsTakenWhereThereIsNoRoom) {
    World world = world_of({.level = {.paths = {{.points = {{0, 0}, {40, 0}, {40, 20}, {0, 20}, {0, 0}}}}}});
    ASSERT_TRUE(world.set_obstacle({.id = "rubble", .at = {20, 0}, .radius = 2}));
    const PersonId who = add_walker(world, {10, 0}, {30, 0});
    const auto [ending, seconds] = walk_out(world, who, 100);
    EXPECT_EQ(ending, Ended::arrived);
    EXPECT_GT(seconds, 65);
}

TEST(Obstacles, OnePutDownOnPeopleMovesThemOutAndShutsNobodyIn) {
    // The nearest free ground is the slit between it and the end of the street.
    World world = world_of({.level = street(30, 3)});
    std::vector<PersonId> people;
    for (const Point at : {Point{0.5, 0}, Point{1, 0.8}, Point{1.5, -0.7}, Point{2.5, 0}})
        people.push_back(add_walker(world, at, at));
    run_for(world, 1);
    const ObstacleDefinition crate = block({-0.4, -2}, {4, 2});
    ASSERT_TRUE(world.set_obstacle(crate));
    run_for(world, 2, keep_out_of(world, crate));
    EXPECT_GT(closest_pair(world), 0.45);
    for (const PersonId who : people) ASSERT_TRUE(world.send_to(who, {{20.0 + who.index, 0}}));
    EXPECT_EQ(run_for(world, 25).arrivals.size(), people.size());
}

TEST(Obstacles, OneThatIsMovedAlongPushesPeopleAside) {
    World world = world_of({.level = field(20), .people = 40, .roles = {{"roamer"}}});
    for (int tick = 0; tick < 500; ++tick) {
        const ObstacleDefinition cart = block({-9 + tick / 30.0, -1}, {-7 + tick / 30.0, 1});
        ASSERT_TRUE(world.set_obstacle(cart));
        world.step();
        keep_out_of(world, cart)();
    }
    EXPECT_EQ(world.obstacles().size(), 1);
}

TEST(Obstacles, OneBlocksSightOnlyIfAskedAndOnlyItsOwnFloor) {
    World world = world_of({.level = {.mesh = spiral(3)}});
    for (const bool blocks_sight : {false, true}) {
        ASSERT_TRUE(world.set_obstacle({.id = "screen",
                                        .outline = {{0, 2}, {0, 7}},
                                        .height = on_spiral(1.25).height,
                                        .blocks_sight = blocks_sight}));
        EXPECT_EQ(world.has_sight(on_spiral(1.2), on_spiral(1.3)), !blocks_sight);
        EXPECT_TRUE(world.has_sight(on_spiral(0.2), on_spiral(0.3)));
    }
    for (const int turn : {0, 1, 2}) {
        const PersonId who = add_climber(world, on_spiral(turn + 0.1), on_spiral(turn + 0.4));
        EXPECT_EQ(walk_out(world, who, 20).first, turn == 1 ? Ended::no_route : Ended::arrived);
    }
}

TEST(Obstacles, AVehicleIsOneWhileItStands) {
    World world = world_of({.level = street(40, 3)});
    const PersonId who = add_walker(world, {10, 0}, {10, 0});
    const auto try_to_pass = [&](std::span<const Vehicle> vehicles) {
        EXPECT_TRUE(world.report_vehicles(vehicles));
        run_for(world, 2);
        EXPECT_TRUE(world.send_to(who, {{position_of(world, who).x < 20 ? 30.0 : 10.0, 0}}));
        return walk_out(world, who, 25).first;
    };
    // It has driven on to the pavement from the side, and so stands across it.
    ASSERT_TRUE(world.report_vehicles(std::array{Vehicle{.at = {20, -0.1}, .velocity = {0, 1}}}));
    run_for(world, 0.2);
    EXPECT_EQ(try_to_pass(std::array{Vehicle{.at = {20, 0}}}), Ended::no_route);
    World loaded = world_of({.level = street(40, 3)});
    ASSERT_TRUE(loaded.load(world.save()));
    EXPECT_EQ(loaded.hash(), world.hash());
    EXPECT_EQ(try_to_pass({}), Ended::arrived);
    EXPECT_EQ(try_to_pass(std::array{Vehicle{.at = {20, -1}}}), Ended::arrived);
}

TEST(Obstacles, NobodyFleesThroughOneOrRoundItsEnd) {
    for (const bool has_wall : {false, true}) {
        World world = world_of({.level = street(60, 3)});
        const PersonId who = add_walker(world, {27, 0}, {27, 0});
        if (has_wall) {
            ASSERT_TRUE(world.set_obstacle(block({30, -1.5}, {30.2, 1.5})));
        }
        run_for(world, 1);
        ASSERT_TRUE(world.report_blast({{24, 0}}));
        double farthest = 0;
        run_for(world, 20, [&] { farthest = std::max(farthest, position_of(world, who).x); });
        EXPECT_EQ(farthest < 30, has_wall);
    }
}

TEST(Obstacles, AFaultyOneIsRefusedAndChangesNothing) {
    World world = world_of({.level = field(20)});
    ASSERT_TRUE(world.set_obstacle(block({0, 0}, {1, 1})));
    const std::uint64_t hash = world.hash();
    const auto fault_of = [&](const ObstacleDefinition& obstacle) {
        return world.set_obstacle(obstacle).error().message();
    };
    EXPECT_THAT(fault_of({.radius = 1}), HasSubstr("id: is empty"));
    EXPECT_THAT(fault_of({.id = "block"}), HasSubstr("radius"));
    EXPECT_THAT(fault_of({.id = "block", .outline = {{0, 0}, {2, 2}, {2, 0}, {0, 2}}}), HasSubstr("outline"));
    EXPECT_THAT(fault_of({.id = "block", .outline = {{0, 0}, {2000, 0}}}), HasSubstr("1000 m across"));
    EXPECT_THAT(fault_of({.id = "block", .at = {std::nan(""), 0}, .radius = 1}), HasSubstr("at"));
    EXPECT_THAT(world.remove_obstacle("crate").error().message(), HasSubstr("no obstacle has the id"));
    EXPECT_EQ(world.hash(), hash);
}

TEST(Closures, OneAheadOnTheSameStretchStopsAWalkerAndThoseThatOverlapAreCounted) {
    World world = world_of({.level = street(100, 3)});
    const PersonId who = add_walker(world, {1, 0}, {99, 0});
    run_for(world, 1);
    for (const double x : {50, 51}) ASSERT_TRUE(world.set_closed({{x, 0}}, 2, true));
    EXPECT_EQ(walk_out(world, who, 80).first, Ended::no_route);
    for (const double x : {51, 50}) {
        ASSERT_TRUE(world.set_closed({{x, 0}}, 2, false));
        ASSERT_TRUE(world.load(without_resume(world.save())));
        ASSERT_TRUE(world.send_to(who, {{99, 0}}));
        EXPECT_EQ(walk_out(world, who, 80).first, x == 50 ? Ended::arrived : Ended::no_route);
    }
}

}  // namespace
}  // namespace townsfolk::test
