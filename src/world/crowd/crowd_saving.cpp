// The crowd, to and from its durable records, and into a level that has been edited.
#include "crowd.hpp"

namespace townsfolk {

void Crowd::save(SavedCrowd& saved) const {
    saved.size = {size_.people,
                  size_.densest,
                  size_.in_company,
                  {},
                  size_.bodies_need_a_player,
                  0,
                  fingerprint_,
                  {},
                  {}};
    for (Index role = 0; role < count_of(size_.fixed_shares); ++role)
        saved.size.fixed_shares.push_back({role, size_.fixed_shares[role]});
    for (const PlaceIndex home : to_fill_) saved.size.to_fill.emplace_back(home);
    saved.people.make_each(people_.size(), [this](Index row, SavedWhereabouts& record) {
        people_.save(PersonIndex{row}, record);
        record.wakes = days_.wakes(PersonIndex{row});
    });
    regulars_.save(saved);
    rows_.save(saved);
    outings_.save(saved);
    guests_.save(saved);
}

bool Crowd::load(const SavedCrowd& saved) {
    size_ = {
        saved.size.people, saved.size.in_company, {}, saved.size.bodies_need_a_player, saved.size.densest};
    for (const auto& [role, weight] : saved.size.fixed_shares) {
        size_.fixed_shares.resize(std::max(count_of(size_.fixed_shares), role + 1));
        size_.fixed_shares[role] = weight;
    }
    fingerprint_ = saved.size.fingerprint;
    states_ = needs_.actors().states();
    for (const Index home : saved.size.to_fill) to_fill_.emplace_back(home);
    days_.load(saved);
    regulars_.load(saved);
    rows_.load(saved);
    guests_.load(saved);
    note_residents();
    return outings_.load(saved);
}

bool Crowd::is_valid(const Vocabulary& vocabulary) const {
    const Census& census = lives_.census();
    const auto is_none_or_there = [&](PlaceIndex place) {
        return place == no_place || places_.at(place) != nullptr;
    };
    const auto is_outing_valid = [&](const Outing& outing) {
        const Goal& goal = outing.goal;
        const bool needs_place = goal.then == OutingEnd::go_in || goal.is_inside();
        return is_none_or_there(goal.place) && is_none_or_there(goal.seat) &&
               (!needs_place || goal.place != no_place) &&
               std::ranges::all_of(outing.members(), [&](PersonIndex who) { return census.has(who); }) &&
               (outing.kind != OutingOf::visitors || outing.count <= largest_visit);
    };
    const auto is_person_valid = [&](Index row) {
        const PersonIndex who{row};
        return is_none_or_there(people_[who].at) && is_none_or_there(census.work_of(who)) &&
               is_none_or_there(census.home_of(who)) &&
               (!census.is_resident(who) ||
                (people_[who].sort == PersonSort::resident && !people_[who].is_gone));
    };
    const auto is_household_valid = [&](const Household& household) {
        return household.size > 0 || household.home == no_place;
    };
    return people_.numbered_count() == size_.numbered() && census.size() <= people_.size() &&
           census.size() >= people_.numbered_count() &&
           for_all_below(people_.numbered_count(), [&](Index row) { return census.has(PersonIndex{row}); }) &&
           quotas_.role_count() <= vocabulary.roles.size() && outings_.is_valid() && guests_.is_valid() &&
           std::ranges::all_of(outings_.all(), is_outing_valid) &&
           for_all_below(people_.size(), is_person_valid) &&
           std::ranges::all_of(census.households(), is_household_valid) &&
           std::ranges::all_of(to_fill_, is_none_or_there) &&
           std::ranges::all_of(guests_.all(),
                               [&](const Guests& guests) { return is_none_or_there(guests.place); });
}

void Crowd::begin_days() {
    note_residents();
    fit_days_to_streets();
    for (PersonIndex who{0}; who < people_.size(); ++who) {
        if (has_day(who) && people_[who].outing == no_index) days_.ease_in(who);
    }
}

void Crowd::refit(bool is_edited) {
    reserve();
    adopt_content();
    if (!is_edited) return;
    occasions_.forget_all();
    const bool had_residents = has_residents_;
    note_residents();
    fit_days_to_streets();
    for (PersonIndex who{0}; who < people_.size(); ++who) {
        if (people_[who].outing != no_index) continue;
        if (had_residents && !has_residents_ && people_.is_numbered(who)) people_[who].at = no_place;
        if (has_day(who) && people_[who].at == no_place) days_.reconsider(who);
    }
    // A company can take the crowd a little over its size, and only a lack of room sends anybody in.
    int surplus = quotas_.most_out() < size_.people ? quotas_.outdoors() - quotas_.most_out() : 0;
    for (Index index = outings_.size(); index-- > 0;) {
        const Outing outing = outings_[index];
        if (outing.count == 0) continue;
        if (surplus > 0 && !crowd_bodies_.has_engaged(outing)) {
            surplus -= static_cast<int>(outing.count);
            runner_.dissolve(index);
            for (const PersonIndex who : outing.members())
                has_day(who) ? days_.settle(who, true) : rows_.on_left_town(who);
            continue;
        }
        refit_goal(index);
    }
}

void Crowd::refit_goal(Index index) {
    constexpr double off_the_ground = 5;
    const Outing outing = outings_[index];
    const PlaceIndex place = outing.goal.place;
    const bool has_no_slots = place != no_place && places_[place].slots.empty();
    const bool is_no_door =
        outing.goal.then == OutingEnd::go_in && place != no_place && !lives_.town().is_door(place);
    const bool is_roaming = outing.is_staying && place == no_place;
    if (outing.goal.is_inside()) {
        const auto is_own = [&](const Slot& slot) {
            return are_within(Site::of_slot(slot), outing.goal.site, 1.1F);
        };
        if (places_.outer_of(outing.goal.seat) != place ||
            std::ranges::none_of(places_[outing.goal.seat].slots, is_own))
            runner_.lose_goal(index);
    } else if (has_no_slots || is_no_door ||
               (place == no_place && !is_roaming &&
                !ground_.surface.nearest_spot(outing.goal.site, off_the_ground))) {
        runner_.lose_goal(index);
    } else if (place != no_place && outing.goal.then != OutingEnd::pass &&
               !are_within(outing.goal.site, places_.doors().front_of(place), 1)) {
        runner_.move_goal(index, places_.doors().front_of(place));
    }
}

}  // namespace townsfolk
