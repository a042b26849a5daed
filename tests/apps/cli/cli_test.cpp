#include <nlohmann/json.hpp>

#include "cli.hpp"

namespace townsfolk::test {
namespace {

const std::string two_roads = R"({"roads": [{"points": [[0, 0], [90, 0]]}, {"points": [[45, 0], [45, 60]]}],
                              "places": [{"id": "<b>&", "kind": "bench", "at": [20, 5.5]}]})";

TEST_F(Cli, ASavedRunGoesOnAsIfItHadNeverStopped) {
    scratch.write("scene.json",
                  R"({"crowd": {"people": 150}, "people": [{"id": "me", "role": "player", "at": [150, 105]}],
        "script": [{"time": 15, "do": "move", "who": "me", "to": [180, 105]}, {"time": 20, "do": "state", "name": "rain"},
                   {"time": 30, "do": "state", "name": "rain", "value": false}]})");
    ASSERT_EQ(call("run scene.json --for 40s --json --events whole"), 0) << err;
    const auto hash = nlohmann::json::parse(out)["hash"];
    ASSERT_EQ(call("run scene.json --for 20s --save s --events first"), 0) << err;
    ASSERT_EQ(call("run scene.json --load s --for 20s --json --events second"), 0) << err;
    EXPECT_EQ(nlohmann::json::parse(out)["hash"], hash);
    EXPECT_EQ(scratch.read("first") + scratch.read("second"), scratch.read("whole"));
    EXPECT_THAT(scratch.read("second"), HasSubstr(R"("activity":"shelter")"));

    scratch.write("cut", scratch.read("s").substr(0, 5000));
    EXPECT_EQ(call("run scene.json --load cut"), 1);
    EXPECT_THAT(err, HasSubstr("cut: is cut off"));
}

TEST_F(Cli, ResidentsAreListedAndAScriptSetsFactsAndCallsThemOut) {
    scratch.write("scene.json", R"({"start": "Sa 09:00", "crowd": {"people": 5},
        "people": [{"id": "ada", "name": "=Ada, Countess", "age": 36, "sex": "female", "home": "home17",
                    "schedule": [{"at": "bench35", "if": {"idle": true}}]}],
        "script": [{"time": 5, "do": "fact", "name": "idle", "value": true, "who": "ada"}, {"time": 8, "do": "dead", "who": "#3"}]})");
    ASSERT_EQ(call("run scene.json --for 4s --explain ada"), 0) << err;
    EXPECT_THAT(out, HasSubstr("At home"));
    ASSERT_EQ(call("run scene.json --for 10s --residents r --events e --explain ada"), 0) << err;
    EXPECT_THAT(out, HasSubstr("Walking to a bench"));
    EXPECT_THAT(scratch.read("e"), HasSubstr(R"("type":"came_out","who":"ada","place":"home17")"));
    const std::string rows = scratch.read("r");
    EXPECT_THAT(rows, testing::StartsWith("id,name,age,sex,household,home,work,job\n#1,"));
    EXPECT_THAT(rows, testing::ContainsRegex("\nada,\"'=Ada, Countess\",36,female,[0-9]+,home17,,\n"));
    EXPECT_THAT(rows, testing::Not(HasSubstr("\n#3,")));
    EXPECT_EQ(std::ranges::count(rows, '\n'), 1 + 48);
}

TEST_F(Cli, AScriptReplacesTheLevelAndASaveGoesOnInTheRightOne) {
    // A place that stays makes it an edit of the same level, however many people are on the road that goes.
    const nlohmann::json kept = {{"id", "kept"}, {"kind", "bench"}, {"at", {70, 5.5}}};
    nlohmann::json first = nlohmann::json::parse(two_roads);
    first["places"].push_back(kept);
    scratch.write("later.json", R"({"roads": [{"points": [[0, 0], [90, 0]]}],
        "places": [{"id": "stop", "kind": "bus_stop", "at": [20, 5]}, )" +
                                    kept.dump() + "]}");
    const auto scene_with = [&](const std::string& level) {
        scratch.write("scene.json", R"({"level": )" + first.dump() +
                                        R"(, "crowd": {"people": 20}, "traffic": true,
            "people": [{"id": "ada", "role": "idler", "at": [49.5, 40]}],
            "script": [{"time": 9, "do": "bus", "place": "stop"}, {"time": 5, "do": "level", "level": )" +
                                        level + "}]}");
    };
    for (const std::string& level : {std::string(R"("later.json")"), scratch.read("later.json")}) {
        scene_with(level);
        ASSERT_EQ(call("run scene.json --for 20s --json"), 0) << err;
        EXPECT_THAT(err, HasSubstr(R"(scene.json: script[1].level.places: "<b>&", a bench, is gone)"));
        EXPECT_THAT(err, HasSubstr(R"(from ground that is gone or cut off: "ada")"));
        const auto hash = nlohmann::json::parse(out)["hash"];
        for (const int seconds : {3, 12}) {
            ASSERT_EQ(call("run scene.json --save s --for " + std::to_string(seconds)), 0) << err;
            ASSERT_EQ(call("run scene.json --load s --json --for " + std::to_string(20 - seconds)), 0) << err;
            EXPECT_EQ(nlohmann::json::parse(out)["hash"], hash) << seconds;
        }
    }
    scene_with(R"("nowhere.json")");
    EXPECT_EQ(call("check scene.json"), 1);
    EXPECT_THAT(err, HasSubstr("script[1].level: there is no file"));
    scene_with(R"({"places": [{"id": "stop", "kind": "bus_stop", "at": [0, 0]}]})");
    EXPECT_EQ(call("check scene.json"), 1);
    EXPECT_THAT(err, HasSubstr("script[1].level: there is nothing to walk on"));
}

TEST_F(Cli, ASaveLoadsThoughThePlaceThatItsSceneStartedWithIsGone) {
    const auto scene_in = [&](const std::string& level) {
        scratch.write("scene.json", R"({"level": )" + level +
                                        R"(, "people": [{"id": "ada", "at": [20, 5], "place": "<b>&"}]})");
    };
    scene_in(two_roads);
    ASSERT_EQ(call("run scene.json --for 1s --save s"), 0) << err;
    scene_in(R"({"roads": [{"points": [[0, 0], [90, 0]]}]})");
    EXPECT_EQ(call("run scene.json --for 1s"), 1);
    EXPECT_EQ(call("run scene.json --for 1s --load s --explain ada"), 0) << err;
    EXPECT_EQ(err, "warning: s: places: \"<b>&\", a bench, is gone from the level\n");
}

TEST_F(Cli, InspectPrintsASavesSectionsAndWhatTheyHold) {
    scratch.write("scene.json",
                  R"({"crowd": {"people": 5}, "people": [{"id": "a\"da", "role": "idler", "at": [5, 5]}],
        "script": [{"time": 0, "do": "hurt", "who": "a\"da"}]})");
    ASSERT_EQ(call("run scene.json --for 1s --save s --explain '#3'"), 0) << err;
    const std::string explained = out;
    ASSERT_EQ(call("inspect s"), 0) << err;
    const auto save = nlohmann::json::parse(out);
    EXPECT_EQ(save["format"], 2);
    std::size_t bytes = 0;
    for (const auto& section : save["sections"]) {
        bytes += section["bytes"].get<std::size_t>();
        EXPECT_EQ(section["kind"] == "resume" && section["name"] == "walking",
                  !save["content"].contains(section["name"]));
    }
    EXPECT_NEAR(static_cast<double>(bytes), static_cast<double>(scratch.read("s").size()), 700);
    EXPECT_EQ(save["content"]["minds"].back()["of"], "a\"da");
    EXPECT_EQ(save["content"]["minds"].back()["doing"]["items"], nlohmann::json({"injury"}));
    EXPECT_THAT(explained, HasSubstr(save["content"]["records"][2]["given"].get<std::string>() + " "));

    ASSERT_EQ(call("inspect s --section zones,street"), 0) << err;
    EXPECT_EQ(nlohmann::json::parse(out)["content"].size(), 2U);
    EXPECT_EQ(call("inspect s --section mind"), 1);
    EXPECT_THAT(err, HasSubstr("minds"));
    EXPECT_EQ(call("inspect scene.json"), 1);
    EXPECT_THAT(err, HasSubstr("scene.json: is not a Townsfolk save"));
    for (const std::string system : {"needs", "social", "standing", "hazards"}) {
        ASSERT_EQ(call("inspect " + project_file("tests/fixtures/format-1/" + system + ".save").string()), 0)
            << err;
        EXPECT_EQ(nlohmann::json::parse(out)["of"], system);
    }
}

TEST_F(Cli, LoadingAfterAPatchNamesWhatIsGone) {
    const std::string paths = R"({"paths": [{"points": [[0, 0], [50, 0]]}])";
    scratch.write("old.json", paths + R"(, "places": [{"id": "seat", "kind": "bench", "at": [9, 1]}]})");
    scratch.write("new.json", paths + "}");
    ASSERT_EQ(call("run old.json --people 3 --for 1s --save s"), 0) << err;
    ASSERT_EQ(call("run old.json --load s --for 1s"), 0) << err;
    EXPECT_EQ(err, "");
    ASSERT_EQ(call("run new.json --load s --for 1s"), 0) << err;
    EXPECT_THAT(err, HasSubstr(R"(s: places: "seat", a bench, is gone)"));
}

TEST_F(Cli, ARecordedRunReplaysToTheSameHash) {
    ASSERT_EQ(call("run --people 80 --for 20s --json --record r"), 0) << err;
    const std::string hash = nlohmann::json::parse(out)["hash"];
    EXPECT_EQ(call("replay r"), 0) << err;
    EXPECT_THAT(out, testing::AllOf(HasSubstr("The same through tick 600"), HasSubstr(hash)));
    scratch.write("cut", scratch.read("r").substr(0, 5000));
    EXPECT_EQ(call("replay cut"), 1);
    EXPECT_THAT(err, HasSubstr("cut: is cut off"));
}

TEST_F(Cli, TheTutorialsVendingMachineIsUsedAndExplained) {
    ASSERT_EQ(
        call("run '" + project_file("examples/scenes/vending.json").string() + "' --for 20s --explain ada"),
        0)
        << err;
    EXPECT_THAT(out, HasSubstr(R"(Walking to the machine to get a drink)"));
    EXPECT_EQ(err, "");
    scratch.write("typo.json", R"({"needs": {"sit": {"chance": 2, "rnage": 1}}})");
    EXPECT_EQ(call("check typo.json"), 1);
    EXPECT_THAT(
        err, testing::AllOf(HasSubstr("typo.json: needs.sit.chance"), HasSubstr(R"(did you mean "range"?)")));
    EXPECT_EQ(call("run --explain nobody"), 1);
}

TEST_F(Cli, RunsTheBuiltInTownAndReportsAsJson) {
    ASSERT_EQ(call("run --people 40 --for 3s --json"), 0) << err;
    const auto report = nlohmann::json::parse(out);
    EXPECT_EQ(report["ticks"], 90);
    EXPECT_NEAR(report["bodies"].get<double>(), 0.43 * 40, 3) << "at noon, with a dog or two";
    EXPECT_GT(report["level"]["pathKm"], 10);
    EXPECT_GT(report["level"]["places"]["bench"], 0);
    EXPECT_GT(report["quality"]["progress"], 0.5);
    EXPECT_GE(report["stepMs"]["max"], report["stepMs"]["p99"]);
    ASSERT_EQ(call("run --people 40 --for 3s --json --threads 2"), 0);
    EXPECT_EQ(nlohmann::json::parse(out)["hash"], report["hash"]);
    ASSERT_EQ(call("run --people 40 --for 3s --json --seed 2"), 0);
    EXPECT_NE(nlohmann::json::parse(out)["hash"], report["hash"]);
}

TEST_F(Cli, WritesTraceEventsAndPictureWithUsersTextAsText) {
    scratch.write("scene.json", R"({"level": )" + two_roads + R"(, "people": [
        {"id": "=a,\"b\"", "role": "walker", "at": [5, 5], "goal": [8, 5], "then": "leave"}]})");
    ASSERT_EQ(
        call("run scene.json --for 6s --trace t.csv --trace-every 0.5s --events e.jsonl --picture p.svg"), 0)
        << err;
    EXPECT_THAT(scratch.read("t.csv"), testing::StartsWith("time,id,role,x,y,layer,activity"));
    EXPECT_THAT(scratch.read("t.csv"), HasSubstr("\n0,\"'=a,\"\"b\"\"\",walker,5.000,5.000,0,walk"));
    EXPECT_THAT(scratch.read("t.csv"), HasSubstr("\n0.5,"));
    EXPECT_THAT(scratch.read("e.jsonl"), HasSubstr(R"("type":"arrived","who":"=a,\"b\""})"));
    EXPECT_THAT(scratch.read("p.svg"), HasSubstr("&lt;b&gt;&amp;"));
}

TEST_F(Cli, AnImportedLevelRunsAsItsSourceDoes) {
    scratch.write("roads.json", two_roads);
    ASSERT_EQ(call("import roads.json -o laid.json --picture p.svg"), 0) << err;
    EXPECT_THAT(scratch.read("laid.json"), HasSubstr("\"pavementWidth\": 0"));
    ASSERT_EQ(call("run roads.json --for 5s --json"), 0);
    const auto source = nlohmann::json::parse(out);
    ASSERT_EQ(call("run laid.json --for 5s --json"), 0);
    EXPECT_EQ(nlohmann::json::parse(out)["hash"], source["hash"]);
    EXPECT_EQ(source["level"]["crossings"], 3);
}

TEST_F(Cli, AFailedRunLeavesOutputsAsTheyWere) {
    scratch.write("level.json", two_roads);
    scratch.write("t.csv", "precious");
    EXPECT_EQ(call("run level.json --people 99999 --trace t.csv"), 1);
    EXPECT_THAT(err, HasSubstr("level.json: --people: 99999 people do not fit"));
    EXPECT_EQ(call("run level.json --for 1s --trace t.csv --picture no/such/p.svg"), 1);
    EXPECT_THAT(err, HasSubstr("no/such/p.svg: cannot be written"));
    EXPECT_EQ(call("run level.json --for 1s --trace t.csv --picture /dev/full"), 1);
    EXPECT_EQ(call("run level.json --for 1s --picture level.json"), 1);
    EXPECT_EQ(scratch.read("t.csv"), "precious");
    EXPECT_EQ(scratch.read("level.json"), two_roads);
    EXPECT_EQ(file_count(), 4);
}

TEST_F(Cli, CheckListsEveryFaultAndWhatIsSuspect) {
    scratch.write("bad.json", R"({"paths": [{"points": [[0, 0], [9, 0]], "width": -1}, {"pionts": []}]})");
    scratch.write(
        "scene.json",
        R"({"people": [{"id": "ada", "role": "waker", "at": [0, 0]}], "script": [{"do": "remove", "id": "adda"}]})");
    scratch.write(
        "odd.json",
        R"({"paths": [{"points": [[0, 0], [9, 0]]}], "places": [{"kind": "bench", "at": [0, 99]}]})");
    scratch.write("other.json", two_roads);
    EXPECT_EQ(call("check bad.json other.json scene.json missing.json"), 1);
    for (const char* fault :
         {"bad.json: paths[0].width", "bad.json: paths[1].pionts", "scene.json: people[0].role",
          R"(scene.json: script[0]: unknown person "adda"; did you mean "ada"?)",
          "missing.json: cannot be read"}) {
        EXPECT_THAT(err, HasSubstr(fault));
    }
    EXPECT_EQ(call("check odd.json"), 0);
    EXPECT_THAT(out, HasSubstr("odd.json: places[0]: bench \"bench0\" cannot be reached"));
}

TEST_F(Cli, AWrongCallExitsWithTwo) {
    for (const char* arguments : {"", "fly", "run --for soon", "run --people -1", "run --start 25:00",
                                  "run --seed -1", "import x", "run --nope"}) {
        EXPECT_EQ(call(arguments), 2) << arguments;
    }
    EXPECT_EQ(call("run --help"), 0);
}

TEST_F(Cli, ARunStartsOnAnyWeekday) {
    ASSERT_EQ(call("run --people 0 --for 1m"), 0) << err;
    EXPECT_THAT(out, HasSubstr("until Monday 12:01"));
    ASSERT_EQ(call("run --people 0 --for 1m --start 'Sa 09:00'"), 0) << err;
    EXPECT_THAT(out, HasSubstr("until Saturday 09:01"));
    scratch.write("late.json", R"({"start": "sunday 23:59"})");
    ASSERT_EQ(call("run late.json --people 0 --for 2m"), 0) << err;
    EXPECT_THAT(out, HasSubstr("until Monday 00:01"));

    EXPECT_EQ(call("run --start 'Xy 09:00'"), 2);
    EXPECT_THAT(err, HasSubstr("[Mo..Su] HH:MM"));
    scratch.write("bad.json", R"({"start": "Xy 09:00"})");
    EXPECT_EQ(call("run bad.json"), 1);
    EXPECT_THAT(err, HasSubstr("Sa 09:00"));
}

TEST_F(Cli, CheckTakesTogetherWhatWouldRunTogether) {
    scratch.write("scene.json", R"({"people": [{"id": "ada", "role": "crier", "at": [0, 5]}]})");
    scratch.write("roles.json", R"({"roles": {"crier": {"like": "civilian"}}})");
    EXPECT_EQ(call("check scene.json"), 1);
    EXPECT_EQ(call("check scene.json roles.json"), 0) << err;
}

TEST_F(Cli, PathsMayHaveSpacesBackslashesAndAnyScript) {
    std::filesystem::create_directory(scratch.path() / "мой город");
    scratch.write("мой город/町 1.JSON", two_roads);
    scratch.write("σκηνή.json", R"({"level": "мой город\\町 1.JSON", "crowd": {"people": 5}})");
    ASSERT_EQ(call("run σκηνή.json --for 1s --save 'мой город/é 1' --picture 'мой город/絵.svg'"), 0) << err;
    EXPECT_EQ(call("run σκηνή.json --for 1s --load 'мой город/é 1'"), 0) << err;
    EXPECT_THAT(scratch.read("мой город/絵.svg"), HasSubstr("</svg>"));
}

TEST_F(Cli, ZonesAndArtefactsComeInOneFileOrTwo) {
    const std::string zones =
        R"([{"id": "pit", "type": "fire", "x": 5, "y": 5, "radius": 2, "damagePerSecond": 1,
                                   "artefactChance": 1, "artefactSpawnCycleMs": 500, "maxArtefacts": 1}])";
    const std::string artefacts = R"([{"id": "ember", "zoneTypes": ["fire"]}])";
    scratch.write("zones.json", zones);
    scratch.write("artefacts.json", artefacts);
    scratch.write("both.json", "{\"zones\": " + zones + ", \"artefacts\": " + artefacts + "}");
    for (const std::string files : {"zones.json artefacts.json", "both.json", "zones.json"}) {
        ASSERT_EQ(call("run --people 0 --for 2s --events e " + files), 0) << err;
        EXPECT_EQ(scratch.read("e").find("ember") != std::string::npos, files != "zones.json") << files;
    }
}

TEST_F(Cli, AScriptGoesOnPastWhatIsNoLongerPossible) {
    scratch.write("scene.json", R"({
        "level": {"roads": [{"points": [[0, 0], [90, 0]]}], "places": [{"id": "stop", "kind": "bus_stop", "at": [9, 4.2]}]},
        "people": [{"id": "ada", "role": "idler", "at": [20, 5]}],
        "zones": [{"id": "pit", "type": "fire", "x": 80, "y": 5, "radius": 2, "damagePerSecond": 1}],
        "script": [{"time": 1, "do": "remove", "id": "stop"}, {"time": 2, "do": "bus", "place": "stop"},
                   {"time": 2, "do": "remove", "id": "pit"},
                   {"time": 3, "do": "plan", "who": "ada", "name": "stay_at_home"},
                   {"time": 3, "do": "plan", "who": "ada", "name": "stay_at_home"}]})");
    ASSERT_EQ(call("run scene.json --for 5s --events e"), 0) << err;
    EXPECT_THAT(err, HasSubstr("warning: scene.json: script[4]"));
}

}  // namespace
}  // namespace townsfolk::test
