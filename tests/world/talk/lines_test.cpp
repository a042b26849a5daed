#include <set>

#include "save_support.hpp"
#include "transcript.hpp"

namespace townsfolk::test {
namespace {

using testing::AnyOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Not;

/// A listed smith of 70 beside the player, who greets every five seconds with these lines.
World with_greeter(std::uint64_t seed, const std::string& lines, const std::string& more = "") {
    World world = green(
        seed,
        R"({"social": {"meet": {"meetCooldownMs": 5000}}, "facts": ["quest", "gold", "met"], "greetings": {"neutral": [)" +
            lines + "]}" + more + "}");
    EXPECT_TRUE(world.add_person({.name = "ada", .role = "idler", .at = {2, 0}, .faction = "guild"}));
    return world;
}

std::vector<std::string> said_in(World& world, double seconds) {
    return Transcript().follow(world, seconds).texts();
}

TEST(Lines, TheOneWithTheMostConditionsWinsAndChancePicksAmongEquals) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        World world = with_greeter(
            seed,
            R"("plain", {"text": "one", "if": {"quest": "begun"}}, {"text": "other", "if": "quest=begun|done"},
    {"text": "two", "if": {"quest": "begun", "listener.gold": ">=10"}})");
        EXPECT_THAT(said_in(world, 30), testing::AllOf(Each("plain"), Not(testing::IsEmpty())));
        ASSERT_TRUE(world.set_fact("quest", "begun"));
        EXPECT_THAT(said_in(world, 30),
                    testing::AllOf(Each(AnyOf("one", "other")), Contains("one"), Contains("other")));
        ASSERT_TRUE(world.set_fact("gold", "12", "ada"));
        EXPECT_THAT(said_in(world, 30), Not(Contains("two")));
        ASSERT_TRUE(world.set_fact("gold", "12", "Robin"));
        EXPECT_THAT(said_in(world, 30), Contains("two"));
    }
}

TEST(Lines, EachBuiltInFactCanBeAskedFor) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"id=ada", "id=Robin"},
        {"listener.id=Robin", "listener.id=ada"},
        {"role=civilian", "role=player"},
        {"listener.role=player", "listener.role=idler"},
        {"faction=guild", "listener.faction=guild"},
        {"age>=70", "age<70"},
        {"sex=female", "sex=male"},
        {"job=bartender", "job=clerk"},
        {"work=pub", "work=shop"},
        {"hour=12", "hour>12"},
        {"weekday=Mo", "weekday=Su"},
        {"fear<0.1", "fear>0.1"},
        {"mood=0", "mood>0"},
        {"opinion<0.1", "opinion>1"},
        {"!rain", "rain"},
        {"resident", "listener.resident"},
        {"!walking", "walking"},
        {"!acquainted", "housemate"},
        {"!tie", "tie=friend"},
        {"partner", "child"},
        {"place=bench", "place=pub"}};
    for (const auto& [holds, fails] : cases) {
        const std::string yes =
            R"({"greetings": {"neutral": ["plain", {"text": "yes", "if": ")" + holds + R"("},)";
        const std::string no = R"({"text": "no", "if": ")" + fails + R"(; hour>0"}]}})";
        World world = green(1, yes + no);
        ASSERT_TRUE(world.add_resident({.id = "ada",
                                        .age = 70,
                                        .sex = Sex::female,
                                        .home = "north",
                                        .work = "inn",
                                        .job = "bartender",
                                        .at = Location{{-2, 2}},
                                        .faction = "guild"}));
        ASSERT_TRUE(world.add_resident({.id = "ben", .age = 70, .home = "north"}));
        ASSERT_TRUE(world.set_tie("ada", "ben", "partner"));
        ASSERT_TRUE(world.take_over(*world.find_person("ada")));
        EXPECT_THAT(Transcript().follow(world, 3).texts("ada"), ElementsAre("yes")) << holds;
    }
}

TEST(Lines, OneIsSaidOnceOrRestsAndThatIsSaved) {
    for (const std::uint64_t seed : {1, 2}) {
        const std::string lines =
            R"("plain", {"text": "once", "once": true, "if": "role=idler; hour>0"}, {"text": "rests", "rest": 60, "if": "role=idler"})";
        World world = with_greeter(seed, lines);
        const std::vector<std::string> first = said_in(world, 90);
        EXPECT_EQ(std::ranges::count(first, "once"), 1);
        EXPECT_EQ(std::ranges::count(first, "rests"), 2);
        World loaded = with_greeter(seed, lines);
        ASSERT_TRUE(loaded.load(without_resume(world.save())));
        EXPECT_THAT(said_in(loaded, 20), testing::AllOf(Each("plain"), Not(testing::IsEmpty())));
    }
}

TEST(Lines, OneSetsAFactForTheWorldOrAPerson) {
    World world = with_greeter(
        1,
        R"({"text": "first", "unless": "met", "sets": {"speaker.met": true}}, {"text": "again", "if": "met"})");
    EXPECT_THAT(said_in(world, 14), ElementsAre("first", "again", "again"));
    ASSERT_TRUE(world.add_person({.name = "ben", .role = "idler", .at = {-2, 0}}));
    EXPECT_THAT(Transcript().follow(world, 4).texts("ben"), ElementsAre("first"));
}

TEST(Lines, ATownspersonGreetsOnceWhileThePlayerStaysNear) {
    for (const bool is_townsperson : {true, false}) {
        World world = green(1, is_townsperson ? R"({"social": {"talk": {"everybody": true}}})" : "{}");
        ASSERT_TRUE(world.add_person({.role = "idler", .at = {2, 0}}));
        EXPECT_EQ(said_in(world, 290).size(), is_townsperson ? 1 : 5);
        const PersonId robin = world.find_person("Robin");
        ASSERT_TRUE(world.move_player(robin, {-25, 0}, {1, 0}));
        EXPECT_THAT(said_in(world, 90), testing::IsEmpty());
        ASSERT_TRUE(world.move_player(robin, {0, 0}, {1, 0}));
        EXPECT_EQ(said_in(world, 5).size(), 1);
    }
}

TEST(Lines, TheFrightenedMakeNoSmallTalk) {
    for (const float fear : {0.0F, 1.0F}) {
        World world = with_greeter(1, R"("plain")");
        ASSERT_TRUE(world.take_over(*world.find_person("ada")));
        ASSERT_TRUE(world.report_danger({{2, 0}}, 5, fear));
        EXPECT_EQ(said_in(world, 3).empty(), fear > 0);
    }
}

TEST(Lines, FaultyConditionsAreRefusedWithTheirPlace) {
    for (const auto& [line, cause] :
         {std::pair(R"("if": "age>=old")", "is no number"), std::pair(R"("sets": "age=3")", "built in"),
          std::pair(R"("once": "perhaps")", "true or false")}) {
        const std::vector<Error> faults =
            find_faults(content_of(std::string(R"({"custom": {"chat": [{"text": "a", )") + line + "}]}}"));
        ASSERT_EQ(faults.size(), 1) << line;
        EXPECT_THAT(faults[0].message(), testing::AllOf(HasSubstr("custom.chat[0]"), HasSubstr(cause)));
    }
}

TEST(Lines, ANearMissOfAStateAndAFormThatNoTextHasAreDoubted) {
    const auto doubts_of = [](const std::string& state, const std::string& form) {
        const World world =
            green(1, R"({"translations": {"de": {"deeds.gift.text": {"perfect": "beschenkt"}}},
            "lines": [{"category": "gossip", "if": "state=)" +
                         state + R"(", "text": "{who} {what.)" + form + R"(}"}],
            "words": {"thanksTo": false}})");
        std::string all;
        for (const Error& warning : world.warnings()) all += warning.message();
        return all;
    };
    EXPECT_THAT(doubts_of("slep", "perfect"), HasSubstr(R"(did you mean "sleep")"));
    EXPECT_THAT(doubts_of("sleep", "perfct"), HasSubstr("no text has the form in {what.perfct}"));
    EXPECT_THAT(doubts_of("on_guard", "perfect"), testing::Not(testing::ContainsRegex("state|form in")));
}

TEST(Lines, TooManyAreRefusedWithTheLastFilesName) {
    const auto fault_of = [](int count) {
        std::string lines = R"({"custom": {"barks": ["First.")";
        for (int nth = 0; nth < count; ++nth) lines += R"(, "Line )" + std::to_string(nth) + '"';
        Content content;
        EXPECT_TRUE(content.add(lines + "]}}", "barks.json"));
        const Result<World> world = World::create({.level = field(20), .content = content});
        return world ? "" : world.error().message();
    };
    EXPECT_EQ(fault_of(100), "");
    EXPECT_THAT(fault_of(70'000), testing::AllOf(HasSubstr("barks.json"), HasSubstr("about 30000")));
}

TEST(Lines, AChildDoesNotSayAnAdultsLine) {
    for (const int age : {7, 40}) {
        std::set<std::string> said;
        for (const std::uint64_t seed : {1, 2, 3}) {
            World world = green(seed);
            for (int nth = 0; nth < 12; ++nth)
                ASSERT_TRUE(
                    world.add_person({.role = "idler", .at = direction_at(30 * nth) * 2.5, .age = age}));
            for (const std::string& text : Transcript().follow(world, 30).texts()) said.insert(text);
        }
        EXPECT_GT(said.size(), 3U);
        EXPECT_EQ(said.contains("How do you do."), age > 15);
    }
}

TEST(Lines, OnlyTheUsersOwnTranslationsAreDoubtedForAnIdThatIsGone) {
    const World world = green(
        1,
        R"({"packs": "village", "custom": {"greeting_neutral": "Ho!"}, "translations": {"de": {"stray": "He!"}}})");
    EXPECT_THAT(warnings_of(world), HasSubstr(R"(no text has the id "stray")"));
    EXPECT_THAT(warnings_of(world), testing::Not(HasSubstr(R"(no text has the id "greeting)")));
}

}  // namespace
}  // namespace townsfolk::test
