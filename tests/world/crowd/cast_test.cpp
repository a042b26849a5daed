#include <set>

#include "needs_support.hpp"
#include "save_support.hpp"

namespace townsfolk::test {
namespace {

using testing::Contains;
using testing::Not;

class Cast : public testing::TestWithParam<std::uint64_t> {
protected:
    static World village() {
        Scene scene = scene_from(project_file("examples/scenes/smith.json"));
        scene.world.seed = GetParam();
        scene.world.records = true;
        Result<Playback> playback = Playback::start(scene);
        EXPECT_THAT(playback->warnings(), testing::IsEmpty());
        return std::move(playback->world());
    }

    /// Of Saturday, and from 24 on of Sunday.
    void run_until(double hour) {
        while (world.town_time() < (5 * 24 + hour) * 3600) {
            world.step();
            for (const Body& body : world.bodies()) {
                if (world.text_of(body.animation) == "hammer")
                    hammered_at = world.town_time() / 3600 - 5 * 24;
            }
        }
    }

    [[nodiscard]] std::string place_of(const std::string& who) const {
        for (const PlaceInfo& place : world.places()) {
            if (std::ranges::count(*world.people_at(place.id), who) > 0) return place.id;
        }
        return "the way";
    }

    World world = village();
    double hammered_at = 0;
};
INSTANTIATE_TEST_SUITE_P(Cast, Cast, testing::Values(1, 2));

TEST_P(Cast, EverybodyIsWhereItsScheduleSaysWithinTenMinutes) {
    const std::vector<std::tuple<double, const char*, const char*>> due{
        {6, "miller", "mill"},        {7, "smith", "forge"},        {9, "weaver", "market"},
        {12, "smith", "inn"},         {13, "smith", "forge"},       {13, "weaver", "smith_house"},
        {17, "miller", "mill_house"}, {19, "smith", "inn"},         {19, "miller", "inn"},
        {23, "smith", "smith_house"}, {32, "smith", "smith_house"}, {33, "priest", "chapel"},
        {34, "smith", "chapel"},      {34, "weaver", "chapel"},     {36, "smith", "inn"},
        {38, "smith", "smith_house"}};
    for (const auto& [hour, who, place] : due) {
        run_until(hour + 1.0 / 6);
        EXPECT_EQ(place_of(who), place) << who << " at " << hour << "\n" << *world.explain_by_id(who);
    }
    EXPECT_NEAR(hammered_at, 18, 0.5);
}

TEST_P(Cast, AnOrderBendsTheDayWhichThenResumesAtWhatIsDue) {
    run_until(10);
    const PersonId miller = world.call_out("miller");
    ASSERT_TRUE(world.take_over(miller));
    ASSERT_TRUE(world.send_to(miller, {{45, 20}}));
    run_until(12);
    EXPECT_LT(distance(position_of(world, miller), Point{45, 20}), 2);
    EXPECT_THAT(*world.explain(miller),
                HasSubstr("because the game told him to; his day has him at the mill"));
    ASSERT_TRUE(world.hand_back(miller));
    run_until(13);
    EXPECT_EQ(place_of("miller"), "mill");
}

TEST_P(Cast, TheHostSwapsSchedulesHomesAndJobsAndItAllReplays) {
    ASSERT_TRUE(world.set_state("rain", true));
    ASSERT_TRUE(world.set_schedule("priest", R"([{"at": "forge", "if": {"bell_cracked": true}}])"));
    ASSERT_TRUE(world.set_home("weaver", "vicarage"));
    ASSERT_TRUE(world.add_resident(
        {.id = "boy", .age = 15, .home = "mill_house", .work = "mill", .job = "apprentice"}));
    ASSERT_TRUE(world.add_place({.id = "hut", .kind = "home", .at = {30, 1.5}}));
    run_until(10);
    EXPECT_EQ(place_of("weaver"), "vicarage");
    EXPECT_EQ(place_of("priest"), "vicarage");
    EXPECT_EQ(place_of("boy"), "mill");
    EXPECT_THAT(*world.lives().living_at("hut"), Not(testing::IsEmpty()));
    ASSERT_TRUE(world.set_fact("bell_cracked", "true"));
    ASSERT_TRUE(world.set_job("boy", "apprentice", "forge"));
    ASSERT_TRUE(world.remove_resident("miller"));
    run_until(11.5);
    EXPECT_THAT(*world.people_at("forge"), testing::IsSupersetOf({"priest", "boy", "smith"}));
    EXPECT_THAT(world.lives().residents(), Not(Contains("miller")));
    const Result<Replay> replay = World::replay(world.recording());
    EXPECT_EQ(replay->differs_in, "");
    EXPECT_EQ(replay->hash, world.hash());
}

TEST_P(Cast, WhatSomeoneHasLastsFromOneBodyToTheNext) {
    const PersonId before = world.call_out("priest");
    ASSERT_TRUE(world.set_item(before, "lantern", true));
    ASSERT_TRUE(world.set_urgency(before, "pray", 0.5F));
    run_until(6);
    ASSERT_FALSE(world.find_person("priest"));
    const PersonId after = world.call_out("priest");
    world.step();
    EXPECT_NE(after, before);
    EXPECT_EQ(world.text_of(world.body_of(after)->carried), "lantern");
    EXPECT_NEAR(*world.urgency_of(after, "pray"), 0.5, 0.05);
    EXPECT_EQ(world.text_of(world.body_of(world.call_out("weaver"))->carried), "");
}

TEST_P(Cast, TiesAreOpinionsWithThemselvesAsTheReasonAndNoNews) {
    const auto opinion = [&](const char* who, const char* of) {
        return *world.standing().opinion(world.identity_of(who), world.identity_of(of));
    };
    EXPECT_GT(opinion("weaver", "smith").liking(), 1);
    EXPECT_LT(opinion("miller", "smith").liking(), -0.5);
    EXPECT_EQ(opinion("priest", "smith").liking(), 0);
    const std::vector<Reason> reasons =
        world.standing().reasons(world.identity_of("weaver"), world.identity_of("smith"));
    ASSERT_EQ(reasons.size(), 1U);
    EXPECT_EQ(reasons.front().text, "Hob Farrow is Edda Farrow's partner");
    EXPECT_THAT(world.standing().summary().stories, testing::IsEmpty());
}

TEST_P(Cast, ExplainGivesAReasonAndTheDayInWords) {
    run_until(6.9);
    const std::string text = *world.explain_by_id("smith");
    EXPECT_THAT(text, HasSubstr("Walking to the forge; his schedule has him there from 07:00."));
    EXPECT_THAT(text, testing::ContainsRegex("at the forge  <- now\n.*at the Plough"));
    EXPECT_THAT(text, Not(testing::ContainsRegex("\\[[0-9-]")));
    EXPECT_THAT(*world.explain_by_id("priest"), HasSubstr("At home; nothing is due before morning."));
    EXPECT_THAT(world.explain_by_id("smiht").error().cause, HasSubstr("\"smith\""));
}

TEST_P(Cast, ASaveGoesOnExactlyAndFromItsDurableSectionsAlone) {
    run_until(9.5);
    const Bytes save = world.save();
    run_until(13.5);
    const std::uint64_t hash = world.hash();
    ASSERT_TRUE(world.load(save));
    run_until(13.5);
    EXPECT_EQ(world.hash(), hash);
    ASSERT_TRUE(world.load(without_resume(save)));
    hammered_at = 0;
    run_until(12.5);
    EXPECT_NEAR(hammered_at, 11.8, 0.3);
    EXPECT_EQ(place_of("smith"), "inn");
    EXPECT_EQ(world.lives().ties_of("smith")->size(), 2U);
}

TEST_P(Cast, WhoeverIsInAPlaceThatIsRemovedComesOut) {
    run_until(10);
    ASSERT_FALSE(world.find_person("miller"));
    ASSERT_TRUE(world.remove_place(world.find_place("mill")));
    EXPECT_TRUE(world.find_person("miller"));
    run_until(11);
    EXPECT_EQ(place_of("miller"), "mill_house");
}

TEST_P(Cast, ACrowdThatIsOutTogetherGivesUpItsHousesAndTheWorldStillLoads) {
    Scene scene = scene_from(project_file("examples/scenes/smith.json"));
    scene.world.people = 10;
    scene.world.seed = GetParam();
    scene.world.start_time = (6 * 24 + 9.7) * 3600;
    world = std::move(Playback::start(scene)->world());
    EXPECT_THAT(*world.lives().living_at("smith_house"), testing::ElementsAre("smith", "weaver"));
    for (const double hour : {33.8, 35.0, 37.0}) {
        run_until(hour);
        const std::uint64_t hash = world.hash();
        ASSERT_TRUE(world.load(world.save()));
        EXPECT_EQ(world.hash(), hash);
    }
}

TEST_P(Cast, ThoseWhoWalkToWorkOutOfDoorsTogetherAllWork) {
    ASSERT_TRUE(world.add_place({.id = "acre", .kind = "field", .at = {40, 22}, .slots = 1}));
    for (const char* const id : {"a", "b", "c"})
        ASSERT_TRUE(world.add_resident({.id = id, .age = 30, .home = "vicarage", .job = "farmhand"}));
    run_until(6.3);
    EXPECT_EQ(world.leader_of(world.find_person("c")), *world.find_person("a"));
    std::set<std::string> hoers;
    run_for(world, 300, [&] {
        for (const Body& body : world.bodies()) {
            if (world.text_of(body.animation) == "hoe") hoers.insert(world.name_of(body.id));
        }
    });
    EXPECT_THAT(hoers, testing::ElementsAre("a", "b", "c"));
}

TEST(CastInAScene, FaultsAndDoubtsNameTheFileAndThePlace) {
    const Scratch scratch;
    const auto start = [&](const std::string& person, std::vector<Error>& found) {
        const Result<Playback> playback = Playback::start(
            scene_from(scratch.write(
                "s.json", R"({"people": [{"id": "hob", "home": "home17"}, {"id": "b", )" + person + "}]}")),
            &found);
        if (playback) found = playback->warnings();
    };
    for (const auto& [person, place, hint] : std::vector<std::array<std::string, 3>>{
             {R"("home": "home17x")", "people[1].home", "\"home17\""},
             {R"("job": "clerck")", "people[1].job", "\"clerk\""},
             {R"("home": "home17", "ties": {"hobb": "friend"})", "people[1].ties.hobb", "\"hob\""},
             {R"("home": "home17", "ties": {"hob": "freind"})", "people[1].ties.hob", "\"friend\""},
             {R"("schedule": [{"hours": "noon", "at": "pub"}])", "people[1].schedule[0].hours", "noon"},
             {R"("schedule": [{"at": "bench", "do": "sitt"}])", "people[1].schedule[0].do", "\"sit\""},
             {R"("schedule": [{"at": "pub", "when": "rian"}])", "people[1].schedule[0].when", "\"rain\""},
             {R"("schedule": [{"at": "home"}, {"hours": "20:00-21:00", "at": "pub"}])",
              "people[1].schedule[1]", "can never hold"}}) {
        std::vector<Error> found;
        start(person, found);
        ASSERT_EQ(found.size(), 1U) << person;
        EXPECT_THAT(found.front().file, testing::EndsWith("s.json"));
        EXPECT_EQ(found.front().place, place);
        EXPECT_THAT(found.front().cause, HasSubstr(hint));
    }
}

TEST(Cast, TakesItsNameFromAMadeUpResidentOnlyBeforePlayBegins) {
    for (const std::uint64_t seed : {1, 2}) {
        for (const bool has_begun : {false, true}) {
            World world = world_of({.level = generate_town({2, 2}), .people = 40, .seed = seed});
            if (has_begun) world.step();
            const std::string name = world.lives().record_of("#7")->name;
            ASSERT_TRUE(world.add_resident({.id = "hero", .name = name}));
            EXPECT_EQ(world.lives().record_of("hero")->name, name);
            EXPECT_EQ(world.lives().record_of("#7")->name == name, has_begun);
        }
    }
}

}  // namespace
}  // namespace townsfolk::test
