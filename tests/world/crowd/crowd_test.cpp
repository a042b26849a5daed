#include <set>

#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

constexpr double hour_seconds = 3600;

std::set<std::string> roles_in(const World& world) {
    std::set<std::string> roles;
    for (const Body& body : world.bodies()) roles.emplace(world.text_of(body.role));
    return roles;
}

/// Of the first residents, the share who are indoors at work.
double share_at_work(const World& world) {
    int count = 0;
    for (int resident = 1; resident <= 500; ++resident) {
        const Whereabouts found = *world.whereabouts("#" + std::to_string(resident));
        count += !found.is_outdoors && found.inside == found.work ? 1 : 0;
    }
    return count / 500.0;
}

TEST(LongCrowd, ADayHasTwoRushHoursANightAndEveryRole) {
    World world = world_of({.level = generate_town({4, 4}),
                            .people = 120,
                            .start_time = 3 * hour_seconds,
                            .ticks_per_second = 10});
    std::map<int, int> out;
    std::map<int, double> at_work;
    std::set<std::string> roles;
    std::size_t at_doors = 0;
    std::size_t elsewhere = 0;
    for (int half = 6; half < 54; ++half) {
        out[half] = world.crowd().outdoors;
        at_work[half] = share_at_work(world);
        if (half == 46) {
            EXPECT_FALSE(roles_in(world).contains("shopkeeper"));
        }
        Watched watched = run_for(world, 1800, [&] {
            if (world.ticks() % 1200 == 0) roles.merge(roles_in(world));
            for (const WalkEvent& event : world.events().walks) {
                const bool is_resident = event.kind == WalkEvent::Kind::vanished &&
                                         std::stoi(world.name_of(event.who).substr(1)) <= 968;
                elsewhere += is_resident ? 1 : 0;
            }
        });
        EXPECT_LE(watched.quality.stuck, 0.003) << half;
        at_doors += watched.events[WalkEvent::Kind::went_inside];
    }
    EXPECT_THAT(roles, testing::SizeIs(12));
    EXPECT_GT(std::min(out[17], out[35]), 105);
    EXPECT_LT(std::max(out[21], out[29]), 65);
    EXPECT_LT(out[53], 10);
    EXPECT_GT(at_work[22], at_work[8] + 0.25);
    EXPECT_LT(at_work[44], at_work[22] - 0.25);
    EXPECT_LT(elsewhere * 50, at_doors);
}

TEST(Crowd, AFixedMixIgnoresTheHourAndReplacesWhoLeaves) {
    World world = world_of({.level = generate_town({3, 3}),
                            .people = 50,
                            .roles = {{"walker", 3}, {"jogger", 2}},
                            .start_time = 3 * hour_seconds});
    EXPECT_EQ(std::ranges::count_if(world.bodies(),
                                    [&](const Body& body) { return world.text_of(body.role) == "jogger"; }),
              20);
    world.remove_person(world.find_person("#1"));
    run_for(world, 2);
    EXPECT_EQ(world.bodies().size(), 50U);
    EXPECT_FALSE(world.whereabouts("#1"));
    EXPECT_LT(world_of({.level = generate_town({3, 3}), .people = 50, .start_time = 3 * hour_seconds})
                  .bodies()
                  .size(),
              5U);
}

TEST(Crowd, OnBareRoadsRolesWithoutAPlaceAreLeftOut) {
    World world = world_of({.level = {.roads = {{.points = {{0, 0}, {900, 0}}}}}, .people = 200});
    EXPECT_THAT(world.crowd().left_out,
                testing::UnorderedElementsAre("shopkeeper", "smoker", "vendor", "queuer", "sitter"));
    EXPECT_EQ(world.crowd().outdoors, 86);
    EXPECT_FALSE(roles_in(world).contains("vendor"));
    EXPECT_THAT(world_of({.level = generate_town(), .people = 200}).crowd().left_out, testing::IsEmpty());
}

TEST(Crowd, ADistrictHasItsOwnNumbers) {
    const auto share_in_west = [](const std::string& content) {
        const World world = world_of(
            {.level = {.paths = {{.points = {{0, 0}, {6000, 0}}}}, .terrains = {{"docks", {1500, 0}, 1500}}},
             .content = content_of(content),
             .people = 3000});
        return static_cast<double>(std::ranges::count_if(
                   world.bodies(), [](const Body& body) { return body.position.x < 3000; })) /
               static_cast<double>(world.bodies().size());
    };
    EXPECT_NEAR(share_in_west("{}"), 0.5, 0.08);
    EXPECT_NEAR(share_in_west(R"({"crowd": {"districts": {"docks": {"out": 0.25}}}})"), 0.2, 0.08);
}

class CrowdRoundAPlayer : public testing::Test {
protected:
    void SetUp() override { world.step(); }

    void walk(double seconds, const std::function<Point(double)>& path,
              const std::function<void()>& after = {}) {
        const double start = world.time();
        run_for(world, seconds, [&] {
            if (after) after();
            world.move_player(player, path(world.time() - start), {1, 0});
        });
    }

    [[nodiscard]] std::ptrdiff_t bodies_within(Point centre, double radius) const {
        return std::ranges::count_if(
            world.bodies(), [&](const Body& body) { return distance(body.position, centre) < radius; });
    }

    /// With no plans, since whoever is in one keeps its body however far off the player is.
    World world = world_of({.level = generate_town({10, 8}),
                            .content = content_of(R"({"standing": {"plansADay": 0}})"),
                            .people = 1500});
    PersonId player = world.add_player({.at = {300, 300}});
};

TEST_F(CrowdRoundAPlayer, NoBodyComesOrGoesInViewExceptAtADoor) {
    std::map<std::string, Point> before;
    int changes = 0;
    const auto check = [&](Point at) {
        ++changes;
        if (distance(at, position_of(world, player)) > 70) return;
        EXPECT_TRUE(std::ranges::any_of(
            world.places(), [&](const PlaceInfo& place) { return distance(place.slots[0].at, at) < 3; }))
            << at.x << " " << at.y;
    };
    walk(
        200, [](double time) { return Point{300 + 2.5 * time, 300}; },
        [&] {
            std::map<std::string, Point> now;
            for (const Body& body : world.bodies()) now[world.name_of(body.id)] = body.position;
            for (const auto& [name, at] : now) {
                if (!before.empty() && !before.contains(name)) check(at);
            }
            for (const auto& [name, at] : before) {
                if (!now.contains(name)) check(at);
            }
            before = std::move(now);
        });
    EXPECT_GT(changes, 200);
    EXPECT_LT(std::ssize(world.bodies()), world.crowd().outdoors / 4);
    EXPECT_EQ(bodies_within(position_of(world, player), 145), std::ssize(world.bodies()));
}

TEST_F(CrowdRoundAPlayer, PacingToAndFroCausesNoChurn) {
    const auto churn = [&](double swing) {
        std::map<std::string, int> changes;
        walk(
            120,
            [&](double time) { return Point{300 + swing * std::abs(std::fmod(time, 20) - 10) / 10, 300}; },
            [&] {
                for (const WalkEvent& event : world.events().walks) {
                    if (event.kind == WalkEvent::Kind::appeared || event.kind == WalkEvent::Kind::vanished)
                        ++changes[world.name_of(event.who)];
                }
            });
        return std::ranges::count_if(changes, [](const auto& person) { return person.second > 3; });
    };
    EXPECT_EQ(churn(12), 0);
    EXPECT_GT(churn(90), 10);
}

TEST_F(CrowdRoundAPlayer, SomeoneMetAgainIsTheSamePersonFartherOn) {
    std::map<std::string, std::pair<Body, Whereabouts>> known;
    for (const Body& body : world.bodies()) {
        if (world.text_of(body.role) == "civilian")
            known.emplace(world.name_of(body.id),
                          std::pair(body, *world.whereabouts(world.name_of(body.id))));
    }
    world.move_player(player, {800, 600}, {1, 0});
    run_for(world, 60);
    int met = 0;
    double moved = 0;
    for (const auto& [name, then] : known) {
        const Whereabouts now = *world.whereabouts(name);
        if (!now.is_outdoors) continue;
        world.move_player(player, {800, 600}, {1, 0});
        world.move_player(player, now.location.at, {1, 0});
        world.step();
        const Result<Body> body = world.body_of(world.find_person(name));
        if (!body) continue;
        ++met;
        EXPECT_EQ(body->role, then.first.role);
        EXPECT_EQ(now.home, then.second.home);
        EXPECT_LT(distance(body->position, then.first.position), 130);
        moved += distance(body->position, then.first.position);
    }
    EXPECT_GT(met, std::ssize(known) * 3 / 4);
    EXPECT_GT(moved / met, 30);
}

TEST_F(CrowdRoundAPlayer, AfterATeleportTheStreetIsFullAtOnceForEachPlayer) {
    EXPECT_EQ(bodies_within({700, 500}, 70), 0);
    const PersonId second = world.add_player({.at = {100, 100}});
    world.step();
    world.move_player(second, {700, 500}, {1, 0});
    world.step();
    EXPECT_GT(bodies_within({700, 500}, 70), 15);
    EXPECT_GT(bodies_within({300, 300}, 70), 15);
    EXPECT_EQ(bodies_within({100, 100}, 50), 0);
}

TEST_F(CrowdRoundAPlayer, AfterASkipEverybodyIsWhereTheHourHasThem) {
    world.skip(15);
    EXPECT_LT(world.crowd().outdoors, 60);
    EXPECT_LT(share_at_work(world), 0.02);
    EXPECT_FALSE(roles_in(world).contains("shopkeeper"));
    world.skip(5.5);
    EXPECT_EQ(world.crowd().outdoors, 0.93 * 1500);
    EXPECT_GT(bodies_within({300, 300}, 70), 15);
    EXPECT_GT(std::ranges::count_if(world.bodies(),
                                    [&](const Body& body) { return world.text_of(body.role) == "commuter"; }),
              std::ssize(world.bodies()) / 3);
    world.skip(3);
    EXPECT_GT(share_at_work(world), 0.3);
}

TEST(Crowd, VisitorsDoNotPackASmallShop) {
    for (const std::uint64_t seed : {1, 2}) {
        for (const double area : {100, 5000}) {
            const Level level =
                street_with({{.kind = "home", .at = {10, 1.5}},
                             {.id = "shop", .kind = "shop", .at = {40, 1.5}, .floor_area = area}});
            World world = world_of({.level = level,
                                    .people = 40,
                                    .seed = seed,
                                    .start_time = 17 * 3600,
                                    .ticks_per_second = 10});
            run_for(world, 1200);
            const std::vector<std::string> inside = *world.people_at("shop");
            const auto visitors = std::ranges::count_if(inside, [&](const std::string& who) {
                return world.explain_by_id(who)->find("visitor") != std::string::npos;
            });
            EXPECT_EQ(visitors < 45, area == 100) << visitors;
        }
    }
}

}  // namespace
}  // namespace townsfolk::test
