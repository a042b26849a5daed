#include <numbers>

#include "random.hpp"
#include "shape_grid.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

Point somewhere(Dice& dice, double reach) {
    return {dice.between(-reach, reach), dice.between(-reach, reach)};
}

TEST(Maths, DirectionsAgreeWithTheStandardLibrary) {
    for (int degrees = -720; degrees <= 720; degrees += 7) {
        const double radians = degrees * std::numbers::pi / 180;
        EXPECT_LT(distance(direction_at(degrees), {std::cos(radians), std::sin(radians)}), 1e-12);
    }
}

TEST(Geometry, PartWithinHoldsExactlyThePointsInReach) {
    Dice dice(1, Purpose::town, 0);
    for (int trial = 0; trial < 500; ++trial) {
        const Segment line{somewhere(dice, 10), somewhere(dice, 10)};
        const Segment core{somewhere(dice, 10), somewhere(dice, 10)};
        const double radius = dice.between(0.1, 4);
        const auto part = part_within(line, core, radius);
        EXPECT_EQ(part.has_value(), come_within(line, core, radius));
        const double share = dice.fraction();
        EXPECT_EQ(part && share >= part->from && share <= part->to,
                  core.distance_to(line.at(share)) <= radius);
    }
}

TEST(ShapeGrid, FindsEveryShapeInReachAndFewOthers) {
    Dice dice(2, Purpose::town, 0);
    std::vector<Segment> lines;
    ShapeGrid grid;
    for (Index shape = 0; shape < 300; ++shape) {
        const Point from = somewhere(dice, 300);
        lines.push_back({from, from + somewhere(dice, 30)});
        grid.add(shape, lines.back(), 2);
    }
    grid.finish();
    for (int trial = 0; trial < 200; ++trial) {
        const Point from = somewhere(dice, 300);
        const Segment query{from, from + somewhere(dice, 20)};
        const std::vector<Index> found = grid.along(query, 3);
        EXPECT_LT(found.size(), 60U);
        for (Index shape = 0; shape < 300; ++shape) {
            EXPECT_TRUE(!come_within(query, lines[shape], 5) || std::ranges::binary_search(found, shape));
        }
    }
}

}  // namespace
}  // namespace townsfolk::test
