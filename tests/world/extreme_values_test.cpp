#include "needs_support.hpp"
#include "townsfolk/hazards.hpp"
#include "townsfolk/needs.hpp"

namespace townsfolk::test {
namespace {

TEST(Limits, TheLargestRadiusFindsEverybody) {
    World world = world_of({.level = street(100, 3), .people = 10});
    run_for(world, 1);
    std::vector<Body> found;
    for (const float radius : {200.0F, 2e5F, 1e30F}) {
        world.bodies_near({{-99'000, 99'000}}, radius, found);
        EXPECT_EQ(found.size(), radius > 200 ? world.bodies().size() : 0) << radius;
    }
}

TEST(Limits, ANeedThatGrowsAtOnceHasAnUrgency) {
    Needs needs = *Needs::create({.content = content_of(R"({"needs": {"sit": {"growsIn": 1e-300}}})")});
    ASSERT_TRUE(needs.add_person({.id = 1}));
    EXPECT_THAT(*needs.urgency_of(1, "sit"), testing::AllOf(testing::Ge(0), testing::Le(1)));
}

TEST(Limits, ArtefactsOfAZoneAtTheEdgeStayInTheWorld) {
    World world =
        world_of({.level = street(10, 3), .content = content_of(R"([{"id": "a", "zoneTypes": ["fire"]}])")});
    ASSERT_TRUE(world.add_zone({.id = "far",
                                .type = "fire",
                                .at = {max_coordinate, max_coordinate},
                                .radius = 90'000,
                                .artefact_chance = 1,
                                .artefact_cycle_ms = 100,
                                .max_artefacts = 20}));
    run_for(world, 5);
    EXPECT_EQ(world.artefacts().size(), 20U);
    EXPECT_TRUE(world.skip(24));
    EXPECT_TRUE(world.load(world.save()));
}

}  // namespace
}  // namespace townsfolk::test
