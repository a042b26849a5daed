#include <numbers>

#include "map_writer.hpp"

namespace townsfolk::test {
namespace {

/// Two footways with 10 m between their ends, at x = 100 and 110.
MapWriter two_islands() {
    MapWriter map;
    map.way({{0, 0}, {100, 0}}, "highway=footway");
    map.way({{110, 0}, {200, 0}}, "highway=footway");
    return map;
}

TEST(OsmBarriers, ALinkIsReportedAndCrossesNoBarrier) {
    EXPECT_THAT(two_islands().import().warnings.at(0).cause, HasSubstr("1 link that is not in the map"));
    for (const auto& [tags, blocks] : std::map<std::string, bool>{{"barrier=fence", true},
                                                                  {"barrier=wall layer=1", true},
                                                                  {"railway=rail", true},
                                                                  {"waterway=canal layer=-1", true},
                                                                  {"natural=coastline", true},
                                                                  {"waterway=canal tunnel=culvert", false},
                                                                  {"railway=rail bridge=yes", false},
                                                                  {"barrier=kerb", false}}) {
        MapWriter map = two_islands();
        map.way({{105, -50}, {105, 50}}, tags);
        EXPECT_EQ(map.world().ground().connected_share < 1, blocks) << tags;
        EXPECT_EQ(map.import().warnings.empty(), blocks) << tags;
    }
    MapWriter map = two_islands();
    map.ring(rectangle({103, -50}, {107, 50}), "natural=water");
    EXPECT_LT(map.world().ground().connected_share, 1);
}

TEST(OsmBarriers, ALinkMayUseAnOpenGate) {
    for (const std::string lock : {"", "locked=yes"}) {
        MapWriter map = two_islands();
        map.node({105, 0}, "barrier=gate " + lock);
        map.way({{105, -50}, {105, 0}, {105, 50}}, "barrier=fence");
        EXPECT_EQ(map.world().ground().connected_share == 1, lock.empty());
    }
}

TEST(OsmBarriers, NobodyPassesALockedGate) {
    for (const std::string way : {"highway=footway", "highway=pedestrian", "highway=residential"}) {
        for (const auto& [gate, stops] :
             std::map<std::string, bool>{{"barrier=gate", false},
                                         {"barrier=gate locked=yes", true},
                                         {"barrier=gate access=private", true},
                                         {"barrier=gate access=no foot=yes", false},
                                         {"barrier=bollard access=no", false}}) {
            MapWriter map;
            map.node({70, 70}, gate);
            map.way({{0, 0}, {70, 70}, {140, 140}}, way);
            EXPECT_EQ(map.world().ground().connected_share < 0.9, stops) << way << ", " << gate;
        }
    }
}

TEST(OsmLayers, AParkAndAHouseOnALowLayerAreOnTheStreet) {
    for (const std::string where : {"layer=-1", "location=underground"}) {
        MapWriter map;
        map.way({{-60, 20}, {0, 20}}, "highway=footway");
        map.ring(rectangle({0, 0}, {60, 60}), "leisure=park " + where);
        map.ring(rectangle({-40, 24}, {-30, 34}), "building=house " + where);
        const Level level = map.import().level;
        const std::size_t each = where == "layer=-1" ? 1 : 0;
        EXPECT_EQ(level.areas.size(), each);
        EXPECT_EQ(level.buildings.size(), each);
        EXPECT_EQ(level.places.size(), each);
    }
}

TEST(OsmLayers, ASquareLosesOnlyWhatIsOnItsOwnStorey) {
    for (const auto& [tags, is_hole] :
         std::map<std::string, bool>{{"natural=water", true},
                                     {"natural=water layer=-1", true},
                                     {"natural=water tunnel=culvert layer=-1", false},
                                     {"leisure=swimming_pool level=3", false},
                                     {"building=yes layer=1", true},
                                     {"building=parking layer=-1", false}}) {
        MapWriter map;
        map.ring(rectangle({0, 0}, {60, 60}), "highway=pedestrian area=yes layer=1");
        map.ring(rectangle({20, 20}, {40, 40}), tags);
        EXPECT_TRUE(map.world().is_on_ground({{10, 10}})) << tags;
        EXPECT_EQ(map.world().is_on_ground({{30, 30}}), !is_hole) << tags;
    }
}

TEST(OsmLayers, ALayerKeepsTwoWaysApartWhereTheyCross) {
    for (const double north : {50.0, -10.0}) {
        MapWriter map;
        map.way({{0, 0}, {100, 0}}, "highway=footway");
        map.way({{50, -100}, {50, north}}, "highway=footway layer=1");
        EXPECT_EQ(map.world().is_on_ground({{50, -50}, 1}), north > 0);
    }
}

TEST(Osm, ALaneIsWalkedInOnlyIfNoPavementIsMappedBesideIt) {
    for (const double beside : {6.0, 60.0}) {
        MapWriter map;
        map.way({{0, 0}, {200, 0}}, "highway=residential sidewalk=no");
        map.way({{0, beside}, {200, beside}}, "highway=footway");
        EXPECT_EQ(map.world().is_on_ground({{100, 0}}), beside > 10);
    }
}

TEST(OsmSide, IsGuessedFromWhereTheMapLies) {
    const std::vector<std::tuple<const char*, Origin, Side>> towns{
        {"London", {51.5, -0.12}, Side::left},          {"Dover", {51.13, 1.31}, Side::left},
        {"Okinawa", {26.21, 127.68}, Side::left},       {"Chiang Mai", {18.79, 98.98}, Side::left},
        {"Macau", {22.19, 113.54}, Side::left},         {"Kowloon", {22.32, 114.17}, Side::left},
        {"Fukuoka", {33.59, 130.4}, Side::left},        {"Jakarta", {-6.2, 106.8}, Side::left},
        {"Calais", {50.95, 1.85}, Side::right},         {"Fécamp", {49.81, 0.42}, Side::right},
        {"Shenzhen Bay", {22.49, 113.95}, Side::right}, {"Zhuhai", {22.27, 113.57}, Side::right},
        {"Busan", {35.1, 129.04}, Side::right},         {"Nouméa", {-22.27, 166.45}, Side::right},
        {"Vientiane", {17.97, 102.6}, Side::right}};
    for (const auto& [name, origin, side] : towns) {
        MapWriter map(origin);
        map.way({{0, 0}, {100, 0}}, "highway=footway");
        EXPECT_EQ(map.import().level.keep, side) << name;
        EXPECT_TRUE(map.import().is_side_guessed) << name;
    }
}

TEST(OsmSide, IsReadFromARoundabout) {
    for (const Side side : {Side::left, Side::right}) {
        MapWriter map;
        Ring ring;
        for (int corner = 0; corner < 12; ++corner) {
            const double angle = corner * std::numbers::pi / (side == Side::left ? -6 : 6);
            ring.push_back({30 * std::cos(angle), 30 * std::sin(angle)});
        }
        map.ring(ring, "highway=residential junction=roundabout");
        EXPECT_EQ(map.import().level.keep, side);
        EXPECT_FALSE(map.import().is_side_guessed);
    }
}

}  // namespace
}  // namespace townsfolk::test
