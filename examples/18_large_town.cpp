// A town that costs little: only those near the player have bodies, and they steer less often.
#include <array>
#include <iostream>
#include <townsfolk/world.hpp>

int main() {
    auto world = townsfolk::World::create(
        {.level = townsfolk::generate_town(), .people = 2000, .detail = 0.5, .bodies_need_a_player = true});
    if (!world) return 1;
    if (!world->add_player({.at = {5, 5}})) return 1;

    const std::array<townsfolk::Point, 1> cameras{{{5, 5}}};
    if (!world->set_focus(cameras, 40)) return 1;

    while (world->time() < 5) world->step();
    for (const townsfolk::PhaseTime& phase : world->phase_times()) {
        std::cout << phase.name << ": " << phase.seconds * 1000 << " ms\n";
    }
    return world->bodies().size() > 1 && world->bodies().size() < 500 ? 0 : 1;
}
