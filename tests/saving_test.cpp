#include <sys/resource.h>

#include <csignal>

#include "needs_support.hpp"
#include "random.hpp"
#include "townsfolk/needs.hpp"
#include "townsfolk/save_file.hpp"

namespace townsfolk::test {
namespace {

/// Runs on with a meddling host, and returns all events as text.
std::string play(World& world, std::uint64_t seed, int ticks) {
    std::string log;
    const auto note = [&](const auto& events, char kind) {
        for (const Event& event : events)
            log += kind + std::to_string(event.time) + world.name_of(event.who) + ":" +
                   std::to_string(event.order) + " ";
    };
    for (int tick = 0; tick < ticks; ++tick) {
        world.step();
        const Events& events = world.events();
        note(events.walks, 'w');
        note(events.activities, 'a');
        note(events.slots, 's');
        note(events.items, 'i');
        note(events.speech, 'l');
        note(events.raised, 'r');
        note(events.knock_downs, 'k');
        note(events.reports, 'o');
        note(events.damage, 'd');
        note(events.artefacts, 'f');
        note(events.expired_zones, 'z');
        note(events.standing, 'g');
        for (const SpeechEvent& line : events.speech) log += line.text;
        if (world.ticks() % 5 == 0) meddle(world, seed);
    }
    for (const Body& body : world.bodies())
        log += std::to_string(body.position.x) + std::string(world.text_of(body.animation));
    return log;
}

TEST(Saving, AtAnyTickLoadingAndRunningOnEqualsNeverHavingStopped) {
    const Level level = generate_town({3, 3});
    const Content content = content_of(R"({"artefacts": [{"id": "ember", "zoneTypes": ["fire"]}]})");
    World other = world_of({.level = level, .content = content, .seed = 99});
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Dice dice(seed, Purpose::spawn, 0);
        const int rate = std::array{15, 30, 60}[seed % 3];
        World world = world_of({.level = level,
                                .content = content,
                                .people = 200,
                                .seed = seed,
                                .ticks_per_second = rate,
                                .route_budget = seed % 2 == 0 ? 60 : 0});
        if (seed % 4 != 0) {
            ASSERT_TRUE(world.add_player({.name = "player", .at = {5, 5}}));
        }
        play(world, seed, static_cast<int>(dice.below(1200)));
        ASSERT_TRUE(other.load(world.save())) << seed;
        ASSERT_EQ(other.hash(), world.hash()) << seed;
        ASSERT_TRUE(play(other, seed, 600) == play(world, seed, 600)) << seed;
        ASSERT_EQ(other.hash(), world.hash()) << seed;
    }
}

/// With files held to 4 KiB. Going over ends the process, or with `is_survived` only fails the write.
[[noreturn]] void save_without_room(const std::filesystem::path& file, bool is_survived) {
    const rlimit none{0, 0};
    const rlimit little{4096, 4096};
    setrlimit(RLIMIT_CORE, &none);
    setrlimit(RLIMIT_FSIZE, &little);
    static_cast<void>(std::signal(SIGXFSZ, is_survived ? SIG_IGN : SIG_DFL));
    const Status written = write_save(file, std::vector<std::uint8_t>(100'000, 2));
    if (!written) std::cerr << written.error().message();
    std::_Exit(written ? 0 : 1);
}

TEST(Saving, BeingKilledOrRunningOutOfRoomLeavesTheEarlierSaveWhole) {
    const Scratch scratch;
    const std::filesystem::path file = scratch.write("town.save", "earlier");
    EXPECT_EXIT(save_without_room(file, false), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EQ(scratch.read("town.save"), "earlier");
    EXPECT_EXIT(save_without_room(file, true), testing::ExitedWithCode(1), "town.save: cannot be written");
    EXPECT_EQ(scratch.read("town.save"), "earlier");
    EXPECT_TRUE(write_save(file, std::vector<std::uint8_t>(3, 'x')));
    EXPECT_EQ(scratch.read("town.save"), "xxx");
}

TEST(Saving, ACutOffOrAlteredSaveIsRefusedAndChangesNothing) {
    World world = world_of({.level = street_with({{.kind = "bench", .at = {6, 1.2}}}), .people = 10});
    run_for(world, 5);
    const std::vector<std::uint8_t> save = world.save();
    run_for(world, 1);
    const std::uint64_t before = world.hash();
    for (std::size_t at = 0; at < save.size(); at += at < 40 ? 1 : 97) {
        ASSERT_FALSE(world.load(std::span(save).first(at))) << at;
        std::vector<std::uint8_t> altered = save;
        altered[at] ^= 0x10U;
        ASSERT_FALSE(world.load(altered)) << at;
    }
    EXPECT_THAT(world.load(std::span(save).first(save.size() - 9)).error().cause, HasSubstr("cut off"));
    EXPECT_THAT(world.load(Needs::create()->save()).error().cause,
                HasSubstr("another of Townsfolk's systems"));
    EXPECT_THAT(world_of({.level = street(81, 3)}).load(save).error().cause, HasSubstr("another level"));
    EXPECT_EQ(world.hash(), before);
    EXPECT_TRUE(world.load(save));
    EXPECT_NE(world.hash(), before);
}

TEST(Saving, NamesKeepTheirMeaningUnderOtherContent) {
    const Level level = street_with({{.kind = "bench", .at = {6, 1.2}}});
    const std::string nap = R"("nap": {"alone": true, "chance": 0, "steps": ["wait"]})";
    World world = world_of(
        {.level = level, .content = content_of(R"({"roles": {"mime": {}}, "needs": {)" + nap + "}}")});
    const PersonId who =
        world.add_person({.role = "idler", .at = {5, 0}, .needs = {{"sit", 1}, {"nap", 0.4F}}});
    ASSERT_TRUE(world.add_person({.role = "mime", .at = {30, 0}}));
    run_for(world, 5);

    World patched = world_of(
        {.level = level,
         .content = content_of(R"({"needs": {"ache": {"alone": true, "steps": ["wait"]}, )" + nap + "}}")});
    ASSERT_TRUE(patched.load(world.save()));
    run_for(patched, 2);
    EXPECT_EQ(activity_of(patched, who), "sit");
    EXPECT_EQ(*patched.urgency_of(who, "nap"), 0.4F);
    EXPECT_EQ(*patched.urgency_of(who, "ache"), 0);
    EXPECT_THAT(patched.warnings().back().cause, HasSubstr(R"("mime" is gone)"));
}

TEST(Saving, AWriteThatFailsLeavesTheOldFile) {
    const Scratch folder;
    const std::vector<std::uint8_t> bytes{1, 2, 3};
    ASSERT_TRUE(write_save(folder.path() / "a.save", bytes));
    std::filesystem::create_directories(folder.path() / "a.save.draft" / "in the way");
    EXPECT_FALSE(write_save(folder.path() / "a.save", std::vector<std::uint8_t>{9}));
    EXPECT_EQ(*read_save(folder.path() / "a.save"), bytes);
}

}  // namespace
}  // namespace townsfolk::test
