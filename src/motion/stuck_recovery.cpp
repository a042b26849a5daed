#include "stuck_recovery.hpp"

namespace townsfolk {

bool StuckRecovery::can_settle(BodyIndex who) const {
    const Motion& motion = motions_[who];
    const Fixed goal = walkers_.trip(who).goal;
    const float to_go = length(offset(motion.position, goal));
    // However near, it may be overhead or behind a gate.
    const Site there = walkers_.goal_of(who);
    if (to_go < 10 &&
        ((motion.layer == there.layer && ground_.surface.are_floors_apart(motion.site(), there)) ||
         walkable_.first_in_way(motion.site(), there, {who}, 0) != no_index))
        return false;
    if (to_go < 0.6F && motion.layer == walkers_.trip(who).goal_layer) return true;
    // The farther out it is, the longer it tries to get round, so that the crowd is a disc and not a queue.
    if (walkers_.walk(who).blocked < clock_.cycles_in(std::min(0.8F * to_go, 6.0F))) return false;
    constexpr float beside = 1;
    bool can = false;
    neighbours_.for_each_near(motion.position, motion, beside, [&](BodyIndex other, bool stands) {
        const Fixed other_at = motions_[other].position;
        const float theirs = length(offset(other_at, goal));
        if (!stands || theirs >= to_go || length(offset(motion.position, other_at)) > beside) return;
        can = can || theirs < 0.7F ||
              (walkers_.trip(other).order == Order::stand &&
               length(offset(walkers_.trip(other).goal, goal)) < 0.7F);
    });
    return can;
}

void StuckRecovery::back_off(BodyIndex who, Vec2 direction, float seconds) {
    planner_.cancel(who);
    walkers_.set_mode(who, WalkMode::giving_way);
    walkers_.walk(who).timed() = TimedMove::along(direction, clock_.cycles_in(seconds));
}

bool StuckRecovery::is_shut_out(BodyIndex who) const {
    const Walk& walk = walkers_.walk(who);
    if (walk.mode() != WalkMode::on_link ||
        std::ranges::count(walkers_.trip(who).avoid, Graph::strip_of(walk.link)) > 0)
        return false;
    const Motion& motion = motions_[who];
    bool is_shut = false;
    neighbours_.for_each_near(motion.position, motion, 0.8F, [&](BodyIndex other, bool) {
        const Vec2 to = offset(motion.position, motions_[other].position);
        is_shut = is_shut || (motions_[other].moved == Moved::placed && length(to) < 0.8F &&
                              dot(to, walkers_.route_direction(who)) > 0);
    });
    return is_shut;
}

void StuckRecovery::pause(BodyIndex who) {
    back_off(who, motions_[who].facing, 4);
    walkers_.walk(who).speed = 0;
}

bool StuckRecovery::step_out_of_nook(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    const Motion& motion = motions_[who];
    const Vec2 route = walkers_.route_direction(who);
    // A way among obstacles takes a while to find, and a step back would start the search again.
    if (walkers_.trip(who).needs_route && !walkable_.obstacles.empty()) return false;
    Dice dice(seed_, Purpose::turn, who, clock_.cycle);
    if (dot(motion.velocity, route) >= queueing_speed || !dice.chance(0.4)) return false;
    int walkers_near = 0;
    bool is_wedged = false;
    neighbours_.for_each_near(motion.position, motion, 1.2F, [&](BodyIndex other, bool stands) {
        walkers_near += stands ? 0 : 1;
        is_wedged = is_wedged || (stands && length(offset(motion.position, motions_[other].position)) < 0.6F);
    });
    const Footing footing = walkable_.footing(to_point(motion.position), motion.floor(), {who});
    // In the open, it first has the time to settle in a crowd round its goal.
    const bool backs_out = is_wedged && route != Vec2{} && walk.blocked < clock_.cycles_in(10) &&
                           (footing.depth <= 0.6 || walk.blocked >= clock_.cycles_in(6.5F));
    if (walkers_near > 2 || (!backs_out && footing.depth > 0.3)) return false;
    const Vec2 off_edge = to_vec(rotated(footing.inward, direction_at(dice.between(-80, 80))));
    back_off(who, backs_out ? -route : off_edge, 1.2F);
    // Walking back into the same nook is no headway, and must not put off giving up.
    if (backs_out)
        walk.blocked = static_cast<std::uint8_t>(std::min(255, walk.blocked + 2 * walk.timed().cycles_left));
    return true;
}

/// A mesh and obstacles leave crooked gaps with no way round, where trying for long is no use.
bool StuckRecovery::is_in_tight_spot(BodyIndex who) const {
    const Point here = to_point(motions_[who].position);
    const Floor floor = motions_[who].floor();
    return (ground_.graph.is_local || walkable_.obstacles.nearest(here, floor, {who}).slot != no_index) &&
           walkable_.footing(here, floor, {who}).depth < 0.6;
}

/// The nearest who is just ahead and wants to come the other way.
BodyIndex StuckRecovery::opponent_of(BodyIndex who, Vec2 direction, float most_alike) const {
    const Motion& motion = motions_[who];
    BodyIndex opponent = no_body;
    float nearest = 1.5F;
    neighbours_.for_each_near(motion.position, motion, nearest, [&](BodyIndex other, bool stands) {
        const Vec2 to = offset(motion.position, motions_[other].position);
        const float ahead = dot(to, direction);
        if (stands || other == who || walkers_.trip(other).leader == who || ahead <= 0 || ahead >= nearest ||
            std::abs(cross(direction, to)) > 0.5F)
            return;
        if (dot(walkers_.intent(other).direction, direction) > most_alike) return;
        nearest = ahead;
        opponent = other;
    });
    return opponent;
}

void StuckRecovery::keep_to_side(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    if (walk.is_straight() && opponent_of(who, walkers_.route_direction(who), -0.5F) != no_body)
        walk.straight().veer = 0.6F * sign_of(ground_.keep);
}

bool StuckRecovery::give_way(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    const bool is_backing = walk.mode() == WalkMode::giving_way;
    const Vec2 direction = walkers_.route_direction(who);
    // Right of way goes by compass direction, so that a whole file gives way and not just its first.
    // Round a bend both may think that they have it, or the other may have no room to go back.
    const bool waives_it = walk.blocked >= clock_.cycles_in(3.5F) && is_in_tight_spot(who);
    if (!is_backing && !waives_it && dot(direction, {0.8F, 0.6F}) > 0) return false;
    const BodyIndex opponent = opponent_of(who, direction, waives_it ? 0.2F : -0.5F);
    if (opponent == no_body) return false;

    const Motion& motion = motions_[who];
    const Vec2 back = waives_it ? unit(walkers_.intent(opponent).direction - direction)
                                : walkers_.intent(opponent).direction;
    const auto has_room = [&](Vec2 side) {
        const Vec2 clear_of_opponent =
            side * (0.6F + dot(offset(motion.position, motions_[opponent].position), side));
        return walkable_.footing(to_point(moved(motion.position, clear_of_opponent)), motion.floor(), {who})
                   .depth >= 0;
    };
    const Vec2 own_side = left_of(back) * -sign_of(ground_.keep);
    const Vec2 side = has_room(own_side) ? own_side : has_room(-own_side) ? -own_side : Vec2{};
    // In the open, a crowd sorts itself out sooner if nobody turns back.
    if (!is_backing && side != Vec2{} && walk.blocked < clock_.cycles_in(4)) return false;
    back_off(who, unit(back + side * 2.0F), waives_it ? 1.5F : side == Vec2{} ? 0.5F : 1);
    walk.blocked = 0;
    return true;
}

}  // namespace townsfolk
