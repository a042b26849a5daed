// A town, a player, and the calls that a game makes in every frame.
#include <iostream>
#include <townsfolk/world.hpp>

namespace {

int walkers_drawn = 0;

void draw(townsfolk::Point /*position*/, townsfolk::Vec2 /*facing*/, std::string_view animation) {
    walkers_drawn += animation == "walk" ? 1 : 0;
}

int report(const townsfolk::Error& error) {
    std::cerr << error.message() << '\n';
    return 1;
}

}  // namespace

int main() {
    auto world = townsfolk::World::create({.level = townsfolk::generate_town(), .people = 2000, .seed = 7});
    if (!world) return report(world.error());
    const townsfolk::PersonId player = world->add_player({.at = {5, 5}});

    for (int frame = 0; frame < 600; ++frame) {
        world->move_player(player, {5 + frame * 0.02, 5}, {1, 0});
        world->advance(1.0 / 60);
        for (const townsfolk::Body& body : world->bodies()) {
            draw(body.position, body.facing, world->text_of(body.animation));
        }
    }

    std::cout << walkers_drawn / 600 << " people were walking in an average frame\n";
    return walkers_drawn > 0 ? 0 : 1;
}
