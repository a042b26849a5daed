// A wanted level and a shop's prices, from reports and reputation.
#include <algorithm>
#include <iostream>
#include <townsfolk/world.hpp>

namespace {

/// Stars come only with a report, so a wrong that no officer hears of gives none.
struct Wanted {
    double stars = 0;

    void update(const townsfolk::World& world, townsfolk::PersonId player, double seconds) {
        stars = std::max(0.0, stars - seconds / 120);
        for (const townsfolk::ReportEvent& report : world.events().reports) {
            if (report.by == player)
                stars = std::min(5.0, stars + (world.text_of(report.deed) == "killing" ? 3 : 1));
        }
    }
};

/// Nothing if the shop refuses. Otherwise up to half as much again, or half off.
std::optional<double> price_at(const townsfolk::World& world, townsfolk::PlaceId shop,
                               townsfolk::PersonId player, double usual) {
    if (!world.will_serve(shop, player)) return std::nullopt;
    const townsfolk::Renown town = *world.reputation_of(world.name_of(player));
    const double fame = std::min(1.0, town.known_by / 10.0);
    return usual * (1 - 0.5 * town.regard * fame);
}

}  // namespace

int main() {
    townsfolk::Level level;
    level.paths = {{.points = {{0, 0}, {150, 0}}, .width = 6}};
    level.places = {{.id = "grocer", .kind = "shop", .at = {140, 3}}};
    auto world = townsfolk::World::create({.level = level});
    if (!world) return 1;
    const townsfolk::PersonId player = world->add_player({.name = "Robin", .at = {5, 0}});
    const townsfolk::PersonId ada = world->add_person({.name = "Ada", .at = {7, 0}});
    if (!world->add_person({.role = "foot_officer", .at = {100, 0}})) return 1;

    world->report_deed("theft", ada, player);
    Wanted wanted;
    while (wanted.stars == 0 && world->time() < 300) {
        world->step();
        wanted.update(*world, player, 1.0 / 30);
    }
    const double price = price_at(*world, world->find_place("grocer"), player, 10).value_or(0);
    std::cout << wanted.stars << " star after " << world->time() << " s; bread costs " << price << '\n'
              << world->reputation_of("Robin")->reasons;
    return wanted.stars == 1 && world->time() > 10 && price > 10 ? 0 : 1;
}
