#include "memory.hpp"
#include "navigator.hpp"

namespace townsfolk {

Navigator::Navigator(const Ground& ground, const std::vector<Motion>& motions, const Neighbours& neighbours,
                     std::uint64_t seed, float seconds)
    : ground_(ground),
      graph_(ground.graph),
      motions_(motions),
      neighbours_(neighbours),
      seed_(seed),
      seconds_(seconds),
      kept_side_(ground.keep == Side::left ? 1 : -1),
      signals_(ground),
      search_(ground) {
    traffic_.walkers.resize(2 * ground.surface.strips().size());
    traffic_.in_junction.resize(graph_.nodes.size());
    traffic_.closures.resize(ground.surface.strips().size());
}

void Navigator::reserve(Index people) {
    walks_.reserve(people);
    trips_.reserve(people);
    intents_.reserve(people);
    waiting_.reserve(people);
    reports_.reserve(people);
}

std::size_t Navigator::bytes() const {
    return bytes_of(walks_, trips_, intents_, waiting_);
}

void Navigator::add(Index who, float pace, bool is_placed) {
    if (who == walks_.size()) {
        walks_.emplace_back();
        trips_.emplace_back();
        intents_.emplace_back();
        std::ranges::rotate(waiting_, waiting_.begin() + first_waiting_);
        first_waiting_ = 0;
        waiting_.push_back(no_index);
    }
    if (who < shunned_.size()) shunned_[who] = {};
    if (who < errands_.size()) errands_[who].was_going = false;
    walks_[who] = {.aim = {}, .pace = pace, .speed = pace};
    // The slow keep to the kerb and the quick to the middle, which saves most of the overtaking.
    const double taste = 0.5 + (pace - 1.34) * 1.0 + dice_for(who, Purpose::traits).between(-0.15, 0.15);
    trips_[who] = {.route = {},
                   .goal = {},
                   .lane_taste = static_cast<std::uint8_t>(std::clamp(taste, 0.0, 1.0) * 255),
                   .is_queued = trips_[who].is_queued};
    intents_[who] = {.direction = motions_[who].facing,
                     .layer = motions_[who].layer,
                     .give = is_placed ? give::none : give::standing};
}

void Navigator::halt(Index who) {
    set_leg(who, Leg::none, no_index);
    give_order(who, Order::stand);
}

void Navigator::drop_route(Index who) {
    trips_[who].route = {};
    trips_[who].needs_route = false;
    if (searching_for_ == who) search_.stop();
}

void Navigator::give_order(Index who, Order order) {
    drop_route(who);
    trips_[who].order = order;
    trips_[who].companion = no_index;
    walks_[who].blocked = 0;
    pass_on(who);
    if (motions_[who].moved != Moved::placed && intents_[who].give == give::none)
        intents_[who].give = give::standing;
    // News of the old order would be taken for news of this one.
    for (WalkReport& report : reports_) {
        if (report.who == who) report.who = no_index;
    }
}

void Navigator::stand(Index who) {
    give_order(who, Order::stand);
    resume(who);
}

void Navigator::go_to(Index who, const Spot& goal, float tolerance) {
    give_order(who, Order::go_to);
    Trip& trip = trips_[who];
    trip.goal = goal.at;
    trip.goal_layer = goal.layer;
    goal_heights_.set(who, goal.height, walks_.capacity());
    trip.tolerance = static_cast<std::uint8_t>(std::clamp(tolerance * 10 + 0.5F, 1.0F, 255.0F));
    resume(who);
}

bool Navigator::wander(Index who) {
    if (trips_[who].is_routed_by_host) {
        stand(who);
        return false;
    }
    give_order(who, Order::wander);
    if (intents_[who].may_leave_ground) resume(who);
    if (intents_[who].may_leave_ground || join_path(who)) return true;
    stand(who);
    return false;
}

bool Navigator::can_pause(Index who) const {
    const Walk& walk = walks_[who];
    if (walk.leg == Leg::beside) return can_pause(trips_[who].companion);
    if (walk.leg == Leg::last) {
        // Not in a passage, where nobody could get by.
        const Motion& motion = motions_[who];
        const Point here = to_point(motion.position);
        const auto is_walled = [&](double side) {
            return ground_.surface.buildings().has_side_near(
                {here, here + to_point(left_of(motion.facing)) * side}, motion.layer, 0);
        };
        return !is_walled(1.1) || !is_walled(-1.1);
    }
    if (walk.leg != Leg::on_link) return walk.leg == Leg::none;
    const Graph::Link& link = graph_.links[walk.link];
    const float along = dot(offset(link.start, motions_[who].position), link.direction);
    return link.kind == PathKind::pavement && link.left + link.right > 1.4F && along > 2 &&
           along < link.length - 2 && traffic_.density(link, walk.link) < 0.25F;
}

void Navigator::accompany(Index who, Index leader, std::uint8_t place_in_group) {
    give_order(who, Order::accompany);
    trips_[who].companion = leader;
    trips_[who].place_in_group = place_in_group;
    // The leader takes the outside, which leaves the others the room.
    trips_[leader].lane_taste = 0;
    resume(who);
}

void Navigator::set_host_velocity(Index who, Vec2 velocity) {
    intents_[who].speed = length(velocity);
    intents_[who].direction = unit(velocity, motions_[who].facing);
}

void Navigator::start_afresh(Index who) {
    drop_route(who);
    walks_[who].blocked = 0;
    if (walks_[who].leg == Leg::dash) return pass_on(who);
    set_leg(who, Leg::none, no_index);
    resume(who);
}

void Navigator::give_up(Index who) {
    Trip& trip = trips_[who];
    Walk& walk = walks_[who];
    if (walk.leg == Leg::on_link) trip.avoid = {Graph::strip_of(walk.link), trip.avoid[0]};
    walk.blocked = 0;
    if (!trip.is_routed_by_host || trip.order != Order::accompany) return finish(who, WalkOutcome::stuck);
    pass_on(who);
    reports_.push_back({who, WalkOutcome::stuck});
}

/// Takes up the order from wherever the body is.
void Navigator::resume(Index who) {
    Walk& walk = walks_[who];
    if (walk.leg == Leg::dash || walk.leg == Leg::returning) return;
    if (trips_[who].is_routed_by_host) return resume_with_host(who);
    if (intents_[who].may_leave_ground && trips_[who].order != Order::stand) return return_to_ground(who);
    walk.speed = walk.pace;
    switch (trips_[who].order) {
        case Order::stand: set_leg(who, Leg::none, no_index); break;
        case Order::wander:
            if (!join_path(who)) finish(who, WalkOutcome::path_ended);
            break;
        case Order::go_to:
            ask_for_route(who);
            // Someone with no exact goal strolls on while the route is found.
            if (trips_[who].tolerance < passing_tolerance || !join_path(who))
                set_leg(who, Leg::none, no_index);
            break;
        case Order::accompany:
            set_leg(who, Leg::beside, no_index);
            review_company(who);
            break;
    }
}

void Navigator::finish(Index who, WalkOutcome outcome) {
    if (trips_[who].order == Order::accompany) {
        set_leg(who, Leg::beside, no_index);
        if (outcome == WalkOutcome::stuck && motions_[who].is_hosted()) reports_.push_back({who, outcome});
        return;
    }
    // One who passes a goal keeps its leg until the cycle ends, so that a new order finds it in its stride.
    const bool is_passing = outcome == WalkOutcome::arrived && walks_[who].leg == Leg::on_link;
    if (!is_passing) set_leg(who, Leg::none, no_index);
    give_order(who, Order::stand);
    if (outcome == WalkOutcome::arrived) trips_[who].avoid = {no_index, no_index};
    reports_.push_back({who, outcome});
}

void Navigator::ask_for_route(Index who) {
    Trip& trip = trips_[who];
    trip.needs_route = true;
    if (searching_for_ == who) search_.stop();
    if (trip.is_queued) return;
    trip.is_queued = true;
    waiting_[(first_waiting_ + waiting_count_++) % count_of(waiting_)] = who;
}

std::optional<Spot> Navigator::spot_of(Index who) const {
    const Motion& motion = motions_[who];
    if (const Walk& walk = walks_[who]; walk.leg == Leg::on_link && walk.blocked < review_period) {
        // Near a junction the body is on several edges; the one being walked is the one to go on from.
        const Index strip = Graph::strip_of(walk.link);
        const Surface::Strip& path = ground_.surface.strips()[strip];
        if (path.layer == motion.layer &&
            path.line.distance_to(to_point(motion.position)) <= path.half_width &&
            ground_.surface.open().region_at(to_point(motion.position), motion.layer) == no_index) {
            return Spot{motion.position, no_index, strip, motion.layer};
        }
    }
    return ground_.surface.nearest_spot(to_point(motion.position), motion.layer);
}

void Navigator::start_search(Index who, int& budget) {
    const Trip& trip = trips_[who];
    const auto from = spot_of(who);
    const auto to = ground_.surface.nearest_spot(to_point(trip.goal), trip.goal_layer);
    if (!from || !to || ground_.surface.is_hosts() || ground_.are_apart(*from, *to)) {
        trips_[who].needs_route = false;
        finish(who, WalkOutcome::no_route);
        return;
    }
    searching_for_ = who;
    const Vec2 heading = walks_[who].leg == Leg::none ? Vec2{} : route_direction(who);
    search_.start({*from, *to, trip.avoid, heading, static_cast<std::uint32_t>(scramble(seed_ + who)),
                   is_wary(who) ? shunned_[who].dangers.seen_from(from->at, from->layer) : Dangers{}},
                  traffic_, budget);
}

int Navigator::search_routes(int budget) {
    const int given = budget;
    while (budget > 0) {
        if (search_.state() == RouteSearch::State::idle) {
            if (waiting_count_ == 0) break;
            const Index who = waiting_[first_waiting_];
            first_waiting_ = (first_waiting_ + 1) % count_of(waiting_);
            --waiting_count_;
            --budget;
            trips_[who].is_queued = false;
            if (trips_[who].needs_route) start_search(who, budget);
        }
        search_.resume(traffic_, budget);
        const RouteSearch::State state = search_.state();
        if (state == RouteSearch::State::idle || state == RouteSearch::State::searching) continue;
        search_.stop();
        trips_[searching_for_].needs_route = false;
        if (state == RouteSearch::State::found) {
            take_route(searching_for_, search_.found());
        } else {
            finish(searching_for_,
                   state == RouteSearch::State::barred ? WalkOutcome::barred : WalkOutcome::no_route);
        }
    }
    return given - budget;
}

void Navigator::take_route(Index who, const FoundRoute& found) {
    trips_[who].route = found.rest;
    if (found.first_link != no_index) {
        begin_link(who, found.first_link);
    } else if (found.first_node != no_index) {
        begin_straight(who, found.first_node, no_index);
    } else {
        begin_last(who, no_index);
    }
}

}  // namespace townsfolk
