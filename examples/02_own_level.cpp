// A level made in code, from a path and a navmesh's triangles, and one person sent across it.
#include <array>
#include <iostream>
#include <townsfolk/world.hpp>

int main() {
    townsfolk::Level level{.paths = {{.points = {{-20, 5}, {0, 5}}, .width = 2}}};
    const std::array<townsfolk::Point, 4> vertices{{{0, 0}, {30, 0}, {30, 20}, {0, 20}}};
    const std::array<std::uint32_t, 6> indices{0, 1, 2, 0, 2, 3};
    if (!townsfolk::add_triangles(level, vertices, indices)) return 1;

    auto world = townsfolk::World::create({.level = level});
    if (!world) return 1;
    const townsfolk::PersonId anna = world->add_person({.name = "anna", .role = "idler", .at = {-19, 5}});
    world->send_to(anna, {.at = {28, 18}});

    while (world->time() < 120) {
        world->step();
        for (const townsfolk::WalkEvent& event : world->events().walks) {
            if (event.kind != townsfolk::WalkEvent::Kind::arrived) continue;
            std::cout << world->name_of(event.who) << " arrived after " << event.time << " s\n";
            return 0;
        }
    }
    return 1;
}
