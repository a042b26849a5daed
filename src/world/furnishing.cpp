#include <set>

#include "ground_objects.hpp"
#include "state.hpp"
#include "text.hpp"

namespace townsfolk {

PlaceId WorldState::add_place(PlaceInfo place, Index wanted) {
    const Index object = needs.add_object(place.kind, prop_for(place, ground.surface), place.hours, wanted);
    const PlaceId handle = place.handle = needs.actors().layouts().handle_of(object);
    places.add(std::move(place));
    return handle;
}

Result<Made> WorldState::run(const Place& place) {
    if (const std::vector<Error> faults = find_faults(Level{.places = {place}}); !faults.empty()) {
        return Error{.place = faults.front().place.substr(faults.front().place.find('.') + 1),
                     .cause = faults.front().cause};
    }
    if (const Status known = needs.content().check_kind(place.kind); !known) return known.error();
    if (places.find(place.id) != PlaceId{})
        return Error{.place = "id", .cause = "\"" + place.id + "\" is already in use"};
    Place whole = place;
    if (!whole.slots) whole.slots = needs.rules().kinds[*needs.vocabulary().kinds.find(place.kind)].slots;
    for (std::size_t number = places.all().size(); whole.id.empty() || places.find(whole.id) != PlaceId{};
         ++number)
        whole.id = place.kind + std::to_string(number);
    return Made{.place = add_place(fit_place(whole, ground.surface, ground.roads))};
}

Status WorldState::run(const RemovePlace& command) {
    if (places.find(command.place) == nullptr) return stale_place();
    remove_places(std::array{PlaceIndex{command.place.index}});
    return {};
}

void WorldState::remove_places(std::span<const PlaceIndex> numbers) {
    const Result<Index> civilian = needs.content().role_named("civilian");
    for (Index who = 0; who < count_of(movement.motions()); ++who) {
        // Its role was to be played there.
        if (needs.mind(who).is_present && std::ranges::binary_search(numbers, needs.actors()[who].place) &&
            needs.rules().roles[needs.mind(who).role].has_place) {
            needs.actors().end_all(who, Ending::object_removed);
            needs.actors().set_place(who, no_index);
            needs.change_role(who, *civilian);
        }
    }
    needs.remove_objects(numbers);
    places.remove(numbers);
}

void WorldState::check_kinds() {
    std::set<std::string_view> kinds;
    for (std::size_t index = 0; index < level->level.places.size(); ++index) {
        const std::string& kind = level->level.places[index].kind;
        if (const Status known = kinds.insert(kind).second ? needs.content().check_kind(kind) : Status{};
            !known)
            warn({.place = item_name("places", index) + ".kind",
                  .cause = "nobody will use it: " + known.error().cause});
    }
}

Status WorldState::furnish(const Content& given) {
    if (Status set = run(given); !set) return set;
    check_kinds();
    for (const PlaceInfo& place : ground.places) add_place(place);
    for (const PlaceLayout& kerb : kerbs_of(ground)) needs.add_object(kerb_kind, kerb, {});
    for (const PlaceLayout& spot : meeting_spots_of(ground, onlookers, {}))
        needs.add_object(meeting_spot_kind, spot, {});
    return {};
}

}  // namespace townsfolk
