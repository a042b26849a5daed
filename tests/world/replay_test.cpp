#include "host.hpp"
#include "saving.hpp"

namespace townsfolk::test {
namespace {

class Chant final : public GatheringScript {
public:
    [[nodiscard]] GatheringPhase next(std::string_view /*previous*/, double roll) const override {
        return {"chant", 1000 + 1000 * roll, "campfire_joke", "campfire_laughter", 0.5};
    }
};

/// Its callbacks answer by how often they have been asked, so only a recording can repeat them.
WorldDefinition fickle_town(std::uint64_t seed) {
    const auto asked = std::make_shared<int>(0);
    return {
        .level = generate_town({3, 3}),
        .content = content_of(
            R"({"artefacts": [{"id": "ember", "zoneTypes": ["fire"]}, {"id": "ash", "zoneTypes": ["fire"]}]})"),
        .people = 150,
        .seed = seed,
        .start_time = 20 * 3600,
        .social = {.gathering = [](std::string_view) { return std::make_unique<Chant>(); }},
        .hazards = {.filter = [=](const Zone&, const HazardEntity&) { return ++*asked % 5 != 0; },
                    .selector = [=](const Zone&, auto candidates,
                                    double) { return candidates[static_cast<std::size_t>(++*asked % 2)]; }},
        .sight = [=](Location, Location) { return ++*asked % 3 != 0; },
        .moved_by = static_cast<MovedBy>(seed % 3),
        .records = true};
}

TEST(Replay, RepeatsWhateverTheHostDidAndAnswered) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Host host(world_of(fickle_town(seed)));
        host.lag = 0.2F;
        host.frame = seed % 2 == 0 ? 0.021 : 0.07;
        World& world = host.world;
        ASSERT_TRUE(world.add_player({.name = "player", .at = {5, 5}}));
        host.run_until(25, [&] {
            meddle(world, seed);
            return false;
        });
        ASSERT_TRUE(world.load(world.save()));
        world.advance(0.2);
        const Result<Replay> replay = World::replay(world.recording());
        ASSERT_TRUE(replay) << replay.error().message();
        EXPECT_EQ(replay->differs_in, "") << seed << " at " << replay->tick;
        EXPECT_EQ(replay->tick, world.ticks());
        EXPECT_EQ(replay->hash, world.hash());
    }
}

/// With the first number that is `from` changed, and the checksum made good.
std::vector<std::uint8_t> doctored(std::vector<std::uint8_t> recording, double from, double to) {
    constexpr std::size_t head = 26;
    const auto found = std::ranges::search(recording, std::bit_cast<std::array<std::uint8_t, 8>>(from));
    EXPECT_FALSE(found.empty());
    if (!found.empty()) std::ranges::copy(std::bit_cast<std::array<std::uint8_t, 8>>(to), found.begin());
    SaveWriter writer("RCRD");
    for (const std::uint8_t byte : std::span(recording).subspan(head, recording.size() - head - 8))
        writer.word(byte);
    return std::move(writer).finish();
}

TEST(Replay, NamesTheFirstTickAndSystemThatDiffer) {
    World world = world_of({.level = street(60, 3), .records = true});
    const PersonId me = world.add_player({});
    run_for(world, 2);
    world.move_player(me, {1.25, 0}, {1, 0});
    run_for(world, 1);
    world.add_zone({.id = "z", .type = "fire", .radius = 5, .damage_per_second = 7.5});
    run_for(world, 1);
    const Replay moved = *World::replay(doctored(world.recording(), 1.25, 1.5));
    EXPECT_EQ(moved.differs_in, "movement");
    EXPECT_EQ(moved.tick, 61);
    const Replay burnt = *World::replay(doctored(world.recording(), 7.5, 8));
    EXPECT_EQ(burnt.differs_in, "hazards");
    EXPECT_EQ(burnt.tick, 105);
}

TEST(Replay, RefusesWhatIsNoWholeRecording) {
    World world = world_of({.level = street(60, 3), .people = 5, .records = true});
    run_for(world, 1);
    std::vector<std::uint8_t> recording = world.recording();
    EXPECT_THAT(World::replay(std::span(recording).first(recording.size() - 9)).error().cause,
                HasSubstr("is cut off"));
    EXPECT_THAT(World::replay(world.save()).error().cause, HasSubstr("is a save and not a recording"));
    EXPECT_THAT(world.load(recording).error().cause, HasSubstr("is a recording and not a save"));
    recording[14] = 3;
    EXPECT_THAT(World::replay(recording).error().cause, HasSubstr("has recording format 3"));
    EXPECT_TRUE(world_of({.level = street(60, 3)}).recording().empty());
}

}  // namespace
}  // namespace townsfolk::test
