// A world from a map that was drawn in Tiled.
#include <iostream>
#include <townsfolk/tiled.hpp>
#include <townsfolk/world.hpp>

int main() {
    const auto map = townsfolk::import_tiled("village/village.tmx");
    if (!map) return 1;
    auto world = townsfolk::World::create({.level = map->level, .people = 30});
    if (!world) return 1;
    for (const townsfolk::Zone& zone : map->zones) world->add_zone(zone);
    for (const townsfolk::PersonDefinition& person : map->people) {
        if (!world->add_person(person)) return 1;
    }

    while (world->time() < 60) world->step();
    std::cout << world->bodies().size() << " are out in the village.\n";
    return world->find_person("Constable") && world->zones().size() == 1 ? 0 : 1;
}
