#include "cli.hpp"

namespace townsfolk::test {
namespace {

class CliDoubts : public Cli {
protected:
    std::string warnings_of(const std::string& keys) {
        static_cast<void>(scratch.write("scene.json", R"({"level": {"paths": [{"points": [[0, 0], [50, 0]]}],
            "places": [{"id": "seat", "kind": "bench", "at": [9, 1]}]}, )" +
                                                          keys + "}"));
        EXPECT_EQ(call("check scene.json"), 0) << err;
        return out.substr(0, out.rfind("scene.json: 0 faults"));
    }
};

TEST_F(CliDoubts, AScriptsMisspeltNameIsReported) {
    const auto with = [&](const std::string& step) {
        return warnings_of(
            R"("content": {"lines": [{"category": "mutter", "text": "Done.", "if": "quest_done"}], "facts": ["quest_done"]},
            "people": [{"id": "ann", "at": [5, 0]}], "script": [{"time": 900, )" +
            step + "}]");
    };
    EXPECT_EQ(with(R"("do": "state", "name": "rain")"), "");
    EXPECT_EQ(with(R"("do": "fact", "name": "quest_done", "value": "1")"), "");
    EXPECT_EQ(with(R"("do": "deed", "name": "gift", "who": "ann")"), "");
    EXPECT_THAT(with(R"("do": "state", "name": "rian")"),
                HasSubstr(R"(script[0].name: nothing asks about "rian")"));
    EXPECT_THAT(with(R"("do": "fact", "name": "quest_dnoe", "value": "1")"),
                HasSubstr(R"(did you mean "quest_done"?)"));
    EXPECT_THAT(with(R"("do": "deed", "name": "gifts", "who": "ann")"), HasSubstr(R"(did you mean "gift"?)"));
}

TEST_F(CliDoubts, AScriptsScheduleIsReadBeforeItsTimeComes) {
    const auto check = [&](const std::string& hours) {
        static_cast<void>(
            scratch.write("scene.json", R"({"people": [{"id": "ann", "job": "shopkeeper"}], "script": [
            {"time": 900, "do": "schedule", "who": "ann", "schedule": [{"at": "home", "hours": ")" +
                                            hours + R"("}]}]})"));
        return call("check scene.json");
    };
    EXPECT_EQ(check("08:00-12:00"), 0) << out << err;
    EXPECT_NE(check("eight to noon"), 0);
    EXPECT_THAT(out + err, HasSubstr(R"(script[0].schedule[0].hours: "eight to noon" cannot be read)"));
}

TEST_F(CliDoubts, WhatIsAssumedOfALevelsOpeningHoursIsReported) {
    const auto with = [&](const std::string& hours) {
        static_cast<void>(scratch.write("level.json", R"({"paths": [{"points": [[0, 0], [50, 0]]}],
            "places": [{"kind": "shop", "at": [9, 1], "hours": ")" +
                                                          hours + R"("}]})"));
        EXPECT_EQ(call("check level.json"), 0) << err;
        return out;
    };
    EXPECT_THAT(with("Mo-Fr 08:00-18:00"), HasSubstr("0 warnings"));
    EXPECT_THAT(with("08:00-sunset"),
                HasSubstr("level.json: in the opening hours of 1 place, the sun is taken"));
    EXPECT_THAT(with("Mo-Fr 08:00-18:00; Sa unknown"), HasSubstr("is taken as closed"));
}

TEST_F(CliDoubts, ACrowdAloneIsToldToBeContentOrASceneByItsKeys) {
    static_cast<void>(scratch.write("near.json", R"({"crowd": {"near": 60}})"));
    static_cast<void>(scratch.write("few.json", R"({"crowd": {"people": 5}})"));
    EXPECT_EQ(call("check few.json near.json"), 0) << err;
    EXPECT_THAT(out, HasSubstr("few.json, near.json: 0 faults, 0 warnings"));
}

TEST_F(CliDoubts, ANeedThatNothingInTheLevelOffersIsReported) {
    EXPECT_EQ(warnings_of(R"("people": [{"id": "ann", "at": [5, 0], "needs": {"sit": 1, "greet": 1}}])"), "");
    EXPECT_THAT(
        warnings_of(R"("people": [{"id": "ann", "at": [5, 0], "needs": {"use_atm": 1}}])"),
        HasSubstr(R"(people[0].needs.use_atm: nothing in the level offers it; a place of the kind "atm")"));
}

TEST_F(CliDoubts, ZonesInAMapsPixelsLieOnItAndOneOffTheGroundIsReported) {
    const std::string zones =
        R"([{"id": "pit", "type": "fire", "x": 64, "y": 64, "radius": 20, "damagePerSecond": 1}])";
    static_cast<void>(scratch.write("map.tmx", "<map tilewidth='16' tileheight='16' width='8' height='8'/>"));
    const auto run_with = [&](const std::string& file) {
        static_cast<void>(scratch.write("zones.json", file));
        EXPECT_EQ(call("run map.tmx zones.json --units-per-metre 16 --for 1s"), 0) << err;
    };
    run_with(zones);
    EXPECT_EQ(err, "");
    EXPECT_THAT(out, HasSubstr("y is taken to run down"));
    run_with(R"({"yDown": true, "spatialGridCellSize": 200, "zones": )" + zones + "}");
    EXPECT_EQ(err, "");
    run_with(R"({"yDown": false, "zones": )" + zones + "}");
    EXPECT_THAT(err, HasSubstr("zone \"pit\": touches no ground at [4, 4]"));
}

TEST_F(CliDoubts, AGuessedSideIsStatedAndCanBeOverridden) {
    const std::string map = "'" + project_file("tests/fuzz/seeds/lanes.osm").string() + "'";
    ASSERT_EQ(call("import " + map + " -o level.json"), 0) << err;
    EXPECT_THAT(out, HasSubstr("people keep right, a guess"));
    static_cast<void>(scratch.write("scene.json", R"({"osm": {"keep": "left"}, "level": "map.osm"})"));
    std::filesystem::copy_file(project_file("tests/fuzz/seeds/lanes.osm"), scratch.path() / "map.osm");
    for (const std::string& source : {map + " --keep left", std::string("scene.json")}) {
        ASSERT_EQ(call("import " + source + " -o level.json"), 0) << err;
        EXPECT_THAT(out, testing::Not(HasSubstr("a guess")));
        EXPECT_THAT(scratch.read("level.json"), HasSubstr(R"("keep": "left")"));
    }
}

}  // namespace
}  // namespace townsfolk::test
