#include "needs_support.hpp"
#include "save_support.hpp"
#include "townsfolk/hazards.hpp"
#include "townsfolk/level_file.hpp"
#include "townsfolk/needs.hpp"
#include "townsfolk/save_file.hpp"
#include "townsfolk/snapshots.hpp"
#include "townsfolk/twins.hpp"

// Files of each released format version must go on opening. Never write one of them again: a change to the
// fields takes a new version, with a fixture of its own.

namespace townsfolk::test {
namespace {

/// One that is missing is written, and the test then fails so that it gets committed.
Bytes fixture(const std::string& name, const std::function<Bytes()>& make) {
    const std::filesystem::path file = project_file("tests/fixtures/" + name);
    if (!std::filesystem::exists(file)) {
        EXPECT_TRUE(write_save(file, make()));
        ADD_FAILURE() << "wrote " << file;
    }
    return *read_save(file);
}

Level fixture_level() {
    return *read_level(project_file("tests/fixtures/level-format-1.json"));
}

World played_world() {
    World world = world_of({.level = fixture_level(), .people = 12, .seed = 5, .records = true});
    const PersonId player = world.add_player({.name = "player", .at = {40, 10}});
    const PersonId ada = world.add_person({.name = "ada", .role = "idler", .at = {42, 10}});
    world.add_zone({.id = "pit", .type = "fire", .at = {62, 34}, .radius = 2, .damage_per_second = 3});
    world.set_state("rain", true);
    world.report_deed("gift", ada, player);
    world.take_over(ada);
    run_for(world, 6);
    return world;
}

TEST(Formats, TheFirstSaveStillOpensWhole) {
    World world = world_of({.level = fixture_level()});
    ASSERT_TRUE(world.load(fixture("world-format-1.save", [] { return played_world().save(Bytes{4, 2}); })));
    EXPECT_EQ(world.ticks(), 180U);
    EXPECT_THAT(world.loaded_host_data(), testing::ElementsAre(4, 2));
    EXPECT_NEAR(position_of(world, *world.find_person("ada")).x, 42, 0.5);
    EXPECT_EQ(world.crowd().outdoors, 10);
    EXPECT_EQ(world.zone_at({{62, 34}})->id, "pit");
    EXPECT_TRUE(world.is_on("rain"));
    EXPECT_GT(world.standing().opinion(world.identity_of("ada"), world.identity_of("player"))->mentor, 0);
    EXPECT_GT(run_for(world, 20).quality.progress, 0.5);
}

TEST(Formats, RecordingsStillOpen) {
    for (const char* const file : {"format-1.recording", "format-2.recording"}) {
        const Result<Replay> replay = World::replay(fixture(file, [] { return played_world().recording(); }));
        ASSERT_TRUE(replay) << replay.error().message();
        // Behaviour may change between versions, so it need not come out the same; but it must say so.
        EXPECT_TRUE(replay->tick == 180 || !replay->differs_in.empty());
    }
}

TEST(Formats, TheFirstSnapshotStillOpensWhole) {
    Twins twins;
    ASSERT_TRUE(twins.receive(fixture("format-1.snapshot", [] {
        const World world = played_world();
        SnapshotServer server;
        const auto bytes = *server.write(server.add_client(), world, {.centre = {41, 10}, .range = 1.5});
        return Bytes(bytes.begin(), bytes.end());
    })));
    const std::span<const Twin> street = twins.advance(0);
    ASSERT_EQ(street.size(), 2U);
    EXPECT_EQ(street[0].role, "player");
    EXPECT_EQ(street[1].role, "idler");
    EXPECT_NEAR(street[1].position.x, 42, 0.5);
}

TEST(Formats, TheFirstSavesOfTheSystemsAloneStillOpen) {
    Hazards hazards = *Hazards::create();
    ASSERT_TRUE(hazards.load(fixture("hazards-format-1.save", [] {
        Hazards saved = *Hazards::create();
        saved.add_zone({.id = "pit", .type = "fire", .radius = 2, .damage_per_second = 3});
        return saved.save();
    })));
    EXPECT_EQ(hazards.zone_at({1, 0})->damage_per_second, 3);

    Standing standing = *Standing::create();
    ASSERT_TRUE(standing.load(fixture("standing-format-1.save", [] {
        Standing saved = *Standing::create();
        for (const EntityId id : {1, 2}) saved.add_person({.id = id});
        saved.report_deed({.who = 1, .by = 2, .what = "help"});
        return saved.save();
    })));
    EXPECT_GT(standing.opinion(1, 2)->mentor, 0);

    Needs needs = *Needs::create();
    ASSERT_TRUE(needs.load(fixture("needs-format-1.save", [] {
        Needs saved = *Needs::create();
        saved.add_person({.id = 1, .needs = {{"sit", 0.9F}}});
        return saved.save();
    })));
    EXPECT_FLOAT_EQ(*needs.urgency_of(1, "sit"), 0.9F);

    // The greeting's cooldown is in the save.
    const std::array<SocialPerson, 2> pair{{{.id = 1}, {.id = 2, .is_target = true}}};
    Social social = *Social::create();
    ASSERT_TRUE(social.load(fixture("social-format-1.save", [&] {
        Social saved = *Social::create();
        saved.update(1000, pair);
        EXPECT_EQ(saved.events().speech.size(), 1U);
        return saved.save();
    })));
    social.update(10'000, pair);
    EXPECT_TRUE(social.events().speech.empty());
}

TEST(Formats, TheFirstSceneStillOpensAndPlays) {
    const Scene scene = scene_from(project_file("tests/fixtures/scene-format-1.json"));
    EXPECT_EQ(scene.people.size(), 5U);
    EXPECT_EQ(scene.script.size(), 17U);
    EXPECT_EQ(scene.zones.at(0).expires_at_ms, 60'000);
    Playback playback = *Playback::start(scene);
    while (playback.world().time() < 20) ASSERT_TRUE(playback.step());
    EXPECT_TRUE(playback.world().is_on("fair"));
    EXPECT_FALSE(playback.world().find_place("seat"));
    EXPECT_NEAR(playback.world().town_time(), 10.5 * 3600 + 20 * 30, 2);
}

TEST(Formats, TheFirstContentAndLinesStillOpen) {
    for (const std::string file : {"content-format-1.json", "lines-format-1.csv"}) {
        Content content;
        ASSERT_TRUE(content.add_file(project_file("tests/fixtures/" + file)));
        for (const Error& fault : find_faults(content)) ADD_FAILURE() << fault.message();
        World world = world_of({.level = street(20, 3), .content = content});
        EXPECT_EQ(static_cast<bool>(world.add_person({.role = "crier"})), file.ends_with("json"));
        EXPECT_TRUE(world.add_player({.at = {10, 0}}));
        EXPECT_TRUE(world.add_person({.role = "idler", .at = {11, 0}, .faction = "guild"}));
        std::string said;
        run_for(world, 400, [&] {
            for (const SpeechEvent& line : world.events().speech) said += line.text;
        });
        EXPECT_EQ(said.find("Welcome, \"stranger\".") != std::string::npos, file.ends_with("csv"));
    }
}

}  // namespace
}  // namespace townsfolk::test
