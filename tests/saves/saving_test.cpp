#include <sys/resource.h>

#include <csignal>

#include "holdings.hpp"
#include "needs_support.hpp"
#include "random.hpp"
#include "save_support.hpp"
#include "sections.hpp"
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
    Bytes newer = save;
    newer[14] = 3;
    EXPECT_EQ(world.load(newer).error().cause,
              "has save format 3, but this version reads only up to format 2");
    EXPECT_EQ(world.hash(), before);
    EXPECT_TRUE(world.load(save));
    EXPECT_NE(world.hash(), before);
}

TEST(Saving, ANewerOrFaultySectionIsRefusedByName) {
    World world = world_of({.level = generate_town({3, 3}), .people = 10});
    const Bytes save = world.save();
    run_for(world, 1);
    const std::uint64_t before = world.hash();
    const auto message_with = [&](const std::string& name, const auto& edit) {
        return world
            .load(with_sections_edited(save,
                                       [&](SaveFile::Section& section, Bytes& content) {
                                           if (section.name == name) edit(section, content);
                                       }))
            .error()
            .message();
    };
    EXPECT_EQ(message_with("minds", [](auto& section, auto&) { section.version = 9; }),
              "was saved by a newer version: this one cannot read version 9 of its section \"minds\"");
    EXPECT_THAT(message_with("zones", [](auto& section, auto&) { section.name = "dreams"; }),
                HasSubstr("newer version"));
    EXPECT_THAT(message_with("zones", [](auto& section, auto&) { section.name = ""; }),
                HasSubstr("section \"zones\""));
    EXPECT_THAT(message_with("bodies", [](auto&, auto& content) { content.pop_back(); }),
                HasSubstr("section \"bodies\""));
    // The topics that plans and memories refer to.
    EXPECT_THAT(message_with("topics", [](auto&, auto& content) { content = {0}; }),
                HasSubstr("section \"standing\""));
    EXPECT_EQ(world.hash(), before);
    EXPECT_EQ(message_with("walking", [](auto& section, auto&) { section.name = "flying"; }), "");
}

TEST(Saving, UnderAnotherLibraryAllThatIsDurableIsKept) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Level level = generate_town({3, 3});
        World world = world_of({.level = level, .people = 200, .seed = seed, .start_time = 17 * 3600});
        if (seed % 2 == 0) static_cast<void>(world.add_player({.name = "player", .at = {5, 5}}));
        play(world, seed, 900 + static_cast<int>(seed));
        // Bodies show what the host last did to them only after a tick.
        world.step();
        // A step aside is part of steering, which is not durable, and it hides a pose while it lasts.
        const auto makes_way = [&](const Body& body) {
            return world.explain(body.id)->find("Making way") != std::string::npos;
        };
        while (std::ranges::any_of(world.bodies(), makes_way)) world.step();
        World other = world_of({.level = level});
        ASSERT_TRUE(other.load(without_resume(world.save())));
        EXPECT_NE(other.hash(), world.hash());
        EXPECT_EQ(differences(holdings_of(world), holdings_of(other)), "") << seed;
        // Meddling stands idlers on both sides of people, which can pen them in with or without a load.
        for (const Body& body : std::vector(other.bodies().begin(), other.bodies().end())) {
            if (other.text_of(body.role) == "idler") other.remove_person(body.id);
        }
        EXPECT_LT(longest_hold_up(other, 60), 45) << seed;
    }
}

TEST(Saving, WhatTheGameHasYetToActOnReachesItUnderAnotherLibrary) {
    const Content content = content_of(R"({"needs": {"rob": {"alone": true, "chance": 0,
        "steps": [{"do": "host", "name": "pick_lock"}, {"do": "host", "name": "open_safe"}]}}})");
    World world = world_of({.level = street(20, 3), .content = content});
    ASSERT_TRUE(world.register_step("pick_lock") && world.register_step("open_safe"));
    ASSERT_TRUE(world.add_person({.role = "idler", .needs = {{"rob", 1}}}));
    while (world.events().host_steps.empty()) world.step();
    world.answer(world.events().host_steps[0].ticket, Answer::done);
    for (const Bytes& save : {world.save(), without_resume(world.save())}) {
        ASSERT_TRUE(world.load(save));
        world.step();
        ASSERT_EQ(world.events().host_steps.size(), 1U);
        EXPECT_EQ(world.text_of(world.events().host_steps[0].name), "open_safe");
    }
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
