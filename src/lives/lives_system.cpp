#include "lives_system.hpp"

#include "doubts.hpp"
#include "fostering.hpp"

namespace townsfolk {

Status LivesSystem::set_content(const Content& content) {
    std::vector<Error> faults;
    LivesRules rules = read_lives_rules(content, {}, faults);
    if (!faults.empty()) return faults.front();
    edit().rules = std::move(rules);
    town_.index_rules();
    return {};
}

Status LivesSystem::check_content_places() const {
    Status status;
    town_.rules.for_each_schedule([&](const Schedule& schedule) {
        if (status) status = check_places(town_, schedule);
    });
    return status;
}

void LivesSystem::remove(PersonIndex who) {
    if (town_.census.is_living(who)) set_dead(who, true);
    edit().census.remove(who);
    town_.facts.forget(who);
}

void LivesSystem::set_dead(PersonIndex who, bool is_dead) {
    if (!town_.census.is_resident(who) || std::exchange(edit().census[who].is_dead, is_dead) == is_dead)
        return;
    if (!is_dead) return fetch_children_of(town_, who);
    employment_.find_successor(who);
    foster_orphans_of(town_, who);
}

std::vector<PersonIndex> LivesSystem::fill_home(PlaceIndex home) {
    std::vector<PersonIndex> people = settlers().fill_home(home);
    for (const PersonIndex who : people) employment_.find_job(who);
    return people;
}

std::map<Index, LivesSystem::Moves> LivesSystem::rehouse(
    const std::function<std::optional<Point>(PlaceIndex)>& was_at) {
    Census& census = edit().census;
    std::map<Index, Moves> moves;
    const auto will_do = [&](PlaceIndex place) { return town_.places.has(place) && !was_at(place); };
    for (Household& household : census.households()) {
        if (household.size == 0 || will_do(household.home)) continue;
        const PlaceIndex old = household.home;
        household.home =
            settlers_.find_home(household.people.front(), old == no_place ? std::nullopt : was_at(old));
        if (old != no_place) moves[old].lived += static_cast<int>(household.size);
        for (const PersonIndex who : household.members()) {
            if (old == no_place && household.home != no_place && census[who].work == no_place)
                employment_.find_job(who);
        }
    }
    for (PersonIndex who{0}; who < census.size(); ++who) {
        if (census[who].work == no_place || will_do(census[who].work)) continue;
        ++moves[census[who].work].worked;
        const Job* const job = town_.job_of(who);
        employment_.dismiss(who);
        // Another shop has its own keepers.
        if (job == nullptr || (job->weight == 0 && !census[who].is_cast) ||
            !employment_.give(who, job, no_place)) {
            if (!census[who].is_cast) employment_.find_job(who);
        }
    }
    return moves;
}

std::vector<std::string> LivesSystem::ids_of(std::span<const PersonIndex> people) const {
    std::vector<std::string> ids;
    ids.reserve(people.size());
    for (const PersonIndex who : people) ids.push_back(town_.environment.id_of(who));
    return ids;
}

}  // namespace townsfolk
