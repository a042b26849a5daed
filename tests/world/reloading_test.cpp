#include "needs_support.hpp"

namespace townsfolk::test {
namespace {

const Content& keen_on_cash() {
    static const Content content = content_of(R"({"needs": {"use_atm": {"chance": 1}}})");
    return content;
}

World with_a_cash_machine(const Content& content) {
    return world_of(
        {.level = street_with({{.id = "atm", .kind = "atm", .at = {40, 1.4}}}), .content = content});
}

World with_a_queue() {
    World world = with_a_cash_machine(keen_on_cash());
    for (const double x : {42.0, 44.0, 46.0, 48.0})
        EXPECT_TRUE(world.add_person({.role = "idler", .at = {x, 0}, .needs = {{"use_atm", 1}}}));
    run_for(world, 10);
    return world;
}

TEST(Reloading, AQueueWhoseStepsChangeEndsAndFormsAgain) {
    const Content brief =
        content_of(R"({"needs": {"use_atm": {"chance": 1, "cooldown": 0, "steps": ["go_to"]}}})");
    for (const bool is_by_load : {false, true}) {
        World world = with_a_queue();
        ASSERT_EQ(world.use_of(world.find_place("atm")).queue.size(), 3U);
        const std::vector<std::uint8_t> saved = world.save();
        if (is_by_load) world = with_a_cash_machine(brief);
        ASSERT_TRUE(is_by_load ? world.load(saved) : world.reload(brief));
        EXPECT_TRUE(world.use_of(world.find_place("atm")).queue.empty());
        EXPECT_EQ(world.use_of(world.find_place("atm")).slots.at(0), PersonId{});
        run_for(world, 30);
        EXPECT_TRUE(world.load(world.save()));
    }
}

TEST(Reloading, AnActivityEndsWhenItsObjectsOwnStepsAreTakenAway) {
    const Content own_steps = content_of(
        R"({"objects": {"atm": {"offers": {"use_atm": {"chance": 1, "steps": ["go_to", "wait"]}}}}})");
    for (const bool is_changed : {false, true}) {
        World world = with_a_cash_machine(own_steps);
        const PersonId who = world.add_person({.role = "idler", .at = {42, 0}, .needs = {{"use_atm", 1}}});
        run_for(world, 10);
        ASSERT_EQ(activity_of(world, who), "use_atm");
        ASSERT_TRUE(world.reload(
            is_changed ? content_of(R"({"objects": {"atm": {"offers": {"use_atm": false}}}})") : own_steps));
        run_for(world, 2);
        EXPECT_EQ(activity_of(world, who) == "use_atm", !is_changed);
    }
}

TEST(Reloading, WarningsDoNotPileUp) {
    const Content suspect = content_of(R"({"objects": {"well": {"offers": "drink"}},
                                           "needs": {"drink": {"steps": ["go_to", "wait"]}}})");
    World world = with_a_cash_machine({});
    ASSERT_TRUE(world.reload(suspect));
    const std::size_t count = world.warnings().size();
    EXPECT_GT(count, 0U);
    ASSERT_TRUE(world.reload(suspect));
    EXPECT_EQ(world.warnings().size(), count);
}

}  // namespace
}  // namespace townsfolk::test
