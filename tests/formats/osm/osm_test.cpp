#include "townsfolk/osm.hpp"

#include "map_writer.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk::test {
namespace {

/// Whether a road 8 m wide with these tags has ground on its left, on its right and down its middle.
std::array<bool, 3> ground_of(const std::string& tags) {
    MapWriter map;
    map.way({{0, 0}, {200, 0}}, "width=8 " + tags);
    map.way({{0, 100}, {100, 100}}, "highway=footway");
    const World world = map.world();
    return {world.is_on_ground({{100, 5}}), world.is_on_ground({{100, -5}}), world.is_on_ground({{100, 0}})};
}

TEST(Osm, TagsDecideWhereTheGroundIs) {
    using Ground = std::array<bool, 3>;
    EXPECT_EQ(ground_of("highway=residential"), (Ground{true, true, false}));
    EXPECT_EQ(ground_of("highway=primary sidewalk=left"), (Ground{true, false, false}));
    EXPECT_EQ(ground_of("highway=primary sidewalk:left=separate sidewalk:right=yes"),
              (Ground{false, true, false}));
    EXPECT_EQ(ground_of("highway=living_street"), (Ground{false, false, true}));
    EXPECT_EQ(ground_of("highway=footway access=private foot=yes"), (Ground{false, false, true}));
    EXPECT_EQ(ground_of("highway=residential sidewalk=no"), (Ground{false, false, true}));
    EXPECT_EQ(ground_of("highway=residential surface=gravel"), (Ground{false, false, true}));
    for (const char* closed :
         {"highway=motorway", "highway=primary foot=no", "highway=residential access=private",
          "highway=cycleway", "highway=residential sidewalk=separate", "highway=primary sidewalk=no",
          "highway=footway access=no"}) {
        EXPECT_EQ(ground_of(closed), (Ground{false, false, false})) << closed;
    }
}

TEST(Osm, AMappedPavementIsNotDoubled) {
    MapWriter map;
    map.way({{0, 0}, {200, 0}}, "highway=residential width=8 sidewalk=both");
    map.way({{0, 8}, {200, 8}}, "highway=footway footway=sidewalk");
    const World world = map.world();
    EXPECT_TRUE(world.is_on_ground({{100, 8}}));
    EXPECT_FALSE(world.is_on_ground({{100, 5}}));
    EXPECT_TRUE(world.is_on_ground({{100, -5}}));
}

TEST(Osm, AFootwayThatEndsOnACentreLineIsJoinedToThePavement) {
    MapWriter map;
    map.way({{0, 0}, {100, 0}, {200, 0}}, "highway=residential width=8");
    map.way({{100, 80}, {100, 0}}, "highway=footway");
    const World world = map.world();
    EXPECT_EQ(world.ground().connected_share, 1);
    EXPECT_FALSE(world.is_on_ground({{100, 1}}));
    EXPECT_EQ(world.ground().crossings, 0);
}

TEST(Osm, ACrossingNodeGivesACrossingWithItsSignals) {
    MapWriter map;
    map.node({60, 0}, "highway=crossing crossing=traffic_signals");
    map.node({140, 0}, "highway=crossing");
    map.way({{0, 0}, {60, 0}, {140, 0}, {200, 0}}, "highway=secondary");
    const World world = map.world();
    EXPECT_EQ(world.ground().crossings, 2);
    EXPECT_EQ(world.ground().crossings_with_signals, 1);
}

TEST(Osm, BridgesAndTunnelsTakeLayersAndJoinAtTheirEnds) {
    MapWriter map;
    map.way({{0, -50}, {0, 0}, {0, 50}}, "highway=footway");
    map.way({{0, 0}, {30, 0}}, "highway=steps bridge=yes");
    map.way({{30, 0}, {60, 0}}, "highway=footway tunnel=yes");
    const World world = map.world();
    EXPECT_TRUE(world.is_on_ground({{15, 0}, 1}));
    EXPECT_TRUE(world.is_on_ground({{45, 0}, -1}));
    EXPECT_FALSE(world.is_on_ground({{45, 0}, 0}));
    EXPECT_EQ(world.ground().connected_share, 1);
}

TEST(Osm, OnlyAPassageLeadsThroughABuilding) {
    for (const std::string tags : {"tunnel=building_passage", ""}) {
        MapWriter map;
        map.ring(rectangle({50, -40}, {80, 40}), "building=yes");
        map.way({{0, 0}, {50, 0}}, "highway=footway");
        map.way({{50, 0}, {80, 0}}, "highway=footway " + tags);
        map.way({{80, 0}, {130, 0}}, "highway=footway");
        EXPECT_EQ(map.world().is_on_ground({{65, 0}}), !tags.empty());
    }
}

TEST(Osm, NearIslandsAreLinkedAndFarOnesReported) {
    MapWriter map;
    map.way({{0, 0}, {100, 0}}, "highway=footway");
    map.way({{110, 0}, {200, 0}}, "highway=footway");
    map.way({{0, 300}, {50, 300}}, "highway=footway");
    const World world = map.world();
    EXPECT_TRUE(world.is_on_ground({{105, 0}}));
    EXPECT_NEAR(world.ground().connected_share, 0.8, 0.01);
    EXPECT_THAT(world.warnings().front().cause, HasSubstr("the longest has 50 m"));
}

TEST(Osm, DoorsAreOnTheStreetSideAndShopsKeepTheirHours) {
    MapWriter map;
    map.way({{0, 0}, {200, 0}}, "highway=residential width=8");
    map.ring(rectangle({50, 8}, {70, 30}), "building=house");
    map.node({55, 25}, "shop=bakery name=Хлеб opening_hours=Mo-Fr~08:00-18:00");
    map.node({120, 0.5}, "highway=bus_stop");
    std::map<std::string, Place> places;
    for (const Place& place : map.import().level.places) places[place.kind] = place;
    EXPECT_NEAR(places["home"].at.y, 8, 0.05);
    EXPECT_EQ(places["home"].facing, -90);
    EXPECT_LT(distance(places["shop"].at, {55, 8}), 0.1);
    EXPECT_EQ(places["shop"].name, "Хлеб");
    EXPECT_EQ(places["shop"].hours, "Mo-Fr 08:00-18:00");
    EXPECT_NEAR(places["bus_stop"].at.y, 4.2, 0.1);
}

TEST(Osm, AMultipolygonIsOpenGroundWithItsHoleAndLessItsPond) {
    MapWriter map;
    map.multipolygon({map.way({{0, 0}, {80, 0}, {80, 80}}, ""), map.way({{0, 0}, {0, 80}, {80, 80}}, ""),
                      map.ring(rectangle({10, 10}, {20, 20}), "")},
                     "leisure=park");
    map.ring(rectangle({50, 50}, {60, 60}), "natural=water");
    map.way({{-50, 40}, {0, 40}}, "highway=footway");
    const World world = map.world();
    EXPECT_TRUE(world.is_on_ground({{40, 40}}));
    EXPECT_FALSE(world.is_on_ground({{15, 15}}));
    EXPECT_FALSE(world.is_on_ground({{55, 55}}));
}

TEST(Osm, AnOutlineThatCrossesItselfIsRepairedWithAWarning) {
    MapWriter map;
    const int id = map.ring({{0, 0}, {60, 60}, {60, 0}, {0, 60}}, "highway=pedestrian area=yes");
    const ImportedMap imported = map.import();
    EXPECT_EQ(imported.level.areas.size(), 2U);
    ASSERT_EQ(imported.warnings.size(), 1U);
    EXPECT_THAT(imported.warnings[0].message(),
                HasSubstr("way " + std::to_string(id) + ": the outline crosses itself"));
}

TEST(Osm, OrderDeletedElementsAndMissingNodesDoNoHarm) {
    MapWriter map;
    map.way({{0, 0}, {100, 0}, {200, 0}, {300, 0}}, "highway=footway");
    map.way({{0, 0}, {200, 0}}, "highway=motorway", "action='delete'");
    const std::string sorted = to_json(map.import().level);
    EXPECT_TRUE(map.import().level.roads.empty());
    std::ranges::reverse(map.elements());
    EXPECT_EQ(to_json(map.import().level), sorted);
    map.elements().pop_back();
    EXPECT_NEAR(map.world().ground().path_length, 200, 0.1);
}

Level level_of_way(const std::string& tags) {
    MapWriter map;
    map.way({{0, 0}, {200, 0}}, tags);
    return map.import().level;
}

TEST(Osm, WidthsAreReadInEveryUnit) {
    for (const auto& [tags, metres] : std::map<std::string, double>{{"", 2.5},
                                                                    {"width=4", 4},
                                                                    {"width=3,5~m", 3.5},
                                                                    {"width=10&apos;6&quot;", 3.2},
                                                                    {"width=10~ft", 3.05},
                                                                    {"width=150~cm", 1.5},
                                                                    {"width=0.006~km", 6},
                                                                    {"width=narrow est_width=1.5", 1.5},
                                                                    {"width=nan", 2.5}})
        EXPECT_NEAR(level_of_way("highway=footway " + tags).paths.at(0).width, metres, 0.01) << tags;
    EXPECT_EQ(level_of_way("highway=residential").paths.at(0).width, 2.5);
    EXPECT_EQ(level_of_way("highway=residential sidewalk:both:width=4").paths.at(0).width, 4);
}

TEST(Osm, AWayIsOffTheStreetOnlyIfAllItsStoreysAre) {
    for (const auto& [tags, layer] : std::map<std::string, int>{{"level=0", 0},
                                                                {"level=2", 2},
                                                                {"level=-3;-2", -2},
                                                                {"level=-2--1", -1},
                                                                {"level=-1;1;2", 0},
                                                                {"level=0-2", 0},
                                                                {"layer=2", 0},
                                                                {"bridge=yes layer=+2", 2},
                                                                {"location=underground", -1},
                                                                {"bridge=yes layer=1e99", highest_layer},
                                                                {"tunnel=avalanche_protector", 0},
                                                                {"tunnel=yes", -1}})
        EXPECT_EQ(level_of_way("highway=footway " + tags).paths.at(0).layer, layer) << tags;
}

TEST(Osm, ATaggedPavementOutweighsTheRoadsClassButNotABan) {
    for (const std::string road :
         {"highway=busway", "highway=trunk motorroad=yes", "highway=primary foot=use_sidepath"}) {
        EXPECT_FALSE(ground_of(road)[0]) << road;
        EXPECT_TRUE(ground_of(road + " sidewalk=left")[0]) << road;
    }
    EXPECT_FALSE(ground_of("highway=primary foot=no sidewalk=left")[0]);
    EXPECT_TRUE(ground_of("highway=cycleway sidewalk=left")[2]);
    EXPECT_FALSE(ground_of("highway=track access=forestry")[2]);
    EXPECT_TRUE(ground_of("highway=track access=forestry foot=yes")[2]);
}

TEST(Osm, ACrossingsOwnTagsOutweighTheLightsNearIt) {
    const auto signals_of = [](const std::string& crossing, double lights_at) {
        MapWriter map;
        map.node({60, 0}, crossing);
        map.node({lights_at, 0}, "highway=traffic_signals");
        map.way({{0, 0}, {60, 0}, {lights_at, 0}, {200, 0}}, "highway=secondary");
        return map.world().ground().crossings_with_signals;
    };
    EXPECT_EQ(signals_of("highway=crossing", 70), 1);
    EXPECT_EQ(signals_of("highway=crossing crossing=uncontrolled", 70), 0);
    EXPECT_EQ(signals_of("highway=crossing crossing=zebra", 70), 0);
    EXPECT_EQ(signals_of("highway=crossing crossing:signals=no", 70), 0);
    EXPECT_EQ(signals_of("highway=crossing", 150), 0);
    EXPECT_EQ(signals_of("highway=crossing crossing_ref=pelican", 150), 1);
    EXPECT_EQ(signals_of("highway=traffic_signals crossing=traffic_signals", 150), 1);
}

TEST(Osm, TheBestEntranceIsTheDoor) {
    const auto door_of = [](const std::string& west, const std::string& east) {
        MapWriter map;
        map.way({{0, 0}, {200, 0}}, "highway=footway");
        map.node({52, 4}, west);
        map.node({68, 4}, east);
        map.ring({{50, 4}, {52, 4}, {68, 4}, {70, 4}, {70, 30}, {50, 30}}, "building=college");
        return map.import().level.places.at(0);
    };
    EXPECT_EQ(door_of("", "").kind, "work");
    EXPECT_NEAR(door_of("entrance=emergency", "").at.x, 60, 0.1);
    EXPECT_NEAR(door_of("entrance=shop", "").at.x, 52, 0.1);
    EXPECT_NEAR(door_of("entrance=yes", "entrance=secondary").at.x, 52, 0.1);
    EXPECT_NEAR(door_of("entrance=main access=no", "entrance=yes").at.x, 68, 0.1);
}

TEST(Osm, ARiverDividesAParkUnlessItIsInACulvert) {
    for (const auto& [tags, pieces] : {std::pair("layer=-1", 2U), {"layer=-1 tunnel=culvert", 1U}}) {
        MapWriter map;
        map.ring(rectangle({0, 0}, {80, 80}), "leisure=park");
        map.ring(rectangle({100, 0}, {180, 80}), "leisure=park area=no");
        map.way({{40, -20}, {40, 100}}, std::string("waterway=river ") + tags);
        EXPECT_EQ(map.import().level.areas.size(), pieces);
    }
}

std::string with(std::string text, const std::string& old, const std::string& replacement) {
    return text.replace(text.find(old), old.size(), replacement);
}

Result<ImportedMap> import_text(const std::string& xml) {
    return import_osm(Scratch().write("Старый город 1.OSM", xml));
}

TEST(Osm, AMultipolygonSurvivesARepeatedMemberAndALoneHoleIsNoBuilding) {
    MapWriter map;
    map.way({{-50, -10}, {50, -10}}, "highway=footway");
    const int ring = map.ring(rectangle({0, 0}, {20, 20}), "");
    MapWriter twice = map;
    twice.multipolygon({ring, ring}, "building=yes");
    EXPECT_EQ(twice.import().level.buildings.size(), 1U);
    map.multipolygon({ring, 404}, "building=yes");
    EXPECT_EQ(import_text(with(map.xml(), "role=''", "role='outer'"))->level.buildings.size(), 1U);
    EXPECT_EQ(import_text(with(map.xml(), "role=''", "role='inner'"))->level.buildings.size(), 0U);
}

TEST(Osm, OverpassAndEditorsGiveThePlainFilesLevel) {
    const std::array<std::string, 3> at{"lat='1' lon='1'", "lat='1' lon='1.001'", "lat='1.001' lon='1'"};
    const std::string park = "<tag k='type' v='multipolygon'/><tag k='leisure' v='park'/></relation>";
    const std::string plain = "<osm version='0.6'><node id='1' " + at[0] + "/><node id='2' " + at[1] +
                              "/><node id='3' " + at[2] +
                              "/><way id='1'><nd ref='1'/><nd ref='2'/><nd ref='3'/><nd "
                              "ref='1'/></way><relation id='1'><member type='way' ref='1'/>" +
                              park + "</osm>";
    const std::string with_geometry =
        "<osm><note>ODbL</note><meta osm_base=''/><relation id='1'><bounds minlat='1'/>"
        "<member type='way' ref='1' role='outer'><nd " +
        at[0] + "/><nd " + at[1] + "/><nd " + at[2] + "/><nd " + at[0] + "/></member>" + park + "</osm>";
    const Result<ImportedMap> expected = import_text(plain);
    ASSERT_EQ(expected->level.areas.size(), 1U);
    for (const std::string& form :
         {with_geometry, with(plain, "<nd", "<center " + at[0] + "/><nd"),
          with(plain, "id='1'", "id='1' timestamp='2020-02-03T04:05:06+00:00'"),
          with(plain, "</osm>",
               "<node id='9' action='delete'/><way id='1'/><remark>all is well</remark></osm>"),
          "\xef\xbb\xbf\r\n<?xml version='1.0' encoding='UTF-16'?>\r\n" + plain}) {
        const Result<ImportedMap> map = import_text(form);
        ASSERT_TRUE(map) << map.error().message();
        EXPECT_EQ(to_json(map->level), to_json(expected->level)) << form;
    }
    for (const auto& [form, message] : std::map<std::string, std::string>{
             {with(plain, "</osm>", "\n<remark> runtime error: out of time</remark></osm>"),
              "line 2.*incomplete.*out of time"},
             {with(plain, "lon='1.001'", "lon='1,001'"), "line 1, column 50: lon is \"1,001\""},
             {with(plain, "lat='1'", "lat='nan'"), "lat is \"nan\""},
             {with(plain, "ref='2'", "ref='99999999999999999999'"), "ref is .* whole number"},
             {"<!DOCTYPE osm [<!ENTITY a 'b'>]>" + plain, "entity"},
             {"<osm><way id='1'><nd ref='1'/></way></osm>", "none of their nodes"},
             {"<osmChange/>", "list of changes"}})
        EXPECT_THAT(import_text(form).error().message(), testing::ContainsRegex("1.OSM: .*" + message));
}

TEST(Osm, WhatIsFarOffIsLeftOutAndAScribbleIsRefused) {
    MapWriter map;
    map.way({{0, 0}, {100, 0}, {200, 0}}, "highway=footway");
    EXPECT_TRUE(map.import().warnings.empty());
    MapWriter wide = map;
    wide.way({{300'000, 0}, {300'100, 0}}, "highway=footway");
    EXPECT_THAT(wide.import().warnings.at(0).cause, HasSubstr("2 nodes are left out, more than 99 km"));

    MapWriter endless = map;
    for (int lap = 0; lap < 300; ++lap) endless.way({{-90'000, 0}, {90'000, 0}}, "highway=footway");
    EXPECT_THAT(import_text(endless.xml()).error().cause, HasSubstr("more than 50,000 km"));
    for (int line = 1; line < 300; ++line) map.way({{1.0 * line, 10}, {-1.0 * line, 200}}, "highway=footway");
    for (int line = 1; line < 300; ++line)
        map.way({{-300, 10 + 0.5 * line}, {300, 10 + 0.5 * line}}, "highway=footway");
    EXPECT_THAT(import_text(map.xml()).error().cause, HasSubstr("far more often than in any town"));
}

TEST(Osm, ABadMapIsRefusedWithItsFilePlaceAndCause) {
    MapWriter map;
    map.way({{0, 0}, {100, 0}}, "highway=motorway");
    const Scratch scratch;
    const auto message = [&](const std::string& content) {
        return import_osm(scratch.write("bad.osm", content)).error().message();
    };
    EXPECT_THAT(message(map.xml()), HasSubstr("bad.osm: ways: there is nothing to walk on"));
    EXPECT_THAT(message(map.xml().substr(0, 150)),
                testing::ContainsRegex("bad.osm: line 4, column [0-9]+: .* cut off"));
    EXPECT_THAT(message(""), HasSubstr("bad.osm: the file is empty"));
    EXPECT_THAT(message("<osm version='0.6'/>"), HasSubstr("the map is empty"));
    EXPECT_THAT(message("<html></html>"), HasSubstr("not an OpenStreetMap file"));
    EXPECT_THAT(message("\x1f\x8b\x08garbage"), HasSubstr("damaged or cut off"));
}

}  // namespace
}  // namespace townsfolk::test
