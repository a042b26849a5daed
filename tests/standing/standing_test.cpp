#include "bounded_sum.hpp"
#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

constexpr EntityId hero = 1;
constexpr EntityId ada = 2;
constexpr std::array<EntityId, 3> neighbours{3, 4, 5};
constexpr int seeds = 20;
constexpr double hour_ms = 3'600'000;

/// A player, Ada, and ten who go about their days.
Standing village(std::uint64_t seed, const Personality& of_ada, const std::string& content = "{}") {
    Standing town = *Standing::create({.content = content_of(content), .seed = seed, .start_time = 6 * 3600});
    town.add_person({.id = hero, .name = "Robin", .is_player = true});
    town.add_person({.id = ada, .name = "Ada", .personality = of_ada});
    for (EntityId id = 3; id <= 12; ++id) town.add_person({.id = id, .personality = {.makes_plans = true}});
    return town;
}

/// The player turns every invitation down, so that no plan waits for it.
std::vector<StandingNews> live(Standing& town, int days,
                               const std::function<void(const StandingNews&)>& hear = {}) {
    std::vector<StandingNews> all;
    for (int minute = 0; minute < days * 24 * 60; ++minute) {
        town.update(hour_ms / 60);
        for (const StandingNews& news : std::vector(town.events().begin(), town.events().end())) {
            all.push_back(news);
            if (hear) hear(news);
            if (news.kind == StandingKind::invited && news.who == hero)
                town.answer_invitation(news.plan, hero, false);
        }
    }
    return all;
}

int count(const std::vector<StandingNews>& all, StandingKind kind, EntityId who, EntityId other) {
    return static_cast<int>(std::ranges::count_if(all, [&](const StandingNews& news) {
        return news.kind == kind && news.who == who && news.other == other;
    }));
}

void help_ada(Standing& town, double gain, double face) {
    for (const char* what : {"won a prize", "sold the old cart", "sang a solo"}) {
        const Occasion occasion{.who = ada, .by = hero, .witnesses = neighbours, .what = what};
        town.report_gain(gain, occasion);
        town.report_face(face, occasion);
    }
}

double risk_of(const Standing& town, std::string_view name) {
    const std::vector<Plan> plans = town.known_plans();
    return std::ranges::find(plans, name, &Plan::name)->risk;
}

TEST(Standing, GainMovesOnlyConfidenceAndFaceOnlyMood) {
    Standing town = village(1, {.confidence = 0.5F});
    town.report_gain(0.5, {.who = ada, .witnesses = neighbours});
    const Feelings after_gain = *town.feelings_of(ada);
    EXPECT_GT(after_gain.confidence, 0.6);
    EXPECT_EQ(after_gain.mood, 0);
    town.report_face(-0.5, {.who = ada, .witnesses = neighbours});
    EXPECT_EQ(town.feelings_of(ada)->confidence, after_gain.confidence);
    const double mood = town.feelings_of(ada)->mood;
    EXPECT_LT(mood, -0.3);
    town.update(2 * hour_ms);
    EXPECT_NEAR(town.feelings_of(ada)->mood, mood / 2, 0.01);
}

TEST(Standing, AnAudienceGrowsAnEventLessAndLessAndWithNoneThereIsNoFace) {
    const std::array<EntityId, 9> crowd{3, 4, 5, 6, 7, 8, 9, 10, 11};
    std::vector<double> gains;
    for (const std::size_t size : {0U, 3U, 6U, 9U}) {
        Standing town = village(1, {});
        town.report_gain(0.5, {.who = ada, .by = hero, .witnesses = std::span(crowd).first(size)});
        town.report_face(0.5, {.who = ada, .by = hero, .witnesses = std::span(crowd).first(size)});
        town.update(1);
        EXPECT_EQ(count({town.events().begin(), town.events().end()}, StandingKind::face, ada, hero),
                  size > 0 ? 1 : 0);
        gains.push_back(town.opinion(ada, hero)->mentor);
        EXPECT_NEAR(gains.back(), 0.5 * (1 + static_cast<double>(size) / static_cast<double>(size + 5)),
                    1e-6);
    }
    EXPECT_GT(gains[1] - gains[0], gains[3] - gains[2]);
}

TEST(Standing, EachOpinionIsMadeOfItsOwnEventsAndTellsWhich) {
    Standing town = village(1, {});
    town.report_gain(0.4, {.who = ada, .by = hero, .witnesses = neighbours, .what = "found a ring"});
    town.report_face(-0.6, {.who = ada, .by = hero, .witnesses = neighbours, .what = "fell in the pond"});
    const Opinion seen = *town.opinion(3, ada);
    const Opinion helped = *town.opinion(ada, hero);
    EXPECT_THAT((std::array{seen.respect, seen.leadership, seen.mentor, seen.lackey}),
                testing::Pointwise(testing::DoubleNear(1e-6), std::array{0.55, -0.825, 0.0, 0.0}));
    EXPECT_THAT((std::array{helped.respect, helped.leadership, helped.mentor, helped.lackey}),
                testing::Pointwise(testing::DoubleNear(1e-6), std::array{0.0, 0.0, 0.55, -0.825}));
    EXPECT_EQ(town.opinion(6, ada)->trust(), 0);
    EXPECT_EQ(town.reasons(3, ada).size(), 2U);
    EXPECT_THAT(*town.explain(3, ada),
                testing::AllOf(HasSubstr("found a ring"), HasSubstr("fell in the pond")));
}

TEST(Standing, OneFavourPaysLessEachTimeAndAnotherInFull) {
    Standing town = village(1, {});
    const auto pay = [&](const char* what) {
        const double before = town.opinion(ada, hero)->mentor;
        town.report_gain(0.25, {.who = ada, .by = hero, .what = what});
        return 4 * (town.opinion(ada, hero)->mentor - before);
    };
    EXPECT_NEAR(pay("got flowers"), 1, 1e-3);
    EXPECT_NEAR(pay("got flowers"), 0.6, 1e-3);
    EXPECT_NEAR(pay("got flowers"), 0.36, 1e-3);
    EXPECT_NEAR(pay("got a lift"), 1, 1e-3);
}

TEST(Standing, MemoryIsBoundedAndAPlayerIsForgottenLast) {
    Standing town = village(1, {});
    const std::array witness{ada};
    town.report_gain(0.01, {.who = hero, .witnesses = witness});
    town.report_gain(0.02, {.who = 3, .witnesses = witness});
    town.report_gain(5, {.who = 4, .witnesses = witness});
    for (EntityId id = 100; id < 300; ++id) {
        town.add_person({.id = id});
        town.report_gain(0.3, {.who = id, .witnesses = witness});
    }
    EXPECT_EQ(town.opinions_of(ada).size(), 24U);
    EXPECT_GT(town.opinion(ada, hero)->respect, 0);
    EXPECT_EQ(town.opinion(ada, 3)->respect, 0);
    EXPECT_GT(town.opinion(ada, 4)->respect, bounded_sum(0, 5, 3));
}

TEST(Standing, PeopleAreImpressedByDifferentThings) {
    Standing town = *Standing::create();
    town.add_person({.id = 1, .personality = {.attributes = {{"charisma", 1}, {"juggling", 0}}}});
    town.add_person({.id = 2, .personality = {.impressed_by = {{"charisma", Measure::face}}}});
    town.add_person({.id = 3, .personality = {.impressed_by = {{"juggling", Measure::gain}}}});
    town.add_person({.id = 4});
    for (const EntityId who : {2U, 3U, 4U, 2U}) town.report_meeting(who, 1);
    EXPECT_NEAR(town.opinion(2, 1)->leadership, 0.3, 1e-6);
    EXPECT_NEAR(town.opinion(3, 1)->respect, -0.3, 1e-6);
    EXPECT_EQ(town.opinion(4, 1)->trust(), 0);
}

TEST(Standing, TheTimidRefuseARiskUnlessTheyRespectTheProposer) {
    const auto answer = [](double proposers_gain) {
        Standing town = village(1, {.confidence = 0.4F});
        town.report_gain(proposers_gain, {.who = hero, .witnesses = std::array{ada}});
        EXPECT_TRUE(town.propose_plan({.who = hero, .name = "busk", .with = {ada}}));
        town.update(1);
        return town.events().back();
    };
    EXPECT_EQ(answer(0).refusal, Refusal::too_risky);
    EXPECT_EQ(answer(2).kind, StandingKind::joined);
    EXPECT_EQ(answer(-2).refusal, Refusal::no_respect);
}

TEST(Standing, MembersCreditEachOtherTheProposerMostAndAreNoAudience) {
    Standing town = village(1, {.confidence = 0.9F});
    town.add_person({.id = 20, .personality = {.confidence = 0.9F}});
    const PlanId plan =
        *town.propose_plan({.who = hero, .name = "busk", .with = {ada, 20}, .host_decides = true});
    town.update(hour_ms);
    ASSERT_TRUE(town.decide_plan(plan, std::array<EntityId, 1>{20}, true));
    EXPECT_NEAR(town.opinion(ada, hero)->mentor, 2 * town.opinion(ada, 20)->mentor, 1e-6);
    EXPECT_GT(town.opinion(ada, 20)->respect, 0);
    EXPECT_EQ(town.opinion(ada, 20)->leadership, 0);
    EXPECT_EQ(town.feelings_of(ada)->mood, 0);
}

TEST(Standing, BadCallsAreRefusedWithTheCauseAndChangeNothing) {
    Standing town = village(1, {});
    const std::vector<std::uint8_t> before = town.save();
    const auto cause = [](const auto& result) { return result ? "accepted" : result.error().message(); };
    EXPECT_THAT(cause(town.report_gain(1, {.who = 99})), HasSubstr("99"));
    EXPECT_THAT(cause(town.report_gain(1, {.who = ada, .by = 98, .what = "new words"})), HasSubstr("98"));
    EXPECT_THAT(cause(town.report_face(1, {.who = ada, .witnesses = std::array<EntityId, 2>{3, 97}})),
                HasSubstr("97"));
    EXPECT_THAT(cause(town.report_gain(std::nan(""), {.who = ada, .what = "new words"})),
                HasSubstr("amount"));
    EXPECT_THAT(cause(town.report_face(HUGE_VAL, {.who = ada})), HasSubstr("amount"));
    EXPECT_THAT(cause(town.report_deed({.who = ada, .what = "gfit"})), HasSubstr("gift"));
    EXPECT_THAT(cause(town.add_plan({.name = "nap", .places = {"bnech"}})), HasSubstr("bench"));
    EXPECT_THAT(cause(town.add_plan({.name = "nap", .attribute = "strenght"})), HasSubstr("strength"));
    EXPECT_THAT(cause(town.propose_plan({.who = ada, .name = "bsuk"})), HasSubstr("busk"));
    EXPECT_THAT(cause(town.add_person({.id = 50, .personality = {.confidence = 2.0F}})),
                HasSubstr("confidence"));
    EXPECT_THAT(cause(town.move_plan(PlanId{7}, false)), HasSubstr("not under way"));
    EXPECT_EQ(town.save(), before);
}

TEST(Standing, ALoadedTownGoesOnAsIfItHadNeverStopped) {
    Standing town = village(3, {.makes_plans = true});
    help_ada(town, 0.5, 0.5);
    live(town, 2);
    Standing copy = *Standing::create();
    ASSERT_TRUE(copy.load(town.save()));
    const std::vector<std::uint8_t> at_save = town.save();
    EXPECT_EQ(live(town, 2).size(), live(copy, 2).size());
    EXPECT_EQ(town.save(), copy.save());
    EXPECT_NE(town.save(), at_save);
}

TEST(Stories, AFriendHelpedToGainAndFaceLikesYouAndGivesYouOrders) {
    const auto orders = [](double gain, double face, int towns = seeds) {
        int seeds_with_orders = 0;
        for (int seed = 1; seed <= towns; ++seed) {
            Standing town = village(seed, {.confidence = 0.3F, .makes_plans = true});
            help_ada(town, gain, face);
            EXPECT_EQ(town.opinion(ada, hero)->liking() > 3, gain > 0 && face > 0);
            seeds_with_orders += count(live(town, 6), StandingKind::ordered, ada, hero) > 0 ? 1 : 0;
        }
        return seeds_with_orders;
    };
    // A share takes more towns to measure than a mean does.
    constexpr int many = 200;
    EXPECT_GE(orders(0.6, 0.6, many), many * 3 / 4);
    EXPECT_EQ(orders(0, 0), 0);
    EXPECT_EQ(orders(0.6, 0), 0);
}

TEST(Stories, AFriendHelpedToFaceAloneSeeksYouButLeavesYouOutOfPlans) {
    const auto after = [](double gain, double face) {
        std::pair sought_and_invited(0, 0);
        for (int seed = 1; seed <= seeds; ++seed) {
            Standing town = village(seed, {.confidence = 0.5F, .makes_plans = true});
            help_ada(town, gain, face);
            const std::vector<StandingNews> all = live(town, 6);
            sought_and_invited.first += count(all, StandingKind::sought, ada, hero);
            sought_and_invited.second += count(all, StandingKind::invited, hero, ada);
        }
        return sought_and_invited;
    };
    const auto [sought, invited] = after(0, 0.6);
    EXPECT_GT(sought, 5 * seeds);
    EXPECT_EQ(invited, 0);
    const auto [control_sought, control_invited] = after(0.6, 0);
    EXPECT_EQ(control_sought, 0);
    EXPECT_GT(control_invited, seeds / 2);
}

TEST(Stories, DoomedPlansKeptOutOfSightCostConfidenceButNoFace) {
    struct Outcome {
        double confidence = 0, face = 0, early_risk = 0, late_risk = 0;
    };
    const auto after = [](bool is_public) {
        Outcome mean;
        for (int seed = 1; seed <= seeds; ++seed) {
            Personality hopeless{.confidence = 0.98F, .makes_plans = true};
            for (const char* name : {"charisma", "intellect", "strength", "craft", "agility"})
                hopeless.attributes.push_back({name, 0});
            // She is slow to learn, so that the days are spent on doomed plans and not on the safe ones
            // after.
            Standing town = village(seed, hopeless, R"({"standing": {"plansADay": 4, "sensitivity": 0.15}})");
            std::vector<double> risks;
            bool is_her_outcome = false;
            live(town, 8, [&](const StandingNews& news) {
                if (news.kind == StandingKind::proposed && news.who == ada) {
                    risks.push_back(risk_of(town, news.what));
                    town.move_plan(news.plan, is_public);
                }
                if (news.kind == StandingKind::succeeded || news.kind == StandingKind::failed)
                    is_her_outcome = news.who == ada;
                if (news.kind == StandingKind::face && news.who == ada && is_her_outcome)
                    mean.face += news.amount / seeds;
            });
            mean.confidence += town.feelings_of(ada)->confidence / seeds;
            constexpr std::size_t sampled = 6;
            for (std::size_t plan = 0; plan < sampled; ++plan) {
                mean.early_risk += risks.at(plan) / sampled / seeds;
                mean.late_risk += risks.at(risks.size() - 1 - plan) / sampled / seeds;
            }
        }
        return mean;
    };
    const Outcome sly = after(false);
    EXPECT_LT(sly.confidence, 0.7);
    EXPECT_LT(sly.late_risk, sly.early_risk - 0.15);
    EXPECT_EQ(sly.face, 0);
    const Outcome open = after(true);
    EXPECT_LT(open.confidence, 0.7);
    EXPECT_LT(open.face, -1);
}

struct WardsLot {
    double leadership = 0, confidence = 0, greatest_risk = 0;
    int avoided = 0;
};

/// Ada is the least confident, and has a neighbour of that temper who knows her.
WardsLot lot_beside(Temper temper, const std::string& content = "{}") {
    constexpr EntityId neighbour = 13;
    WardsLot mean;
    for (int seed = 1; seed <= seeds; ++seed) {
        Standing town = village(seed, {.confidence = 0.08F, .makes_plans = true}, content);
        town.add_person(
            {.id = neighbour, .personality = {.confidence = 0.7F, .temper = temper, .makes_plans = true}});
        town.report_gain(0.01, {.who = ada, .witnesses = std::array{neighbour}});
        double greatest_risk = 0;
        const std::vector<StandingNews> all = live(town, 12, [&](const StandingNews& news) {
            if (news.who == ada && (news.kind == StandingKind::proposed || news.kind == StandingKind::joined))
                greatest_risk = std::max(greatest_risk, risk_of(town, news.what));
        });
        for (EntityId id = 3; id <= 12; ++id)
            mean.leadership += town.opinion(id, ada)->leadership / 10 / seeds;
        mean.confidence += town.feelings_of(ada)->confidence / seeds;
        mean.greatest_risk += greatest_risk / seeds;
        mean.avoided += count(all, StandingKind::avoided, ada, neighbour);
    }
    return mean;
}

TEST(Stories, ABullysVictimLosesFaceAndAvoidsTheBully) {
    // Busy days, since each taunt is seen by only a few.
    const std::string busy = R"({"standing": {"plansADay": 1.5}})";
    const WardsLot victim = lot_beside(Temper::bully, busy);
    const WardsLot control = lot_beside(Temper::neither, busy);
    EXPECT_LT(victim.leadership, control.leadership - 0.5);
    EXPECT_LT(victim.leadership, 0);
    EXPECT_GT(victim.avoided, seeds + 5 * control.avoided);
}

TEST(Stories, ACarersWardStartsTakingRisks) {
    const WardsLot ward = lot_beside(Temper::carer);
    const WardsLot control = lot_beside(Temper::neither);
    EXPECT_GT(ward.confidence, control.confidence + 0.08);
    EXPECT_GT(ward.greatest_risk, control.greatest_risk + 0.08);
}

TEST(Stories, OverThirtyDaysATownStaysVariedAndGrowsLeadersAndCircles) {
    const auto after_a_month = [](std::uint64_t seed, bool makes_plans) {
        Standing town = *Standing::create({.seed = seed});
        for (EntityId id = 1; id <= 200; ++id)
            town.add_person({.id = id, .personality = {.makes_plans = makes_plans}});
        for (int day = 0; day < 30; ++day) town.update(24 * hour_ms);
        return town;
    };
    constexpr int towns = 5;
    double fullest_tenth = 0;
    for (int seed = 1; seed <= towns; ++seed) {
        const Standing town = after_a_month(seed, true);
        std::array<int, 10> tenths{};
        for (const EntityId id : town.people())
            ++tenths[static_cast<std::size_t>(10 * town.feelings_of(id)->confidence)];
        EXPECT_LT(tenths.front() + tenths.back(), 10);
        fullest_tenth += static_cast<double>(std::ranges::max(tenths)) / towns;
        const SocietySummary summary = town.summary();
        ASSERT_FALSE(summary.leaders.empty());
        EXPECT_GE(summary.leaders.front().followers, 5);
        EXPECT_GE(summary.circle_count, 10U);
        EXPECT_LT(summary.circles.front().size(), 50U);
    }
    EXPECT_LT(fullest_tenth, 77);
    const SocietySummary control = after_a_month(1, false).summary();
    EXPECT_TRUE(control.leaders.empty());
    EXPECT_EQ(control.circle_count, 0U);
}

TEST(Bounds, KeepSignAndOrderAndSmallValuesAndAreNeverPassed) {
    float last = -3;
    for (int tenths = -2000; tenths <= 2000; ++tenths) {
        const float sum = 0.1F * static_cast<float>(tenths);
        const float bounded = bounded_sum(0, sum, 3);
        EXPECT_GT(bounded, std::exchange(last, bounded));
        EXPECT_TRUE(std::abs(sum) > 1 ? bounded * sum > 1 : bounded == sum) << sum;
    }
    for (int repeat = 0; repeat < 100'000; ++repeat) last = bounded_sum(last, 1000, 3);
    EXPECT_LT(last, 3);
    EXPECT_FLOAT_EQ(bounded_sum(last, -2.5F, 3), last - 2.5F);
}

}  // namespace
}  // namespace townsfolk::test
