#include "townsfolk/social.hpp"

#include <set>

#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

struct Heard {
    double time = 0;
    EntityId who = 0;
    std::string category, text, id;
    double duration = 0;
};

/// People and what they say. It fails the test if anybody has two lines up, or a category repeats itself.
struct Stage {
    explicit Stage(const std::string& content = "{}", double units_per_metre = 1)
        : social(*Social::create({.content = content_of(content), .units_per_metre = units_per_metre})) {}

    SocialPerson& add(std::string_view state, std::string_view terrain = {}, std::string_view faction = {},
                      Point at = {}) {
        return people.emplace_back(SocialPerson{people.size() + 1, at, 0, social.label(faction),
                                                social.label(state), social.label(terrain)});
    }

    void run(double seconds, double step_ms = 100) {
        for (const double end = now + 1000 * seconds; now < end;) {
            now += step_ms;
            ASSERT_TRUE(social.update(step_ms, people));
            for (const Speech& line : social.events().speech) {
                ASSERT_GE(now, busy[line.who]);
                busy[line.who] = now + line.duration_ms;
                heard.push_back({now, line.who, std::string(line.category), std::string(line.text),
                                 std::string(line.line_id), line.duration_ms});
            }
        }
    }

    [[nodiscard]] std::vector<Heard> of(std::string_view prefix) const {
        std::vector<Heard> found;
        std::ranges::copy_if(heard, std::back_inserter(found),
                             [&](const Heard& line) { return line.category.starts_with(prefix); });
        return found;
    }
    [[nodiscard]] double count(std::string_view prefix) const {
        return static_cast<double>(of(prefix).size());
    }
    void run_until(std::string_view prefix) {
        for (const double before = count(prefix); count(prefix) == before && now < 1e7;) run(0.1);
    }

    Social social;
    std::vector<SocialPerson> people;
    double now = 0;
    std::map<EntityId, double> busy;
    std::vector<Heard> heard;
};

const std::string no_remarks = R"({"social": {"remark": {"remarkChance": 0}}})";

TEST(Greetings, TheCategoryFollowsStateAndFactionAndTheHostileAndDeadKeepQuiet) {
    Stage stage(R"({"factions": {"scouts": {"allies": "traders", "enemies": "raiders"}},
        "social": {"meet": {"meetDistance": 150, "stateGreetingMap": {"drunk": "campfire_joke", "camp": "greeting_evening"}}}})",
                50);
    stage.add("", {}, "scouts").is_target = true;
    for (const char* faction : {"scouts", "traders", "monks", "raiders"})
        stage.add("walk", {}, faction, {3, 0});
    for (const char* state : {"camp", "drunk"}) stage.add(state);
    stage.add("walk").is_alive = false;
    stage.add("walk", {}, {}, {3.01, 0});
    stage.run(59);
    std::map<EntityId, std::string> said;
    for (const Heard& line : stage.heard) said[line.who] += line.category;
    EXPECT_EQ(said, (std::map<EntityId, std::string>{{2, "greeting_friendly"},
                                                     {3, "greeting_friendly"},
                                                     {4, "greeting_neutral"},
                                                     {6, "greeting_evening"},
                                                     {7, "campfire_joke"}}));
    stage.run(10);
    EXPECT_EQ(stage.heard.size(), 10U);
}

TEST(Greetings, ThirtyPeopleGreetThreeInASecondAndAllInTheEnd) {
    Stage stage;
    stage.add("").is_target = true;
    for (int person = 0; person < 30; ++person) stage.add("walk");
    stage.run(30, 1000.0 / 60);
    ASSERT_EQ(stage.heard.size(), 30U);
    for (std::size_t line = 3; line < 30; ++line)
        EXPECT_GE(stage.heard[line].time - stage.heard[line - 3].time, 1000);
    for (std::size_t line = 1; line < 30; ++line)
        EXPECT_NE(stage.heard[line].text, stage.heard[line - 1].text);
}

TEST(Remarks, EveryTerrainGetsItsShareAndNobodyOutsideOne) {
    Stage stage;
    for (int person = 0; person < 220; ++person)
        stage.add("idle", person < 200 ? "terrain" + std::to_string(person / 4) : "");
    stage.run(1800, 500);
    std::vector<double> by_terrain(55);
    std::vector<double> last(55, -1e9);
    for (const Heard& line : stage.heard) {
        ++by_terrain[(line.who - 1) / 4];
        ASSERT_GE(line.time - std::exchange(last[(line.who - 1) / 4], line.time), 10'000);
    }
    for (std::size_t terrain = 0; terrain < 55; ++terrain)
        EXPECT_NEAR(by_terrain[terrain], terrain < 50 ? stage.count("remark") / 50 : 0,
                    terrain < 50 ? 14 : 0);
    EXPECT_NEAR(stage.count("remark_zone") / stage.count("remark"), 0.4, 0.02);
    EXPECT_NEAR(stage.count("remark_gossip") / stage.count("remark"), 0.3, 0.02);
}

TEST(Remarks, GossipIsTheFactionsOrElseTheDefaultAndAddingKeepsTheRest) {
    Stage stage(
        R"({"remarks": {"zone": [], "weather": [], "gossip": {"default": ["plain"], "scouts": ["ours"]}}})");
    stage.social.add_line("remark_gossip:scouts", "more");
    stage.add("idle", "a", "scouts");
    stage.add("idle", "b", "monks");
    stage.run(3000, 500);
    std::map<EntityId, std::set<std::string>> said;
    for (const Heard& line : stage.heard) said[line.who].insert(line.text);
    EXPECT_THAT(said[1], testing::ElementsAre("more", "ours"));
    EXPECT_THAT(said[2], testing::ElementsAre("plain"));
}

TEST(Remarks, AJumpInTimeCausesNoBurst) {
    Stage stage;
    for (int person = 0; person < 50; ++person) stage.add("idle", "street");
    stage.run(3600, 3'600'000);
    stage.run(9, 16);
    EXPECT_EQ(stage.heard.size(), 1U);
}

TEST(Gatherings, TheCyclesSharesAndDurationsMatchTheSettings) {
    Stage stage(no_remarks);
    for (int person = 0; person < 3; ++person) stage.add("camp", "fire");
    // Some 6,000 cycles, for which each margin below is over four standard errors.
    constexpr double seconds = 160'000;
    stage.run(seconds, 250);
    const double stories = stage.count("campfire_story") - stage.count("campfire_story_react");
    const double cycle = 15 + 0.35 * (11.5 + 4) + 0.3 * (6.5 + 4) + 0.35 * 7.5;
    const double cycles = seconds / cycle;
    EXPECT_NEAR(stories / cycles, 0.35, 0.03);
    EXPECT_NEAR(stage.count("campfire_joke") / cycles, 0.3, 0.03);
    EXPECT_NEAR(stage.count("campfire_eating") / cycles, 0.35 * 3 * 0.6, 0.06);
    EXPECT_NEAR(stage.count("campfire_story_react"), 2 * stories, 2);
    std::map<EntityId, double> told;
    for (const Heard& line : stage.of("campfire_joke")) ++told[line.who];
    for (const auto& [who, jokes] : told)
        EXPECT_NEAR(jokes / stage.count("campfire_joke"), 1.0 / 3, 0.07) << who;
}

TEST(Gatherings, AllOfABigAudienceReactInTurnButNotTheTellerWhenSomeoneJoins) {
    Stage stage(no_remarks);
    for (int person = 0; person < 21; ++person) stage.add("camp", "fire");
    stage.run_until("campfire_joke");
    const EntityId teller = stage.heard.back().who;
    stage.heard.clear();
    stage.people.insert(stage.people.begin(),
                        SocialPerson{99, {}, 0, {}, stage.social.label("camp"), stage.social.label("fire")});
    stage.run(22);
    const std::vector<Heard> laughs = stage.of("campfire_laughter");
    ASSERT_EQ(laughs.size(), 21U);
    for (std::size_t line = 1; line < laughs.size(); ++line)
        EXPECT_EQ(laughs[line].time - laughs[line - 1].time, 500);
    EXPECT_EQ(std::ranges::count(laughs, teller, &Heard::who), 0);
}

TEST(Gatherings, NobodyReactsToADeadTeller) {
    for (const bool dies : {true, false}) {
        Stage stage(no_remarks);
        for (int person = 0; person < 4; ++person) stage.add("camp", "fire");
        stage.run_until("campfire_joke");
        const EntityId teller = stage.heard.back().who;
        stage.heard.clear();
        stage.people[teller - 1].is_alive = !dies;
        stage.run(0.1);
        EXPECT_EQ(stage.social.events().silenced.size(), dies ? 1U : 0U);
        stage.run(9.8);
        EXPECT_EQ(stage.count("campfire_laughter") > 0, !dies);
        stage.run(120);
        EXPECT_GT(stage.count("campfire"), 3);
    }
}

TEST(Gatherings, EnemiesDoNotShareAFire) {
    Stage stage(no_remarks);
    stage.add("camp", "fire", "scouts");
    stage.add("camp", "fire", "raiders");
    stage.run(120);
    EXPECT_GT(stage.heard.size(), 0U);
    stage.social.set_relation("raiders", "scouts", Relation::hostile);
    stage.run(3);
    stage.heard.clear();
    stage.run(300);
    EXPECT_EQ(stage.heard.size(), 0U);
}

TEST(Social, ALoadGoesOnAlikeAndAnImportKeepsCooldowns) {
    Stage stage;
    stage.add("").is_target = true;
    for (int person = 0; person < 4; ++person) stage.add("camp", "fire");
    stage.run(47);
    Stage loaded;
    ASSERT_TRUE(loaded.social.load(stage.social.save()));
    loaded.people = stage.people;
    stage.heard.clear();
    for (Stage* either : {&stage, &loaded}) either->run(200);
    EXPECT_TRUE(std::ranges::equal(stage.heard, loaded.heard, {}, &Heard::text, &Heard::text));

    Stage imported;
    imported.add("").is_target = true;
    imported.add("walk");
    ASSERT_TRUE(imported.social.import_save(
        R"({"campfireTerrains": ["x"], "meetCooldowns": [["bob", 520000]], "remarkCooldowns": [["bob", 5]]})",
        500'000, [](std::string_view) { return EntityId{2}; }));
    imported.run(30);
    EXPECT_NEAR(imported.heard.at(0).time, 20'000, 600);
}

/// What someone in this state says to a player so many metres off.
std::vector<Heard> greetings_at(double metres, const std::string& content, double units_per_metre) {
    Stage stage(content, units_per_metre);
    stage.add("camp");
    stage.add("idle", {}, {}, {metres, 0}).is_target = true;
    stage.run(3);
    return stage.of("greeting");
}

TEST(AlifeSdk, SettingsThatAreLeftOutOrGivenAreAsInThatPackage) {
    EXPECT_EQ(greetings_at(9, "{}", 16).size(), 1U);
    EXPECT_EQ(greetings_at(10, "{}", 16).size(), 0U);
    EXPECT_EQ(greetings_at(4, "{}", 1).size(), 0U);
    EXPECT_EQ(greetings_at(1, "{}", 1).at(0).category, "greeting_evening");
    EXPECT_EQ(greetings_at(1, R"({"social": {"meet": {"stateGreetingMap": {"guard": "greeting_cold"}}}})", 1)
                  .at(0)
                  .category,
              "greeting_neutral");
}

TEST(AlifeSdk, APluginsDataLeavesNoBuiltInRemark) {
    const std::string remarks =
        R"("remarks": {"zone": ["MINE z"], "weather": ["MINE w"], "gossip": {"miller": ["MINE g"]}})";
    const auto has_others = [](const std::string& content) {
        Stage stage(content);
        stage.add("idle", "mill", "baker");
        stage.run(4 * 3600, 1000);
        EXPECT_GT(stage.count("remark"), 20);
        return std::ranges::any_of(stage.of("remark"),
                                   [](const Heard& line) { return !line.text.starts_with("MINE"); });
    };
    EXPECT_TRUE(has_others("{" + remarks + "}"));
    EXPECT_FALSE(has_others(R"({"social": {}, "data": {"greetings": {}, "campfire": {}, )" + remarks + "}}"));
}

TEST(AlifeSdk, AWholeKernelsSaveIsImported) {
    for (const EntityId ann : {1U, 9U}) {
        Stage stage(R"({"social": {"remark": {"remarkChance": 1, "remarkCheckIntervalMs": 500}}})");
        stage.add("idle", "mill");
        ASSERT_TRUE(stage.social.import_save(
            R"({"plugins": {"social": {"version": 1, "state": {"remarkCooldowns": [["ann", 6000]]}}}})", 0,
            [&](std::string_view) { return ann; }));
        stage.run_until("remark");
        EXPECT_EQ(stage.now >= 6000, ann == 1);
    }
}

TEST(Lines, ASpreadsheetIsReadAsItIsSaved) {
    const std::string sheet =
        "ID;Category;Text;Faction;Hours;Notes\r\n;;;;;\r\nhi;greeting_neutral;\"Grüß "
        "\"\"dich\"\";\r\nFreund, wie geht es dir?\";;;check\r\n\r\n"
        "night;greeting_neutral;Late, isn't it?;;22-5\r\nmonk;greeting_neutral;Peace.;monks\r\n";
    std::string wide = "\xFF\xFE";
    for (const char16_t letter : std::u16string(u"category\ttext\r\ngreeting_neutral\tGrüß"))
        wide += {static_cast<char>(letter), '\0'};
    const auto greeting = [](const std::string& bytes) {
        Stage stage(bytes);
        stage.add("").is_target = true;
        stage.add("walk");
        stage.run(200);
        EXPECT_EQ(stage.heard.front().text, stage.heard.back().text);
        EXPECT_EQ(stage.heard.front().text, stage.heard.at(1).text);
        return stage.heard.front();
    };
    const Heard line = greeting("\xEF\xBB\xBF" + sheet);
    EXPECT_EQ(line.text, "Grüß \"dich\";\nFreund, wie geht es dir?");
    EXPECT_EQ(line.id, "hi");
    EXPECT_EQ(line.duration, 80 * 37);
    EXPECT_EQ(greeting(wide).text, "Grüß");
    EXPECT_EQ(greeting("Lines, by category, for the inn\n\ntext;category\nWell, well;greeting_neutral").text,
              "Well, well");
    EXPECT_THAT(find_faults(content_of("category,text,hours\na,b,\nc,d,soon")).at(0).message(),
                HasSubstr("test.json: row 3.hours"));
    EXPECT_THAT(
        find_faults(content_of(R"({"social": {"meet": {"meetCheckIntervalMs": 0}}})")).at(0).message(),
        HasSubstr("meetCheckIntervalMs"));
}

TEST(Social, TheCampSceneGivesItsAnswer) {
    Playback playback = *Playback::start(scene_from(project_file("tests/scenes/camp.json")));
    World& world = playback.world();
    std::map<std::string, int> said;
    run_for(world, 600, [&] {
        for (const SpeechEvent& line : world.events().speech) {
            const std::string who = world.name_of(line.who);
            const std::string category(world.text_of(line.category));
            ++said[(who.starts_with("camper")        ? "camp"
                    : category.starts_with("remark") ? "gate"
                                                     : who) +
                   " " + (category.starts_with("remark") ? "remark" : category)];
        }
    });
    using testing::Gt;
    using testing::Pair;
    EXPECT_THAT(
        said, testing::UnorderedElementsAre(
                  Pair("friend greeting_friendly", 10), Pair("stranger greeting_neutral", 10),
                  Pair("gate remark", Gt(5)), Pair("camp remark", Gt(5)), Pair("camp campfire_story", Gt(1)),
                  Pair("camp campfire_joke", Gt(1)), Pair("camp campfire_story_react", Gt(3)),
                  Pair("camp campfire_laughter", Gt(3)), Pair("camp campfire_eating", Gt(0))));
}

TEST(Lines, ASheetMayCapitaliseTheLibrarysWordsAndHaveLongDashes) {
    const auto first_said = [](const std::string& row) {
        Stage stage("category,text,hours,opinion,mood\n" + row);
        stage.add("").is_target = true;
        stage.add("walk");
        stage.run(5);
        return stage.heard.at(0).text;
    };
    EXPECT_EQ(first_said("Greeting_Neutral,Ahoy.,6–22,Any,ANY"), "Ahoy.");
    EXPECT_NE(first_said("Greeting_Friendly,Ahoy.,6–22,Any,ANY"), "Ahoy.");
}

TEST(Gatherings, PeopleOnEitherSideOfAFireAreOneCircle) {
    for (const double apart : {9.0, 12.0}) {
        Level yard{.areas = {{.outline = rectangle({-20, -20}, {20, 20})}}};
        yard.terrains.push_back({.id = "yard", .radius = 20});
        World world = world_of({.level = yard});
        for (const double x : {0.0, apart})
            EXPECT_TRUE(world.add_person({.role = "idler", .at = {x, 0}, .state = "camp"}));
        int lines = 0;
        run_for(world, 120, [&] {
            for (const SpeechEvent& line : world.events().speech)
                lines += world.text_of(line.category).starts_with("campfire") ? 1 : 0;
        });
        EXPECT_EQ(lines > 0, apart < 10) << apart;
    }
}

}  // namespace
}  // namespace townsfolk::test
