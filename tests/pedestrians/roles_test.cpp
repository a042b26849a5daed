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

}  // namespace
}  // namespace townsfolk::test
