#include <set>

#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

using testing::ElementsAre;
using testing::Not;

const Place cash{.id = "cash", .kind = "atm", .at = {50, 1.4}};
const Place poster{.id = "poster", .kind = "sign", .at = {10, 1.4}};

PersonId idler(World& world, const std::string& name, double x, std::vector<Urgency> needs = {}) {
    return world.add_person({.name = name, .role = "idler", .at = {x, 0}, .needs = std::move(needs)});
}

TEST(Needs, OnlyAMatchingOfferStartsAnAction) {
    World world = world_of({.level = street_with({cash, poster}),
                            .content = content_of(R"({"needs": {"read_sign": {"chance": 1}}})")});
    idler(world, "wants cash", 9, {{"use_atm", 0.5F}});
    idler(world, "wants to read", 12, {{"read_sign", 0.5F}});
    Diary diary;
    diary.follow(world, 60);
    EXPECT_THAT(diary.takers, ElementsAre("wants to read"));
}

TEST(Needs, AUserTakesTheSlotFacesTheObjectActsAndGoesOn) {
    World world = world_of(
        {.level = street_with({cash}), .content = content_of(R"({"needs": {"use_atm": {"chance": 1}}})")});
    const PersonId who = world.add_person(
        {.role = "walker", .at = {2, 0}, .goal = Point{78, 0}, .needs = {{"use_atm", 0.5F}}});
    double playing = 0;
    run_for(world, 150, [&] {
        const Body body = *world.body_of(who);
        playing += world.text_of(body.animation) == "use_atm" ? 1.0 / 30 : 0;
        if (playing < 1 || playing > 10) return;
        ASSERT_LT(distance(body.position, world.places()[0].slots[0].at), 0.25);
        ASSERT_GT(body.facing.y, 0.99);
    });
    EXPECT_GE(playing, 15);
    EXPECT_LT(distance(position_of(world, who), {78, 0}), 0.3);
    EXPECT_LT(*world.urgency_of(who, "use_atm"), 0.05);
}

TEST(Needs, PeopleQueueInOrderUpToTheirPatience) {
    const auto takers = [](float urgency) {
        World world =
            world_of({.level = street_with({cash}),
                      .content = content_of(
                          R"({"needs": {"use_atm": {"chance": 1, "patience": 10, "cooldown": "1h"}}})")});
        Diary diary;
        for (const char* name : {"a", "b", "c", "d"}) {
            idler(world, name, 45, {{"use_atm", urgency}});
            diary.follow(world, 1.1);
        }
        const Quality quality = diary.follow(world, urgency < 1 ? 14 : 130).quality;
        EXPECT_EQ(quality.stuck, 0);
        EXPECT_EQ(diary.count("use_atm", Ending::no_room), urgency < 1 ? 3 : 0);
        return diary.takers;
    };
    EXPECT_THAT(takers(1), ElementsAre("a", "b", "c", "d"));
    EXPECT_THAT(takers(0.5F), ElementsAre("a"));
}

TEST(Needs, UrgencyDecidesHowFarAnOfferIsSought) {
    const auto goes = [](float urgency, double metres) {
        World world = world_of({.level = street_with({{.kind = "atm", .at = {metres + 1, 1.4}}}, 400)});
        idler(world, "", 1, {{"use_atm", urgency}});
        Diary diary;
        diary.follow(world, 120);
        return diary.count("use_atm") > 0;
    };
    EXPECT_TRUE(goes(1, 295));
    EXPECT_FALSE(goes(1, 305));
    EXPECT_TRUE(goes(0.8F, 60));
    EXPECT_FALSE(goes(0.8F, 200));
    EXPECT_FALSE(goes(0.5F, 20));
}

TEST(Needs, UrgencyGrowsByTheTownClock) {
    const auto after_a_minute = [](double day_length) {
        World world = world_of({.level = street(20, 3), .day_length = day_length});
        const PersonId who = idler(world, "", 5, {{"toilet", 0}});
        run_for(world, 60);
        return *world.urgency_of(who, "toilet");
    };
    EXPECT_NEAR(after_a_minute(24 * 3600), 1.0 / 360, 1e-4);
    EXPECT_NEAR(after_a_minute(24 * 60), 1.0 / 6, 1e-3);
}

TEST(Needs, AnUrgentNeedInterruptsALesserOneButARivalDoesNot) {
    const auto is_interrupted = [](float urgency) {
        const Content content = content_of(
            R"({"needs": {"use_atm": {"chance": 1, "range": 20}, "sit": {"chance": 1, "least": 8}}})");
        World world =
            world_of({.level = street_with({cash, {.kind = "bench", .at = {40, 1.2}}}), .content = content});
        const PersonId who = idler(world, "", 38, {{"sit", 0.5F}});
        Diary diary;
        diary.follow(world, 2);
        world.set_urgency(who, "use_atm", urgency);
        diary.follow(world, 5);
        EXPECT_EQ(activity_of(world, who), "sit") << "not before its least time";
        diary.follow(world, 15);
        return diary.count("sit", Ending::interrupted) == 1;
    };
    EXPECT_TRUE(is_interrupted(1));
    EXPECT_FALSE(is_interrupted(0.6F));
}

TEST(Needs, TheChanceIsRolledOnceForAnEncounterAtAnyTickRateOrPace) {
    const Content content = content_of(
        R"({"needs": {"read_sign": {"chance": 0.3, "cooldown": 0, "steps": [{"do": "event", "name": "glance"}]}}})");
    for (const auto& [rate, pace] : {std::pair(15, 1.4F), {30, 1.4F}, {60, 1.4F}, {30, 0.8F}}) {
        // Enough for the margin to be four standard errors.
        constexpr int streets = 1000;
        Level level;
        for (int row = 0; row < streets; ++row) {
            level.paths.push_back({.points = {{0, 30.0 * row}, {40, 30.0 * row}}});
            level.places.push_back({.kind = "sign", .at = {20, 30.0 * row + 1.4}});
        }
        World world = world_of({.level = level, .content = content, .ticks_per_second = rate});
        for (int row = 0; row < streets; ++row) {
            ASSERT_TRUE(world.add_person({.role = "walker",
                                          .at = {5, 30.0 * row},
                                          .pace = pace,
                                          .goal = Point{39, 30.0 * row},
                                          .needs = {{"read_sign", 0}}}));
        }
        std::set<std::uint32_t> glanced;
        while (world.time() < 45) {
            world.step();
            for (const ContentEvent& event : world.events().raised) glanced.insert(event.who.index);
        }
        EXPECT_NEAR(static_cast<double>(glanced.size()) / streets, 0.3, 0.06) << rate << " " << pace;
    }
}

TEST(Needs, ACrowdDoesAsMuchAtAnyTickRate) {
    std::vector<double> counts;
    for (const int rate : {15, 30, 60}) {
        World world = world_of({.level = generate_town({3, 3}),
                                .people = 400,
                                .roles = {{"civilian"}},
                                .ticks_per_second = rate});
        Diary diary;
        while (world.time() < 240) {
            world.step();
            diary.read(world);
        }
        counts.push_back(static_cast<double>(diary.entries.size()));
    }
    EXPECT_NEAR(counts[0] / counts[1], 1, 0.08);
    EXPECT_NEAR(counts[2] / counts[1], 1, 0.08);
}

TEST(Needs, ACooldownStopsALoop) {
    const auto readings = [](const std::string& cooldown) {
        World world =
            world_of({.level = street_with({poster}),
                      .content = content_of(R"({"needs": {"read_sign": {"chance": 1, "cooldown": )" +
                                            cooldown + "}}}")});
        idler(world, "", 8, {{"read_sign", 0}});
        Diary diary;
        diary.follow(world, 120);
        return diary.count("read_sign");
    };
    EXPECT_EQ(readings("180"), 1);
    EXPECT_GT(readings("2"), 4);
}

TEST(Needs, TwoWhoPassGreetEachOtherWithoutStopping) {
    World world = world_of(
        {.level = street(40, 3),
         .content = content_of(
             R"({"needs": {"greet": {"chance": 1}}, "roles": {"walker": {"needs": "greet", "offers": "greet"}}})")});
    const PersonId a = add_walker(world, {2, 0}, {38, 0});
    const PersonId b = add_walker(world, {38, 0}, {2, 0});
    std::vector<PersonId> speakers;
    run_for(world, 22, [&] {
        for (const SpeechEvent& line : world.events().speech) {
            speakers.push_back(line.who);
            EXPECT_EQ(line.to, line.who == a ? b : a);
            EXPECT_GE(line.duration, 2);
            EXPECT_FALSE(line.text.empty());
            EXPECT_GT(length(world.body_of(line.who)->velocity), 0.6);
        }
    });
    EXPECT_THAT(speakers, testing::UnorderedElementsAre(a, b));
}

TEST(Needs, InRainPeopleShelterUntilItStops) {
    World world = world_of({.level = generate_town({3, 3}), .people = 150, .roles = {{"civilian"}}});
    Diary diary;
    diary.follow(world, 30);
    EXPECT_EQ(diary.count("shelter"), 0);
    world.set_state("rain", true);
    diary.follow(world, 120);
    const auto in_the_rain = std::ranges::count_if(
        world.bodies(), [&](const Body& body) { return world.text_of(body.activity) != "shelter"; });
    EXPECT_LT(in_the_rain, 30);
    world.set_state("rain", false);
    diary.follow(world, 2);
    EXPECT_GT(diary.count("shelter", Ending::switched_off), 110);
    EXPECT_GT(world.bodies().size(), 140U);
}

TEST(Needs, TheClockSwitchesNightAndClosesShops) {
    World world = world_of(
        {.level = street_with({{.id = "shop", .kind = "shop", .at = {20, 1.5}, .hours = "08:00-22:00"}}),
         .start_time = 22 * 3600 - 20});
    idler(world, "early", 15, {{"buy", 1}});
    Diary diary;
    diary.follow(world, 19);
    EXPECT_FALSE(world.is_on("night"));
    diary.follow(world, 2);
    EXPECT_TRUE(world.is_on("night"));
    const PersonId late = idler(world, "late", 15, {{"buy", 1}});
    diary.follow(world, 100);
    EXPECT_THAT(diary.takers, ElementsAre("early"));
    EXPECT_THAT(*world.explain(late), HasSubstr("closed"));
}

TEST(Needs, FearSilencesIdleNeedsAndFades) {
    Level level = street_with({{.kind = "bench", .at = {20, 1.2}}, {.kind = "bench", .at = {34, 1.2}}});
    level.buildings = {{.outline = rectangle({26, 1.6}, {28, 20})}};
    World world = world_of({.level = level});
    const PersonId seeing = idler(world, "", 19, {{"sit", 1}});
    const PersonId behind_wall = idler(world, "", 35, {{"sit", 1}});
    Diary diary;
    diary.follow(world, 8);
    world.report_danger({{22, 8}}, 30);
    diary.follow(world, 15);
    EXPECT_EQ(diary.count("sit", Ending::frightened), 1);
    EXPECT_NE(activity_of(world, seeing), "sit");
    EXPECT_EQ(activity_of(world, behind_wall), "sit");
    diary.follow(world, 30);
    EXPECT_EQ(activity_of(world, seeing), "sit");
}

TEST(Needs, OnlyTheBraveAnswerACallForHelpAndOnlyAsManyAsItAsks) {
    for (const float bravery : {0.9F, 0.2F}) {
        World world = world_of({.level = street(80, 4)});
        const PersonId victim = idler(world, "victim", 40);
        for (int other = 0; other < 8; ++other) {
            ASSERT_TRUE(world.add_person({.role = "idler",
                                          .at = {28.0 + 3.5 * other, 1},
                                          .needs = {{"help", 0}, {"raise_alarm", 0}},
                                          .personality = {.confidence = bravery}}));
        }
        world.set_hurt(victim, true);
        Diary diary;
        diary.follow(world, 120);
        EXPECT_GT(diary.count("raise_alarm"), 0);
        EXPECT_EQ(diary.count("help"), bravery > 0.5 ? 2 : 0);
        EXPECT_EQ(std::ssize(diary.raised), diary.count("help"));
        EXPECT_EQ(activity_of(world, victim), "call_for_help");
        world.set_hurt(victim, false);
        diary.follow(world, 2);
        EXPECT_EQ(activity_of(world, victim), "stand");
    }
}

TEST(Needs, AnItemUnlocksActionsAndLosingItRemovesThem) {
    const Content content = content_of(R"({"items": {"flute": {"needs": "busk"}},
        "needs": {"busk": {"alone": true, "cooldown": 1, "steps": [{"do": "play", "animation": "flute", "for": 2}]}}})");
    World world = world_of({.level = street(20, 3), .content = content});
    const PersonId who = idler(world, "", 5);
    Diary diary;
    diary.follow(world, 30);
    EXPECT_EQ(diary.count("busk"), 0);
    world.set_item(who, "flute", true);
    diary.follow(world, 30);
    EXPECT_EQ(diary.count("busk"), 3);
    EXPECT_EQ(world.text_of(world.body_of(who)->carried), "flute");
    world.set_item(who, "flute", false);
    diary.follow(world, 30);
    EXPECT_EQ(diary.count("busk"), 3);
}

TEST(Needs, AnObjectsNeedIsMetByAPersonsOffer) {
    const Content content = content_of(
        R"({"objects": {"bin": {"needs": "emptying"}}, "roles": {"cleaner": {"offers": "emptying"}},
        "needs": {"emptying": {"cooldown": "1h", "answer": ["go_to", {"do": "play", "animation": "empty", "for": 3}]}}})");
    World world = world_of({.level = street_with({{.kind = "bin", .at = {20, 1.4}}}), .content = content});
    idler(world, "idler", 19);
    ASSERT_TRUE(world.add_person(
        {.name = "first", .role = "cleaner", .at = {10, 0}, .pace = 1.3F, .goal = Point{70, 0}}));
    ASSERT_TRUE(world.add_person(
        {.name = "second", .role = "cleaner", .at = {2, 0}, .pace = 1.3F, .goal = Point{75, 0}}));
    Diary diary;
    diary.follow(world, 60);
    EXPECT_THAT(diary.takers, ElementsAre("first"));
}

TEST(Needs, EveryBuiltInNeedHappensInTheBuiltInTown) {
    World world =
        world_of({.level = generate_town(), .people = 800, .roles = {{"civilian", 19}, {"dog", 1}}});
    Diary diary;
    world.set_hurt(world.bodies()[0].id, true);
    world.set_urgency(world.bodies()[5].id, "toilet", 1);
    diary.follow(world, 240);
    world.set_state("rain", true);
    diary.follow(world, 60);
    world.set_state("rain", false);
    diary.follow(world, 2);
    for (const char* need : {"greet", "use_atm", "sit", "read_sign", "wait_for_bus", "use_terminal",
                             "pet_dog", "check_phone", "cross_road", "buy", "toilet", "help"})
        EXPECT_GT(diary.count(need, Ending::done), 0) << need;
    EXPECT_GT(diary.count("shelter", Ending::switched_off), 0);
    EXPECT_THAT(world.warnings(), testing::IsEmpty());
}

TEST(Explain, TellsWhatIsDoneAndWhyAndWhatLost) {
    World world = world_of({.level = street_with({cash, {.id = "poster", .kind = "sign", .at = {44, 1.4}}}),
                            .content = content_of(R"({"needs": {"read_sign": {"chance": 1}}})")});
    idler(world, "first", 49, {{"use_atm", 1}});
    const PersonId second = idler(world, "second", 45, {{"use_atm", 1}, {"read_sign", 0.2F}, {"shelter", 0}});
    run_for(world, 8);
    const std::string text = *world.explain(second);
    for (const char* part : {"use atm at the cash", "number 1 in the queue", "urgent",
                             "read sign at the poster", "off until rain"})
        EXPECT_THAT(text, HasSubstr(part));
    EXPECT_THAT(*world.explain(world.find_person("first")), Not(HasSubstr("queue")));
    EXPECT_FALSE(world.explain({}));
}

TEST(Needs, OnlyTheMostUrgentIsWorthALongWayRound) {
    for (const float urgency : {0.9F, 1.0F}) {
        const Level hairpin{.paths = {{.points = {{0, 0}, {100, 0}, {100, 10}, {0, 10}}}},
                            .places = {{.kind = "atm", .at = {2, 11}}}};
        World world =
            world_of({.level = hairpin, .content = content_of(R"({"needs": {"use_atm": {"chance": 1}}})")});
        ASSERT_TRUE(world.add_person(
            {.role = "idler", .at = {2, 0}, .pace = 1.34F, .needs = {{"use_atm", urgency}}}));
        Diary diary;
        diary.follow(world, 260);
        EXPECT_EQ(diary.count("use_atm", Ending::done), urgency < 1 ? 0 : 1);
    }
}

TEST(Needs, TheUrgentSeekOutAPersonWhomTheyCanReachAndWhoAnswersOnceTheyAreThere) {
    const Content content =
        content_of(R"({"roles": {"healer": {"offers": "cure"}}, "needs": {"cure": {"chance": 1,
        "steps": ["go_to", {"do": "play", "animation": "cured", "for": 2}], "answer": [{"do": "play", "animation": "heal", "for": 8}]}}})");
    Level level = street(120, 3);
    level.paths.push_back({.points = {{0, 30}, {20, 30}}});
    for (const std::uint64_t seed : {1, 2}) {
        for (const float urgency : {1.0F, 0.3F}) {
            World world = world_of({.level = level, .content = content, .seed = seed});
            const PersonId healer = world.add_person({.role = "healer", .at = {100, 0}});
            ASSERT_TRUE(world.add_person({.role = "healer", .at = {5, 30}}));
            const PersonId patient =
                world.add_person({.role = "idler", .at = {5, 0}, .needs = {{"cure", urgency}}});
            bool was_healed = false;
            run_for(world, 200, [&] {
                if (activity_of(world, healer) != "cure") return;
                EXPECT_LT(distance(position_of(world, patient), position_of(world, healer)), 12);
                was_healed = was_healed || world.text_of(world.body_of(patient)->animation) == "cured";
            });
            EXPECT_EQ(was_healed, urgency == 1);
            EXPECT_LT(position_of(world, patient).x, 10);
        }
    }
}

}  // namespace
}  // namespace townsfolk::test
