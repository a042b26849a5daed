#include "crime_scene.hpp"
#include "meshes.hpp"
#include "save_support.hpp"

namespace townsfolk::test {
namespace {

using testing::IsEmpty;

TEST(LongWrongs, WitnessesKeepAwayFromAKillerAndNotFromABystander) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const bool has_doer : {true, false}) {
            CrimeScene scene(world_of({.level = field(44), .seed = seed}));
            const PersonId killer = scene.world.add_player({.name = "killer", .at = {-9, 0}});
            ASSERT_TRUE(scene.world.add_player({.name = "bystander", .at = {9, 0}}));
            const PersonId victim = scene.add("victim", "idler", {0, 0});
            std::vector<PersonId> witnesses;
            witnesses.reserve(12);
            for (int nth = 0; nth < 12; ++nth)
                witnesses.push_back(scene.add("w" + std::to_string(nth), nth % 2 == 0 ? "civilian" : "roamer",
                                              direction_at(30 * nth + 15) * 5.0,
                                              0.2F + 0.05F * static_cast<float>(nth)));
            ASSERT_TRUE(has_doer ? scene.world.set_dead_by(victim, killer)
                                 : scene.world.set_dead(victim, true));
            scene.run(10);
            std::array<int, 2> near{};
            scene.run(1800, [&] {
                for (const PersonId who : witnesses) {
                    for (const std::size_t side : {0, 1})
                        near[side] +=
                            distance(position_of(scene.world, who), {side == 0 ? -9.0 : 9.0, 0}) < 5 ? 1 : 0;
                }
            });
            EXPECT_GT(near[1], 3000);
            EXPECT_EQ(5 * near[0] <= near[1], has_doer) << seed << ": " << near[0] << " against " << near[1];
            EXPECT_EQ(scene.regard("w0", "killer") < scene.regard("w0", "victim") - 1, has_doer);
            EXPECT_EQ(scene.diary.count("flee") >= 12, has_doer);
            for (const StandingEvent& event : scene.standing)
                EXPECT_NE(scene.world.text_of(event.what), "flee");
        }
    }
}

TEST(Wrongs, RunningCostsFaceOnlyBeforeThoseWhoStoodFirm) {
    for (const bool stands_firm : {true, false}) {
        CrimeScene scene(
            world_of({.level = field(60),
                      .content = content_of(R"({"roles": {"veteran": {"needs": {"flee": false}}}})")}));
        scene.add("ada", "idler", {3, 0});
        scene.add("ben", stands_firm ? "veteran" : "idler", {5, 3});
        ASSERT_TRUE(scene.world.report_shot({}, {}));
        scene.run(5);
        EXPECT_EQ(scene.opinion("ben", "ada").leadership < 0, stands_firm);
    }
}

TEST(Wrongs, OnlyThoseWhoAreAwakeAndCanSeeKnowTheDoer) {
    Level level;
    add_floor(level.mesh, {-40, -40}, {40, 40}, 0);
    add_floor(level.mesh, {-10, 4}, {10, 14}, 4);
    CrimeScene scene(world_of({.level = level}));
    ASSERT_TRUE(scene.world.set_obstacle(
        {.id = "wall", .outline = rectangle({4, -8}, {5, 3}), .blocks_sight = true}));
    const PersonId robin = scene.world.add_player({.name = "Robin"});
    const PersonId victim = scene.add("victim", "idler", {-1, 0});
    scene.add("seer", "idler", {-8, -3});
    scene.add("walled", "idler", {8, -2});
    scene.add("far", "idler", {-35, -35});
    ASSERT_TRUE(scene.world.add_person({.name = "above", .role = "idler", .at = {0, 8}, .height = 4}));
    ASSERT_TRUE(
        scene.world.add_person({.name = "sleeper", .role = "idler", .at = {0, -5}, .state = "sleep"}));
    ASSERT_TRUE(scene.world.report_shot_by(robin, {}, {{-1, 0}}) && scene.world.set_dead_by(victim, robin));
    EXPECT_EQ(scene.stories("seer"), "Victim was killed by Robin.\nRobin fired a shot.\n");
    for (const char* const who : {"walled", "above"})
        EXPECT_EQ(scene.stories(who), "Somebody fired a shot.\n") << who;
    for (const char* const who : {"far", "sleeper"}) EXPECT_EQ(scene.stories(who), "") << who;
    EXPECT_EQ(scene.world.reputation_of("Robin")->blamed_by, 1);
}

TEST(Wrongs, AWitnessJudgesByItsTiesAndValues) {
    CrimeScene scene(green(
        1,
        R"({"factions": {"red": {"enemies": "blue"}}, "deeds": {"theft": {"condonedBy": ["thieves", "lax"]}}})"));
    const auto add = [&](const char* name, const char* faction) {
        return *scene.world.add_person({.name = name,
                                        .role = "idler",
                                        .at = {3, static_cast<double>(scene.world.bodies().size())},
                                        .faction = faction,
                                        .full_name = name});
    };
    const PersonId victim = add("victim", "red");
    for (const auto& [name, faction] :
         {std::pair("stranger", ""), std::pair("partner", ""), std::pair("enemy", "blue"),
          std::pair("thief", "thieves"), std::pair("lax", "")})
        add(name, faction);
    ASSERT_TRUE(scene.world.set_tie("partner", "victim", "partner"));
    ASSERT_TRUE(scene.world.report_deed("theft", victim, scene.id("Robin")));
    EXPECT_LT(scene.regard("stranger", "Robin"), -1);
    EXPECT_LT(scene.regard("partner", "Robin"), 2 * scene.regard("stranger", "Robin"));
    EXPECT_NEAR(scene.regard("partner", "Robin") / scene.regard("victim", "Robin"), 0.95, 0.05);
    EXPECT_GT(scene.regard("enemy", "Robin"), 0);
    EXPECT_EQ(scene.regard("thief", "Robin"), 0);
    EXPECT_EQ(scene.regard("lax", "Robin"), 0);
    EXPECT_EQ(scene.regard("stranger", "victim"), 0);

    EXPECT_LT(scene.world.reputation_of("Robin", "red")->regard, -0.5);
    EXPECT_GT(scene.world.reputation_of("Robin", "blue")->regard, 0);
    EXPECT_EQ(scene.world.reputation_of("Robin", "thieves")->known_by, 0);
    const Renown town = *scene.world.reputation_of("Robin");
    EXPECT_EQ(std::tuple(town.people, town.known_by, town.blamed_by, town.reasons),
              std::tuple(6, 4, 3, "Victim was robbed by Robin.\n"));
    EXPECT_THAT(scene.world.reputation_of("Robin", {}, "docks").error().message(),
                HasSubstr("unknown terrain"));
}

TEST(Wrongs, NoHeapOfJokesOutweighsAMurder) {
    for (const int before : {0, 50, 500}) {
        for (const bool murders : {true, false}) {
            CrimeScene scene(green(1));
            const PersonId robin = scene.id("Robin");
            const PersonId victim = scene.add("victim", "idler", {2, 0});
            scene.add("ada", "idler", {5, 0});
            for (int joke = 0; joke < std::max(50, before); ++joke) {
                if (murders && joke == 0 && before == 0) {
                    ASSERT_TRUE(scene.world.set_dead_by(victim, robin));
                }
                ASSERT_TRUE(scene.world.report_deed("joke", robin));
            }
            ASSERT_TRUE(!murders || scene.world.set_dead_by(victim, robin));
            const double leadership = scene.opinion("ada", "Robin").leadership;
            EXPECT_EQ(leadership < 0 && scene.regard("ada", "Robin") < -1, murders) << before;
            EXPECT_LT(leadership, 3);
        }
    }
}

TEST(Wrongs, AVictimGreetsColdlyWhateverGoodIsDoneToOthers) {
    for (const bool stabs : {true, false}) {
        Scene written = scene_from(project_file("tests/cases/talk/victim-admires.json"));
        if (!stabs) written.script.erase(written.script.begin());
        Playback playback = *Playback::start(written);
        Transcript said;
        while (playback.world().time() < 100 && playback.step()) said.read(playback.world());
        EXPECT_EQ(said.entries.back().who + " " + said.entries.back().category,
                  stabs ? "victim greeting_cold" : "victim greeting_admiring");
    }
}

TEST(Wrongs, AnUnknownOrStaleDoerIsAnErrorAndChangesNothing) {
    CrimeScene scene(green(1));
    const PersonId victim = scene.add("victim", "idler", {2, 0});
    const PersonId gone = scene.add("gone", "idler", {4, 0});
    ASSERT_TRUE(scene.world.remove_person(gone));
    World& world = scene.world;
    const std::uint64_t hash = world.hash();
    for (const PersonId by : {gone, PersonId{77, 1}}) {
        for (const Status& status :
             {world.set_dead_by(victim, by), world.set_hurt_by(victim, by), world.report_shot_by(by, {}, {}),
              world.report_blast_by(by, {}), world.report_deed("theft", victim, by), world.set_driver(0, by),
              world.draw_weapon(by), world.draw_weapon(victim, by)})
            EXPECT_FALSE(status);
    }
    EXPECT_EQ(world.hash(), hash);
}

TEST(Wrongs, ContentThatHasItsOwnDeedOfABuiltInNameKeepsIt) {
    CrimeScene scene(green(1, R"({"deeds": {"theft": {"gain": -0.5}}})"));
    ASSERT_TRUE(scene.world.report_deed("theft", scene.add("ada", "idler", {8, 0}), scene.id("Robin")));
    scene.run(1);
    EXPECT_EQ(scene.count(StandingKind::wronged), 0);
    EXPECT_EQ(scene.opinion("ada", "Robin").mentor, -0.5);
}

TEST(Wrongs, ADriverIsBlamedAndItsVictimLosesNoFace) {
    for (const bool has_driver : {true, false}) {
        CrimeScene scene(green(1));
        scene.add("victim", "idler", {10, 0});
        scene.add("ada", "idler", {10, 6});
        ASSERT_TRUE(!has_driver || scene.world.set_driver(0, scene.id("Robin")));
        scene.run(2, [&] {
            ASSERT_TRUE(
                scene.world.report_vehicles(std::array{Vehicle{{8 * scene.world.time(), 0}, {8, 0}}}));
        });
        EXPECT_EQ(scene.regard("ada", "Robin") < -1, has_driver);
        EXPECT_EQ(scene.opinion("ada", "victim").leadership < 0, !has_driver);
    }
}

/// Each witness is a name, its metres across the street and its confidence.
CrimeScene killing_before(const std::vector<std::tuple<const char*, double, float>>& witnesses,
                          std::uint64_t seed, double officer_at) {
    CrimeScene scene(world_of(
        {.level = street(130, 6),
         .content = content_of(R"({"roles": {"guard": {"reports": true, "needs": {"flee": false}}}})"),
         .seed = seed}));
    EXPECT_TRUE(scene.world.add_player({.name = "Robin", .at = {5, 0}}));
    scene.add("victim", "idler", {7, 0});
    for (const auto& [name, y, confidence] : witnesses) scene.add(name, "civilian", {14, y}, confidence);
    scene.add("officer", "guard", {officer_at, 0});
    EXPECT_TRUE(scene.world.set_dead_by(scene.id("victim"), scene.id("Robin")));
    return scene;
}

/// The officer is 110 m off, where it sees nothing.
CrimeScene with_one_witness(std::uint64_t seed, double officer_at = 120) {
    return killing_before({{"witness", 0, 0.5F}}, seed, officer_at);
}

TEST(Reports, ComeOnlyOnceAWitnessHasReachedAnOfficer) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        CrimeScene scene = with_one_witness(seed);
        scene.run(20);
        EXPECT_THAT(scene.reports, IsEmpty());
        EXPECT_THAT(*scene.world.explain(scene.id("witness")),
                    HasSubstr("tell an officer that victim was killed by Robin"));
        CrimeScene loaded = with_one_witness(seed);
        ASSERT_TRUE(loaded.world.load(without_resume(scene.world.save())));
        for (CrimeScene* const one : {&scene, &loaded}) {
            while (one->reports.empty() && one->world.time() < 120) one->run(0.1);
            EXPECT_LT(distance(one->at("witness"), one->at("officer")), 3.5);
            one->run(120);
            ASSERT_EQ(one->reports.size(), 1);
            const CrimeScene::Report& report = one->reports[0];
            EXPECT_EQ(std::tuple(report.what, report.about, report.by, report.witness),
                      std::tuple("killing", "victim", "Robin", "witness"));
        }
    }
}

TEST(Reports, NoneComesFromAWitnessWhoIsStopped) {
    const std::vector<std::function<Status(CrimeScene&)>> ways{
        [](CrimeScene& scene) { return scene.world.set_dead(scene.id("witness"), true); },
        [](CrimeScene& scene) { return scene.world.remove_person(scene.id("witness")); },
        [](CrimeScene& scene) { return scene.world.start_dialogue(scene.id("witness"), scene.id("Robin")); },
        [](CrimeScene& scene) {
            return scene.world.report_deed("threat", scene.id("witness"), scene.id("Robin"));
        },
        [](CrimeScene& scene) {
            scene.world.move_player(scene.id("Robin"), scene.at("witness") - Point{4, 0}, {1, 0});
            return scene.world.draw_weapon(scene.id("Robin"));
        }};
    for (std::size_t way = 0; way < ways.size(); ++way) {
        CrimeScene scene = with_one_witness(way + 1);
        scene.run(6);
        ASSERT_TRUE(ways[way](scene)) << way;
        scene.run(5);
        ASSERT_TRUE(scene.world.put_weapon_away(scene.id("Robin")));
        scene.run(300);
        EXPECT_EQ(std::ranges::count(scene.reports, "Robin", &CrimeScene::Report::by), 0) << way;
    }
}

CrimeScene with_two_witnesses(std::uint64_t seed) {
    return killing_before({{"bold", 0, 0.8F}, {"meek", 2, 0.4F}}, seed, 120);
}

TEST(Reports, AnotherWitnessGoesInPlaceOfOneWhoIsStoppedUntilAllAre) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const int stopped : {1, 2}) {
            CrimeScene scene = with_two_witnesses(seed);
            for (const char* name : {"bold", "meek"}) {
                scene.run(5);
                if (stopped == 2 || name == std::string_view("bold")) {
                    ASSERT_TRUE(scene.world.remove_person(scene.id(name)));
                }
            }
            scene.run(240);
            EXPECT_EQ(std::ranges::count(scene.reports, "meek", &CrimeScene::Report::witness), 2 - stopped)
                << seed;
        }
    }
}

TEST(Reports, AnotherWitnessGoesInPlaceOfOneWhoIsHeldInDialogue) {
    for (const std::uint64_t seed : {1, 2}) {
        for (const bool is_held : {true, false}) {
            CrimeScene scene = with_two_witnesses(seed);
            scene.run(25);
            const PersonId guest = scene.world.add_player({.at = scene.at("bold") + Point{0, 0.8}});
            ASSERT_TRUE(!is_held || scene.world.start_dialogue(scene.id("bold"), guest));
            scene.run(300);
            ASSERT_EQ(scene.reports.size(), 1U);
            EXPECT_EQ(scene.reports[0].witness, is_held ? "meek" : "bold");
        }
    }
}

TEST(Reports, AnotherWitnessGoesInPlaceOfOneWhomTheHostTakesOver) {
    for (const std::uint64_t seed : {1, 2}) {
        for (const bool is_held : {true, false}) {
            CrimeScene scene = with_two_witnesses(seed);
            scene.run(25);
            ASSERT_TRUE(!is_held || scene.world.take_over(scene.id("bold")));
            scene.run(300);
            ASSERT_EQ(scene.reports.size(), 1U);
            EXPECT_EQ(scene.reports[0].witness, is_held ? "meek" : "bold");
        }
    }
}

TEST(Reports, AnOfficerHasOnlyHeardWhatItIsTold) {
    for (const auto& [at, how] :
         {std::pair(120.0, "heard that victim"), std::pair(15.0, "saw that victim")}) {
        CrimeScene scene = with_one_witness(1, at);
        scene.run(120);
        EXPECT_THAT(*scene.world.explain(scene.id("officer")), HasSubstr(how));
    }
}

TEST(Reports, AnOfficerReportsABodyThatAChildHasFoundFirst) {
    for (const std::uint64_t seed : {1, 2}) {
        CrimeScene scene(world_of(
            {.level = street(130, 6),
             .content = content_of(R"({"roles": {"guard": {"reports": true, "needs": {"flee": false}}}})"),
             .seed = seed}));
        ASSERT_TRUE(scene.world.add_player({.name = "Robin", .at = {5, 0}}));
        ASSERT_TRUE(scene.world.set_dead_by(scene.add("victim", "idler", {7, 0}), scene.id("Robin")));
        ASSERT_TRUE(scene.world.move_player(scene.id("Robin"), {125, 0}, {1, 0}));
        ASSERT_TRUE(scene.world.add_person({.name = "child", .role = "idler", .at = {12, 0}, .age = 8}));
        scene.run(60);
        EXPECT_THAT(scene.reports, IsEmpty());
        scene.add("officer", "guard", {12, 2});
        scene.run(60);
        ASSERT_EQ(scene.reports.size(), 1);
        EXPECT_EQ(scene.reports[0].about, "victim");
    }
}

TEST(Reports, AnOfficerWhoSeesItReportsAtOnce) {
    CrimeScene scene = with_one_witness(1, 40);
    scene.run(120);
    ASSERT_EQ(scene.reports.size(), 1);
    EXPECT_EQ(std::tuple(scene.reports[0].time, scene.reports[0].by, scene.reports[0].witness),
              std::tuple(0, "Robin", ""));
}

}  // namespace
}  // namespace townsfolk::test
