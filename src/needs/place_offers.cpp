#include "place_offers.hpp"

namespace townsfolk {

void PlaceOffers::add(PlaceIndex place, Index kind, const std::string& hours, Millis now) {
    places_.resize(layouts_.size());
    briefs_.resize(layouts_.size());
    places_[place] = {};
    set_kind(place, kind);
    renew(place, now);
    set_hours(place, hours);
    list(place);
}

void PlaceOffers::add_call(PlaceIndex place, BodyIndex subject, Index need, Millis now) {
    add(place, no_index, {}, now);
    places_[place].subject = subject;
    set_offer(place, need, true, now);
}

void PlaceOffers::remove(PlaceIndex place) {
    unlist(place);
    places_[place] = {};
}

void PlaceOffers::list(PlaceIndex place) {
    PlaceNeeds& own = places_[place];
    own.needs = own.own_needs.on_top_of(own.is_call() ? SmallSet{} : rules_.kinds[own.kind].needs) &
                rules_.existing_needs;
    own.offers = own.own_offers.on_top_of(own.is_call() ? SmallSet{} : rules_.kinds[own.kind].offers) &
                 rules_.existing_needs;
    set_listed(place, true);
}

void PlaceOffers::list_all() {
    briefs_.resize(layouts_.size());
    in_passing_.clear();
    by_need_.clear();
    for (PlaceIndex place{0}; place < count_of(places_); ++place) {
        if (layouts_.is_present(place)) list(place);
    }
    make_room_for_calls();
}

void PlaceOffers::make_room_for_calls() {
    places_.resize(layouts_.size());
    briefs_.resize(layouts_.size());
    // A call is heard in some 36 cells, and a few may stand together.
    in_passing_.leave_room(4 * 36, 16);
    by_need_.leave_room(16, 8);
}

void PlaceOffers::set_hours(PlaceIndex place, const std::string& hours) {
    places_[place].hours_text = hours;
    places_[place].hours = OpeningHours::parse(hours).value_or(OpeningHours{});
}

void PlaceOffers::set_need(PlaceIndex place, Index need, bool is_on, Millis now) {
    unlist(place);
    places_[place].own_needs.set(need, is_on);
    renew(place, now);
    list(place);
}

void PlaceOffers::set_offer(PlaceIndex place, Index need, bool is_on, Millis now) {
    unlist(place);
    places_[place].own_offers.set(need, is_on);
    renew(place, now);
    list(place);
}

void PlaceOffers::set_listed(PlaceIndex place, bool is_listed) {
    const PlaceNeeds& own = places_[place];
    const Site site = layouts_[place].site;
    const auto set = [&](CellLists& lists, Index topic, float reach) {
        const CellLists::Listing listing{place, site.at, reach, (own.offers | own.needs).digest()};
        is_listed ? lists.add(topic, listing) : lists.remove(topic, listing);
    };
    float range = -1;
    // On what terms it is answered depends on who answers.
    float least_range = own.needs.empty() ? 1e9F : 0;
    for (const Index need : own.offers) {
        range = std::max(range, rules_.pairings[pairing_of(place, need)].range);
        least_range = std::min(least_range, rules_.pairings[pairing_of(place, need)].range);
        set(by_need_, need, 0);
    }
    briefs_.resize(places_.size());
    briefs_[place] = {own.since, least_range};
    for (const Index need : own.needs) range = std::max(range, rules_.people_offers.ranges[need]);
    if (range >= 0) set(in_passing_, topic_of(site), range);
}

}  // namespace townsfolk
