// A quest's lines in French, a resident with a day, a good deed, and the reasons behind it all.
#include <iostream>
#include <townsfolk/world.hpp>

namespace {

int report(const townsfolk::Error& error) {
    std::cerr << error.message() << '\n';
    return 1;
}

int lines_shown = 0;

void show_bubble(townsfolk::PersonId /*who*/, std::string_view text, double /*seconds*/) {
    std::cout << text << '\n';
    ++lines_shown;
}

}  // namespace

int main() {
    townsfolk::Level level;
    level.paths = {{.points = {{0, 0}, {120, 0}}, .width = 3}};
    level.places = {{.id = "cottage", .kind = "home", .at = {90, 1.5}},
                    {.id = "forge", .kind = "work", .at = {110, 1.5}}};

    townsfolk::Content content;
    if (!content.add_file("content/mill-quest.json")) return 1;
    if (!content.add_file("content/mill-quest.fr.csv")) return 1;
    auto world = townsfolk::World::create({.level = level, .content = content});
    if (!world) return report(world.error());
    if (!world->set_language("fr")) return 1;

    const auto smith = world->add_resident({.id = "smith",
                                            .name = "Hob Farrow",
                                            .home = "cottage",
                                            .schedule = R"([{"hours": "07:00-18:00", "at": "forge"}])"});
    if (!smith) return report(smith.error());

    const townsfolk::PersonId player = world->add_player({.name = "Robin", .at = {20, 0}});
    const townsfolk::PersonId ada = world->add_person({.name = "Ada", .role = "walker", .at = {5, 1}});
    world->send_to(ada, {.at = {110, 1}});

    world->set_fact("mill", "saved");
    while (world->time() < 25) {
        world->advance(1.0 / 60);
        for (const townsfolk::SpeechEvent& line : world->events().speech) {
            show_bubble(line.who, line.text, line.duration);
        }
    }

    world->report_face(player, 0.8, {}, "pulled a child out of the water");
    world->step();
    const auto renown = world->reputation_of("Robin");
    if (!renown) return report(renown.error());
    std::cout << renown->known_by << " know of Robin, and think " << renown->regard << '\n';

    if (const auto why = world->explain_by_id("smith")) std::cout << *why;
    for (const townsfolk::Error& warning : world->warnings()) std::cerr << warning.message() << '\n';
    return lines_shown > 0 ? 0 : 1;
}
