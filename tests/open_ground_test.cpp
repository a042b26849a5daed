#include "random.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

Level field(double side) {
    return {.areas = {{.outline = rectangle({-side / 2, -side / 2}, {side / 2, side / 2})}}};
}

double metres_to_walk(const Level& level, Point from, Point to) {
    World world = world_of({.level = level});
    add_walker(world, from, to);
    Watched watched = run_for(world, 160);
    EXPECT_EQ(watched.arrivals.size(), 1U);
    EXPECT_EQ(watched.quality.off_ground, 0);
    return watched.metres_walked[0];
}

/// By trying every line between corners, for a body of no size.
double shortest_round(const std::vector<Ring>& obstacles, Point from, Point to) {
    std::vector<Point> points{from, to};
    for (const Ring& ring : obstacles) {
        for (const Point corner : ring)
            points.push_back(corner + unit(corner - (ring[0] + ring[2]) * 0.5) * 1e-4);
    }
    const auto is_clear = [&](const Segment& line) {
        return std::ranges::none_of(obstacles, [&](const Ring& ring) {
            for (std::size_t side = 0; side < ring.size(); ++side) {
                if (crossing_share(line, side_of(ring, side))) return true;
            }
            return false;
        });
    };
    std::vector<double> best(points.size(), 1e9);
    best[0] = 0;
    for (bool improved = true; std::exchange(improved, false);) {
        for (std::size_t a = 0; a < points.size(); ++a) {
            for (std::size_t b = 0; b < points.size(); ++b) {
                const double through = best[a] + distance(points[a], points[b]);
                if (through >= best[b] - 1e-9 || !is_clear({points[a], points[b]})) continue;
                best[b] = through;
                improved = true;
            }
        }
    }
    return best[1];
}

TEST(OpenGround, RoutesAreWithinFivePercentOfTheShortest) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Dice dice(seed, Purpose::town, 0);
        Level level = field(90);
        std::vector<Ring> obstacles;
        for (int row = 0; row < 4; ++row) {
            for (int column = 0; column < 4; ++column) {
                const Point half{dice.between(1, 6), dice.between(1, 3.5)};
                const Point turn = direction_at(dice.between(0, 180));
                Ring ring = rectangle(-half, half);
                for (Point& corner : ring)
                    corner = rotated(corner, turn) + Point{16.0 * column - 24, 16.0 * row - 24};
                obstacles.push_back(ring);
                if (dice.chance(0.5)) {
                    level.areas[0].holes.push_back(ring);
                } else {
                    level.buildings.push_back({.outline = ring});
                }
            }
        }
        const Point from{-36, dice.between(-30, 30)};
        const Point to{36, dice.between(-30, 30)};
        const double ratio = metres_to_walk(level, from, to) / shortest_round(obstacles, from, to);
        EXPECT_GT(ratio, 0.995) << seed;
        EXPECT_LT(ratio, 1.05) << seed;
    }
}

TEST(OpenGround, ASquareIsCrossedFromThePathsRoundIt) {
    Level level{.paths = {{.points = {{-21, -21}, {21, -21}, {21, 21}, {-21, 21}, {-21, -21}}, .width = 2}}};
    EXPECT_GT(metres_to_walk(level, {-21, -18}, {21, 18}), 75);
    level.areas = field(40).areas;
    EXPECT_LT(metres_to_walk(level, {-21, -18}, {21, 18}), 1.05 * std::hypot(42, 36));
}

TEST(OpenGround, PathsThatEndAtItsEdgeOrRunThroughItJoinIt) {
    Level level = field(40);
    level.paths = {{.points = {{-40, 10}, {-20, 10}}, .width = 1.2}, {.points = {{10, 0}, {10, -40}}}};
    EXPECT_LT(metres_to_walk(level, {-39, 10}, {10, -39}), 1.05 * (38 + std::hypot(30, 30)));
    EXPECT_LT(metres_to_walk(level, {10, -39}, {-39, 10}), 1.05 * (38 + std::hypot(30, 30)));
}

TEST(OpenGround, ANavmeshsTrianglesAreOneGroundWithNoSeams) {
    std::vector<Point> vertices;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t row = 0; row <= 10; ++row) {
        for (std::uint32_t column = 0; column <= 10; ++column) {
            vertices.push_back(rotated(Point{4.0 * column, 4.0 * row}, direction_at(17)));
            const std::uint32_t corner = row * 11 + column;
            const bool is_wall = column == 5 && row < 8;
            if (row < 10 && column < 10 && !is_wall)
                indices.insert(indices.end(),
                               {corner, corner + 1, corner + 12, corner, corner + 11, corner + 12});
        }
    }
    Level level;
    ASSERT_TRUE(add_triangles(level, vertices, indices));
    const auto at = [](double x, double y) { return rotated(Point{x, y}, direction_at(17)); };
    EXPECT_NEAR(metres_to_walk(level, at(1, 2), at(17, 35)), std::hypot(16, 33), 0.3);
    EXPECT_NEAR(metres_to_walk(level, at(2, 2), at(38, 2)) / (std::hypot(18, 30) + 4 + std::hypot(14, 30)),
                1.02, 0.02);

    indices.back() = 999;
    Level untouched;
    EXPECT_THAT(add_triangles(untouched, vertices, indices).error().message(),
                HasSubstr("only 121 vertices"));
    EXPECT_TRUE(untouched.areas.empty());
}

TEST(OpenGround, StepsLeadFromOneFloorToAnother) {
    World world = world_of(
        {.level = {
             .paths = {{.points = {{15, 5}, {15, 12}}, .width = 2, .kind = PathKind::steps, .layer = 1}},
             .areas = {{.outline = rectangle({0, 0}, {20, 20})},
                       {.outline = rectangle({0, 11}, {20, 20}), .layer = 1}}}});
    const PersonId walker =
        world.add_person({.role = "walker", .at = {2, 15}, .goal = Point{2, 15}, .goal_layer = 1});
    EXPECT_EQ(run_for(world, 50).arrivals.size(), 1U);
    EXPECT_EQ(world.body_of(walker)->layer, 1);
    ASSERT_TRUE(world.send_to(walker, {{2, 15}, 0}));
    EXPECT_EQ(run_for(world, 50).arrivals.size(), 1U);
    EXPECT_EQ(world.body_of(walker)->layer, 0);
}

TEST(OpenGround, TwoHundredSwappingSidesOfACircleAllArrive) {
    for (const double radius : {20.0, 30.0}) {
        World world = world_of({.level = field(2 * radius + 10)});
        for (int person = 0; person < 200; ++person)
            add_walker(world, direction_at(1.8 * person) * radius, direction_at(1.8 * person) * -radius);
        const Watched watched = run_for(world, 130);
        EXPECT_EQ(watched.arrivals.size(), 200U);
        EXPECT_LE(watched.quality.overlap, 0.005);
        for (const Body& body : world.bodies())
            EXPECT_LT(distance(body.position, direction_at(1.8 * body.id.index) * -radius), 1);
    }
}

TEST(OpenGround, AHundredSentToOnePointSettleRoundItAndStandStill) {
    for (const double arc : {360.0, 40.0}) {
        World world = world_of({.level = field(80)});
        for (int person = 0; person < 100; ++person)
            add_walker(world, direction_at(arc * person / 100) * (20 + person % 10), {});
        EXPECT_EQ(run_for(world, 70).arrivals.size(), 100U);
        run_for(world, 10, [&] {
            for (const Body& body : world.bodies()) ASSERT_EQ(body.velocity, Vec2{});
        });
        for (const Body& body : world.bodies()) EXPECT_LT(length(body.position), 6);
        EXPECT_GT(closest_pair(world), 0.45);
    }
}

TEST(OpenGround, AThickCrowdIsGoneRoundAndAThinOneIsCrossed) {
    const auto widest_swing = [](double spacing) {
        World world = world_of({.level = field(100)});
        const int across = static_cast<int>(6 / spacing);
        for (int row = -across; row <= across; ++row) {
            for (int column = -across; column <= across; ++column)
                EXPECT_TRUE(world.add_person({.role = "idler", .at = {spacing * column, spacing * row}}));
        }
        const PersonId walker = add_walker(world, {-40, 0}, {40, 0});
        double widest = 0;
        const auto watch = [&] { widest = std::max(widest, std::abs(position_of(world, walker).y)); };
        EXPECT_EQ(run_for(world, 100, watch).arrivals.size(), 1U);
        return widest;
    };
    EXPECT_GT(widest_swing(0.65), 6);
    EXPECT_LT(widest_swing(2), 2);
}

TEST(OpenGround, TwoWayFlowSortsItselfIntoLanes) {
    World world = world_of({.level = {.areas = {{.outline = rectangle({-100, -3}, {100, 3})}}}});
    Dice dice(1, Purpose::spawn, 0);
    for (int person = 0; person < 450; ++person) {
        const Point at{dice.between(-60, 60), dice.between(-2.8, 2.8)};
        add_walker(world, at, {person % 2 == 0 ? 99.0 : -99.0, at.y}, true);
    }
    // The share of those in line with someone who go the same way: a half for a mixed crowd.
    const auto order = [&] {
        double same = 0;
        double pairs = 0;
        for (const Body& a : world.bodies()) {
            for (const Body& b : world.bodies()) {
                if (a.id == b.id || std::abs(a.position.x) > 20 ||
                    std::abs(a.position.x - b.position.x) > 4 || std::abs(a.position.y - b.position.y) > 0.3)
                    continue;
                ++pairs;
                same += a.id.index % 2 == b.id.index % 2 ? 1 : 0;
            }
        }
        return same / pairs;
    };
    EXPECT_LT(order(), 0.6);
    EXPECT_GT(run_for(world, 25).quality.progress, 0.9);
    EXPECT_GT(order(), 0.8);
}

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

TEST(Sight, IsStoppedByBuildingsAndLayersButNotByAPond) {
    Level level = field(60);
    level.areas[0].holes = {rectangle({-5, 10}, {5, 20})};
    level.buildings = {{.outline = rectangle({-5, -5}, {5, 5})}};
    const World world = world_of({.level = level});
    EXPECT_FALSE(world.has_sight({{-20, 0}}, {{20, 1}}));
    EXPECT_TRUE(world.has_sight({{-20, 15}}, {{20, 15}}));
    EXPECT_FALSE(world.has_sight({{-20, 15}}, {{20, 15}, 1}));
    EXPECT_TRUE(world.has_sight({{-20, 0}, 1}, {{20, 1}, 1}));
    EXPECT_NEAR(world.nearest_ground({{4, 0}})->at.x, 5.2, 0.05);
    EXPECT_NEAR(world.nearest_ground({{0, 900}})->at.y, 29.8, 0.05);
}

}  // namespace
}  // namespace townsfolk::test
