#include "support.hpp"

namespace townsfolk::test {
namespace {

TEST(MeshScene, AModelAloneIsALevelAndSaysWhatWasGuessed) {
    const LoadedScene loaded = SceneSource{.files = {project_file("examples/yard/yard.gltf")}}.read();
    ASSERT_THAT(loaded.faults, testing::IsEmpty());
    EXPECT_FALSE(loaded.scene.world.level.mesh.triangles.empty());
    for (const char* const part :
         {"baked (guessed; --navmesh", "1 m (guessed; --scale", "y is up (guessed; --up", "radius of 0.25 m",
          "home: home_1, home_2", "shop: bakery"})
        EXPECT_THAT(loaded.scene.how_read, HasSubstr(part));
}

TEST(MeshScene, ItsSettingsHoldForItsScriptAndTheCommandLineOverridesThem) {
    const Scratch folder;
    folder.write("floor.txt", "v 0 0 0\nv 4 0 0\nv 4 0 -4\nf 1 2 3\n");
    const auto scene = folder.write(
        "scene.json", R"({"level": "floor.txt", "meshFile": {"navmesh": true, "scale": 2, "agentRadius": 0.1},
        "script": [{"time": 1, "do": "level", "level": "floor.txt"}]})");
    const LoadedScene own = SceneSource{.files = {scene}}.read();
    ASSERT_THAT(own.faults, testing::IsEmpty());
    EXPECT_THAT(own.scene.how_read, testing::Not(HasSubstr("--scale")));
    EXPECT_EQ(own.scene.script.at(0).level->mesh.vertices.at(1).at.x, 8);

    const LevelMesh mesh = SceneSource{.files = {scene}, .mesh = {.scale = 3}}.read().scene.world.level.mesh;
    EXPECT_EQ(mesh.vertices.at(1).at.x, 12);
    EXPECT_EQ(mesh.shrunk_by, 0.1);

    folder.write("scene.json", R"({"level": "floor.txt", "meshFile": {"agentSlope": 90}})");
    EXPECT_THAT(SceneSource{.files = {scene}}.read().faults.at(0).message(),
                HasSubstr("scene.json: meshFile.agentSlope"));
    EXPECT_THAT(SceneSource{.mesh = {.scale = 3}}.read().warnings.at(0).cause, HasSubstr("are not used"));
}

}  // namespace
}  // namespace townsfolk::test
