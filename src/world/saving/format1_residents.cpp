#include "format1_residents.hpp"

namespace townsfolk {

void give_lives_to_format1(WorldState& world) {
    LivesSystem& lives = world.lives;
    const Index count = world.people.numbered_count();
    std::vector<std::optional<PlaceIndex>> homes;
    std::vector<PlaceIndex> works;
    for (PersonIndex who{0}; who < count; ++who) {
        homes.push_back(world.people[who].is_gone ? std::nullopt
                                                  : std::optional(lives.census().home_of(who)));
        works.push_back(lives.census().work_of(who));
    }
    lives.edit().census = {};
    lives.edit().index_rules();
    for (PersonIndex who{0}; who < count; ++who) {
        // With no record, standing still makes a name up as that version did.
        std::string name;
        world.standing.people().append_called(name, who);
        lives.editor().describe(who, name, {}, Sex::unset, who + 1);
        lives.edit().census[who].is_cast = false;
    }
    lives.settlers().group_housemates(homes);
    for (PersonIndex who{0}; who < count; ++who) {
        if (works[who] == no_place || world.people[who].is_gone) continue;
        lives.edit().census[who].work = works[who];
        if (lives.places().has(works[who])) lives.employment().give(who, nullptr, works[who]);
    }
}

}  // namespace townsfolk
