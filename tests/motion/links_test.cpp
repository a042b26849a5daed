#include "meshes.hpp"
#include "save_support.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk::test {
namespace {

/// Two floors, and a ladder between them.
Level with_ladder(OffMeshLink ladder = {}) {
    Level level;
    add_floor(level.mesh, {0, 0}, {20, 10}, 0);
    add_floor(level.mesh, {0, 0}, {10, 10}, 4);
    ladder.id = "ladder";
    ladder.from = {{10.5, 5}};
    ladder.to = {{9.5, 5}, 0, 4};
    ladder.seconds = 4;
    level.links = {ladder};
    return *parse_level(to_json(level));
}

TEST(Links, ALadderIsClimbedInItsTimeWithItsAnimation) {
    World world = world_of({.level = with_ladder({.animation = "climb"})});
    const PersonId who = add_climber(world, {{18, 5}}, {{2, 5}, 0, 4});
    std::vector<double> times;
    double climbing = 0;
    float last = 0;
    EXPECT_EQ(walk_out(world, who, 30,
                       [&] {
                           for (const LinkEvent& event : world.events().links) times.push_back(event.time);
                           const Body body = *world.body_of(who);
                           climbing += world.text_of(body.animation) == "climb" ? 1.0 / 30 : 0;
                           ASSERT_NEAR(std::exchange(last, body.height), body.height, 0.04);
                       })
                  .first,
              WalkEvent::Kind::arrived);
    ASSERT_EQ(times.size(), 2);
    EXPECT_NEAR(times[1] - times[0], 4, 0.35);
    EXPECT_NEAR(climbing, 4, 0.35);
    EXPECT_EQ(last, 4);

    ASSERT_TRUE(world.lock("ladder"));
    ASSERT_TRUE(world.send_to(who, {{18, 5}}));
    EXPECT_EQ(walk_out(world, who, 30).first, WalkEvent::Kind::no_route);
}

TEST(Links, SomeoneKilledOnALadderDoesNotGoOnClimbing) {
    for (const bool is_killed : {false, true}) {
        World world = world_of({.level = with_ladder({.animation = "climb"})});
        const PersonId who = add_climber(world, {{18, 5}}, {{2, 5}, 0, 4});
        while (location_of(world, who).height < 1 && world.time() < 20) world.step();
        ASSERT_TRUE(world.set_dead(who, is_killed));
        run_for(world, 0.5);
        EXPECT_EQ(world.text_of(world.body_of(who)->animation), is_killed ? "dead" : "climb");
        run_for(world, 10);
        EXPECT_EQ(location_of(world, who).height, 4);
        EXPECT_EQ(world.text_of(world.body_of(who)->animation) == "dead", is_killed);
    }
}

TEST(Links, WhoeverGetsOffAQuickOneNeitherJumpsBackNorGlidesOn) {
    for (const double detail : {1.0, 0.5}) {
        Level level;
        level.areas = {{.outline = rectangle({0, 0}, {10, 10})}, {.outline = rectangle({20, 0}, {40, 10})}};
        level.links = {{.id = "slide", .from = {{9, 5}}, .to = {{21, 5}}, .seconds = 2}};
        World world = world_of({.level = level, .detail = detail});
        const PersonId who = add_walker(world, {5, 5}, {35, 5});
        double last = 5;
        float fastest_beyond = 0;
        run_for(world, 25, [&] {
            const Body body = *world.body_of(who);
            ASSERT_GT(body.position.x, std::exchange(last, body.position.x) - 0.01);
            if (body.position.x > 21.1) fastest_beyond = std::max(fastest_beyond, length(body.velocity));
        });
        EXPECT_NEAR(last, 35, 0.5);
        EXPECT_LT(fastest_beyond, 2);
    }
}

TEST(Links, NoMoreThanItsCapacityAreOnItAndAllGetOverBothWays) {
    for (const int capacity : {1, 4}) {
        World world = world_of({.level = with_ladder({.capacity = capacity})});
        for (int row = 1; row < 9; ++row) {
            const Location low{{18, 1.0 * row}};
            const Location high{{2, 1.0 * row}, 0, 4};
            add_climber(world, low, high);
            add_climber(world, high, low);
        }
        int on_it = 0;
        int most = 0;
        const Watched watched = run_for(world, 130, [&] {
            for (const LinkEvent& event : world.events().links) on_it += event.has_entered ? 1 : -1;
            most = std::max(most, on_it);
            if (world.ticks() != 400) return;
            World loaded = world_of({.level = with_ladder({.capacity = capacity})});
            ASSERT_TRUE(loaded.load(world.save()));
            ASSERT_EQ(loaded.hash(), world.hash());
            ASSERT_TRUE(loaded.load(without_resume(world.save())));
            EXPECT_EQ(run_for(loaded, 130).arrivals.size(), 16);
        });
        EXPECT_EQ(most, capacity);
        EXPECT_EQ(watched.arrivals.size(), 16);
        EXPECT_LE(watched.quality.overlap, capacity == 1 ? 0.005 : 0.02);
    }
}

TEST(Links, OneWaitsForTheHostsAnswer) {
    for (const Answer answer : {Answer::done, Answer::failed}) {
        World world = world_of({.level = with_ladder({.host_answers = true})});
        const PersonId who = add_climber(world, {{18, 5}}, {{2, 5}, 0, 4});
        while (world.events().links.empty() && world.time() < 20) world.step();
        const LinkEvent event = world.events().links.at(0);
        EXPECT_EQ(event.link, "ladder");
        EXPECT_EQ(event.to.height, 4);
        run_for(world, 30);
        EXPECT_EQ(location_of(world, who).height, 0);
        EXPECT_THAT(*world.explain(who), HasSubstr("until the game answers"));
        world.answer(event.ticket, answer);
        EXPECT_EQ(walk_out(world, who, 10).first,
                  answer == Answer::done ? WalkEvent::Kind::arrived : WalkEvent::Kind::no_route);
    }
}

TEST(Links, ADoorToAnotherSceneJoinsPathsAndCompanionsFollowThroughIt) {
    Level level{
        .paths = {{.points = {{0, 0}, {40, 0}}, .width = 3}, {.points = {{5000, 0}, {5040, 0}}, .width = 3}}};
    World apart = world_of({.level = level});
    EXPECT_EQ(walk_out(apart, add_walker(apart, {2, 0}, {5002, 0}), 60).first, WalkEvent::Kind::no_route);
    level.links = {{.id = "door", .from = {{25, 1.5}}, .to = {{5020, -1.5}}, .seconds = 1}};
    World world = world_of({.level = level});
    const PersonId who = add_walker(world, {2, 0}, {5002, 0});
    const PersonId mate = world.add_person({.at = {2, 0.7}, .companion = who});
    const Watched watched = run_for(world, 60, [&] {
        for (const Body& body : world.bodies())
            ASSERT_TRUE(world.is_on_ground({body.position}) && length(body.velocity) < 3);
    });
    EXPECT_LT(watched.arrivals.at(who.index), 45);
    EXPECT_LT(distance(position_of(world, who), position_of(world, mate)), 2);

    level.links[0].to.at.y = 30;
    EXPECT_THAT(World::create({.level = level}).error().message(),
                HasSubstr("links[0].to: [5020, 30] has no ground within 3 m"));
}

TEST(Links, ALeaderWaitsAtTheFarEndForItsDogOrCompanion) {
    Level level{
        .paths = {{.points = {{0, 0}, {40, 0}}, .width = 3}, {.points = {{0, 10}, {60, 10}}, .width = 3}}};
    level.links = {{.id = "ladder", .from = {{25, 1}}, .to = {{25, 9}}, .seconds = 8}};
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const std::string company : {"dog", "friend", "none"}) {
            World world = world_of({.level = level, .seed = seed});
            const PersonId who =
                world.add_person({.role = company == "dog" ? "dog_walker" : "walker", .at = {20, 0}});
            ASSERT_TRUE(company != "friend" || world.add_person({.at = {20, 0.7}, .companion = who}));
            ASSERT_TRUE(world.send_to(who, {{55, 10}}));
            const auto is_over = [](const Body& body) { return body.position.y > 8.4; };
            while (!is_over(*world.body_of(who)) && world.time() < 30) world.step();
            run_for(world, 8);
            const double from_landing = distance(position_of(world, who), {25, 9});
            EXPECT_GT(from_landing, 1) << company;
            EXPECT_EQ(from_landing < 4, company != "none") << company;
            EXPECT_TRUE(run_for(world, 60).arrivals.contains(who.index)) << company;
            EXPECT_TRUE(std::ranges::all_of(world.bodies(), is_over));
        }
    }
}

TEST(Links, PairsGetOverTwoThatAreCloseTogetherAndKeepTogether) {
    Level level;
    for (const double y : {0, 10, 20}) level.paths.push_back({.points = {{0, y}, {60, y}}, .width = 3});
    level.links = {{.id = "low", .from = {{25, 0}}, .to = {{25, 10}}, .seconds = 2},
                   {.id = "high", .from = {{28.5, 10}}, .to = {{28.5, 20}}, .seconds = 2}};
    for (const std::uint64_t seed : {1, 2, 3}) {
        World world = world_of({.level = level, .seed = seed});
        std::vector<std::pair<PersonId, PersonId>> pairs;
        for (int nth = 0; nth < 20; ++nth) {
            const Point at{1.0 + 2.9 * nth, 20.0 * (nth % 2)};
            const PersonId who = add_walker(world, at, {58 - 2.9 * nth, 20 - at.y});
            pairs.emplace_back(who, *world.add_person({.at = at + Point{0, 0.6}, .companion = who}));
        }
        std::map<std::uint32_t, double> seconds_apart;
        const Watched watched = run_for(world, 420, [&] {
            for (const auto& [who, mate] : pairs) {
                if (distance(position_of(world, who), position_of(world, mate)) > 6)
                    seconds_apart[who.index] += 1.0 / 30;
            }
        });
        for (const auto& pair : pairs) {
            EXPECT_TRUE(watched.arrivals.contains(pair.first.index));
            EXPECT_LT(seconds_apart[pair.first.index], 45);
        }
    }
}

}  // namespace
}  // namespace townsfolk::test
