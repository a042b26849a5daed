#include "small_world.hpp"

#include "content_layers.hpp"
#include "meddling.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk::fuzz {

const Content& built_in_content() {
    static const Content content = ContentLayers::with_built_in({});
    return content;
}

const Content& core_content() {
    static const Content content = [] {
        Content packs;
        require(static_cast<bool>(packs.add(R"({"packs": "core"})")), "the core pack can be asked for");
        return ContentLayers::with_built_in(packs);
    }();
    return content;
}

WorldDefinition small_world() {
    static const Level level = *read_level(TOWNSFOLK_SOURCE_DIR "/tests/fuzz/seeds/levels/corner.json");
    return {.level = level, .content = built_in_content(), .people = 12, .ticks_per_second = 10};
}

void play(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        world.step();
        if (tick % 4 == 3) test::meddle(world, 1);
    }
    for (const Body& body : world.bodies()) {
        static_cast<void>(world.explain(body.id));
        static_cast<void>(world.route_of(body.id));
    }
    static_cast<void>(world.standing().summary());
}

void require_own_save_loads(World& world) {
    const Status loaded = world.load(world.save());
    require(static_cast<bool>(loaded), "a world loads its own save");
}

}  // namespace townsfolk::fuzz
