// The game's character controller moves the bodies, and Townsfolk says how they would like to move.
#include <iostream>
#include <map>
#include <townsfolk/world.hpp>

namespace {

/// Stands for an engine's. It takes a moment to get up to speed.
struct Controller {
    townsfolk::Point position;
    townsfolk::Vec2 velocity{};

    void move(townsfolk::Vec2 wanted, double seconds) {
        velocity = velocity + (wanted - velocity) * static_cast<float>(seconds / 0.15);
        position = position + townsfolk::Point{velocity.x, velocity.y} * seconds;
    }
};

std::map<townsfolk::EntityId, Controller> controllers;

/// A body that is new starts where Townsfolk has put it.
Controller& controller_of(const townsfolk::Body& body) {
    return controllers.try_emplace(townsfolk::entity_of(body.id), Controller{body.position}).first->second;
}

}  // namespace

int main() {
    auto world = townsfolk::World::create({.level = townsfolk::generate_town(),
                                           .people = 300,
                                           .moved_by = townsfolk::MovedBy::host_controller});
    if (!world) return 1;

    std::vector<townsfolk::BodyReport> reports;
    std::size_t slots_used = 0;
    for (int frame = 0; frame < 3600; ++frame) {
        reports.clear();
        for (const townsfolk::Body& body : world->bodies()) {
            Controller& controller = controller_of(body);
            controller.move(body.velocity, 1.0 / 60);
            reports.push_back({body.id, controller.position});
        }
        world->report_bodies(reports);
        world->advance(1.0 / 60);
        slots_used += world->events().slots.size();
    }
    std::cout << "Slots were taken or left " << slots_used << " times.\n";
    return slots_used > 0 ? 0 : 1;
}
