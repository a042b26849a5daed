#include "townsfolk/tiled.hpp"

#include <zlib.h>

#include "tiled_support.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk::test {
namespace {

std::string base64_of(const std::string& bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const unsigned pair = static_cast<unsigned char>(bytes[bit / 8]) * 256U +
                              static_cast<unsigned char>(bytes[bit / 8 + 1]);
        text += digits[(pair >> (10 - bit % 8)) % 64];
    }
    return text;
}

std::string packed(const std::string& bytes) {
    std::string out(bytes.size() + 100, '\0');
    uLongf size = out.size();
    compress(reinterpret_cast<Bytef*>(out.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    return base64_of(out.substr(0, size));
}

TEST_F(Tiled, ATileBlocksByItsPropertyUnlessThatIsFalse) {
    const TiledMap map = read(map_with(layer("World", {{{2, 1}, 2}, {{5, 5}, 3}, {{2, 5}, 0xf000'0002}}, 1)));
    EXPECT_THAT(map.blocked_by, testing::ElementsAre("property:collides"));
    EXPECT_FALSE(is_open(2.5, 1.5));
    EXPECT_FALSE(is_open(2.5, 5.5)) << "all four flags are cleared";
    EXPECT_TRUE(is_open(5.5, 5.5));
    EXPECT_TRUE(is_open(1.5, 2.5));
    EXPECT_FALSE(is_open(8.1, 4));
}

TEST_F(Tiled, ShapesFollowATilesFlips) {
    const std::map<std::uint32_t, Point> ends{{0, {3.4, 3.1}},           {0x8000'0000, {3.6, 3.1}},
                                              {0x4000'0000, {3.4, 3.9}}, {0x2000'0000, {3.1, 3.4}},
                                              {0xa000'0000, {3.9, 3.4}}, {0xe000'0000, {3.9, 3.6}}};
    for (const auto& flipped : ends) {
        read(map_with(layer("World", {{{3, 3}, 4 | flipped.first}}, 1)));
        for (const auto& [flags, end] : ends)
            EXPECT_EQ(is_open(end.x, end.y), flags != flipped.first)
                << std::hex << flipped.first << " " << flags;
    }
}

TEST_F(Tiled, GroupsAddTheirOffsetsAndLendTheirNames) {
    read(map_with("<group name='Collisions' offsetx='16'><group offsety='16'>" +
                  layer("a", {{{1, 1}, 1}}, 0, "offsetx='8'") + "</group></group>" +
                  layer("b", {{{6, 6}, 1}})));
    EXPECT_FALSE(is_open(3.4, 2.5));
    EXPECT_TRUE(is_open(2.4, 2.5));
    EXPECT_TRUE(is_open(1.5, 1.5));
    EXPECT_TRUE(is_open(6.5, 6.5));
}

TEST_F(Tiled, ObjectsBlockInEveryShapeAndTurnRoundTheirOrigin) {
    read(map_with(objects("collision", R"(<object x="32" y="16" width="32" height="8" rotation="90"/>
        <object x="80" y="16" width="32" height="32"><ellipse/></object>
        <object x="32" y="80"><polygon points="0,0 32,0 0,32"/></object>
        <object x="96" y="80"><polyline points="0,0 0,32"/></object>)")));
    EXPECT_FALSE(is_open(1.75, 2.8));
    EXPECT_TRUE(is_open(3.5, 1.25));
    EXPECT_FALSE(is_open(6, 2));
    EXPECT_TRUE(is_open(5.1, 2.9));
    EXPECT_FALSE(is_open(2.5, 5.5));
    EXPECT_TRUE(is_open(3.7, 6.7));
    EXPECT_FALSE(world->has_sight({{5.5, -6}}, {{6.5, -6}}));
    EXPECT_TRUE(world->has_sight({{5.5, -4}}, {{6.5, -4}}));
}

TEST_F(Tiled, ATileObjectStandsOnItsPositionAndARectangleHangsFromIt) {
    scratch.write("centred.tsx",
                  "<tileset tilewidth='16' tileheight='16' objectalignment='center'><tile id='0' class='Bus "
                  "Stop'/></tileset>");
    scratch.write("stall.tx",
                  "<template><object type='stall' width='32' height='32'><properties><property name='slots' "
                  "value='4'/></properties></object></template>");
    const TiledMap map = read(map_with("<tileset firstgid='9' source='centred.tsx'/>" + objects("things", R"(
        <object id="1" gid="5" x="32" y="64" width="32" height="16"/><object id="2" type="bench" x="32" y="64" width="32" height="16"/>
        <object id="3" gid="9" x="96" y="96"/><object id="4" template="stall.tx" x="16" y="16"/><object id="5" type="event" x="5" y="5"/>)")));
    const std::vector<Place>& places = map.level.places;
    ASSERT_EQ(places.size(), 4);
    EXPECT_EQ(places[0].at, (Point{3, -3.5}));
    EXPECT_EQ(places[1].at, (Point{3, -4.5}));
    EXPECT_EQ(places[2].at, (Point{6, -6}));
    EXPECT_EQ(places[2].id, "bus_stop3");
    EXPECT_EQ(places[3].at, (Point{2, -2}));
    EXPECT_EQ(places[3].slots, 4);
    EXPECT_EQ(map.files.size(), 2);
}

TEST_F(Tiled, AnIsometricMapIsReadOnItsOwnGrid) {
    scratch.write(
        "iso.tsx",
        R"(<tileset tilewidth="32" tileheight="48"><grid orientation="isometric" width="32" height="16"/>
        <tile id="0"><objectgroup><object x="0" y="0" width="16" height="8"/></objectgroup></tile></tileset>)");
    const TiledMap map =
        read(map_with("<tileset firstgid='9' source='iso.tsx'/>" + layer("a", {{{5, 1}, 9}, {{1, 5}, 2}}, 1) +
                          layer("b", {{{4, 4}, 2}}, 0, "offsetx='16' offsety='8'") +
                          objects("collision", "<object x='32' y='32' width='16' height='16'/>") +
                          objects("c", "<object gid='5' x='112' y='112' width='32' height='32'/>"),
                      "orientation='isometric' tilewidth='32'"));
    EXPECT_FALSE(is_open(2.5, 2.5));
    EXPECT_FALSE(is_open(1.5, 5.5));
    EXPECT_FALSE(is_open(5.5, 1.25));
    EXPECT_TRUE(is_open(5.5, 1.75));
    EXPECT_FALSE(is_open(5.5, 4.5));
    EXPECT_TRUE(is_open(4.5, 4.5));
    EXPECT_EQ(map.level.places.at(0).at, (Point{6.5, -6.5}));
}

TEST_F(Tiled, ClassesGivePlacesTerrainsZonesAndPeople) {
    Content content;
    ASSERT_TRUE(content.add(R"({"objects": {"well": {"offers": "sit"}}})"));
    const TiledMap map = read(
        map_with(objects(
            "o",
            R"(<object id="1" class="Well" x="16" y="16"/><object id="2" type="Inn" name="The Crown" x="32" y="16">
        <properties><property name="floorArea" value="240"/></properties></object>
        <object id="3" type="terrain" name="green" x="0" y="0" width="64" height="64"/>
        <object id="4" type="hazard" x="96" y="96" width="16" height="16"><properties><property name="damagePerSecond" value="2.5"/></properties></object>
        <object id="5" name="Spawn Point" x="64" y="64"><properties><property name="count" value="3"/></properties></object>
        <object id="6" type="campfyre" x="16" y="16"/>)")),
        {.metres_per_tile = 2, .classes = {{"inn", "shop"}}, .content = content});
    ASSERT_EQ(map.level.places.size(), 2);
    EXPECT_EQ(map.level.places[0].kind, "well");
    EXPECT_EQ(map.level.places[1].kind + map.level.places[1].name, "shopThe Crown");
    EXPECT_EQ(map.level.places[0].floor_area, 0);
    EXPECT_EQ(map.level.places[1].floor_area, 240);
    EXPECT_EQ(map.level.terrains.at(0).radius, 4);
    EXPECT_EQ(map.zones.at(0).at, (Point{13, -13}));
    EXPECT_EQ(map.zones.at(0).damage_per_second, 2.5);
    ASSERT_EQ(map.people.size(), 3);
    for (const PersonDefinition& person : map.people) EXPECT_TRUE(world->add_person(person));
    EXPECT_THAT(map.warnings.at(0).message(), HasSubstr("did you mean \"campfire\""));
}

TEST_F(Tiled, NamesAreTrustedOnlyAsFarAsTheyGo) {
    std::map<std::pair<int, int>, std::uint32_t> island;
    for (int cell = 0; cell < 25; ++cell) island[{cell % 5, cell / 5}] = 1;
    read(map_with(layer("Water", {}, 1) + layer("Land", island) + layer("Walls", {{{2, 2}, 1}}) +
                  layer("No collision", {{{1, 1}, 1}})));
    EXPECT_TRUE(is_open(1.5, 1.5));
    EXPECT_FALSE(is_open(6.5, 6.5));
    EXPECT_FALSE(is_open(2.5, 2.5));
    const std::string marked =
        map_with(layer("Ground", {}, 1) + layer("Walls", {{{2, 2}, 1}}) + layer("Collision", {{{5, 5}, 1}}));
    read(marked);
    EXPECT_TRUE(is_open(2.5, 2.5));
    EXPECT_FALSE(is_open(5.5, 5.5));
    EXPECT_FALSE(read(marked, {.blocked_by = {"layer:walls"}}).is_guessed);
    EXPECT_FALSE(is_open(2.5, 2.5));
    EXPECT_TRUE(is_open(5.5, 5.5));
    EXPECT_THAT(fault_of(marked, {.blocked_by = {"layer:wals"}}), HasSubstr("did you mean \"walls\""));
}

TEST_F(Tiled, OrdinaryMapsAreNotMisread) {
    read(map_with(layer("Ground", {}, 1) + layer("Grass Border", {{{1, 1}, 1}}) +
                  layer("Tree Tops", {{{1, 3}, 1}}) +
                  layer("Walls", {{{4, 4}, 1}, {{6, 6}, 4}, {{6, 2}, 3}}) +
                  objects("Boundary", "<object width='128' height='128'/>")));
    EXPECT_TRUE(is_open(1.5, 1.5) && is_open(1.5, 3.5));
    EXPECT_FALSE(is_open(4.5, 4.5)) << "though other tiles of its layer speak for themselves";
    EXPECT_TRUE(is_open(6.7, 6.7) && is_open(6.5, 2.5));

    const TiledMap map =
        read(map_with(objects("collision", "<object x='80' width='8' height='128'/>") + objects("o", R"(
        <object type="npc" x="16" y="16"><properties><property name="role" value="Dog Walker"/><property name="facing" value="up"/></properties></object>
        <object type="npc" x="32" y="16"><properties><property name="role" value="blacksmith"/></properties></object>
        <object type="bench" x="112" y="64"/>)")));
    EXPECT_EQ(map.people.at(0).role + map.people.at(1).role, "dog_walkercivilian");
    EXPECT_GT(map.people.at(0).facing.y, 0.99);
    EXPECT_TRUE(map.level.places.empty());
    EXPECT_EQ(map.warnings.size(), 2);
}

TEST_F(Tiled, ANarrowGapStaysOpenOnlyIfItIsTheOnlyWay) {
    const std::string wall =
        "<object x='60' y='0' width='8' height='32'/><object x='60' y='45' width='8' height='";
    read(map_with(objects("collision", wall + "83'/>")));
    EXPECT_TRUE(is_open(4, 2.4));
    EXPECT_TRUE(is_open(1, 1) && is_open(7, 7));
    read(map_with(objects("collision", wall + "40'/>")));
    EXPECT_FALSE(world->has_sight({{3, -2.4}}, {{5, -2.4}}));
}

TEST_F(Tiled, EveryFormOfOneMapGivesOneLevel) {
    std::string bytes(256, '\0');
    bytes[std::size_t{4} * 19] = 2;
    std::string elements;
    std::string list;
    for (int cell = 0; cell < 64; ++cell) {
        elements += cell == 19 ? "<tile gid='2'/>" : "<tile/>";
        list += std::string(cell == 0 ? "" : ",") + (cell == 19 ? "2" : "0");
    }
    const auto xml = [](const std::string& data) {
        return map_with("<layer name='a'><data " + data + "</data></layer>");
    };
    const auto json = [](const std::string& tiles, const std::string& data) {
        return R"({"width": 8, "height": 8, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, )" +
               tiles + R"(}], "layers": [{"type": "tilelayer", )" + data + "}]}";
    };
    const std::string level = to_json(read(map_with(layer("a", {{{3, 2}, 2}}))).level);
    EXPECT_FALSE(is_open(3.5, 2.5));
    for (const std::string& form :
         {xml(">" + elements), xml("encoding='base64'>\r\n " + base64_of(bytes)),
          xml("encoding='base64' compression='zlib'>" + packed(bytes)),
          "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'><!-- <osm> -->" +
              xml("encoding='csv'>" + list),
          json(R"("tiles": [{"id": 1, "properties": [{"name": "collides", "value": true}]}])",
               R"("data": [)" + list + "]"),
          json(R"("tileproperties": {"1": {"Collides": "true"}})",
               R"("encoding": "base64", "compression": "", "data": ")" + base64_of(bytes) + "\"")}) {
        EXPECT_EQ(to_json(scene_from(scratch.write("any name.txt", form)).world.level), level) << form;
    }
}

TEST_F(Tiled, AnInfiniteMapReachesToNegativeChunks) {
    read(map_with(
        "<layer name='a'><data encoding='csv'><chunk x='-3' y='-2' width='3' height='2'>1,1,1,1,1,1</chunk>"
        "<chunk x='0' y='-2' width='3' height='2'>1,1,0,1,1,0</chunk></data></layer>",
        "infinite='1' tilewidth='16'"));
    EXPECT_TRUE(is_open(-2.5, -1.5));
    EXPECT_TRUE(is_open(1.5, -0.5));
    EXPECT_FALSE(is_open(2.5, -0.5));
}

TEST_F(Tiled, AFaultNamesTheFileThePlaceAndTheCause) {
    const auto data = [](const std::string& text) {
        return map_with("<layer name='Top'><data " + text + "</data></layer>");
    };
    const std::vector<std::array<std::string, 3>> cases{
        {map_with("<tileset firstgid='9' source='gone.tsx'/>"), "tilesets[1]", "gone.tsx is missing"},
        {data("encoding='csv'>1,1,1"), "layer \"Top\"", "has 3 tiles, and its size takes 64"},
        {map_with("<layer name='Top' width='4' height='16'/>"), "layer \"Top\"",
         "is 4 by 16 tiles, and the map is 8 by 8"},
        {data("encoding='base64' compression='zlib'>" + packed(std::string(1'000'000, '\0'))),
         "layer \"Top\"", "unpacks to more than the 64 tiles"},
        {data("encoding='base64' compression='zstd'>AAAA"), "layer \"Top\"", "is damaged"},
        {data("encoding='base64'>AA*A"), "layer \"Top\"", "is not base64"},
        {data("encoding='csv'>1,x"), "layer \"Top\"", "\"x\""},
        {map_with("", "orientation='hexagnal' tilewidth='16'"), "orientation", "did you mean \"hexagonal\""},
        {map_with("", "orientation='oblique' tilewidth='16' skewx='16' skewy='16'"), "skewx", "to a line"},
        {map_with(objects("Things", "<object id='7' x='left'/>")), "layer \"Things\", object 7", "number"},
        {map_with(objects("Things",
                          "<object id='7' type='shop'><properties><property name='hours' "
                          "value='soon'/></properties></object>")),
         "object 7.hours", "soon"},
        {"<map tilewidth='1' tileheight='1' width='90000' height='90000'/>", "map.tmx",
         "more than 2048 by 2048"},
        {"<map>\n\n<layer></map>", "line 3", "XML"},
        {"<tileset/>", "map.tmx", "is a tileset and not a map"}};
    for (const auto& [text, place, cause] : cases)
        EXPECT_THAT(fault_of(text), testing::AllOf(HasSubstr("map.tmx"), HasSubstr(place), HasSubstr(cause)));
}

TEST_F(Tiled, AClassPropertyIsReadByItsMembersAndAMissingTruthIsFalse) {
    const auto box = [](int x, const std::string& property) {
        return "<object x='" + std::to_string(x) + "' y='32' width='16' height='16'><properties>" + property +
               "</properties></object>";
    };
    const auto physics = [](const std::string& value) {
        return "<property name='Physics' type='class'><properties><property name='solid' type='bool' " +
               value + "/></properties></property>";
    };
    const TiledMap xml =
        read(map_with(objects("o", box(32, physics("value='true'")) + box(80, physics("")))));
    EXPECT_THAT(xml.blocked_by, testing::ElementsAre("property:physics.solid"));
    EXPECT_FALSE(is_open(2.5, 2.5));
    EXPECT_TRUE(is_open(5.5, 2.5));
    const TiledMap json =
        read(R"({"width": 8, "height": 8, "tilewidth": 16, "tileheight": 16, "layers": [{"objects": [
        {"x": 32, "y": 32, "width": 16, "height": 16, "properties": [{"name": "Physics", "value": {"solid": true}}]}]}]})");
    EXPECT_EQ(to_json(json.level), to_json(xml.level));
}

TEST_F(Tiled, APictureThatKeepsItsProportionsIsCentredInItsFrame) {
    for (const std::string mode : {"stretch", "preserve-aspect-fit"}) {
        read(map_with("<tileset firstgid='9' tilewidth='16' tileheight='16' fillmode='" + mode + "'/>" +
                      objects("collision", "<object gid='9' x='32' y='64' width='64' height='16'/>")));
        EXPECT_FALSE(is_open(4, 3.5));
        EXPECT_EQ(is_open(2.5, 3.5), mode != "stretch");
    }
}

TEST_F(Tiled, ACapsuleHasRoundEnds) {
    for (const std::string shape : {"", "<capsule/>"}) {
        read(map_with(
            objects("collision", "<object x='16' y='32' width='96' height='48'>" + shape + "</object>")));
        EXPECT_FALSE(is_open(2.2, 2.1));
        EXPECT_EQ(is_open(1.1, 2.1), !shape.empty());
    }
}

TEST_F(Tiled, AnInfiniteMapMayHaveALayerThatIsNotInChunks) {
    read(map_with(layer("a", {{{2, 2}, 2}}, 1) + "<layer width='8' height='8'><data encoding='csv'/></layer>",
                  "infinite='1' tilewidth='16'"));
    EXPECT_FALSE(is_open(2.5, 2.5));
    EXPECT_TRUE(is_open(5.5, 5.5));
}

TEST_F(Tiled, ReferencesMayHaveSpacesBackslashesAndAnyScript) {
    std::filesystem::create_directories(scratch.path() / "мои плитки");
    scratch.write("мои плитки/町.TSJ", "\xef\xbb\xbf{\"tiles\": [{\"id\": 0, \"type\": \"bench\"}]}\r\n");
    scratch.write("мои плитки/a b.tx",
                  R"(<template><tileset firstgid="1" source=".\町.TSJ"/><object gid="1"/></template>)");
    const TiledMap map = read(map_with(
        R"(<tileset firstgid="9" source="мои плитки\町.TSJ"/>)" +
        objects(
            "o",
            R"(<object template="мои плитки\a b.tx" x="32" y="32"/><object template="./мои плитки/a b.tx" x="64" y="32"/>
            <object gid="-2147483639" x="96" y="32"/>)")));
    EXPECT_EQ(map.level.places.size(), 3);
    EXPECT_EQ(map.files.size(), 2);
    EXPECT_THAT(fault_of(map_with("<tileset firstgid='9' source='Q:/art/t.tsx'/>")),
                HasSubstr("Q:/art/t.tsx is missing; keep it near the map"));
}

std::string times(int count, const std::string& text) {
    std::string all;
    for (int copy = 0; copy < count; ++copy) all += text;
    return all;
}

TEST_F(Tiled, WhatIsPastALimitIsRefusedAndWhatIsWithinItIsNot) {
    const auto groups = [](int count) {
        return map_with(times(count, "<group>") + objects("o", "") + times(count, "</group>"));
    };
    const auto spawns = [](int count) {
        return map_with(objects("o", times(count,
                                           "<object type='npc' x='64' y='64'><properties><property "
                                           "name='count' value='1000'/></properties></object>")));
    };
    const auto wall = [](const std::string& width) {
        return map_with(objects("o", "<object id='3' type='collision' height='8' width='" + width + "'/>"));
    };
    const auto lattice = [](int count) {
        std::string lines;
        for (int line = 0; line < count; ++line) {
            const std::string at = std::to_string(200 + 4 * line);
            lines.append("<object y='199' width='1' height='900' x='").append(at).append("'/>");
            lines.append("<object x='199' width='900' height='1' y='").append(at).append("'/>");
        }
        return map_with(objects("collision", lines));
    };
    const auto far_apart = [](int count) {
        return map_with(times(count,
                              "<layer><data encoding='csv'><chunk width='2' height='2'>1,1,1,1</chunk>"
                              "<chunk x='2047' y='2047' width='1' height='1'>1</chunk></data></layer>"),
                        "infinite='1' tilewidth='16'");
    };
    const auto tile = [](const std::string& gid) {
        return map_with(objects("o", "<object gid='" + gid + "'/>"));
    };
    const auto named = [](std::size_t bytes) { return map_with(objects(std::string(bytes, 'a'), "")); };
    scratch.write("heavy.tx", "<template><object><properties><property name='a' value='" +
                                  std::string(1'000'000, 'a') + "'/></properties></object></template>");
    const auto copies = [](int count) {
        return map_with(objects("o", times(count, "<object template='heavy.tx'/>")));
    };
    for (const auto& [within, past, cause] :
         std::vector<std::array<std::string, 3>>{{groups(24), groups(25), "more than 24 groups"},
                                                 {spawns(100), spawns(101), "more than 100,000 people"},
                                                 {wall("1e6"), wall("1e7"), "object 3: a corner is"},
                                                 {lattice(20), lattice(200), "cross or lie on each other"},
                                                 {far_apart(1), far_apart(17), "16 times 2048 by 2048"},
                                                 {tile("1"), tile("4294967297"), "gid: is 4294967297"},
                                                 {named(500), named(501), "more than 500 bytes"},
                                                 {copies(5), copies(501), "more than 500 MB"}}) {
        EXPECT_EQ(fault_of(within), "") << cause;
        EXPECT_THAT(fault_of(past), HasSubstr(cause));
    }
}

TEST_F(Tiled, AFileThatNamesItselfIsRefused) {
    scratch.write("loop.tsx", "<tileset source='loop.tsx'/>");
    scratch.write("loop.tx", "<template><object template='loop.tx'/></template>");
    EXPECT_THAT(fault_of(map_with("<tileset firstgid='9' source='loop.tsx'/>")),
                HasSubstr("loop.tsx: only names another tileset"));
    EXPECT_THAT(fault_of(map_with(objects("o", "<object template='loop.tx'/>"))),
                HasSubstr("loop.tx: object: names another template"));
}

TEST_F(Tiled, AMapWithNoPlacesGetsRoamers) {
    EXPECT_EQ(scene_from(scratch.write("a.tmx", map_with(""))).world.roles.at(0).role, "roamer");
    EXPECT_TRUE(
        scene_from(scratch.write("b.tmx", map_with(objects("o", "<object type='bench' x='9' y='9'/>"))))
            .world.roles.empty());
}

Quality live_in(const std::filesystem::path& file, const std::function<void(World&)>& each_tick = {}) {
    Playback playback = *Playback::start(scene_from(file));
    return run_for(playback.world(), 600,
                   [&] {
                       if (each_tick) each_tick(playback.world());
                   })
        .quality;
}

TEST(LongTiled, NobodyInTheVillageEntersAWallEvenInFlight) {
    const Quality quality = live_in(project_file("examples/village/village.tmx"), [](World& world) {
        if (world.ticks() % 3000 == 1500) world.report_blast({{20, -14}});
    });
    EXPECT_EQ(quality.off_ground, 0);
    EXPECT_LE(quality.stuck, 0.001);
    EXPECT_LE(quality.overlap, 0.005);
}

TEST(LongTiled, NobodyStaysWedgedBetweenThoseWhoSitByTheWell) {
    constexpr int villages = 20;
    double stuck = 0;
    Scene scene = scene_from(project_file("examples/village/village.tmx"));
    for (scene.world.seed = 1; scene.world.seed <= villages; ++scene.world.seed)
        stuck += run_for(Playback::start(scene)->world(), 600).quality.stuck;
    EXPECT_LE(stuck / villages, 0.0002);
}

TEST(LongTiled, RealMapsAreLivedInAndAgreeAcrossTheirForms) {
    const std::filesystem::path folder = project_file("../shared/data/tiled");
    if (!std::filesystem::exists(folder)) GTEST_SKIP() << "skipped: there is no " << folder;
    const std::vector<std::vector<std::string>> maps{
        {"pydew/maps/town.tmx"},
        {"tuxemon/maps/taba_town.tmx"},
        {"melonjs-iso/isometric.tmx"},
        {"phaser-town/tuxemon-town.tmx", "phaser-town/tuxemon-town.json"},
        {"desert-infinite/desert-infinite.tmx", "desert-infinite/desert-infinite.tmj"}};
    for (const std::vector<std::string>& forms : maps) {
        EXPECT_EQ(to_json(scene_from(folder / forms.front()).world.level),
                  to_json(scene_from(folder / forms.back()).world.level));
        const Quality quality = live_in(folder / forms.front());
        EXPECT_EQ(quality.off_ground, 0) << forms.front();
        EXPECT_LE(quality.stuck, 0.001) << forms.front();
        EXPECT_LE(quality.overlap, 0.005) << forms.front();
    }
    // With empty cells blocking, so that the tiles matter.
    const auto level_in = [&](const std::string& encoding) {
        return to_json(
            import_tiled(folder / ("encodings/tiled_" + encoding + ".tmx"), {.blocked_by = {"empty"}})
                ->level);
    };
    for (const char* encoding : {"base64", "base64_gzip", "base64_zlib", "base64_zstandard"})
        EXPECT_EQ(level_in(encoding), level_in("csv"));
    EXPECT_NE(level_in("base64_zlib_infinite"), level_in("csv"));
}

}  // namespace
}  // namespace townsfolk::test
