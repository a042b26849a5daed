#include "crime_scene.hpp"

namespace townsfolk::test {
namespace {

/// Ada lives by the market, and has been sent into it.
CrimeScene with_ada(std::uint64_t seed, float confidence) {
    Scene town = scene_from(project_file("examples/scenes/market.json"));
    town.world.seed = seed;
    // A field lies out of sight of the market.
    town.world.level.paths.push_back({.points = {{25, 38}, {25, 72}}, .width = 3});
    town.world.level.areas.push_back({.outline = {{0, 70}, {50, 70}, {50, 105}, {0, 105}}});
    town.world.level.places.push_back({.id = "far-bench", .kind = "bench", .at = {25, 85}});
    CrimeScene scene(world_of(town.world));
    EXPECT_TRUE(scene.world.add_player({.name = "Robin", .at = {25, 20}}));
    EXPECT_TRUE(scene.world.add_resident({.id = "ada",
                                          .age = 30,
                                          .home = "1-west",
                                          .role = "civilian",
                                          .schedule = R"([{"at": "west-bench"}])",
                                          .at = Location{{23, 20}},
                                          .personality = {.confidence = confidence, .makes_plans = true}}));
    return scene;
}

/// Visitors would stroll in it.
void keep_field_lonely(CrimeScene& scene) {
    std::vector<PersonId> strollers;
    for (const Body& body : scene.world.bodies()) {
        if (body.position.y > 50 && body.id != scene.id("ada")) strollers.push_back(body.id);
    }
    for (const PersonId who : strollers) EXPECT_TRUE(scene.world.remove_person(who));
}

std::ptrdiff_t count_of_adas(const CrimeScene& scene, StandingKind kind, PersonId other) {
    return std::ranges::count_if(scene.standing, [&](const StandingEvent& event) {
        return event.kind == kind && event.other == other && scene.world.name_of(event.who) == "ada";
    });
}

TEST(LongLivingTown, AFriendWhoIsHelpedToGainAndFaceGivesOrdersAndToFaceAloneOnlySeeksCompany) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const int help : {0, 1, 2}) {
            CrimeScene scene(market(seed));
            ASSERT_TRUE(scene.world.add_person({.name = "ada",
                                                .role = "civilian",
                                                .at = {23, 20},
                                                .personality = {.confidence = 0.45F, .makes_plans = true}}));
            const PersonId robin = scene.id("Robin");
            for (const char* const what : {"won a prize", "was cheered", "was thanked"}) {
                ASSERT_TRUE(help < 1 || scene.world.report_face(scene.id("ada"), 0.5, robin, what));
                ASSERT_TRUE(help < 2 || scene.world.report_gain(scene.id("ada"), 0.5, robin, what));
            }
            scene.run(20);
            const Result<PlanId> plan =
                scene.world.propose_plan({.who = scene.id("ada"), .name = "have_a_picnic"});
            scene.run(900);
            const bool is_invited = std::ranges::any_of(scene.standing, [&](const StandingEvent& event) {
                return event.kind == StandingKind::invited && event.who == robin && plan &&
                       event.plan == *plan;
            });
            EXPECT_TRUE(help == 0 || is_invited == (help == 2)) << seed << help;
            EXPECT_EQ(count_of_adas(scene, StandingKind::sought, robin) > 0, help > 0) << seed << help;
            EXPECT_EQ(count_of_adas(scene, StandingKind::ordered, robin) > 0, help == 2) << seed << help;
        }
    }
}

TEST(LongLivingTown, FailureOutOfSightCostsConfidenceButNoFace) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const bool is_public : {true, false}) {
            CrimeScene scene = with_ada(seed, 0.85F);
            const Result<PlanId> plan = scene.world.propose_plan(
                {.who = scene.id("ada"),
                 .name = "juggle_with_fire",
                 .place = scene.world.find_place(is_public ? "east-bench" : "far-bench"),
                 .is_public = is_public,
                 .host_decides = true});
            ASSERT_TRUE(plan) << plan.error().message();
            scene.run(150, [&] { keep_field_lonely(scene); });
            ASSERT_TRUE(scene.world.decide_plan(*plan, false));
            scene.run(5);
            const Feelings feelings = *scene.world.standing().feelings_of(scene.world.identity_of("ada"));
            EXPECT_LT(feelings.confidence, 0.8);
            const Renown renown = *scene.world.reputation_of("ada");

            EXPECT_EQ(renown.regard < 0, is_public) << seed;
        }
    }
}

TEST(LongLivingTown, ABullysVictimLosesFaceAndAvoidsItAndACarersWardGainsConfidence) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const bool is_bully : {true, false}) {
            CrimeScene scene = with_ada(seed, 0.3F);
            const PersonId other = *scene.world.add_person(
                {.name = "ben",
                 .role = "idler",
                 .at = {19, 17},
                 .personality = {.confidence = 0.8F, .temper = is_bully ? Temper::bully : Temper::carer}});
            const Result<PlanId> plan =
                scene.world.propose_plan({.who = other,
                                          .name = is_bully ? "play_a_prank" : "teach_a_knack",
                                          .target = scene.id("ada"),
                                          .host_decides = true});
            ASSERT_TRUE(plan) << plan.error().message();
            scene.run(30);
            ASSERT_TRUE(scene.world.decide_plan(*plan, true));
            scene.run(300);
            EXPECT_EQ(scene.world.reputation_of("ada")->regard < 0, is_bully) << seed;
            EXPECT_EQ(count_of_adas(scene, StandingKind::avoided, other) > 0, is_bully) << seed;
            EXPECT_EQ(scene.world.standing().feelings_of(scene.world.identity_of("ada"))->confidence > 0.4,
                      !is_bully)
                << seed;
        }
    }
}

}  // namespace
}  // namespace townsfolk::test
