#include "losses.hpp"

#include "text.hpp"

namespace townsfolk {
namespace {

std::string what_became_of(LivesSystem::Moves moves) {
    if (moves.lived > 0) return "; " + counted(moves.lived, "resident has", "residents have") + " moved out";
    return moves.worked == 0
               ? ""
               : "; " + counted(moves.worked, "resident has", "residents have") + " left work there";
}

/// Those whom the game has named come first.
std::string some_names(const SavedWorld& saved, std::vector<Index> people) {
    constexpr std::size_t most = 10;
    const auto name_of = [&](Index who) -> const std::string& { return saved.characters.records[who].name; };
    std::ranges::stable_partition(people, [&](Index who) { return !name_of(who).starts_with('#'); });
    std::string names;
    for (const Index who : std::span(people).first(std::min(most, people.size())))
        names += (names.empty() ? "\"" : ", \"") + name_of(who) + "\"";
    return people.size() <= most ? names : names + " and " + std::to_string(people.size() - most) + " more";
}

}  // namespace

std::vector<Error> describe_losses(const SavedWorld& saved, const PlacePatch& patch,
                                   const std::map<Index, LivesSystem::Moves>& moves, const Landing& landing) {
    constexpr std::size_t too_few_to_tell = 5;
    const auto places =
        static_cast<std::size_t>(std::ranges::count(saved.places.records, true, &SavedPlace::is_of_level));
    const bool is_unrelated = std::max<std::size_t>(places, landing.people) >= too_few_to_tell &&
                              5 * std::size_t{patch.unmoved} <= places &&
                              2 * landing.moved.size() >= landing.people;
    std::vector<Error> losses;
    if (is_unrelated) {
        losses.push_back(
            {.place = "level",
             .cause =
                 "it has little in common with the one that was saved" +
                 (places == 0
                      ? ""
                      : ": " + std::to_string(places - patch.unmoved) + " of " +
                            counted(places, "place", "places") +
                            " are gone or elsewhere, so those who lived or worked there have other doors")});
    }

    for (Index number = 0; !is_unrelated && number < count_of(patch.before); ++number) {
        if (!patch.before[number] || patch.was_removed[number]) continue;
        const PlaceInfo& place = *patch.before[number];
        const bool is_removed = std::ranges::binary_search(patch.removed, number);
        const std::string outcome = moves.contains(number) ? what_became_of(moves.at(number)) : "";
        if (!is_removed && patch.after[number]->id != place.id && patch.after[number]->at != place.at) {
            losses.push_back({.place = "places",
                              .cause = "\"" + place.id + "\" is taken to be the " + place.kind +
                                       " near it, \"" + patch.after[number]->id + "\""});
        }
        if (!is_removed && outcome.empty()) continue;
        losses.push_back({.place = "places",
                          .cause = "\"" + place.id + "\", a " + place.kind +
                                   (is_removed ? ", is gone from the level" : ", is no longer such a door") +
                                   outcome});
    }
    if (!landing.moved.empty()) {
        losses.push_back(
            {.place = "people",
             .cause = counted(landing.moved.size(), "has", "have") + " been moved " +
                      (landing.farthest < 0.5F ? "to another storey"
                                               : "by up to " + to_text(std::ceil(landing.farthest)) + " m") +
                      ", from ground that is gone or cut off: " + some_names(saved, landing.moved)});
    }
    if (!landing.stranded.empty())
        losses.push_back(
            {.place = "people",
             .cause = "left on ground that is now cut off: " + some_names(saved, landing.stranded)});
    if (!landing.barred.empty())
        losses.push_back(
            {.place = "people",
             .cause = "left with no way to where they were going: " + some_names(saved, landing.barred)});
    return losses;
}

}  // namespace townsfolk
