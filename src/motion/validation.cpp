// Whether loaded movement is safe to run.
#include "validation.hpp"

#include "movement.hpp"

namespace townsfolk {

bool Neighbours::is_valid(Index people) const {
    const std::size_t size = who.size();
    const auto fits = [&](const auto&... arrays) { return ((arrays.size() == size) && ...); };
    const auto are_speeds = [](const auto&... arrays) {
        return (std::ranges::all_of(arrays, is_speed) && ...);
    };
    if (!fits(x, y, traits, rail_normal, rail_room, now_x, now_y, next_x, next_y, meets_stander) ||
        (count > 0 && size < std::size_t{count} + padding) || rank.size() != people ||
        !are_speeds(now_x, now_y, next_x, next_y) || !is_position(Fixed{0, south}) ||
        !is_within(disorder, 0, 1 << 25))
        return false;
    if (band_starts.size() < 3 || band_starts.back() != count || !std::ranges::is_sorted(band_starts))
        return false;
    const auto is_in_its_band = [&](Index item) {
        if (who[item] >= people || !is_position(Fixed{x[item], y[item]}) || y[item] < south) return false;
        const Index band = band_of(item);
        return band + 2 < band_starts.size() && band_starts[band] <= item && item < band_starts[band + 1];
    };
    return for_all_below(count, is_in_its_band) &&
           std::ranges::all_of(rank, [&](Index place) { return is_none_or_below(place, count); });
}

bool Navigator::is_walk_valid(Index who) const {
    const Walk& walk = walks_[who];
    const Trip& trip = trips_[who];
    const std::size_t links = graph_.links.size();
    if (!is_none_or_below(walk.link, links) || !is_none_or_below(trip.next, links) ||
        !is_none_or_below(intents_[who].link, links) || !is_none_or_below(trip.companion, walks_.size()) ||
        (trip.is_routed_by_host && who >= errands_.size()))
        return false;
    if ((trip.order == Order::accompany || walk.leg == Leg::beside) && trip.companion == no_index)
        return false;
    const bool is_on_path = walk.leg == Leg::on_link || walk.leg == Leg::at_kerb;
    if ((is_on_path || walk.leg == Leg::straight) && trip.node >= graph_.nodes.size()) return false;
    if (walk.leg == Leg::dash || walk.leg == Leg::giving_way) return is_direction(offset({}, walk.aim));
    if (!is_on_path) return walk.leg == Leg::none || walk.leg == Leg::beside || std::abs(walk.lane) <= 1;
    if (walk.link >= traffic_.walkers.size()) return false;
    return (walk.leg == Leg::on_link && !trip.is_before_kerb) ||
           ground_.crossing_of_strip[Graph::strip_of(walk.link)] != no_index;
}

bool Navigator::is_valid() const {
    const std::size_t people = motions_.size();
    const std::size_t strips = ground_.surface.strips().size();
    if (walks_.size() != people || trips_.size() != people || intents_.size() != people ||
        waiting_.size() != people || shunned_.size() > people || errands_.size() > people ||
        traffic_.walkers.size() != 2 * strips || traffic_.closures.size() != strips ||
        traffic_.in_junction.size() != graph_.nodes.size() || !signals_.is_valid() || !search_.is_valid() ||
        (search_.state() == RouteSearch::State::searching && searching_for_ >= people) ||
        waiting_count_ > people || first_waiting_ >= std::max<std::size_t>(1, people))
        return false;
    const auto is_waiting_for_route = [&](Index place) {
        const Index who = waiting_[(first_waiting_ + place) % people];
        return who < people && trips_[who].is_queued;
    };
    const auto has_a_leader = [&](Index who) {
        for (int ahead = 0; ahead < 16 && walks_[who].leg == Leg::beside; ++ahead)
            who = trips_[who].companion;
        return walks_[who].leg != Leg::beside;
    };
    return for_all_below(waiting_count_, is_waiting_for_route) &&
           for_all_below(people, [&](Index who) { return is_walk_valid(who); }) &&
           for_all_below(people, has_a_leader) &&
           std::ranges::all_of(to_tell_, [&](Index who) { return who < errands_.size(); }) &&
           std::ranges::all_of(reports_,
                               [&](WalkReport report) { return is_none_or_below(report.who, people); });
}

bool Movement::is_valid() const {
    const Index people = count_of(motions_);
    if (tick_in_cycle_ < 0 || tick_in_cycle_ >= ticks_per_cycle_ || hosted_.exchanges().size() > people ||
        !neighbours_.is_valid(people) || !navigator_.is_valid())
        return false;
    return for_all_below(people, [&](Index who) {
        const Moved moved = motions_[who].moved;
        const MovedBy by = moved_by(who);
        return (moved == Moved::no_body ||
                moved == (by == MovedBy::library && moved == Moved::placed ? moved : moved_for(by))) &&
               navigator_.trip(who).is_routed_by_host == (by == MovedBy::host_navigation);
    });
}

}  // namespace townsfolk
