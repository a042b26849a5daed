#include "route_planner.hpp"

#include "memory.hpp"

namespace townsfolk {

void RoutePlanner::add(BodyIndex who) {
    if (who != queue_.size()) return;
    std::ranges::rotate(queue_, queue_.begin() + front_);
    front_ = 0;
    queue_.push_back(no_body);
}

std::size_t RoutePlanner::bytes() const {
    return bytes_of(queue_);
}

void RoutePlanner::request(BodyIndex who) {
    Trip& trip = walkers_.trip(who);
    trip.needs_route = true;
    if (searching_for_ == who) search_.stop();
    if (trip.is_queued) return;
    trip.is_queued = true;
    queue_[(front_ + queued_++) % count_of(queue_)] = who;
}

void RoutePlanner::cancel(BodyIndex who) {
    Trip& trip = walkers_.trip(who);
    trip.route = {};
    trip.needs_route = false;
    if (searching_for_ == who) search_.stop();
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

bool RoutePlanner::start_search(BodyIndex who, int& budget) {
    Trip& trip = walkers_.trip(who);
    auto from = spot_of(who);
    auto to = ground_.surface.nearest_spot(walkers_.goal_of(who));
    if (!from || !to || ground_.surface.is_hosts() || ground_.are_apart(*from, *to)) return false;
    from = walkable_.free_spot_near(*from, {who});
    if (const Dangers dangers = dangers_.seen_from(who, from->at, from->layer);
        trip.stops_at_danger && dangers.hold(to->at, to->layer)) {
        const auto edge = ground_.surface.nearest_spot(
            {dangers.short_of(to->at, from->at, to->layer), to->layer, to->height});
        to = edge && !dangers.hold(edge->at, edge->layer) && !ground_.are_apart(*from, *edge) ? edge : from;
        walkers_.set_goal(who, to->site());
    }
    if (walkable_.is_covered(to->site(), {who})) {
        // On the side that it comes from.
        to = walkable_.way_out(*to, {who}, [&](const Spot& spot) {
            return 0.3 * (distance(from->site(), spot.site()) - distance(from->site(), to->site()) +
                          distance(to->site(), spot.site()));
        });
        walkers_.set_goal(who, to->site());
    }
    const bool is_wary = trip.is_wary || walkers_.walk(who).blocked >= clock_.cycles_in(0.5F);
    trip.is_wary = false;
    searching_for_ = who;
    const Vec2 heading = walkers_.walk(who).mode() == WalkMode::idle ? Vec2{} : walkers_.route_direction(who);
    search_.start({*from,
                   *to,
                   trip.avoid,
                   heading,
                   static_cast<std::uint32_t>(scramble(seed_ + who)),
                   dangers_.seen_from(who, from->at, from->layer),
                   {who},
                   is_wary,
                   true},
                  traffic_, budget);
    return true;
}

std::optional<RoutePlanner::Reply> RoutePlanner::search(int& budget) {
    using State = RouteSearch::State;
    while (budget > 0) {
        if (search_.state() == State::idle) {
            if (queued_ == 0) break;
            const BodyIndex who = queue_[front_];
            front_ = (front_ + 1) % count_of(queue_);
            --queued_;
            --budget;
            Trip& trip = walkers_.trip(who);
            trip.is_queued = false;
            if (trip.needs_route && !start_search(who, budget)) {
                trip.needs_route = false;
                return Reply{who};
            }
        }
        search_.resume(traffic_, budget);
        const State state = search_.state();
        if (state == State::idle || state == State::searching) continue;
        search_.stop();
        walkers_.trip(searching_for_).needs_route = false;
        return Reply{searching_for_, state == State::found ? &search_.found() : nullptr,
                     state == State::barred};
    }
    return std::nullopt;
}

}  // namespace townsfolk
