#include <set>

#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

/// One person of a role, alone in a small town, and what was seen of it.
struct Followed {
    explicit Followed(const std::string& role, double seconds, double start_time = 12 * 3600,
                      std::uint64_t seed = 1)
        : world(world_of({.level = generate_town({4, 4}), .seed = seed, .start_time = start_time})),
          who(world.add_person({.name = "one", .role = role, .at = {85, 85}})),
          start(position_of(world, who)) {
        watched = run_for(world, seconds, [&] {
            diary.read(world);
            if (const Result<Body> body = world.body_of(who); body && world.ticks() % 30 == 0)
                bodies.push_back(*body);
        });
    }

    [[nodiscard]] double share(const std::function<bool(const Body&)>& holds) const {
        return static_cast<double>(std::ranges::count_if(bodies, holds)) / static_cast<double>(bodies.size());
    }
    [[nodiscard]] double share_faster_than(float speed) const {
        return share([&](const Body& body) { return length(body.velocity) > speed; });
    }
    /// How often it came back to its start from more than 60 m away.
    [[nodiscard]] int laps() const {
        int count = 0;
        bool is_away = false;
        for (const Body& body : bodies) {
            const double away = distance(body.position, start);
            count += is_away && away < 6 ? 1 : 0;
            is_away = away > 60 || (is_away && away >= 6);
        }
        return count;
    }
    [[nodiscard]] double metres_from(const std::string& kind, Point at) const {
        double least = 1e9;
        for (const PlaceInfo& place : world.places())
            least = std::min(least, place.kind == kind ? distance(place.at, at) : 1e9);
        return least;
    }

    World world;
    PersonId who;
    Point start;
    Diary diary;
    Watched watched;
    std::vector<Body> bodies;
};

TEST(Roles, ACommuterShuttlesAndLingersWhereACivilianDoesNotComeBack) {
    const Followed commuter("commuter", 2400);
    EXPECT_GE(commuter.laps(), 2);
    EXPECT_GT(
        commuter.share([&](const Body& body) { return commuter.world.text_of(body.activity) == "linger"; }),
        0.02);
    // A civilian can pass its start by chance, so one walk tells little.
    const auto laps_of = [](const std::string& role) {
        int laps = 0;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) laps += Followed(role, 2400, 12 * 3600, seed).laps();
        return laps;
    };
    EXPECT_LT(laps_of("civilian"), laps_of("commuter"));
}

TEST(Roles, AJoggerLapsAtARunAndAnOfficerAtAWalk) {
    const Followed jogger("jogger", 1500);
    EXPECT_GE(jogger.laps(), 3);
    EXPECT_GT(jogger.share([](const Body& body) { return body.gait == Gait::run; }), 0.7);
    const Followed officer("foot_officer", 1800);
    EXPECT_GE(officer.laps(), 1);
    EXPECT_EQ(officer.share_faster_than(1.6F), 0);
}

TEST(Roles, ASweeperCrawlsWithItsCartAlmostWithoutABreak) {
    const Followed sweeper("street_sweeper", 600);
    EXPECT_GT(sweeper.share_faster_than(0.2F), 0.9);
    EXPECT_EQ(sweeper.share_faster_than(0.6F), 0);
    EXPECT_EQ(sweeper.world.text_of(sweeper.bodies.back().carried), "cart");
}

TEST(Roles, AShopkeeperMindsTheDoorUntilClosingOrTheHostsWord) {
    World world = world_of(
        {.level = street_with({{.id = "shop", .kind = "shop", .at = {40, 1.5}, .hours = "08:00-12:10"}})});
    const PersonId keeper = world.add_person({.role = "shopkeeper", .at = {39, 0}});
    double farthest = 0;
    double at_door = 0;
    run_for(world, 500, [&] {
        const double away = distance(position_of(world, keeper), {40, 1.5});
        farthest = std::max(farthest, away);
        at_door += away < 2 ? 1.0 / 30 : 0;
    });
    EXPECT_GT(at_door, 300);
    EXPECT_THAT(farthest, testing::AllOf(testing::Gt(4), testing::Lt(16)));
    ASSERT_TRUE(world.send_inside(keeper));
    run_for(world, 20);
    EXPECT_EQ(activity_of(world, keeper), "indoors");
    world.hand_back(keeper);
    run_for(world, 20);
    EXPECT_NE(activity_of(world, keeper), "indoors");
    run_for(world, 150);
    EXPECT_EQ(run_for(world, 600).events[WalkEvent::Kind::came_out], 0);
    EXPECT_EQ(activity_of(world, keeper), "indoors");
}

TEST(Roles, ADogSniffsAboutButStaysOnItsLead) {
    World world = world_of({.level = generate_town({3, 3})});
    const PersonId walker = world.add_person({.name = "ada", .role = "dog_walker", .at = {85, 85}});
    const PersonId dog = world.find_person("ada.dog");
    Diary diary;
    double longest = 0;
    Watched watched = run_for(world, 600, [&] {
        diary.read(world);
        if (world.body_of(walker))
            longest = std::max(longest, distance(position_of(world, walker), position_of(world, dog)));
    });
    EXPECT_LE(longest, 2);
    EXPECT_GT(diary.count("sniff"), 5);
    EXPECT_GT(watched.metres_walked[walker.index], 250);
}

TEST(Roles, ASmokerSmokesByADoorAndGoesInThere) {
    Followed smoker("smoker", 400);
    const Body& smoking = smoker.bodies[smoker.bodies.size() - 20];
    EXPECT_EQ(smoker.world.text_of(smoking.animation), "smoke");
    EXPECT_EQ(smoker.world.text_of(smoking.carried), "cigarette");
    EXPECT_LT(
        std::min(smoker.metres_from("home", smoking.position), smoker.metres_from("work", smoking.position)),
        3);
    EXPECT_EQ(smoker.watched.events[WalkEvent::Kind::went_inside], 1);
    EXPECT_LT(distance(smoker.bodies.back().position, smoking.position), 2);
}

TEST(Roles, AVendorStandsBesideAStallAndFacesOut) {
    const Followed vendor("vendor", 400);
    EXPECT_THAT(vendor.diary.owners, testing::IsEmpty());
    const auto places = vendor.world.places();
    const PlaceInfo& stall = *std::ranges::min_element(places, {}, [&](const PlaceInfo& place) {
        return distance(place.at, vendor.bodies.back().position);
    });
    EXPECT_EQ(stall.kind, "stall");
    EXPECT_EQ(vendor.world.text_of(vendor.bodies.back().animation), "tend_stall");
    EXPECT_LT(distance(vendor.bodies.back().position, stall.at), 2);
    EXPECT_GT(dot(vendor.bodies.back().facing, stall.facing), 0.9);
}

TEST(Roles, ASitterRestsAndMovesOn) {
    const Followed sitter("sitter", 1200);
    EXPECT_GE(sitter.diary.count("sit", Ending::done), 3);
    EXPECT_GT(sitter.share_faster_than(0.5F), 0.3);
}

TEST(Roles, ARoamerVeersOffObstaclesAndIsDrawnBack) {
    World world = world_of({.level = {.areas = {{.outline = rectangle({-100, -100}, {100, 100})}},
                                      .buildings = {{.outline = rectangle({3, -10}, {6, 10})}}}});
    const PersonId roamer = world.add_person({.role = "roamer"});
    double farthest = 0;
    Watched watched =
        run_for(world, 1200, [&] { farthest = std::max(farthest, length(position_of(world, roamer))); });
    EXPECT_THAT(farthest, testing::AllOf(testing::Gt(12), testing::Lt(35)));
    EXPECT_GT(watched.metres_walked[roamer.index], 500);
    EXPECT_EQ(watched.quality.stuck + watched.quality.off_ground, 0);
}

TEST(Roles, ADummyKeepsToItsRaisedPostAndIsRevivedThere) {
    World world = world_of({.level = street(40, 3)});
    const PersonId dummy = world.add_person({.role = "dummy", .at = {20, 9}, .layer = 1});
    world.report_blast({{21, 9}, 1});
    EXPECT_FALSE(world.send_to(dummy, {{5, 0}}));
    world.set_dead(dummy, true);
    run_for(world, 5);
    EXPECT_EQ(world.text_of(world.body_of(dummy)->animation), "dead");
    world.set_dead(dummy, false);
    run_for(world, 5);
    EXPECT_EQ(world.text_of(world.body_of(dummy)->animation), "idle");
    EXPECT_EQ(position_of(world, dummy), (Point{20, 9}));
    EXPECT_EQ(world.body_of(dummy)->layer, 1);
}

TEST(Roles, TheTutorialsPostmanJoinsTheCrowdAndDelivers) {
    Content content;
    ASSERT_TRUE(content.add_file(project_file("examples/content/postman.json")));
    const auto deliveries_at = [&](double hour) {
        // Enough people for a small share to be several postmen.
        World world = world_of(
            {.level = generate_town({4, 4}), .content = content, .people = 1600, .start_time = hour * 3600});
        Diary diary;
        diary.follow(world, 240);
        return diary.count("deliver", Ending::done);
    };
    EXPECT_GT(deliveries_at(10), 3);
    EXPECT_EQ(deliveries_at(5), 0);
}

TEST(Roles, OneThatNeedsAPlaceIsRefusedWithoutAndGivenUpWithIt) {
    World world = world_of({.level = street_with({{.id = "stall", .kind = "stall", .at = {20, 2}}})});
    const std::uint64_t before = world.hash();
    EXPECT_THAT(world.add_person({.role = "queuer"}).error().cause, HasSubstr("needs a bus_stop"));
    EXPECT_FALSE(world.add_person({.role = "vendor", .place = {9, 9}}));
    EXPECT_EQ(world.hash(), before);
    const PersonId vendor = world.add_person({.role = "vendor", .at = {18, 0}});
    run_for(world, 10);
    world.remove_place(world.find_place("stall"));
    EXPECT_GT(run_for(world, 20).metres_walked[vendor.index], 10);
}

TEST(Roles, JoggersSweepersAndSmokersShelterFromRain) {
    for (const std::string role : {"jogger", "street_sweeper", "smoker"}) {
        for (const std::uint64_t seed : {1, 2}) {
            for (const bool rains : {true, false}) {
                Followed one(role, 60, 12 * 3600, seed);
                one.world.set_state("rain", rains);
                one.diary.follow(one.world, 150);
                EXPECT_EQ(one.diary.count("shelter") > 0, rains) << role;
            }
        }
    }
}

TEST(Roles, AnOfficerWalksItsOwnBeatEachDay) {
    for (const std::uint64_t seed : {1, 2}) {
        Level level = generate_town({6, 6});
        const auto station = std::ranges::find(level.places, "work", &Place::kind);
        station->id = "station";
        World world =
            world_of({.level = level, .seed = seed, .start_time = 9 * 3600, .ticks_per_second = 10});
        for (const char* const id : {"ada", "ben"})
            ASSERT_TRUE(world.add_resident({.id = id, .work = "station", .job = "officer"}));
        // The junctions that each has been nearest to.
        using Squares = std::set<std::pair<long, long>>;
        std::array<std::map<std::string, Squares>, 2> days;
        for (std::map<std::string, Squares>& beats : days) {
            run_for(world, 10'000, [&] {
                for (const Body& body : world.bodies()) {
                    if (world.text_of(body.activity) == "patrol")
                        beats[world.name_of(body.id)].emplace(std::lround(body.position.x / 80),
                                                              std::lround(body.position.y / 80));
                }
            });
            ASSERT_TRUE(world.skip(24 - 10'000 / 3600.0));
        }
        EXPECT_GE(days[0]["ada"].size(), 3U);
        EXPECT_EQ(days[0], days[1]);
        EXPECT_NE(days[0]["ada"], days[0]["ben"]);
    }
}

TEST(Roles, AnOfficerSeldomTurnsOnItsHeel) {
    const std::string there_and_back = R"({"roles": {"foot_officer": {"routine": [
        {"do": "mark", "name": "a", "distance": [80, 200]}, {"do": "go_to", "to": "a"},
        {"do": "mark", "name": "b", "distance": [80, 200]}, {"do": "go_to", "to": "b"}, {"do": "go_to", "to": "start"}]}}})";
    // Walks by a spot again within ten metres, the other way.
    const auto turns_of = [](std::uint64_t seed, const std::string& content) {
        World world =
            world_of({.level = generate_town({6, 6}), .content = content_of(content), .seed = seed});
        std::map<std::uint32_t, std::vector<Point>> trails;
        for (int nth = 0; nth < 12; ++nth)
            EXPECT_TRUE(world.add_person(
                {.role = "foot_officer", .at = world.places()[world.places().size() * nth / 12].at}));
        int turns = 0;
        run_for(world, 900, [&] {
            for (const Body& body : world.bodies()) {
                std::vector<Point>& trail = trails[body.id.index];
                if (!trail.empty() && distance(trail.back(), body.position) < 5) continue;
                trail.push_back(body.position);
                turns += trail.size() > 4 && distance(trail.back(), trail.end()[-5]) < 4.5 ? 1 : 0;
            }
        });
        for (const auto& trail : trails) EXPECT_GT(trail.second.size(), 150U);
        return turns;
    };
    for (const std::uint64_t seed : {1, 2})
        EXPECT_LT(turns_of(seed, "{}"), 0.5 * turns_of(seed, there_and_back));
}

}  // namespace
}  // namespace townsfolk::test
