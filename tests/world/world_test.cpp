#include <hwy/targets.h>

#include <future>
#include <random>
#include <thread>

#include "busy_evening.hpp"
#include "clock.hpp"
#include "support.hpp"
#include "threads.hpp"

namespace townsfolk::test {
namespace {

std::uint64_t hash_after(const WorldDefinition& definition, double seconds = 8) {
    World world = *start_busy_evening(definition);
    play_busy_evening(world, seconds);
    return world.hash();
}

TEST(Determinism, TheHashDependsOnTheSeedAndNotOnTheThreads) {
    const std::uint64_t alone = hash_after({.seed = 7});
    EXPECT_NE(alone, hash_after({.seed = 8}));
    for (const int threads : {2, 7})
        EXPECT_EQ(alone, hash_after({.seed = 7, .parallel_for = make_thread_pool(threads)}));
    int tasks_run = 0;
    EXPECT_EQ(alone, hash_after({.seed = 7, .parallel_for = [&](const Tasks& tasks) {
                                     for (std::uint32_t task = tasks.count; task-- > 0; ++tasks_run)
                                         tasks.run(task);
                                 }}));
    EXPECT_GT(tasks_run, 100);
}

/// Plain threads, since the thread sanitizer cannot see inside oneTBB.
void on_three_threads(const Tasks& tasks) {
    std::array<std::jthread, 3> threads;
    for (std::uint32_t first = 0; first < threads.size(); ++first) {
        threads[first] = std::jthread([&tasks, first] {
            for (std::uint32_t task = first; task < tasks.count; task += 3) tasks.run(task);
        });
    }
}

TEST(Threads, LentOnesChangeNothing) {
    EXPECT_EQ(hash_after({.parallel_for = on_three_threads}, 40), hash_after({}, 40));
    const auto crowd_after = [](const ParallelFor& parallel_for) {
        World world = world_of({.level = generate_town(), .people = 5000, .parallel_for = parallel_for});
        world.add_zone({.id = "pit", .type = "fire", .at = {85, 85}, .radius = 9, .damage_per_second = 1});
        world.report_blast({{170, 85}});
        for (int tick = 0; tick < 150; ++tick) world.step();
        EXPECT_TRUE(world.add_player({.at = {300, 300}}));
        world.set_obstacle({.id = "crate", .outline = rectangle({40, 4}, {41, 5})});
        world.set_focus(std::array{Point{100, 100}});
        for (int tick = 0; tick < 150; ++tick) world.step();
        return world.hash();
    };
    EXPECT_EQ(crowd_after(on_three_threads), crowd_after({}));
}

TEST(Threads, TwoWorldsShareNothing) {
    auto other = std::async(std::launch::async, [] { return hash_after({}); });
    const std::uint64_t own = hash_after({});
    EXPECT_EQ(own, other.get());
}

TEST(Determinism, EveryInstructionSetGivesTheSameHash) {
    const std::uint64_t best = hash_after({}, 4);
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    for (const std::int64_t target : targets) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(hash_after({}, 4), best) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
    EXPECT_GT(targets.size(), 1U);
}

TEST(Determinism, WalkingIsTheSameFiftyKilometresOut) {
    const auto walk_from = [](Point origin) {
        World world = world_of({.level = {.paths = {{.points = {origin, origin + Point{30, 17}}}}}});
        const PersonId walker = add_walker(world, origin, origin + Point{30, 17});
        run_for(world, 15);
        return position_of(world, walker) - origin;
    };
    EXPECT_LT(distance(walk_from({}), walk_from({50'000, -50'000})), 1e-3);
}

TEST(World, FramesOfAnyLengthGiveTheSameWorldAndSmoothBodies) {
    const WorldDefinition definition{.level = street(300, 3), .people = 20};
    World stepped = world_of(definition);
    World advanced = world_of(definition);
    Point last = advanced.bodies().front().position;
    for (int frame = 0; frame < 1440; ++frame) {
        ASSERT_TRUE(advanced.advance(1.0 / 144));
        const Point now = advanced.bodies().front().position;
        EXPECT_LT(distance(std::exchange(last, now), now), 2.6 / 144);
    }
    run_for(stepped, 10);
    EXPECT_EQ(advanced.ticks(), 300U);
    EXPECT_EQ(advanced.hash(), stepped.hash());
    ASSERT_TRUE(advanced.advance(1e9));
    EXPECT_EQ(advanced.ticks(), 307U);
}

TEST(World, TheTownClockCanRunFast) {
    World world = world_of({.level = street(10, 2), .start_time = 3600, .day_length = 240});
    run_for(world, 10);
    EXPECT_DOUBLE_EQ(world.town_time(), 7200);
}

TEST(World, AStaleHandleIsAnErrorAndNotSomebodyElse) {
    World world = world_of({.level = street(50, 3)});
    const PersonId first = world.add_person({.name = "ada", .at = {5, 0}});
    ASSERT_TRUE(world.remove_person(first));
    EXPECT_TRUE(world.bodies().empty());
    world.step();
    EXPECT_EQ(world.name_of(first), "ada") << "for the events of that step";
    world.step();
    const PersonId second = world.add_person({.name = "ada", .at = {9, 0}});
    EXPECT_EQ(second.index, first.index);
    EXPECT_FALSE(world.body_of(first));
    EXPECT_FALSE(world.remove_person(first));
    EXPECT_EQ(world.name_of(first), "");
    EXPECT_EQ(*world.find_person("ada"), second);
}

TEST(World, ACallThatFailsChangesNothing) {
    World world = world_of({.level = street(50, 3), .people = 5});
    const PersonId player = world.add_player({.name = "hero", .at = {5, 0}});
    const PersonId other = world.bodies().front().id;
    const std::uint64_t before = world.hash();
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_THAT(world.add_person({.role = "waker"}).error().message(), HasSubstr("did you mean \"walker\""));
    EXPECT_THAT(world.add_person({.at = {nan, 0}}).error().message(), HasSubstr("at: is [NaN, 0]"));
    EXPECT_FALSE(world.add_person({.name = "hero"}));
    EXPECT_FALSE(world.add_person({.pace = -1}));
    EXPECT_FALSE(world.add_person({.layer = 99}));
    EXPECT_FALSE(world.add_person({.companion = {77, 1}}));
    EXPECT_FALSE(world.move_player(player, {1e9, 0}, {1, 0}));
    EXPECT_FALSE(world.move_player(other, {1, 0}, {1, 0}));
    EXPECT_FALSE(world.send_to(player, {{1, 0}}));
    EXPECT_FALSE(world.dash(other, {}, 1));
    EXPECT_FALSE(world.set_closed({{0, 50}}, 1, true));
    EXPECT_FALSE(world.advance(nan));
    EXPECT_EQ(world.hash(), before);
    EXPECT_TRUE(world.move_player(player, {6, 0}, {1, 0}));
    EXPECT_NE(world.hash(), before);
}

TEST(World, RefusesWhatItCannotRun) {
    const auto cause = [](const WorldDefinition& definition) {
        return World::create(definition).error().message();
    };
    EXPECT_THAT(cause({}), HasSubstr("nothing to walk on"));
    EXPECT_THAT(cause({.level = street(10, -2)}), HasSubstr("paths[0].width: is -2"));
    EXPECT_THAT(cause({.level = street(10, 2), .people = 81}), HasSubstr("81 people do not fit"));
    EXPECT_THAT(cause({.level = street(10, 2), .people = 1, .roles = {{"walker", 0}}}),
                HasSubstr("weight above 0"));
    EXPECT_THAT(cause({.level = street(10, 2), .ticks_per_second = 0}), HasSubstr("ticksPerSecond"));
}

TEST(World, SomeoneOffTheGroundIsMovedToItWithAWarningIfItIsFar) {
    World world = world_of({.level = street(50, 3)});
    EXPECT_TRUE(world.is_on_ground({position_of(world, world.add_person({.at = {5, 2}}))}));
    EXPECT_TRUE(world.warnings().empty());
    EXPECT_TRUE(world.is_on_ground({position_of(world, world.add_person({.at = {5, 40}}))}));
    EXPECT_EQ(world.warnings().size(), 1U);
}

TEST(World, ACrowdHasExactlyTheMixAskedFor) {
    for (const double in_company : {0.0, 0.5}) {
        const World world = world_of({.level = generate_town(),
                                      .people = 101,
                                      .roles = {{"walker", 3}, {"idler", 1}},
                                      .in_company = in_company});
        std::map<std::string_view, int> roles;
        for (const Body& body : world.bodies()) ++roles[world.text_of(body.role)];
        EXPECT_EQ(roles["walker"] + roles["idler"], 101);
        // Companions share a role, so the last to set out can take two more with it.
        EXPECT_NEAR(roles["walker"], 76, in_company > 0 ? 2 : 0);
        EXPECT_GT(closest_pair(world), 0.5);
    }
}

TEST(World, SurvivesRandomCallsInAnyTick) {
    World world =
        world_of({.level = generate_town({.columns = 3, .rows = 3}), .people = 200, .route_budget = 60});
    std::mt19937 random(5);
    const auto somewhere = [&] {
        return Point{static_cast<double>(random() % 240), static_cast<double>(random() % 240)};
    };
    const Watched watched = run_for(world, 100, [&] {
        const PersonId who = world.bodies()[random() % world.bodies().size()].id;
        switch (random() % 16) {
            case 0: EXPECT_TRUE(world.remove_person(who)); break;
            case 1:
                EXPECT_TRUE(
                    world.add_person({.at = somewhere(), .companion = random() % 2 == 0 ? who : PersonId{}}));
                break;
            case 2: EXPECT_TRUE(world.send_to(who, {somewhere()}, 2.0F)); break;
            case 3:
                EXPECT_TRUE(
                    world.dash(who, to_vec(direction_at(static_cast<double>(random() % 360)) * 4), 2));
                break;
            case 4: static_cast<void>(world.set_closed({somewhere()}, 5, random() % 4 == 0)); break;
            default: break;
        }
    });
    EXPECT_EQ(watched.quality.off_ground, 0);
    EXPECT_LT(watched.quality.overlap, 0.005);
}

TEST(World, BodiesNearIncludeThoseWhoHaveOnlyJustCome) {
    World world = world_of({.level = street(100, 3)});
    const PersonId hero = world.add_player({.at = {5, 0}});
    const auto count_at = [&](double x) {
        std::vector<Body> found;
        world.bodies_near({{x, 0}}, 2, found);
        return found.size();
    };
    EXPECT_EQ(count_at(5), 1U);
    for (int tick = 0; tick < 6; ++tick) {
        const double x = 20 + 10 * tick;
        EXPECT_EQ(count_at(x), 0U);
        ASSERT_TRUE(world.add_person({.role = "idler", .at = {x, 0}}));
        world.move_player(hero, {x + 1, 0}, {1, 0});
        EXPECT_EQ(count_at(x), 2U);
        world.step();
        EXPECT_EQ(count_at(x), 2U);
    }
}

TEST(World, ABenchFarFromAnyGroundIsWarnedOf) {
    for (const double away : {3.0, 12.0}) {
        Level level = street(50, 3);
        level.places.push_back({.kind = "bench", .at = {20, away}});
        EXPECT_EQ(world_of({.level = level}).warnings().size(), away > 10 ? 1U : 0U);
    }
}

TEST(World, TheClockIsExactAfterAYear) {
    constexpr double year = 365 * 86'400.0;
    World world = world_of({.level = street(10, 2), .start_time = 0, .day_length = 1});
    for (int tick = 0; tick < 365 * 30; ++tick) world.step();
    EXPECT_EQ(world.town_time(), year);

    const Clock old{.ticks = std::uint64_t{365} * 86'400 * 30 + 3, .ticks_per_second = 30, .start_time = 0};
    EXPECT_EQ(old.millis(), 365 * 86'400'000LL + 100);
    EXPECT_DOUBLE_EQ(old.elapsed(), year + 0.1);
}

TEST(World, FramesAreAsSmoothFiftyKilometresOut) {
    const auto greatest_jolt = [](Point origin) {
        World world = world_of({.level = {.paths = {{.points = {origin, origin + Point{30, 17}}}}}});
        add_walker(world, origin, origin + Point{30, 17});
        run_for(world, 3);
        Point last;
        Point stride;
        double greatest = 0;
        for (int frame = 0; frame < 1440; ++frame) {
            world.advance(1.0 / 144);
            const Point now = world.bodies().front().position;
            const Point next = now - std::exchange(last, now);
            if (frame > 9) greatest = std::max(greatest, distance(next, stride));
            stride = next;
        }
        return greatest;
    };
    // A float's steps are 4 mm out there.
    EXPECT_LT(greatest_jolt({50'000, -50'000}), 1e-3);
    EXPECT_NEAR(greatest_jolt({50'000, -50'000}), greatest_jolt({}), 1e-5);
}

}  // namespace
}  // namespace townsfolk::test
