#include "resident_editor.hpp"

#include "archive.hpp"
#include "checks.hpp"
#include "doubts.hpp"

namespace townsfolk {
namespace {

/// A child takes the last word of a name that the designer has given to someone in its house.
void take_family_name(Census& census, PersonIndex who) {
    if (census[who].age >= 18) return;
    for (const PersonIndex other : census.household_of(who).members()) {
        const Record& elder = census[other];
        if (other == who || elder.given == no_index) continue;
        const std::string name(census.words()[elder.given]);
        if (const std::size_t space = name.rfind(' '); space != std::string::npos)
            return void(census[who].surname = census.words().intern(name.substr(space + 1)));
    }
}

template <class Rule>
Status check_name(const char* key, std::string_view what, const std::string& name,
                  const ByName<Rule>& known) {
    if (name.empty() || known.contains(name)) return {};
    return Error{.place = key, .cause = unknown_name(what, name, names_in(known))};
}

template <class T>
Status status_of(const Result<T>& result) {
    return result ? Status{} : result.error();
}

}  // namespace

Status check_age_and_sex(std::optional<int> age, Sex sex) {
    if (sex > Sex::male) return Error{.place = "sex", .cause = "is none of Sex's values"};
    return check_range("age", age.value_or(0), 0, 120);
}

std::uint64_t dice_key_of(std::string id) {
    Hasher hasher;
    hasher(id);
    return hasher.hash();
}

Error ResidentEditor::unknown_person(std::string_view key, std::string_view id) const {
    constexpr std::size_t most_offered = 5000;
    std::vector<std::string> ids;
    for (Index row = town_.census.size(); row-- > 0 && ids.size() < most_offered;) {
        if (town_.census[PersonIndex{row}].is_cast) ids.push_back(town_.environment.id_of(PersonIndex{row}));
    }
    std::ranges::reverse(ids);
    if (ids.empty())
        return {.place = std::string(key), .cause = "nobody is called \"" + std::string(id) + "\""};
    return {.place = std::string(key),
            .cause = unknown_name("person", id, std::vector<std::string_view>(ids.begin(), ids.end()))};
}

Result<PersonIndex> ResidentEditor::person(std::string_view key, std::string_view id) const {
    const PersonIndex who = town_.environment.find(id);
    if (who == no_person) return unknown_person(key, id);
    if (town_.census.has(who)) return who;
    return Error{.place = std::string(key),
                 .cause = "\"" + std::string(id) + "\" has no record; give it a name, an age or a sex"};
}

Result<PersonIndex> ResidentEditor::resident(std::string_view key, std::string_view id) const {
    const PersonIndex who = town_.environment.find(id);
    if (who == no_person) return unknown_person(key, id);
    if (town_.census.is_resident(who)) return who;
    return Error{.place = std::string(key),
                 .cause = "\"" + std::string(id) + "\" is no resident of the town"};
}

Result<OwnSchedule> ResidentEditor::schedule_in(const std::string& json) const {
    if (json.empty()) return OwnSchedule{};
    Result<Schedule> entries = parse_schedule(json, town_.environment.schedule_checks());
    if (!entries) return entries.error();
    if (const Status known = check_places(town_, *entries); !known) return known.error();
    return OwnSchedule{json, std::move(*entries)};
}

Result<const Job*> ResidentEditor::job_named(std::string_view name) const {
    if (name.empty()) return nullptr;
    std::vector<std::string_view> names;
    for (const Job& job : town_.rules.jobs) {
        if (job.name == name) return &job;
        names.emplace_back(job.name);
    }
    return Error{.place = "job", .cause = unknown_name("job", name, names)};
}

Status ResidentEditor::check(const ResidentDefinition& definition) const {
    const auto check_place = [&](std::string_view key, const std::string& id) {
        return id.empty() ? Status{} : status_of(town_.places.named(key, id));
    };
    if (definition.home.empty() && town_.places.of_kind("home").empty())
        return Error{.place = "home", .cause = "is not given, and the level has no home to fill in"};
    return all_of({check_age_and_sex(definition.age, definition.sex),
                   check_range("pace", definition.pace.value_or(1), 0.1F, 8),
                   check_place("home", definition.home), check_place("work", definition.work),
                   status_of(job_named(definition.job)),
                   check_name("household", "kind of household", definition.household, town_.rules.households),
                   check_name("role", "role", definition.role, town_.rules.roles),
                   status_of(schedule_in(definition.schedule))});
}

void ResidentEditor::describe(PersonIndex who, const std::string& name, std::optional<int> age, Sex sex,
                              std::uint64_t number) {
    Record& record = town_.census.add(who);
    const auto is_among = [&](const std::vector<std::string>& names) {
        return std::ranges::count(names, name.substr(0, name.find(' '))) > 0;
    };
    const bool is_female = is_among(town_.rules.female_names);
    record.sex = sex != Sex::unset || is_female == is_among(town_.rules.male_names) ? sex
                 : is_female                                                        ? Sex::female
                                                                                    : Sex::male;
    record.is_cast = true;
    if (!name.empty()) record.given = town_.census.words().intern(name);
    settlers_.fill_in(who, number, age);
}

/// With the others of the cast who live there, if there is room.
void ResidentEditor::house(PersonIndex who, PlaceIndex home) {
    Census& census = town_.census;
    const std::span<const Household> all = census.households();
    const auto found = std::ranges::find_if(all, [&](const Household& household) {
        return household.home == home && household.size < largest_household &&
               std::ranges::any_of(
                   household.members(), [&](PersonIndex member) { return census[member].is_cast; });
    });
    census.move_in(who, found == all.end() ? census.add_household(home, no_index)
                                           : static_cast<Index>(found - all.begin()));
}

void ResidentEditor::add(PersonIndex who, const ResidentDefinition& definition, std::uint64_t number) {
    Census& census = town_.census;
    const Job* job = *job_named(definition.job);
    std::optional<int> age = definition.age;
    if (!age && job != nullptr)
        age = static_cast<int>(Dice(town_.seed, Purpose::job, number, 3)
                                   .between(job->ages.low, std::min(job->ages.high, job->ages.low + 45)));
    census.add(who).pace = definition.pace.value_or(0);
    describe(who, definition.name, age, definition.sex, number);
    if (definition.home.empty()) {
        census.move_in(who, census.add_household(settlers_.find_home(number, {}), no_index));
    } else {
        house(who, town_.places.find(definition.home));
    }
    if (definition.name.empty()) {
        take_family_name(census, who);
        settlers_.make_name_unique(who);
    }
    if (!definition.household.empty())
        census.households()[census[who].household].kind = census.words().intern(definition.household);
    if (!definition.role.empty()) census[who].role = census.words().intern(definition.role);
    census.set_schedule(who, *schedule_in(definition.schedule));

    const PlaceIndex work = census[who].work = town_.places.find(definition.work);
    const auto playing = std::ranges::find(town_.rules.jobs, definition.role, &Job::role);
    // A schedule that is written is the whole week, unless a job is named too.
    const bool is_written = !definition.schedule.empty();
    if (job == nullptr && !is_written && !definition.role.empty() && playing != town_.rules.jobs.end())
        job = &*playing;
    if (job != nullptr) {
        if (!employment_.give(who, job, work)) census[who].job = census.words().intern(job->name);
    } else if (!is_written) {
        work == no_place ? employment_.find_job(who)
                         : static_cast<void>(employment_.give(who, nullptr, work));
    }
}

std::vector<PersonIndex> ResidentEditor::clear_house(PlaceIndex home) {
    constexpr double largest_house = 600;
    Census& census = town_.census;
    std::vector<bool> is_casts(town_.places.size());
    const auto has_cast = [&](const Household& household) {
        return std::ranges::any_of(household.members(),
                                   [&](PersonIndex member) { return census[member].is_cast; });
    };
    for (const Household& household : census.households()) {
        if (household.home != no_place && has_cast(household)) is_casts[household.home] = true;
    }
    const PlaceIndex other = town_.places.nearest("home", town_.places.position_of(home),
                                                  [&](PlaceIndex place) { return !is_casts[place]; });
    std::vector<PersonIndex> moved;
    for (Household& household : census.households()) {
        if (household.home != home || has_cast(household) || other == no_place ||
            town_.places.area_of(home) > largest_house)
            continue;
        household.home = other;
        moved.insert(moved.end(), household.members().begin(), household.members().end());
    }
    return moved;
}

Status ResidentEditor::set_job(PersonIndex who, const ResidentEdit& edit) {
    const Result<const Job*> job = job_named(edit.value);
    const Result<PlaceIndex> work = edit.other.empty() ? no_place : town_.places.named("place", edit.other);
    if (!job || !work) return job ? work.error() : job.error();
    if (*job != nullptr && *work == no_place &&
        (town_.places.area_of((*job)->kinds) == 0 || town_.census.home_of(who) == no_place))
        return Error{.place = "job",
                     .cause = "the level has no place where \"" + edit.value + "\" is done; name one"};
    if (*job != town_.job_of(who) || *work != town_.census[who].work) employment_.find_successor(who);
    employment_.dismiss(who);
    town_.census[who].work = *work;
    if (*job != nullptr || *work != no_place) employment_.give(who, *job, *work);
    return {};
}

Status ResidentEditor::set_tie(const ResidentEdit& edit) {
    const PersonIndex who = town_.environment.find(edit.who);
    const PersonIndex other = town_.environment.find(edit.other);
    if (who == no_person || other == no_person)
        return who == no_person ? unknown_person("who", edit.who) : unknown_person("other", edit.other);
    if (who == other) return Error{.place = "other", .cause = "nobody can be tied to itself"};
    if (Status known = check_name("kind", "tie", edit.value, town_.rules.ties); !known) return known;
    for (const PersonIndex each : {who, other}) {
        // It goes on being called by its id.
        if (!town_.census.has(each)) describe(each, town_.environment.id_of(each), {}, Sex::unset, each);
    }
    town_.census.untie(who, other);
    if (!edit.value.empty()) town_.tie(who, other, town_.census.words().intern(edit.value));
    return {};
}

Status ResidentEditor::apply(const ResidentEdit& edit) {
    if (edit.of == ResidentEdit::Of::tie) return set_tie(edit);
    const Result<PersonIndex> who = resident("who", edit.who);
    if (!who) return who.error();
    if (edit.of == ResidentEdit::Of::job) return set_job(*who, edit);
    if (edit.of == ResidentEdit::Of::home) {
        const Result<PlaceIndex> home = town_.places.named("place", edit.other);
        if (home && *home != town_.census.home_of(*who)) house(*who, *home);
        return status_of(home);
    }
    Result<OwnSchedule> schedule = schedule_in(edit.value);
    if (schedule) town_.census.set_schedule(*who, std::move(*schedule));
    return status_of(schedule);
}

}  // namespace townsfolk
