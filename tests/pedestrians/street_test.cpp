#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

Level road_with_crossing(bool has_signals) {
    return {.roads = {{.points = {{0, 0}, {200, 0}}}},
            .paths = {{.points = {{100, -4.75}, {100, 4.75}},
                       .width = 3,
                       .kind = PathKind::crossing,
                       .signals = has_signals}}};
}

PersonId send_across(World& world, const std::string& role, double x = 90, double side = -1) {
    return world.add_person({.role = role,
                             .at = {x, 4.75 * side},
                             .pace = 1.34F,
                             .goal = Point{112, -4.75 * side},
                             .leaves_at_goal = true});
}

bool is_in_road(const Body& body) {
    return std::abs(body.position.y) < 3.5;
}

TEST(Kerb, PeopleWaitForGreenAndDoNotStopHalfWay) {
    for (const char* role : {"idler", "walker"}) {
        World world = world_of({.level = road_with_crossing(true)});
        world.set_signal(0, false);
        const PersonId who = send_across(world, role);
        bool was_in_road = false;
        const Quality quality = run_for(world, 40, [&] {
                                    was_in_road =
                                        was_in_road || std::ranges::any_of(world.bodies(), is_in_road);
                                }).quality;
        ASSERT_EQ(was_in_road, std::string(role) == "walker");
        if (was_in_road) continue;
        EXPECT_EQ(quality.stuck, 0);
        EXPECT_FALSE(world.is_occupied(0));
        world.set_signal(0, true);
        run_for(world, 3);
        EXPECT_TRUE(world.is_occupied(0));
        world.set_signal(0, false);
        run_for(world, 7);
        EXPECT_GT(position_of(world, who).y, 3.5);
    }
}

TEST(Kerb, ASignalRunsByItself) {
    World world = world_of({.level = road_with_crossing(true)});
    double green = 0;
    run_for(world, 440, [&] { green += world.is_green(0) ? 1.0 / 30 : 0; });
    EXPECT_NEAR(green, 160, 2);
    EXPECT_FALSE(world_of({.level = road_with_crossing(false)}).is_green(0));
}

TEST(Kerb, PeopleWaitForAGapInTraffic) {
    const auto crosses = [](double seconds_between_cars) {
        World world = world_of({.level = road_with_crossing(false)});
        send_across(world, "idler");
        std::size_t hits = 0;
        auto watched = run_for(world, 80, [&] {
            std::vector<Vehicle> cars;
            for (int car = -30; car < 5; ++car)
                cars.push_back({.at = {100 + 10 * (world.time() + car * seconds_between_cars), -1.75},
                                .velocity = {10, 0}});
            world.report_vehicles(cars);
            hits += world.events().knock_downs.size();
        });
        EXPECT_EQ(hits, 0U);
        return watched.events[WalkEvent::Kind::left] == 1;
    };
    EXPECT_FALSE(crosses(3));
    EXPECT_TRUE(crosses(14));
}

TEST(Kerb, WaitersLeaveRoomForThoseCrossing) {
    World world = world_of({.level = road_with_crossing(true)});
    world.set_signal(0, false);
    for (int waiter = 0; waiter < 8; ++waiter) send_across(world, "idler", 84 + 1.5 * waiter);
    run_for(world, 25);
    EXPECT_TRUE(std::ranges::none_of(world.bodies(), is_in_road));
    send_across(world, "walker", 98, 1);
    EXPECT_EQ(run_for(world, 22).events[WalkEvent::Kind::left], 1);
    world.set_signal(0, true);
    EXPECT_EQ(run_for(world, 35).events[WalkEvent::Kind::left], 8);
}

TEST(Kerb, ACommuterHaltsEvenAtAnEmptyRoad) {
    const auto slowest = [](const std::string& role) {
        World world = world_of({.level = road_with_crossing(false)});
        const PersonId who = send_across(world, role);
        run_for(world, 3);
        float least = 9;
        run_for(world, 12, [&] { least = std::min(least, length(world.body_of(who)->velocity)); });
        return least;
    };
    EXPECT_LT(slowest("commuter"), 0.1);
    EXPECT_GT(slowest("idler"), 0.6);
}

TEST(Vehicles, OnlyAMovingOneThatTouchesKnocksDownAndThatFreesWhatWasHeld) {
    const auto hits = [](double y, float speed) {
        World world = world_of({.level = street_with({{.kind = "bench", .at = {20, 1.2}}})});
        EXPECT_TRUE(world.add_person({.role = "idler", .at = {19, 0}, .needs = {{"sit", 1}}}));
        EXPECT_TRUE(world.add_person({.role = "foot_officer", .at = {30, -1}, .pace = 0.1F}));
        Diary diary;
        diary.follow(world, 6);
        std::size_t reports = 0;
        run_for(world, 20.0 / speed, [&] {
            world.report_vehicles(
                std::array{Vehicle{.at = {5 + speed * (world.time() - 6), y}, .velocity = {speed, 0}}});
            diary.read(world);
            reports += world.events().reports.size();
            for (const KnockDownEvent& event : world.events().knock_downs)
                EXPECT_NEAR(event.speed, speed, 0.1);
        });
        EXPECT_EQ(std::cmp_equal(reports, 1), diary.owners.empty());
        return diary.count("knocked_down");
    };
    EXPECT_EQ(hits(1.5, 10), 1);
    EXPECT_EQ(hits(1.5, 40), 1);
    EXPECT_EQ(hits(3.5, 10), 0);
    EXPECT_EQ(hits(1.5, 1.5F), 0);
}

TEST(Fright, FlightRestartsWithEachAlarmSkirtsAWallAndEndsOnThePavement) {
    Level level = street(80, 3);
    level.buildings = {{.outline = rectangle({30, 3}, {50, 20})}};
    World world = world_of({.level = level});
    const PersonId who = world.add_person({.role = "idler", .at = {40, 0.5}});
    world.report_blast({{40, -5}});
    run_for(world, 2);
    world.report_blast({{40, -5}});
    run_for(world, 2.8);
    EXPECT_EQ(activity_of(world, who), "flee");
    EXPECT_GT(distance(position_of(world, who), {40, -5}), 14);
    EXPECT_EQ(run_for(world, 15).quality.off_ground, 0);
    EXPECT_TRUE(world.is_on_ground({position_of(world, who)}));
    EXPECT_FALSE(world.body_of(who)->is_in_flight);
}

TEST(Fright, AShopkeeperWhoCannotGetInFleesAndThenGoesBack) {
    World world = world_of({.level = street_with({{.kind = "shop", .at = {75, 1.5}}})});
    const PersonId keeper = world.add_person({.role = "shopkeeper", .at = {10, 0}, .pace = 1.34F});
    world.report_blast({{5, 0}});
    Diary diary;
    diary.follow(world, 50);
    EXPECT_EQ(diary.count("take_cover", Ending::timed_out), 1);
    EXPECT_EQ(diary.count("flee", Ending::done), 1);
    EXPECT_LT(distance(position_of(world, keeper), {75, 1.5}), 3);
}

TEST(Fright, AnOfficerReportsWhatItSees) {
    const auto reports = [](bool has_wall) {
        Level level = street(80, 3);
        if (has_wall) level.buildings = {{.outline = rectangle({0, 3}, {80, 5})}};
        World world = world_of({.level = level});
        EXPECT_TRUE(world.add_person({.role = "foot_officer", .at = {40, 0}}));
        world.report_shot({{45, 10}}, {{50, 12}});
        world.step();
        return world.events().reports.size();
    };
    EXPECT_EQ(reports(false), 1U);
    EXPECT_EQ(reports(true), 0U);
}

TEST(Street, ABadCallChangesNothing) {
    World world = world_of({.level = road_with_crossing(true), .people = 10});
    const std::uint64_t before = world.hash();
    const double nan = std::nan("");
    EXPECT_FALSE(world.report_vehicles(std::array{Vehicle{}, Vehicle{.at = {nan, 0}}}));
    EXPECT_FALSE(world.report_shot({{0, 0}}, {{nan, 0}}));
    EXPECT_FALSE(world.bus_arrives({3, 1}, 5));
    EXPECT_FALSE(world.set_signal(99, true));
    EXPECT_FALSE(world.skip(-1));
    EXPECT_FALSE(world.set_view({}, {}));
    EXPECT_FALSE(world.add_player({.view = {.range = -1}}));
    EXPECT_FALSE(world.add_person({.name = "#1"}));
    EXPECT_EQ(world.hash(), before);
}

TEST(Vehicles, ACreepingOneNudgesPeopleAside) {
    for (const double y : {0.0, 0.3, 5.0}) {
        World world = world_of({.level = field(60)});
        const PersonId who = world.add_person({.role = "idler", .at = {0, y}});
        Diary diary;
        double farthest = 0;
        run_for(world, 20, [&] {
            const Vehicle car{.at = {world.time() - 10, 0}, .velocity = {1, 0}};
            world.report_vehicles(std::array{car});
            diary.read(world);
            const Point way = position_of(world, who) - car.at;
            EXPECT_GT(std::max(std::abs(way.x) - car.length / 2, std::abs(way.y) - car.width / 2), -0.25);
            farthest = std::max(farthest, distance(position_of(world, who), {0, y}));
        });
        EXPECT_EQ(farthest > 0.5, y < 1);
        EXPECT_LT(farthest, 2.5);
        EXPECT_EQ(diary.count("knocked_down"), 0);
    }
}

TEST(Vehicles, NobodyWalksThroughTheSideOfOne) {
    for (const float length : {60.0F, 4.0F}) {
        World world = world_of({.level = field(200)});
        const PersonId who = add_walker(world, {0, 5}, {0, -10});
        Diary diary;
        run_for(world, 10, [&] {
            world.report_vehicles(std::array{
                Vehicle{.at = {5 * world.time() + 2 - length / 2, 0}, .velocity = {5, 0}, .length = length}});
            diary.read(world);
        });
        EXPECT_EQ(position_of(world, who).y > 0.7, length > 10);
        EXPECT_EQ(diary.count("knocked_down"), 0);
    }
}

TEST(Vehicles, SomeoneBraveHelpsWhoeverIsKnockedDown) {
    for (const char* role : {"foot_officer", "idler"}) {
        World world = world_of({.level = road_with_crossing(false)});
        EXPECT_TRUE(world.add_person({.role = "idler", .at = {100, 1.75}}));
        EXPECT_TRUE(world.add_person({.role = role, .at = {104, 4.75}}));
        world.report_vehicles(std::array{Vehicle{.at = {99, 1.75}, .velocity = {15, 0}}});
        Diary diary;
        diary.follow(world, 0.2);
        world.report_vehicles({});
        diary.follow(world, 30);
        EXPECT_EQ(diary.count("knocked_down"), 1);
        EXPECT_EQ(std::ranges::count(diary.raised, "helped"), std::string(role) == "idler" ? 0 : 1);
    }
}

TEST(Buses, TheFirstComerKeepsItsTurnWhenOneLeavesTooSoon) {
    Playback playback = *Playback::start(scene_from(project_file("tests/scenes/bus-stop.json")));
    World& world = playback.world();
    const PlaceId stop = world.find_place("stop");
    std::vector<std::string> boarded;
    const auto watch = [&] {
        for (const WalkEvent& event : world.events().walks) {
            if (event.kind == WalkEvent::Kind::boarded) boarded.push_back(world.name_of(event.who));
        }
    };
    run_for(world, 40);
    world.bus_arrives(stop, 6, Point{110, 3.4});
    run_for(world, 1, watch);
    world.bus_leaves(stop);
    run_for(world, 10, watch);
    EXPECT_TRUE(boarded.empty());
    world.bus_arrives(stop, 6);
    run_for(world, 60, watch);
    EXPECT_THAT(boarded, testing::ElementsAre("p0", "p1", "p2", "p3", "p4", "p5"));
}

}  // namespace
}  // namespace townsfolk::test
