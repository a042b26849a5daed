#include "meshes.hpp"
#include "save_support.hpp"

namespace townsfolk::test {
namespace {

using Told = WalkEvent::Kind;

/// A street with a home at one end, a workplace at the other and a gate between.
Level gated_street(bool is_locked = false) {
    Level level = street(60, 3);
    level.places = {{.id = "house", .kind = "home", .at = {2, 2}},
                    {.id = "lodge", .kind = "home", .at = {8, 2}},
                    {.id = "mill", .kind = "work", .at = {58, 2}},
                    {.id = "seat", .kind = "bench", .at = {20, 1}}};
    level.gates = {{.id = "gate", .from = {{30, -1.5}}, .to = {{30, 1.5}}, .locked = is_locked}};
    return level;
}

Told tries_gate(World& world, PersonId who) {
    EXPECT_TRUE(world.send_to(who, {{position_of(world, who).x < 30 ? 40.0 : 20.0, 0}}));
    return walk_out(world, who, 60).first;
}

TEST(Locks, AGateLockedAheadOfSomeoneStopsThem) {
    for (const double locked_at : {1.0, 19.5, 25.0}) {
        World world = world_of({.level = gated_street()});
        const PersonId who = add_walker(world, {2, 0}, {58, 0});
        run_for(world, locked_at);
        const bool is_past = position_of(world, who).x > 30;
        ASSERT_EQ(is_past, locked_at == 25);
        ASSERT_TRUE(world.lock("gate"));
        EXPECT_EQ(walk_out(world, who, 60).first, is_past ? Told::arrived : Told::no_route);
        const Point stopped_at = position_of(world, who);
        run_for(world, 20);
        EXPECT_LT(distance(position_of(world, who), stopped_at), 1);
        EXPECT_EQ(position_of(world, who).x > 30, is_past);
        ASSERT_TRUE(world.unlock("gate"));
        EXPECT_EQ(tries_gate(world, who), Told::arrived);
    }
}

TEST(Locks, AHouseholdAFactionAndTheHoldersOfAnItemGetThrough) {
    World world = world_of({.level = gated_street(true), .content = [] {
                                Content content;
                                content.add(R"({"items": {"key": {}}})");
                                return content;
                            }()});
    ASSERT_TRUE(world.add_resident({.id = "ada", .home = "house", .at = Location{{20, 0}}}));
    const std::array<PersonId, 3> people{
        world.find_person("ada"), world.add_person({.role = "walker", .at = {21, 0}, .faction = "watch"}),
        add_walker(world, {22, 0}, {22, 0})};
    ASSERT_TRUE(world.set_item(people[2], "key", true));
    for (const PersonId who : people) ASSERT_TRUE(world.take_over(who));
    const std::array<LockDefinition, 4> locks{
        {{.household = "house"}, {.faction = "watch"}, {.item = "key"}, {.household = "ada"}}};
    for (std::size_t lock = 0; lock < locks.size(); ++lock) {
        ASSERT_TRUE(world.lock("gate", locks[lock]));
        ASSERT_TRUE(world.load(without_resume(world.save())));
        for (std::size_t who = 0; who < people.size(); ++who)
            EXPECT_EQ(tries_gate(world, people[who]), who == lock % 3 ? Told::arrived : Told::no_route)
                << lock << who;
    }
    EXPECT_THAT(world.lock("gate", {.item = "kee"}).error().message(), HasSubstr("key"));
    EXPECT_THAT(world.lock("gate", {.household = "nobody"}).error().message(), HasSubstr("household"));
    EXPECT_THAT(world.lock("gait").error().message(), HasSubstr("gate"));
}

TEST(Locks, OneGoesByItsHours) {
    World world = world_of({.level = gated_street(), .start_time = 21.9 * 3600});
    const PersonId who = add_walker(world, {20, 0}, {20, 0});
    ASSERT_TRUE(world.lock("gate", {.open_hours = "06:00-22:00"}));
    for (const auto& [hours, is_locked] :
         {std::pair(0.0, false), std::pair(0.2, true), std::pair(8.0, false)}) {
        ASSERT_TRUE(world.skip(hours));
        run_for(world, 0.2);
        EXPECT_EQ(world.is_locked("gate"), is_locked);
        EXPECT_EQ(tries_gate(world, who), is_locked ? Told::no_route : Told::arrived);
    }
}

TEST(Locks, ASaveKeepsTheGamesWordAndLeavesTheRestToTheLevel) {
    World untouched = world_of({.level = gated_street(false)});
    ASSERT_TRUE(untouched.replace_level(gated_street(true)));
    EXPECT_TRUE(untouched.is_locked("gate"));
    ASSERT_TRUE(untouched.unlock("gate"));
    ASSERT_TRUE(untouched.set_obstacle({.id = "crate", .at = {10, 1}, .radius = 0.5}));
    ASSERT_TRUE(untouched.lock("mill"));
    Level edited = gated_street(true);
    edited.places.erase(edited.places.begin() + 2);
    edited.gates.push_back({.id = "a", .from = {{5, -2}}, .to = {{5, 2}}});
    ASSERT_TRUE(untouched.replace_level(edited));
    EXPECT_FALSE(untouched.is_locked("gate"));
    EXPECT_EQ(untouched.obstacles().at(0).id, "crate");
    EXPECT_THAT(warnings_of(untouched), HasSubstr(R"("mill", which the game had locked, is gone)"));
}

TEST(Locks, NobodyGetsToWorkThroughALockedGateOrDoorSeenOrUnseen) {
    for (const bool is_seen : {true, false}) {
        for (const std::string locked : {"", "gate", "mill"}) {
            World world = world_of(
                {.level = gated_street(), .start_time = 8.9 * 3600, .bodies_need_a_player = !is_seen});
            ASSERT_TRUE(world.add_resident(
                {.id = "ada", .home = "house", .schedule = R"([{"hours": "09:00-17:00", "at": "mill"}])"}));
            while (!world.whereabouts("ada")->is_outdoors) world.step();
            run_for(world, 5);
            if (!locked.empty()) {
                ASSERT_TRUE(world.lock(locked));
            }
            const Watched watched = run_for(world, 240, [&] {
                if (locked == "gate") {
                    ASSERT_LT(world.whereabouts("ada")->location.at.x, 30);
                }
            });
            EXPECT_EQ(world.name_of(world.whereabouts("ada")->inside), locked.empty() ? "mill" : "house")
                << locked << is_seen;
            EXPECT_EQ(watched.events.contains(Told::no_route), is_seen && !locked.empty());
            if (locked.empty()) continue;
            EXPECT_THAT(*world.explain_by_id("ada"), HasSubstr("kept by a lock or an obstacle"));
            ASSERT_TRUE(world.unlock(locked));
            run_for(world, 400);
            EXPECT_EQ(world.name_of(world.whereabouts("ada")->inside), "mill");
        }
    }
}

TEST(Locks, ALockedPlaceMeetsNoNeed) {
    for (const bool is_locked : {false, true}) {
        World world = world_of({.level = gated_street()});
        if (is_locked) {
            ASSERT_TRUE(world.lock("seat"));
        }
        const PersonId who = world.add_person({.role = "walker", .at = {12, 0}, .needs = {{"sit", 1}}});
        run_for(world, 15);
        EXPECT_EQ(std::ranges::count(world.use_of(world.find_place("seat")).slots, who), is_locked ? 0 : 1);
        if (is_locked) {
            EXPECT_THAT(*world.explain(who), HasSubstr("it was locked"));
        }
    }
}

}  // namespace
}  // namespace townsfolk::test
