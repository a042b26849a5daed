#include "random.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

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

}  // namespace
}  // namespace townsfolk::test
