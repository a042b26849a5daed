#include "townsfolk/hazards.hpp"

#include "needs_support.hpp"
#include "random.hpp"

namespace townsfolk::test {
namespace {

const Zone pit{.id = "pit",
               .type = "fire",
               .radius = 3,
               .damage_per_second = 10,
               .artefact_chance = 1,
               .artefact_cycle_ms = 1000,
               .max_artefacts = 2};

Hazards hazards_with(const Zone& zone) {
    Hazards hazards = *Hazards::create(
        {.content = content_of(
             R"({"artefacts": [{"id": "ember", "zoneTypes": ["fire"], "weight": 3, "custom": {"price": 5}},
        {"id": "slag", "zoneTypes": ["fire"]}, {"id": "goo", "zoneTypes": ["chemical"], "weight": 50}]})")});
    EXPECT_TRUE(hazards.add_zone(zone));
    return hazards;
}

TEST(Hazards, AnExpiringZoneDealsTheSameAtAnyStep) {
    for (const double step : {1.0, 1000.0 / 60, 1000.0 / 30, 333.0, 500.0, 700.0, 2500.0, 5000.0, 60'000.0}) {
        Hazards hazards = hazards_with(
            {.id = "flare", .type = "fire", .radius = 2, .damage_per_second = 10, .expires_at_ms = 5000});
        const HazardEntity entity{.id = 1};
        double total = 0;
        std::size_t expired = 0;
        for (int update = 0; update * step < 7000; ++update) {
            hazards.update(step, {&entity, 1});
            for (const HazardDamage& hit : hazards.events().damage) total += hit.damage;
            expired += hazards.events().expired.size();
        }
        EXPECT_DOUBLE_EQ(total, 50) << step;
        EXPECT_EQ(expired, 1U);
        EXPECT_TRUE(hazards.zones().empty());
    }
}

TEST(Hazards, OnlyTheLivingInsideAndNotSparedAreHurt) {
    Zone zone = pit;
    zone.spares = {"ghost"};
    Hazards hazards = hazards_with(zone);
    zone.id = "second";
    zone.affects = {"robot"};
    ASSERT_TRUE(hazards.add_zone(zone));
    const std::array<Resistance, 3> resistances{{{"fire", 0.25F}, {"fire", 1}, {"psi", 1}}};
    const std::array<std::string_view, 2> tags{"ghost", "robot"};
    const auto resisting = [&](std::size_t which) { return std::span(resistances).subspan(which, 1); };
    const std::vector<HazardEntity> entities{{.id = 1, .at = {3, 0}},
                                             {.id = 2, .at = {3.001, 0}},
                                             {.id = 3, .is_alive = false},
                                             {.id = 4, .layer = 1},
                                             {.id = 5, .resistances = resisting(0)},
                                             {.id = 6, .resistances = resisting(1)},
                                             {.id = 7, .resistances = resisting(2)},
                                             {.id = 8, .tags = std::span(tags).first(1)},
                                             {.id = 9, .tags = std::span(tags).last(1)}};
    hazards.update(500, entities);
    std::map<EntityId, double> damage;
    for (const HazardDamage& hit : hazards.events().damage) {
        // A handler may change the zones.
        hazards.remove_zone(hit.zone);
        damage[hit.who] += hit.damage;
    }
    EXPECT_EQ(damage, (std::map<EntityId, double>{{1, 5}, {5, 3.75}, {7, 5}, {9, 10}}));
}

TEST(Hazards, QueriesAgreeWithTestingEveryZone) {
    Hazards hazards = *Hazards::create();
    Dice dice(1, Purpose::spawn, 0);
    const auto anywhere = [&] { return Point{dice.between(-900, 900), dice.between(-900, 900)}; };
    for (int zone = 0; zone < 300; ++zone)
        ASSERT_TRUE(hazards.add_zone({.id = std::to_string(zone),
                                      .at = anywhere(),
                                      .radius = zone == 200 ? 700 : dice.between(0, 60)}));
    for (int query = 0; query < 500; ++query) {
        const Point point = anywhere();
        const double radius = query % 2 == 0 ? 0 : dice.between(0, 400);
        std::vector<const Zone*> expected;
        for (const Zone& zone : hazards.zones()) {
            if (distance(zone.at, point) <= zone.radius + radius) expected.push_back(&zone);
        }
        ASSERT_EQ(hazards.zones_near(point, radius), expected);
        if (radius > 0) continue;
        ASSERT_EQ(hazards.zone_at(point), expected.empty() ? nullptr : expected.front());
    }
}

TEST(Hazards, ArtefactsSpawnByChanceAndWeightAndAreCollectedOnce) {
    Zone zone = pit;
    zone.artefact_chance = 0.4;
    Hazards hazards = hazards_with(zone);
    std::map<std::string, double> counts;
    std::size_t collected = 0;
    for (int cycle = 0; cycle < 10'000; ++cycle) {
        hazards.update(1000, {});
        collected += hazards.events().collected.size();
        for (const Artefact& artefact : hazards.events().spawned) {
            ++counts[artefact.definition];
            ASSERT_THAT(length(artefact.at), testing::AllOf(testing::Ge(1.8), testing::Le(2.85)));
            ASSERT_TRUE(hazards.collect_artefact(artefact.instance));
            ASSERT_FALSE(hazards.collect_artefact(artefact.instance));
        }
    }
    EXPECT_NEAR(counts["ember"], 3000, 140);
    EXPECT_NEAR(counts["slag"], 1000, 90);
    EXPECT_EQ(counts["goo"], 0);
    EXPECT_NEAR(static_cast<double>(collected), counts["ember"] + counts["slag"], 1);
    hazards.update(1e6, {});
    EXPECT_EQ(hazards.artefacts().size(), 2U);
    EXPECT_EQ(hazards.definition_of("ember")->custom, R"({"price":5})");
    EXPECT_FALSE(hazards.register_artefact({.id = "late"}));
    EXPECT_FALSE(hazards_with(pit).register_artefact({.id = "ember"}));
}

TEST(Hazards, ALoadKeepsRemovedZonesGoneAndTheDiceGoing) {
    Zone busy = pit;
    busy.id = "busy";
    busy.max_artefacts = 99;
    Hazards hazards = hazards_with(pit);
    hazards.add_zone(busy);
    hazards.update(3300, {});
    hazards.remove_zone("pit");
    Hazards loaded = hazards_with(pit);
    ASSERT_TRUE(loaded.load(hazards.save()));
    for (Hazards* either : {&hazards, &loaded}) either->update(700, {});
    EXPECT_EQ(loaded.zones().size(), 1U);
    EXPECT_EQ(loaded.events().spawned.at(0).at, hazards.events().spawned.at(0).at);
    EXPECT_NE(loaded.events().spawned.at(0).at, loaded.artefacts()[2].at);
    EXPECT_EQ(loaded.save(), hazards.save());
}

TEST(Hazards, AnImportedSaveSetsTheTimersAndCounts) {
    Hazards hazards = hazards_with(pit);
    ASSERT_TRUE(hazards.import_save(
        R"({"elapsedMs": 9000, "zones": [{"zoneId": "pit", "damageTimer": 400, "artefactTimer": 950, "artefactCount": 2}, {"zoneId": "gone"}]})"));
    const HazardEntity entity{.id = 1};
    hazards.update(100, {&entity, 1});
    EXPECT_EQ(hazards.events().damage.size(), 1U);
    EXPECT_TRUE(hazards.events().spawned.empty());
    ASSERT_TRUE(hazards.collect_artefact(hazards.artefacts()[0].instance));
    hazards.update(1000, {});
    EXPECT_EQ(hazards.events().spawned.size(), 1U);
}

TEST(Hazards, AWholeKernelsSaveIsImported) {
    Hazards hazards = hazards_with(pit);
    ASSERT_TRUE(hazards.import_save(R"({"version": 1, "plugins": {"hazards": {"version": 1, "state":
        {"elapsedMs": 9000, "zones": [{"zoneId": "pit", "artefactCount": 2}]}}}})"));
    EXPECT_EQ(hazards.artefacts().size(), 2U);
    EXPECT_THAT(hazards.import_save(R"({"plugins": {"social": {}}})").error().message(),
                HasSubstr(R"(plugins: has no "hazards")"));
}

TEST(Hazards, AZoneListIsScaledAndItsFaultsNameTheKey) {
    const auto with = [](const std::string& more) {
        return parse_zones(R"([{"id": "a", "type": "psi", "x": 100, "y": 50, "radius": 150, )" + more + "}]",
                           50);
    };
    EXPECT_EQ(with(R"("damagePerSecond": 1)")->at(0).radius, 3);
    EXPECT_THAT(with(R"("damagePerSecnd": 1)").error().message(),
                HasSubstr(R"(did you mean "damagePerSecond"?)"));
    EXPECT_THAT(with(R"("damagePerSecond": 1, "damageTickIntervalMs": 0)").error().message(),
                HasSubstr("[0].damageTickIntervalMs: is 0"));
    EXPECT_THAT(with(R"("damagePerSecond": 1, "artefactSpawnCycleMs": 0)").error().message(),
                HasSubstr("artefactSpawnCycleMs"));
}

TEST(Hazards, TheSceneGivesItsAnswer) {
    Playback playback = *Playback::start(scene_from(project_file("tests/scenes/hazards.json")));
    World& world = playback.world();
    std::map<std::string, double> damage;
    double expired = 0;
    run_for(world, 600, [&] {
        for (const DamageEvent& event : world.events().damage)
            damage[world.name_of(event.who)] += event.damage;
        for (const ZoneEvent& event : world.events().expired_zones) expired = event.time;
    });
    EXPECT_EQ(damage, (std::map<std::string, double>{{"bare", 50}, {"half", 25}}));
    EXPECT_EQ(expired, 5);
    ASSERT_EQ(world.artefacts().size(), 3U);
    for (const Artefact& artefact : world.artefacts())
        EXPECT_NEAR(distance(artefact.at, {45, 0}), 2.325, 0.525);
}

}  // namespace
}  // namespace townsfolk::test
