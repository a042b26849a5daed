#include "busy_evening.hpp"

#include "meddling.hpp"

namespace townsfolk::test {

Result<World> start_busy_evening(const WorldDefinition& given) {
    WorldDefinition definition{.level = generate_town({4, 3}),
                               .people = 3000,
                               .seed = given.seed,
                               .start_time = 16.5 * 3600,
                               .parallel_for = given.parallel_for};
    definition.content.add(R"({"artefacts": [{"id": "ember", "zoneTypes": ["fire"]}]})");
    Result<World> world = World::create(definition);
    if (!world) return world;
    world->skip(1);
    static_cast<void>(world->add_player({.name = "player", .at = {150, 120}, .view = {.range = 150}}));
    const Point at = world->bodies().front().position;
    world->add_zone({.id = "blaze", .type = "fire", .at = at, .radius = 8, .damage_per_second = 1});
    return world;
}

Activity play_busy_evening(World& world, double seconds) {
    Activity activity;
    for (int tick = 0; tick < 30 * seconds; ++tick) {
        world.step();
        const Events& events = world.events();
        activity.walks += events.walks.size();
        activity.slots += events.slots.size();
        activity.lines += events.speech.size();
        activity.standing += events.standing.size();
        activity.damage += events.damage.size();
        if (world.ticks() % 5 == 0) meddle(world, 1);
    }
    return activity;
}

}  // namespace townsfolk::test
