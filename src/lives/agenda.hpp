#pragma once

#include <array>
#include <span>
#include <vector>

#include "lives_rules.hpp"

namespace townsfolk {

/// A day is planned from this time to the same on the next, when nearly everybody is at home.
inline constexpr Seconds day_starts = hours(4);

constexpr Seconds plan_day_of(Seconds time) {
    return day_of(time - day_starts);
}

constexpr Period period_of_day(Seconds day) {
    return {day * seconds_a_day + day_starts, (day + 1) * seconds_a_day + day_starts};
}

/// With enough of the days before and after that their plans agree where they meet.
constexpr Period horizon_of_day(Seconds day) {
    return {period_of_day(day).from - hours(7), period_of_day(day).until + hours(8)};
}

inline constexpr Index largest_party = 5;

/// Those who walk together.
struct WalkingParty {
    std::array<PersonIndex, largest_party> people{};
    Index size = 0;

    void add(PersonIndex who) { people[size++] = who; }
    [[nodiscard]] std::span<const PersonIndex> members() const { return std::span(people).first(size); }
};

/// A time at one place, and the walk there. It points into the rules and the census.
struct Stay {
    enum class Why : std::uint8_t { home, work, schedule, pastime, escort };
    /// One that is `passing` is only a point on the way.
    enum class Manner : std::uint8_t { indoors, outdoors, passing };

    PlaceIndex place;
    Seconds from = 0;
    Seconds until = 0;
    Seconds sets_out = 0;
    /// When what it is for begins, if that is at a set time.
    Seconds begins = 0;
    Why why = Why::home;
    Manner manner = Manner::indoors;
    /// It is kept free, but not made: the weather, say, is against it.
    bool is_called_off = false;
    bool has_dog = false;
    /// Of the walk there.
    float pace = 0;
    const Job* job = nullptr;
    const ScheduleEntry* entry = nullptr;
    const Pastime* pastime = nullptr;
    /// The pastime whose role is played on the walk there, which for a walk home is the one before.
    const Pastime* way = nullptr;
    /// The friend whom it meets, or the child whom it takes.
    PersonIndex other{};
    /// With the person itself; empty if it walks alone.
    WalkingParty party{};
    /// The walk there is to or from work.
    bool is_commute = false;

    [[nodiscard]] Period period() const { return {from, until}; }
    /// `home`, `work`, `schedule`, `escort` or a pastime's name.
    std::string_view purpose() const {
        constexpr std::array<std::string_view, 5> purposes{"home", "work", "schedule", "", "escort"};
        return pastime != nullptr ? pastime->name : purposes[static_cast<std::size_t>(why)];
    }
    /// Others count on it, or on its being on time.
    [[nodiscard]] bool is_appointment() const {
        return (why != Why::home && why != Why::pastime) || other != no_person;
    }
    /// What is done there out of doors; null for nothing in particular.
    [[nodiscard]] const Doing* doing() const {
        return entry != nullptr ? &entry->doing : pastime != nullptr ? &pastime->doing : nullptr;
    }
    /// Played there out of doors; empty for none in particular.
    [[nodiscard]] std::string_view role() const {
        return pastime != nullptr ? pastime->role : job != nullptr ? job->role : std::string_view();
    }
};

/// In order of time. A finished one has no gaps: each stay sets out as the one before ends.
using Agenda = std::vector<Stay>;

/// The last that has been set out for.
inline Index stay_due(const Agenda& agenda, Seconds time) {
    const auto after = std::ranges::upper_bound(agenda, time, {}, &Stay::sets_out);
    return after == agenda.begin() ? 0 : static_cast<Index>(after - agenda.begin()) - 1;
}

}  // namespace townsfolk
