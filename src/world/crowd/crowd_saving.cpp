// The crowd, to and from its durable records, and into a level that has been edited.
#include "crowd.hpp"

namespace townsfolk {

void Crowd::save(SavedCrowd& saved) const {
    saved.size = {size_.people, size_.densest,  size_.in_company, {}, size_.bodies_need_a_player, 0,
                  time_.now,    time_.filled_at};
    for (Index role = 0; role < count_of(size_.fixed_shares); ++role)
        saved.size.fixed_shares.push_back({role, size_.fixed_shares[role]});
    planner_.save(saved);
    outings_.save(saved);
}

bool Crowd::load(const SavedCrowd& saved, Index bodies) {
    size_ = {
        saved.size.people, saved.size.in_company, {}, saved.size.bodies_need_a_player, saved.size.densest};
    for (const auto& [role, weight] : saved.size.fixed_shares) {
        size_.fixed_shares.resize(std::max(count_of(size_.fixed_shares), role + 1));
        size_.fixed_shares[role] = weight;
    }
    time_ = {saved.size.town_time, saved.size.filled_at};
    planner_.load(saved);
    if (!outings_.load(saved, bodies)) return false;
    quotas_.hold_until_next_second();
    return true;
}

bool Crowd::is_valid(Index roles) const {
    const auto is_none_or_there = [&](PlaceIndex place) {
        return place == no_place || places_.may_have_residents(place);
    };
    const auto has_its_places = [&](const Outing& outing) {
        return (outing.place == no_place || places_.at(outing.place) != nullptr) &&
               is_none_or_there(outing.door);
    };
    const auto has_its_doors = [&](Index resident) {
        const Person& person = people_[PersonIndex{resident}];
        return is_none_or_there(person.home) && is_none_or_there(person.work);
    };
    return people_.resident_count() == size_.residents() && quotas_.role_count() <= roles &&
           outings_.is_valid() && std::ranges::all_of(outings_.all(), has_its_places) &&
           for_all_below(people_.resident_count(), has_its_doors);
}

void Crowd::refit_doors() {
    for (Index index = 0; index < outings_.size(); ++index) {
        const Outing& outing = outings_[index];
        if (!outing.is_under_way()) continue;
        if (!places_.doors().is_door(outing.door)) outings_.set_door(index, people_[outing.resident].home);
        if (outing.place != no_place && places_[outing.place].slots.empty()) outings_.lose_place(index);
    }
}

void Crowd::refit_courses() {
    // Without bodies people go in straight lines, over whatever is there.
    constexpr double far_from_ground = 150;
    // A company can take the crowd a little over its size, and only a lack of room sends anybody in.
    int surplus = quotas_.most_out() < size_.people ? quotas_.outdoors() - quotas_.most_out() : 0;
    for (Index index = outings_.size(); index-- > 0;) {
        const Outing& outing = outings_[index];
        if (!outing.is_under_way()) continue;
        if (surplus > 0 && !bodies_.has_engaged(outing)) {
            surplus -= outing.people();
            outings_.finish(index);
            continue;
        }
        if (outing.has_bodies && outing.is_going_in) outings_.choose_door_within_reach(index);
        if (outing.has_bodies) continue;
        const PlaceIndex goal = outing.is_going_in ? outing.door : outing.place;
        const Site here = outings_.site_of(outing);
        Dice dice(seed_, Purpose::spawn, outing.resident, clock_.ticks);
        if (!ground_.surface.nearest_spot(here, far_from_ground)) {
            outings_.set_course(index, ground_.patches.anywhere(ground_.surface, dice).site(), {});
        } else if (goal == no_place ? !ground_.surface.nearest_spot(outing.to, far_from_ground)
                                    : !are_within(outing.to, places_.doors().front_of(goal), 1)) {
            outings_.set_course(index, here, {});
        }
    }
}

}  // namespace townsfolk
