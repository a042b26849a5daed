#include "commitments.hpp"

namespace townsfolk {
namespace {

class CommitmentList {
public:
    CommitmentList(const Town& town, PersonIndex who, Seconds day, Agenda& stays)
        : town_(town),
          who_(who),
          record_(town.census[who]),
          home_(town.census.home_of(who)),
          horizon_(horizon_of_day(day)),
          stays_(stays) {}

    void list() {
        stays_.clear();
        const Job* const job = town_.job_of(who_);
        const NameTable& words = town_.census.words();
        if (record_.schedule != no_index) add_schedule(town_.census.schedules()[record_.schedule].entries);
        if (const Index word = town_.census.household_of(who_).kind; word != no_index) {
            if (const auto kind = town_.rules.households.find(words[word]);
                kind != town_.rules.households.end())
                add_schedule(kind->second.schedule);
        }
        if (job != nullptr) add_schedule(job->schedule);
        for (const std::string_view name :
             {words[record_.role], job == nullptr ? std::string_view() : job->role}) {
            if (const auto role = name.empty() ? town_.rules.roles.end() : town_.rules.roles.find(name);
                role != town_.rules.roles.end())
                add_schedule(role->second);
        }
        if (job != nullptr && !job->shifts.empty() && town_.places.are_joined(home_, record_.work))
            add_shifts(*job);
    }

private:
    /// Into whatever time is still free.
    void add(Stay stay, Period period) {
        for (std::size_t next = 0; period.length() > 0; ++next) {
            const Seconds free_until =
                next < stays_.size() ? std::min(period.until, stays_[next].from) : period.until;
            if (free_until > period.from) {
                Stay* const last = next > 0 ? &stays_[next - 1] : nullptr;
                if (last != nullptr && last->until == period.from && last->place == stay.place &&
                    last->entry == stay.entry && last->job == stay.job && last->manner == stay.manner) {
                    last->until = free_until;
                } else {
                    stay.from = period.from;
                    stay.begins = std::max(stay.begins, period.from);
                    stay.until = free_until;
                    stays_.insert(stays_.begin() + static_cast<std::ptrdiff_t>(next++), stay);
                }
            }
            if (next >= stays_.size()) return;
            period.from = std::max(period.from, stays_[next].until);
        }
    }

    [[nodiscard]] Stay::Manner manner_at(PlaceIndex place, bool has_doing) const {
        return !has_doing && town_.is_door(place) ? Stay::Manner::indoors : Stay::Manner::outdoors;
    }

    void add_schedule(const Schedule& schedule) {
        for (const ScheduleEntry& entry : schedule) {
            if (!town_.hold(entry.circumstances, who_)) continue;
            entry.hours.for_each_spell(horizon_, [&](Period spell) {
                const PlaceIndex place = place_of_entry(town_, who_, entry, (spell.from + spell.until) / 2);
                if (!town_.places.are_joined(home_, place)) return;
                const Stay stay{.place = place,
                                .why = Stay::Why::schedule,
                                .manner = manner_at(place, entry.doing.is_given()),
                                .pace = record_.pace,
                                .entry = &entry,
                                .is_commute = place == record_.work};
                for_each_admission(town_, who_, place, spell, [&](Period open) { add(stay, open); });
            });
        }
    }

    /// Keepers take their days off in turn, and the cast take none.
    [[nodiscard]] bool is_day_off(const Job& job, Seconds day) const {
        const Index first = Dice(town_.seed, Purpose::job, record_.work, 200).below(7) + 3 * record_.shift;
        return !record_.is_cast && job.per_place > 1 && weekday_of(day - first) < 2;
    }

    void add_shifts(const Job& job) {
        constexpr Seconds longest_day = hours(9);
        const Shift& shift = job.shifts[record_.shift % job.shifts.size()];
        const OpeningHours& opening = town_.places.hours_of(record_.work);
        // Wider than the horizon, so that no shift is cut and then taken for a shorter one.
        const Period wide{horizon_.from - hours(16), horizon_.until + hours(16)};
        const bool is_cut = shift.follows == Shift::Follows::within && !opening.is_always_open();
        if (shift.follows == Shift::Follows::nothing || is_cut || opening.is_always_open()) {
            const auto steps = static_cast<Index>(record_.is_cast ? 0 : job.spread / minutes(5));
            const Seconds offset =
                minutes(5) *
                (Seconds{Dice(town_.seed, Purpose::job, record_.household, 201).below(2 * steps + 1)} -
                 steps);
            return shift.hours.for_each_spell(wide, [&](Period spell) {
                spell = {spell.from + offset, spell.until + offset};
                if (!is_cut) return add_shift(job, spell);
                opening.for_each_spell(spell, [&](Period open) {
                    if (open.length() >= hours(1)) add_shift(job, open);
                });
            });
        }
        opening.for_each_spell(wide, [&](Period spell) {
            if (is_day_off(job, day_of(spell.from))) return;
            const bool is_shared = !record_.is_cast && spell.length() > longest_day + hours(1);
            if (is_shared && shift.follows == Shift::Follows::opening) spell.until = spell.from + longest_day;
            if (is_shared && shift.follows == Shift::Follows::closing) spell.from = spell.until - longest_day;
            add_shift(job, spell);
        });
    }

    void add_shift(const Job& job, Period shift) {
        constexpr Seconds round = hours(3);
        const Seconds day = day_of(shift.from);
        if (day < record_.works_from || !shift.overlaps({horizon_.from - hours(8), horizon_.until})) return;
        Dice dice(town_.seed, Purpose::job, record_.household, 1000 + static_cast<std::uint64_t>(day));
        const Stay inside{.place = record_.work,
                          .begins = shift.from,
                          .why = Stay::Why::work,
                          .manner = manner_at(record_.work, job.outdoors >= 1 && !job.role.empty()),
                          .pace = record_.pace,
                          .job = &job,
                          .is_commute = true};
        if (job.outdoors > 0 && job.outdoors < 1 && !job.role.empty()) {
            Stay outside = inside;
            outside.manner = Stay::Manner::outdoors;
            const auto length = static_cast<Seconds>(job.outdoors * static_cast<float>(round));
            Dice own(town_.seed, Purpose::job, who_, 1000 + static_cast<std::uint64_t>(day));
            for (Seconds from = shift.from + minutes(10) + own.below(static_cast<Index>(round - length));
                 from + minutes(20) < shift.until; from += round)
                add(outside, horizon_.within({from, std::min(from + length, shift.until - minutes(10))}));
        }
        const bool is_punctual = inside.manner == Stay::Manner::outdoors || record_.is_cast;
        add(inside, horizon_.within({shift.from - dice.below(minutes(4)),
                                     shift.until + (is_punctual ? 0 : dice.below(minutes(10)))}));
        // A night's work is slept off.
        if (const std::size_t hour = hour_of_day(shift.until);
            hour >= 1 && hour < 8 && shift.length() > hours(4))
            add({.place = home_, .manner = manner_at(home_, false), .pace = record_.pace, .is_commute = true},
                horizon_.within({shift.until + hours(2), shift.until + hours(8)}));
    }

    const Town& town_;
    PersonIndex who_;
    const Record& record_;
    PlaceIndex home_;
    Period horizon_;
    Agenda& stays_;
};

}  // namespace

PlaceIndex place_of_entry(const Town& town, PersonIndex who, const ScheduleEntry& entry, Seconds time) {
    if (const PlaceIndex place = town.places.find(entry.at); place != no_place) return place;
    const PlaceIndex home = town.census.home_of(who);
    const PlaceIndex work = town.census.work_of(who);
    if (entry.at == "home" || home == no_place) return home;
    if (work != no_place && (entry.at == "work" || entry.at == town.places.kind_of(work))) return work;
    const Point from = town.places.position_of(home);
    const PlaceIndex open = town.places.nearest(entry.at, from, [&](PlaceIndex place) {
        return town.places.hours_of(place).is_open(static_cast<double>(time));
    });
    return open != no_place ? open
                            : town.places.nearest(entry.at, from, [](PlaceIndex /*place*/) { return true; });
}

void list_commitments(const Town& town, PersonIndex who, Seconds day, Agenda& stays) {
    CommitmentList(town, who, day, stays).list();
}

}  // namespace townsfolk
