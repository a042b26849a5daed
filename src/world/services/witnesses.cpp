#include "witnesses.hpp"

namespace townsfolk {

std::span<const PersonIndex> Witnesses::of(Site site, float range, Index most) {
    found_.clear();
    const auto consider = [&](BodyIndex who, Site here) {
        if (found_.size() >= most || !are_within(here, site, range)) return;
        if (is_alert(who) && sight_.is_clear(here, site)) found_.push_back(bodies_[who].person);
    };
    for (const Player& player : players_.all()) consider(player.who, player.site());
    movement_.for_each_near_while(
        site, range, [&] { return found_.size() < most; },
        [&](BodyIndex who) {
            if (players_.find(who) == nullptr) consider(who, movement_.site_of(who));
        });
    return found_;
}

std::span<const PersonIndex> Witnesses::of_body(BodyIndex who, Index most) {
    if (needs_.mind(who).is_inside) return {};
    return of(players_.exact_site(who), standing_.rules().witness_range, most);
}

std::span<const BodyIndex> Witnesses::beside(BodyIndex who, float range, std::span<BodyIndex> found) const {
    const Site here = movement_.site_of(who);
    std::size_t count = 0;
    const auto consider = [&](BodyIndex other, Site there) {
        if (are_within(here, there, range) && other != who && bodies_[other].person != no_person &&
            !sight_.are_floors_apart(here, there))
            found[count++] = other;
    };
    for (const Player& player : players_.all()) {
        if (count < found.size()) consider(player.who, player.site());
    }
    movement_.for_each_near_while(
        here, range, [&] { return count < found.size(); },
        [&](BodyIndex other) {
            if (players_.find(other) == nullptr) consider(other, movement_.site_of(other));
        });
    return found.first(count);
}

}  // namespace townsfolk
