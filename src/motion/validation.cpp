// Whether loaded movement is safe to run.
#include "validation.hpp"

#include "movement.hpp"

namespace townsfolk {
namespace {

bool for_all_bodies(std::size_t count, const auto& holds) {
    return for_all_below(count, [&](Index row) { return holds(BodyIndex{row}); });
}

}  // namespace

bool Neighbours::is_valid(Index people) const {
    const std::size_t size = who.size();
    const auto fits = [&](const auto&... arrays) { return ((arrays.size() == size) && ...); };
    const auto are_speeds = [](const auto&... arrays) {
        return (std::ranges::all_of(arrays, is_speed) && ...);
    };
    if (!fits(x, y, traits, rail_normal, rail_room, now_x, now_y, next_x, next_y, meets_stander) ||
        (has_storeys && !fits(z)) || (count > 0 && size < std::size_t{count} + padding) ||
        rank.size() != people || !are_speeds(now_x, now_y, next_x, next_y) || !is_position(Fixed{0, south}) ||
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

bool Walkers::is_row_valid(BodyIndex who) const {
    const Walk& walk = walks_[who];
    const Trip& trip = trips_[who];
    const std::size_t links = ground_.graph.links.size();
    if (!is_none_or_below(walk.link, links) || !is_none_or_below(trip.next, links) ||
        !is_none_or_below(intents_[who].link, links) || !is_none_or_below(trip.leader, walks_.size()))
        return false;
    if ((trip.order == Order::accompany || walk.mode() == WalkMode::following) && trip.leader == no_body)
        return false;
    if (walk.leads_to_node() && trip.node >= ground_.graph.nodes.size()) return false;
    if (trip.route.ending() == Route::Ending::on_detour && !detours_.has(who)) return false;
    if (walk.is_at_link() && ground_.graph.off_mesh_of(walk.link) == no_index) return false;
    if (walk.mode() != WalkMode::on_link && walk.mode() != WalkMode::at_kerb) return true;
    if (Graph::strip_of(walk.link) >= ground_.surface.strips().size()) return false;
    return (walk.mode() == WalkMode::on_link && !trip.is_before_kerb) ||
           ground_.crossing_of_strip[Graph::strip_of(walk.link)] != no_index;
}

bool Walkers::is_valid() const {
    const std::size_t people = motions_.size();
    const auto has_a_leader = [&](BodyIndex who) {
        for (int ahead = 0; ahead < 16 && walks_[who].mode() == WalkMode::following; ++ahead)
            who = trips_[who].leader;
        return walks_[who].mode() != WalkMode::following;
    };
    return walks_.size() == people && trips_.size() == people && intents_.size() == people &&
           coasts_.size() == people && detours_.is_valid(ground_, count_of(motions_)) &&
           for_all_bodies(people, [&](BodyIndex who) { return is_row_valid(who); }) &&
           for_all_bodies(people, has_a_leader);
}

bool RoutePlanner::is_valid() const {
    const std::size_t people = motions_.size();
    const auto is_searcher_valid = [&](const Searcher& searcher) {
        const bool is_busy = searcher.search.state() == RouteSearch::State::searching;
        return searcher.search.is_valid() && (is_busy ? searcher.who < people : searcher.who == no_body);
    };
    const auto is_queued = [&](BodyIndex who) { return walkers_.trip(who).is_queued; };
    return near_.is_valid(people, is_queued) && far_.is_valid(people, is_queued) &&
           std::ranges::all_of(searchers_, is_searcher_valid);
}

bool HostRouting::is_valid() const {
    const auto has_request = [&](BodyIndex who) { return who < requests_.size(); };
    return requests_.size() <= motions_.size() && std::ranges::all_of(to_tell_, has_request) &&
           for_all_bodies(motions_.size(), [&](BodyIndex who) {
               return !walkers_.trip(who).is_routed_by_host || has_request(who);
           });
}

bool WalkOrders::is_valid() const {
    return std::ranges::all_of(
        reports_, [&](WalkReport report) { return is_none_or_below(report.who, motions_.size()); });
}

bool Navigator::is_valid() const {
    // The others read the table of walks, so it comes first.
    return walkers_.is_valid() && traffic_.is_valid() && dangers_.is_valid() && planner_.is_valid() &&
           signals().is_valid() && host_routing_.is_valid() && links_.is_valid() && orders_.is_valid() &&
           making_way_.is_valid() && turns_.is_valid();
}

bool Movement::is_valid() const {
    const Index people = count_of(motions_);
    if (tick_in_cycle_ < 0 || tick_in_cycle_ >= ticks_per_cycle_ || hosted_.exchanges().size() > people ||
        !neighbours_.is_valid(people) || !newcomers_.is_valid(people) || !focus_.is_valid() ||
        !navigator_.is_valid())
        return false;
    return for_all_bodies(people, [&](BodyIndex who) {
        const Moved moved = motions_[who].moved;
        const MovedBy by = moved_by(who);
        if (!is_none_or_below(motions_[who].triangle, ground_.surface.open().triangles().all().size()))
            return false;
        if (const Coast coast = navigator_.walkers().coast(who);
            coast.is_far ? moved != Moved::by_mover : coast.cycles > 0)
            return false;
        return (moved == Moved::absent ||
                moved == (by == MovedBy::library && moved == Moved::placed ? moved : moved_for(by))) &&
               navigator_.walkers().trip(who).is_routed_by_host == (by == MovedBy::host_navigation);
    });
}

}  // namespace townsfolk
