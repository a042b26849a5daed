// A ramp given as a navmesh. A boulder and then a gate keep someone from the top.
#include <iostream>
#include <townsfolk/world.hpp>

int main() {
    townsfolk::Level level;
    level.mesh.vertices = {{{0, 0}, 0}, {{20, 0}, 4}, {{20, 4}, 4}, {{0, 4}, 0}};
    level.mesh.triangles = {0, 1, 2, 0, 2, 3};
    level.mesh.shrunk_by = 0.3;
    level.gates = {{.id = "yard", .from = {{14, -1}}, .to = {{14, 5}}}};
    auto world = townsfolk::World::create({.level = level, .people = 0});
    if (!world) return 1;
    const townsfolk::PersonId anna = world->add_person({.role = "walker", .at = {2, 2}});
    const auto gets_up = [&] {
        world->send_to(anna, {.at = {18, 2}});
        for (int tick = 0; tick < 30 * 30; ++tick) world->step();
        std::cout << *world->explain(anna) << '\n';
        return world->body_of(anna)->height > 3;
    };

    world->set_obstacle({.id = "boulder", .at = {10, 2}, .radius = 3});
    if (gets_up()) return 1;
    world->set_obstacle({.id = "boulder", .at = {10, 4}, .radius = 3});  // Rolled aside.
    world->lock("yard", {.faction = "guards"});
    if (gets_up()) return 1;
    world->unlock("yard");
    return gets_up() ? 0 : 1;
}
