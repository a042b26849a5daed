#include "day_planner.hpp"

#include "pastime_planner.hpp"

namespace townsfolk {

DayPlanner::DayPlanner(const Town& town) : town_(town), spare_(town) {
    kept_.fill(1);
    itineraries_.reserve(largest_household);
    while (itineraries_.size() < largest_household) itineraries_.emplace_back(town);
}

const Agenda& DayPlanner::agenda_of(PersonIndex who, Seconds day) {
    if (!town_.census.is_living(who) || !town_.places.has(town_.census.home_of(who))) return nothing_;
    if (const std::pair wanted(town_.census[who].household, day); std::exchange(planned_, wanted) != wanted)
        plan(town_.census.household_of(who), day);
    return std::ranges::find(members_, who, &Itinerary::who)->agenda();
}

void DayPlanner::plan(const Household& household, Seconds day) {
    std::size_t count = 0;
    for (const PersonIndex who : household.members()) {
        if (town_.census.is_living(who)) itineraries_[count++].begin(who, day);
    }
    members_ = std::span(itineraries_).first(count);
    PastimePlanner pastimes(town_, kept_, day, members_, spare_);
    for (Itinerary& member : members_) pastimes.plan_meetings(member);
    for (const Itinerary& member : members_) {
        if (town_.is_minded(member.who())) plan_escorts(member, day);
    }
    pastimes.plan_the_rest();
    for (Itinerary& member : members_) member.finish();
    for (Index leader = 0; leader + 1 < count_of(members_); ++leader) {
        for (Index stay = 1; stay < count_of(members_[leader].agenda()); ++stay) form_party(leader, stay);
    }
}

void DayPlanner::plan_escorts(const Itinerary& child, Seconds day) {
    constexpr Seconds waits = minutes(4);
    for (const Stay& school : child.stays()) {
        if (school.why != Stay::Why::work || !period_of_day(day).overlaps(school.period())) continue;
        Stay stay{.place = school.place,
                  .from = school.from,
                  .until = school.from,
                  .begins = school.from,
                  .why = Stay::Why::escort,
                  .manner = Stay::Manner::passing,
                  .pace = school.pace,
                  .other = child.who()};
        escort(stay, day);
        stay.begins = stay.until = school.until;
        stay.from = school.until - waits;
        stay.manner = Stay::Manner::outdoors;
        escort(stay, day);
    }
}

void DayPlanner::escort(const Stay& stay, Seconds day) {
    const auto is_going = [&](const Itinerary& member) {
        return std::ranges::any_of(member.stays(), [&](const Stay& own) {
            return own.why == Stay::Why::escort && own.place == stay.place && own.from == stay.from;
        });
    };
    if (std::ranges::any_of(members_, is_going)) return;
    // Parents take it in turns.
    for (std::size_t turn = 0; turn < members_.size(); ++turn) {
        Itinerary& adult = members_[turn < 2 && members_.size() > 1 ? (turn + weekday_of(day)) % 2 : turn];
        Stay own = stay;
        const float pace = town_.census[adult.who()].pace;
        own.pace = stay.manner == Stay::Manner::passing ? std::min(pace, stay.pace) : pace;
        if (town_.census[adult.who()].age < adult_age || !adult.has_free_time() ||
            !adult.has_room(own, own, false))
            continue;
        return adult.add(own);
    }
}

/// Those who go from one place to another at much the same time go together, when the first of them would.
void DayPlanner::form_party(Index leader, Index stay) {
    constexpr Seconds near = minutes(6);
    constexpr Seconds longest_wait = minutes(40);
    Stay* const own = &members_[leader].agenda()[stay];
    if (own->party.size > 0 || own[-1].place == own->place) return;
    std::array<Stay*, largest_party> going{own};
    WalkingParty party;
    party.add(members_[leader].who());
    Seconds sets_out = own->sets_out;
    Seconds ready = own[-1].from;
    float pace = own->pace;
    for (Itinerary& member : members_.subspan(leader + 1)) {
        for (Stay& theirs : std::span(member.agenda()).subspan(1)) {
            const Stay& before = (&theirs)[-1];
            const Seconds apart = std::abs(theirs.sets_out - own->sets_out);
            const bool is_same_way =
                theirs.place == own->place && before.place == own[-1].place && theirs.way == own->way;
            if (!is_same_way || theirs.party.size > 0 || party.size == largest_party ||
                apart > longest_wait || std::min(apart, std::abs(theirs.from - own->from)) > near ||
                std::min(sets_out, theirs.sets_out) < std::max(ready, before.from))
                continue;
            sets_out = std::min(sets_out, theirs.sets_out);
            ready = std::max(ready, before.from);
            pace = std::min(pace, theirs.pace);
            going[party.size] = &theirs;
            party.add(member.who());
            break;
        }
    }
    for (Stay* const theirs : std::span(going).first(party.size > 1 ? party.size : 0)) {
        theirs[-1].until = theirs->sets_out = sets_out;
        theirs->pace = pace;
        theirs->party = party;
    }
}

}  // namespace townsfolk
