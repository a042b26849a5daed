#include "turned_scene.hpp"

namespace townsfolk::test {
namespace {

class AtAnyRate : public testing::TestWithParam<std::tuple<int, double>> {
protected:
    static TurnedScene play(const char* script) {
        Json scene = Json::parse(R"({"level": {"paths": [{"points": [[-200, 0], [200, 0]], "width": 3}]},
            "people": [{"id": "a", "role": "idler", "at": [0, 0], "pace": 1.3}]})");
        scene["ticksPerSecond"] = std::get<0>(GetParam());
        scene["script"] = Json::parse(script);
        return {scene, 1, std::get<1>(GetParam())};
    }
};
INSTANTIATE_TEST_SUITE_P(TicksAndDetail, AtAnyRate,
                         testing::Combine(testing::Values(10, 14, 24, 30, 60), testing::Values(0.5, 1.0)));

TEST_P(AtAnyRate, ALongDashLastsAsLongAsItWasToldTo) {
    TurnedScene scene = play(R"([{"time": 0, "do": "dash", "who": "a", "to": [96, 0], "speed": 4}])");
    double ended = 0;
    scene.run(30, [&] {
        if (scene.world().body_of(scene.id("a"))->velocity.x > 3) ended = scene.world().time();
    });
    EXPECT_NEAR(ended, 24, 0.5);
}

TEST_P(AtAnyRate, AnAboutTurnTakesHalfASecond) {
    TurnedScene scene = play(
        R"([{"time": 0, "do": "move", "who": "a", "to": [3, 0]}, {"time": 8, "do": "move", "who": "a", "to": [-50, 0]}])");
    scene.run(8);
    const auto facing = [&] { return scene.world().body_of(scene.id("a"))->facing.x; };
    ASSERT_GT(facing(), 0.9);
    double seconds = 0;
    scene.run(3, [&] { seconds += std::abs(facing()) < 0.9 ? 1.0 / std::get<0>(GetParam()) : 0; });
    EXPECT_LT(facing(), -0.9);
    // The 128 degrees between those two, at 360 a second, give or take a tick. The last part of a turn is
    // spread over a whole steering cycle.
    EXPECT_NEAR(seconds, 0.36, 0.07 + 1.0 / std::get<0>(GetParam()));
}

}  // namespace
}  // namespace townsfolk::test
