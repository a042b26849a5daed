#include "place_editor.hpp"

#include <set>

#include "place_fitting.hpp"
#include "places/ground_objects.hpp"
#include "text.hpp"

namespace townsfolk {

void PlaceEditor::add_level() {
    check_kinds();
    for (const PlaceInfo& place : level_.places) add_fitted(place, true);
    for (const PlaceLayout& kerb : kerbs_of(level_.ground)) needs_.add_object(kerb_kind, kerb, {});
    for (const PlaceLayout& spot : meeting_spots_of(level_.ground, places_, {}))
        needs_.add_object(meeting_spot_kind, spot, {});
    listeners_.notify(&WorldListener::on_places_changed);
}

void PlaceEditor::check_kinds() {
    std::set<std::string_view> kinds;
    for (std::size_t index = 0; index < level_.places.size(); ++index) {
        const std::string& kind = level_.places[index].kind;
        if (const Status known = kinds.insert(kind).second ? needs_.content().check_kind(kind) : Status{};
            !known)
            warnings_.add({.place = item_name("places", index) + ".kind",
                           .cause = "nobody will use it: " + known.error().cause});
    }
}

PlaceId PlaceEditor::add_fitted(PlaceInfo place, bool is_of_level, PlaceIndex wanted) {
    const PlaceIndex object =
        needs_.add_object(place.kind, layout_for(place, level_.ground.surface), place.hours, wanted);
    const PlaceId handle = place.handle = needs_.actors().layouts().handle_of(object);
    places_.add(std::move(place), is_of_level);
    return handle;
}

Result<PlaceId> PlaceEditor::add(const Place& place) {
    Level alone{.places = {place}};
    alone.places.front().in.clear();
    if (const std::vector<Error> faults = find_faults(alone); !faults.empty()) {
        return Error{.place = faults.front().place.substr(faults.front().place.find('.') + 1),
                     .cause = faults.front().cause};
    }
    if (const Status known = needs_.content().check_kind(place.kind); !known) return known.error();
    if (places_.find(place.id) != PlaceId{})
        return Error{.place = "id", .cause = "\"" + place.id + "\" is already in use"};
    const PlaceInfo* const outer = places_.find(places_.find(place.in));
    if (!place.in.empty() && (outer == nullptr || !outer->in.empty()))
        return Error{
            .place = "in",
            .cause = "\"" + place.in +
                     (outer == nullptr ? "\" is the id of no place" : "\" is itself inside a place")};
    Place whole = place;
    if (!whole.slots) whole.slots = needs_.rules().kinds[*needs_.vocabulary().kinds.find(place.kind)].slots;
    for (std::size_t number = places_.all().size(); whole.id.empty() || places_.find(whole.id) != PlaceId{};
         ++number)
        whole.id = place.kind + std::to_string(number);
    const PlaceId added = add_fitted(fit_place(whole, level_.ground.surface, level_.ground.roads), false);
    listeners_.notify(&WorldListener::on_place_added, place_in(added));
    listeners_.notify(&WorldListener::on_places_changed);
    return added;
}

void PlaceEditor::remove(std::span<const PlaceIndex> places) {
    listeners_.notify(&WorldListener::on_removing_places, places);
    const Result<Index> civilian = needs_.content().role_named("civilian");
    for (BodyIndex who{0}; who < bodies_.size(); ++who) {
        // Its role was to be played there.
        if (bodies_.is_present(who) &&
            std::binary_search(places.begin(), places.end(), needs_.actors()[who].place) &&
            needs_.rules().roles[needs_.mind(who).role].has_place) {
            needs_.actors().end_all(who, Ending::object_removed);
            needs_.actors().set_place(who, no_place);
            if (civilian) needs_.change_role(who, *civilian);
        }
    }
    needs_.remove_objects(places);
    places_.remove(places);
    listeners_.notify(&WorldListener::on_places_changed);
}

}  // namespace townsfolk
