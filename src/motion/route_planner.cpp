#include "route_planner.hpp"

#include <chrono>

namespace townsfolk {

void RoutePlanner::add(BodyIndex who) {
    near_.make_room_for(who);
    far_.make_room_for(who);
}

std::size_t RoutePlanner::bytes() const {
    return near_.bytes() + far_.bytes();
}

void RoutePlanner::request(BodyIndex who) {
    Trip& trip = walkers_.trip(who);
    trip.needs_route = true;
    trip.is_searched_for = false;
    if (trip.is_queued) return;
    trip.is_queued = true;
    (walkers_.coast(who).is_far ? far_ : near_).push(who);
}

void RoutePlanner::cancel(BodyIndex who) {
    Trip& trip = walkers_.trip(who);
    trip.route = {};
    trip.needs_route = false;
    trip.is_searched_for = false;
}

std::optional<Spot> RoutePlanner::spot_of(BodyIndex who) const {
    const Motion& motion = motions_[who];
    if (const Walk& walk = walkers_.walk(who);
        walk.mode() == WalkMode::on_link && walk.blocked < clock_.cycles_in(1)) {
        // Near a junction the body is on several edges; the one being walked is the one to go on from.
        const Index strip = Graph::strip_of(walk.link);
        const Surface::Strip& path = ground_.surface.strips()[strip];
        if (path.layer == motion.layer &&
            path.line.distance_to(to_point(motion.position)) <= path.half_width &&
            ground_.surface.open().region_at(to_point(motion.position), motion.floor()) == no_index) {
            return Spot{motion.position, no_index, strip, motion.layer, Height(motion.height)};
        }
    }
    return ground_.surface.nearest_spot(motion.site());
}

void RoutePlanner::start_search(Searcher& searcher, int& budget) const {
    const BodyIndex who = searcher.who;
    const Trip& trip = walkers_.trip(who);
    auto from = spot_of(who);
    auto to = ground_.surface.nearest_spot(walkers_.goal_of(who));
    if (!from || !to || ground_.surface.is_hosts() || ground_.are_apart(*from, *to)) return;
    from = walkable_.free_spot_near(*from, {who});
    if (const Dangers dangers = dangers_.seen_from(who, from->at, from->layer);
        trip.stops_at_danger && dangers.hold(to->at, to->layer)) {
        const auto edge = ground_.surface.nearest_spot(
            {dangers.short_of(to->at, from->at, to->layer), to->layer, to->height});
        to = edge && !dangers.hold(edge->at, edge->layer) && !ground_.are_apart(*from, *edge) ? edge : from;
        searcher.moved_goal = to->site();
    }
    if (walkable_.is_covered(to->site(), {who})) {
        // On the side that it comes from.
        to = walkable_.way_out(*to, {who}, [&](const Spot& spot) {
            return 0.3 * (distance(from->site(), spot.site()) - distance(from->site(), to->site()) +
                          distance(to->site(), spot.site()));
        });
        searcher.moved_goal = to->site();
    }
    const bool is_wary = trip.is_wary || walkers_.walk(who).blocked >= clock_.cycles_in(0.5F);
    const Vec2 heading = walkers_.walk(who).mode() == WalkMode::idle ? Vec2{} : walkers_.route_direction(who);
    const RouteRequest request{*from,
                               *to,
                               trip.avoid,
                               heading,
                               static_cast<std::uint32_t>(scramble(seed_ + who)),
                               dangers_.seen_from(who, from->at, from->layer),
                               {who},
                               is_wary,
                               true,
                               walkers_.coast(who).is_far ? RouteCare::rough : RouteCare::best};
    searcher.is_known_barred = barred_.has(request);
    if (!searcher.is_known_barred) searcher.search.start(request, traffic_, budget);
}

BodyIndex RoutePlanner::next_in_queue() {
    while (near_.size() + far_.size() > 0) {
        const BodyIndex who = (near_.size() > 0 ? near_ : far_).pop();
        Trip& trip = walkers_.trip(who);
        trip.is_queued = false;
        if (trip.needs_route) return who;
    }
    return no_body;
}

Index RoutePlanner::begin_round(int budget) {
    // All that are stale go first, since their people may be in the queue again.
    for (Searcher& searcher : searchers_) {
        if (searcher.who == no_body || walkers_.trip(searcher.who).is_searched_for) continue;
        searcher.who = no_body;
        searcher.search.stop();
    }
    busy_count_ = 0;
    for (Searcher& searcher : searchers_) {
        searcher.is_new = searcher.who == no_body;
        if (searcher.is_new && (budget >= 2 * longest_round || &searcher == searchers_.data()))
            searcher.who = next_in_queue();
        if (searcher.who == no_body) continue;
        walkers_.trip(searcher.who).is_searched_for = true;
        busy_[busy_count_++] = &searcher;
    }
    return busy_count_;
}

void RoutePlanner::search(Index task, int budget) {
    Searcher& searcher = *busy_[task];
    const auto start = std::chrono::steady_clock::now();
    int left = searcher.is_new ? budget - 1 : budget;
    if (searcher.is_new) start_search(searcher, left);
    searcher.search.resume(traffic_, left);
    searcher.spent = {budget - left,
                      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
}

std::optional<RoutePlanner::Reply> RoutePlanner::reply_of(Searcher& searcher) {
    using State = RouteSearch::State;
    Trip& trip = walkers_.trip(searcher.who);
    if (const auto goal = std::exchange(searcher.moved_goal, std::nullopt))
        walkers_.set_goal(searcher.who, *goal);
    if (searcher.is_new) trip.is_wary = false;
    const State state = searcher.search.state();
    if (state == State::searching) return std::nullopt;
    for (Searcher& other : searchers_) {
        if (searcher.search.has_found_cut() && &other != &searcher)
            searcher.search.share_cut_with(other.search);
    }
    if (state == State::barred) barred_.note(searcher.search.request(), searcher.search.visit_count());
    const bool is_barred = std::exchange(searcher.is_known_barred, false) || state == State::barred;
    searcher.search.stop();
    trip.needs_route = trip.is_searched_for = false;
    return Reply{std::exchange(searcher.who, no_body),
                 state == State::found ? &searcher.search.found() : nullptr, is_barred};
}

}  // namespace townsfolk
