#include "doubts.hpp"

#include <bitset>

#include "commitments.hpp"
#include "wording.hpp"

namespace townsfolk {
namespace {

constexpr Period first_week{0, 7 * seconds_a_day};
using WeekMinutes = std::bitset<first_week.until / seconds_a_minute>;

Error doubt_at(Error source, std::string cause) {
    source.cause = std::move(cause);
    return source;
}

void mark(WeekMinutes& marks, Period period) {
    for (Seconds time = period.from; time < period.until; time += seconds_a_minute)
        marks.set(static_cast<std::size_t>(time / seconds_a_minute));
}

WeekMinutes minutes_of(const OpeningHours& open) {
    WeekMinutes marks;
    open.for_each_spell(first_week, [&](Period spell) { mark(marks, spell); });
    return marks;
}

/// The minutes in which its hours hold and some such place would let it in. `who` may be nobody.
WeekMinutes admitted(const Town& town, PersonIndex who, const ScheduleEntry& entry) {
    WeekMinutes open;
    const auto add = [&](PlaceIndex place) {
        for_each_admission(town, who, place, first_week, [&](Period spell) { mark(open, spell); });
    };
    if (const PlaceIndex named = town.places.find(entry.at); named != no_place) {
        add(named);
    } else if (entry.at == "home" ||
               (entry.at == "work" && (who == no_person || town.census.work_of(who) != no_place))) {
        open.set();
    } else {
        for (const PlaceDirectory::Listing& listing : town.places.of_kind(entry.at)) {
            if (!open.all()) add(listing.place);
        }
    }
    return open & minutes_of(entry.hours);
}

std::string why_it_never_holds(const Town& town, PersonIndex who, const Schedule& schedule, std::size_t nth) {
    const ScheduleEntry& entry = schedule[nth];
    const Circumstances& own = entry.circumstances;
    if (const auto state = std::ranges::find_first_of(own.when, own.unless); state != own.when.end())
        return "\"" + *state + R"(" is under both "when" and "unless")";
    if (minutes_of(entry.hours).none()) return "its hours have no time in them";
    const PlaceIndex named = town.places.find(entry.at);
    if (named != no_place && who != no_person && !town.places.are_joined(town.census.home_of(who), named))
        return "there is no way from home to \"" + entry.at + "\"";
    WeekMinutes left = admitted(town, who, entry);
    if (left.none()) {
        return named == no_place && town.places.of_kind(entry.at).empty()
                   ? "the level has no \"" + entry.at + "\""
                   : "\"" + entry.at + "\" is closed at those hours";
    }
    for (const ScheduleEntry& earlier : std::span(schedule).first(nth)) {
        if (earlier.circumstances.follow_from(own)) left &= ~admitted(town, who, earlier);
    }
    return left.none() ? "earlier entries take all its hours" : "";
}

void list_never_holding(const Town& town, PersonIndex who, const Schedule& schedule,
                        std::vector<Error>& doubts) {
    for (std::size_t nth = 0; nth < schedule.size(); ++nth) {
        // A built-in pack is for any level, and so names kinds that this one may lack.
        if (schedule[nth].source.file.starts_with("built-in")) continue;
        if (const std::string why = why_it_never_holds(town, who, schedule, nth); !why.empty())
            doubts.push_back(doubt_at(schedule[nth].source, "can never hold: " + why));
    }
}

/// People leave the place before early, so an entry is out of reach when that would cost much of that stay.
void list_out_of_reach(const Town& town, PersonIndex who, std::vector<Error>& doubts) {
    constexpr Seconds on_time = minutes(10);
    Agenda stays;
    std::vector<const ScheduleEntry*> told;
    for (Seconds day = 0; day < 7; ++day) {
        list_commitments(town, who, day, stays);
        for (std::size_t nth = 1; nth < stays.size(); ++nth) {
            const Stay& before = stays[nth - 1];
            const Stay& stay = stays[nth];
            const Seconds walk = town.time_between(before.place, stay.place, stay.pace, true);
            const Seconds short_by = before.until + walk - stay.from;
            if (stay.entry == nullptr || plan_day_of(stay.from) != day ||
                std::ranges::count(told, stay.entry) > 0 ||
                short_by <= std::min(on_time + before.period().length() / 8,
                                     before.period().length() / 2 + minutes(1)))
                continue;
            told.push_back(stay.entry);
            const LifeWording words(town, who);
            doubts.push_back(doubt_at(
                stay.entry->source,
                "cannot be reached in time: on " + std::string(weekday_name(day_of(stay.from))) + " " +
                    words.called(who) + " is at " + words.identified(before.place) + " until " +
                    clock_text(before.until) + " and due at " + words.identified(stay.place) + " at " +
                    clock_text(stay.from) + ", but the walk takes " +
                    std::to_string(walk / seconds_a_minute) + " minutes of the town clock"));
        }
    }
}

std::string why_nobody_fills(const Town& town, const Job& job) {
    const Census& census = town.census;
    if (!census.residents_that([&](PersonIndex who) { return town.job_of(who) == &job; }).empty()) return {};
    if (town.places.area_of(job.kinds) == 0) return "the level has no place where it is done";
    if (job.weight == 0 && job.per_place == 0)
        return R"(nobody is given it, and it has no "weight" or "perPlace")";
    if (census.residents_that([&](PersonIndex who) { return job.suits(census[who].age); }).empty())
        return "no resident is of its ages";
    return job.per_place > 0 ? "no resident is free to take it" : "";
}

}  // namespace

Status check_places(const Town& town, const Schedule& schedule) {
    for (const ScheduleEntry& entry : schedule) {
        if (town.places.find(entry.at) != no_place || town.rules.is_door.contains(entry.at) ||
            (!entry.at.empty() && !town.places.of_kind(entry.at).empty()))
            continue;
        std::vector<std::string_view> known = town.places.ids();
        for (const std::string_view kind : names_in(town.rules.is_door)) known.push_back(kind);
        return Error{entry.source.file, entry.source.place + ".at",
                     unknown_name("place or kind of place", entry.at, known)};
    }
    return {};
}

std::vector<Error> doubts_about_content(const Town& town) {
    std::vector<Error> doubts;
    town.rules.for_each_schedule(
        [&](const Schedule& schedule) { list_never_holding(town, no_person, schedule, doubts); });
    for (const Job& job : town.rules.jobs) {
        if (job.source.file.starts_with("built-in")) continue;
        if (const std::string why = why_nobody_fills(town, job); !why.empty())
            doubts.push_back(doubt_at(job.source, "nobody can fill this job: " + why));
        if (job.shifts.empty() && job.schedule.empty())
            doubts.push_back(
                doubt_at(job.source, R"(nobody will go to this job: it has no "shifts" or "schedule")"));
    }
    return doubts;
}

std::vector<Error> doubts_about_resident(const Town& town, PersonIndex who) {
    std::vector<Error> doubts;
    const Record& record = town.census[who];
    if (record.schedule != no_index)
        list_never_holding(town, who, town.census.schedules()[record.schedule].entries, doubts);
    if (town.places.has(town.census.home_of(who))) list_out_of_reach(town, who, doubts);
    if (record.job != no_index && record.work == no_place)
        doubts.push_back(
            {.place = "job", .cause = "nobody can fill this job: the level has no place where it is done"});
    if (record.work != no_place && record.job == no_index && record.schedule == no_index)
        doubts.push_back(
            {.place = "work",
             .cause =
                 R"(it will never go: no job for its age is done there; give it a "job" or a "schedule")"});
    if (record.work != no_place && !town.places.are_joined(town.census.home_of(who), record.work))
        doubts.push_back({.place = "work", .cause = "there is no way there from home"});
    return doubts;
}

}  // namespace townsfolk
