#include <set>

#include "day_watch.hpp"
#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

constexpr double an_hour = 3600;
constexpr double friday = 4 * 24 * an_hour;

DayFigures live_through(World& world, double seconds) {
    DayWatch watch(world);
    for (const double end = world.time() + seconds; world.time() < end;) {
        world.step();
        watch.watch(world);
    }
    return watch.figures();
}

class LongDays : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Long, LongDays, testing::Values(1, 2));

TEST_P(LongDays, AWorkingDayHoldsUp) {
    const WorldDefinition definition{.level = generate_town({5, 4}),
                                     .people = 100,
                                     .seed = GetParam(),
                                     .start_time = friday + 7 * an_hour,
                                     .ticks_per_second = 10,
                                     .detail = 0.5};
    World world = world_of(definition);
    const DayFigures figures = live_through(world, 7 * an_hour);
    EXPECT_GT(figures.exits, 1500);
    EXPECT_EQ(figures.wrong_doors, 0) << testing::PrintToString(figures.oddities);
    EXPECT_GT(figures.keepers, 50);
    EXPECT_EQ(figures.stray_keepers, 0) << testing::PrintToString(figures.oddities);
    EXPECT_GT(figures.appointments, 300);
    EXPECT_GE(figures.on_time, 0.95 * figures.appointments);
    EXPECT_NEAR(figures.hours.at(4 * 24 + 8).outdoors, 89, 13);
    for (int hour = 10; hour < 14; ++hour) {
        const DayFigures::Hour& seen = figures.hours.at(4 * 24 + hour);
        EXPECT_THAT(seen.in_company / seen.outdoors, testing::AllOf(testing::Ge(0.2), testing::Le(0.5)))
            << hour;
    }
    const std::array<double, 5> measured{0.285, 0.351, 0.149, 0.122, 0.093};
    EXPECT_THAT(household_shares(world), testing::Pointwise(testing::DoubleNear(0.05), measured));

    World skipped = world_of(definition);
    EXPECT_LT(share_in_same_place(world, skipped), 0.6);
    skipped.skip(7);
    EXPECT_GE(share_in_same_place(world, skipped), 0.9);
}

TEST_P(LongDays, ACommuterMakesOneTripToWork) {
    World world = world_of({.level = generate_town(),
                            .people = 30,
                            .seed = GetParam(),
                            .start_time = 6 * an_hour,
                            .ticks_per_second = 10});
    std::map<std::string, int> trips;
    run_for(world, 3 * an_hour, [&] {
        for (const WalkEvent& event : world.events().walks) {
            const Result<Whereabouts> found = world.whereabouts(world.name_of(event.who));
            if (event.kind == WalkEvent::Kind::went_inside && found && found->work == event.place &&
                world.name_of(event.place).starts_with("work"))
                ++trips[world.name_of(event.who)];
        }
    });
    EXPECT_GT(trips.size(), 15U);
    EXPECT_THAT(trips, testing::Each(testing::Pair(testing::_, 1)));
}

TEST_P(LongDays, ByAFastClockTheNightIsStillQuietAndWalksEndAtDoors) {
    World watched = world_of({.level = generate_town({3, 3}),
                              .people = 300,
                              .seed = GetParam(),
                              .start_time = 0,
                              .day_length = 120});
    ASSERT_TRUE(watched.add_player({.at = {120, 100}}));
    run_for(watched, 9 * 120 - 33);
    EXPECT_GT(watched.crowd().outdoors, 100);
    run_for(watched, 33 + 15);
    EXPECT_LT(watched.crowd().outdoors, 30);

    World world = world_of({.level = generate_town({3, 3}),
                            .people = 300,
                            .seed = GetParam(),
                            .start_time = 0,
                            .day_length = 24 * 60});
    const DayFigures figures = live_through(world, 24 * 60);
    EXPECT_GT(figures.entries, 2 * figures.vanishings);
    EXPECT_EQ(figures.wrong_doors, 0);
}

/// The id of a visitor who has a body.
std::string a_visitor(const World& world, int nth) {
    for (const Body& body : world.bodies()) {
        const Result<PersonRecord> record = world.lives().record_of(world.name_of(body.id));
        if (record && record->household == 0 && world.text_of(body.role) == "civilian" && nth-- == 0)
            return record->id;
    }
    return {};
}

TEST_P(LongDays, AVisitorWhomAPlayerHasDealtWithComesAgainAndRemembers) {
    World world = world_of({.level = generate_town({3, 3}),
                            .people = 150,
                            .seed = GetParam(),
                            .start_time = 11 * an_hour,
                            .ticks_per_second = 10});
    const std::string helped = a_visitor(world, 0);
    const std::string other = a_visitor(world, 7);
    const std::string name = world.lives().record_of(helped)->name;
    const PersonId player = world.add_player(
        {.name = "me", .at = position_of(world, world.find_person(helped)), .view = {.range = 5}});
    ASSERT_TRUE(world.report_deed("gift", world.find_person(helped), player));
    const std::string spoken_to = a_visitor(world, 3);
    ASSERT_TRUE(world.start_dialogue(world.find_person(spoken_to), player));
    ASSERT_TRUE(world.end_dialogue(world.find_person(spoken_to)));
    world.step();
    world.skip(1);
    world.skip(24);
    EXPECT_FALSE(world.whereabouts(other));
    EXPECT_TRUE(world.whereabouts(spoken_to));
    bool has_come = false;
    run_for(world, 600, [&] { has_come = has_come || world.whereabouts(helped)->is_outdoors; });
    EXPECT_TRUE(has_come);
    EXPECT_EQ(world.lives().record_of(helped)->name, name);
    EXPECT_GT(world.standing().opinion(world.identity_of(helped), world.identity_of("me"))->liking(), 0.2);
}

TEST(Days, ANeedThatIsMetIndoorsIsGoneOnComingOutAgain) {
    const auto toilet_after_a_stay = [](const std::string& is_met) {
        Level level = field(30);
        level.places = {{.id = "hut", .kind = "home", .at = {5, 5}}};
        World world =
            world_of({.level = level,
                      .content = content_of(R"({"needs": {"toilet": {"metIndoors": )" + is_met + "}}}")});
        EXPECT_TRUE(world.add_resident({.id = "ada", .home = "hut", .schedule = "[]"}));
        world.set_urgency(*world.call_out("ada"), "toilet", 0.6F);
        run_for(world, 60);
        EXPECT_FALSE(world.whereabouts("ada")->is_outdoors);
        return *world.urgency_of(*world.call_out("ada"), "toilet");
    };
    EXPECT_LT(toilet_after_a_stay("true"), 0.05);
    EXPECT_GT(toilet_after_a_stay("false"), 0.55);
}

TEST(Days, WhatIsDoneAtAPlaceEndsWhenItCloses) {
    const auto activity_at_noon = [](const char* hours) {
        Level level = field(30);
        level.places = {{.id = "church", .kind = "church", .at = {5, 5}, .hours = hours}};
        World world = world_of(
            {.level = level,
             .content = content_of(
                 R"({"objects": {"church": {"offers": "mass"}}, "roles": {"pious": {"needs": "mass"}},
            "needs": {"mass": {"lowest": 1, "highest": 1, "steps": ["go_to", {"do": "play", "animation": "pray"}]}}})"),
             .start_time = 12 * an_hour - 60});
        const PersonId who = world.add_person({.role = "pious"});
        run_for(world, 50);
        EXPECT_EQ(activity_of(world, who), "mass");
        run_for(world, 13);
        return activity_of(world, who);
    };
    EXPECT_NE(activity_at_noon("09:00-12:00"), "mass");
    EXPECT_EQ(activity_at_noon("09:00-13:00"), "mass");
}

}  // namespace
}  // namespace townsfolk::test
