// A world from a level's own geometry.
#include <iostream>
#include <townsfolk/mesh_file.hpp>
#include <townsfolk/world.hpp>

int main() {
    const auto yard = townsfolk::import_mesh("yard/yard.gltf", {.agent_radius = 0.3});
    if (!yard) return 1;
    auto world = townsfolk::World::create({.level = yard->level, .people = 12});
    if (!world) return 1;

    while (world->time() < 60) world->step();
    std::cout << world->bodies().size() << " are out on " << yard->area << " m² of ground.\n";
    return yard->level.places.size() == 4 ? 0 : 1;
}
