#include "pastime_planner.hpp"

#include <bit>

namespace townsfolk {
namespace {

constexpr int most_tries = 3;
/// Of the town clock. By a fast one, this is what makes trips fewer.
constexpr Seconds longest_walk = minutes(50);

bool is_in(unsigned bits, std::size_t member) {
    return (bits >> member & 1U) != 0;
}

}  // namespace

Dice PastimePlanner::dice_for(const Pastime& pastime, std::uint64_t subject, bool is_for_the_day) const {
    const auto nth = static_cast<std::uint64_t>(&pastime - town_.rules.pastimes.data());
    return {town_.seed, Purpose::pastime, subject,
            (nth << 32U) + (is_for_the_day ? static_cast<std::uint64_t>(day_ + 2) : 0)};
}

bool PastimePlanner::is_wanted(const Pastime& pastime, std::uint64_t subject, Dice& dice) const {
    return dice.chance(pastime.chances[is_weekend(day_) ? 1 : 0]) &&
           (pastime.few >= 1 || dice_for(pastime, ~subject, false).chance(pastime.few));
}

/// So far through all its hours of the day.
std::optional<Seconds> PastimePlanner::start_at(const Pastime& pastime, double share) const {
    Seconds total = 0;
    pastime.hours.for_each_spell(period_of_day(day_), [&](Period spell) { total += spell.length(); });
    auto left = static_cast<Seconds>(share * static_cast<double>(total));
    std::optional<Seconds> start;
    pastime.hours.for_each_spell(period_of_day(day_), [&](Period spell) {
        if (left >= 0 && left < spell.length()) start = spell.from + left;
        left -= spell.length();
    });
    return start;
}

/// Two corners, which with home make a triangle, so that nobody comes back the way that it went.
bool PastimePlanner::draw_round(const Pastime& pastime, const Goer& goer, Dice& dice, Trip& trip) const {
    constexpr int most_bearings = 5;
    double side = town_.shortened(dice.between(pastime.loop.low, pastime.loop.high)) / 3.8;
    const Point home = town_.places.position_of(goer.from);
    const auto corner_at = [&](Point way, PlaceIndex taken) {
        const PlaceIndex place = town_.places.nearest(home + way);
        const bool will_do = town_.places.are_joined(goer.from, place) && place != goer.from &&
                             place != taken &&
                             distance(town_.places.position_of(place), home + way) < 15 + 0.35 * side;
        return will_do ? place : no_place;
    };
    PlaceIndex first;
    PlaceIndex second;
    // One that would leave the town is turned and cut, or all would go by the same few corners of it.
    for (int bearing = 0; second == no_place; ++bearing, side *= 0.75) {
        if (bearing == most_bearings) return false;
        const Point way = direction_at(dice.between(0, 360)) * side;
        const double turn = dice.chance(0.5) ? 70 : -70;
        first = corner_at(way, no_place);
        if (first == no_place) continue;
        second = corner_at(rotated(way, direction_at(turn)), first);
        if (second == no_place) second = corner_at(rotated(way, direction_at(-turn)), first);
    }
    trip.count = 2;
    Stay& corner = trip.stays[0];
    corner.place = first;
    corner.manner = Stay::Manner::passing;
    trip.away.from = corner.from;
    corner.until = corner.from += town_.time_between(goer.from, first, corner.pace, false);
    Stay& next = trip.stays[1] = corner;
    next.place = second;
    next.until = next.from += town_.time_between(first, second, corner.pace, false);
    trip.away.until = next.until + town_.time_between(second, goer.from, corner.pace, false);
    return trip.away.length() <= 2 * longest_walk;
}

std::optional<PastimePlanner::Trip> PastimePlanner::draw_trip(const Pastime& pastime, const Goer& goer,
                                                              int tries, Dice& dice) const {
    Dice habits = dice_for(pastime, goer.subject, false);
    const double usual_hour = habits.fraction();
    const bool is_as_usual = dice.chance(pastime.habit);
    const double share = is_as_usual && tries == 0
                             ? std::clamp(usual_hour + dice.between(-0.04, 0.04), 0.0, 0.999)
                             : dice.fraction();
    const std::optional<Seconds> start = start_at(pastime, share);
    if (!start || (goer.day != nullptr && !goer.day->is_free({*start, *start + 1}))) return std::nullopt;
    const float own_pace =
        pastime.role_on_the_way.empty() ? 0 : town_.environment.pace_in(pastime.role_on_the_way);
    Trip trip;
    Stay& stay = trip.stays[0] = {.place = goer.host,
                                  .from = *start,
                                  .begins = *start,
                                  .why = Stay::Why::pastime,
                                  .has_dog = pastime.is_with_dog,
                                  .pace = own_pace > 0 ? own_pace : goer.pace,
                                  .pastime = &pastime,
                                  .way = &pastime};
    if (pastime.loop.high > 0)
        return draw_round(pastime, goer, dice, trip) ? std::optional(trip) : std::nullopt;

    if (pastime.is_from_work && pastime.kinds.size() == 1 && pastime.kinds.front() == "work") {
        stay.place = goer.from;
    } else if (stay.place == no_place) {
        stay.place =
            town_.places.pick(pastime.kinds, town_.places.position_of(goer.from),
                              town_.shortened(pastime.distance), is_as_usual && tries < 2 ? habits : dice);
        if (stay.place == goer.from) return std::nullopt;
    }
    if (!town_.places.are_joined(goer.from, stay.place)) return std::nullopt;
    const auto length = static_cast<Seconds>(dice.between(pastime.seconds.low, pastime.seconds.high));
    stay.until = stay.place == goer.from
                     ? *start + length
                     : town_.places.hours_of(stay.place).open_until(*start, *start + length);
    if (stay.period().length() < std::max<Seconds>(1, static_cast<Seconds>(pastime.seconds.low)))
        return std::nullopt;
    const bool is_outside = !town_.is_door(stay.place) || pastime.doing.is_given() || !pastime.role.empty();
    stay.manner = is_outside ? Stay::Manner::outdoors : Stay::Manner::indoors;
    const Seconds walk = town_.time_between(goer.from, stay.place, stay.pace, false);
    trip.away = {stay.from - walk, stay.until + walk};
    return walk <= (pastime.is_from_work ? longest_walk / 2 : longest_walk) ? std::optional(trip)
                                                                            : std::nullopt;
}

bool PastimePlanner::fits(const Itinerary& member, const Trip& trip, bool is_from_home) {
    const Pastime& pastime = *trip.stays[0].pastime;
    return pastime.is_from_work ? member.can_take_break(trip.away)
                                : member.has_room(trip.stays[0], trip.last(), is_from_home);
}

void PastimePlanner::add(Itinerary& member, const Trip& trip) {
    if (trip.stays[0].pastime->is_from_work) return member.add_break(trip.stays[0], trip.away);
    for (const Stay& stay : std::span(trip.stays).first(trip.count)) member.add(stay);
}

bool PastimePlanner::plan_meeting(Itinerary& member, const Pastime& pastime, PersonIndex other) {
    const Census& census = town_.census;
    const PersonIndex first{std::min<Index>(member.who(), other)};
    const PersonIndex second{std::max<Index>(member.who(), other)};
    const std::uint64_t pair = (std::uint64_t{first} + 1) << 32U | second;
    Dice dice = dice_for(pastime, pair, true);
    if (!is_wanted(pastime, pair, dice) || companion_of(other, pastime.with) != member.who()) return false;
    const auto can_come = [&](PersonIndex who) {
        return census.is_living(who) && census[who].schedule == no_index && pastime.suits(census[who].age) &&
               (pastime.is_from_work || !town_.is_minder(who));
    };
    if (!can_come(first) || !can_come(second) ||
        !town_.places.are_joined(census.home_of(first), census.home_of(second)) ||
        (pastime.is_from_work &&
         (census[first].work == no_place || census[first].work != census[second].work)))
        return false;
    const bool is_first_host = dice.chance(0.5);
    const PersonIndex host = is_first_host ? first : second;
    Goer goer{pair,
              pastime.is_from_work ? census[first].work : census.home_of(is_first_host ? second : first),
              std::min(census[first].pace, census[second].pace)};
    if (std::ranges::count(pastime.kinds, "home") > 0) goer.host = census.home_of(host);
    if (goer.host == goer.from) return false;
    const double roll = dice.fraction();
    spare_.begin(other, day_);
    for (int tries = 0; tries < most_tries; ++tries) {
        std::optional<Trip> trip = draw_trip(pastime, goer, tries, dice);
        if (!trip || !fits(member, *trip, false) || !fits(spare_, *trip, false)) continue;
        if (roll >= kept_[week_hour_of(trip->away.from)]) return false;
        for (Stay& stay : trip->stays) {
            stay.other = other;
            stay.is_called_off = !town_.hold(pastime.circumstances, first);
            if (pastime.is_from_work) stay.party = {{first, second}, 2};
        }
        add(member, *trip);
        return true;
    }
    return false;
}

/// The one whose turn it is today.
PersonIndex PastimePlanner::companion_of(PersonIndex who, Pastime::With with) const {
    return town_.census.nth_tie(who,
                                with == Pastime::With::a_friend ? town_.ties.a_friend : town_.ties.colleague,
                                static_cast<std::uint64_t>(day_ + 1));
}

void PastimePlanner::plan_meetings(Itinerary& member) {
    // One of each, in free time and at work, so that neither depends on what the other household cannot know.
    for (const auto with : {Pastime::With::a_friend, Pastime::With::colleague}) {
        const PersonIndex other = companion_of(member.who(), with);
        if (other == no_person) continue;
        for (const Pastime& pastime : town_.rules.pastimes) {
            if (pastime.with == with && plan_meeting(member, pastime, other)) break;
        }
    }
}

unsigned PastimePlanner::invited_by(const Itinerary& member, const Pastime& pastime, Dice& dice) const {
    unsigned invited = 1U << static_cast<unsigned>(&member - members_.data());
    if (pastime.with == Pastime::With::nobody || pastime.is_from_work || !dice.chance(pastime.together))
        return invited;
    const PersonIndex partner = town_.census.nth_tie(member.who(), town_.ties.partner, 0);
    for (std::size_t nth = 0; nth < members_.size(); ++nth) {
        const Itinerary& other = members_[nth];
        const bool is_asked =
            other.who() == partner || (pastime.with == Pastime::With::household && dice.chance(0.7));
        if (is_asked && other.has_free_time() && !other.has(pastime) &&
            pastime.suits(town_.census[other.who()].age) &&
            std::popcount(invited) < static_cast<int>(largest_party))
            invited |= 1U << nth;
    }
    return invited;
}

unsigned PastimePlanner::able_to_come(const Itinerary& member, unsigned invited, const Trip& trip) const {
    unsigned going = 0;
    for (std::size_t nth = 0; nth < members_.size(); ++nth) {
        const Itinerary& other = members_[nth];
        if (is_in(invited, nth) &&
            (&other == &member || (!other.has_the_like(trip.stays[0]) && fits(other, trip, true))))
            going |= 1U << nth;
    }
    return going;
}

unsigned PastimePlanner::with_children(unsigned going, const Pastime& pastime, const Trip& trip) const {
    unsigned left = 0;
    for (std::size_t nth = 0; nth < members_.size() && !pastime.is_from_work; ++nth) {
        if (is_in(going, nth) || !members_[nth].is_free(trip.away)) continue;
        if (!town_.is_minded(members_[nth].who())) return going;
        left |= 1U << nth;
    }
    for (std::size_t nth = 0; nth < members_.size(); ++nth) {
        const Itinerary& child = members_[nth];
        if (is_in(left, nth) && !(child.has_free_time() && pastime.suits(town_.census[child.who()].age) &&
                                  fits(child, trip, true)))
            return 0;
    }
    return going | left;
}

void PastimePlanner::plan_own(Itinerary& member, const Pastime& pastime) {
    const Record& record = town_.census[member.who()];
    if (!pastime.suits(record.age) || town_.is_minded(member.who()) || !member.has_free_time()) return;
    // What young children may come along to is for an adult to think of.
    if (pastime.ages.low <= town_.rules.minded_until && record.age < adult_age) return;
    // A dog is walked by one or another, but at its own hours.
    const std::uint64_t subject =
        pastime.is_with_dog ? std::uint64_t{1} << 63U | record.household : member.who();
    Dice dice = dice_for(pastime, subject, true);
    if (!is_wanted(pastime, subject, dice) || member.has(pastime)) return;
    Goer goer{subject, pastime.is_from_work ? record.work : member.home(), record.pace};
    if (goer.from == no_place) return;
    if (!pastime.is_from_work) goer.day = &member;
    const unsigned invited = invited_by(member, pastime, dice);
    for (std::size_t nth = 0; nth < members_.size(); ++nth) {
        if (is_in(invited, nth)) goer.pace = std::min(goer.pace, town_.census[members_[nth].who()].pace);
    }
    const double roll = dice.fraction();
    for (int tries = 0; tries < most_tries; ++tries) {
        std::optional<Trip> trip = draw_trip(pastime, goer, tries, dice);
        const bool is_from_home = std::popcount(invited) > 1 || pastime.is_with_dog;
        if (!trip || member.has_the_like(trip->stays[0]) || !fits(member, *trip, is_from_home)) continue;
        const unsigned going = with_children(able_to_come(member, invited, *trip), pastime, *trip);
        if (going == 0 || (std::popcount(going) > 1 && !fits(member, *trip, true))) continue;
        const float kept = (kept_[week_hour_of(trip->away.from)] + kept_[week_hour_of(trip->away.until)]) / 2;
        if (roll >= (pastime.is_with_dog ? std::sqrt(kept) : kept)) return;
        for (Stay& stay : trip->stays) stay.is_called_off = !town_.hold(pastime.circumstances, member.who());
        for (std::size_t nth = 0; nth < members_.size(); ++nth) {
            if (is_in(going, nth)) add(members_[nth], *trip);
        }
        return;
    }
}

void PastimePlanner::plan_the_rest() {
    const Index number = town_.census[members_.front().who()].household;
    const std::vector<Pastime>& pastimes = town_.rules.pastimes;
    // From another one each day, or those early in the alphabet would always get the free time.
    Dice dice(town_.seed, Purpose::pastime, number, ~static_cast<std::uint64_t>(day_));
    const Index first = dice.below(count_of(pastimes));
    const Index first_member = dice.below(count_of(members_));
    const bool has_dog = town_.census.households()[number].dog_of != no_person;
    for (const bool is_for_dog : {true, false}) {
        for (std::size_t nth = 0; nth < pastimes.size() && (has_dog || !is_for_dog); ++nth) {
            const Pastime& pastime = pastimes[(first + nth) % pastimes.size()];
            if (pastime.is_for_pairs() || pastime.is_with_dog != is_for_dog) continue;
            for (std::size_t turn = 0; turn < members_.size(); ++turn) {
                Itinerary& member = members_[(first_member + turn) % members_.size()];
                plan_own(member, pastime);
                if (is_for_dog && member.has(pastime)) break;
            }
        }
    }
}

}  // namespace townsfolk
