#include "crime_scene.hpp"
#include "save_support.hpp"

namespace townsfolk::test {
namespace {

int count_within(const World& world, Point centre, double metres) {
    return static_cast<int>(std::ranges::count_if(world.bodies(), [&](const Body& body) {
        return distance(body.position, centre) < metres && world.text_of(body.role) != "player";
    }));
}

TEST(Aftermath, ADrawnWeaponClearsTheGroundRoundIt) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const bool is_drawn : {true, false}) {
            World world =
                world_of({.level = field(40), .people = 150, .seed = seed, .roles = {{"civilian"}}});
            const PersonId robin = world.add_player({});
            ASSERT_TRUE(!is_drawn || world.draw_weapon(robin));
            run_for(world, 5);
            World loaded = world_of({.level = field(40)});
            ASSERT_TRUE(loaded.load(without_resume(world.save())));
            int most = 0;
            run_for(loaded, 60, [&] { most = std::max(most, count_within(loaded, {}, 5)); });
            EXPECT_EQ(most == 0, is_drawn) << seed;
            ASSERT_TRUE(loaded.put_weapon_away(robin));
            run_for(loaded, 120, [&] { most = std::max(most, count_within(loaded, {}, 5)); });
            EXPECT_GT(most, 3);
        }
    }
}

TEST(Aftermath, NobodyChatsBesideADrawnWeapon) {
    for (const std::uint64_t seed : {1, 2}) {
        for (const bool is_drawn : {true, false}) {
            World world = market(seed);
            ASSERT_TRUE(!is_drawn || world.draw_weapon(*world.find_person("Robin")));
            const auto is_near_chat = [](const Transcript::Entry& entry) {
                return entry.category == "chat" && distance(entry.at, {25, 20}) < 14;
            };
            EXPECT_EQ(std::ranges::none_of(Transcript().follow(world, 180).entries, is_near_chat), is_drawn);
        }
    }
}

TEST(Aftermath, OrphansAreTakenInAndComeHomeToAParentWhoIsRevived) {
    for (const std::uint64_t seed : {1, 2}) {
        World world = world_of({.level = generate_town({2, 2}), .people = 60, .seed = seed});
        const auto parents_of = [&](const std::string& who) {
            std::vector<std::string> found;
            const std::vector<TieInfo> ties = *world.lives().ties_of(who);
            for (const TieInfo& tie : ties) {
                if (tie.kind == "parent") found.push_back(tie.other);
            }
            return found;
        };
        const auto household_of = [&](const std::string& who) {
            return world.lives().record_of(who)->household;
        };
        const std::vector<std::string> all = world.lives().residents();
        const std::string child = *std::ranges::find_if(all, [&](const std::string& who) {
            return world.lives().record_of(who)->age < 7 && parents_of(who).size() == 2;
        });
        const int family = household_of(child);
        const std::vector<std::string> parents = parents_of(child);
        for (const std::string& parent : parents) {
            EXPECT_EQ(household_of(child), family);
            ASSERT_TRUE(world.set_dead(*world.call_out(parent), true));
        }
        EXPECT_NE(household_of(child), family);
        ASSERT_TRUE(world.skip(15));
        EXPECT_EQ(world.name_of(world.whereabouts(child)->inside), world.lives().record_of(child)->home);
        ASSERT_TRUE(world.set_dead(*world.call_out(parents[0]), false));
        EXPECT_EQ(household_of(child), family);
    }
}

TEST(Aftermath, TheDeadHaveNoErrandAndNoDay) {
    World world = market(1);
    const PersonId who = world.call_out("#1");
    ASSERT_TRUE(world.set_dead(who, true));
    EXPECT_THAT(*world.explain(who), HasSubstr("Doing        lying dead"));
    EXPECT_THAT(*world.explain(who), testing::Not(HasSubstr("else alone")));
    EXPECT_THAT(*world.explain(*world.add_person({.role = "idler", .at = {20, 20}})),
                HasSubstr("else alone"));
}

TEST(Aftermath, TheOneWhoIsAimedAtFreezesOrRuns) {
    for (const float confidence : {0.2F, 0.8F}) {
        CrimeScene scene(green(1));
        const PersonId ada = scene.add("ada", "civilian", {3, 0}, confidence);
        ASSERT_TRUE(scene.world.draw_weapon(scene.id("Robin"), ada));
        scene.run(8);
        EXPECT_TRUE(scene.did("ada", confidence < 0.5F ? "freeze_when_aimed_at" : "bolt_when_aimed_at"));
        EXPECT_EQ(scene.at("ada").x > 15, confidence > 0.5F);
        EXPECT_THAT(scene.stories("ada"), HasSubstr("I was threatened by Robin"));
    }
}

TEST(LongAftermath, AStreetTakesMinutesToRecoverFromAShot) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        World calm = market(seed);
        World shot = market(seed);
        for (World* const world : {&calm, &shot}) run_for(*world, 120);
        ASSERT_TRUE(shot.report_shot({{25, 20}}, {{26, 20}}));
        Transcript said;
        double back_at = 0;
        for (int half_minute = 1; half_minute <= 20 && back_at == 0; ++half_minute) {
            std::array<int, 2> sums{};
            run_for(calm, 30, [&] { sums[0] += count_within(calm, {25, 20}, 18); });
            run_for(shot, 30, [&] {
                sums[1] += count_within(shot, {25, 20}, 18);
                if (half_minute <= 4) said.read(shot);
            });
            if (sums[1] >= 0.8 * sums[0]) back_at = 30.0 * half_minute;
        }
        EXPECT_GT(back_at, 120) << seed;
        for (const Transcript::Entry& entry : said.entries)
            EXPECT_FALSE(entry.category == "chat" && distance(entry.at, {25, 20}) < 30) << entry.text;
    }
}

TEST(Aftermath, TheTimidHideTheBoldWatchAndAParentGoesForItsChild) {
    for (const std::uint64_t seed : {1, 2}) {
        CrimeScene scene(world_of({.level = field(120), .seed = seed}));
        scene.add("timid", "civilian", {4, 0}, 0.2F);
        scene.add("bold", "civilian", {-4, 0}, 0.85F);
        for (const auto& [name, age, at] :
             {std::tuple("mother", 35, Point{0, 6}), std::tuple("child", 6, Point{0, -6}),
              std::tuple("aunt", 35, Point{2, 6})})
            ASSERT_TRUE(scene.world.add_person(
                {.name = name, .at = at, .personality = {.confidence = 0.3F}, .age = age}));
        ASSERT_TRUE(scene.world.set_tie("mother", "child", "child"));
        ASSERT_TRUE(scene.world.report_shot({}, {}));
        double nearest = 1e9;
        scene.run(25, [&] { nearest = std::min(nearest, distance(scene.at("mother"), scene.at("child"))); });
        EXPECT_GT(length(scene.at("timid")), 35);
        EXPECT_NEAR(length(scene.at("bold")), 19, 4);
        EXPECT_LT(dot(to_point(scene.world.body_of(scene.id("bold"))->facing), unit(scene.at("bold"))), -0.9);
        EXPECT_LT(nearest, 2);
        EXPECT_GT(distance(scene.at("aunt"), scene.at("child")), 30);
    }
}

TEST(Aftermath, APlayerIsGivenWayToAndContactIsAnEventWithAWord) {
    for (const double speed : {1.2, 4.0}) {
        CrimeScene scene(green(1));
        const PersonId robin = scene.id("Robin");
        for (int nth = 0; nth < 6; ++nth) scene.add("p" + std::to_string(nth), "idler", {5.0 + 3 * nth, 0.1});
        int bumps = 0;
        double farthest_aside = 0;
        scene.run(24 / speed, [&] {
            scene.world.move_player(robin, {speed * scene.world.time(), 0}, {1, 0});
            for (const BumpEvent& event : scene.world.events().bumps) bumps += event.by == robin ? 1 : 0;
            farthest_aside = std::max(farthest_aside, std::abs(scene.at("p2").y));
        });
        const bool runs = speed > 2;
        EXPECT_TRUE(runs || farthest_aside > 0.4);
        EXPECT_EQ(bumps >= 3, runs) << bumps;
        EXPECT_EQ(scene.count(StandingKind::wronged) > 0, runs);
        EXPECT_TRUE(!runs ||
                    std::ranges::count(scene.said.entries, "bumped", &Transcript::Entry::category) > 0);
    }
}

TEST(Discovery, AnUnseenKillingIsFoundAndMournedAndNobodyIsBlamed) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        CrimeScene scene(green(seed));
        World& world = scene.world;
        ASSERT_TRUE(world.add_resident({.id = "victim",
                                        .name = "Ada Finch",
                                        .age = 40,
                                        .home = "north",
                                        .schedule = "[]",
                                        .at = Location{{2, 0}}}));
        ASSERT_TRUE(world.add_resident({.id = "widower", .age = 40, .home = "north", .schedule = "[]"}));
        ASSERT_TRUE(world.set_tie("victim", "widower", "partner"));
        ASSERT_TRUE(world.set_dead_by(scene.id("victim"), scene.id("Robin")));
        scene.run(600);
        EXPECT_EQ(scene.stories("widower"), "");
        for (int nth = 0; nth < 8; ++nth)
            scene.add("p" + std::to_string(nth), "civilian", direction_at(45 * nth) * 12.0);
        scene.run(25);
        int in_ring = 0;
        for (const Body& body : world.bodies())
            in_ring += world.text_of(body.animation) == "stare" &&
                               std::abs(distance(body.position, {2, 0}) - 4) < 1.5
                           ? 1
                           : 0;
        EXPECT_GE(in_ring, 4) << seed;
        scene.run(220);
        EXPECT_EQ(world.text_of(world.body_of(scene.id("widower"))->animation), "mourn");
        EXPECT_LT(distance(scene.at("widower"), {2, 0}), 2);
        EXPECT_THAT(scene.stories("widower"), HasSubstr("Ada Finch was killed by somebody."));
        EXPECT_EQ(world.reputation_of("Robin")->blamed_by, 0);
        EXPECT_THAT(*world.lives().living_at("north"), testing::ElementsAre("widower"));
    }
}

TEST(Discovery, AVictimFindsOutLaterWhatNobodyCouldSee) {
    CrimeScene scene(green(
        1,
        R"({"deeds": {"pickpocket": {"gravity": 0.8, "noticed": "found", "text": "lost a purse to {by}"}}})"));
    ASSERT_TRUE(scene.world.report_deed("pickpocket", scene.add("ada", "idler", {8, 0}), scene.id("Robin")));
    scene.run(60);
    EXPECT_EQ(scene.stories("ada"), "");
    scene.run(180);
    EXPECT_EQ(scene.stories("ada"), "I lost a purse to somebody.\n");
}

/// A square with a shop and a works, and far off a hermit's hut.
CrimeScene small_town(std::uint64_t seed) {
    Level level = field(80);
    level.paths.push_back({.points = {{38, 0}, {600, 0}}, .width = 3});
    level.places = {{.id = "works", .kind = "work", .at = {0, 40}},
                    {.id = "shop", .kind = "shop", .at = {-40, 0}},
                    {.id = "hut", .kind = "home", .at = {590, 1.5}}};
    for (int nth = 0; nth < 5; ++nth)
        level.places.push_back(
            {.id = "home" + std::to_string(nth), .kind = "home", .at = {-30.0 + 15 * nth, -40}});
    CrimeScene scene(world_of({.level = level, .seed = seed, .start_time = 7 * 3600}));
    World& world = scene.world;
    EXPECT_TRUE(world.add_player({.name = "Robin"}));
    for (const ResidentDefinition& resident : std::vector<ResidentDefinition>{
             {.id = "victim", .age = 40, .home = "home0", .schedule = "[]", .at = Location{{2, 0}}},
             {.id = "widow", .age = 40, .home = "home0", .schedule = "[]"},
             {.id = "witness", .age = 40, .home = "home1", .work = "works", .job = "clerk"},
             {.id = "colleague", .age = 40, .home = "home2", .work = "works", .job = "clerk"},
             {.id = "grocer", .age = 40, .home = "home1", .work = "shop", .job = "shop_assistant"},
             {.id = "hermit", .age = 70, .home = "hut", .schedule = "[]"}})
        EXPECT_TRUE(world.add_resident(resident));
    return scene;
}

TEST(Afterwards, NewsGoesByMeetingsAndAShopkeeperWhoKnowsWillNotServe) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const bool is_seen : {true, false}) {
            CrimeScene scene = small_town(seed);
            World& world = scene.world;
            const PersonId robin = scene.id("Robin");
            if (is_seen) {
                ASSERT_TRUE(world.take_over(world.call_out("witness")) &&
                            world.send_to(scene.id("witness"), {{8, 0}}));
                ASSERT_TRUE(world.take_over(scene.id("victim")));
                scene.run(60);
                ASSERT_TRUE(world.hand_back(scene.id("witness")));
            }
            ASSERT_TRUE(world.set_dead_by(scene.id("victim"), robin));
            scene.run(10);
            ASSERT_TRUE(world.remove_person(scene.id("victim")));
            for (int hour = 0; hour < 24; ++hour) ASSERT_TRUE(world.skip(1));
            for (const char* const who : {"widow", "colleague", "grocer"})
                EXPECT_EQ(scene.stories(who).find("killed by Robin") != std::string::npos, is_seen)
                    << who << seed;
            EXPECT_EQ(scene.stories("hermit"), "");
            const PlaceId shop = world.find_place("shop");
            EXPECT_EQ(world.will_serve(shop, robin), !is_seen);
            EXPECT_EQ(static_cast<bool>(world.use_place(robin, shop)), !is_seen);
            if (!is_seen) continue;

            CrimeScene later = small_town(seed);
            ASSERT_TRUE(later.world.load(without_resume(world.save())));
            EXPECT_FALSE(later.world.will_serve(shop, robin));
            ASSERT_TRUE(later.world.skip(30 * 24));
            EXPECT_TRUE(later.world.will_serve(shop, robin));
            EXPECT_LT(later.regard("grocer", "Robin"), 0);
            ASSERT_TRUE(world.skip(4 * 24));
            EXPECT_FALSE(world.will_serve(shop, robin));
            // Saying it again and again is no more than saying it once.
            for (int time = 0; time < 5; ++time)
                ASSERT_TRUE(world.report_deed("amends", world.call_out("grocer"), robin));
            EXPECT_FALSE(world.will_serve(shop, robin));
            ASSERT_TRUE(world.skip(24));
            ASSERT_TRUE(world.report_deed("amends", world.call_out("grocer"), robin));
            EXPECT_TRUE(world.will_serve(shop, robin));
        }
    }
}

TEST(LongOpinions, ShowInTheStreetWithAnAnimationAndAReason) {
    const auto acts_in_ten_minutes = [](std::uint64_t seed, const std::string& content) {
        World world = world_of({.level = street(150, 8),
                                .content = content_of(content),
                                .people = 60,
                                .seed = seed,
                                .roles = {{"civilian"}}});
        EXPECT_TRUE(world.add_player({.at = {75, 3}}));
        int acts = 0;
        std::set<EntityId> actors;
        std::set<EntityId> animated;
        run_for(world, 600, [&] {
            for (const StandingEvent& event : world.events().standing) {
                if (event.kind < StandingKind::deferred ||
                    distance(position_of(world, event.who), {75, 3}) > 16)
                    continue;
                ++acts;
                actors.insert(entity_of(event.who));
                EXPECT_THAT(*world.explain(event.who),
                            testing::AllOf(
                                HasSubstr("for the opinion below"),
                                HasSubstr("Of " + world.standing().called(world.identity_of(event.other)))));
            }
            for (const Body& body : world.bodies()) {
                for (const Name shown : {body.animation, body.gesture}) {
                    if (std::set<std::string_view>{"bow", "snub", "jeer", "comfort"}.contains(
                            world.text_of(shown)))
                        animated.insert(entity_of(body.id));
                }
            }
        });
        EXPECT_GE(animated.size() + 2, actors.size());
        return acts;
    };
    for (const std::uint64_t seed : {1, 2, 3}) EXPECT_GE(acts_in_ten_minutes(seed, "{}"), 3);
    EXPECT_EQ(acts_in_ten_minutes(1, R"({"standing": {"impression": 0, "plansADay": 0}})"), 0);
}

}  // namespace
}  // namespace townsfolk::test
