#include "townsfolk/twins.hpp"

#include <set>

#include "random.hpp"
#include "save_support.hpp"
#include "townsfolk/snapshots.hpp"

namespace townsfolk::test {
namespace {

/// A server and one client, 100 ms apart each way, with loss, repeats and reordering.
struct Network {
    explicit Network(int people, std::uint64_t seed = 1, const Level& level = generate_town({3, 3}))
        : world(world_of({.level = level, .people = people, .seed = seed, .start_time = 18 * 3600 + 600})),
          dice(seed, Purpose::spawn, 0) {}

    void send(std::multimap<double, Bytes>& way, std::span<const std::uint8_t> bytes) {
        for (int copy = dice.chance(0.1) ? 2 : 1; copy > 0; --copy) {
            const double delay = 0.1 + (dice.chance(0.05) ? dice.between(0.1, 0.3) : 0);
            if (!dice.chance(loss))
                way.emplace(world.time() + delay - 1e-6, Bytes(bytes.begin(), bytes.end()));
        }
    }

    std::span<const Twin> tick() {
        world.step();
        server.watch(world);
        std::map<EntityId, Point>& poses = history[world.ticks()];
        for (const Body& body : world.bodies()) poses[entity_of(body.id)] = body.position;
        history.erase(world.ticks() - 60);
        for (; !up.empty() && up.begin()->first <= world.time(); up.erase(up.begin()))
            EXPECT_TRUE(server.acknowledge(client, up.begin()->second));
        if (world.ticks() % 3 == 0) {
            const auto bytes = *server.write(client, world, interest);
            EXPECT_LE(bytes.size(), interest.budget);
            last.assign(bytes.begin(), bytes.end());
            send(down, bytes);
        }
        for (; !down.empty() && down.begin()->first <= world.time(); down.erase(down.begin())) {
            EXPECT_TRUE(twins.receive(down.begin()->second));
            send(up, twins.acknowledgement());
        }
        return twins.advance(1.0 / 30);
    }

    std::span<const Twin> run(double seconds) {
        for (int ticks = 1; ticks < 30 * seconds; ++ticks) tick();
        return tick();
    }

    /// How many who are well within `metres` have no twin.
    [[nodiscard]] int missing(std::span<const Twin> street, double metres) const {
        return static_cast<int>(std::ranges::count_if(world.bodies(), [&](const Body& body) {
            return distance(body.position, interest.centre) < metres - 3 &&
                   history.begin()->second.contains(entity_of(body.id)) &&
                   std::ranges::count(street, body.id, &Twin::id) == 0;
        }));
    }

    World world;
    Dice dice;
    SnapshotServer server;
    ClientId client = server.add_client();
    Twins twins;
    Interest interest{.centre = {120, 120}};
    double loss = 0.1;
    std::multimap<double, Bytes> down, up;
    Bytes last;
    std::map<std::uint64_t, std::map<EntityId, Point>> history;
};

TEST(Twins, GoUpAndDownASlopeSmoothly) {
    for (const std::uint64_t seed : {1, 2}) {
        Network network(
            60, seed, {.areas = {{.outline = rectangle({100, 100}, {140, 140}), .heights = {0, 16, 16, 0}}}});
        network.run(3);
        std::map<EntityId, float> before;
        double samples = 0;
        double off = 0;
        double jumps = 0;
        for (int tick = 0; tick < 600; ++tick) {
            for (const Twin& twin : network.tick()) {
                float& last = before.try_emplace(entity_of(twin.id), twin.height).first->second;
                ++samples;
                off += std::abs(twin.height - 0.4 * (twin.position.x - 100)) > 0.1 ? 1 : 0;
                jumps += std::abs(std::exchange(last, twin.height) - twin.height) > 0.03F ? 1 : 0;
            }
        }
        EXPECT_GT(samples, 3000);
        EXPECT_LT(off / samples, 0.01);
        EXPECT_LT(jumps / samples, 0.01);
    }
}

TEST(Twins, KeepCloseToTheServerOverABadLink) {
    Network network(700);
    network.run(2);
    double samples = 0;
    double far = 0;
    int late = 0;
    std::map<EntityId, Point> before;
    for (int tick = 0; tick < 1200; ++tick) {
        if (tick == 600) network.world.report_blast({{100, 100}});
        network.interest.centre.x += 0.04;
        const std::span<const Twin> street = network.tick();
        const double newest_due = std::floor(network.world.time() * 10 - 1 + 1e-6) / 10;
        late += network.twins.time() < newest_due - 0.15 ? 1 : 0;
        const auto& then =
            network.history.at(static_cast<std::uint64_t>(std::llround(network.twins.time() * 30)));
        std::map<EntityId, Point> now;
        for (const Twin& twin : street) {
            const EntityId id = entity_of(twin.id);
            now[id] = twin.position;
            ++samples;
            far += then.contains(id) && distance(then.at(id), twin.position) <= 0.3 ? 0 : 1;
            ASSERT_LT(before.contains(id) ? distance(before[id], twin.position) : 0, 0.5) << "a jump";
            ASSERT_TRUE(std::ranges::any_of(network.history, [&](const auto& poses) {
                return poses.second.contains(id);
            })) << "a ghost";
        }
        before = now;
    }
    EXPECT_GT(samples, 100 * 1200);
    EXPECT_LT(far / samples, 0.01);
    EXPECT_LE(late, 12);
}

TEST(Twins, AClientThatJoinsLateHasTheStreetWithinASecond) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Network network(750, seed);
        while (network.world.time() < 3) network.world.step();
        EXPECT_GT(network.missing(network.tick(), 70), 120);
        EXPECT_EQ(network.missing(network.run(1), 70), 0) << seed;
    }
}

TEST(Twins, ASmallBudgetGoesToTheNearest) {
    Network network(900);
    network.interest.budget = 260;
    const std::span<const Twin> street = network.run(5);
    EXPECT_GT(network.missing(street, 70), 50);
    EXPECT_EQ(network.missing(street, 25), 0);
    network.interest.budget = 128;
    EXPECT_FALSE(network.run(3).empty());
}

TEST(Twins, AreToldOfActivitiesSpeechAndFright) {
    Network network(400);
    std::multiset<std::string> said;
    int heard = 0;
    for (int tick = 0; tick < 900; ++tick) {
        const std::span<const Twin> street = network.tick();
        for (const SpeechEvent& line : network.world.events().speech) said.emplace(line.text);
        for (const Twin& twin : street) {
            EXPECT_EQ(twin.fear, 0);
            if (!twin.starts_speaking) continue;
            ++heard;
            EXPECT_TRUE(said.contains(std::string(twin.speech)));
        }
    }
    EXPECT_GT(heard, 3);
    network.world.report_blast({{120, 120}});
    const std::span<const Twin> street = network.run(1.5);
    EXPECT_TRUE(std::ranges::any_of(
        street, [](const Twin& twin) { return twin.fear > 0.3 && twin.activity == "flee"; }));
}

TEST(Twins, RecoverFromALongSilenceAndFromALoad) {
    Network network(300);
    const Bytes save = network.world.save();
    network.run(3);
    network.loss = 1;
    network.run(6);
    network.loss = 0;
    EXPECT_EQ(network.missing(network.run(2.5), 70), 0);
    ASSERT_TRUE(network.world.load(save));
    network.down.clear();
    network.up.clear();
    for (const Twin& twin : network.run(2)) {
        const Result<Body> body = network.world.body_of(twin.id);
        EXPECT_LT(body ? distance(body->position, twin.position) : 0, 1.5);
    }
    EXPECT_NEAR(network.twins.time(), 1.8, 0.1);
}

TEST(Twins, AFaultySnapshotIsRefusedAndChangesNothing) {
    Network network(100);
    network.loss = 1;
    network.run(0.2);
    const Bytes intact = network.last;
    Twins twins;
    for (std::size_t at = 0; at < intact.size(); ++at) {
        Bytes altered = intact;
        altered[at] ^= 0x04U;
        ASSERT_FALSE(twins.receive(altered));
        ASSERT_FALSE(twins.receive(std::span(intact).first(at)));
        ASSERT_FALSE(network.server.acknowledge(network.client, std::span(intact).first(at)));
    }
    Bytes newer = intact;
    newer[2] = 2;
    EXPECT_THAT(twins.receive(newer).error().cause, HasSubstr("has format 2"));
    EXPECT_TRUE(twins.advance(0.1).empty());
    EXPECT_TRUE(twins.receive(intact));
    EXPECT_FALSE(twins.advance(0.1).empty());
}

}  // namespace
}  // namespace townsfolk::test
