#include <numeric>

#include "hilly_levels.hpp"
#include "support.hpp"
#include "threads.hpp"

namespace townsfolk::test {
namespace {

/// From there nobody is in range.
constexpr std::array<Point, 1> far_away{Point{-5000, -5000}};

bool is_far(const World& world, PersonId who) {
    return world.explain(who)->find("Far from every focus") != std::string::npos;
}

/// The seconds that each of a hundred people takes across a level, among a crowd.
std::vector<double> journey_times(const WorldDefinition& definition, bool has_focus) {
    World world = world_of(definition);
    if (has_focus) world.set_focus(far_away);
    const std::vector<Body> crowd(world.bodies().begin(), world.bodies().end());
    std::vector<PersonId> travellers;
    for (std::size_t nth = 0; nth < 100; ++nth) {
        const Point from = crowd[nth].position;
        const auto goal = std::find_if(
            crowd.begin() + 100 + static_cast<std::ptrdiff_t>(nth), crowd.end(), [&](const Body& body) {
                return distance(from, body.position) > 50 && distance(from, body.position) < 110;
            });
        if (goal == crowd.end()) continue;
        travellers.push_back(add_walker(world, from + Point{0.1, 0.1}, goal->position, true));
        if (nth % 3 != 0) continue;
        EXPECT_TRUE(world.add_person({.at = from, .companion = travellers.back()}));
    }
    std::vector<double> times(travellers.size());
    run_for(world, 300, [&] {
        for (const WalkEvent& event : world.events().walks) {
            const auto found = std::ranges::find(travellers, event.who);
            if (found != travellers.end() && event.kind == WalkEvent::Kind::arrived)
                times[static_cast<std::size_t>(found - travellers.begin())] = world.time();
        }
    });
    return times;
}

void expect_like_journeys(const WorldDefinition& definition) {
    const std::vector<double> near = journey_times(definition, false);
    const std::vector<double> far = journey_times(definition, true);
    ASSERT_GT(near.size(), 80U);
    EXPECT_NE(near, far);
    std::vector<double> ratios;
    for (std::size_t nth = 0; nth < near.size(); ++nth) {
        if (near[nth] > 0) ratios.push_back(far[nth] / near[nth]);
    }
    EXPECT_NEAR(std::accumulate(ratios.begin(), ratios.end(), 0.0) / static_cast<double>(ratios.size()), 1,
                0.05);
    EXPECT_GT(std::ranges::min(ratios), 0);
    // A few catch a green light in one run and miss it in the other.
    EXPECT_GT(std::ranges::count_if(ratios, [](double ratio) { return std::abs(ratio - 1) <= 0.1; }),
              0.8 * static_cast<double>(ratios.size()));
}

TEST(Focus, JourneysTakeAsLongFarFromIt) {
    for (const std::uint64_t seed : {1, 2}) {
        SCOPED_TRACE(seed);
        const std::vector<RoleShare> walkers{{"walker"}};
        expect_like_journeys({.level = generate_town({3, 3}), .people = 400, .seed = seed, .roles = walkers});
        expect_like_journeys(
            {.level = on_hills(generate_town({3, 3})), .people = 400, .seed = seed, .roles = walkers});
        expect_like_journeys({.level = field(150), .people = 400, .seed = seed, .roles = walkers});
        expect_like_journeys({.level = street(400, 4), .people = 500, .seed = seed, .roles = walkers});
    }
}

struct Steps {
    Quality quality;
    /// The most in one tick, in metres.
    double longest = 0;
    double highest = 0;
    int ticks_far = 0;
};

Steps steps_in(const Level& level, bool has_focus) {
    World world = world_of({.level = level, .people = 300, .start_time = 8.5 * 3600});
    std::map<EntityId, Body> before;
    Steps steps;
    const Watched watched = run_for(world, 90, [&] {
        // It sweeps to and fro, so that everybody comes in and goes out.
        if (has_focus)
            world.set_focus(std::array{Point{std::abs(std::fmod(8 * world.time(), 500) - 250), 30}}, 10);
        steps.ticks_far += is_far(world, world.bodies().front().id) ? 1 : 0;
        std::map<EntityId, Body> now;
        for (const Body& body : world.bodies()) {
            now[entity_of(body.id)] = body;
            const auto last = before.find(entity_of(body.id));
            if (last == before.end()) continue;
            steps.longest = std::max(steps.longest, distance(last->second.position, body.position));
            steps.highest = std::max<double>(steps.highest, std::abs(last->second.height - body.height));
        }
        before = std::move(now);
    });
    steps.quality = watched.quality;
    return steps;
}

TEST(Focus, ThoseFarFromItKeepToTheGroundAndNeverJump) {
    for (const Level& level :
         {generate_town({3, 3}), on_hills(generate_town({3, 3})), Level{.mesh = hills(60, 12, 1)}}) {
        const Steps steps = steps_in(level, true);
        EXPECT_GT(steps.ticks_far, 600);
        EXPECT_EQ(steps.quality.off_ground, 0);
        EXPECT_LT(steps.quality.stuck, 0.002);
        EXPECT_LT(steps.longest, 0.17);
        // The ground has ledges of its own.
        EXPECT_LT(steps.highest, steps_in(level, false).highest + 0.05);
    }
}

/// The share of those between two distances from a point who overlap somebody.
class Overlaps {
public:
    Overlaps(double from, double to) : from_(from), to_(to) {}

    void watch(const World& world, Point centre) {
        std::vector<Body> near;
        for (const Body& body : world.bodies()) {
            if (distance(body.position, centre) < from_ || distance(body.position, centre) > to_) continue;
            world.bodies_near({body.position}, 0.45F, near);
            overlapping_ += near.size() > 1 ? 1 : 0;
            ++seen_;
        }
    }
    [[nodiscard]] double share() const { return overlapping_ / seen_; }

private:
    double from_, to_;
    double overlapping_ = 0;
    double seen_ = 0;
};

TEST(Focus, PeopleHaveSpreadOutByTheTimeThatTheyAreInRange) {
    for (const double speed : {0.0, 1.5, 8.0, 30.0}) {
        World world =
            world_of({.level = street(1500, 4), .people = 2400, .roles = {{"walker"}}, .in_company = 0.3});
        Overlaps at_the_edge(30, 40);
        Overlaps beyond(200, 240);
        run_for(world, 60, [&] {
            const Point camera{300 + speed * std::max(0.0, world.time() - 25), 0};
            world.set_focus(std::array{camera}, 40);
            if (world.time() < 25 || world.ticks() % 7 != 0) return;
            at_the_edge.watch(world, camera);
            beyond.watch(world, camera);
        });
        EXPECT_LT(at_the_edge.share(), 0.005) << speed;
        EXPECT_GT(beyond.share(), 0.05) << speed;
    }
}

TEST(Focus, AThrongTakesItsTimeAtADoorAndStandsInNoHeap) {
    const auto cross = [](bool has_focus) {
        Level level = field(80);
        level.buildings = {{.outline = rectangle({-0.2, 0.6}, {0.2, 41})},
                           {.outline = rectangle({-0.2, -41}, {0.2, -0.6})}};
        World world = world_of({.level = level});
        if (has_focus) world.set_focus(far_away);
        for (int row = 0; row < 10; ++row) {
            for (int column = 0; column < 10; ++column)
                add_walker(world, {-10.0 - 2 * column, 2.0 * row - 9}, {20, 0});
        }
        double seconds_before_door = 0;
        run_for(world, 120, [&] {
            for (const Body& body : world.bodies()) seconds_before_door += body.position.x < 0 ? 1 / 30.0 : 0;
        });
        EXPECT_GT(closest_pair(world), 0.4);
        return seconds_before_door / 100;
    };
    EXPECT_NEAR(cross(true) / cross(false), 1, 0.1);
}

TEST(Focus, ANewOrderTurnsSomeoneFarAtOnceOnAnyTick) {
    for (int ticks = 0; ticks < 6; ++ticks) {
        World world = world_of({.level = street(200, 3), .ticks_per_second = 60});
        world.set_focus(far_away);
        const PersonId walker = add_walker(world, {100, 0}, {190, 0});
        for (int tick = 0; tick < 600 + ticks; ++tick) world.step();
        const double turns_at = position_of(world, walker).x;
        world.send_to(walker, {{50, 0}});
        run_for(world, 5, [&] { ASSERT_LT(position_of(world, walker).x, turns_at + 0.5) << ticks; });
    }
}

TEST(Focus, RunnersFarFromItGetRoundHazards) {
    World world = world_of({.level = street(400, 12)});
    world.set_focus(far_away);
    for (int zone = 0; zone < 8; ++zone) {
        world.add_zone({.id = std::to_string(zone),
                        .type = "fire",
                        .at = {40.0 + 45 * zone, 0},
                        .radius = 3,
                        .damage_per_second = 1});
    }
    for (int runner = 0; runner < 300; ++runner) {
        ASSERT_TRUE(world.add_person({.role = "walker",
                                      .at = {1 + runner / 23.0, runner % 2 - 0.5},
                                      .pace = 3.3F,
                                      .goal = Point{395, 0},
                                      .leaves_at_goal = true,
                                      .personality = {.confidence = 0.1F}}));
        run_for(world, 0.5);
    }
    run_for(world, 200);
    EXPECT_TRUE(world.bodies().empty());
}

TEST(Focus, NobodyFarFromItTakesErrandsToAndFroForBeingStuck) {
    World world = world_of({.level = field(40)});
    world.set_focus(far_away);
    const PersonId porter =
        world.add_person({.role = "walker", .at = {-6, 0}, .pace = 1.3F, .goal = Point{6, 0}});
    Watched watched = run_for(world, 300, [&] {
        if (std::ranges::count(world.events().walks, WalkEvent::Kind::arrived, &WalkEvent::kind) > 0)
            world.send_to(porter, {{position_of(world, porter).x > 0 ? -6.0 : 6.0, 0}});
    });
    EXPECT_EQ(watched.events[WalkEvent::Kind::stuck], 0);
    EXPECT_GT(watched.events[WalkEvent::Kind::arrived], 25);
}

TEST(Focus, PlayersCountAsCamerasAndWithNoCameraNobodyIsFar) {
    World world = world_of({.level = street(900, 3)});
    const PersonId by_player = add_walker(world, {20, 0}, {60, 0});
    const PersonId by_camera = add_walker(world, {420, 0}, {460, 0});
    const PersonId alone = add_walker(world, {820, 0}, {860, 0});
    ASSERT_TRUE(world.add_player({.at = {0, 0}}));
    run_for(world, 2);
    EXPECT_FALSE(is_far(world, alone));
    ASSERT_TRUE(world.set_focus(std::array{Point{400, 0}}));
    run_for(world, 2);
    EXPECT_FALSE(is_far(world, by_player));
    EXPECT_FALSE(is_far(world, by_camera));
    EXPECT_TRUE(is_far(world, alone));
    ASSERT_TRUE(world.set_focus({}));
    run_for(world, 0.1);
    EXPECT_FALSE(is_far(world, alone));
}

TEST(Focus, LifeGoesOnFarFromIt) {
    const auto happenings = [](std::uint64_t seed, bool has_focus) {
        World world =
            world_of({.level = generate_town({4, 4}), .people = 1200, .seed = seed, .start_time = 12 * 3600});
        if (has_focus) world.set_focus(far_away);
        std::array<double, 4> counts{};
        run_for(world, 600, [&] {
            const Events& events = world.events();
            const std::array sizes{events.activities.size(), events.slots.size(), events.speech.size(),
                                   events.walks.size()};
            for (std::size_t kind = 0; kind < sizes.size(); ++kind)
                counts[kind] += static_cast<double>(sizes[kind]);
        });
        return counts;
    };
    for (const std::uint64_t seed : {1, 2}) {
        const auto near = happenings(seed, false);
        const auto far = happenings(seed, true);
        for (std::size_t kind = 0; kind < near.size(); ++kind) {
            EXPECT_GT(near[kind], 300) << kind;
            EXPECT_NEAR(far[kind] / near[kind], 1, 0.15) << kind;
        }
    }
}

TEST(Focus, ThoseFarFromItAreFoundFrightenedAndStopped) {
    World world = world_of({.level = street(300, 3)});
    world.set_focus(far_away);
    const PersonId startled = world.add_person({.role = "civilian", .at = {20, 0}});
    const PersonId fenced = add_walker(world, {200, 0}, {290, 0});
    run_for(world, 5);
    ASSERT_TRUE(is_far(world, startled) && is_far(world, fenced));
    std::vector<Body> found;
    world.bodies_near({position_of(world, fenced)}, 0.5F, found);
    EXPECT_EQ(found.size(), 1U);

    const Point blast = position_of(world, startled) - Point{4, 0};
    const double fence = position_of(world, fenced).x + 1.5;
    ASSERT_TRUE(world.report_blast({blast}));
    ASSERT_TRUE(world.set_obstacle({.id = "fence", .outline = rectangle({fence, -3}, {fence + 0.2, 3})}));
    run_for(world, 5, [&] { EXPECT_LT(position_of(world, fenced).x, fence); });
    EXPECT_GT(distance(position_of(world, startled), blast), 12);
}

TEST(Focus, IsTheSameOnThreadsAfterALoadAndInAReplay) {
    const auto drive = [](World& world, double seconds) {
        run_for(world, seconds, [&] { world.set_focus(std::array{Point{6 * world.time(), 80}}, 30); });
    };
    WorldDefinition definition{.level = generate_town({4, 4}), .people = 1500, .records = true};
    World alone = world_of(definition);
    World loaded = world_of(definition);
    World unfocused = world_of(definition);
    definition.parallel_for = make_thread_pool(2);
    World threaded = world_of(definition);
    for (World* const world : {&alone, &threaded}) drive(*world, 10.1);
    ASSERT_TRUE(loaded.load(alone.save()));
    for (World* const world : {&alone, &threaded, &loaded}) drive(*world, 10);
    run_for(unfocused, alone.time());
    EXPECT_EQ(alone.hash(), threaded.hash());
    EXPECT_EQ(alone.hash(), loaded.hash());
    EXPECT_NE(position_of(alone, alone.bodies().front().id),
              position_of(unfocused, unfocused.bodies().front().id));
    const Replay replay = *World::replay(alone.recording());
    EXPECT_EQ(replay.differs_in, "");
    EXPECT_EQ(replay.hash, alone.hash());

    // On other ground only the durable sections are read.
    World edited = world_of({.level = generate_town({4, 5})});
    ASSERT_TRUE(edited.load(alone.save()));
    run_for(edited, 1);
    EXPECT_GT(
        std::ranges::count_if(edited.bodies(), [&](const Body& body) { return is_far(edited, body.id); }),
        500);
}

TEST(Focus, ABadOneIsRefusedAndChangesNothing) {
    World world = world_of({.level = street(50, 3), .people = 5});
    ASSERT_TRUE(world.set_focus(std::array{Point{1, 2}}));
    const std::uint64_t before = world.hash();
    EXPECT_EQ(world.set_focus(std::array{Point{}, Point{1e9, 0}}).error().place, "cameras[1]");
    EXPECT_EQ(world.set_focus(std::array{Point{std::nan(""), 0}}).error().place, "cameras[0]");
    EXPECT_EQ(world.set_focus(far_away, -1).error().place, "range");
    EXPECT_EQ(world.set_focus(std::vector<Point>(257)).error().place, "cameras");
    EXPECT_EQ(world.hash(), before);
}

TEST(Focus, ASceneCanGiveOne) {
    const Scratch folder;
    const auto start = [&](const std::string& focus) {
        return Playback::start(
            scene_from(folder.write("scene.json", R"({"level": {"paths": [{"points": [[0, 0], [600, 0]]}]},
            "people": [{"id": "a", "at": [10, 0]}, {"id": "b", "at": [500, 0]}], "focus": )" +
                                                      focus + "}")));
    };
    Result<Playback> playback = start("[[0, 0]]");
    World& world = playback->world();
    run_for(world, 1);
    EXPECT_FALSE(is_far(world, *world.find_person("a")));
    EXPECT_TRUE(is_far(world, *world.find_person("b")));
    EXPECT_THAT(start("[[0, 0], [1e8, 0]]").error().message(), HasSubstr("focus[1]"));
}

}  // namespace
}  // namespace townsfolk::test
