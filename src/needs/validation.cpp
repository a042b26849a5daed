// Whether loaded needs are safe to run.
#include "validation.hpp"

#include "alone.hpp"

namespace townsfolk {

bool NeedsSystem::is_person_valid(Index who) const {
    const Mind& mind = minds_[who];
    const Actor& actor = actors_[who];
    const Index needs = vocabulary_.needs.size();
    const auto is_known = [&](const Missed& missed) {
        return is_none_or_below(missed.target.person, minds_.size()) &&
               is_none_or_below(missed.target.prop, things_.size());
    };
    const bool is_idle = (mind.needs | mind.offers).empty() && std::ranges::none_of(actor.runs, &Run::is_on);
    return mind.role < vocabulary_.roles.size() && (mind.needs | mind.offers | mind.awake).is_below(needs) &&
           (mind.is_present || is_idle) && std::ranges::all_of(memories_[who].missed, is_known);
}

bool NeedsSystem::is_valid(Index people) const {
    const Props& props = actors_.props();
    if (!vocabulary_.is_valid() || !actors_.is_valid(people, vocabulary_) ||
        fingerprints_.size() != vocabulary_.chains.size() || minds_.size() != people ||
        memories_.size() != people || wants_each_ != vocabulary_.needs.size() ||
        wants_.size() != std::size_t{people} * wants_each_ || things_.size() != props.size() ||
        !near_people_.is_valid(people) || !far_people_.is_valid(people))
        return false;
    const auto is_thing_valid = [&](const Thing& thing) {
        return is_none_or_below(thing.kind, vocabulary_.kinds.size()) &&
               is_none_or_below(thing.subject, people);
    };
    const auto is_call = [&](Index object) {
        return props[object].is_present && things_[object].kind == no_index;
    };
    return for_all_below(people, [&](Index who) { return is_person_valid(who); }) &&
           std::ranges::all_of(things_, is_thing_valid) && are_distinct(calls_, things_.size(), is_call);
}

bool Needs::State::is_valid() const {
    const Props& props = system.actors().props();
    if (sites.size() != people.size() || objects.size() > props.size() || !system.is_valid(count_of(people)))
        return false;
    const auto is_object = [&](Index object) {
        return props[object].is_present && system.thing(object).kind != no_index;
    };
    return for_all_below(people.size(),
                         [&](Index who) { return (people[who] != 0) == system.mind(who).is_present; }) &&
           for_all_below(objects.size(),
                         [&](Index object) { return objects[object] == 0 || is_object(object); }) &&
           are_distinct(free_people, people.size(), [&](Index who) { return people[who] == 0; });
}

}  // namespace townsfolk
