#include "town.hpp"

namespace townsfolk {

void Town::index_rules() {
    NameTable& words = census.words();
    const auto index = [&](auto& table, std::string_view name, const auto& rule) {
        const Index word = words.intern(name);
        table.resize(std::max(count_of(table), word + 1));
        table[word] = &rule;
    };
    jobs_.clear();
    ties_.clear();
    for (const Job& job : rules.jobs) index(jobs_, job.name, job);
    for (const auto& [name, kind] : rules.ties) index(ties_, name, kind);
    // Now, so that naming a visitor takes no memory.
    for (const auto* const names : {&rules.female_names, &rules.male_names, &rules.surnames}) {
        for (const std::string& name : *names) words.intern(name);
    }
    const auto usual = [&](std::string_view name) {
        return rules.ties.contains(name) ? words.intern(name) : no_index;
    };
    ties = {usual("partner"), usual("parent"), usual("sibling"),
            usual("friend"),  usual("rival"),  usual("colleague")};
}

void Town::tie(PersonIndex who, PersonIndex other, Index kind) {
    if (const TieKind* const rule = tie_kind(kind))
        census.tie(who, other, kind, census.words().intern(rule->inverse));
}

bool Town::is_door(PlaceIndex place) const {
    const auto kind = rules.is_door.find(places.kind_of(place));
    return kind != rules.is_door.end() && kind->second;
}

bool Town::is_minder(PersonIndex who) const {
    const std::span<const PersonIndex> members = census.household_of(who).members();
    return members.front() == who && !is_minded(who) &&
           std::ranges::any_of(members, [&](PersonIndex member) { return is_minded(member); });
}

bool Town::hold(const Circumstances& circumstances, PersonIndex who) const {
    const auto is_on = [&](const std::string& state) { return environment.is_on(state); };
    return std::ranges::all_of(circumstances.when, is_on) &&
           std::ranges::none_of(circumstances.unless, is_on) &&
           std::ranges::all_of(circumstances.facts,
                               [&](const auto& fact) { return facts.holds(who, fact.first, fact.second); });
}

double Town::shortened(double metres) const {
    return metres / std::sqrt(std::clamp(environment.clock_speed(), 1.0, fastest_walked_clock));
}

Seconds Town::time_to_walk(double metres, float pace) const {
    // For kerbs and other people, and for getting through the door.
    constexpr double delays = 1.12;
    constexpr double start = 1.5;
    const double seconds =
        (start + delays * metres / pace) * std::min(environment.clock_speed(), fastest_walked_clock);
    return 1 + static_cast<Seconds>(std::min<double>(seconds, hours(3)));
}

}  // namespace townsfolk
