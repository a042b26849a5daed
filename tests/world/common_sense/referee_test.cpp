#include "referee.hpp"
#include "generator.hpp"
#include "turned_scene.hpp"

namespace townsfolk::test {
namespace {

std::vector<std::string> faults_of(const char* people, const char* script, const char* zones = "[]") {
    Json scene = Json::parse(R"({"level": {"paths": [{"points": [[0, 0], [60, 0]], "width": 2}]}})");
    scene["people"] = Json::parse(people);
    scene["script"] = Json::parse(script);
    scene["zones"] = Json::parse(zones);
    const Scratch scratch;
    return faults_in(scene_from(scratch.write("scene.json", scene.dump())), 90);
}

TEST(Referee, NamesWhatAScriptMakesSomeoneDoWrong) {
    using testing::Contains;
    const char* const one = R"([{"id": "a", "role": "walker", "at": [5, 0], "confidence": 1}])";
    const char* const walk = R"([{"time": 1, "do": "move", "who": "a", "to": [55, 0]}])";
    EXPECT_THAT(faults_of(one, walk), testing::IsEmpty());
    EXPECT_THAT(
        faults_of(one, walk,
                  R"([{"id": "f", "type": "fire", "x": 30, "y": 0, "radius": 3, "damagePerSecond": 1}])"),
        Contains(HasSubstr("walks into a hazard")));
    EXPECT_THAT(faults_of(one, R"([{"time": 1, "do": "dash", "who": "a", "to": [5, 9], "speed": 3}])"),
                Contains(HasSubstr("leaves the ground")));
    EXPECT_THAT(faults_of(R"([{"id": "a", "role": "player", "at": [5, 0]}])",
                          R"([{"time": 1, "do": "move", "who": "a", "to": [55, 0], "speed": 50}])"),
                Contains(HasSubstr("jumps")));
    EXPECT_THAT(faults_of(one, R"([{"time": 1, "do": "move", "who": "a", "to": [55, 0], "speed": 0.1}])"),
                Contains(HasSubstr("never arrives")));
    Json pacing;
    for (int turn = 0; turn < 9; ++turn)
        pacing.push_back(
            {{"time", 2 * turn}, {"do", "dash"}, {"who", "a"}, {"to", {turn % 2 * 50, 0}}, {"speed", 2}});
    EXPECT_THAT(faults_of(one, pacing.dump().c_str()), Contains(HasSubstr("turns to and fro")));
}

std::vector<std::string> awkward_cases() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(project_file("tests/cases/awkward")))
        names.push_back(entry.path().stem().string());
    std::ranges::sort(names);
    return names;
}

/// Each is a generated scene in which somebody once did something absurd, most of them cut down.
class AwkwardCase : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Stored, AwkwardCase, testing::ValuesIn(awkward_cases()),
                         [](const auto& named) { return named.param; });

TEST_P(AwkwardCase, ShowsNothingAbsurd) {
    Scene scene = scene_from(project_file("tests/cases/awkward/" + GetParam() + ".json"));
    for (const double detail : {1.0, 0.7, 0.5}) {
        scene.world.detail = detail;
        EXPECT_THAT(faults_in(scene, awkward_seconds), testing::IsEmpty()) << "with detail " << detail;
        Scene other = scene;
        ++other.world.seed;
        EXPECT_THAT(faults_in(other, awkward_seconds), testing::IsEmpty())
            << "with another seed, and detail " << detail;
    }
}

}  // namespace
}  // namespace townsfolk::test
