// Rich saves of each released format, beside what each holds. `tests/stored/make.cpp` tells how they came
// about.
#include <zlib.h>

#include <fstream>

#include "bounded_sum.hpp"
#include "crime_scene.hpp"
#include "holdings.hpp"
#include "save_support.hpp"
#include "townsfolk/level_file.hpp"
#include "townsfolk/save_file.hpp"

namespace townsfolk::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::IsEmpty;

class StoredSaves : public testing::TestWithParam<std::string> {
protected:
    static std::filesystem::path file(const std::string& name) {
        return project_file("tests/fixtures/" + GetParam()) / name;
    }
    static Bytes save(const std::string& name) { return *read_save(file(name + ".save")); }
    static json held(const std::string& name) {
        json all = json::parse(std::ifstream(file(name + ".json")));
        if (GetParam() == "format-1") bound_opinions(all);
        // When these were stored, someone whom the host had put on a seat was wrongly shown standing.
        if (const json::json_pointer pose("/bodies/sitter/animation"); all.contains(pose)) all[pose] = "sit";
        return all;
    }
    /// The first release had no bound.
    static void bound_opinions(json& part) {
        for (const auto& [key, value] : part.items()) {
            if (key != "opinions" && value.is_object()) bound_opinions(value);
            if (key != "opinions") continue;
            for (json& row : value) {
                for (std::size_t sum = 0; sum < 4; ++sum) row[sum] = bounded_sum(0, row[sum].get<float>(), 3);
            }
        }
    }

    template <class System>
    static System opened(const std::string& name) {
        System system = *System::create();
        const Status loaded = system.load(save(name));
        EXPECT_TRUE(loaded) << loaded.error().message();
        return system;
    }

    World opened_in(const Level& level, const std::string& name) const {
        World world = world_of({.level = level, .content = definition.content});
        const Status loaded = world.load(save(name));
        EXPECT_TRUE(loaded) << loaded.error().message();
        return world;
    }

    /// Whether the lane from the square to the north road is shut to someone at its foot.
    static bool is_lane_closed(World& world) {
        const PersonId who = add_walker(world, {130, 47}, {133, 85});
        double longest_way = 0;
        run_for(world, 30,
                [&] { longest_way = std::max(longest_way, std::abs(position_of(world, who).x - 130)); });
        return longest_way > 5;
    }

    WorldDefinition definition = harbour(project_file("tests/fixtures"));
};

TEST_P(StoredSaves, WorldsOpenWholeAndAgainOnceSaved) {
    for (const std::string name : {"town", "hosted", "patched"}) {
        World world =
            opened_in(name == "patched" ? with_homes_changed(definition.level) : definition.level, name);
        EXPECT_EQ(differences(held(name), holdings_of(world)), "") << name;
        EXPECT_THAT(warnings_of(world), testing::Not(HasSubstr("gone"))) << name;
        ASSERT_TRUE(world.load(without_resume(world.save(world.loaded_host_data()))));
        EXPECT_EQ(differences(held(name), holdings_of(world)), "") << name;
    }
    EXPECT_NE(differences(held("patched"), holdings_of(opened_in(definition.level, "town"))), "");
}

TEST_P(StoredSaves, WhatWasUnderWayGoesOn) {
    World world = opened_in(definition.level, "town");
    std::vector<std::string> paid;
    std::vector<std::string> boarded;
    bool has_busked = false;
    const Watched watched = run_for(world, 600, [&] {
        for (const ActivityEvent& event : world.events().activities) {
            const std::string name = world.name_of(event.who);
            if (event.has_started || event.reason != Ending::done) continue;
            if (name.starts_with("queue") && world.text_of(event.activity) == "use_atm") paid.push_back(name);
            has_busked = has_busked || (name == "ada" && world.text_of(event.activity) == "busk");
        }
        for (const WalkEvent& event : world.events().walks) {
            if (event.kind == WalkEvent::Kind::boarded) boarded.push_back(world.name_of(event.who));
        }
    });
    EXPECT_THAT(paid, ElementsAre("queue0", "queue1", "queue2"));
    EXPECT_THAT(boarded, testing::Contains("bus0"));
    EXPECT_THAT(boarded, testing::Not(testing::Contains("bus2")));
    EXPECT_TRUE(has_busked);
    EXPECT_LT(distance(position_of(world, world.find_person("courier")), Point{20, -35}), 1);
    EXPECT_FALSE(world.body_of(world.find_person("runner0"))->is_in_flight);
    EXPECT_FALSE(world.body_of(world.find_person("indoors")));
    EXPECT_EQ(watched.quality.off_ground, 0);

    EXPECT_TRUE(is_lane_closed(world));
    ASSERT_TRUE(world.set_closed({{130, 70}}, 2, false));
    EXPECT_FALSE(is_lane_closed(world));
}

TEST_P(StoredSaves, TheGamesTicketsAndDestinationsStillHold) {
    World world = opened_in(definition.level, "hosted");
    const PersonId buyer = world.find_person("buyer");
    run_for(world, 2);
    EXPECT_EQ(world.text_of(world.body_of(buyer)->carried), "");
    // The one that it was given before it saved.
    for (std::uint64_t serial = 1; serial < 20; ++serial)
        world.answer(Ticket{(std::uint64_t{buyer.index} << 32U) | serial}, Answer::done);
    EXPECT_EQ(world.text_of(world.body_of(buyer)->carried), "parcel");
    const Destination destination = world.destination_of(world.find_person("navigated"));
    EXPECT_EQ(destination.kind, Destination::Kind::go);
    EXPECT_NEAR(destination.to.at.x, 140, 0.01);
}

TEST_P(StoredSaves, InEditedLevelsPeopleKeepTheirLives) {
    std::vector<Level> levels(5, definition.level);
    levels[0].roads[1].points[0].y += 0.01;
    // The lighthouse can now be reached, and the homes of the north road cannot.
    levels[1].paths.push_back({.points = {{20, -40}, {20, -60}, {100, -60}}});
    levels[2].buildings.push_back({.outline = rectangle({0, 80}, {55, 96})});
    levels[3].buildings.push_back({.outline = rectangle({225, 80}, {228, 96})});
    levels[4].paths.erase(levels[4].paths.begin() + 3);
    const json before = held("town");
    for (std::size_t edit = 0; edit < levels.size(); ++edit) {
        World world = opened_in(levels[edit], "town");
        const json now = holdings_of(world);
        for (const char* const part : {"residents", "standing", "zones", "artefacts", "green", "outdoors"})
            EXPECT_EQ(differences(before[part], now[part], part), "") << edit;
        EXPECT_EQ(now["bodies"].size(), before["bodies"].size()) << edit;
        EXPECT_EQ(now["places"]["cash"], before["places"]["cash"]) << edit;
        EXPECT_THAT(names_off_ground(world), IsEmpty()) << edit;
        const bool is_reopened = warnings_of(world).find("are open again") != std::string::npos;
        EXPECT_NE(is_lane_closed(world), is_reopened) << edit;
        EXPECT_FALSE(edit == 0 && is_reopened);
    }
}

TEST_P(StoredSaves, TheSystemsAloneOpenWhole) {
    auto needs = opened<Needs>("needs");
    auto social = opened<Social>("social");
    EXPECT_EQ(differences(held("needs"), holdings_of(needs)), "");
    EXPECT_EQ(differences(held("social"), holdings_of(social)), "");
    EXPECT_EQ(differences(held("standing"), holdings_of(opened<Standing>("standing"))), "");
    EXPECT_EQ(differences(held("hazards"), holdings_of(opened<Hazards>("hazards"))), "");

    // Format 1 had no lives.
    if (const std::filesystem::path file = project_file("tests/fixtures") / GetParam() / "lives.save";
        GetParam() != std::string("format-1")) {
        Lives lives = *Lives::create({.level = generate_town({2, 2})});
        ASSERT_TRUE(lives.load(*read_save(file)));
        EXPECT_EQ(differences(held("lives"), holdings_of(lives)), "");
    }

    // The queue moves up in its order.
    std::vector<EntityId> served;
    for (int update = 0; update < 150; ++update) {
        needs.update(1000, {});
        for (const NeedsEvent& event : needs.events()) {
            if (event.kind == NeedsEvent::Kind::slot_taken) served.push_back(event.who);
            if (event.kind == NeedsEvent::Kind::go) needs.answer(event.ticket, Answer::done);
        }
    }
    EXPECT_THAT(served, ElementsAre(2, 3, 4));
}

INSTANTIATE_TEST_SUITE_P(Formats, StoredSaves, testing::Values("format-1", "format-2"));

TEST(StoredYard, KeepsItsCrateItsLockAndItsClimber) {
    const std::filesystem::path folder = project_file("tests/fixtures/format-2");
    World world = world_of({.level = yard()});
    ASSERT_TRUE(world.load(without_resume(*read_save(folder / "yard.save"))));
    EXPECT_EQ(differences(json::parse(std::ifstream(folder / "yard.json")), holdings_of(world)), "");
    ASSERT_EQ(world.obstacles().size(), 1U);
    EXPECT_EQ(world.obstacles()[0].id, "crate");
    const PersonId caller = world.find_person("caller");
    for (const bool has_key : {false, true}) {
        ASSERT_TRUE(world.set_item(caller, "shopping", has_key));
        ASSERT_TRUE(world.send_to(caller, {{28, 5}, 0, 2.8F}));
        run_for(world, 30);
        EXPECT_EQ(position_of(world, caller).x > 20, has_key);
    }
    EXPECT_NEAR(world.body_of(world.find_person("climber"))->height, 5, 0.01);
}

class StoredHamlet : public testing::Test {
protected:
    static json held(const std::string& name) {
        return json::parse(std::ifstream(folder() / (name + ".json")));
    }
    static std::filesystem::path folder() { return project_file("tests/fixtures/format-2"); }

    World world = world_of(hamlet(project_file("tests/fixtures")));
};

TEST_F(StoredHamlet, OpensWholeAndAgainOnceSaved) {
    EXPECT_NE(differences(held("hamlet"), holdings_of(world)), "");
    for (Bytes save = *read_save(folder() / "hamlet.save"); [[maybe_unused]] const int time : {1, 2}) {
        ASSERT_TRUE(world.load(without_resume(save)));
        EXPECT_EQ(differences(held("hamlet"), holdings_of(world)), "");
        EXPECT_EQ(differences(held("hamlet-lives"), lives_held_by(world)), "");
        save = world.save();
    }
}

TEST_F(StoredHamlet, ItsWitnessItsDialogueAndItsFactsGoOn) {
    ASSERT_TRUE(world.load(without_resume(*read_save(folder() / "hamlet.save"))));
    CrimeScene scene(std::move(world));
    scene.run(300);
    EXPECT_GE(std::ranges::count(scene.reports, "Robin", &CrimeScene::Report::by), 1);
    EXPECT_EQ(activity_of(scene.world, scene.id("friend")), "dialogue");
    EXPECT_THAT(*scene.world.explain(scene.id("Robin")), HasSubstr("Weapon"));
    EXPECT_EQ(scene.world.lives().day_of("ben", scene.world.town_time())->back().place, "inn");
}

TEST_F(StoredHamlet, ItsRecordingOpens) {
    const Result<Replay> replay = World::replay(*read_save(folder() / "hamlet.recording"));
    ASSERT_TRUE(replay) << replay.error().message();
    EXPECT_TRUE(replay->tick == 60 || !replay->differs_in.empty());
}

TEST_F(StoredHamlet, ItsSceneLevelAndContentOpenAndPlay) {
    Playback playback = *Playback::start(scene_from(project_file("tests/fixtures/hamlet/scene.json")));
    const World& played = playback.world();
    while (played.time() < 15) ASSERT_TRUE(playback.step());
    EXPECT_EQ(played.lives().record_of("ada")->job, "kneader");
    EXPECT_EQ(played.lives().ties_of("ben")->front().kind, "master");
    EXPECT_EQ(played.lives().day_of("ada", played.town_time())->back().place, "inn");
    EXPECT_TRUE(played.is_locked("west-gate") && !played.is_locked("ladder"));
    EXPECT_EQ(played.obstacles().size(), 1U);
    EXPECT_THAT(*played.explain_by_id("stranger"), HasSubstr("dead"));
}

/// What users of the first release have stored.
class FirstRelease : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(folder)) GTEST_SKIP() << "skipped: there is no " << folder;
        level = *read_level(folder / "level.json");
        gzFile packed = gzopen((folder / "town.save.gz").c_str(), "rb");
        save.resize(4'000'000);
        save.resize(
            static_cast<std::size_t>(gzread(packed, save.data(), static_cast<unsigned>(save.size()))));
        gzclose(packed);
    }

    [[nodiscard]] World opened_in(const Level& other) const {
        World world = world_of({.level = other});
        EXPECT_TRUE(world.load(save));
        return world;
    }

    std::filesystem::path folder = project_file("../shared/releases/1");
    Level level;
    Bytes save;
};

TEST_F(FirstRelease, OpensWholeInItsOwnLevel) {
    const World world = opened_in(level);
    for (const json residents = json::parse(std::ifstream(folder / "residents.json"));
         const auto& [id, held] : residents.items()) {
        const Whereabouts found = *world.whereabouts(id);
        EXPECT_EQ(json({{"name", world.standing().called(world.identity_of(id))},
                        {"home", world.name_of(found.home)},
                        {"work", world.name_of(found.work)}}),
                  held);
    }
    std::ifstream bodies(folder / "bodies.csv");
    std::size_t count = 0;
    for (std::string line; std::getline(bodies, line); ++count) {
        std::vector<std::string> cells;
        std::istringstream row(line);
        for (std::string cell; std::getline(row, cell, ',');) cells.push_back(cell);
        if (count == 0) continue;
        const Body body = *world.body_of(world.find_person(cells[1]));
        EXPECT_LT(distance(body.position, Point{std::stod(cells[3]), std::stod(cells[4])}), 0.002) << line;
        EXPECT_EQ(world.text_of(body.activity), cells[6]);
    }
    EXPECT_EQ(world.bodies().size(), count - 1);
}

TEST_F(FirstRelease, OpensInEditedLevels) {
    const json before = holdings_of(opened_in(level));
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Dice dice(seed, Purpose::town, 0);
        World world = opened_in(edited_at_random(level, dice));
        const json now = holdings_of(world);
        EXPECT_EQ(differences(before["standing"]["people"], now["standing"]["people"]), "") << seed;
        int moved = 0;
        for (const auto& [name, was] : before["residents"].items()) {
            for (const char* const door : {"home", "work"})
                moved += world.find_place(was[door].get<std::string>()) &&
                                 now["residents"][name][door] != was[door]
                             ? 1
                             : 0;
        }
        EXPECT_EQ(moved, 0) << seed;
        for (const auto& body : before["bodies"].items())
            EXPECT_TRUE(now["bodies"].contains(body.key())) << seed;
        EXPECT_THAT(names_off_ground(world), IsEmpty()) << seed;
        EXPECT_LT(longest_hold_up(world, 90), 60) << seed;
    }
}

}  // namespace
}  // namespace townsfolk::test
