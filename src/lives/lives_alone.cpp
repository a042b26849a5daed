#include "lives_alone.hpp"

#include <charconv>

#include "sections.hpp"

namespace townsfolk {

PersonIndex LivesAlone::find(std::string_view id) const {
    Index number = 0;
    if (id.starts_with('#')) std::from_chars(id.data() + 1, id.data() + id.size(), number);
    const PersonIndex who{number > 0 && number <= numbered
                              ? number - 1
                              : numbered + static_cast<Index>(std::ranges::find(ids, id) - ids.begin())};
    return system.census().is_resident(who) && id_of(who) == id ? who : no_person;
}

PersonIndex LivesAlone::add_row(std::string id) {
    const PersonIndex who{numbered + count_of(ids)};
    for (Index number = who + 1; id.empty() || std::ranges::count(ids, id) > 0; ++number)
        id = "#" + std::to_string(number);
    ids.push_back(std::move(id));
    return who;
}

PlaceIndex LivesAlone::add_place(Place place) {
    const PlaceIndex row{count_of(places)};
    const auto is_taken = [&] { return place.id.empty() || system.places().find(place.id) != no_place; };
    for (Index number = row; is_taken(); ++number) place.id = place.kind + std::to_string(number);
    system.edit().places.add(row,
                             {place.id, place.kind, place.name, place.hours, place.at, place.floor_area});
    places.push_back(std::move(place));
    return row;
}

std::vector<std::uint8_t> LivesAlone::save() const {
    SavedLivesAlone saved;
    saved.host = {
        system.town().seed, town_time, day_length, numbered, ids, {}, {states.begin(), states.end()}};
    for (const Place& place : places)
        saved.host.places.push_back({place, saved.host.places.size() >= level_places});
    system.save(saved.lives);
    SectionWriter writer(SavedLivesAlone::kind);
    saved.sections(writer);
    return std::move(writer).finish();
}

std::unique_ptr<LivesAlone> LivesAlone::load(SavedLivesAlone saved, const LivesAlone& host) {
    if (saved.lives.records.size() != saved.host.numbered + saved.host.ids.size()) return nullptr;
    auto state = std::make_unique<LivesAlone>(saved.host.seed);
    state->content = host.content;
    state->town_time = saved.host.town_time;
    state->day_length = saved.host.day_length;
    state->numbered = saved.host.numbered;
    state->ids = std::move(saved.host.ids);
    state->states = {saved.host.states.begin(), saved.host.states.end()};
    state->level_places = host.level_places;
    for (const Place& place : std::span(host.places).first(host.level_places)) state->add_place(place);
    for (const auto& [place, is_added] : saved.host.places) {
        if (is_added && state->system.places().find(place.id) == no_place) state->add_place(place);
    }
    state->system.edit().places.finish();
    // One that is gone keeps a number beyond those that there are, until its people have moved.
    const Index present = count_of(state->places);
    const auto renumber = [&](auto& row) {
        if (row == no_index) return;
        const PlaceIndex place = state->system.places().find(saved.host.places[row].place.id);
        row = place == no_place ? present + row : Index{place};
    };
    for (SavedRecord& record : saved.lives.records.records) renumber(record.work);
    for (SavedHousehold& household : saved.lives.households.records) renumber(household.home);
    if (!state->system.load(saved.lives) || !state->system.set_content(host.content)) return nullptr;
    state->system.rehouse([&](PlaceIndex place) {
        return place < present ? std::nullopt : std::optional(saved.host.places[place - present].place.at);
    });
    return state;
}

}  // namespace townsfolk
