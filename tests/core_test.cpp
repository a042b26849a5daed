#include <numbers>

#include "opening_hours.hpp"
#include "random.hpp"
#include "shape_grid.hpp"
#include "support.hpp"
#include "text.hpp"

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

TEST(Dice, DependOnEveryPartOfTheirKeyAndNothingElse) {
    const auto roll = [](std::uint64_t seed, Purpose purpose, std::uint64_t who, std::uint64_t tick) {
        return Dice(seed, purpose, who, tick).bits();
    };
    const std::uint64_t first = roll(1, Purpose::turn, 2, 3);
    EXPECT_EQ(first, roll(1, Purpose::turn, 2, 3));
    EXPECT_THAT(first,
                testing::Not(testing::AnyOf(roll(2, Purpose::turn, 2, 3), roll(1, Purpose::spawn, 2, 3),
                                            roll(1, Purpose::turn, 3, 2), roll(1, Purpose::turn, 2, 4))));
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

bool is_open(const std::string& hours, int day, double hour) {
    const auto parsed = OpeningHours::parse(hours);
    if (!parsed) throw std::runtime_error("unread: " + hours);
    return parsed->is_open((day * 24 + hour) * 3600);
}

TEST(OpeningHours, FollowTheCommonForms) {
    struct Case {
        std::string hours;
        std::pair<int, double> open;
        std::pair<int, double> closed;
    };
    for (const Case& known : std::vector<Case>{
             {"Mo-Fr 08:00-18:00; Sa 10:00-14:00", {5, 13.9}, {5, 14}},
             {"Mo-Fr 08:00-12:00,13:00-17:30", {2, 17.2}, {2, 12.5}},
             {"Fr-Mo 9:00-17:00", {6, 10}, {1, 10}},
             {"Mo,We 08:00-18:00", {2, 9}, {1, 9}},
             {"Su 22:00-04:00", {7, 3}, {6, 3}},
             {"24/7; Tu off", {0, 23}, {1, 12}},
             {"Mo-Sa 08:00-20:00; We 08:00-12:00", {1, 15}, {2, 15}},
             {"Mo-Fr 10:00-20:00, Sa 10:00-18:00; PH off; Dec 24 off", {5, 11}, {6, 11}},
             {"Mon - Fri 9\u201317 \"ring the bell\"", {4, 16}, {4, 8}},
             {"Su,PH 18:00+", {6, 23}, {0, 23}},
         }) {
        EXPECT_TRUE(is_open(known.hours, known.open.first, known.open.second)) << known.hours;
        EXPECT_FALSE(is_open(known.hours, known.closed.first, known.closed.second)) << known.hours;
    }
    EXPECT_TRUE(is_open("", 3, 3));
}

TEST(OpeningHours, RefuseWhatTheyCannotFollow) {
    for (const char* hours :
         {"sunrise-sunset", "Mo 25:61-26:00", "by appointment", "Mo 08:00-", "Jun-Aug 10:00-18:00"}) {
        EXPECT_FALSE(OpeningHours::parse(hours)) << hours;
    }
}

TEST(Text, SuggestsANameOnlyWhenOneIsClose) {
    const std::array<std::string_view, 2> known{"width", "points"};
    EXPECT_THAT(unknown_name("key", "Widht", known), HasSubstr("did you mean \"width\""));
    EXPECT_THAT(unknown_name("key", "colour", known), HasSubstr("one of width, points"));
}

}  // namespace
}  // namespace townsfolk::test
