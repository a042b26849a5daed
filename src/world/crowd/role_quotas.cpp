#include "role_quotas.hpp"

#include <numeric>

namespace townsfolk {

void RoleQuotas::apply_content(std::span<const Outing> outings) {
    counts_.resize(street_.roles.size());
    visits_.clear();
    list_places();
    for (const Outing& outing : outings) take_place(outing);
}

void RoleQuotas::list_places() {
    visits_.resize(places_.size());
    places_of_role_.clear();
    lacks_place_.clear();
    for (const StreetRole& role : street_.roles) {
        std::vector<PlaceIndex>& own = places_of_role_.emplace_back(places_.of_kinds(role.places));
        std::erase_if(own, [&](PlaceIndex place) { return !places_.doors().can_reach(place); });
        lacks_place_.push_back((!role.places.empty() && own.empty()) ||
                               (!role.wants.empty() && places_.of_kinds({&role.wants, 1}).empty()));
    }
}

double RoleQuotas::share_of(Index role, double town_time) const {
    if (lacks_place_[role] || street_.roles[role].is_fixed) return 0;
    if (!size_.is_fixed()) return street_.roles[role].share.at(town_time);
    return role < size_.fixed_shares.size() ? size_.fixed_shares[role] : 0;
}

void RoleQuotas::set_wanted(double town_time) {
    double total = 0;
    for (Index role = 0; role < role_count(); ++role)
        total += counts_[role].wanted = share_of(role, town_time);
    const double people = std::floor(most_out() * (size_.is_fixed() ? 1 : street_.out.at(town_time)) + 0.5);
    int staying = 0;
    for (const Count& count : counts_) staying += count.out - count.going_in;
    has_too_many_ = staying > people;
    for (Count& count : counts_) {
        count.wanted *= total > 0 ? people / total : 0;
        count.is_blocked = count.wanted == 0;
    }
}

void RoleQuotas::count(const Outing& outing, int sign) {
    // A load counts its outings before the content is known.
    if (outing.role >= role_count()) counts_.resize(outing.role + 1);
    counts_[outing.role].out += sign * outing.people();
    if (outing.is_going_in) counts_[outing.role].going_in += sign * outing.people();
}

void RoleQuotas::take_place(const Outing& outing) {
    if (outing.place == no_place) return;
    if (street_.roles[outing.role].is_one_per_place) visits_[outing.place].is_staffed = true;
    ++visits_[outing.place].count;
}

void RoleQuotas::leave_place(const Outing& outing) {
    if (outing.place == no_place) return;
    if (street_.roles[outing.role].is_one_per_place) visits_[outing.place].is_staffed = false;
    --visits_[outing.place].count;
}

int RoleQuotas::outdoors() const {
    return std::accumulate(counts_.begin(), counts_.end(), 0,
                           [](int sum, const Count& count) { return sum + count.out; });
}

bool RoleQuotas::has_surplus(Index role) const {
    const Count& count = counts_[role];
    return !size_.is_fixed() && count.out - count.going_in > count.wanted + (count.wanted > 0 ? 1 : 0) &&
           (count.wanted == 0 || has_too_many_);
}

bool RoleQuotas::has_vacancy(PlaceIndex place, Index role) const {
    if (street_.roles[role].is_one_per_place) return !visits_[place].is_staffed;
    // Those for whom there was no slot would stand about in the way, and passers-by want some too.
    return size_.is_fixed() || std::size_t{3} * visits_[place].count < 2 * places_[place].slots.size();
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

void RoleQuotas::hold_until_next_second() {
    for (Count& role : counts_) role = {role.out, role.going_in, static_cast<double>(role.out), true};
}

}  // namespace townsfolk
