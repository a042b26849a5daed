#include <nlohmann/json.hpp>

#include "files.hpp"
#include "tiled_support.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk::test {
namespace {

using testing::ElementsAre;

/// Green is 24 by 16 cells, with a pond round (11, 9). Lane, 16 by 16, lies to its right.
class Ldtk : public Tiled {
protected:
    TiledMap import(const TiledOptions& options = {}) { return read(project.dump(), options); }
    nlohmann::json& layer_of_green(std::size_t index) {
        return project["levels"][0]["layerInstances"][index];
    }

    nlohmann::json project = nlohmann::json::parse(*read_bytes(project_file("examples/ldtk/hamlet.ldtk")));
};

TEST_F(Ldtk, LevelsThatTouchAreOneTownWithItsEntitiesAsPlaces) {
    const TiledMap map = import({.classes = {{"Inn", "pub"}}});
    EXPECT_THAT(map.blocked_by, ElementsAre("class:wall", "class:water"));
    EXPECT_FALSE(is_open(11, 9.5));
    EXPECT_FALSE(is_open(28, 3));
    EXPECT_TRUE(is_open(24, 7));
    EXPECT_EQ(map.level.places.size(), 8U);
    EXPECT_EQ(map.level.places.back().kind, "pub");
    EXPECT_EQ(map.level.places.back().at, (Point{31.5, -10.5}));
    import({.blocked_by = {"class:wall"}});
    EXPECT_TRUE(is_open(11, 9.5));
}

TEST_F(Ldtk, AnEntityHasItsPivotAndItsFields) {
    nlohmann::json& home = layer_of_green(0)["entityInstances"][0];
    home["__pivot"] = {0.5, 1};
    home["fieldInstances"] = nlohmann::json::parse(
        R"([{"__identifier": "Name", "__value": "Rose Cottage"}, {"__identifier": "floorArea", "__value": 80},
            {"__identifier": "hours", "__value": null}])");
    const Place place = import().level.places.at(0);
    EXPECT_EQ(place.at, (Point{5, -3.5}));
    EXPECT_EQ(place.name, "Rose Cottage");
    EXPECT_EQ(place.floor_area, 80);
}

TEST_F(Ldtk, ALayerHasItsOwnGridAndOffset) {
    layer_of_green(1)["__gridSize"] = 8;
    layer_of_green(1)["__pxTotalOffsetX"] = 32;
    import({.walk_from = {{20, -7}}});
    EXPECT_TRUE(is_open(11, 9.5));
    EXPECT_FALSE(is_open(2 + 14.5 / 2, 3.5 / 2));
}

TEST_F(Ldtk, PaintedFloorIsAllThatIsWalkedOn) {
    project["defs"]["layers"][1]["intGridValues"][1]["identifier"] = "floor";
    EXPECT_NEAR(import({.levels = {"Green"}}).area, 14, 1);
}

TEST_F(Ldtk, ALinearLayoutGivesItsFirstLevelUnlessMoreAreNamed) {
    project["worldLayout"] = "LinearHorizontal";
    for (nlohmann::json& level : project["levels"]) level["worldX"] = level["worldY"] = -1;
    EXPECT_THAT(import().warnings.at(0).cause, HasSubstr("such as \"Lane\""));
    EXPECT_FALSE(is_open(30, 7));
    EXPECT_TRUE(import({.levels = {"Green", "Lane"}}).warnings.empty());
    EXPECT_TRUE(is_open(30, 7));
}

TEST_F(Ldtk, LevelsInTheirOwnFilesGiveTheSameTown) {
    const std::string whole = to_json(import().level);
    nlohmann::json& lane = project["levels"][1];
    const std::filesystem::path own = scratch.write("Lane.ldtkl", lane.dump());
    lane["layerInstances"] = nullptr;
    lane["externalRelPath"] = "Lane.ldtkl";
    EXPECT_EQ(to_json(import().level), whole);
    EXPECT_THAT(import_ldtk(own).error().message(), HasSubstr("name the .ldtk file"));
    lane["externalRelPath"] = "gone.ldtkl";
    EXPECT_THAT(fault_of(project.dump()), HasSubstr("gone.ldtkl is missing"));
}

TEST_F(Ldtk, AFaultNamesItsLevelAndLayer) {
    layer_of_green(1)["intGridCsv"].erase(0);
    EXPECT_THAT(
        fault_of(project.dump()),
        HasSubstr(R"(level "Green", layer "Ground".intGridCsv: has 383 values, and its size takes 384)"));
}

}  // namespace
}  // namespace townsfolk::test
