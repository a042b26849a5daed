#include "itinerary.hpp"

#include "commitments.hpp"

namespace townsfolk {
namespace {

/// Nobody goes home for less.
constexpr Seconds least_at_home = minutes(15);

}  // namespace

void Itinerary::begin(PersonIndex who, Seconds day) {
    who_ = who;
    home_ = town_->census.home_of(who);
    day_ = day;
    list_commitments(*town_, who, day, stays_);
}

float Itinerary::pace_home_from(const Stay& stay) const {
    return stay.why == Stay::Why::pastime && stay.pastime->with != Pastime::With::a_friend
               ? stay.pace
               : town_->census[who_].pace;
}

Seconds Itinerary::by_way_of_home(const Stay& before, const Stay& after) const {
    return walk(before.place, home_, pace_home_from(before)) + walk(home_, after.place, after.pace) +
           (before.place == home_ || after.place == home_ ? 0 : least_at_home);
}

bool Itinerary::has_room(const Stay& first, const Stay& last, bool is_from_home) const {
    constexpr Seconds least_sleep = minutes(390);
    const auto next = std::ranges::upper_bound(stays_, first.from, {}, &Stay::from);
    const Stay* const before = next == stays_.begin() ? nullptr : &next[-1];
    const Stay* const after = next == stays_.end() ? nullptr : &*next;
    if ((before != nullptr && before->until > first.from) || (after != nullptr && after->from < last.until))
        return false;
    const auto is_clear = [&](const Stay& one, const Stay& other) {
        // A round from home is not broken into.
        const auto is_round = [](const Stay& stay) {
            return stay.pastime != nullptr && stay.pastime->loop.high > 0;
        };
        if (one.pastime != nullptr && one.pastime == other.pastime) return false;
        if (one.is_called_off && one.pastime->is_from_work) return false;
        const bool goes_home = is_from_home || is_round(one) || is_round(other);
        return other.from - one.until >=
               (goes_home ? by_way_of_home(one, other) : walk(one.place, other.place, other.pace));
    };
    if ((before != nullptr && !is_clear(*before, first)) || (after != nullptr && !is_clear(last, *after)))
        return false;
    const Period day = period_of_day(day_);
    const Seconds back = last.until + walk(last.place, home_, last.pace);
    const bool is_late = back > day.until - hours(6);
    return first.from - walk(home_, first.place, first.pace) >= day.from + hours(1) &&
           back <= day.until - hours(1) &&
           !(is_late && after != nullptr && after->why != Stay::Why::home &&
             after->from - back < least_sleep);
}

bool Itinerary::has_the_like(const Stay& pastime) const {
    const auto sort_of = [&](const Stay& stay) {
        return stay.pastime->loop.high > 0 ? std::string_view() : town_->places.kind_of(stay.place);
    };
    return std::ranges::any_of(stays_, [&](const Stay& other) {
        return other.pastime != nullptr &&
               std::abs(other.from - pastime.from) < hours(other.has_dog ? 2 : 4) &&
               sort_of(other) == sort_of(pastime);
    });
}

Agenda::const_iterator Itinerary::work_round(Period period) const {
    constexpr Seconds settling_in = minutes(30);
    return std::ranges::find_if(stays_, [&](const Stay& stay) {
        return stay.why == Stay::Why::work && stay.manner == Stay::Manner::indoors &&
               stay.from + settling_in <= period.from && period.until + settling_in <= stay.until;
    });
}

void Itinerary::add_break(const Stay& stay, Period away) {
    Stay& work = stays_[static_cast<std::size_t>(work_round(away) - stays_.begin())];
    Stay rest = work;
    work.until = away.from;
    rest.begins = rest.from = away.until;
    rest.pace = stay.pace;
    rest.party = stay.party;
    rest.is_commute = false;
    add(stay);
    add(rest);
}

void Itinerary::go_home(Seconds until) {
    const Stay& last = agenda_.back();
    const float pace = pace_home_from(last);
    const Seconds from = last.until + walk(last.place, home_, pace);
    agenda_.push_back({.place = home_,
                       .from = from,
                       .until = std::max(from, until),
                       .sets_out = last.until,
                       .manner = town_->is_door(home_) ? Stay::Manner::indoors : Stay::Manner::outdoors,
                       .has_dog = last.has_dog,
                       .pace = pace,
                       .way = last.way,
                       .is_commute = last.why == Stay::Why::work || last.is_commute});
}

/// Time to spare is shared between the two places. Where there is too little, the first is left early.
void Itinerary::go_straight_on(Stay next) {
    Stay& last = agenda_.back();
    const Seconds takes = walk(last.place, next.place, next.pace);
    const Seconds spare = next.from - last.until - takes;
    if (spare > 0) {
        const bool can_be_early =
            next.manner != Stay::Manner::passing &&
            (next.place == town_->census.work_of(who_) ||
             town_->places.hours_of(next.place).is_open(static_cast<double>(next.from - spare)));
        const Seconds stays_on = last.manner == Stay::Manner::passing ? 0 : can_be_early ? spare / 2 : spare;
        last.until = last.place == town_->census.work_of(who_) || !can_be_early
                         ? last.until + stays_on
                         : town_->places.hours_of(last.place).open_until(last.until, last.until + stays_on);
    } else {
        last.until -= std::min(-spare, last.period().length() / 2);
    }
    next.sets_out = last.until;
    next.from = last.until + takes;
    next.until = std::max(next.until, next.from);
    agenda_.push_back(next);
}

void Itinerary::finish() {
    const Period horizon = horizon_of_day(day_);
    const Seconds long_ago = horizon.from - hours(8);
    agenda_.assign(1, {.place = home_,
                       .from = long_ago,
                       .until = long_ago,
                       .sets_out = long_ago,
                       .manner = town_->is_door(home_) ? Stay::Manner::indoors : Stay::Manner::outdoors});
    for (const Stay& stay : stays_) {
        if (stay.is_called_off) continue;
        const bool is_on_a_round = stay.pastime != nullptr && stay.pastime == agenda_.back().pastime;
        const Seconds gap = stay.from - agenda_.back().until;
        const bool is_back_from_break = stay.why == Stay::Why::work && !stay.is_commute;
        const bool is_break = is_back_from_break || (stay.pastime != nullptr && stay.pastime->is_from_work);
        if (gap > 0 && !is_on_a_round && !is_break && gap >= by_way_of_home(agenda_.back(), stay)) {
            const Seconds leaves = stay.from - walk(home_, stay.place, stay.pace);
            agenda_.back().why == Stay::Why::home ? static_cast<void>(agenda_.back().until = leaves)
                                                  : go_home(leaves);
        }
        Stay& last = agenda_.back();
        if (last.why == stay.why && last.place == stay.place && last.manner == stay.manner &&
            last.entry == stay.entry && last.pastime == stay.pastime) {
            last.until = stay.until;
        } else {
            go_straight_on(stay);
        }
    }
    const Seconds long_after = horizon.until + hours(8);
    agenda_.back().why == Stay::Why::home ? static_cast<void>(agenda_.back().until = long_after)
                                          : go_home(long_after);
}

}  // namespace townsfolk
