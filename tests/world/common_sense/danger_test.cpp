#include "turned_scene.hpp"

namespace townsfolk::test {
namespace {

class InDanger : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seeds, InDanger, testing::Values(1, 2, 3));

/// Five who are not bold, in a row.
void add_idlers(Json& scene, Point first, Point step) {
    for (int one = 0; one < 5; ++one) {
        const Point at = first + step * one;
        scene["people"].push_back({{"id", "p" + std::to_string(one)},
                                   {"role", "idler"},
                                   {"at", {at.x, at.y}},
                                   {"confidence", 0.4}});
    }
}

Json fire_at(Point at, double radius) {
    return {{"id", "fire" + std::to_string(at.x + 1000 * at.y)},
            {"type", "fire"},
            {"x", at.x},
            {"y", at.y},
            {"radius", radius},
            {"damagePerSecond", 5}};
}

Json open_square() {
    return Json::parse(R"({"level": {"areas": [{"outline": [[0, 0], [60, 0], [60, 60], [0, 60]]}]}})");
}

double farthest_north(TurnedScene& scene, double seconds) {
    double farthest = 0;
    scene.run(seconds, [&] {
        for (int one = 0; one < 5; ++one)
            farthest = std::max(farthest, scene.position("p" + std::to_string(one)).y);
    });
    return farthest;
}

TEST_P(InDanger, FlightTakesToARoadButNotToWater) {
    Json written = Json::parse(R"({"level": {"areas": [{"outline": [[0, 0], [60, 0], [60, 10], [0, 10]]},
        {"outline": [[0, 16], [60, 16], [60, 40], [0, 40]]}]}, "script": [{"time": 2, "do": "blast", "at": [30, 2]}]})");
    add_idlers(written, {28, 8}, {1, 0});
    TurnedScene quay(written, GetParam());
    EXPECT_LT(farthest_north(quay, 60), 10);
    EXPECT_GE(quay.diary.count("flee"), 3);

    written["level"] =
        Json::parse(R"({"roads": [{"points": [[-40, 13], [100, 13]], "width": 6, "pavementWidth": 3}]})");
    TurnedScene street(written, GetParam());
    EXPECT_GT(farthest_north(street, 60), 11);
}

TEST_P(InDanger, NobodyFleesIntoAFire) {
    Json written = open_square();
    add_idlers(written, {28, 30}, {1, 0});
    written["script"] = Json::parse(R"([{"time": 10, "do": "shot", "from": [30, 20], "to": [30, 22]}])");
    TurnedScene free(written, GetParam());
    EXPECT_GT(farthest_north(free, 30), 38);
    written["zones"] = {fire_at({30, 38}, 5)};
    TurnedScene scene(written, GetParam());
    scene.run(30);
    EXPECT_GE(scene.diary.count("flee"), 3);
    EXPECT_EQ(scene.damage, 0);
}

TEST_P(InDanger, InARingOfFireTheyWaitUntilItIsOut) {
    Json written = open_square();
    add_idlers(written, {29, 29}, {0.5, 0.5});
    for (int part = 0; part < 12; ++part) {
        written["zones"].push_back(fire_at(Point{30, 30} + direction_at(30.0 * part) * 6.0, 2));
        written["zones"].back()["expiresAtMs"] = 60'000;
    }
    written["script"] = Json::parse(R"([{"time": 10, "do": "blast", "at": [30, 18]},
        {"time": 30, "do": "move", "who": "p0", "to": [30, 50]}, {"time": 62, "do": "move", "who": "p0", "to": [30, 50]}])");
    TurnedScene scene(written, GetParam());
    EXPECT_LT(farthest_north(scene, 59), 34.5);
    EXPECT_GT(farthest_north(scene, 40), 49);
    EXPECT_EQ(scene.damage, 0);
}

TEST_P(InDanger, ANewcomerHaltsAndDoesNotPaceToAndFro) {
    for (const bool has_blast : {false, true}) {
        Json written = Json::parse(R"({"level": {"paths": [{"points": [[0, 0], [160, 0]], "width": 2}],
            "places": [{"id": "stop", "kind": "bus_stop", "at": [100, 0]}]},
            "people": [{"id": "late", "role": "queuer", "place": "stop", "at": [50, 0], "confidence": 0.4}]})");
        if (has_blast) written["script"] = Json::parse(R"([{"time": 1, "do": "blast", "at": [100, 0]}])");
        TurnedScene scene(written, GetParam());
        double farthest = 0;
        double most_given_up = 0;
        scene.run(120, [&] {
            farthest = std::max(farthest, scene.position("late").x);
            most_given_up = std::max(most_given_up, farthest - scene.position("late").x);
        });
        EXPECT_EQ(farthest > 80, !has_blast) << farthest;
        EXPECT_EQ(scene.diary.count("hang_back") > 1, has_blast);
        EXPECT_LT(most_given_up, 1);
    }
}

Json street_of_homes() {
    Json scene = Json::parse(R"({"level": {"paths": [{"points": [[0, 0], [160, 0]], "width": 3}]},
        "crowd": {"people": 120}, "start": "07:30", "content": [{"standing": {"bold": 2}}]})");
    for (int x = 10; x < 160; x += 20)
        scene["level"]["places"].push_back({{"id", std::to_string(x)}, {"kind", "home"}, {"at", {x, 1.4}}});
    for (const int x : {20, 140}) scene["level"]["places"].push_back({{"kind", "work"}, {"at", {x, -1.4}}});
    return scene;
}

TEST_P(InDanger, NobodyStepsOutOfADoorIntoAFire) {
    for (const bool burns : {false, true}) {
        Json written = street_of_homes();
        if (burns) written["zones"] = {fire_at({50, 0}, 15)};
        TurnedScene scene(written, GetParam());
        scene.run(120);
        const double at_first = scene.damage;
        const Point door = scene.world().places()[2].at;
        int came_out = 0;
        scene.run(1800, [&] {
            for (const WalkEvent& event : scene.world().events().walks)
                came_out += event.kind == WalkEvent::Kind::came_out &&
                                    distance(position_of(scene.world(), event.who), door) < 15
                                ? 1
                                : 0;
        });
        EXPECT_EQ(came_out > 0, !burns) << came_out;
        EXPECT_EQ(scene.damage, at_first);
    }
}

TEST_P(InDanger, WhenTheWholeTownBurnsEverybodyReactsAtOnce) {
    for (const bool burns : {false, true}) {
        Json written = street_of_homes();
        if (burns) written["zones"] = {fire_at({80, 0}, 300)};
        TurnedScene scene(written, GetParam());
        scene.run(2);
        const auto is_calm = [&](const Body& body) {
            const std::string_view activity = scene.world().text_of(body.activity);
            return activity != "take_refuge" && activity != "cower_in_hazard";
        };
        ASSERT_GT(scene.world().bodies().size(), 5U);
        EXPECT_EQ(std::ranges::count_if(scene.world().bodies(), is_calm),
                  burns ? 0 : std::ssize(scene.world().bodies()));
    }
}

TEST_P(InDanger, AHelperComesAsNearAsAHazardLetsIt) {
    Json written = open_square();
    written["zones"] = {fire_at({30, 30}, 3)};
    written["people"] = Json::parse(R"([{"id": "victim", "role": "idler", "at": [33.6, 30]},
        {"id": "helper", "role": "idler", "at": [20, 30], "confidence": 0.7}])");
    written["content"] = Json::parse(
        R"([{"roles": {"idler": {"needs": "help"}}, "needs": {"help": {"leastBravery": 0, "chance": 1}}}])");
    TurnedScene unhurt(written, GetParam());
    unhurt.run(40);
    EXPECT_LT(unhurt.position("helper").x, 21);
    written["script"] = Json::parse(R"([{"time": 3, "do": "hurt", "who": "victim", "value": true}])");
    TurnedScene scene(written, GetParam());
    double nearest = 100;
    Watched watched = scene.run(40, [&] {
        nearest = std::min(nearest, distance(scene.position("helper"), scene.position("victim")));
    });
    EXPECT_LT(nearest, 1.6);
    EXPECT_EQ(watched.events[WalkEvent::Kind::no_route], 0);
    EXPECT_EQ(scene.damage, 0);
}

TEST_P(InDanger, AHelperWhoCannotReachSomeoneDoesNotWatchForEver) {
    Json written = open_square();
    written["zones"] = {fire_at({30, 30}, 6)};
    written["people"] =
        Json::parse(R"([{"id": "victim", "role": "idler", "at": [30, 30], "resistances": {"fire": 1}},
        {"id": "helper", "role": "idler", "at": [15, 30], "confidence": 0.7}])");
    written["content"] = Json::parse(
        R"([{"roles": {"idler": {"needs": "help"}}, "needs": {"help": {"leastBravery": 0, "chance": 1}}}])");
    written["script"] = Json::parse(R"([{"time": 3, "do": "hurt", "who": "victim", "value": true}])");
    TurnedScene scene(written, GetParam());
    scene.run(30);
    EXPECT_EQ(scene.activity("helper"), "help");
    EXPECT_LT(distance(scene.position("helper"), {30, 30}), 8);
    scene.run(40);
    EXPECT_EQ(scene.diary.count("help", Ending::timed_out), 1);
}

}  // namespace
}  // namespace townsfolk::test
