#include <regex>

#include "transcript.hpp"

namespace townsfolk::test {
namespace {

const std::string village_pack = R"({"packs": ["core", "village"]})";

struct Heard {
    int lines = 0;
    int in_long_talks = 0;
    int repeats = 0;
};

Heard heard_in(const Transcript& transcript, Point player) {
    std::map<std::uint32_t, int> turns;
    std::map<std::string, double> last;
    Heard heard;
    for (const Transcript::Entry& entry : transcript.entries) {
        if (distance(entry.at, player) > 15) continue;
        ++heard.lines;
        ++turns[entry.conversation];
        if (last.contains(entry.text) && entry.time - last[entry.text] < 600) ++heard.repeats;
        last[entry.text] = entry.time;
    }
    for (const auto& [number, count] : turns) heard.in_long_talks += number != 0 && count >= 3 ? count : 0;
    return heard;
}

TEST(LongMarketHour, IsMostlyConversationWithFewRepeats) {
    for (const std::string& pack : {std::string("{}"), village_pack}) {
        for (const std::uint64_t seed : {1, 2, 3}) {
            World world = market(seed, pack);
            const Heard heard = heard_in(Transcript().follow(world, 3600), {25, 20});
            EXPECT_GE(heard.lines, 100) << pack << seed;
            EXPECT_GE(2 * heard.in_long_talks, heard.lines) << pack << seed;
            EXPECT_LE(50 * heard.repeats, heard.lines) << pack << seed;
        }
    }
    World forgetful = market(1, R"({"social": {"talk": {"heardAgainAfter": 0}}})");
    const Heard heard = heard_in(Transcript().follow(forgetful, 3600), {25, 20});
    EXPECT_GT(5 * heard.repeats, heard.lines);
}

TEST(LongMarketHour, NoLineIsWrongForItsMoment) {
    const std::regex of_dry_weather(
        "drying|it's dry|keeping dry|for hay|says? rain|a soaking|proper storm|Lovely day|A fine day");
    const std::regex of_rain("Wet enough|Wet to the skin|left the washing|letting this in");
    const std::regex of_fire("sparks|embers|to the fire|get warm|in the ashes");
    const std::regex to_strangers(
        "new face|not from these parts|know your face|How do you do|Don't I know|from round here");
    for (const std::string& pack : {std::string("{}"), village_pack}) {
        for (const bool rains : {true, false}) {
            World world = market(rains ? 1 : 2, pack);
            ASSERT_TRUE(world.set_state("rain", rains));
            int fitting = 0;
            Transcript transcript;
            for (const Transcript::Entry& entry : transcript.follow(world, 3600).entries) {
                EXPECT_FALSE(std::regex_search(entry.text, rains ? of_dry_weather : of_rain)) << entry.text;
                EXPECT_FALSE(std::regex_search(entry.text, of_fire)) << entry.text;
                EXPECT_EQ(entry.text.find('{'), std::string::npos) << entry.text;
                EXPECT_FALSE(entry.to.empty() && entry.category.starts_with("remark")) << entry.text;
                fitting += std::regex_search(entry.text, rains ? of_rain : of_dry_weather) ? 1 : 0;
                const auto who = world.lives().record_of(entry.who);
                const auto to = world.lives().record_of(entry.to);
                EXPECT_FALSE(who && to && who->household != 0 && who->household == to->household &&
                             std::regex_search(entry.text, to_strangers))
                    << entry.text;
            }
            EXPECT_GT(fitting, 0) << pack << rains;
        }
    }
}

const std::string one_exchange =
    R"({"exchanges": false, "custom": {"chat_hello": ["hello"], "chat_bye": ["bye"]}})";

/// Two residents who walk towards each other past the player.
World with_passers(std::uint64_t seed, const char* tie, const std::string& exchanges) {
    World world = green(seed);
    Content content = content_of(one_exchange);
    EXPECT_TRUE(
        content.add(R"({"needs": {"seek_company": false, "greet": false}, "exchanges": )" + exchanges + "}",
                    "more.json"));
    EXPECT_TRUE(world.reload(content));
    EXPECT_TRUE(world.add_resident({.id = "ada",
                                    .name = "Ada Finch",
                                    .age = 40,
                                    .home = "north",
                                    .schedule = R"([{"at": "south"}])",
                                    .at = Location{{5, 9}}}));
    EXPECT_TRUE(world.add_resident({.id = "ben",
                                    .name = "Ben Moss",
                                    .age = 40,
                                    .home = "south",
                                    .schedule = R"([{"at": "north"}])",
                                    .at = Location{{5, -9}}}));
    EXPECT_TRUE(world.set_tie("ada", "ben", tie));
    return world;
}

TEST(Conversations, FriendsWhoMeetStopFaceEachOtherTakeTurnsAndPart) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        const std::string exchange = R"({"own": {"turns": ["Off to {going}, {listener}.", "two", "three"]}})";
        World strangers = with_passers(seed, "", exchange);
        Transcript passing;
        for (const Transcript::Entry& entry : passing.follow(strangers, 40).entries)
            EXPECT_EQ(entry.conversation, 0);

        World world = with_passers(seed, "friend", exchange);
        Transcript transcript;
        while (std::ranges::count(transcript.texts(), "three") == 0 && world.time() < 40)
            transcript.follow(world, 0.1);
        const Body ada = *world.body_of(*world.find_person("ada"));
        const Body ben = *world.body_of(*world.find_person("ben"));
        const Vec2 to_ben = unit(to_vec(ben.position - ada.position));
        EXPECT_LT(distance(ada.position, ben.position), 2.7);
        EXPECT_LT(length(ada.velocity) + length(ben.velocity), 0.05);
        EXPECT_GT(dot(ada.facing, to_ben), 0.9);
        EXPECT_LT(dot(ben.facing, to_ben), -0.9);
        EXPECT_EQ(ada.gaze, ben.id);
        EXPECT_THAT(*world.explain(ada.id), HasSubstr("With Ben Moss, whom it knows"));

        World loaded = with_passers(seed, "friend", exchange);
        ASSERT_TRUE(loaded.load(world.save()));
        transcript.follow(world, 60);
        Transcript().follow(loaded, 60);
        EXPECT_EQ(loaded.hash(), world.hash());
        std::erase_if(transcript.entries,
                      [](const Transcript::Entry& entry) { return entry.conversation == 0; });
        EXPECT_THAT(transcript.texts(),
                    testing::ElementsAre("hello", testing::MatchesRegex("Off to the houses, (Ada|Ben)."),
                                         "two", "three", "bye"));
        for (std::size_t turn = 1; turn < transcript.entries.size(); ++turn)
            EXPECT_EQ(transcript.entries[turn].who, transcript.entries[turn - 1].to);
        EXPECT_THAT(*world.people_at("south"), testing::Contains("ada"));
    }
}

TEST(Conversations, WithNothingToSayPeopleTalkWithoutWords) {
    World world = with_passers(1, "friend", "{}");
    Transcript transcript;
    int gestures = 0;
    run_for(world, 40, [&] {
        transcript.read(world);
        const bool is_between_words = !transcript.entries.empty() &&
                                      transcript.entries.back().text == "hello" &&
                                      world.time() > transcript.entries.back().time + 3;
        for (const Body& body : world.bodies())
            gestures += is_between_words && world.text_of(body.gesture) == "talk" ? 1 : 0;
    });
    EXPECT_GT(gestures, 30);
}

TEST(Conversations, AnExchangeIsOnceHoweverItOpensAndStartsOnlyIfItCanBeAnswered) {
    World world = market(1);
    Content content = content_of(R"({"exchanges": false})");
    ASSERT_TRUE(content.add(R"({"exchanges": {"x": {"once": true, "turns": [["a", "b", "c"], "once"]},
    "y": {"turns": ["How is your other half?", "{partner} is well."]}}, "social": {"talk": {"heardAgainAfter": 0}}})"));
    ASSERT_TRUE(world.reload(content));
    const std::vector<std::string> said = Transcript().follow(world, 900).texts();
    EXPECT_EQ(std::ranges::count(said, "once"), 1);
    const auto answers =
        std::ranges::count_if(said, [](const std::string& text) { return text.ends_with(" is well."); });
    EXPECT_GT(answers, 3);
    EXPECT_LE(std::ranges::count(said, "How is your other half?"), answers + answers / 4);
}

TEST(Conversations, AShotEndsOne) {
    for (const bool shoots : {true, false}) {
        World world = with_passers(1, "friend", R"({"own": {"turns": ["one", "two", "three"]}})");
        Transcript transcript;
        while (std::ranges::count(transcript.texts(), "one") == 0 && world.time() < 40)
            transcript.follow(world, 0.1);
        ASSERT_TRUE(!shoots || world.report_shot({}, {}));
        EXPECT_EQ(std::ranges::count(transcript.follow(world, 30).texts(), "two"), shoots ? 0 : 1);
    }
}

TEST(LongMarketHour, InGermanTheSameHappensAndNoWordIsEnglish) {
    // Words of the English lines that German does not share.
    const std::regex english(
        R"(\b(the|and|with|thanks|near|of|to|is|you|I|a|it|my|for|that|here|somebody)\b)");
    for (const std::uint64_t seed : {1, 2, 3}) {
        World written = market(seed, village_pack);
        World german = market(seed, village_pack);
        ASSERT_TRUE(german.set_language("de"));
        // So that there is news to tell.
        for (World* const world : {&written, &german}) {
            ASSERT_TRUE(world->report_deed("humiliate", world->bodies()[3].id, world->bodies()[5].id));
            ASSERT_TRUE(world->report_gain(world->bodies()[9].id, 1, world->find_person("Robin")));
        }
        Transcript first;
        Transcript second;
        first.follow(written, 1200);
        second.follow(german, 1200);
        EXPECT_EQ(written.hash(), german.hash());
        ASSERT_EQ(first.entries.size(), second.entries.size());
        EXPECT_GT(std::ranges::count(second.entries, "gossip", &Transcript::Entry::category), 0);
        for (std::size_t line = 0; line < first.entries.size(); ++line) {
            EXPECT_FALSE(std::regex_search(second.entries[line].text, english)) << second.entries[line].text;
            EXPECT_NE(second.entries[line].text, first.entries[line].text);
        }
        ASSERT_TRUE(german.set_language("en"));
        EXPECT_EQ(Transcript().follow(german, 60).texts(), Transcript().follow(written, 60).texts());
        EXPECT_THAT(german.set_language("fr").error().message(), HasSubstr("\"fr\""));
    }
}

}  // namespace
}  // namespace townsfolk::test
