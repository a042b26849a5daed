// One scene, which every binding plays too: it prints the hash, and how many events and bodies there were.
// With `time`, it prints the milliseconds of a tick with 10,000 bodies and vectors of 128 bits.

#include <hwy/targets.h>

#include <chrono>
#include <cinttypes>
#include <cstdio>
#include <townsfolk/world.hpp>

namespace townsfolk {
namespace {

void time_ticks() {
    hwy::DisableTargets(HWY_AVX2 | HWY_AVX3 | HWY_AVX3_DL);
    World world =
        *World::create({.level = generate_town({16, 16}), .people = 10'000, .start_time = 8.5 * 3600});
    while (world.ticks() < 300) world.step();
    const auto start = std::chrono::steady_clock::now();
    while (world.ticks() < 1200) world.step();
    std::printf(
        "%f\n",
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / 900);
}

void play_scene() {
    Content content;
    content.add(R"({"roles": {"mime": {"routine": ["wander"]}}})", "mime.json");
    World world =
        *World::create({.level = generate_town({4, 3}), .content = content, .people = 400, .seed = 7});
    const PersonId player = world.add_player({.at = {10, 5}});
    const PersonId ada = world.add_person({.name = "Åda", .role = "mime", .at = {12, 5}});
    world.set_moved_by(ada, MovedBy::host_controller);
    world.add_zone({.id = "pit", .type = "fire", .at = {20, 5}, .radius = 3, .damage_per_second = 2});
    std::size_t events = 0;
    for (int tick = 0; tick < 300; ++tick) {
        world.move_player(player, {10 + tick / 16.0, 5}, {1, 0});
        const BodyReport report{ada, {12 + tick / 32.0, 5}};
        world.report_bodies({&report, 1});
        if (tick == 20) world.report_deed("gift", ada, player);
        if (tick == 150) world.load(world.save());
        world.step();
        const Events& all = world.events();
        events += all.walks.size() + all.activities.size() + all.slots.size() + all.items.size() +
                  all.speech.size() + all.raised.size() + all.damage.size() + all.standing.size() +
                  all.bumps.size();
    }
    std::printf("%016" PRIx64 " %zu %zu\n", world.hash(), events, world.bodies().size());
}

}  // namespace
}  // namespace townsfolk

int main(int argc, char** /*argv*/) {
    argc > 1 ? townsfolk::time_ticks() : townsfolk::play_scene();
}
