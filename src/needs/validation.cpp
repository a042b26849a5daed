// Whether loaded needs are safe to run.
#include "validation.hpp"

#include "standalone.hpp"

namespace townsfolk {

bool Minds::is_valid(Index people, const Vocabulary& vocabulary) const {
    if (minds_.size() != people || details_.size() != people || wants_each_ != vocabulary.needs.size() ||
        wants_.size() != std::size_t{people} * wants_each_)
        return false;
    const auto is_known = [&](const Missed& missed) {
        return is_none_or_below(missed.target.person, people) &&
               is_none_or_below(missed.target.place, actors_.layouts().size());
    };
    return for_all_below(people, [&](Index row) {
        const BodyIndex who{row};
        const Mind& mind = minds_[who];
        const bool is_idle =
            (mind.needs | mind.offers).empty() && std::ranges::none_of(actors_[who].runs, &Run::is_on);
        return mind.role < vocabulary.roles.size() &&
               (mind.needs | mind.offers | mind.awake).is_below(wants_each_) &&
               (mind.is_present || is_idle) && std::ranges::all_of(details_[who].missed, is_known);
    });
}

bool PlaceOffers::is_valid(Index people, const Vocabulary& vocabulary) const {
    return places_.size() == layouts_.size() && std::ranges::all_of(places_, [&](const PlaceNeeds& place) {
               return is_none_or_below(place.kind, vocabulary.kinds.size()) &&
                      is_none_or_below(place.subject, people);
           });
}

bool HelpCalls::is_valid() const {
    std::vector<Index> rows;
    for (const Call& standing : calls_) rows.push_back(standing.place);
    return are_distinct(rows, actors_.layouts().size(), [&](Index row) {
        const PlaceIndex place{row};
        return actors_.layouts().is_present(place) && offers_[place].is_call();
    });
}

bool NeedsSystem::is_valid(Index people) const {
    return content_.is_valid() && actors_.is_valid(people, vocabulary()) &&
           minds_.is_valid(people, vocabulary()) && places_.is_valid(people, vocabulary()) &&
           calls_.is_valid() && perception_.is_valid(people);
}

bool Needs::State::is_valid() const {
    const PlaceLayouts& layouts = system.actors().layouts();
    if (sites.size() != people.size() || objects.size() > layouts.size() ||
        !system.is_valid(count_of(people)))
        return false;
    for (BodyIndex who{0}; who < count_of(people); ++who) {
        if ((people[who] != 0) != system.mind(who).is_present) return false;
    }
    for (PlaceIndex place{0}; place < count_of(objects); ++place) {
        if (objects[place] != 0 && (!layouts.is_present(place) || system.place_offers()[place].is_call()))
            return false;
    }
    return are_distinct(std::vector<Index>(free_people.begin(), free_people.end()), people.size(),
                        [&](Index who) { return people[who] == 0; });
}

}  // namespace townsfolk
