#include "support.hpp"

namespace townsfolk::test {
namespace {

Level crossroads() {
    return {.roads = {{.points = {{-60, 0}, {60, 0}}}, {.points = {{0, -60}, {0, 60}}}}};
}

double metres_of_path_near(const Level& level, const Segment& line, double reach) {
    double metres = 0;
    const Result<Level> laid = lay_pavements(level);
    for (const Path& path : laid->paths) {
        for (std::size_t i = 1; i < path.points.size(); ++i) {
            const Segment part{path.points[i - 1], path.points[i]};
            if (const auto near = part_within(part, line, reach, false, false))
                metres += (near->to - near->from) * part.length();
        }
    }
    return metres;
}

TEST(Pavements, PavementsRunOnBothSidesAndNotInTheRoad) {
    const World world = world_of({.level = {.roads = {{.points = {{0, 0}, {200, 0}}, .width = 7}}}});
    for (const double side : {1, -1}) {
        EXPECT_TRUE(world.is_on_ground({{100, side * 3.6}}));
        EXPECT_TRUE(world.is_on_ground({{100, side * 5.9}}));
        EXPECT_FALSE(world.is_on_ground({{100, side * 3.4}}));
        EXPECT_FALSE(world.is_on_ground({{100, side * 6.1}}));
    }
    EXPECT_EQ(world.ground().crossings, 0);
    EXPECT_EQ(world.ground().connected_share, 1);
}

TEST(Pavements, EachArmOfAJunctionGetsACrossing) {
    const World world = world_of({.level = crossroads()});
    EXPECT_EQ(world.ground().crossings, 4);
    EXPECT_EQ(world.ground().connected_share, 1);
    EXPECT_FALSE(world.is_on_ground({{0, 0}}));
}

TEST(Pavements, SkewJunctionsOfUnequalRoadsHoldTogether) {
    for (int degrees = 35; degrees <= 145; degrees += 11) {
        const World world = world_of({.level = {.roads = {{.points = {{-80, 0}, {80, 0}}, .width = 6},
                                                          {.points = {{0, 0}, direction_at(degrees) * 80},
                                                           .width = 12,
                                                           .pavement_width = 3}}}});
        EXPECT_EQ(world.ground().crossings, 3) << degrees;
        EXPECT_EQ(world.ground().connected_share, 1) << degrees;
        EXPECT_TRUE(world.is_on_ground({{0, -4.25}})) << degrees;
    }
}

TEST(Pavements, ARoadDrawnUpToAnothersKerbJoinsIt) {
    const World world =
        world_of({.level = {.roads = {{.points = {{-80, 0}, {80, 0}}}, {.points = {{0, 80}, {0, 3.5}}}}}});
    EXPECT_EQ(world.ground().crossings, 3);
}

TEST(Pavements, ADrawnPavementOrCrossingIsNotDoubled) {
    Level level = crossroads();
    const Segment north_side{{15, 5.5}, {55, 5.5}};
    EXPECT_NEAR(metres_of_path_near(level, north_side, 3), 40, 0.1);
    level.paths = {{.points = {{4.75, 6}, {60, 6}}},
                   {.points = {{-12, -4.75}, {-12, 4.75}}, .kind = PathKind::crossing}};
    EXPECT_NEAR(metres_of_path_near(level, north_side, 3), 40, 0.1);
    EXPECT_NEAR(metres_of_path_near(level, {{15, -5.5}, {55, -5.5}}, 3), 40, 0.1);
    EXPECT_EQ(world_of({.level = level}).ground().crossings, 4);
}

TEST(Pavements, OnlyTheNamedSideIsPavedAndNotThroughABuilding) {
    const World world =
        world_of({.level = {.roads = {{.points = {{0, 0}, {200, 0}}, .pavement_sides = Sides::left}},
                            .buildings = {{.outline = rectangle({90, 3.5}, {110, 20})}}}});
    EXPECT_TRUE(world.is_on_ground({{50, 4.75}}));
    EXPECT_FALSE(world.is_on_ground({{50, -4.75}}));
    EXPECT_FALSE(world.is_on_ground({{100, 4.75}}));
}

TEST(Pavements, ABridgeDoesNotMeetTheStreetUnderIt) {
    Level level = crossroads();
    level.roads[1].layer = 1;
    const World world = world_of({.level = level});
    EXPECT_EQ(world.ground().crossings, 0);
    EXPECT_NEAR(world.ground().connected_share, 0.5, 0.01);
    EXPECT_THAT(world.warnings().front().cause, HasSubstr("1 island is not joined"));
}

TEST(Joining, PathsJoinWhereTheyCrossOrTouchButNotAcrossAGap) {
    const auto share_with = [](const Path& other) {
        Level level = street(100, 3);
        level.paths.push_back(other);
        return world_of({.level = level}).ground().connected_share;
    };
    EXPECT_EQ(share_with({.points = {{50, -20}, {50, 20}}}), 1);
    EXPECT_EQ(share_with({.points = {{50, 1.5}, {50, 20}}}), 1);
    EXPECT_EQ(share_with({.points = {{80, 0}, {150, 0}}}), 1);
    EXPECT_EQ(share_with({.points = {{100, 0}, {150, 0}}, .layer = 1}), 1);
    EXPECT_LT(share_with({.points = {{50, 4}, {50, 20}}}), 1);
    EXPECT_LT(share_with({.points = {{50, -20}, {50, 20}}, .layer = 1}), 1);
}

TEST(Places, HaveSlotsApartOnTheGroundThatFaceTheRightWay) {
    Level level = street(80, 3);
    level.places = {{.id = "cash", .kind = "atm", .at = {50, 1.4}, .hours = "09:00-17:00"},
                    {.kind = "bench", .at = {20, 1.2}},
                    {.id = "lost", .kind = "bench", .at = {20, 90}}};
    const World world = world_of({.level = level, .start_time = 8 * 3600});
    ASSERT_EQ(world.places()[0].slots.size(), 1U);
    EXPECT_NEAR(world.places()[0].slots[0].facing.y, 1, 1e-6);
    const std::vector<Slot>& seats = world.places()[1].slots;
    ASSERT_EQ(seats.size(), 3U);
    EXPECT_NEAR(seats[0].facing.y, -1, 1e-6);
    EXPECT_GT(distance(seats[0].at, seats[1].at), 0.5);
    for (const Slot& seat : seats) EXPECT_TRUE(world.is_on_ground({seat.at}));
    EXPECT_FALSE(world.is_open(world.places()[0].handle));
    EXPECT_TRUE(world.is_open(world.places()[1].handle));
    ASSERT_EQ(world.warnings().size(), 1U);
    EXPECT_THAT(world.warnings()[0].message(), HasSubstr("places[2]: bench \"lost\" cannot be reached"));
}

TEST(Town, HasEveryKindOfPlaceOnOneNetwork) {
    for (const TownDefinition definition :
         {TownDefinition{}, TownDefinition{.seed = 9}, TownDefinition{.columns = 9, .rows = 7, .seed = 3}}) {
        const World world = world_of({.level = generate_town(definition)});
        std::map<std::string, int> kinds;
        for (const PlaceInfo& place : world.places()) ++kinds[place.kind];
        EXPECT_EQ(kinds.size(), 15U);
        EXPECT_EQ(world.ground().connected_share, 1);
        EXPECT_TRUE(world.warnings().empty());
    }
}

}  // namespace
}  // namespace townsfolk::test
