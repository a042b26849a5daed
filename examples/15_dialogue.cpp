// The player stops a passer-by, learns what she knows, and starts a rumour.
#include <iostream>
#include <townsfolk/world.hpp>

int main() {
    auto world = townsfolk::World::create({.level = townsfolk::generate_town(), .people = 200});
    if (!world) return 1;
    const townsfolk::PersonId player = world->add_player({.name = "Robin", .at = {5, 5}});
    if (!world->add_resident({.id = "ada", .at = townsfolk::Location{{6, 5}}})) return 1;
    const townsfolk::PersonId ada = world->find_person("ada");

    if (!world->start_dialogue(ada, player)) return 1;  // She is in danger, say.
    std::cout << *world->knowledge_of("ada") << '\n';
    const auto story =
        world->tell_story("ada", {.about = "#7", .what = "cheated at cards", .face = -0.8, .from = "Robin"});
    world->end_dialogue(ada);

    return story && world->standing().has_heard(world->identity_of(ada), *story) ? 0 : 1;
}
