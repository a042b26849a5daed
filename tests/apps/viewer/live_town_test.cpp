#include "live_town.hpp"

#include "file_watch.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

using testing::Not;

const std::string street_scene = R"({"content": ["content.json"],
    "level": {"paths": [{"points": [[0, 0], [100, 0]], "width": 4}],
              "places": [{"id": "till", "kind": "atm", "at": [50, 2.2]}, {"id": "far", "kind": "sign", "at": [99, 2.2]}]},
    "people": [{"id": "ada", "role": "civilian", "at": [46, 0], "needs": {"use_atm": 1}},
               {"id": "ben", "role": "civilian", "at": [42, 0], "needs": {"use_atm": 1}},
               {"id": "cy", "role": "walker", "at": [2, 0], "goal": [90, 0]}]})";

class Viewer : public testing::Test {
protected:
    static LoadedScene files_in(const Scratch& scratch) {
        scratch.write("content.json", "{}");
        return SceneSource{.files = {scratch.write("scene.json", street_scene)}}.load();
    }

    Json ask(const std::string& request) {
        const Result<Json> answer = town.ask(Json::parse(request));
        EXPECT_TRUE(answer) << request << ": " << answer.error().message();
        return answer ? *answer : Json();
    }

    Json frame(const std::string& more = "") {
        return ask(R"({"ask": "frame", "low": [-10, -10], "high": [110, 10])" + more + "}");
    }

    void run(double seconds) {
        for (int tenth = 0; tenth < 10 * seconds; ++tenth) {
            for (town.let_pass(0.1); town.step_if_due();) {
            }
        }
    }

    std::vector<Error> edit(const std::string& file, const std::string& text) {
        scratch.write(file, text);
        EXPECT_FALSE(watch.look()) << "an editor may still be writing";
        std::optional<FileWatch::Edit> found = watch.look();
        if (!found) return {{.cause = "not noticed"}};
        return town.take_up(std::move(found->loaded), found->has_new_level);
    }

    Scratch scratch;
    LoadedScene loaded = files_in(scratch);
    FileWatch watch{{.files = {scratch.path() / "scene.json"}}, loaded.scene};
    LiveTown town = *LiveTown::start(loaded);
};

TEST_F(Viewer, TimeRunsAtTheSpeedThatIsSet) {
    run(2);
    EXPECT_NEAR(town.world().time(), 2, 0.05);
    ask(R"({"ask": "speed", "times": 4})");
    run(2);
    EXPECT_NEAR(town.world().time(), 10, 0.05);
    const double before = town.world().time();
    ask(R"({"ask": "step"})");
    run(2);
    EXPECT_NEAR(town.world().time() - before, 1.0 / 30, 1e-4);
}

TEST(ViewerStart, ATownThatIsGivenAPastOpensOnTheDayThatWasAskedFor) {
    const double saturday = 5 * 86'400.0 + 9 * 3600;
    const LiveTown town = *LiveTown::start(SceneSource{.people = 30, .start = saturday}.load());
    EXPECT_NEAR(std::fmod(town.world().town_time(), 7 * 86'400), saturday, 1);
    EXPECT_FALSE(town.world().standing().summary().plans.empty());
}

TEST_F(Viewer, APlaceTellsWhoUsesItAndWhoWaits) {
    const std::string till = R"({"ask": "place", "id": "till"})";
    EXPECT_TRUE(ask(till)["slots"][0]["who"].is_null());
    EXPECT_EQ(frame(R"(, "overlay": "unused")")["unused"].size(), 2);
    run(11);
    Json use = ask(till);
    EXPECT_EQ(use["slots"][0]["who"]["name"], "ada");
    EXPECT_EQ(use["queue"][0]["name"], "ben");
    EXPECT_EQ(frame(R"(, "overlay": "unused")")["unused"].size(), 1);
}

TEST_F(Viewer, ARouteEndsAtTheGoal) {
    run(1);
    Json route = ask(R"({"ask": "person", "name": "cy"})")["route"];
    ASSERT_FALSE(route.empty());
    EXPECT_EQ(route.back(), Json({90, 0}));
    run(100);
    EXPECT_TRUE(ask(R"({"ask": "person", "name": "cy"})")["route"].empty());
}

TEST_F(Viewer, AGiftBecomesAnOpinionAndAStoryThatOnlyThoseNearKnow) {
    run(1);
    EXPECT_TRUE(ask(R"({"ask": "stories"})").empty());
    ask(R"({"ask": "deed", "name": "gift", "who": "ada"})");
    run(2);
    Json opinion = ask(R"({"ask": "person", "name": "ada"})")["opinions"][0];
    EXPECT_EQ(opinion["of"]["name"], "Stranger");
    EXPECT_GT(opinion["values"][2], 0);
    EXPECT_THAT(opinion["reasons"].dump(), HasSubstr("ada got a present from Stranger"));
    Json story = ask(R"({"ask": "stories"})")[0];
    EXPECT_EQ(story["isYours"], true);
    Json heard = frame(R"(, "overlay": "story", "story": )" + story["number"].dump());
    EXPECT_GE(heard["marked"], 2);
    EXPECT_LT(heard["marked"], heard["inView"]);
}

TEST_F(Viewer, ThePlayerStopsWhenThePageFallsSilent) {
    ask(R"({"ask": "enter", "at": [20, 0]})");
    ask(R"({"ask": "walk", "velocity": [2, 0]})");
    run(5);
    EXPECT_NEAR(frame()["player"]["at"][0].get<double>(), 21.2, 0.2);
}

TEST_F(Viewer, AFaultyRequestChangesNothing) {
    ask(R"({"ask": "speed", "times": 0})");
    const std::uint64_t hash = town.world().hash();
    for (const char* request :
         {"[]", "{}", R"({"ask": 1})", R"({"ask": "fly"})", R"({"ask": "blast"})",
          R"({"ask": "blast", "at": [1]})", R"({"ask": "blast", "at": [1e300, 0]})",
          R"({"ask": "speed", "times": -1})", R"({"ask": "skip", "hours": 1e9})",
          R"({"ask": "skip", "hours": "2"})", R"({"ask": "deed", "name": "gift", "who": "nobody"})",
          R"({"ask": "plan", "name": "none", "who": "ada"})", R"({"ask": "frame", "low": [0, 0]})",
          R"({"ask": "place", "id": "none"})", R"({"ask": "answer", "plan": 99, "joins": true})"}) {
        EXPECT_FALSE(town.ask(Json::parse(request))) << request;
        EXPECT_EQ(town.world().hash(), hash) << request;
    }
    ask(R"({"ask": "blast", "at": [46, 0]})");
    EXPECT_NE(town.world().hash(), hash);
}

TEST_F(Viewer, AnEditIsTakenUpAndAFaultyOneIsNot) {
    run(1);
    const auto explained = [&] { return ask(R"({"ask": "person", "name": "ben"})")["lines"].dump(); };
    const std::string humming = R"({"needs": {"hum": {"alone": true, "steps": [{"do": "wait", "for": 1}]}},
                                    "roles": {"civilian": {"needs": "hum"}}})";
    EXPECT_FALSE(watch.look());
    EXPECT_THAT(explained(), Not(HasSubstr("hum")));
    EXPECT_TRUE(edit("content.json", humming).empty());
    EXPECT_THAT(explained(), HasSubstr("hum"));
    EXPECT_GT(town.world().time(), 0.9);

    EXPECT_FALSE(edit("content.json", R"({"needs": {"sit": {"chance": 2}}})").empty());
    Json fault = frame()["faults"][0];
    EXPECT_THAT(fault["file"].get<std::string>(), HasSubstr("content.json"));
    EXPECT_THAT(fault["place"].get<std::string>(), HasSubstr("needs.sit.chance"));
    EXPECT_THAT(explained(), HasSubstr("hum"));

    EXPECT_TRUE(edit("content.json", "{}").empty());
    EXPECT_TRUE(frame()["faults"].empty());
}

TEST_F(Viewer, ZonesChangeInPlaceAndANewLevelStartsAgain) {
    run(1);
    const std::string zoned =
        R"({"zones": [{"id": "z", "type": "fire", "x": 70, "y": 0, "radius": 1, "damagePerSecond": 1}],)";
    EXPECT_TRUE(edit("scene.json", zoned + street_scene.substr(1)).empty());
    EXPECT_EQ(frame()["zones"].size(), 1);
    EXPECT_GT(town.world().time(), 0.9);
    ask(R"({"ask": "removeZone", "id": "z"})");
    EXPECT_TRUE(edit("scene.json", zoned + street_scene.substr(1) + " ").empty());
    EXPECT_EQ(frame()["zones"].size(), 1);
    const Json edition = frame()["mapEdition"];
    EXPECT_TRUE(edit("scene.json", R"({"level": {"paths": [{"points": [[0, 0], [9, 0]]}]}})").empty());
    EXPECT_EQ(town.world().time(), 0);
    EXPECT_NE(frame()["mapEdition"], edition);
}

TEST_F(Viewer, AnEditThatTheScenesPeopleCannotStartUnderIsAFault) {
    const std::string role = R"({"roles": {"poet": {}}})";
    EXPECT_TRUE(edit("content.json", role).empty());
    std::string scene = street_scene;
    EXPECT_TRUE(edit("scene.json", scene.replace(scene.find("civilian"), 8, "poet")).empty());
    const std::vector<Error> faults = edit("content.json", "{}");
    ASSERT_FALSE(faults.empty());
    EXPECT_THAT(faults.front().message(), HasSubstr("people[0]"));
}

LiveTown town_of(int people, int blocks) {
    LoadedScene loaded;
    loaded.scene.scene_file = "generated";
    loaded.scene.has_traffic = false;
    loaded.scene.world = {.level = generate_town({.columns = blocks, .rows = blocks}), .people = people};
    loaded.scene.world.start_time = 17.5 * 3600;
    return *LiveTown::start(std::move(loaded));
}

Json frame_of(LiveTown& town, double low, double high) {
    return *town.ask({{"ask", "frame"}, {"low", {low, low}}, {"high", {high, high}}});
}

TEST(LongViewer, DataFollowTheViewAndNotTheCrowd) {
    // Equally dense.
    LiveTown small = town_of(2'000, 6);
    LiveTown large = town_of(20'000, 19);
    ASSERT_GT(large.world().bodies().size(), 9 * small.world().bodies().size());
    const auto growth = [&](const char* view, double low, double high) {
        const std::array frames{frame_of(small, low, high), frame_of(large, low, high)};
        for (const Json& frame : frames)
            std::cout << view << ": " << frame["inView"] << " of " << frame["outdoors"] << ", "
                      << frame.dump().size() << " bytes\n";
        return static_cast<double>(frames[1].dump().size()) / static_cast<double>(frames[0].dump().size());
    };
    EXPECT_LT(growth("nothing", -500, -400), 1.1);
    EXPECT_LT(growth("200 m", 0, 200), 1.5);
    EXPECT_LT(growth("all", -5000, 5000), 2);
    EXPECT_GT(frame_of(large, 0, 200).dump().size(), 5 * frame_of(large, -500, -400).dump().size());
}

TEST(ViewerLeads, JoinEachDogToAWalker) {
    LiveTown town = town_of(400, 3);
    const Json frame = frame_of(town, -100, 500);
    std::map<std::int64_t, std::string> roles;
    for (const Body& body : town.world().bodies())
        roles[number_of(body.id)] = town.world().text_of(body.role);
    EXPECT_FALSE(frame["leads"].empty());
    for (const Json& lead : frame["leads"]) {
        EXPECT_EQ(roles[lead[0]], "dog");
        EXPECT_EQ(roles[lead[1]], "dog_walker");
    }
}

}  // namespace
}  // namespace townsfolk::test
