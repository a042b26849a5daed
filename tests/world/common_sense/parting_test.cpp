#include "turned_scene.hpp"

namespace townsfolk::test {
namespace {

class Parting : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seeds, Parting, testing::Values(1, 2, 3));

Json couple(const char* step) {
    Json scene = Json::parse(R"({"level": {"paths": [{"points": [[0, 0], [300, 0]], "width": 3}]},
        "people": [{"id": "a", "role": "civilian", "at": [100, 0], "goal": [290, 0]},
                   {"id": "b", "role": "civilian", "at": [99, 0], "with": "a"},
                   {"id": "owner", "role": "dog_walker", "at": [20, 0]}]})");
    if (step != nullptr) scene["script"] = {Json::parse(step)};
    return scene;
}

/// How far it gets in two minutes from where it was at the loss.
double metres_gone(TurnedScene& scene, const std::string& who) {
    scene.run(10);
    const Point there = scene.position(who);
    double farthest = 0;
    scene.run(120, [&] { farthest = std::max(farthest, distance(scene.position(who), there)); });
    return farthest;
}

TEST_P(Parting, WithNoLossNobodyMournsOrLooksRound) {
    TurnedScene scene(couple(nullptr), GetParam());
    scene.run(130);
    EXPECT_EQ(scene.diary.count("mourn_companion") + scene.diary.count("miss_companion"), 0);
    EXPECT_LT(distance(scene.position("a"), scene.position("b")), 2);
}

TEST_P(Parting, TheLivingMournAndGoOn) {
    for (const auto& [dies, lives] : {std::pair{"a", "b"}, {"b", "a"}, {"owner.dog", "owner"}}) {
        const Json step{{"time", 10}, {"do", "dead"}, {"who", dies}, {"value", true}};
        TurnedScene scene(couple(step.dump().c_str()), GetParam());
        EXPECT_GT(metres_gone(scene, lives), 10) << dies;
        EXPECT_EQ(scene.diary.count("mourn_companion"), 1) << dies;
    }
}

double seconds_of_mourning(const Json& written, std::uint64_t seed) {
    TurnedScene scene(written, seed);
    double seconds = 0;
    scene.run(150, [&] {
        seconds +=
            scene.world().text_of(scene.world().body_of(scene.id("b"))->animation) == "mourn" ? 1.0 / 30 : 0;
    });
    return seconds;
}

TEST_P(Parting, WhoeverMustFleeFirstComesBackToMournOnce) {
    for (const double shot_at : {9.9, 10.2}) {
        Json written = couple(nullptr);
        written["script"].push_back(
            {{"time", shot_at}, {"do", "shot"}, {"from", {105, 5}}, {"to", {112, 0}}});
        EXPECT_EQ(seconds_of_mourning(written, GetParam()), 0);
        written["script"].push_back({{"time", 10}, {"do", "dead"}, {"who", "a"}, {"value", true}});
        EXPECT_NEAR(seconds_of_mourning(written, GetParam()), 30, 10.5) << shot_at;
    }
}

TEST_P(Parting, OneWhoDiesInAFireIsMournedFromOutside) {
    Json written = couple(R"({"time": 0.2, "do": "dead", "who": "a", "value": true})");
    written["people"][1]["at"] = {92, 0};
    written["people"][1]["confidence"] = 0.4;
    written["zones"] =
        Json::parse(R"([{"id": "f", "type": "fire", "x": 101, "y": 0, "radius": 4, "damagePerSecond": 5}])");
    EXPECT_NEAR(seconds_of_mourning(written, GetParam()), 30, 10.5);
}

TEST_P(Parting, WhoeverIsLeftLooksRoundAndGoesOn) {
    for (const auto& [goes, stays] : {std::pair{"a", "b"}, {"owner.dog", "owner"}}) {
        const Json step{{"time", 10}, {"do", "remove"}, {"id", goes}};
        TurnedScene scene(couple(step.dump().c_str()), GetParam());
        EXPECT_GT(metres_gone(scene, stays), 10) << goes;
        EXPECT_EQ(scene.diary.count("miss_companion"), 1) << goes;
    }
}

TEST_P(Parting, OneWhoseLeaderGoesIndoorsFinishesAWalkOfItsOwn) {
    for (const bool leader_goes_in : {false, true}) {
        Json written = couple(nullptr);
        written["level"]["places"] = Json::parse(R"([{"id": "house", "kind": "home", "at": [92, 1.4]},
                                                     {"id": "seat", "kind": "bench", "at": [140, 1.2]}])");
        TurnedScene scene(written, GetParam());
        World& world = scene.playback().world();
        ASSERT_TRUE(world.use_place(scene.id("b"), *world.find_place("seat")));
        ASSERT_TRUE(!leader_goes_in || world.send_inside(scene.id("a"), *world.find_place("house")));
        scene.run(60);
        EXPECT_EQ(scene.activity("a") == "indoors", leader_goes_in);
        EXPECT_EQ(world.text_of(world.body_of(scene.id("b"))->animation), "sit") << leader_goes_in;
    }
}

}  // namespace
}  // namespace townsfolk::test
