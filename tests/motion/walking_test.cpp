#include "random.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

TEST(Walking, PacesHaveTheMeasuredMeanAndSpread) {
    World world = world_of({.level = street(60'000, 6), .people = 1500, .roles = {{"walker"}}});
    run_for(world, 6);
    double sum = 0;
    double squares = 0;
    for (const Body& body : world.bodies()) {
        sum += length(body.velocity) / 1500.0;
        squares += dot(body.velocity, body.velocity) / 1500.0;
    }
    EXPECT_NEAR(sum, 1.34, 0.03);
    EXPECT_NEAR(std::sqrt(squares - sum * sum), 0.26, 0.03);
}

TEST(Walking, PeopleKeepToTheSideThatTheLevelNames) {
    for (const Side side : {Side::right, Side::left}) {
        Level level = street(3000, 3);
        level.keep = side;
        World world = world_of({.level = level, .people = 1000, .roles = {{"walker"}}});
        run_for(world, 30);
        const auto on_right = std::ranges::count_if(
            world.bodies(), [](const Body& body) { return body.velocity.x * body.position.y < 0; });
        EXPECT_GT(side == Side::right ? on_right : 1000 - on_right, 850);
    }
}

TEST(Walking, FiftyPushingRoundACornerStayOnTheGround) {
    World world = world_of({.level = {.paths = {{.points = {{-20, 0}, {0, 0}, {0, 20}}, .width = 2}},
                                      .buildings = {{.outline = rectangle({-20, 1}, {-1, 20})}}}});
    for (int person = 0; person < 50; ++person)
        add_walker(world, {-2 - 0.18 * person, 0.6 * (person % 3 - 1)}, {0, 19}, true);
    const Watched watched = run_for(world, 70);
    EXPECT_EQ(watched.quality.off_ground, 0);
    EXPECT_LE(watched.quality.overlap, 0.005);
    EXPECT_EQ(watched.arrivals.size(), 50U);
}

TEST(Walking, NobodyIsCaughtInsideASharpCorner) {
    for (int degrees = 95; degrees < 170; degrees += 12) {
        for (const double width : {1.2, 2.5}) {
            const Point end = direction_at(degrees) * 20;
            World world =
                world_of({.level = {.paths = {{.points = {{-20, 0}, {0, 0}, end}, .width = width}}}});
            add_walker(world, {-19, 0}, end, true);
            add_walker(world, end * 0.7, {-20, 0}, true);
            const Watched watched = run_for(world, 50);
            EXPECT_EQ(watched.arrivals.size(), 2U) << degrees << " " << width;
            EXPECT_EQ(watched.quality.stuck, 0) << degrees << " " << width;
        }
    }
}

TEST(Walking, TwoWayFlowOnANarrowPavementKeepsMoving) {
    for (const double width : {1.2, 1.5, 2.0}) {
        World world = world_of(
            {.level = street(200, width), .people = static_cast<int>(100 * width), .roles = {{"walker"}}});
        const Quality quality = run_for(world, 300).quality;
        EXPECT_GT(quality.progress, 0.8) << width;
        EXPECT_LE(quality.stuck, 0.001) << width;
        EXPECT_LE(quality.overlap, 0.005) << width;
    }
}

TEST(Walking, InAPassageTooNarrowToPassOneSideGivesWay) {
    for (const int each_way : {1, 3}) {
        World world = world_of({.level = {.paths = {{.points = {{-15, 0}, {-5, 0}}, .width = 3},
                                                    {.points = {{-5, 0}, {5, 0}}, .width = 0.6},
                                                    {.points = {{5, 0}, {15, 0}}, .width = 3}}}});
        for (int person = 0; person < each_way; ++person) {
            add_walker(world, {-7.0 - person, 0}, {14, 0}, true);
            add_walker(world, {7.0 + person, 0}, {-14, 0}, true);
        }
        const Watched watched = run_for(world, 70);
        EXPECT_EQ(std::ssize(watched.arrivals), 2 * each_way);
        EXPECT_LE(watched.quality.overlap, 0.005);
    }
}

TEST(Walking, PeopleStepRoundAPlayerWhoMovesOnlyWhenTold) {
    World world = world_of({.level = street(40, 3)});
    const PersonId player = world.add_player({.at = {20, -0.7}});
    for (int person = 0; person < 8; ++person) add_walker(world, {1.0 + person, -0.7}, {39, -0.7}, true);
    double closest = 1e9;
    const Watched watched = run_for(world, 40, [&] { closest = std::min(closest, closest_pair(world)); });
    EXPECT_EQ(watched.arrivals.size(), 8U);
    EXPECT_GT(closest, 0.47);
    EXPECT_EQ(position_of(world, player), (Point{20, -0.7}));
}

TEST(Walking, WhoeverCannotGetOnSaysSoAndTakesAnotherWay) {
    Level level = street(40, 0.7);
    level.paths.push_back({.points = {{5, 0}, {5, 15}, {35, 15}, {35, 0}}, .width = 2});
    World world = world_of({.level = level});
    ASSERT_TRUE(world.add_player({.at = {20, 0}}));
    add_walker(world, {1, 0}, {39, 0});
    Watched watched = run_for(world, 120);
    EXPECT_EQ(watched.events[WalkEvent::Kind::stuck], 1);
    EXPECT_EQ(watched.arrivals.size(), 1U);
}

TEST(Walking, ABridgeCarriesPeopleOverOthersWithoutMeetingThem) {
    World world = world_of({.level = {.paths = {{.points = {{-20, 0}, {-8, 0}}},
                                                {.points = {{-8, 0}, {8, 0}}, .width = 0.8, .layer = 1},
                                                {.points = {{8, 0}, {20, 0}}},
                                                {.points = {{0, -20}, {0, 20}}}}}});
    const PersonId below = world.add_person({.role = "idler", .at = {0, 0}});
    const PersonId over = add_walker(world, {-19, 0}, {19, 0});
    std::vector<int> layers{0};
    const Watched watched = run_for(world, 33, [&] {
        if (world.body_of(over)->layer != layers.back()) layers.push_back(world.body_of(over)->layer);
    });
    EXPECT_THAT(layers, testing::ElementsAre(0, 1, 0));
    EXPECT_EQ(watched.arrivals.size(), 1U);
    EXPECT_EQ(watched.quality.off_ground, 0);
    EXPECT_EQ(position_of(world, below), Point{});
}

TEST(Walking, ARowOfPeopleWhoOnlyStandLetsSomeoneThrough) {
    const auto gets_through = [](MovedBy row_moved_by, std::uint64_t seed) {
        World world =
            world_of({.level = {.paths = {{.points = {{0, 0}, {40, 0}}, .width = 2}}}, .seed = seed});
        for (const double aside : {-0.62, 0.0, 0.62})
            world.set_moved_by(world.add_person({.role = "idler", .at = {20, aside}}), row_moved_by);
        const PersonId who = add_walker(world, {15, 0}, {30, 0});
        run_for(world, 30);
        return position_of(world, who).x > 22;
    };
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        EXPECT_TRUE(gets_through(MovedBy::library, seed)) << seed;
        EXPECT_FALSE(gets_through(MovedBy::host_navigation, seed)) << seed;
    }
}

TEST(Walking, ABuildingInAPathIsWalkedRoundOrBlocksIt) {
    for (const double half_depth : {0.6, 3.0}) {
        Level level = street(40, 4);
        level.buildings = {{.outline = rectangle({18, -half_depth}, {22, half_depth})}};
        World world = world_of({.level = level});
        add_walker(world, {1, 0}, {39, 0});
        Watched watched = run_for(world, 35);
        EXPECT_EQ(watched.quality.off_ground, 0);
        EXPECT_EQ(watched.events[half_depth < 2 ? WalkEvent::Kind::arrived : WalkEvent::Kind::no_route], 1);
    }
}

TEST(Walking, CiviliansRoamWidelyAndPauseNowAndThen) {
    World world = world_of({.level = generate_town(), .people = 60, .roles = {{"civilian"}}});
    std::map<std::string_view, double> samples;
    const Quality quality = run_for(world, 200, [&] {
                                for (const Body& body : world.bodies())
                                    samples[world.text_of(body.activity)] += 1.0 / (60 * 6000);
                            }).quality;
    EXPECT_GT(samples["wander"], 0.6);
    EXPECT_GT(samples["pause"], 0.01);
    EXPECT_LT(samples["pause"], 0.15);
    EXPECT_GT(quality.progress, 1.15);
    EXPECT_EQ(quality.off_ground, 0);
}

TEST(Walking, NobodyShakesSpinsOrSlides) {
    World world = world_of({.level = generate_town({.columns = 3, .rows = 3}), .people = 1500});
    std::map<std::uint32_t, Body> before;
    double samples = 0;
    double jolts = 0;
    double slides = 0;
    float sharpest_turn = 1;
    run_for(world, 40, [&] {
        for (const WalkEvent& event : world.events().walks) {
            if (event.kind == WalkEvent::Kind::came_out || event.kind == WalkEvent::Kind::appeared)
                before.erase(event.who.index);
        }
        if (world.ticks() % 3 != 0) return;
        for (const Body& body : world.bodies()) {
            const Body last = std::exchange(before.try_emplace(body.id.index, body).first->second, body);
            ++samples;
            jolts += length(body.velocity - last.velocity) * 10 > 4 ? 1 : 0;
            slides +=
                std::abs(cross(body.facing, body.velocity)) > 0.4 || dot(body.facing, body.velocity) < -0.4
                    ? 1
                    : 0;
            sharpest_turn = std::min(sharpest_turn, dot(body.facing, last.facing));
        }
    });
    EXPECT_LT(jolts / samples, 0.002);
    EXPECT_LT(slides / samples, 0.002);
    EXPECT_GT(sharpest_turn, direction_at(36.5).x);
    EXPECT_LT(sharpest_turn, direction_at(20).x);
}

TEST(Walking, TheTickRateDoesNotChangeHowLongAWalkTakes) {
    for (const int rate : {10, 15, 30, 60, 144}) {
        World world = world_of({.level = street(50, 2), .ticks_per_second = rate});
        add_walker(world, {1, 0}, {41.2, 0});
        EXPECT_NEAR(run_for(world, 35).arrivals[0], 30.7, 0.6) << rate;
    }
}

TEST(Walking, ACompanionWhoIsStreetsBehindCatchesUp) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        World world = world_of({.level = generate_town({4, 4, seed}), .people = 0, .seed = seed});
        const PersonId leader = world.add_person({.role = "walker", .at = {165, 85}});
        const PersonId companion = world.add_person({.at = {25, 85}, .companion = leader});
        double nearest = 1e9;
        run_for(world, 400, [&] {
            nearest = std::min(nearest, distance(position_of(world, leader), position_of(world, companion)));
        });
        EXPECT_LT(nearest, 2) << seed;
        EXPECT_LT(distance(position_of(world, leader), position_of(world, companion)), 5) << seed;
    }
}

/// The share of the time that a pair spends more beside than behind each other.
double share_abreast(double width) {
    World world = world_of({.level = street(100, width)});
    const PersonId leader = add_walker(world, {3, 0}, {99, 0});
    const PersonId companion =
        world.add_person({.role = "walker", .at = {2, 0}, .pace = 0.9F, .companion = leader});
    run_for(world, 10);
    double abreast = 0;
    run_for(world, 50, [&] {
        const Point apart = position_of(world, leader) - position_of(world, companion);
        EXPECT_LT(length(apart), 1.3);
        abreast += std::abs(apart.y) > std::abs(apart.x) ? 1.0 / 1500 : 0;
    });
    return abreast;
}

TEST(Companions, WalkAbreastWhereThereIsRoomAndInFileWhereThereIsNot) {
    EXPECT_GT(share_abreast(2.5), 0.95);
    EXPECT_LT(share_abreast(0.9), 0.05);
}

TEST(Companions, FindEachOtherAndCarryOnWhenTheLeaderGoes) {
    // With no needs, since each would walk to a bench at its own pace.
    Content content;
    ASSERT_TRUE(content.add(R"({"roles": {"stroller": {"routine": ["wander"]}}})"));
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        World world = world_of({.level = generate_town(), .content = content, .seed = seed});
        const PersonId leader = world.add_person({.role = "stroller", .at = {5, 5}});
        const PersonId second = world.add_person({.role = "stroller", .at = {40, 5}, .companion = leader});
        const PersonId third = world.add_person({.role = "stroller", .at = {5, 30}, .companion = second});
        run_for(world, 120);
        EXPECT_LT(distance(position_of(world, leader), position_of(world, third)), 3) << seed;
        ASSERT_TRUE(world.remove_person(leader));
        Watched watched = run_for(world, 60);
        EXPECT_GT(watched.metres_walked[third.index], 40) << seed;
        EXPECT_LT(distance(position_of(world, second), position_of(world, third)), 2) << seed;
    }
}

}  // namespace
}  // namespace townsfolk::test
