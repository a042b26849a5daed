#include "model_writer.hpp"

namespace townsfolk::test {
namespace {

/// Two rooms of 6 by 8 m under one ceiling, with a door between them at (6, 4).
ObjWriter two_rooms(double door = 0.8) {
    ObjWriter model;
    model.floor({0, 0}, {12, 8}).floor({0, 0}, {12, 8}, 2.6);
    std::ranges::reverse(model.faces.back());
    model.box({5.9, 0}, {6.1, 4 - door / 2}, 0, 2.6).box({5.9, 4 + door / 2}, {6.1, 8}, 0, 2.6);
    model.box({-0.2, 0}, {0, 8}, 0, 2.6).box({12, 0}, {12.2, 8}, 0, 2.6);
    return model.box({0, -0.2}, {12, 0}, 0, 2.6).box({0, 8}, {12, 8.2}, 0, 2.6);
}

TEST(Baking, KeepsOffWallsAndLeavesDoorsOpenWhicheverWayFacesAreWound) {
    for (const std::size_t every : {1000, 1, 2}) {
        ObjWriter model = two_rooms();
        for (std::size_t face = every - 1; face < model.faces.size(); face += every)
            std::ranges::reverse(model.faces[face]);
        const LevelMesh mesh = model_from(model.text()).level.mesh;
        EXPECT_THAT(heights_at(mesh, {6, 4}), has_floors({0, 2.6})) << every;
        EXPECT_THAT(heights_at(mesh, {5.75, 2}), has_floors({2.6}));
        EXPECT_THAT(heights_at(mesh, {5.4, 2}), has_floors({0, 2.6}));
    }
    const LevelMesh wide = model_from(two_rooms().text(), {.agent_radius = 0.5}).level.mesh;
    EXPECT_THAT(heights_at(wide, {6, 4}), has_floors({2.6}));
    EXPECT_EQ(wide.shrunk_by, 0.5);
    EXPECT_THAT(
        heights_at(model_from(two_rooms().text(), {.scale = 1, .agent_height = 3}).level.mesh, {3, 4}),
        has_floors({2.6}));
}

TEST(Baking, LiesOnStairsRampsAndKerbsAcrossTiles) {
    ObjWriter model;
    model.floor({0, 0}, {50, 12})
        .box({20, 9}, {45, 12}, 0, 0.12)
        .face({{26, 5, 0}, {36, 5, 3}, {36, 8, 3}, {26, 8, 0}});
    for (int step = 0; step < 16; ++step)
        model.box({30 + 0.28 * step, 1}, {40, 3}, 0.18 * step, 0.18 * (step + 1));
    const LevelMesh mesh = model_from(model.text()).level.mesh;
    for (int step = 0; step < 16; ++step) {
        for (const double along : {0.04, 0.24})
            EXPECT_THAT(heights_at(mesh, {30 + 0.28 * step + along, 2.1}), has_floors({0.18 * (step + 1)}))
                << step;
        EXPECT_THAT(heights_at(mesh, {26.2 + 0.6 * step, 6.4}),
                    testing::Contains(testing::DoubleNear(0.06 + 0.18 * step, 0.05)));
        EXPECT_THAT(heights_at(mesh, {21.0 + step, 9.1}), has_floors({0.12}));
        EXPECT_THAT(heights_at(mesh, {21.0 + step, 8.9}), has_floors({0}));
    }
    const LevelMesh timid = model_from(model.text(), {.agent_step = 0.1, .agent_slope = 10}).level.mesh;
    EXPECT_THAT(heights_at(timid, {31, 2.1}), has_floors({}));
    EXPECT_THAT(heights_at(timid, {29, 6.4}), has_floors({}));
}

TEST(Baking, DropsSpecksAndTheInsidesOfSolids) {
    ObjWriter model;
    model.box({0, 0}, {20, 20}, -3, 0).box({2, 2}, {8, 8}, 0, 5).box({12, 12}, {13.2, 13.2}, 0, 0.8);
    const LevelMesh mesh = model_from(model.text()).level.mesh;
    EXPECT_THAT(heights_at(mesh, {15, 5}), has_floors({0}));
    EXPECT_THAT(heights_at(mesh, {5, 5}), has_floors({5}));
    EXPECT_THAT(heights_at(mesh, {12.6, 12.6}), has_floors({}));

    for (auto& face : model.faces) std::ranges::reverse(face);
    EXPECT_THAT(heights_at(model_from(model.text()).level.mesh, {15, 5}), has_floors({0}));

    // A room with its door shut is no solid.
    EXPECT_THAT(heights_at(model_from(two_rooms(0).text()).level.mesh, {3, 4}), has_floors({0, 2.6}));
}

TEST(Baking, KeepsWallsThatBlockSightButNoClutter) {
    const auto walls_with = [](Point size, double bottom, double top) {
        return model_from(ObjWriter().floor({-9, -9}, {9, 9}).box({0, 0}, size, bottom, top).text())
                   .level.mesh.walls.size() /
               3;
    };
    EXPECT_EQ(walls_with({5, 0.2}, 0, 2.5), 8U);
    EXPECT_EQ(walls_with({5, 0.2}, 0, 0.9), 0U);
    EXPECT_EQ(walls_with({0.1, 0.1}, 0, 4), 0U);
    EXPECT_EQ(walls_with({5, 0.2}, 4, 6), 0U);
}

TEST(LongBaking, WideOpenLandDoesNotCloseTheDoorsOfAHouseOnIt) {
    const ImportedMesh model = model_from(two_rooms().floor({-400, -400}, {400, 400}).text());
    EXPECT_EQ(model.scale, 1);
    EXPECT_NEAR(model.area, 640'000, 3000);
    EXPECT_THAT(heights_at(model.level.mesh, {6, 4}), has_floors({0, 2.6}));
}

TEST(MeshGuesses, ScaleAndUpAxisAreChangedOnlyWhereClearlyWrong) {
    for (const UpAxis up : {UpAxis::y, UpAxis::z}) {
        for (const double units : {1, 100}) {
            const ImportedMesh model = model_from(two_rooms().text(units, up));
            EXPECT_EQ(model.scale, 1 / units);
            EXPECT_EQ(model.up, up);
            EXPECT_FALSE(model.is_navmesh);
            EXPECT_THAT(heights_at(model.level.mesh, {6, 4}), has_floors({0, 2.6}));
        }
    }
    ObjWriter maze;
    maze.floor({0, 0}, {30, 30});
    for (int wall = 0; wall <= 15; ++wall)
        maze.box({2.0 * wall, wall % 2 * 2.0}, {2.0 * wall + 0.2, 28 + wall % 2 * 2.0}, 0, 3);
    EXPECT_EQ(model_from(maze.text()).scale, 1);
    EXPECT_THAT(model_from(maze.text(0.1)).scale, testing::AllOf(testing::Ge(10), testing::Le(20)));
    EXPECT_THAT(model_fault(maze.text(0.03), {.scale = 1}), HasSubstr("check its scale"));

    ObjWriter corridor;
    corridor.floor({0, 0}, {40, 2}).box({0, -0.2}, {40, 0}, 0, 6).box({0, 2}, {40, 2.2}, 0, 6);
    EXPECT_EQ(model_from(corridor.text()).up, UpAxis::y);
    ObjWriter towers;
    towers.floor({0, 0}, {320, 40});
    for (int tower = 0; tower < 8; ++tower)
        towers.box({40.0 * tower, 5}, {40.0 * tower + 25, 30}, 0, 20 + 6 * tower);
    const ImportedMesh street = model_from(towers.text());
    EXPECT_EQ(street.scale, 1);
    EXPECT_EQ(street.up, UpAxis::y);
}

TEST(MeshGuesses, BareRibbonsAreANavmeshButTerrainAndRampsOnAFloorAreNot) {
    ObjWriter ribbon;
    ObjWriter terrain;
    for (int x = 0; x < 10; ++x) {
        ribbon.floor({x * 2.0, 0}, {x * 2.0 + 2, 3});
        for (int y = 0; y < 10; ++y) terrain.floor({x * 2.0, y * 2.0}, {x * 2.0 + 2, y * 2.0 + 2});
    }
    const ImportedMesh taken = model_from(ribbon.text());
    EXPECT_TRUE(taken.is_navmesh);
    EXPECT_DOUBLE_EQ(taken.area, 60);
    EXPECT_EQ(model_from(ribbon.text(100)).scale, 0.01);
    EXPECT_LT(model_from(ribbon.text(), {.is_navmesh = false}).area, 52);
    EXPECT_FALSE(model_from(terrain.text()).is_navmesh);
    EXPECT_FALSE(model_from(ribbon.face({{0, 0, 0}, {9, 0, 1}, {9, 2, 1}, {0, 2, 0}}).text()).is_navmesh);
}

/// Of the baked area, by the middles of its triangles.
double share_near_source(const LevelMesh& baked, const LevelMesh& source) {
    double near = 0;
    double all = 0;
    for (std::size_t at = 0; at < baked.triangles.size(); at += 9) {
        const auto corner = [&](std::size_t index) { return baked.vertices[baked.triangles[at + index]]; };
        const double height = (corner(0).height + corner(1).height + corner(2).height) / 3;
        const double area = std::abs(cross(corner(1).at - corner(0).at, corner(2).at - corner(0).at));
        const std::vector<double> floors =
            heights_at(source, (corner(0).at + corner(1).at + corner(2).at) * (1.0 / 3));
        near += std::ranges::any_of(floors, [&](double floor) { return std::abs(floor - height) <= 0.05; })
                    ? area
                    : 0;
        all += area;
    }
    return near / all;
}

TEST(LongBaking, RealModelsAreReadWithNoOptions) {
    const std::filesystem::path folder = project_file("../shared/data/meshes");
    if (!std::filesystem::exists(folder)) GTEST_SKIP() << "skipped: there is no " << folder;
    const auto read = [&](const std::string& name, const MeshOptions& options = {}) {
        Result<ImportedMesh> model = import_mesh(folder / name, options);
        EXPECT_TRUE(model) << model.error().message();
        return model ? std::move(*model) : ImportedMesh{};
    };
    for (const char* const name :
         {"recast/dungeon.obj", "recast/nav_test.obj", "three-pathfinding/level.glb"}) {
        ImportedMesh model = read(name);
        EXPECT_TRUE(model.scale == 1 && model.up == UpAxis::y && !model.is_navmesh) << name;
        const LevelMesh source = read(name, {.is_navmesh = true}).level.mesh;
        EXPECT_GT(share_near_source(model.level.mesh, source), 0.99) << name;
        for (MeshVertex& vertex : model.level.mesh.vertices) vertex.height += 0.1F;
        EXPECT_LT(share_near_source(model.level.mesh, source), 0.1) << name;
    }
    for (const char* const name : {"three-pathfinding/level.nav.obj", "three-pathfinding/level.nav.glb"}) {
        const ImportedMesh model = read(name);
        EXPECT_TRUE(model.is_navmesh && model.scale == 1) << name;
        EXPECT_NEAR(model.area, 168.1, 0.1);
    }
    EXPECT_GE(read("godot/level_mesh.obj").scale, 2);
}

}  // namespace
}  // namespace townsfolk::test
