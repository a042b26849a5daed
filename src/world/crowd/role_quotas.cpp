#include "role_quotas.hpp"

namespace townsfolk {

void RoleQuotas::list_places() {
    counts_.resize(std::max(role_count(), count_of(street_.roles)));
    stays_.resize(std::max(count_of(stays_), places_.size()));
    places_of_role_.clear();
    lacks_place_.clear();
    for (const StreetRole& role : street_.roles) {
        std::vector<PlaceIndex>& own = places_of_role_.emplace_back(places_.of_kinds(role.places));
        std::erase_if(own, [&](PlaceIndex place) {
            return !places_.doors().can_reach(place) || places_.outer_of(place) != no_place;
        });
        lacks_place_.push_back((!role.places.empty() && own.empty()) ||
                               (!role.wants.empty() && places_.of_kinds({&role.wants, 1}).empty()));
    }
}

double RoleQuotas::weight_of(Index role, double town_time, bool has_residents) const {
    if (role >= street_.roles.size() || lacks_place_[role] || street_.roles[role].is_fixed) return 0;
    if (size_.is_fixed()) return role < size_.fixed_shares.size() ? size_.fixed_shares[role] : 0;
    const StreetRole& rule = street_.roles[role];
    if (has_residents && rule.is_for_residents) return 0;
    return rule.share.at(town_time) *
           (is_weekend(day_of(static_cast<Seconds>(town_time))) ? rule.at_weekends : 1);
}

void RoleQuotas::set_wanted(double town_time, double share, bool has_residents) {
    double total = 0;
    for (Index role = 0; role < role_count(); ++role)
        total += counts_[role].share = weight_of(role, town_time, has_residents);
    wanted_ = static_cast<int>(std::floor(most_out() * share + 0.5));
    for (Count& count : counts_) {
        count.share = total > 0 ? count.share / total : 0;
        count.is_blocked = count.share == 0;
    }
}

void RoleQuotas::count(const Outing& outing, int sign) {
    if (outing.goal.is_inside()) return;
    const int people = sign * static_cast<int>(outing.count);
    outdoors_ += people;
    if (outing.count > 1 && (!outing.is_staying || outing.goal.place == no_place)) in_company_ += people;
    if (outing.goal.then == OutingEnd::leave) leaving_ += people;
    if (outing.count > 0 && outing.goal.then == OutingEnd::stay && outing.goal.place != no_place) {
        stays_.resize(std::max(count_of(stays_), outing.goal.place + 1));
        stays_[outing.goal.place] += sign;
    }
    if (outing.kind == OutingOf::residents) {
        residents_ += people;
        return;
    }
    // A load counts its outings before the content is known.
    counts_.resize(std::max(role_count(), outing.visit.role + 1));
    counts_[outing.visit.role].out += people;
}

bool RoleQuotas::has_surplus(Index role) const {
    const Count& count = counts_[role];
    if (size_.is_fixed() || wanted_ == 0) return false;
    return count.share == 0 ||
           (outdoors_ - leaving_ > wanted_ && count.out > 1 + count.share * (wanted_ - residents_));
}

bool RoleQuotas::has_vacancy(PlaceIndex place, bool is_for_one) const {
    if (is_for_one) return stays_[place] == 0;
    // Those for whom there was no slot would stand about in the way, and passers-by want some too.
    return size_.is_fixed() || 3 * static_cast<std::size_t>(stays_[place]) < 2 * places_[place].slots.size();
}

std::vector<Index> RoleQuotas::roles_left_out() const {
    std::vector<Index> roles;
    for (Index role = 0; size_.people > 0 && role < count_of(street_.roles); ++role) {
        const bool is_wanted = size_.is_fixed()
                                   ? role < size_.fixed_shares.size() && size_.fixed_shares[role] > 0
                                   : !street_.roles[role].share.points.empty();
        if (is_wanted && lacks_place_[role]) roles.push_back(role);
    }
    return roles;
}

}  // namespace townsfolk
