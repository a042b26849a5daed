#include "hilly_levels.hpp"
#include "meshes.hpp"
#include "save_support.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk::test {
namespace {

constexpr auto has_arrived = WalkEvent::Kind::arrived;

Level ramp_path(float rise, PathKind kind = PathKind::pavement) {
    return {.paths = {{.points = {{0, 0}, {20, 0}}, .width = 3, .kind = kind, .heights = {0, rise}}}};
}

double seconds_over(const Level& level, Point from, Point to) {
    World world = world_of({.level = level});
    const auto [ending, seconds] = walk_out(world, add_walker(world, from, to), 200);
    EXPECT_EQ(ending, has_arrived);
    return seconds;
}

TEST(Heights, StepsAndSlopesSlowPeople) {
    const Point foot{1, 0};
    const Point top{19, 0};
    const double flat = seconds_over(ramp_path(0), foot, top);
    EXPECT_NEAR(flat, 18 / 1.34, 1.5);
    EXPECT_NEAR(flat / seconds_over(ramp_path(4), foot, top), 0.77, 0.05);
    EXPECT_NEAR(flat / seconds_over(ramp_path(11.6F, PathKind::steps), foot, top), 0.46, 0.05);
    EXPECT_NEAR(flat / seconds_over(ramp_path(11.6F, PathKind::steps), top, foot), 0.52, 0.05);
    EXPECT_LT(flat / seconds_over(ramp_path(0, PathKind::steps), foot, top), 0.6);

    Level slope;
    add_quad(slope.mesh, {{{{0, -2}, 0}, {{20, -2}, 4}, {{20, 2}, 4}, {{0, 2}, 0}}});
    EXPECT_NEAR(flat / seconds_over(slope, foot, top), 0.77, 0.05);
    Level treads;
    for (int tread = 0; tread < 67; ++tread)
        add_floor(treads.mesh, {0.3 * tread, -2}, {0.3 * (tread + 1), 2}, 0.17F * static_cast<float>(tread));
    EXPECT_NEAR(flat / seconds_over(treads, foot, top), 0.5, 0.12);
}

TEST(Heights, AHillyTownHasEverybodyOnItsGround) {
    const Level level = on_hills(generate_town({3, 3}));
    for (const std::uint64_t seed : {1, 2}) {
        World world = world_of({.level = *parse_level(to_json(level)), .people = 300, .seed = seed});
        EXPECT_EQ(world.ground().connected_share, 1);
        std::map<std::uint64_t, float> last;
        double worst_step = 0;
        double worst = 0;
        const Watched watched = run_for(world, 90, [&] {
            for (const Body& body : world.bodies()) {
                // Pavements are level with their road, and the hill is not.
                worst = std::max<double>(worst, std::abs(body.height - hill_height(body.position)));
                const auto [known, is_new] = last.try_emplace(entity_of(body.id), body.height);
                const double step = std::abs(std::exchange(known->second, body.height) - body.height);
                // So there is a real step between a pavement and a park.
                const auto is_at_edge = [&](const Area& area) {
                    const Box box = bounds_of(area.outline);
                    return box.grown(1).contains(body.position) && !box.grown(-1).contains(body.position);
                };
                if (std::ranges::none_of(level.areas, is_at_edge)) worst_step = std::max(worst_step, step);
            }
        });
        EXPECT_LT(worst, 1.2);
        EXPECT_LT(worst_step, 0.25);
        EXPECT_EQ(watched.quality.off_ground, 0);
        EXPECT_LT(watched.quality.stuck, 0.001);
        EXPECT_EQ(watched.events.count(WalkEvent::Kind::no_route), 0);
    }
}

TEST(Heights, AnAreaIsThePlaneThroughItsCornersRoundItsHoles) {
    const auto plane = [](Point at) { return static_cast<float>(0.1 * at.x - 0.2 * at.y); };
    Area area{.outline = {{0, 0}, {30, 0}, {30, 10}, {10, 10}, {10, 30}, {0, 30}},
              .holes = {rectangle({3, 3}, {7, 7})}};
    for (const Ring& ring : {area.outline, area.holes[0]})
        std::ranges::transform(ring, std::back_inserter(area.heights), plane);
    World world = world_of({.level = {.areas = {area}}, .people = 30, .roles = {{"roamer"}}});
    // Of 484 square metres, less a margin along its edges.
    EXPECT_NEAR(world.ground().area, 445, 20);
    EXPECT_FALSE(world.is_on_ground({{5, 5}}));
    run_for(world, 30, [&] {
        for (const Body& body : world.bodies()) ASSERT_NEAR(body.height, plane(body.position), 0.01);
    });
}

TEST(Heights, WhatIsFarFromItsGroundIsRefusedOrWarnedOf) {
    EXPECT_THAT(World::create({.level = ramp_path(50)}).error().message(),
                HasSubstr("paths[0].points[1]: is 50 m above or below"));
    Level level = ramp_path(4);
    level.gates = {{"near", {{5, -2}}, {{5, 2}}}};
    level.places = {{.id = "seat", .kind = "bench", .at = {10, 1}, .height = 2}};
    level.links = {{.id = "lift", .from = {{1, 0}}, .to = {{19, 0}, 0, 4}}};
    EXPECT_TRUE(world_of({.level = level}).warnings().empty());
    level.gates.push_back({"far", {{5, 20}}, {{5, 24}}});
    level.places[0].height = 30;
    const World world = world_of({.level = level});
    ASSERT_EQ(world.warnings().size(), 2U);
    EXPECT_THAT(world.warnings()[0].message(), HasSubstr("is at a height of 30 m"));
    EXPECT_THAT(world.warnings()[1].message(), HasSubstr("\"far\" crosses no ground"));
    level.links[0].to.height = 13;
    EXPECT_THAT(World::create({.level = level}).error().message(),
                HasSubstr("links[0].to: [19, 0], at a height of 13 m, has no ground"));
}

TEST(Heights, PathsThatCrossAFloorApartDoNotJoin) {
    for (const float bridge : {0.3F, 5.0F}) {
        World world =
            world_of({.level = {.paths = {{.points = {{-20, 0}, {20, 0}}},
                                          {.points = {{0, -20}, {0, 20}}, .heights = {bridge, bridge}}}}});
        EXPECT_EQ(walk_out(world, add_walker(world, {-15, 0}, {0, 15}), 60).first,
                  bridge < 1 ? has_arrived : WalkEvent::Kind::no_route);
    }
}

/// The spiral as a mesh, and as a path.
std::array<Level, 2> spirals() {
    Path path{.width = 3};
    for (int step = 0; step <= 96; ++step) {
        path.points.push_back(on_spiral(step / 32.0).at);
        path.heights.push_back(on_spiral(step / 32.0).height);
    }
    return {Level{.mesh = spiral(3)}, Level{.paths = {path}}};
}

TEST(Heights, ASpiralIsClimbedTurnByTurnToThePointOverhead) {
    for (const Level& level : spirals()) {
        World world = world_of({.level = level});
        const PersonId who = add_climber(world, on_spiral(0.1), on_spiral(2.1));
        float last = on_spiral(0.1).height;
        const auto [ending, seconds] = walk_out(world, who, 120, [&] {
            ASSERT_NEAR(std::exchange(last, location_of(world, who).height), location_of(world, who).height,
                        0.1);
        });
        EXPECT_EQ(ending, has_arrived);
        EXPECT_GT(seconds, 28);
        EXPECT_NEAR(last, 6.3, 0.1);
    }
}

TEST(Heights, ThoseAboveOneAnotherOnASpiralNeverPushGreetOrWitnessEachOther) {
    for (const Level& level : spirals()) {
        // With no turn between them, they do all three.
        for (const int turns_apart : {0, 1, 2}) {
            World world = world_of({.level = level});
            const Location below = on_spiral(0.4);
            const Location above = on_spiral(0.402 + turns_apart);
            const PersonId lower = add_climber(world, below, below);
            const PersonId upper = add_climber(world, above, above);
            run_for(world, 3);
            EXPECT_EQ(distance(position_of(world, lower), position_of(world, upper)) > 0.4, turns_apart == 0);

            ASSERT_TRUE(world.report_face(lower, -0.5));
            world.step();
            EXPECT_EQ(std::ranges::count(world.events().standing, 1, &StandingEvent::witnesses),
                      turns_apart == 0 ? 1 : 0);

            ASSERT_TRUE(world.remove_person(upper));
            const Location visitor = on_spiral(0.45 + turns_apart);
            const PersonId player = world.add_player({.at = visitor.at, .height = visitor.height});
            bool is_greeted = false;
            run_for(world, 10, [&] {
                is_greeted =
                    is_greeted || std::ranges::count(world.events().speech, player, &SpeechEvent::to) > 0;
            });
            EXPECT_EQ(is_greeted, turns_apart == 0);
        }
    }
}

TEST(Heights, NobodyIsSeenAcrossTheWellOfASpiralFromATurnAbove) {
    for (const Level& level : spirals()) {
        const World world = world_of({.level = level});
        EXPECT_TRUE(world.has_sight(on_spiral(0.2), on_spiral(0.5)));
        for (int tenths = 7; tenths < 26; ++tenths)
            EXPECT_FALSE(world.has_sight(on_spiral(0.2), on_spiral(0.2 + tenths / 10.0))) << tenths;
    }
    // Up a hill, one is.
    const World hill = world_of({.level = ramp_path(6)});
    EXPECT_TRUE(hill.has_sight({{1, 0}}, {{19, 0}}));
}

TEST(Heights, ACrowdOnASpiralKeepsToItsFloorsAndGoesOnAlikeFromASave) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        const WorldDefinition definition{
            .level = {.mesh = spiral(3)}, .people = 40, .seed = seed, .roles = {{"roamer"}}};
        World world = world_of(definition);
        double worst = 0;
        const Watched watched = run_for(world, 120, [&] {
            if (world.ticks() == 1500) world.report_blast(on_spiral(1.5));
            for (const Body& body : world.ticks() % 7 == 0 ? world.bodies() : std::span<const Body>{})
                worst = std::max(worst, height_error(definition.level.mesh, body));
        });
        EXPECT_LT(worst, 0.05);
        EXPECT_LE(watched.quality.overlap, 0.005);
        EXPECT_LE(watched.quality.stuck, 0.001);

        World exact = world_of(definition);
        World durable = world_of(definition);
        ASSERT_TRUE(exact.load(world.save()));
        ASSERT_TRUE(durable.load(without_resume(world.save())));
        for (const Body& body : world.bodies())
            EXPECT_NEAR(durable.body_of(body.id)->height, body.height, 0.05);
        run_for(world, 5);
        run_for(exact, 5);
        EXPECT_EQ(exact.hash(), world.hash());
    }
}

TEST(Heights, PeopleFollowTheGroundWhenALevelIsRaisedOrFlattenedUnderThem) {
    World world = world_of({.level = street(20, 3), .people = 10, .roles = {{"roamer"}}});
    for (const float rise : {8.0F, 0.0F}) {
        run_for(world, 2);
        ASSERT_TRUE(world.replace_level(ramp_path(rise)));
        EXPECT_EQ(warnings_of(world), "");
        ASSERT_EQ(world.bodies().size(), 10);
        for (const Body& body : world.bodies())
            EXPECT_NEAR(body.height, rise * std::clamp(body.position.x / 20, 0.0, 1.0), 0.06);
    }
}

TEST(Heights, WhatTheHostGivesWithNoHeightIsOnTheGround) {
    World world = world_of({.level = {.mesh = hills(12, 0, 1)}});
    const PersonId who = add_walker(world, {3, 3}, {3, 3});
    const PersonId player = world.add_player({.at = {5, 3}});
    EXPECT_GT(location_of(world, who).height, 35);
    EXPECT_GT(location_of(world, player).height, 35);
    ASSERT_TRUE(world.report_danger({{4, 3}}, 5));
    EXPECT_GT(world.fear_of(who), 0.4);
    ASSERT_TRUE(world.move_player(player, {5, 3}, {1, 0}, {}, 90));
    EXPECT_EQ(location_of(world, player).height, 90);
}

}  // namespace
}  // namespace townsfolk::test
