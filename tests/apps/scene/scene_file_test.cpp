#include "support.hpp"

namespace townsfolk::test {
namespace {

TEST(SceneFile, FindsItsLevelBesideItselfAndPlaysItsScript) {
    const Scratch scratch;
    scratch.write("a level.json", R"({"paths": [{"points": [[0, 0], [50, 0]]}]})");
    Result<Playback> playback = Playback::start(scene_from(scratch.write("scene.json", R"({
        "level": "a level.json", "start": "08:30", "dayLength": "24m",
        "people": [{"id": "hero", "role": "player", "at": [0, 0]}, {"id": "ada", "role": "idler", "at": [20, 0]},
                   {"id": "bo", "role": "idler", "at": [45, 0]}],
        "script": [{"time": 4, "do": "remove", "id": "bo"}, {"time": 1, "do": "move", "who": "hero", "to": [10, 0], "speed": 2},
                   {"time": 0, "do": "move", "who": "ada", "to": [30, 0], "speed": 3}]})")));
    ASSERT_TRUE(playback) << playback.error().message();
    const World& world = playback->world();
    while (world.time() < 5) ASSERT_TRUE(playback->step());
    EXPECT_NEAR(position_of(world, world.find_person("hero")).x, 8, 0.01);
    EXPECT_NEAR(position_of(world, world.find_person("ada")).x, 30, 1);
    EXPECT_FALSE(world.find_person("bo"));
    EXPECT_DOUBLE_EQ(world.town_time(), 8.5 * 3600 + 300);
}

}  // namespace
}  // namespace townsfolk::test
