#include <limits>
#include "ground.hpp"
#include "meshes.hpp"
#include "save_support.hpp"
#include "text.hpp"
#include "townsfolk/level_file.hpp"
#include "townsfolk/mesh_file.hpp"

namespace townsfolk::test {
namespace {

/// Each of so many walks between random spots of the main island, one at a time. Returns those that failed.
std::string failed_walks(const Level& level, std::uint64_t seed, int walks) {
    World crowd = world_of({.level = level, .people = walks + 1, .seed = seed, .roles = {{"roamer"}}});
    std::vector<Location> spots;
    for (const Body& body : crowd.bodies()) spots.push_back(location_of(crowd, body.id));
    World world = world_of({.level = level, .seed = seed});
    const PersonId who = add_climber(world, spots.front(), spots.front());
    std::string failed;
    for (const Location goal : std::span(spots).subspan(1)) {
        run_for(world, 0.3);
        const Location from = location_of(world, who);
        EXPECT_TRUE(world.send_to(who, goal));
        const WalkEvent::Kind ending = walk_out(world, who, 400).first;
        const Location now = location_of(world, who);
        if (ending != WalkEvent::Kind::arrived || distance(now.at, goal.at) > 0.7 ||
            std::abs(now.height - goal.height) > 1)
            failed += to_text(from.at) + " to " + to_text(goal.at) + " ended at " + to_text(now.at) + " as " +
                      std::to_string(static_cast<int>(ending)) + "\n";
    }
    return failed;
}

TEST(Navmesh, AnUntidyOneIsAsGoodAsATidyOne) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const LevelMesh& tidy : {hills(24, 0, seed), spiral(3)}) {
            const Level level{.mesh = untidied(tidy, seed)};
            World world = world_of({.level = level, .people = 25, .seed = seed, .roles = {{"roamer"}}});
            EXPECT_EQ(warnings_of(world), "");
            EXPECT_NEAR(world.ground().area / world_of({.level = {.mesh = tidy}}).ground().area, 1, 0.03);
            double worst = 0;
            const Watched watched = run_for(world, 60, [&] {
                for (const Body& body : world.ticks() % 31 == 0 ? world.bodies() : std::span<const Body>{})
                    worst = std::max(worst, height_error(level.mesh, body, 0.06));
            });
            EXPECT_LT(worst, 0.05);
            EXPECT_LE(watched.quality.stuck, 0.001);
            EXPECT_EQ(watched.quality.off_ground, 0);
            EXPECT_EQ(failed_walks(level, seed, 8), "");
        }
    }
}

TEST(Navmesh, CracksAreWalkedStraightOverButGapsAndLedgesAreNot) {
    const auto ending = [](double gap, float step, double shrunk_by = 0.25) {
        Level level{.mesh = {.shrunk_by = shrunk_by}};
        add_floor(level.mesh, {0, 0}, {10, 6}, 0);
        add_floor(level.mesh, {10 + gap, 1}, {20, 5}, step);
        World world = world_of({.level = level});
        const auto [kind, seconds] = walk_out(world, add_climber(world, {{2, 3}}, {{18, 3}, 0, step}), 15);
        return kind;
    };
    EXPECT_EQ(ending(0.1, 0), WalkEvent::Kind::arrived);
    EXPECT_EQ(ending(-0.1, 0.1F), WalkEvent::Kind::arrived);
    EXPECT_EQ(ending(0, 0.4F), WalkEvent::Kind::arrived);
    EXPECT_EQ(ending(0.3, 0), WalkEvent::Kind::no_route);
    EXPECT_EQ(ending(0, 0.7F), WalkEvent::Kind::no_route);
    // In one that is not shrunk, that is a thin wall.
    EXPECT_EQ(ending(0.1, 0, 0), WalkEvent::Kind::no_route);
}

TEST(Navmesh, BodiesKeepFromTheEdgeByWhatItHasNotBeenShrunk) {
    for (const double shrunk_by : {0.0, 0.3}) {
        Level level{.mesh = {.shrunk_by = shrunk_by}};
        add_floor(level.mesh, {0, 0}, {10, 6}, 0);
        add_floor(level.mesh, {10, 3}, {14, 3.2}, 0);
        add_floor(level.mesh, {14, 0}, {24, 6}, 0);
        World world = world_of({.level = level});
        EXPECT_NEAR(world.nearest_ground({{5, -1}})->at.y, shrunk_by == 0 ? 0.21 : 0.04, 0.005);
        EXPECT_EQ(walk_out(world, add_walker(world, {2, 1}, {22, 1}), 40).first,
                  shrunk_by == 0 ? WalkEvent::Kind::no_route : WalkEvent::Kind::arrived);
    }
}

TEST(Navmesh, EverySpotOfAMazeIsReached) {
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        Level level{.mesh = hills(30, 4, seed)};
        level.mesh.shrunk_by = seed % 2 == 0 ? 0 : 0.25;
        EXPECT_EQ(failed_walks(level, seed, 15), "") << seed;
        if (seed % 2 == 1) {
            EXPECT_EQ(failed_walks({.mesh = untidied(level.mesh, seed)}, seed, 15), "") << seed;
        }
    }
}

TEST(Navmesh, ARampThatStartsOnAFloorIsWalkedUpAndNotThrough) {
    Level level;
    add_floor(level.mesh, {0, 0}, {30, 10}, 0);
    add_quad(level.mesh, {{{{10, 3}, 0}, {{20, 3}, 3}, {{20, 7}, 3}, {{10, 7}, 0}}});
    add_floor(level.mesh, {20, 0}, {30, 10}, 3);
    World world = world_of({.level = level});
    const PersonId who = add_climber(world, {{25, 5}}, {{25, 5}, 0, 3});
    const auto [ending, seconds] = walk_out(world, who, 90, [&] {
        const Location at = location_of(world, who);
        const bool is_under_ramp =
            at.at.x > 11.8 && at.at.x < 14 && std::abs(at.at.y - 5) < 1.9 && at.height < 0.1;
        ASSERT_FALSE(is_under_ramp);
    });
    EXPECT_EQ(ending, WalkEvent::Kind::arrived);
    EXPECT_NEAR(location_of(world, who).height, 3, 0.01);
    EXPECT_EQ(failed_walks(level, 1, 20), "");
}

TEST(Navmesh, IslandsAreReportedAndGetNobodyEvenARoofThatIsLarger) {
    Level level;
    add_floor(level.mesh, {0, 0}, {20, 20}, 0);
    const World alone = world_of({.level = level});
    EXPECT_EQ(warnings_of(alone), "");
    add_floor(level.mesh, {-1, -1}, {21, 21}, 4);
    add_floor(level.mesh, {30, 0}, {35, 5}, 0);
    for (const std::vector<RoleShare>& roles : {std::vector<RoleShare>{}, {{"roamer"}}}) {
        World world = world_of({.level = level, .people = 40, .roles = roles});
        EXPECT_THAT(warnings_of(world), HasSubstr("mesh: 2 islands of 490"));
        EXPECT_NEAR(world.ground().area, alone.ground().area, 10);
        run_for(world, 60, [&] {
            for (const Body& body : world.bodies()) ASSERT_TRUE(body.height == 0 && body.position.x < 20);
        });
        EXPECT_GT(world.bodies().size(), 10);
    }
}

TEST(Navmesh, PathsLeadIntoItAndWallsBlockSight) {
    Level level{.paths = {{.points = {{-20, 5}, {0, 5}}, .width = 2, .heights = {0, 2}}}};
    add_floor(level.mesh, {0, 0}, {30, 20}, 2);
    LevelMesh wall = level.mesh;
    add_quad(wall, {{{{15, 12}, 2}, {{15, 20}, 2}, {{15, 20}, 5}, {{15, 12}, 5}}});
    level.mesh.vertices = wall.vertices;
    level.mesh.walls.assign(wall.triangles.begin() + 6, wall.triangles.end());
    World world = world_of({.level = *parse_level(to_json(level))});
    const PersonId who = add_walker(world, {-19, 5}, {25, 3});
    EXPECT_EQ(walk_out(world, who, 60).first, WalkEvent::Kind::arrived);
    ASSERT_TRUE(world.send_to(who, {{-19, 5}}));
    EXPECT_EQ(walk_out(world, who, 60).first, WalkEvent::Kind::arrived);
    EXPECT_FALSE(world.has_sight({{10, 15}}, {{20, 15}}));
    EXPECT_TRUE(world.has_sight({{10, 5}}, {{20, 5}}));
}

TEST(Navmesh, ADoorwayJoinsThePathThatItTouches) {
    for (const bool is_mesh : {false, true}) {
        for (const double starts : {1.0, 1.4, 1.5, 2.0}) {
            for (const double width : {1.0, 2.0}) {
                Level level = street(70, 3);
                if (is_mesh) add_floor(level.mesh, {20, starts}, {20 + width, 12}, 0);
                if (!is_mesh) level.areas = {{.outline = rectangle({20, starts}, {20 + width, 12})}};
                level.places = {{.kind = "sign", .at = {20.5, 11}}};
                World world = world_of({.level = level});
                EXPECT_EQ(walk_out(world, add_walker(world, {1, 0}, {20.5, 9}), 60).first ==
                              WalkEvent::Kind::arrived,
                          starts < 2)
                    << is_mesh << " " << starts << " " << width;
            }
        }
    }
}

TEST(Navmesh, WhatCannotBeWalkedIsRefusedWithItsCause) {
    const auto fault_of = [](const std::function<void(LevelMesh&)>& spoil) {
        Level level;
        add_floor(level.mesh, {0, 0}, {5, 5}, 0);
        spoil(level.mesh);
        const Result<World> world = World::create({.level = level});
        return world ? "" : world.error().message();
    };
    EXPECT_EQ(fault_of([](LevelMesh&) {}), "");
    EXPECT_THAT(fault_of([](LevelMesh& mesh) { mesh.triangles[4] = 4; }),
                HasSubstr("mesh.triangles[1]: has the index 4, but there are only 4"));
    EXPECT_THAT(fault_of([](LevelMesh& mesh) { mesh.triangles.pop_back(); }),
                HasSubstr("a triangle takes 3"));
    EXPECT_THAT(
        fault_of([](LevelMesh& mesh) { mesh.vertices[2].height = std::numeric_limits<float>::quiet_NaN(); }),
        HasSubstr("mesh.vertices[2]: the height"));
    EXPECT_THAT(
        fault_of([](LevelMesh& mesh) { mesh.vertices[1].at.x = std::numeric_limits<double>::infinity(); }),
        HasSubstr("mesh.vertices[1]"));
    EXPECT_THAT(fault_of([](LevelMesh& mesh) {
                    for (MeshVertex& vertex : mesh.vertices)
                        vertex = {{vertex.at.x, 0}, static_cast<float>(vertex.at.y)};
                }),
                HasSubstr("mesh: there is nothing to walk on"));
    EXPECT_THAT(
        parse_level(R"({"mesh": {"vertices": [[0, 0, 0]], "triangles": [[0, -1, 0]]}})").error().message(),
        HasSubstr("mesh.triangles[0][1]: is -1"));
}

TEST(Navmesh, AFloorsEdgeUnderARampIsNoFenceOnTheRamp) {
    Level level;
    level.mesh = {.vertices = {{{1.5, -0.12}, 0},
                               {{-2, 2}, 0},
                               {{-0.77, -3.07}, 0},
                               {{4, 2}, 0},
                               {{4, -0.5}, 0},
                               {{2.51, -0.95}, 0},
                               {{-2.88, -6.88}, 8.02F},
                               {{-3.89, -6.04}, 8.02F}},
                  .triangles = {0, 1, 2, 3, 1, 0, 0, 4, 3, 4, 0, 5, 6, 0, 7, 5, 0, 6}};
    const Ground ground = *Ground::build(level);
    // Just inside the ramp's side, where the floor's edge passes half a metre below.
    const Footing footing = ground.surface.footing({1.19, -0.5}, {0, 0.49F});
    EXPECT_GT(dot(footing.inward, Point{0.74, -0.67}), 0.5);
}

TEST(Navmesh, RealLevelsRunWithACrowdThatSuitsThem) {
    for (const char* const name :
         {"three-pathfinding/level.nav.obj", "three-pathfinding/level.nav.glb", "three-pathfinding/level.glb",
          "godot/level_mesh.obj", "recast/dungeon.obj", "recast/nav_test.obj"}) {
        const std::filesystem::path file = project_file("../shared/data/meshes") / name;
        if (!std::filesystem::exists(file)) GTEST_SKIP() << "skipped: there is no " << file;
        const Level level = import_mesh(file)->level;
        EXPECT_EQ(failed_walks(level, 1, 12), "") << name;
        for (const std::uint64_t seed : {1, 2, 3}) {
            World world = world_of({.level = level, .people = std::nullopt, .seed = seed});
            double worst = 0;
            const Watched watched = run_for(world, 600, [&] {
                for (const Body& body : world.ticks() % 101 == 0 ? world.bodies() : std::span<const Body>{})
                    worst = std::max(worst, height_error(level.mesh, body, 0.13));
            });
            EXPECT_LT(worst, 0.05) << name << seed;
            EXPECT_LE(watched.quality.overlap, 0.005) << name << seed;
            EXPECT_LE(watched.quality.stuck, 0.001) << name << seed;
            EXPECT_TRUE(watched.events.contains(WalkEvent::Kind::appeared) &&
                        watched.events.contains(WalkEvent::Kind::vanished))
                << name;
        }
    }
}

}  // namespace
}  // namespace townsfolk::test
