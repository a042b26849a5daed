#include "load_check.hpp"

namespace townsfolk {
namespace {

bool is_body_valid(const WorldState& world, BodyIndex who) {
    const Mind& mind = world.needs.mind(who);
    const Moved moved = world.movement.motions()[who].moved;
    const bool is_on_outing = world.crowd.outings().of_body(who) != no_index;
    if (mind.is_present != world.bodies.is_present(who)) return false;
    if (!mind.is_present)
        return moved == Moved::absent && !is_on_outing && !world.locomotion.has_company(who);
    return mind.is_passive == (moved == Moved::placed) && is_on_outing == world.bodies.is_of_crowd(who) &&
           !(mind.is_passive && is_on_outing);
}

bool is_place_valid(const WorldState& world, const PlaceInfo& place) {
    const PlaceLayouts& layouts = world.needs.actors().layouts();
    const PlaceIndex row{place.handle.index};
    return layouts.is_present(row) && layouts.handle_of(row) == place.handle &&
           world.needs.place_offers()[row].kind != no_index && world.places.find(place.handle) == &place;
}

bool are_parts_valid(WorldState& world) {
    const Index bodies = world.bodies.size();
    bool are_valid = RangeCheck::passes(world) && world.bodies.is_valid() &&
                     world.movement.motions().size() == bodies && world.movement.is_valid() &&
                     world.locomotion.is_valid() && world.needs.is_valid(bodies) &&
                     world.standing.is_valid() && world.crowd.is_valid(world.needs.vocabulary());
    world.rules.for_each([&](const WorldRule& rule) { are_valid = are_valid && rule.is_valid(); });
    return are_valid;
}

}  // namespace

bool is_safe_to_run(WorldState& world) {
    const StandingPeople& known = world.standing.people();
    const auto is_placed = [&](const Player& player) {
        return player.who < world.bodies.size() && world.needs.mind(player.who).is_passive &&
               world.needs.mind(player.who).is_present;
    };
    const auto is_known_as_it_is = [&](Index row) {
        const PersonIndex who{row};
        const Person& person = world.people[who];
        return known.is_present(who) ==
               (world.people.is_of_crowd(who) ? !person.is_gone : person.body != no_body);
    };
    return are_parts_valid(world) && known.size() == world.people.size() &&
           known.resident_count() == world.people.numbered_count() &&
           for_all_below(known.size(), is_known_as_it_is) &&
           std::abs(world.standing.now() - world.clock.town_time()) <= 2 &&
           for_all_below(world.bodies.size(),
                         [&](Index who) { return is_body_valid(world, BodyIndex{who}); }) &&
           std::ranges::all_of(world.players.all(), is_placed) &&
           std::ranges::all_of(world.places.all(),
                               [&](const PlaceInfo& place) { return is_place_valid(world, place); });
}

}  // namespace townsfolk
