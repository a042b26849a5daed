#include "polygons.hpp"
#include "streets.hpp"
#include "support.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk::test {
namespace {

class LongRealMap : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        const std::filesystem::path file = project_file("../shared/data/osm/" + GetParam());
        if (!std::filesystem::exists(file)) GTEST_SKIP() << "skipped: there is no " << file;
        Result<ImportedMap> map = import_osm(file);
        ASSERT_TRUE(map) << map.error().message();
        level = std::move(map->level);
    }

    Level level;
};

TEST_P(LongRealMap, ACrowdWalksItForTenMinutes) {
    World world = world_of({.level = level, .people = std::nullopt});
    const Quality quality = run_for(world, 600).quality;
    EXPECT_LE(quality.overlap, 0.005);
    EXPECT_LE(quality.stuck, 0.001);
    EXPECT_EQ(quality.off_ground, 0);
    EXPECT_GT(quality.progress, 1.1);
}

TEST_P(LongRealMap, PathsStayOutOfBuildingsAndDoNotRunDownRoads) {
    const Polygons buildings(level.buildings);
    const Streets streets(level.roads);
    double total = 0;
    double down_roads = 0;
    for (const Path& path : level.paths) {
        for (std::size_t i = 1; i < path.points.size(); ++i) {
            const Segment line{path.points[i - 1], path.points[i]};
            total += line.length();
            EXPECT_TRUE(buildings.parts_inside(line, path.layer).empty())
                << line.from.x << ", " << line.from.y;
            if (!streets.runs_along_carriageway(line, path.layer)) continue;
            for (const Interval part : streets.parts_in_carriageway(line, path.layer, -0.5))
                down_roads += (part.to - part.from) * line.length();
        }
    }
    EXPECT_LT(down_roads / total, 0.01);
}

INSTANTIATE_TEST_SUITE_P(LongEach, LongRealMap,
                         testing::Values("helsinki.osm.pbf", "berlin-neukoelln.osm",
                                         "nyc-lower-east-side.osm.pbf", "west-oakland.osm.bz2",
                                         "aberdeen.osm.gz", "moscow.osm.gz", "monaco.osm.pbf",
                                         "bologna-josm.osm"),
                         [](const auto& test) {
                             return test.param.substr(0, test.param.find_first_of("-."));
                         });

class Helsinki : public LongRealMap {};

TEST_P(Helsinki, IsOneNetworkWhoseSquaresAreCrossed) {
    World world = world_of({.level = level, .people = 1000, .roles = {{"walker"}}});
    EXPECT_GE(world.ground().connected_share, 0.9);
    run_for(world, 40);

    Level squares = level;
    std::erase_if(squares.areas, [](const Area& area) { return area.kind != AreaKind::square; });
    const Polygons open(squares.areas);
    level.areas.clear();
    const World paths_only = world_of({.level = level});
    double on_squares = 0;
    double off_their_paths = 0;
    for (const Body& body : world.bodies()) {
        if (!open.contains(body.position, body.layer)) continue;
        ++on_squares;
        off_their_paths += paths_only.is_on_ground({body.position, body.layer}) ? 0 : 1;
    }
    EXPECT_GT(on_squares, 50);
    EXPECT_GT(off_their_paths / on_squares, 0.4);
}

INSTANTIATE_TEST_SUITE_P(Showcase, Helsinki, testing::Values("helsinki.osm.pbf"));

}  // namespace
}  // namespace townsfolk::test
