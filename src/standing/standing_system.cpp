#include "standing_system.hpp"

namespace townsfolk {

StandingSystem::StandingSystem(std::uint64_t seed, double town_time)
    : clock_{town_time},
      turns_until_(static_cast<std::uint64_t>(town_time) + 1),
      people_(content_, clock_, seed),
      opinions_(rules(), clock_, people_),
      stage_(people_),
      stories_(content_, clock_, people_, opinions_, stage_),
      reputation_(content_, clock_, people_, opinions_, stage_),
      plans_(content_, clock_, people_, stage_, reputation_),
      planner_(content_, clock_, people_, opinions_, stage_, plans_),
      turns_(rules(), people_, opinions_, stage_, stories_, planner_) {}

Status StandingSystem::set_content(const Content& content) {
    if (Status set = content_.set(content, people_.own_attributes()); !set) return set;
    // For after a load: growing would copy them all within one tick.
    opinions_.expect(opinions_.expected());
    plans_.take_rules();
    return {};
}

Status StandingSystem::add_plan(const Plan& plan) {
    Status added = content_.add_plan(plan);
    if (added) plans_.take_rules();
    return added;
}

void StandingSystem::add_residents(Index count, Index expected) {
    people_.add_residents(count);
    opinions_.make_room();
    opinions_.expect(expected + 16);
}

PersonIndex StandingSystem::add_person(const StandingPerson& person) {
    const PersonIndex who = people_.add(person, person.id == 0 ? plans_.next_serial() - 1 : 0);
    opinions_.make_room();
    return who;
}

void StandingSystem::remove_person(PersonIndex who) {
    plans_.drop_out_of_all(who);
    opinions_.forget_all(who);
    const auto names_it = [&](const StandingSignal& told) { return told.who == who || told.other == who; };
    people_.remove(who, std::ranges::any_of(signals(), names_it));
}

void StandingSystem::advance(double town_time) {
    for (; static_cast<double>(turns_until_) <= town_time; ++turns_until_) {
        clock_.now = std::max(clock_.now, static_cast<double>(turns_until_));
        plans_.settle_due();
        turns_.take_turns(turns_until_);
    }
    clock_.now = std::max(clock_.now, town_time);
    opinions_.prepare_spares();
}

void StandingSystem::meet(PersonIndex who, PersonIndex other) {
    opinions_.notice(who, other);
    opinions_.notice(other, who);
    stories_.swap_stories(who, other);
    if (planner_.give_order(who, other) == nullptr) planner_.give_order(other, who);
}

}  // namespace townsfolk
