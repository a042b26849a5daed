#include "walk_orders.hpp"

#include "off_ground.hpp"

namespace townsfolk {

void WalkOrders::set_order(BodyIndex who, Order order) {
    planner_.cancel(who);
    walkers_.trip(who).order = order;
    walkers_.trip(who).leader = no_body;
    walkers_.trip(who).is_lying = false;
    walkers_.walk(who).blocked = 0;
    host_.pass_on(who);
    if (Intent& intent = walkers_.intent(who);
        motions_[who].moved != Moved::placed && intent.give == give::none)
        intent.give = give::standing;
    // News of the old order would be taken for news of this one.
    for (WalkReport& report : reports_) {
        if (report.who == who) report.who = no_body;
    }
}

void WalkOrders::stand(BodyIndex who) {
    set_order(who, Order::stand);
    resume(who);
}

void WalkOrders::halt(BodyIndex who) {
    if (walkers_.walk(who).mode() != WalkMode::riding || motions_[who].moved == Moved::absent)
        walkers_.set_mode(who, WalkMode::idle);
    set_order(who, Order::stand);
}

void WalkOrders::go_to(BodyIndex who, const Spot& goal, float tolerance, bool stops_at_danger) {
    set_order(who, Order::go_to);
    walkers_.trip(who).stops_at_danger = stops_at_danger;
    walkers_.set_goal(who, goal.site());
    walkers_.trip(who).tolerance = static_cast<std::uint8_t>(std::clamp(tolerance * 10 + 0.5F, 1.0F, 255.0F));
    resume(who);
}

bool WalkOrders::wander(BodyIndex who) {
    if (walkers_.trip(who).is_routed_by_host) {
        stand(who);
        return false;
    }
    set_order(who, Order::wander);
    const Intent& intent = walkers_.intent(who);
    if (intent.may_leave_ground()) resume(who);
    if (intent.may_leave_ground() || walkers_.walk(who).is_committed() || routes_.join_path(who)) return true;
    stand(who);
    return false;
}

void WalkOrders::accompany(BodyIndex who, BodyIndex leader, std::uint8_t place_in_group) {
    set_order(who, Order::accompany);
    walkers_.trip(who).leader = leader;
    walkers_.trip(who).place_in_group = place_in_group;
    // The leader takes the outside, which leaves the others the room.
    walkers_.trip(leader).lane_taste = 0;
    resume(who);
}

Leeway WalkOrders::leeway_for(BodyIndex who, float metres, Leeway most) const {
    const Ground& ground = walkable_.ground;
    if (ground.surface.has_heights()) return Leeway::none;
    const Motion& motion = motions_[who];
    const Point here = to_point(motion.position);
    if (motion.is_in_flight && !ground.surface.contains(here, motion.floor()))
        return ground.carriageways.footing(here).depth >= 0 ? most : Leeway::anywhere;
    // A room behind a link has nothing round it.
    if (!ground.links.empty() && ground.surface.open().at(here, motion.floor())) return Leeway::none;
    const bool is_hemmed_in =
        walkable_.obstacles.any_along({here, here}, metres, motion.layer, {who}, [](Index) { return true; });
    return is_hemmed_in || (most == Leeway::road && (ground.roads.empty() || motion.layer != 0))
               ? Leeway::none
               : most;
}

void WalkOrders::dash(BodyIndex who, Vec2 velocity, float seconds, Leeway most) {
    Walk& walk = walkers_.walk(who);
    if (walk.mode() == WalkMode::riding) return;
    planner_.cancel(who);
    walkers_.set_mode(who, WalkMode::dash);
    walk.timed() = TimedMove::along(unit(velocity), clock_.many_cycles_in(seconds));
    walk.timed().leeway = leeway_for(who, length(velocity) * seconds, most);
    if (most == Leeway::anywhere) walkers_.set_flight_start(who, std::nullopt);
    if (walk.timed().leeway == Leeway::road && !walkers_.flight_start(who))
        walkers_.set_flight_start(who, motions_[who].position);
    walk.speed = length(velocity);
    host_.pass_on(who);
}

void WalkOrders::hold_back(BodyIndex who, float share) {
    Walk& walk = walkers_.walk(who);
    if (walk.mode() != WalkMode::dash && !walkers_.trip(who).is_routed_by_host)
        walk.speed = walk.pace * share;
}

void WalkOrders::avoid(BodyIndex who, const Dangers& dangers) {
    const Dangers fresh = dangers_.set(who, dangers);
    if (fresh.empty()) return;
    walkers_.wake(who);
    const Order order = walkers_.trip(who).order;
    if ((order != Order::go_to && order != Order::wander) || !routes_.may_meet(who, fresh)) return;
    planner_.cancel(who);
    resume(who);
}

void WalkOrders::set_routed_by_host(BodyIndex who, bool is_routed) {
    // Someone who stands keeps the firm footing that the host's bodies have, until its next order.
    host_.set_routed(who, is_routed);
    start_afresh(who);
}

void WalkOrders::answer(Ticket ticket, Answer answer) {
    const BodyIndex who = host_.note_answered(ticket);
    if (who == no_body || walkers_.trip(who).order != Order::go_to ||
        walkers_.walk(who).mode() == WalkMode::dash)
        return;
    finish(who, answer == Answer::done     ? WalkOutcome::arrived
                : answer == Answer::failed ? WalkOutcome::no_route
                                           : WalkOutcome::interrupted);
}

void WalkOrders::resume(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    const Trip& trip = walkers_.trip(who);
    if (walk.is_committed()) return;
    if (trip.is_routed_by_host) return resume_with_host(who);
    if (walkers_.intent(who).may_leave_ground() && trip.order != Order::stand) return return_to_ground(who);
    walk.speed = walk.pace;
    switch (trip.order) {
        case Order::stand: walkers_.set_mode(who, WalkMode::idle); break;
        case Order::wander:
            if (!routes_.join_path(who)) finish(who, WalkOutcome::path_ended);
            break;
        case Order::go_to:
            planner_.request(who);
            // Someone with no exact goal strolls on while the route is found.
            if (!trip.arrives_in_passing() || !routes_.join_path(who)) walkers_.set_mode(who, WalkMode::idle);
            break;
        case Order::accompany:
            walkers_.set_mode(who, WalkMode::following);
            following_.review(who);
            break;
    }
}

void WalkOrders::resume_with_host(BodyIndex who) {
    walkers_.set_mode(who, WalkMode::idle);
    host_.pass_on(who);
    const Trip& trip = walkers_.trip(who);
    const Motion& motion = motions_[who];
    if (trip.order == Order::accompany) host_.aim_at_leader(who);
    if (trip.order == Order::wander) finish(who, WalkOutcome::path_ended);
    if (trip.order == Order::go_to &&
        dangers_.seen_from(who, motion.position, motion.layer).hold(trip.goal, trip.goal_layer))
        finish(who, WalkOutcome::barred);
}

void WalkOrders::start_afresh(BodyIndex who) {
    planner_.cancel(who);
    walkers_.walk(who).blocked = 0;
    if (walkers_.walk(who).mode() == WalkMode::dash) return host_.pass_on(who);
    walkers_.set_mode(who, WalkMode::idle);
    resume(who);
}

void WalkOrders::return_to_ground(BodyIndex who) {
    const bool has_kept_to_it = !walkers_.intent(who).may_leave_ground() && !motions_[who].is_in_flight;
    const std::optional<Fixed> aim =
        walkers_.trip(who).is_routed_by_host || has_kept_to_it
            ? std::nullopt
            : way_back_to_ground(walkable_, who, motions_[who], walkers_.flight_start(who),
                                 dangers_.seen_from(who, motions_[who].position, motions_[who].layer));
    if (!aim) {
        walkers_.set_mode(who, WalkMode::idle);
        walkers_.intent(who).leeway = Leeway::none;
        walkers_.set_flight_start(who, std::nullopt);
        return resume(who);
    }
    walkers_.set_mode(who, WalkMode::returning);
    Walk& walk = walkers_.walk(who);
    walk.straight() = {.aim = *aim, .arrival_radius = 0.2F};
    walk.speed = walk.pace;
}

void WalkOrders::finish(BodyIndex who, WalkOutcome outcome) {
    Trip& trip = walkers_.trip(who);
    if (trip.order == Order::accompany) {
        Walk& walk = walkers_.walk(who);
        const bool is_held_up =
            walk.blocked > 0 || (walk.mode() == WalkMode::following && walk.formation().is_cut_off);
        walkers_.set_mode(who, WalkMode::following);
        if (outcome == WalkOutcome::stuck && motions_[who].is_hosted()) reports_.push_back({who, outcome});
        const bool has_no_way = outcome == WalkOutcome::no_route || outcome == WalkOutcome::barred;
        walk.formation().is_cut_off = has_no_way && is_held_up && !walkable_.ground.surface.is_hosts();
        const Motion& lead = motions_[trip.leader];
        if (has_no_way && !lead.is_in_flight && !walkers_.walk(trip.leader).is_at_link() &&
            !are_within(motions_[who].site(), lead.site(), 10))
            reports_.push_back({who, WalkOutcome::parted});
        return;
    }
    // One who passes a goal stays on its link until the cycle ends, so that a new order finds it in its
    // stride.
    const bool is_passing = outcome == WalkOutcome::arrived && walkers_.walk(who).mode() == WalkMode::on_link;
    if (!is_passing) walkers_.set_mode(who, WalkMode::idle);
    set_order(who, Order::stand);
    if (outcome == WalkOutcome::arrived) trip.avoid = {no_index, no_index};
    reports_.push_back({who, outcome});
}

void WalkOrders::give_up(BodyIndex who) {
    Trip& trip = walkers_.trip(who);
    Walk& walk = walkers_.walk(who);
    if (walk.mode() == WalkMode::on_link) trip.avoid = {Graph::strip_of(walk.link), trip.avoid[0]};
    walk.blocked = 0;
    if (!trip.is_routed_by_host || trip.order != Order::accompany) return finish(who, WalkOutcome::stuck);
    host_.pass_on(who);
    reports_.push_back({who, WalkOutcome::stuck});
}

}  // namespace townsfolk
