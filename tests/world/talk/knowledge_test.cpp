#include "save_support.hpp"
#include "transcript.hpp"

namespace townsfolk::test {
namespace {

nlohmann::json knowledge(const World& world, std::string_view who) {
    return nlohmann::json::parse(*world.knowledge_of(who));
}

/// Null for a stranger.
nlohmann::json known_of(const World& world, std::string_view who, std::string_view other) {
    const nlohmann::json all = knowledge(world, who);
    for (const nlohmann::json& person : all["people"]) {
        if (person["id"] == other) return person;
    }
    return {};
}

World with_neighbours(std::uint64_t seed) {
    World world = green(seed, R"({"packs": ["core", "village"]})");
    EXPECT_TRUE(world.add_resident({.id = "ada",
                                    .name = "Ada \"A\" Finch",
                                    .age = 41,
                                    .sex = Sex::female,
                                    .home = "north",
                                    .schedule = "[]"}));
    EXPECT_TRUE(world.add_resident({.id = "ben",
                                    .name = "Ben Finch",
                                    .age = 43,
                                    .home = "north",
                                    .schedule = R"([{"hours": "11:00-15:00", "at": "inn"}])"}));
    EXPECT_TRUE(
        world.add_resident({.id = "cy", .name = "Cy Moss", .age = 30, .home = "south", .schedule = "[]"}));
    EXPECT_TRUE(world.set_tie("ada", "ben", "partner"));
    EXPECT_TRUE(world.set_tie("cy", "ben", "friend"));
    return world;
}

TEST(Knowledge, TellsWhoSomeoneIsAndWhereItWouldLookForOthers) {
    World world = with_neighbours(1);
    ASSERT_TRUE(world.set_fact("owes", "3", "ada"));
    const std::uint64_t hash = world.hash();
    const nlohmann::json ada = knowledge(world, "ada");
    EXPECT_EQ(world.hash(), hash);
    EXPECT_EQ(ada["name"], "Ada \"A\" Finch");
    EXPECT_EQ(ada["age"], 41);
    EXPECT_EQ(ada["home"]["id"], "north");
    EXPECT_EQ(ada["facts"]["owes"], "3");
    EXPECT_EQ(knowledge(world, "ben")["day"][1]["place"]["name"], "The Bell");

    const nlohmann::json husband = known_of(world, "ada", "ben");
    EXPECT_EQ(husband["tie"], "partner");
    EXPECT_EQ(husband["wouldLook"]["place"]["id"], "inn");
    EXPECT_EQ(husband["wouldLook"]["isSure"], true);
    EXPECT_THAT(*world.people_at("inn"), testing::Contains("ben"));
    EXPECT_EQ(husband["lastSaw"]["place"]["id"], "north");
    EXPECT_NEAR(husband["lastSaw"]["time"].get<double>(), 11 * 3600, 900);
    // A friend knows less, and a stranger nothing.
    EXPECT_EQ(known_of(world, "cy", "ben")["wouldLook"]["place"]["id"], "north");
    EXPECT_EQ(known_of(world, "cy", "ben")["wouldLook"]["isSure"], false);
    EXPECT_TRUE(known_of(world, "cy", "ben")["lastSaw"].is_null());
    EXPECT_TRUE(known_of(world, "cy", "ada").is_null());
    EXPECT_THAT(world.knowledge_of("dee").error().message(), HasSubstr("nobody is called \"dee\""));
}

TEST(Knowledge, HasWhereAnAcquaintanceWasSeenInTheStreet) {
    for (const bool is_in_sight : {true, false}) {
        World world = with_neighbours(1);
        const PersonId cy = world.call_out("cy");
        const PersonId ben = world.call_out("ben");
        ASSERT_TRUE(world.take_over(cy) && world.take_over(ben));
        ASSERT_TRUE(world.send_to(ben, {{10, is_in_sight ? -20.0 : 20.0}}));
        ASSERT_TRUE(world.send_to(cy, {{0, -20}}));
        run_for(world, 40);
        World loaded = with_neighbours(1);
        ASSERT_TRUE(loaded.load(without_resume(world.save())));
        const nlohmann::json seen = known_of(loaded, "cy", "ben")["lastSaw"];
        ASSERT_EQ(seen.is_null(), !is_in_sight);
        if (is_in_sight) {
            EXPECT_LT(distance({seen["at"][0], seen["at"][1]}, position_of(world, ben)), 6);
        }
    }
}

TEST(Knowledge, AStoryThatIsToldSpreadsWithItsSourceInAnyLanguage) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        World world = with_neighbours(seed);
        ASSERT_TRUE(world.add_person({.name = "loner", .role = "idler", .at = {-25, 25}}));
        const std::uint32_t story = *world.tell_story(
            "ada", {.about = "cy", .by = "Robin", .what = "humiliate", .place = "inn", .from = "Robin"});
        EXPECT_FALSE(world.standing().has_heard(world.identity_of("ben"), story));
        const nlohmann::json told = knowledge(world, "ada")["stories"][0];
        EXPECT_EQ(told["text"], "Cy Moss was put to shame by Robin.");
        EXPECT_EQ(told["from"]["id"], "Robin");
        EXPECT_EQ(told["place"]["id"], "inn");
        EXPECT_EQ(known_of(world, "ada", "cy")["reasons"][0]["number"], story);
        ASSERT_TRUE(world.skip(10));
        EXPECT_FALSE(world.standing().has_heard(world.identity_of("loner"), story));

        World loaded = with_neighbours(seed);
        ASSERT_TRUE(loaded.set_language("de") && loaded.load(without_resume(world.save())));
        const nlohmann::json heard = known_of(loaded, "ben", "Robin")["reasons"][0];
        EXPECT_EQ(heard["text"], "Cy Moss wurde von Robin beschämt.");
        EXPECT_EQ(heard["from"]["id"], "ada");
        EXPECT_EQ(heard["retellings"], 2);
    }
}

TEST(Knowledge, AStoryThatCannotBeToldChangesNothing) {
    World world = with_neighbours(1);
    const std::uint64_t hash = world.hash();
    const auto refusal = [&](const StoryDefinition& story) {
        return world.tell_story("ada", story).error().message();
    };
    EXPECT_THAT(refusal({.about = "dee", .what = "gift"}), HasSubstr("about: nobody is called"));
    EXPECT_THAT(refusal({.about = "ada", .what = "gift"}), HasSubstr("is in the story"));
    EXPECT_THAT(refusal({.about = "cy", .what = "won a goose"}), HasSubstr("need a gain or a face"));
    EXPECT_THAT(refusal({.about = "cy", .what = "won a goose", .gain = 1, .place = "moon"}),
                HasSubstr("place: no place"));
    EXPECT_THAT(refusal({.about = "cy", .what = "won a goose", .gain = 1, .face = 1e9}), HasSubstr("face"));
    EXPECT_EQ(world.hash(), hash);
}

}  // namespace
}  // namespace townsfolk::test
