#include "witnesses.hpp"

namespace townsfolk {

void Witnesses::for_each_within(Site site, float range, const auto& wants_more, const auto& visit) const {
    const auto consider = [&](BodyIndex who, Site here) {
        if (wants_more() && are_within(here, site, range)) visit(who, here);
    };
    for (const Player& player : players_.all()) consider(player.who, player.site());
    movement_.for_each_near_while(site, range, wants_more, [&](BodyIndex who) {
        if (players_.find(who) == nullptr) consider(who, movement_.site_of(who));
    });
}

std::span<const PersonIndex> Witnesses::of(Site site, float range, Index most) {
    found_.clear();
    for_each_within(
        site, range, [&] { return found_.size() < most; },
        [&](BodyIndex who, Site here) {
            if (is_alert(who) && sight_.is_clear(here, site)) found_.push_back(bodies_[who].person);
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
    for_each_within(
        here, range, [&] { return count < found.size(); },
        [&](BodyIndex other, Site there) {
            if (other != who && bodies_[other].person != no_person && !sight_.are_floors_apart(here, there))
                found[count++] = other;
        });
    return found.first(count);
}

}  // namespace townsfolk
