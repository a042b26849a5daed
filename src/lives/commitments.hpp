#pragma once

#include "agenda.hpp"
#include "town.hpp"

namespace townsfolk {

/// Replaces `stays` with what a resident's schedules and shifts hold it to round a day, with gaps between.
void list_commitments(const Town& town, PersonIndex who, Seconds day, Agenda& stays);

/// Where an entry sends someone at a time; `no_place` if there is no such place for it.
PlaceIndex place_of_entry(const Town& town, PersonIndex who, const ScheduleEntry& entry, Seconds time);

/// Calls `visit` with each part of `period` in which it may be at a place: those who live or work there have
/// keys.
void for_each_admission(const Town& town, PersonIndex who, PlaceIndex place, Period period,
                        const auto& visit) {
    if (place == town.census.home_of(who) || place == town.census.work_of(who)) return visit(period);
    town.places.hours_of(place).for_each_spell(period, visit);
}

}  // namespace townsfolk
