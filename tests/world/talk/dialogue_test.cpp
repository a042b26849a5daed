#include "save_support.hpp"
#include "transcript.hpp"

namespace townsfolk::test {
namespace {

TEST(Dialogue, SomeoneHeldStopsFacesThePlayerAndGoesOnAfterwards) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        World world = green(seed);
        const PersonId robin = world.find_person("Robin");
        ASSERT_TRUE(world.add_resident({.id = "ada",
                                        .age = 40,
                                        .home = "north",
                                        .schedule = R"([{"at": "inn"}])",
                                        .at = Location{{2, 0}}}));
        const PersonId ada = world.find_person("ada");
        ASSERT_TRUE(world.start_dialogue(ada, robin));
        EXPECT_THAT(Transcript().follow(world, 600).texts("ada"), testing::IsEmpty());
        EXPECT_LT(distance(position_of(world, ada), {2, 0}), 0.5);
        EXPECT_LT(world.body_of(ada)->facing.x, -0.9);
        EXPECT_EQ(world.body_of(ada)->gaze, robin);
        EXPECT_THAT(*world.explain(ada), HasSubstr("in dialogue with Robin"));

        World loaded = green(seed);
        ASSERT_TRUE(loaded.load(without_resume(world.save())));
        run_for(loaded, 60);
        EXPECT_LT(distance(position_of(loaded, ada), {2, 0}), 0.5);
        for (World* const one : {&world, &loaded}) {
            ASSERT_TRUE(one->end_dialogue(ada));
            Diary diary;
            diary.follow(*one, 90);
            EXPECT_THAT(*one->people_at("inn"), testing::Contains("ada"));
            EXPECT_THAT(diary.raised, testing::IsEmpty());
        }
    }
}

TEST(Dialogue, ASitterStaysSeated) {
    for (const bool is_held : {true, false}) {
        World world = green(1);
        const PersonId ada = world.add_person({.at = {-4, 2}, .needs = {{"sit", 1}}});
        while (world.text_of(world.body_of(ada)->animation) != "sit" && world.time() < 60) world.step();
        ASSERT_TRUE(!is_held || world.start_dialogue(ada, world.find_person("Robin")));
        bool has_risen = false;
        run_for(world, 1200,
                [&] { has_risen = has_risen || world.text_of(world.body_of(ada)->animation) != "sit"; });
        EXPECT_EQ(has_risen, !is_held);
    }
}

TEST(Dialogue, CompanionsWaitWhicheverOfThemIsHeld) {
    for (const std::size_t held : {0, 1, 2}) {
        World world = green(1);
        const PersonId leader = add_walker(world, {2, 0}, {28, 0});
        const std::array company{leader,
                                 *world.add_person({.role = "walker", .at = {2, 1}, .companion = leader}),
                                 *world.add_person({.role = "walker", .at = {2, -1}, .companion = leader})};
        ASSERT_TRUE(world.start_dialogue(company[held], world.find_person("Robin")));
        run_for(world, 60);
        for (const PersonId who : company) EXPECT_LT(position_of(world, who).x, 6) << held;
        ASSERT_TRUE(world.end_dialogue(company[held]));
        run_for(world, 40);
        for (const PersonId who : company) EXPECT_GT(position_of(world, who).x, 24) << held;
    }
}

TEST(Dialogue, DangerEndsItWithAnEventAndKeepsItFromStarting) {
    World world = green(1);
    const PersonId robin = world.find_person("Robin");
    const PersonId ada = world.add_person({.name = "ada", .at = {2, 0}});
    ASSERT_TRUE(world.start_dialogue(ada, robin));
    ASSERT_TRUE(world.report_blast({{-5, 0}}));
    Diary diary;
    diary.follow(world, 2);
    EXPECT_THAT(diary.raised, testing::ElementsAre("dialogue_ended"));
    EXPECT_GT(position_of(world, ada).x, 4);
    const std::uint64_t hash = world.hash();
    EXPECT_THAT(world.start_dialogue(ada, robin).error().message(), HasSubstr("\"ada\" is in danger"));
    EXPECT_THAT(world.start_dialogue(robin, ada).error().message(), HasSubstr("is no player"));
    EXPECT_FALSE(world.start_dialogue({99, 1}, robin));
    EXPECT_EQ(world.hash(), hash);
}

}  // namespace
}  // namespace townsfolk::test
