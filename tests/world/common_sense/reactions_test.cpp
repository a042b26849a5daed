#include "crime_scene.hpp"

namespace townsfolk::test {
namespace {

Level shopping_street() {
    Level level = street(400, 4);
    level.places = {{.id = "shop", .kind = "shop", .at = {110, 2}},
                    {.id = "home", .kind = "home", .at = {100, 2}},
                    {.id = "mill", .kind = "work", .at = {10, 2}}};
    level.gates = {{.id = "gate", .from = {{200, -3}}, .to = {{200, 3}}}};
    return level;
}

bool is_indoors(const World& world, std::string_view who) {
    const Result<PersonId> person = world.find_person(who);
    return !person || std::ranges::count(world.bodies(), *person, &Body::id) == 0;
}

TEST(Hurt, SomeoneWhomTheHostHasHurtIsNotHealedByGettingUp) {
    for (const bool is_hurt : {true, false}) {
        CrimeScene scene(world_of({.level = street(100, 6)}));
        const PersonId ada = scene.add("ada", "civilian", {10, 0});
        ASSERT_TRUE(scene.world.take_over(ada));
        scene.run(2, [&] {
            scene.world.report_vehicles(std::array{Vehicle{{8 * scene.world.time(), 0}, {8, 0}}});
        });
        ASSERT_TRUE(scene.did("ada", "knocked_down"));
        ASSERT_TRUE(scene.world.report_vehicles({}));
        ASSERT_TRUE(scene.world.hand_back(ada));
        ASSERT_TRUE(!is_hurt || scene.world.set_hurt(ada, true));
        scene.run(60);
        EXPECT_EQ(scene.world.text_of(scene.world.body_of(ada)->activity) == "call_for_help", is_hurt);
    }
}

TEST(Hurt, SomeoneWhoCallsForHelpGetsOutOfAFire) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const bool burns : {true, false}) {
            CrimeScene scene(world_of({.level = street(100, 6), .seed = seed}));
            ASSERT_TRUE(scene.world.set_hurt(scene.add("ada", "idler", {20, 0}), true));
            scene.run(5);
            ASSERT_TRUE(
                !burns ||
                scene.world.add_zone(
                    {.id = "fire", .type = "fire", .at = {20, 0}, .radius = 4, .damage_per_second = 5}));
            scene.run(30);
            EXPECT_EQ(distance(scene.at("ada"), Point{20, 0}) > 4, burns);
            EXPECT_EQ(scene.world.text_of(scene.world.body_of(scene.id("ada"))->activity), "call_for_help");
        }
    }
}

TEST(Doors, NobodyStepsOutIntoGunfire) {
    for (const std::uint64_t seed : {1, 2}) {
        for (const double shots_at : {101, 300}) {
            CrimeScene scene(
                world_of({.level = shopping_street(), .seed = seed, .start_time = 11.95 * 3600}));
            ASSERT_TRUE(scene.world.add_resident(
                {.id = "ada", .home = "home", .schedule = R"([{"hours": "12:01-13:00", "at": "mill"}])"}));
            bool came_out = false;
            for (int shot = 0; shot < 60; ++shot) {
                ASSERT_TRUE(scene.world.report_shot({{shots_at, 0}}, {{shots_at + 5, 0}}));
                scene.run(5, [&] { came_out = came_out || !is_indoors(scene.world, "ada"); });
            }
            EXPECT_EQ(came_out, shots_at == 300);
            scene.run(420);
            EXPECT_EQ(scene.world.name_of(scene.world.whereabouts("ada")->inside), "mill");
        }
    }
}

TEST(Doors, AnOfficersWeaponKeepsNobodyIn) {
    for (const std::uint64_t seed : {1, 2}) {
        for (const std::string role : {"guard", "dummy"}) {
            CrimeScene scene(world_of({.level = shopping_street(),
                                       .content = content_of(R"({"roles": {"guard": {"reports": true}}})"),
                                       .seed = seed,
                                       .start_time = 11.95 * 3600}));
            ASSERT_TRUE(scene.world.draw_weapon(scene.add("armed", role, {101, 0})));
            ASSERT_TRUE(scene.world.add_resident(
                {.id = "ada", .home = "home", .schedule = R"([{"hours": "12:01-13:00", "at": "mill"}])"}));
            bool came_out = false;
            scene.run(300, [&] { came_out = came_out || !is_indoors(scene.world, "ada"); });
            EXPECT_EQ(came_out, role == "guard");
        }
    }
}

TEST(Doors, NobodyStepsOutInFrontOfADrawnWeapon) {
    for (const std::uint64_t seed : {1, 2}) {
        for (const double robin_at : {101, 140}) {
            CrimeScene scene(
                world_of({.level = shopping_street(), .seed = seed, .start_time = 11.95 * 3600}));
            const PersonId robin = scene.world.add_player({.at = {robin_at, 0}});
            ASSERT_TRUE(scene.world.draw_weapon(robin));
            ASSERT_TRUE(scene.world.add_resident(
                {.id = "ada", .home = "home", .schedule = R"([{"hours": "12:01-13:00", "at": "mill"}])"}));
            bool came_out = false;
            scene.run(300, [&] { came_out = came_out || !is_indoors(scene.world, "ada"); });
            EXPECT_EQ(came_out, robin_at == 140);
            EXPECT_EQ(scene.world.explain_by_id("ada")->find("; kept in, when") == std::string::npos,
                      came_out);
            ASSERT_TRUE(scene.world.put_weapon_away(robin));
            scene.run(420);
            EXPECT_EQ(scene.world.name_of(scene.world.whereabouts("ada")->inside), "mill");
        }
    }
}

TEST(Doors, AKeeperWhoIsLockedOutCannotShelterInItsShop) {
    for (const bool is_locked : {true, false}) {
        CrimeScene scene(world_of({.level = shopping_street()}));
        ASSERT_TRUE(scene.world.add_person({.name = "keeper",
                                            .role = "shopkeeper",
                                            .at = {113, 1},
                                            .place = *scene.world.find_place("shop")}));
        ASSERT_TRUE(!is_locked || scene.world.lock("shop"));
        ASSERT_TRUE(scene.world.report_shot({{100, 0}}, {{101, 0}}));
        bool went_in = false;
        scene.run(20, [&] { went_in = went_in || is_indoors(scene.world, "keeper"); });
        EXPECT_EQ(went_in, !is_locked);
    }
}

TEST(Rounds, ThoseWhoAreBarredStrollMeanwhileAndGoOnOnceTheWayIsOpen) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        CrimeScene scene(world_of({.level = shopping_street(), .seed = seed}));
        std::map<std::string, double> least_x;
        for (int nth = 0; nth < 6; ++nth) {
            const std::string name = "walker" + std::to_string(nth);
            scene.add(name, nth % 2 == 0 ? "commuter" : "foot_officer", {185.0 + nth, 0});
            least_x[name] = 200;
        }
        ASSERT_TRUE(scene.world.add_person(
            {.name = "sent", .role = "commuter", .at = {180, 0}, .goal = Point{300, 0}}));
        scene.run(3);
        ASSERT_TRUE(scene.world.lock("gate"));
        scene.run(600, [&] {
            for (auto& [name, x] : least_x) x = std::min(x, scene.at(name).x);
            ASSERT_LT(scene.at("sent").x, 200);
        });
        for (const auto& [name, x] : least_x) EXPECT_LT(x, 160) << name << " with seed " << seed;
        ASSERT_TRUE(scene.world.unlock("gate"));
        double most_x = 0;
        scene.run(600, [&] { most_x = std::max(most_x, scene.at("sent").x); });
        EXPECT_GT(most_x, 295);
    }
}

TEST(LongEvenings, FriendsGoOutToGatherUnlessItRains) {
    for (const std::uint64_t seed : {1, 2}) {
        for (const bool rains : {false, true}) {
            CrimeScene scene(world_of({.level = generate_town({}),
                                       .people = 400,
                                       .seed = seed,
                                       .start_time = 19 * 3600,
                                       .ticks_per_second = 10}));
            ASSERT_TRUE(scene.world.set_state("rain", rains));
            int gathered = 0;
            run_for(scene.world, 900, [&] {
                for (const ActivityEvent& event : scene.world.events().activities)
                    gathered += event.has_started && scene.world.text_of(event.activity) == "gather" ? 1 : 0;
            });
            EXPECT_EQ(gathered >= 5, !rains) << gathered;
        }
    }
}

TEST(Cast, AChildWithNoNameTakesItsFamilys) {
    World world = world_of({.level = shopping_street()});
    ASSERT_TRUE(world.add_resident({.id = "ann", .name = "Ann Quill", .home = "home"}));
    ASSERT_TRUE(world.add_resident({.id = "child", .age = 6, .home = "home"}));
    ASSERT_TRUE(world.add_resident({.id = "lodger", .age = 40, .home = "home"}));
    EXPECT_THAT(world.lives().record_of("child")->name, testing::EndsWith(" Quill"));
    EXPECT_THAT(world.lives().record_of("lodger")->name, testing::Not(HasSubstr("Quill")));
}

}  // namespace
}  // namespace townsfolk::test
