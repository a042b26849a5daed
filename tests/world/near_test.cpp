#include "support.hpp"

namespace townsfolk::test {
namespace {

int witnesses_of_a_slip(World& world, PersonId who) {
    EXPECT_TRUE(world.report_face(who, -0.2));
    world.step();
    const auto& news = world.events().standing;
    const auto slip = std::ranges::find(news, who, &StandingEvent::who);
    return slip == news.end() ? 0 : slip->witnesses;
}

TEST(WhoIsNear, SomeoneWhoHasJustComeOutIsAWitnessOnceAtEveryTickOfTheCycle) {
    for (int ticks = 0; ticks < 7; ++ticks) {
        Level level = street(200, 6);
        level.places.push_back({.id = "house", .kind = "home", .at = {52, 3.5}});
        World world = world_of({.level = level});
        const PersonId clown = *world.add_person({.role = "idler", .at = {50, 0}});
        const PersonId other = *world.add_person({.role = "idler", .at = {53, 0}});
        ASSERT_TRUE(world.take_over(clown));
        ASSERT_TRUE(world.send_inside(other, *world.find_place("house")));
        run_for(world, 15);
        ASSERT_FALSE(world.body_of(other));
        EXPECT_EQ(witnesses_of_a_slip(world, clown), 0);

        for (int tick = 0; tick < ticks; ++tick) world.step();
        ASSERT_TRUE(world.hand_back(other));
        for (int tick = 0; tick < 60 && !world.body_of(other); ++tick) world.step();
        for (int tick = 0; tick < 7; ++tick)
            EXPECT_EQ(witnesses_of_a_slip(world, clown), 1) << ticks << " " << tick;
    }
}

}  // namespace
}  // namespace townsfolk::test
