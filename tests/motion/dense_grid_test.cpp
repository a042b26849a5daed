#include "support.hpp"

namespace townsfolk::test {
namespace {

Quality grid_dense_with(int people) {
    Scene scene = scene_from(project_file("tests/scenes/grid-dense.json"));
    scene.world.people = people;
    World world = world_of(scene.world);
    run_for(world, 300);
    // The second half alone, so that a good start cannot hide a jam that grows.
    return run_for(world, 300).quality;
}

TEST(LongGridDense, KeepsWalkingForTenMinutes) {
    const Quality quality = grid_dense_with(10'000);
    EXPECT_LE(quality.overlap, 0.005);
    EXPECT_LE(quality.stuck, 0.001);
    EXPECT_EQ(quality.off_ground, 0);
    EXPECT_GE(quality.progress, 1.15);
}

TEST(LongGridDense, KeepsMovingWithHalfAsManyAgain) {
    const Quality quality = grid_dense_with(15'000);
    EXPECT_LE(quality.overlap, 0.02);
    EXPECT_GE(quality.progress, 0.8);
}

}  // namespace
}  // namespace townsfolk::test
