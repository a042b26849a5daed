#include "random.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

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
