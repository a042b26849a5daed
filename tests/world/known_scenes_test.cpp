#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

struct Placement {
    double degrees = 0;
    Point shift;
    std::uint64_t seed = 1;
};

/// The small scenes with known answers, which hold however they are turned, moved and seeded.
class KnownScene : public testing::TestWithParam<Placement> {
protected:
    static Playback start(const std::string& name) {
        Scene scene = scene_from(project_file("tests/scenes/" + name + ".json"));
        const Point turn = direction_at(GetParam().degrees);
        const auto place = [&](Point& point) { point = rotated(point, turn) + GetParam().shift; };
        for (Path& path : scene.world.level.paths) std::ranges::for_each(path.points, place);
        for (Road& road : scene.world.level.roads) std::ranges::for_each(road.points, place);
        for (Scene::Step& step : scene.script) {
            place(step.from);
            place(step.to);
        }
        for (Place& thing : scene.world.level.places) place(thing.at);
        for (Scene::Person& person : scene.people) {
            place(person.definition.at);
            if (person.definition.goal) place(*person.definition.goal);
        }
        scene.world.seed = GetParam().seed;
        return *Playback::start(scene);
    }
};

TEST_P(KnownScene, HeadOnBothArriveWithoutTouching) {
    Playback playback = start("head-on");
    World& world = playback.world();
    double closest = 1e9;
    const Watched watched = run_for(world, 22, [&] { closest = std::min(closest, closest_pair(world)); });
    EXPECT_EQ(watched.arrivals.size(), 2U);
    EXPECT_GT(closest, 0.5);
    EXPECT_LT(closest, 1);
}

TEST_P(KnownScene, APileStandsApartWithinThreeSecondsAndThenStill) {
    Playback playback = start("pile");
    World& world = playback.world();
    EXPECT_EQ(closest_pair(world), 0);
    EXPECT_EQ(run_for(world, 3).quality.off_ground, 0);
    EXPECT_GT(closest_pair(world), 0.48);
    run_for(world, 5);
    run_for(world, 20, [&] {
        for (const Body& body : world.bodies()) ASSERT_EQ(body.velocity, Vec2{});
    });
}

TEST_P(KnownScene, AWalkerWeavesThroughBystandersWithoutPushingThem) {
    Playback playback = start("bystanders");
    World& world = playback.world();
    Watched watched = run_for(world, 25);
    EXPECT_EQ(watched.arrivals.size(), 1U);
    EXPECT_EQ(watched.quality.overlap, 0);
    for (std::uint32_t stander = 1; stander <= 6; ++stander) EXPECT_LT(watched.metres_walked[stander], 0.1);
}

TEST_P(KnownScene, AllThreeUseTheCashMachineInTurnAndNoneReadsThePoster) {
    Playback playback = start("atm");
    Diary diary;
    diary.follow(playback.world(), 180);
    EXPECT_EQ(diary.count("use_atm", Ending::done), 3);
    diary.follow(playback.world(), 420);
    EXPECT_THAT(diary.takers, testing::UnorderedElementsAre("p0", "p1", "p2"));
    EXPECT_EQ(diary.entries.size(), 6U);
}

TEST_P(KnownScene, OneSeatIsUsedAndNeverByTwoAtOnce) {
    Playback playback = start("one-seat");
    World& world = playback.world();
    Diary diary;
    run_for(world, 600, [&] {
        diary.read(world);
        ASSERT_LE(
            std::ranges::count_if(world.bodies(),
                                  [&](const Body& body) { return world.text_of(body.animation) == "sit"; }),
            1);
    });
    EXPECT_GT(diary.count("sit", Ending::done), 3);
}

void play_until(Playback& playback, double time, const std::function<void()>& after_each_tick = {}) {
    while (playback.world().time() < time) {
        ASSERT_TRUE(playback.step());
        if (after_each_tick) after_each_tick();
    }
}

TEST_P(KnownScene, AShotScattersThoseNearEitherEndAndSendsTheBakerInside) {
    Playback playback = start("gunshot");
    World& world = playback.world();
    const auto at = [&](const char* name) { return position_of(world, world.find_person(name)); };
    const std::array before{at("near_muzzle"), at("near_end"), at("far"), at("target")};
    std::map<std::string, double> fleeing;
    play_until(playback, 5.6, [&] {
        for (const Body& body : world.bodies())
            fleeing[world.name_of(body.id)] += world.text_of(body.activity) == "flee" ? 1.0 / 30 : 0;
    });
    EXPECT_NEAR(fleeing["near_muzzle"], 3, 0.1);
    EXPECT_NEAR(fleeing["near_end"], 3, 0.1);
    EXPECT_GT(distance(at("near_muzzle"), before[3]), distance(before[0], before[3]) + 6);
    EXPECT_GT(distance(at("near_end"), before[3]), distance(before[1], before[3]) + 6);
    EXPECT_EQ(at("far"), before[2]);
    EXPECT_EQ(at("target"), before[3]);
    EXPECT_EQ(activity_of(world, world.find_person("baker")), "indoors");
    play_until(playback, 130);
    EXPECT_NE(activity_of(world, world.find_person("baker")), "indoors");
}

TEST_P(KnownScene, TheFirstFourOfSixBoardTheBusInOrder) {
    Playback playback = start("bus-stop");
    World& world = playback.world();
    play_until(playback, 39);
    EXPECT_GT(closest_pair(world), 0.5);
    for (const Body& body : world.bodies())
        EXPECT_GT(dot(body.facing, to_vec(rotated(Point{0, -1}, direction_at(GetParam().degrees)))), 0.9);
    std::vector<std::string> boarded;
    play_until(playback, 600, [&] {
        for (const WalkEvent& event : world.events().walks) {
            if (event.kind == WalkEvent::Kind::boarded) boarded.push_back(world.name_of(event.who));
        }
    });
    EXPECT_THAT(boarded, testing::ElementsAre("p0", "p1", "p2", "p3"));
}

TEST_P(KnownScene, TheVictimIsKnockedDownOnceAndLeavesTheRoad) {
    Playback playback = start("knock-down");
    World& world = playback.world();
    std::size_t hits = 0;
    double face = 0;
    for (const double time : {31, 600}) {
        play_until(playback, time, [&] {
            hits += world.events().knock_downs.size();
            for (const StandingEvent& event : world.events().standing)
                face += event.kind == StandingKind::face && event.witnesses == 1 ? event.amount : 0;
        });
        const Point across = rotated(Point{0, 1}, direction_at(GetParam().degrees));
        EXPECT_GT(std::abs(dot(position_of(world, world.find_person("victim")) - GetParam().shift, across)),
                  3.6);
    }
    EXPECT_EQ(hits, 1U);
    EXPECT_LT(face, -0.5);
}

INSTANTIATE_TEST_SUITE_P(Anywhere, KnownScene,
                         testing::Values(Placement{}, Placement{90, {}, 2}, Placement{37, {4000, -7000}, 3},
                                         Placement{180, {-13.7, 2}, 4}, Placement{233, {-50'000, 50'000}, 5},
                                         Placement{301, {99'000, 99'000}, 6}),
                         [](const auto& test) {
                             return "Turned" + std::to_string(static_cast<int>(test.param.degrees));
                         });

}  // namespace
}  // namespace townsfolk::test
