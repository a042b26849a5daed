#include "transcript.hpp"

namespace townsfolk::test {
namespace {

/// A ladder: two long streets 40 m apart, joined at their ends and in two places between.
Level ladder() {
    Level level;
    for (const double y : {0.0, 40.0})
        level.paths.push_back({.points = {{0, y}, {30, y}, {90, y}, {120, y}}, .width = 3});
    for (const double x : {0.0, 30.0, 90.0, 120.0})
        level.paths.push_back({.points = {{x, 0}, {x, 40}}, .width = 3});
    return level;
}

Level square() {
    Level level;
    level.areas.push_back({.outline = rectangle({-5, -30}, {125, 30})});
    return level;
}

Zone fire(Point at, double radius) {
    return {.id = "fire", .type = "fire", .at = at, .radius = radius, .damage_per_second = 2};
}

struct Journey {
    double damage = 0, metres = 0, seconds_hurt = 0;
    /// How often it turned back along the street.
    int reversals = 0;
    bool has_arrived = false;
};

Journey follow(World& world, PersonId who, double seconds) {
    Journey journey;
    float way = 1;
    Watched watched = run_for(world, seconds, [&] {
        for (const DamageEvent& event : world.events().damage) {
            journey.damage += event.who == who ? event.damage : 0;
            journey.seconds_hurt += event.who == who ? 0.5 : 0;
        }
        if (world.body_of(who)->velocity.x * way > -0.8F) return;
        way = -way;
        ++journey.reversals;
    });
    journey.metres = watched.metres_walked[who.index];
    journey.has_arrived = watched.arrivals.contains(who.index);
    return journey;
}

Journey cross(const Level& level, std::uint64_t seed, PersonDefinition person) {
    World world = world_of({.level = level, .seed = seed});
    world.add_zone(fire({60, 0}, 6));
    person.role = "walker";
    person.at = {2, 0};
    person.goal = {{118, 0}};
    person.pace = 1.4F;
    return follow(world, *world.add_person(person), 200);
}

TEST(KnownHazards, SomeoneWhoseStreetAFireBlocksTakesTheNextWithoutWavering) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Journey wary = cross(ladder(), seed, {.personality = {.confidence = 0.5F}});
        EXPECT_TRUE(wary.has_arrived);
        EXPECT_EQ(wary.damage, 0);
        // Once back to the corner that it had passed, and once onward again.
        EXPECT_LE(wary.reversals, 2);
        EXPECT_LT(wary.metres, 215);
    }
}

TEST(KnownHazards, OnOpenGroundItSkirtsTheFire) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Journey wary = cross(square(), seed, {.personality = {.confidence = 0.5F}});
        EXPECT_TRUE(wary.has_arrived);
        EXPECT_EQ(wary.damage, 0);
        EXPECT_EQ(wary.reversals, 0);
        EXPECT_LT(wary.metres, 122);
    }
}

TEST(KnownHazards, TheBoldAndTheImmuneGoStraightThrough) {
    const Journey bold = cross(ladder(), 1, {.personality = {.confidence = 0.95F}});
    EXPECT_GT(bold.damage, 10);
    EXPECT_LT(bold.metres, 118);
    const Journey immune =
        cross(ladder(), 1, {.personality = {.confidence = 0.5F}, .resistances = {{"fire", 1}}});
    EXPECT_TRUE(immune.has_arrived);
    EXPECT_LT(immune.metres, 118);
}

TEST(KnownHazards, WithNoWayRoundItWaitsUntilTheFireIsOut) {
    World world = world_of({.level = street(120, 3)});
    world.add_zone(fire({60, 0}, 6));
    const PersonId who = *world.add_person({.role = "walker",
                                            .at = {2, 0},
                                            .pace = 1.34F,
                                            .goal = {{118, 0}},
                                            .personality = {.confidence = 0.5F}});
    const Journey barred = follow(world, who, 120);
    EXPECT_FALSE(barred.has_arrived);
    EXPECT_EQ(barred.damage, 0);
    world.remove_zone("fire");
    EXPECT_TRUE(follow(world, who, 110).has_arrived);
}

/// Two grids of 1,600 junctions each, and one street between them, from {0, 0} to {60, 0}.
Level twin_towns() {
    Level level{.paths = {{.points = {{0, 0}, {60, 0}}, .width = 3}}};
    for (const double west : {-390.0, 60.0}) {
        for (int line = 0; line < 40; ++line) {
            Path along{.width = 3};
            Path across{.width = 3};
            for (int nth = 0; nth < 40; ++nth) {
                along.points.push_back({west + 10 * nth, 10.0 * line});
                across.points.push_back({west + 10 * line, 10.0 * nth});
            }
            level.paths.insert(level.paths.end(), {along, across});
        }
    }
    return level;
}

TEST(KnownHazards, WaitingInALargeTownTakesFewSearchesAndEndsWithTheFire) {
    for (const std::uint64_t seed : {1, 2}) {
        World world = world_of({.level = twin_towns(), .seed = seed});
        world.add_zone(fire({30, 0}, 6));
        const PersonId who = *world.add_person(
            {.role = "walker", .at = {2, 0}, .goal = {{70, 10}}, .personality = {.confidence = 0.5F}});
        // The links searched between one refusal and the next.
        std::vector<std::size_t> links{0};
        run_for(world, 45, [&] {
            links.back() += std::ranges::find(world.phase_times(), "route", &PhaseTime::name)->count;
            if (std::ranges::count(world.events().walks, WalkEvent::Kind::no_route, &WalkEvent::kind) > 0)
                links.push_back(0);
        });
        ASSERT_GT(links.size(), 4U);
        EXPECT_GT(links[0], 2000U);
        EXPECT_LT(links[1] + links[2], 10U);
        world.remove_zone("fire");
        run_for(world, 8);
        EXPECT_GT(length(world.body_of(who)->velocity), 0.8);
        EXPECT_TRUE(follow(world, who, 80).has_arrived);
    }
}

TEST(KnownHazards, SomeoneCaughtInsideWalksOutByAShortWay) {
    for (const Level& level : {square(), ladder()}) {
        for (const double x : {53.0, 58.0, 66.0}) {
            World world = world_of({.level = level});
            const PersonId who =
                *world.add_person({.role = "idler", .at = {x, 0}, .personality = {.confidence = 0.5F}});
            world.add_zone(fire({60, 0}, 10));
            const Journey journey = follow(world, who, 60);
            const double shortest = 10 - std::abs(x - 60);
            EXPECT_EQ(world.zone_at({position_of(world, who)}), nullptr);
            EXPECT_LT(journey.metres, shortest + 4);
            EXPECT_LT(journey.seconds_hurt, shortest / 2 + 2);
        }
    }
}

TEST(KnownHazards, AWarningSparesSomeoneTheWalkToTheFire) {
    const auto metres = [](bool has_neighbour) {
        World world = world_of({.level = ladder()});
        world.add_zone(fire({80, 0}, 4));
        if (has_neighbour) add_walker(world, {62, 0}, {12, 0.8});
        run_for(world, 50);
        const PersonId who = *world.add_person(
            {.role = "idler", .at = {10, 0}, .pace = 1.4F, .personality = {.confidence = 0.5F}});
        run_for(world, 10);
        world.send_to(who, {{118, 0}});
        return follow(world, who, 220).metres;
    };
    EXPECT_LT(metres(true), metres(false) - 40);
}

TEST(KnownHazards, OnlyOneThatIsNearIsCalledOut) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const double meeting_at : {53, 10}) {
            World world = world_of({.level = ladder(), .seed = seed});
            world.add_zone(fire({80, 0}, 4));
            add_walker(world, {66, 0}, {meeting_at + 2, 0.8});
            run_for(world, 50);
            ASSERT_TRUE(world.add_person({.role = "idler", .at = {meeting_at, 0}}));
            const Transcript said = Transcript().follow(world, 10);
            EXPECT_EQ(std::ranges::count(said.entries, "warning", &Transcript::Entry::category),
                      meeting_at == 53 ? 1 : 0);
        }
    }
}

TEST(KnownHazards, TheConfidentFetchAnArtefactAndGainByItButTheTimidDoNot) {
    // Confidence hardly changes, or one early failure would make the confident timid.
    const Content content = content_of(R"({"standing": {"plansADay": 15, "sensitivity": 0.01},
                                           "artefacts": [{"id": "cinder", "zoneTypes": ["fire"]}]})");
    const auto fetched = [&](float confidence) {
        int runs = 0;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            World world = world_of({.level = square(),
                                    .content = content,
                                    .seed = seed,
                                    .start_time = 8 * 3600,
                                    .day_length = 2400});
            Zone zone = fire({60, 0}, 6);
            zone.artefact_chance = 1;
            zone.artefact_cycle_ms = 1000;
            zone.max_artefacts = 1;
            world.add_zone(zone);
            const PersonId who = *world.add_person(
                {.role = "idler",
                 .at = {45, 0},
                 .personality = {
                     .confidence = confidence, .attributes = {{"agility", 1}}, .makes_plans = true}});
            EXPECT_TRUE(world.add_person({.role = "dummy", .at = {50, 8}}));
            EXPECT_TRUE(world.add_person({.role = "idler", .at = {50, 6}}));
            int collected = 0;
            run_for(world, 1000, [&] {
                collected += static_cast<int>(
                    std::ranges::count_if(world.events().artefacts, &ArtefactEvent::is_collected));
                for (const StandingEvent& event : world.events().standing) {
                    if (event.kind != StandingKind::gain || event.amount < 0 ||
                        world.text_of(event.what) != "fetch_an_artefact" || event.who != who)
                        continue;
                    EXPECT_GT(collected, 0);
                    EXPECT_EQ(world.zone_at({position_of(world, who)}), nullptr);
                    ++runs;
                }
            });
        }
        return runs;
    };
    EXPECT_GE(fetched(0.85F), 3);
    EXPECT_EQ(fetched(0.25F), 0);
}

TEST(KnownHazards, SomeoneWhoHasBeenBurntCallsForHelp) {
    for (const double x : {60.0, 57.0}) {
        World world = world_of({.level = street(120, 3)});
        EXPECT_TRUE(world.add_person({.role = "idler", .at = {x, 0}, .personality = {.confidence = 0.5F}}));
        EXPECT_TRUE(world.add_person(
            {.role = "idler", .at = {54, 0}, .needs = {{"help", 1}}, .personality = {.confidence = 0.8F}}));
        world.add_zone(fire({61, 0}, 2));
        Diary diary;
        diary.follow(world, 30);
        EXPECT_EQ(diary.count("help"), x > 59 ? 1 : 0);
    }
}

TEST(KnownHazards, TheHostHearsWhenAHazardBarsTheOnlyWay) {
    for (const float confidence : {0.5F, 1.0F}) {
        World world = world_of({.level = street(120, 3)});
        world.add_zone(fire({60, 0}, 6));
        EXPECT_TRUE(world.add_person(
            {.role = "walker", .at = {2, 0}, .goal = {{118, 0}}, .personality = {.confidence = confidence}}));
        EXPECT_EQ(run_for(world, 60).events[WalkEvent::Kind::no_route] > 0, confidence < 1);
    }
}

TEST(KnownHazards, APlanCanBeDecidedAfterOneOfItsPartyHasGone) {
    World world = world_of({.level = street(40, 4),
                            .content = content_of(R"({"plans": {"sing": {"party": [2, 2], "risk": 0}}})")});
    const PersonId ada = world.add_person({.role = "idler", .at = {10, 0}});
    const PersonId you = world.add_player({.at = {12, 0}});
    const Result<PlanId> plan =
        world.propose_plan({.who = ada, .name = "sing", .with = {you}, .host_decides = true});
    ASSERT_TRUE(plan) << plan.error().message();
    world.step();
    ASSERT_TRUE(world.answer_invitation(*plan, you, true));
    run_for(world, 3);
    ASSERT_TRUE(world.remove_person(you));
    world.decide_plan(*plan, true);
    run_for(world, 3);
    EXPECT_TRUE(world.standing().plans().empty());
    EXPECT_TRUE(world.load(world.save()));
}

}  // namespace
}  // namespace townsfolk::test
