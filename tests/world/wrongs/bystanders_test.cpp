#include "crime_scene.hpp"

namespace townsfolk::test {
namespace {

/// Robin stands beside Tom, in a square with a lane to the east.
CrimeScene square(std::uint64_t seed) {
    Level level = field(120);
    level.paths.push_back({.points = {{58, 0}, {700, 0}}, .width = 3});
    level.places = {{.id = "station", .kind = "work", .at = {690, 1.5}},
                    {.id = "house", .kind = "home", .at = {680, -1.5}}};
    CrimeScene scene(world_of({.level = level, .seed = seed}));
    EXPECT_TRUE(scene.world.add_player({.name = "Robin"}));
    scene.add("tom", "idler", {2, 0});
    return scene;
}

int starts_of(const CrimeScene& scene, std::string_view who, std::string_view activity) {
    return static_cast<int>(std::ranges::count_if(scene.diary.entries, [&](const Diary::Entry& entry) {
        return entry.who == who && entry.activity == activity && !entry.reason;
    }));
}

TEST(Bystanders, DoNotGoToAndFroWhileTheKillerOrAWeaponStays) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const bool is_killing : {true, false}) {
            CrimeScene scene = square(seed);
            scene.add("ada", "idler", {-3, 1});
            ASSERT_TRUE(is_killing ? scene.world.set_dead_by(scene.id("tom"), scene.id("Robin"))
                                   : scene.world.draw_weapon(scene.id("Robin")));
            scene.run(600);
            const int retreats = starts_of(scene, "ada", is_killing ? "avoid_wrongdoer" : "back_from_weapon");
            EXPECT_GT(retreats, 0) << seed;
            EXPECT_LE(retreats, 5) << seed;
            EXPECT_LE(starts_of(scene, "ada", "look_at_body"), 1) << seed;
        }
    }
}

TEST(Bystanders, AParentLeavesWithItsChildBeforeItReports) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const bool is_parent : {true, false}) {
            CrimeScene scene = square(seed);
            ASSERT_TRUE(
                scene.world.add_person({.name = "mum", .role = "civilian", .at = {-6, -5}, .age = 35}));
            ASSERT_TRUE(scene.world.add_person({.name = "kid", .role = "civilian", .at = {6, -5}, .age = 6}));
            ASSERT_TRUE(!is_parent || scene.world.set_tie("kid", "mum", "parent"));
            scene.add("officer", "foot_officer", {400, 0});
            ASSERT_TRUE(scene.world.set_dead_by(scene.id("tom"), scene.id("Robin")));
            scene.run(35);
            EXPECT_EQ(distance(scene.at("mum"), scene.at("kid")) < 4, is_parent) << seed;
            EXPECT_GT(distance(scene.at("kid"), {2, 0}), 18) << seed;
        }
    }
}

TEST(Bystanders, AWitnessFetchesAnOfficerWhoHasNoBody) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const char* const job : {"officer", "clerk"}) {
            for (const bool is_skipped : {false, true}) {
                CrimeScene scene = square(seed);
                ASSERT_TRUE(scene.world.add_resident({.id = "cop",
                                                      .age = 40,
                                                      .home = "house",
                                                      .work = "station",
                                                      .job = job,
                                                      .schedule = "[]"}));
                scene.add("ada", "civilian", {-3, 1});
                ASSERT_TRUE(scene.world.set_dead_by(scene.id("tom"), scene.id("Robin")));
                scene.run(200);
                EXPECT_TRUE(scene.reports.empty());
                ASSERT_TRUE(!is_skipped || scene.world.skip(1));
                scene.run(is_skipped ? 1 : 250);
                ASSERT_EQ(scene.reports.size(), job == std::string("officer") ? 1U : 0U)
                    << seed << is_skipped;
                if (scene.reports.empty()) continue;
                EXPECT_EQ(scene.reports[0].by, "Robin");
                EXPECT_THAT(scene.stories("cop"), testing::HasSubstr("killed by Robin"));
            }
        }
    }
}

TEST(Bystanders, AnOfficerReportsWhatIsDoneToItButNotWhatItDid) {
    for (const bool is_victim : {true, false}) {
        CrimeScene scene = square(1);
        const PersonId officer = scene.add("officer", "foot_officer", {0, 3});
        ASSERT_TRUE(is_victim ? scene.world.set_hurt_by(officer, scene.id("Robin"))
                              : scene.world.set_hurt_by(scene.id("Robin"), officer));
        scene.run(60);
        EXPECT_EQ(scene.reports.size(), is_victim ? 1U : 0U);
    }
}

TEST(Bystanders, DoNotBlameWhoeverStopsAKiller) {
    for (const bool has_killed : {true, false}) {
        CrimeScene scene = square(1);
        scene.add("ada", "idler", {-3, 1});
        const PersonId ben = scene.add("ben", "idler", {3, 2});
        ASSERT_TRUE(!has_killed || scene.world.set_dead_by(ben, scene.id("tom")));
        scene.run(1);
        ASSERT_TRUE(scene.world.set_dead_by(scene.id("tom"), scene.id("Robin")));
        EXPECT_EQ(scene.regard("ada", "Robin") < -1, !has_killed);
    }
}

}  // namespace
}  // namespace townsfolk::test
