#include "host.hpp"
#include "random.hpp"

namespace townsfolk::test {
namespace {

using Kind = WalkEvent::Kind;

Level square_with(std::vector<Place> places) {
    return {.areas = {{.outline = rectangle({-10, -20}, {70, 20})}}, .places = std::move(places)};
}

/// For the host's navigation the level has its places and no ground.
class EitherWay : public testing::TestWithParam<MovedBy> {
protected:
    static bool navigates() { return GetParam() == MovedBy::host_navigation; }

    static Host host_of(Level level, int people = 0, const Content& content = {}) {
        if (navigates()) level = {.places = level.places};
        Host host(world_of({.level = level, .content = content, .people = people, .moved_by = GetParam()}));
        host.lag = 0.25F;
        return host;
    }
};

INSTANTIATE_TEST_SUITE_P(Hosted, EitherWay,
                         testing::Values(MovedBy::host_controller, MovedBy::host_navigation),
                         [](const auto& test) { return test.index == 0 ? "Controller" : "Navigation"; });

TEST_P(EitherWay, ABodyGoesOnlyWhereTheHostTakesIt) {
    Host host = host_of(street(60, 3));
    const PersonId ada = add_walker(host.world, {2, 0}, {50, 0});
    for (int tick = 0; tick < 90; ++tick) host.world.step();
    EXPECT_EQ(position_of(host.world, ada), (Point{2, 0}));
    ASSERT_TRUE(host.run_until(70, [&] { return host.count(Kind::arrived) > 0; }));
    host.run(2);
    EXPECT_LT(distance(position_of(host.world, ada), {50, 0}), 0.5);
    EXPECT_EQ(host.count(Kind::stuck), 0);
}

TEST_P(EitherWay, HeldForTenSecondsItIsStuckFreesItsSlotAndPlansAnew) {
    for (const bool is_held : {true, false}) {
        Host host = host_of(street_with({{.id = "till", .kind = "atm", .at = {40, 1.8}}}));
        const PersonId ada = host.world.add_person({.name = "ada", .at = {25, 0}, .needs = {{"use_atm", 1}}});
        ASSERT_TRUE(host.run_until(30, [&] { return !host.diary.owners.empty(); }));
        if (is_held) host.held.insert(entity_of(ada));
        host.run(10);
        EXPECT_EQ(host.count(Kind::stuck), is_held ? 1 : 0);
        EXPECT_EQ(host.diary.count("use_atm", Ending::stuck), is_held ? 1 : 0);
        EXPECT_EQ(host.diary.owners.empty(), is_held);
        host.held.clear();
        const Point was = position_of(host.world, ada);
        EXPECT_TRUE(host.run_until(60, [&] { return distance(position_of(host.world, ada), was) > 1.5; }));
    }
}

TEST_P(EitherWay, TeleportedOffABenchItFreesTheSlot) {
    Host host = host_of(street_with({{.id = "seat", .kind = "bench", .at = {40, 1}}}));
    const PersonId ada = host.world.add_person({.role = "idler", .at = {35, 0}});
    ASSERT_TRUE(host.world.use_place(ada, host.world.find_place("seat")));
    host.run(20);
    EXPECT_EQ(host.diary.owners.size(), 1);
    host.character(ada).at.at = {5, 0};
    host.run(0.5);
    EXPECT_TRUE(host.diary.owners.empty());
}

TEST_P(EitherWay, TeleportedOnItsWayItStillArrives) {
    const Level corner{.paths = {{.points = {{0, 0}, {40, 0}, {40, 40}}}}};
    for (const Point to : {Point{40, 38}, Point{1, 0}, Point{20, 12}}) {
        Host host = host_of(corner);
        const PersonId ada = add_walker(host.world, {10, 0}, {40, 20});
        host.run(5);
        host.character(ada).at.at = to;
        EXPECT_TRUE(host.run_until(90, [&] { return host.count(Kind::arrived) > 0; })) << to.x;
        EXPECT_LT(distance(position_of(host.world, ada), {40, 20}), 0.6) << to.x;
        EXPECT_EQ(host.count(Kind::stuck), 0) << to.x;
    }
}

TEST_P(EitherWay, ATownLivesAsItDoesWhenTheLibraryMovesIt) {
    const Level town = generate_town({3, 3});
    // Otherwise too few look in a window or have a dog for two counts to be compared.
    const Content content =
        content_of(R"({"needs": {"window_shop": {"chance": 0.6}}, "roles": {"dog_walker": {"share": 4}}})");
    // A host that navigates walks them over the blocks too, where fewer would hardly meet.
    Host own(world_of({.level = town, .content = content, .people = 700}));
    Host host = host_of(town, 700, content);
    host.frame = 1.0 / 47;
    own.run(150);
    host.run(150);
    for (const char* need : {"sit", "greet", "window_shop", "check_phone", "sniff"}) {
        EXPECT_GT(host.diary.count(need, Ending::done), own.diary.count(need, Ending::done) / 3) << need;
        EXPECT_GT(own.diary.count(need, Ending::done), 0) << need;
    }
    EXPECT_GT(host.lines.size(), own.lines.size() / 3);
    EXPECT_LE(host.count(Kind::stuck), 2);

    // A companion may sit on after its leader has left, whoever moves them, but then catches up.
    const auto is_with_leader = [&](PersonId who) {
        const Result<Body> body = host.world.body_of(who);
        const Result<Body> leader = host.world.body_of(host.world.leader_of(who));
        return !body || !leader || distance(leader->position, body->position) < 12;
    };
    std::vector<PersonId> parted;
    for (const Body& body : host.world.bodies()) {
        if (host.world.leader_of(body.id) != PersonId{}) parted.push_back(body.id);
    }
    const std::size_t followers = parted.size();
    std::erase_if(parted, is_with_leader);
    EXPECT_LT(3 * parted.size(), followers);
    EXPECT_TRUE(host.run_until(240, [&] {
        std::erase_if(parted, is_with_leader);
        return parted.empty();
    }));
}

TEST_P(EitherWay, AKnownHazardIsKeptOutOf) {
    for (const double confidence : {0.3, 1.0}) {
        Host host = host_of(square_with({}));
        ASSERT_TRUE(host.world.add_zone(
            {.id = "fire", .type = "fire", .at = {30, 0}, .radius = 4, .damage_per_second = 1}));
        ASSERT_TRUE(host.world.add_person(
            {.role = "walker", .goal = Point{60, 0}, .personality = {.confidence = confidence}}));
        EXPECT_TRUE(host.run_until(120, [&] { return host.count(Kind::arrived) > 0; }));
        EXPECT_EQ(host.damage > 0, confidence == 1) << "only the bold go through";
    }
}

TEST_P(EitherWay, AShotMakesPeopleRunAndThenStop) {
    Host host = host_of(square_with({}));
    const PersonId ada =
        host.world.add_person({.role = "idler", .at = {20, 0}, .personality = {.confidence = 0.5}});
    host.run(3);
    EXPECT_LT(distance(position_of(host.world, ada), {20, 0}), 0.1);
    ASSERT_TRUE(host.world.dash(ada, {4, 0}, 3));
    host.run(6);
    EXPECT_NEAR(position_of(host.world, ada).x, 31, 2.5);
    EXPECT_LT(length(host.character(ada).velocity), 0.1);

    const PersonId ben = host.world.add_person({.personality = {.confidence = 0.5}});
    host.world.report_shot({{-5, 0}}, {{-3, 0}});
    EXPECT_TRUE(host.run_until(6, [&] { return position_of(host.world, ben).x > 8; }));
    EXPECT_EQ(host.diary.count("flee"), 1);
}

TEST_P(EitherWay, ASaveGoesOnAsIfNothingHadHappened) {
    Host host = host_of(generate_town({3, 3}), 80);
    host.lag = 0;
    host.run(20.1);
    Host other = host_of(generate_town({3, 3}));
    other.lag = 0;
    ASSERT_TRUE(other.world.load(host.world.save()));
    // The host's own state is its own to save.
    for (const Body& body : host.world.bodies()) other.character(body.id) = host.character(body.id);
    other.diary = host.diary;
    host.run(20);
    other.run(20);
    EXPECT_EQ(other.world.hash(), host.world.hash());
}

TEST(Hosted, AControllerIsToldHowToAvoidOthersAndKeepToTheGround) {
    const WorldDefinition busy{.level = generate_town({3, 3}),
                               .people = 900,
                               .roles = {{"walker"}},
                               .moved_by = MovedBy::host_controller};
    for (const float lag : {0.0F, 0.25F}) {
        Host host(world_of(busy));
        host.lag = lag;
        const Quality quality = host.run(40);
        EXPECT_LT(quality.overlap, lag == 0 ? 0.001 : 0.01) << lag;
        EXPECT_LT(quality.off_ground, lag == 0 ? 1e-9 : 0.001) << lag;
        EXPECT_LT(quality.stuck, 0.001) << lag;
        EXPECT_GT(quality.progress, 1.1) << lag;
    }
}

TEST(Hosted, OthersStepRoundABodyThatIsHeld) {
    Host host(world_of({.level = street(60, 3)}));
    const PersonId ada = host.world.add_person(
        {.role = "walker", .at = {20, -0.5}, .goal = Point{55, -0.5}, .moved_by = MovedBy::host_controller});
    host.held.insert(entity_of(ada));
    add_walker(host.world, {14, -0.5}, {40, -0.5});
    double closest = 9;
    EXPECT_TRUE(host.run_until(40, [&] {
        closest = std::min(closest, closest_pair(host.world));
        return host.count(Kind::arrived) > 0;
    }));
    EXPECT_GT(closest, 0.45);
}

TEST(Hosted, TheMoverCanBeChangedAtAnyTime) {
    Host host(world_of({.level = generate_town({3, 3}), .people = 120}));
    const PersonId ada = add_walker(host.world, {0, 0}, {150, 150});
    Dice dice(1, Purpose::route, 0);
    Point before = position_of(host.world, ada);
    EXPECT_TRUE(host.run_until(400, [&] {
        const std::span<const Body> bodies = host.world.bodies();
        const PersonId who = host.world.ticks() % 7 == 0 ? ada : bodies[dice.below(count_of(bodies))].id;
        EXPECT_TRUE(host.world.set_moved_by(who, static_cast<MovedBy>(dice.below(who == ada ? 2 : 3))));
        const Point now = position_of(host.world, ada);
        EXPECT_LT(distance(std::exchange(before, now), now), 0.3);
        return distance(now, host.world.nearest_ground({{150, 150}})->at) < 1;
    }));
    for (const Body& body : std::vector(host.world.bodies().begin(), host.world.bodies().end())) {
        host.world.set_moved_by(body.id, MovedBy::library);
        const Body handed_back = *host.world.body_of(body.id);
        EXPECT_TRUE(handed_back.is_in_flight || host.world.is_on_ground({handed_back.position}));
    }
}

TEST(Hosted, EachAnswerEndsTheActivityInItsOwnWay) {
    for (const auto& [answer, ending] :
         {std::pair(Answer::done, Ending::done), std::pair(Answer::failed, Ending::no_route),
          std::pair(Answer::interrupted, Ending::interrupted)}) {
        Host host(world_of(
            {.level = {.places = {{.kind = "atm", .at = {10, 0}}}}, .moved_by = MovedBy::host_navigation}));
        host.answer = answer;
        ASSERT_TRUE(host.world.add_person({.at = {5, 0}, .needs = {{"use_atm", 1}}}));
        EXPECT_TRUE(host.run_until(90, [&] { return host.diary.count("use_atm", ending) > 0; }))
            << text_of(ending);
    }
}

TEST(Hosted, AnAnswerToAnOldDestinationIsIgnored) {
    Host host(world_of({.moved_by = MovedBy::host_navigation}));
    const PersonId ada = add_walker(host.world, {0, 0}, {50, 0});
    host.step();
    const Ticket old = host.orders.back().ticket;
    host.world.send_to(ada, {{0, 50}, 2, 7.5F});
    host.world.answer(old, Answer::done);
    host.run(1);
    EXPECT_EQ(host.count(Kind::arrived), 0);
    EXPECT_EQ(host.orders.back().to.height, 7.5F);
    EXPECT_EQ(host.orders.back().to.layer, 2);
    host.world.answer(host.orders.back().ticket, Answer::done);
    host.step();
    EXPECT_EQ(host.count(Kind::arrived), 1);
    EXPECT_EQ(host.orders.back().kind, Destination::Kind::stop);
}

TEST(Hosted, AFollowerWhoHasCaughtUpIsNotStuck) {
    Host host(world_of({.moved_by = MovedBy::host_navigation}));
    const PersonId ada = host.world.add_person({.role = "idler"});
    const PersonId ben = host.world.add_person({.at = {12, 0}, .companion = ada});
    host.run(30);
    EXPECT_LT(distance(position_of(host.world, ben), {}), 2);
    EXPECT_EQ(host.count(Kind::stuck), 0);
}

TEST(Hosted, WanderersGoFromPlaceToPlace) {
    Level level;
    for (const Point at : {Point{0, 0}, Point{300, 0}, Point{0, 40}})
        level.places.push_back({.kind = "work", .at = at, .height = static_cast<float>(at.x - 1200.125)});
    for (const char* role : {"civilian", "roamer", "jogger", "foot_officer", "walker"}) {
        Host host(
            world_of({.level = level, .people = 3, .roles = {{role}}, .moved_by = MovedBy::host_navigation}));
        host.run(300);
        std::set<std::string> visited;
        for (const DestinationEvent& order : host.orders) {
            if (order.kind != Destination::Kind::go) continue;
            const PlaceInfo& place = *std::ranges::min_element(
                host.world.places(), {},
                [&](const PlaceInfo& each) { return distance(each.at, order.to.at); });
            EXPECT_LT(distance(place.at, order.to.at), 3.5) << role;
            EXPECT_EQ(order.to.height, place.slots.front().height) << role;
            visited.insert(place.id);
        }
        EXPECT_GE(visited.size(), 2) << role;
    }
}

struct Upstairs {
    bool is_greeted = false;
    bool is_witnessed = false;
};

Upstairs meet(int layer, const std::function<bool(Location, Location)>& sight = {}) {
    Host host(world_of({.sight = sight, .moved_by = MovedBy::host_navigation}));
    const PersonId me = host.world.add_player({.name = "me", .height = 0.25F});
    const PersonId ada = host.world.add_person({.name = "ada", .role = "idler", .at = {1, 0}});
    host.character(ada).at = {{1, 0}, layer, 4};
    host.world.report_bodies(std::array{BodyReport{ada, {1, 0}, 4, layer}});
    host.run(5);
    EXPECT_EQ(host.world.body_of(ada)->height, 4);
    host.world.report_face(me, 1);
    host.run(1);
    return {std::ranges::count(host.lines, std::pair<std::string, std::string>("ada", "me")) > 0,
            !host.world.standing().opinions_of(host.world.identity_of(ada)).empty()};
}

TEST(Hosted, NobodyGreetsOrWitnessesThroughAFloorOrWhatTheHostSaysIsAWall) {
    const auto always = [](Location, Location) { return true; };
    const auto by_height = [](Location from, Location to) {
        return std::abs(from.height - to.height) != 3.75F;
    };
    for (const Upstairs apart : {meet(1), meet(1, always), meet(0, by_height)}) {
        EXPECT_FALSE(apart.is_greeted);
        EXPECT_FALSE(apart.is_witnessed);
    }
    for (const Upstairs together : {meet(0), meet(0, always)}) {
        EXPECT_TRUE(together.is_greeted);
        EXPECT_TRUE(together.is_witnessed);
    }
}

TEST(Hosted, FaultyCallsChangeNothing) {
    World world = world_of({.level = street(20, 3), .moved_by = MovedBy::host_controller});
    const PersonId ada = world.add_person({.at = {5, 0}});
    const PersonId ben = world.add_person({.name = "ben", .at = {9, 0}, .moved_by = MovedBy::library});
    const PersonId me = world.add_player({});
    const std::uint64_t hash = world.hash();
    const auto fault_of = [&](BodyReport second) {
        const Status status = world.report_bodies(std::array{BodyReport{ada, {6, 0}}, second});
        return status ? "" : status.error().message();
    };
    EXPECT_THAT(fault_of({ada, {NAN, 0}}), HasSubstr("bodies[1].position"));
    EXPECT_THAT(fault_of({ada, {}, NAN}), HasSubstr("bodies[1].height"));
    EXPECT_THAT(fault_of({ada, {}, 0, 99}), HasSubstr("bodies[1].layer"));
    EXPECT_FALSE(world.set_moved_by(me, MovedBy::host_controller));
    EXPECT_EQ(world.hash(), hash);
    for (const PersonId passed_over : {PersonId{77, 3}, ben, me})
        EXPECT_EQ(fault_of({passed_over, {15, 0}}), "");
    EXPECT_EQ(position_of(world, ben), (Point{9, 0}));
    EXPECT_NE(world.hash(), hash);

    EXPECT_FALSE(World::create({.moved_by = MovedBy::host_controller}));
    EXPECT_FALSE(World::create({.people = 5, .moved_by = MovedBy::host_navigation}));
    World bare = world_of({.moved_by = MovedBy::host_navigation});
    EXPECT_FALSE(bare.set_moved_by(bare.add_person({}), MovedBy::library));
}

}  // namespace
}  // namespace townsfolk::test
