// Asks where everybody is, with no bodies and no ticks.
#include <iostream>

#include "townsfolk/lives.hpp"

int main() {
    const townsfolk::Level level{.places = {{.id = "cottage", .kind = "home", .at = {0, 0}},
                                            {.id = "row", .kind = "home", .at = {80, 0}},
                                            {.id = "forge", .kind = "work", .at = {300, 0}}}};
    auto lives = townsfolk::Lives::create({.level = level, .residents = 20});
    if (!lives) return 1;

    const auto smith = lives->add_resident(
        {.id = "smith", .home = "cottage", .schedule = R"([{"hours": "08:00-17:00", "at": "forge"}])"});
    if (!smith) return 1;

    lives->set_town_time(9 * 3600);
    std::cout << *lives->explain(*smith);

    return lives->whereabouts("smith")->at == "forge" ? 0 : 1;
}
