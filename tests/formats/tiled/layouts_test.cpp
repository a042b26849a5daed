#include <numbers>
#include <random>

#include "tiled_support.hpp"

namespace townsfolk::test {
namespace {

using testing::ElementsAre;

TEST_F(Tiled, ALayerWithParallaxBlocksNothing) {
    for (const std::string speed : {"1", "0.5"}) {
        const std::string trees =
            layer("Trees", {{{2, 1}, 2}}) + objects("Things", "<object type='bench' x='90' y='90'/>");
        const std::string group = "<group parallaxx='" + speed + "'>";
        const TiledMap map =
            read(map_with(layer("Ground", {}, 1).append(group).append(trees).append("</group>")));
        EXPECT_EQ(is_open(2.5, 1.5), speed != "1");
        EXPECT_EQ(map.level.places.empty(), speed != "1");
    }
}

TEST_F(Tiled, EachOrientationPutsACellWhereItsObjectsAre) {
    constexpr double root2 = std::numbers::sqrt2;
    constexpr double root3 = std::numbers::sqrt3;
    struct Case {
        std::string kind;
        /// Of the middle of the cell in column 3 and row 5: as an object has it, and on the ground.
        Point pixel;
        Point middle;
        double cell_area;
    };
    const std::string hexagons = "orientation='hexagonal' tilewidth='16' hexsidelength='8' ";
    for (const Case& known : std::vector<Case>{
             {"orientation='oblique' tilewidth='16' skewx='6' skewy='-2'", {56, 88}, {3.5, 5.5}, 1},
             {"orientation='staggered' tilewidth='32' staggeraxis='y' staggerindex='odd'",
              {128, 48},
              {4 * root2, 3 * root2},
              1},
             {"orientation='staggered' tilewidth='32' staggeraxis='x' staggerindex='even'",
              {64, 88},
              {2 * root2, 5.5 * root2},
              1},
             {hexagons + "staggeraxis='y' staggerindex='even'", {56, 68}, {3.5 * root3, 8.5}, 1.5 * root3},
             {hexagons + "staggeraxis='x' staggerindex='odd'", {44, 96}, {5.5, 6 * root3}, 1.5 * root3}}) {
        const std::string marker =
            objects("Things", "<object type='home' x='" + std::to_string(known.pixel.x) + "' y='" +
                                  std::to_string(known.pixel.y) + "'/>");
        const TiledMap open = read(map_with(layer("World", {}, 1) + marker, known.kind));
        EXPECT_TRUE(is_open(known.middle.x, known.middle.y)) << known.kind;
        EXPECT_NEAR(open.area, 64 * known.cell_area, 3) << known.kind;
        const TiledMap map = read(map_with(layer("World", {{{3, 5}, 2}}, 1) + marker, known.kind));
        EXPECT_FALSE(is_open(known.middle.x, known.middle.y)) << known.kind;
        EXPECT_NEAR(open.area - map.area, known.cell_area, 0.2) << known.kind;
        EXPECT_LT(distance(map.level.places.at(0).at, {known.middle.x, -known.middle.y}), 0.01) << known.kind;
    }
}

TEST_F(Tiled, RulesMayBeAListAndAShapeMayBeExempt) {
    const std::string list =
        "<properties><property name='blockedBy' type='list'><item value='layer:Stuff'/>"
        "<item value='shapes'/><item value='property:collides'/></property></properties>";
    const std::string mat = R"(<tileset firstgid="9" tilewidth="16" tileheight="16"><tile id="0"><objectgroup>
        <object width="16" height="16"><properties><property name="collides" value="false"/></properties></object>
        </objectgroup></tile></tileset>)";
    const TiledMap map =
        read(map_with(list + mat + layer("World", {{{5, 5}, 9}, {{2, 5}, 4}, {{7, 7}, 2}}, 1) +
                      layer("Stuff", {{{2, 1}, 1}})));
    EXPECT_THAT(map.blocked_by, ElementsAre("layer:Stuff", "shapes", "property:collides"));
    EXPECT_FALSE(is_open(2.5, 1.5));
    EXPECT_FALSE(is_open(2.2, 5.1));
    EXPECT_TRUE(is_open(5.5, 5.5));
}

std::string wall(double x, double y, double width, double height) {
    return "<object x='" + std::to_string(x) + "' y='" + std::to_string(y) + "' width='" +
           std::to_string(width) + "' height='" + std::to_string(height) + "'/>";
}

/// 60 tiles of 64 pixels each way.
std::string field_with(const std::string& walls) {
    return "<map tilewidth='64' tileheight='64' width='60' height='60'>" + objects("Collisions", walls) +
           "</map>";
}

TEST_F(Tiled, WallsThatNearlyTouchLeaveTheGroundWhole) {
    EXPECT_GT(
        read(field_with(wall(1140, 380, 545, 39) + wall(829, 299, 304, 57) + wall(1098, 359, 37, 55))).area,
        3500);
    std::mt19937 dice(1);
    const auto pixels = [&](unsigned most) { return static_cast<double>(dice() % most); };
    for (int round = 0; round < 300; ++round) {
        std::string walls;
        for (int count = 0; count < 4; ++count)
            walls += wall(1500 + pixels(300), 1500 + pixels(200), 20 + pixels(300), 20 + pixels(50));
        const Result<TiledMap> map = import_tiled(scratch.write("map.tmx", field_with(walls)));
        ASSERT_TRUE(map) << walls;
        EXPECT_GT(map->area, 3500) << walls;
        EXPECT_EQ(map->level.areas.size(), 1U) << walls;
        EXPECT_GE(map->level.buildings.size(), 2U) << walls;
    }
}

TEST_F(Tiled, PeopleLiveInsideAVillagesWallUnlessToldOtherwise) {
    const std::string ring = wall(640, 640, 1600, 64) + wall(640, 2176, 1600, 64) + wall(640, 640, 64, 1600) +
                             wall(2176, 640, 64, 1600);
    const std::string houses = wall(900, 900, 256, 256) + wall(1500, 900, 256, 256);
    const auto is_inside = [&](const std::string& walls, const TiledOptions& options = {}) {
        read(field_with(walls), options);
        EXPECT_NE(is_open(20, 30), is_open(50, 50));
        return is_open(20, 30);
    };
    EXPECT_TRUE(is_inside(ring + houses));
    EXPECT_FALSE(is_inside(ring)) << "an empty pen";
    EXPECT_TRUE(is_inside(ring, {.walk_from = {{20, -30}}}));
    EXPECT_FALSE(is_inside(ring + houses, {.walk_from = {{50, -50}}}));
    EXPECT_THAT(fault_of(field_with(ring), {.walk_from = {{20, 30}}}),
                HasSubstr("walkFrom: [20, 30] is blocked or off the map"));
}

TEST_F(Tiled, AWorldsMapsAreOneLevel) {
    const std::string bench = objects("Things", "<object id='1' type='bench' x='70' y='100'/>");
    static_cast<void>(scratch.write("part-0-0.tmx", map_with(layer("World", {{{2, 1}, 2}}, 1) + bench)));
    static_cast<void>(scratch.write("part-1-0.tmx", map_with(layer("World", {{{5, 5}, 2}}, 1) + bench)));
    const std::string listed = R"({"type": "world", "maps": [{"fileName": "part-0-0.tmx", "x": 0, "y": 0},
                                                              {"fileName": "part-1-0.tmx", "x": 128, "y": 0}]})";
    for (
        const std::string& text :
        {listed,
         std::string(
             R"({"patterns": [{"regexp": "part-(\\d+)-(\\d+)\\.tmx", "multiplierX": 128, "multiplierY": 128}]})")}) {
        const TiledMap map = read(text);
        EXPECT_NEAR(map.area, 126, 1.5);
        EXPECT_FALSE(is_open(2.5, 1.5));
        EXPECT_FALSE(is_open(13.5, 5.5));
        EXPECT_TRUE(is_open(8, 4));
        ASSERT_EQ(map.level.places.size(), 2U);
        EXPECT_EQ(map.level.places[1].id, "bench-part-1-0-1");
        EXPECT_NEAR(map.level.places[1].at.x, 12.375, 0.01);
    }
    EXPECT_NEAR(read(listed, {.levels = {"part-1-0"}}).area, 63, 1);
    EXPECT_THAT(fault_of(listed, {.levels = {"part-1-1"}}), HasSubstr("levels: unknown level"));
    EXPECT_THAT(fault_of(R"({"maps": [{"fileName": "gone.tmx"}]})"), HasSubstr("gone.tmx is missing"));
    EXPECT_THAT(fault_of(R"({"patterns": [{"regexp": "("}]})"), HasSubstr("patterns[0]: its regexp"));
}

TEST_F(Tiled, AHiddenLayerIsSuggestedWhenNothingSeemsToBlock) {
    const auto with = [&](const std::string& attributes, const TiledOptions& options = {}) {
        return read(map_with(layer("Ground", {}, 1) + layer("Walkable", {{{2, 2}, 1}}, 0, attributes)),
                    options)
            .warnings;
    };
    ASSERT_EQ(with("visible='0'").size(), 1U);
    EXPECT_THAT(with("visible='0'").front().cause, HasSubstr("give its rule: layer:Walkable"));
    EXPECT_TRUE(with("").empty());
    EXPECT_TRUE(with("visible='0'", {.blocked_by = {"layer:Walkable"}}).empty());
    EXPECT_FALSE(is_open(2.5, 2.5));
}

}  // namespace
}  // namespace townsfolk::test
