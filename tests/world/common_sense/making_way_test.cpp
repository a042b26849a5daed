#include "turned_scene.hpp"

namespace townsfolk::test {
namespace {

class MakingWay : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seeds, MakingWay, testing::Values(1, 2, 3));

using Kind = WalkEvent::Kind;

Json two_squares(double width) {
    Json scene = Json::parse(R"({"level": {
        "areas": [{"outline": [[0, 0], [20, 0], [20, 20], [0, 20]]}, {"outline": [[28, 0], [48, 0], [48, 20], [28, 20]]}],
        "paths": [{"points": [[19, 10], [29, 10]]}]}})");
    scene["level"]["paths"][0]["width"] = width;
    return scene;
}

void add_file(Json& scene, const std::string& name, double from, double to, int count) {
    for (int one = 0; one < count; ++one) {
        scene["people"].push_back({{"id", name + std::to_string(one)},
                                   {"role", "walker"},
                                   {"at", {from, 8 + one}},
                                   {"goal", {to, 6 + 2 * one}}});
    }
}

TEST_P(MakingWay, AnIdlerInADoorwayLetsAWalkerThrough) {
    for (const double width : {0.7, 1.2}) {
        Json written = two_squares(width);
        written["people"].push_back({{"id", "idler"}, {"role", "idler"}, {"at", {24, 10}}});
        TurnedScene alone(written, GetParam());
        alone.run(45);
        EXPECT_LT(distance(alone.position("idler"), {24, 10}), 0.1);

        add_file(written, "w", 5, 43, 1);
        TurnedScene scene(written, GetParam());
        Watched watched = scene.run(45);
        EXPECT_TRUE(watched.arrivals.contains(scene.id("w0").index)) << width;
        EXPECT_EQ(watched.events[Kind::stuck], 0);
    }
}

TEST_P(MakingWay, ASitterInAGatewayGetsUpAndSitsDownAgain) {
    Json written = two_squares(0.9);
    written["content"] = Json::parse(
        R"([{"needs": {"sit": {"steps": ["go_to", {"do": "play", "animation": "sit", "for": 600}]}}}])");
    written["level"]["places"] =
        Json::parse(R"([{"id": "seat", "kind": "bench", "at": [24, 10], "slots": 1}])");
    written["people"] =
        Json::parse(R"([{"id": "sitter", "role": "idler", "at": [23, 10], "needs": {"sit": 1}}])");
    add_file(written, "w", 2, 43, 1);
    TurnedScene scene(written, GetParam());
    scene.run(10);
    const Point seat = scene.position("sitter");
    ASSERT_EQ(scene.activity("sitter"), "sit");
    double farthest = 0;
    Watched watched =
        scene.run(35, [&] { farthest = std::max(farthest, distance(scene.position("sitter"), seat)); });
    EXPECT_TRUE(watched.arrivals.contains(scene.id("w0").index));
    EXPECT_EQ(watched.events[Kind::stuck], 0);
    EXPECT_GT(farthest, 0.15);
    EXPECT_EQ(scene.world().text_of(scene.world().body_of(scene.id("sitter"))->animation), "sit");
    EXPECT_LT(distance(scene.position("sitter"), seat), 0.5);
}

TEST_P(MakingWay, APlayerInOneDoorwaySendsAWalkerToTheOther) {
    for (const bool is_in_way : {false, true}) {
        Json written = two_squares(0.9);
        written["level"]["paths"].push_back(Json::parse(R"({"points": [[19, 15], [29, 15]], "width": 2})"));
        written["people"].push_back({{"role", "player"}, {"at", {is_in_way ? 24 : 2, 10}}});
        add_file(written, "w", 12, 36, 1);
        TurnedScene scene(written, GetParam());
        double farthest = 0;
        const Watched watched = scene.run(50, [&] { farthest = std::max(farthest, scene.position("w0").y); });
        EXPECT_EQ(watched.arrivals.size(), 1U);
        EXPECT_EQ(farthest > 14, is_in_way);
    }
}

/// The seconds in which people of both files are well inside the passage.
double seconds_face_to_face(TurnedScene& scene) {
    double seconds = 0;
    Watched watched = scene.run(90, [&] {
        const auto is_inside = [&](const std::string& file) {
            return !for_all_below(4, [&](Index one) {
                return std::abs(scene.position(file + std::to_string(one)).x - 24) > 3;
            });
        };
        seconds += is_inside("east") && is_inside("west") ? 1.0 / 30 : 0;
    });
    EXPECT_EQ(watched.arrivals.size(), 8U);
    EXPECT_EQ(watched.events[Kind::stuck], 0);
    EXPECT_EQ(watched.quality.overlap, 0);
    return seconds;
}

TEST_P(MakingWay, TwoFilesTakeANarrowPassageInTurnsAndAWideOneTogether) {
    for (const double width : {0.8, 2.0}) {
        Json written = two_squares(width);
        add_file(written, "east", 10, 44, 4);
        add_file(written, "west", 38, 4, 4);
        TurnedScene scene(written, GetParam());
        const double seconds = seconds_face_to_face(scene);
        // The passage is found by the first to come to it, so two who come at once may both take a step or
        // two in.
        EXPECT_TRUE(width < 1 ? seconds < 1 : seconds > 2) << width << " m: " << seconds << " s";
    }
}

TEST_P(MakingWay, WhoeverWaitsItsTurnSaysSoAndGoesOnAlikeAfterALoad) {
    Json written = two_squares(0.8);
    add_file(written, "east", 14, 44, 3);
    add_file(written, "west", 38, 4, 3);
    TurnedScene scene(written, GetParam());
    EXPECT_THAT(*scene.world().explain(scene.id("west1")), testing::Not(HasSubstr("its turn")));
    scene.run(9);
    EXPECT_THAT(*scene.world().explain(scene.id("west1")), HasSubstr("Waiting its turn"));
    TurnedScene loaded(written, GetParam());
    ASSERT_TRUE(loaded.playback().load(scene.playback().save()));
    scene.run(40);
    EXPECT_EQ(loaded.run(40).arrivals.size(), 6U);
    EXPECT_EQ(loaded.world().hash(), scene.world().hash());
}

TEST_P(MakingWay, AQueueFromBothSidesOfANarrowPavementIsServed) {
    Json written = Json::parse(R"({"level": {"paths": [{"points": [[0, 0], [60, 0]], "width": 1.2}],
        "places": [{"id": "atm", "kind": "atm", "at": [30, 0.5]}]}})");
    for (const int x : {18, 19, 20, 40, 41, 42})
        written["people"].push_back({{"role", "idler"}, {"at", {x, 0}}, {"needs", {{"use_atm", 1}}}});
    TurnedScene scene(written, GetParam());
    EXPECT_EQ(scene.run(200).events[Kind::stuck], 0);
    EXPECT_GE(scene.diary.count("use_atm", Ending::done), 6);
}

TEST_P(MakingWay, AGreatCrowdWaitsForItsBusAtADistance) {
    Json written = Json::parse(R"({"level": {"areas": [{"outline": [[0, 0], [60, 0], [60, 40], [0, 40]]}],
        "places": [{"id": "stop", "kind": "bus_stop", "at": [40, 39]}]}})");
    for (int one = 0; one < 400; ++one)
        written["people"].push_back(
            {{"role", "queuer"}, {"at", {5 + one % 40, 5 + one / 40}}, {"place", "stop"}});
    for (const int time : {70, 130})
        written["script"].push_back(
            {{"time", time}, {"do", "bus"}, {"place", "stop"}, {"room", 100}, {"for", 40}});
    TurnedScene scene(written, GetParam());
    EXPECT_EQ(scene.run(65).events[Kind::boarded], 0);
    for (int bus = 0; bus < 2; ++bus) {
        Watched watched = scene.run(60);
        EXPECT_GE(watched.events[Kind::boarded], 20);
        EXPECT_LT(watched.quality.overlap, 0.02);
    }
}

TEST_P(MakingWay, AClosureOnTheStretchWhereAWalkerStartsStopsIt) {
    Json written = Json::parse(R"({"level": {"paths": [{"points": [[0, 0], [100, 0]], "width": 3}]},
        "people": [{"id": "a", "role": "walker", "at": [1, 0], "goal": [99, 0]}]})");
    TurnedScene open(written, GetParam());
    open.run(120);
    EXPECT_GT(open.position("a").x, 98);
    written["script"] = Json::parse(R"([{"time": 0, "do": "close", "at": [50, 0], "radius": 1}])");
    TurnedScene closed(written, GetParam());
    EXPECT_GE(closed.run(120).events[Kind::no_route], 1);
    EXPECT_LT(closed.position("a").x, 49);
}

}  // namespace
}  // namespace townsfolk::test
