#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Someone by a desk, with the need `work`, whose steps are given.
struct Desk {
    explicit Desk(const std::string& steps)
        : world(world_of({.level = street_with({{.id = "desk", .kind = "desk", .at = {20, 1.4}}}),
                          .content = content_with(steps)})),
          who(world.add_person({.name = "clerk", .role = "idler", .at = {16, 0}, .needs = {{"work", 1}}})) {}

    static Content content_with(const std::string& steps) {
        return content_of(
            R"({"objects": {"desk": {"offers": "work"}}, "items": {"pen": {}, "wage": {}}, "states": {"busy": {}},
            "needs": {"work": {"cooldown": "1h", "steps": )" +
            steps + "}}}");
    }

    World world;
    PersonId who;
    Diary diary;
};

constexpr const char* long_work =
    R"(["go_to", {"do": "take", "item": "pen"}, {"do": "play", "animation": "write", "for": 30}])";

TEST(Activity, HoweverItEndsItsSlotAndItemsAreReleasedAndTheReasonTold) {
    const std::vector<std::pair<Ending, std::function<void(Desk&)>>> cases{
        {Ending::done, [](Desk& desk) { desk.diary.follow(desk.world, 30); }},
        {Ending::interrupted, [](Desk& desk) { desk.world.take_over(desk.who); }},
        {Ending::interrupted, [](Desk& desk) { desk.world.send_to(desk.who, {{70, 0}}); }},
        {Ending::object_removed, [](Desk& desk) { desk.world.remove_place(desk.world.find_place("desk")); }},
        {Ending::person_removed, [](Desk& desk) { desk.world.remove_person(desk.who); }},
        {Ending::frightened, [](Desk& desk) { desk.world.report_danger({{22, 0}}, 10); }},
        {Ending::content_changed,
         [](Desk& desk) { desk.world.reload(Desk::content_with(R"([{"do": "wait", "for": 99}])")); }}};
    for (const auto& [reason, cause] : cases) {
        Desk desk(long_work);
        desk.diary.follow(desk.world, 10);
        ASSERT_EQ(desk.diary.owners.size(), 1U);
        ASSERT_EQ(desk.world.text_of(desk.world.body_of(desk.who)->carried), "pen");
        cause(desk);
        desk.diary.follow(desk.world, 0.1);
        EXPECT_EQ(desk.diary.count("work", reason), 1) << text_of(reason);
        EXPECT_THAT(desk.diary.owners, IsEmpty()) << text_of(reason);
        const Result<Body> body = desk.world.body_of(desk.who);
        EXPECT_EQ(body ? body->carried : Name{}, Name{}) << text_of(reason);
    }
}

TEST(Activity, WhatHasNoRouteEndsAndIsNotTriedAgainAtOnce) {
    Level level = street_with({{.kind = "atm", .at = {20, 11.4}}});
    level.paths.push_back({.points = {{0, 10}, {40, 10}}});
    const auto diary_in = [](const Level& ground) {
        World world = world_of({.level = ground});
        EXPECT_TRUE(world.add_person({.role = "idler", .at = {20, 0}, .needs = {{"use_atm", 1}}}));
        Diary diary;
        diary.follow(world, 3);
        EXPECT_TRUE(world.set_obstacle({.id = "wall", .outline = rectangle({-5, 4}, {5, 6})}));
        diary.follow(world, 200);
        return diary;
    };
    // With no way from the start, it does not set out.
    EXPECT_EQ(diary_in(level).count("use_atm"), 0);
    level.paths.push_back({.points = {{0, 0}, {0, 10}}});
    const Diary diary = diary_in(level);
    EXPECT_EQ(diary.count("use_atm"), 1);
    EXPECT_EQ(diary.count("use_atm", Ending::no_route), 1);
}

TEST(Activity, StepsRunInOrderWithLoopsAndConditions) {
    Desk desk(
        R"([{"do": "event", "name": "a"}, {"do": "wait", "for": 1, "label": "again"}, {"do": "event", "name": "b"},
        {"do": "repeat", "from": "again", "times": 3}, {"do": "event", "name": "never", "when": "busy"},
        {"do": "set_state", "state": "busy"}, {"do": "event", "name": "c", "when": "busy"}, {"do": "event", "name": "never", "chance": 0},
        {"do": "take", "item": "wage", "keep": true}, {"do": "event", "name": "d", "has": "wage"},
        {"do": "add_need", "need": "toilet", "urgency": 0.5}, {"do": "add_offer", "need": "greet"}, {"do": "remove_need", "need": "work"}])");
    desk.diary.follow(desk.world, 6);
    EXPECT_THAT(desk.diary.raised, ElementsAre("a", "b", "b", "b", "c", "d"));
    EXPECT_TRUE(desk.world.is_on("busy"));
    EXPECT_EQ(desk.world.text_of(desk.world.body_of(desk.who)->carried), "wage");
    EXPECT_NEAR(*desk.world.urgency_of(desk.who, "toilet"), 0.5, 0.01);
    EXPECT_THAT(*desk.world.explain(desk.who),
                testing::AllOf(HasSubstr("Offers       greet"), testing::Not(HasSubstr("work 0"))));
}

TEST(Activity, SomeoneIndoorsHasNoBodyAndComesOutAtTheDoor) {
    Desk desk(R"(["go_to", {"do": "go_inside", "for": 10}])");
    auto watched = desk.diary.follow(desk.world, 10);
    EXPECT_EQ(watched.events[WalkEvent::Kind::went_inside], 1);
    EXPECT_THAT(desk.world.bodies(), IsEmpty());
    EXPECT_THAT(desk.diary.owners, IsEmpty()) << "the door is free for the next";
    while (desk.world.bodies().empty()) desk.world.step();
    EXPECT_LT(distance(position_of(desk.world, desk.who), desk.world.places()[0].slots[0].at), 0.3);
}

TEST(Activity, AHostStepWaitsForItsAnswer) {
    constexpr const char* steps =
        R"(["go_to", {"do": "host", "name": "sign", "for": 60}, {"do": "event", "name": "signed"}])";
    const auto ending_after = [&](std::optional<Answer> answer, Ending expected) {
        Desk desk(steps);
        desk.world.register_step("sign");
        while (desk.world.events().host_steps.empty()) desk.world.step();
        const Ticket ticket = desk.world.events().host_steps[0].ticket;
        run_for(desk.world, 20);
        EXPECT_EQ(activity_of(desk.world, desk.who), "work");
        if (answer) desk.world.answer(ticket, *answer);
        if (answer) desk.world.answer(ticket, Answer::done);
        run_for(desk.world, 41, [&] {
            for (const ActivityEvent& event : desk.world.events().activities) {
                if (!event.has_started)
                    desk.diary.entries.push_back(
                        {.who = {}, .activity = "work", .place = {}, .reason = event.reason});
            }
        });
        EXPECT_EQ(desk.diary.count("work", expected), 1) << text_of(expected);
    };
    ending_after(Answer::done, Ending::done);
    ending_after(Answer::failed, Ending::failed);
    ending_after(Answer::interrupted, Ending::interrupted);
    ending_after(std::nullopt, Ending::timed_out);

    Desk unregistered(steps);
    unregistered.diary.follow(unregistered.world, 10);
    EXPECT_EQ(unregistered.diary.count("work", Ending::unregistered_step), 1);
}

TEST(Activity, SomeoneTakenOverDoesOnlyWhatItIsToldUntilHandedBack) {
    Desk desk(long_work);
    desk.world.take_over(desk.who);
    desk.world.send_to(desk.who, {{30, 0}});
    desk.diary.follow(desk.world, 60);
    EXPECT_LT(distance(position_of(desk.world, desk.who), {30, 0}), 0.3);
    EXPECT_EQ(desk.diary.count("work"), 0);
    desk.world.hand_back(desk.who);
    desk.diary.follow(desk.world, 11);
    EXPECT_EQ(desk.diary.count("work"), 1);
}

TEST(Activity, WhoeverIsPutOnABenchSitsOnceThere) {
    World world = world_of({.level = street_with({{.id = "seat", .kind = "bench", .at = {20, 1.2}}})});
    const PersonId who = world.add_person({.at = {10, 0}});
    ASSERT_TRUE(world.use_place(who, world.find_place("seat")));
    Diary diary;
    diary.follow(world, 2);
    EXPECT_EQ(world.text_of(world.body_of(who)->animation), "walk");
    diary.follow(world, 20);
    EXPECT_EQ(world.text_of(world.body_of(who)->animation), "sit");
}

TEST(Activity, APlayerClaimsASeatUnderTheSameRules) {
    World world =
        world_of({.level = street_with({{.id = "seat", .kind = "bench", .at = {20, 1.2}, .slots = 1}})});
    const PersonId player = world.add_player({.at = {25, 0}});
    const PersonId other = world.add_player({.at = {27, 0}});
    ASSERT_TRUE(world.use_place(player, world.find_place("seat")));
    EXPECT_FALSE(world.use_place(other, world.find_place("seat")));
    ASSERT_TRUE(world.add_person({.name = "sitter", .role = "sitter", .at = {15, 0}}));
    Diary diary;
    diary.follow(world, 60);
    EXPECT_EQ(diary.takers.size(), 1U);
    world.hand_back(player);
    diary.follow(world, 120);
    EXPECT_THAT(diary.takers, testing::Contains("sitter"));
}

TEST(Activity, CompanionsSitTogetherAndGoOnTogether) {
    World world = world_of({.level = street_with({{.kind = "bench", .at = {20, 1.2}}}, 200)});
    const PersonId leader = world.add_person(
        {.name = "leader", .role = "walker", .at = {10, 0}, .goal = Point{190, 0}, .needs = {{"sit", 1}}});
    const PersonId friend_of = world.add_person(
        {.name = "friend", .role = "walker", .at = {9, 0}, .companion = leader, .needs = {{"sit", 0.2F}}});
    Diary diary;
    diary.follow(world, 300);
    EXPECT_THAT(diary.takers, ElementsAre("leader", "friend"));
    EXPECT_LT(distance(position_of(world, leader), position_of(world, friend_of)), 1.5);
}

TEST(Activity, UnderRandomMeddlingNoSlotIsHeldTwiceOrLeaked) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Level level = street(60, 4);
        for (const char* kind : {"bench", "atm", "toilet", "shop", "terminal", "stall", "bench", "atm"})
            level.places.push_back(
                {.kind = kind, .at = {5.0 + 7.0 * static_cast<double>(level.places.size()), 2}});
        World world = world_of({.level = level, .seed = seed});
        for (int person = 0; person < 50; ++person) ASSERT_TRUE(world.add_person({.at = {1.0 + person, 0}}));
        Diary diary;
        // Meddling takes places and people away, so on some dice slots change hands slowly.
        while (world.time() < (diary.takers.size() > 30 ? 150 : 900)) {
            if (world.places().empty()) {
                for (const Place& place : level.places) ASSERT_TRUE(world.add_place(place));
            }
            if (world.ticks() % 12 == 0) meddle(world, seed);
            world.step();
            diary.read(world);
            ASSERT_FALSE(HasFatalFailure()) << seed;
        }
        EXPECT_GT(diary.takers.size(), 30U);
        for (std::uint32_t index = 0; index < 100; ++index) {
            for (std::uint32_t generation = 1; generation < 20; ++generation)
                world.remove_person({index, generation});
        }
        diary.follow(world, 0.1);
        EXPECT_THAT(diary.owners, IsEmpty()) << seed;
        const auto ends = std::ranges::count_if(
            diary.entries, [](const Diary::Entry& entry) { return entry.reason.has_value(); });
        EXPECT_EQ(2 * ends, std::ssize(diary.entries)) << seed;
        const PersonId player = world.add_player({});
        for (const PlaceInfo& place : std::vector(world.places().begin(), world.places().end()))
            EXPECT_TRUE(world.use_place(player, place.handle)) << place.id;
    }
}

}  // namespace
}  // namespace townsfolk::test
