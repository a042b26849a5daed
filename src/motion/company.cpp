#include "navigator.hpp"

namespace townsfolk {
namespace {

/// Metres between companions abreast, and in file.
constexpr float abreast = 0.76F;
constexpr float in_file = 0.95F;
/// Farther apart than this, in metres, a companion finds its own way to the leader.
constexpr float parted = 4;

}  // namespace

bool Navigator::has_room_beside(Index who, float aside) const {
    const Index leader = trips_[who].companion;
    const Motion& lead = motions_[leader];
    const Fixed beside = moved(lead.position, left_of(lead.facing) * aside);
    for (const float seconds : {0.0F, 1.2F}) {
        if (!has_footing(leader, moved(beside, lead.velocity * seconds), -0.05)) return false;
    }
    bool is_free = true;
    neighbours_.for_each_near(moved(beside, lead.facing * 1.5F), lead.layers, 2, [&](Index other, bool) {
        if (other == leader || trips_[other].companion == leader) return;
        const Vec2 to = offset(beside, motions_[other].position);
        const bool is_in_line = dot(to, lead.facing) > 0 && std::abs(cross(lead.facing, to)) < 0.4F;
        is_free = is_free && !(is_in_line && dot(motions_[other].velocity, lead.facing) < 0.3F);
    });
    return is_free;
}

void Navigator::review_company(Index who) {
    Walk& walk = walks_[who];
    Trip& trip = trips_[who];
    const Motion& lead = motions_[trip.companion];
    Walk& leaders_walk = walks_[trip.companion];
    const float place = trip.place_in_group;
    const Vec2 to_leader = offset(motions_[who].position, lead.position);
    const float lag = length(to_leader) - in_file * place;
    walk.speed = std::max(walk.pace, leaders_walk.pace) + 0.4F;
    if (lag > 0.7F && dot(to_leader, lead.facing) > 0 && leaders_walk.leg != Leg::dash) {
        leaders_walk.speed = std::min(leaders_walk.speed, leaders_walk.pace * (lag > parted ? 0.35F : 0.65F));
    }

    const bool is_held_up = walk.leg == Leg::beside && walk.blocked >= cycles_in(1);
    // However near the leader is, a fence may stand between them.
    const bool is_fenced_off =
        (walk.leg != Leg::beside || length(motions_[who].velocity) < queueing_speed) && lag < parted &&
        ground_.surface.buildings().has_side_near({to_point(motions_[who].position), to_point(lead.position)},
                                                  lead.layer, 0.1);
    const bool is_cut_off =
        (lead.layers & motions_[who].layers) == 0 || (is_held_up && lag > 0.7F) || is_fenced_off;
    if (lag > (walk.leg == Leg::beside ? parted : 0.7F) || is_cut_off) {
        if (walk.leg != Leg::beside && length(offset(trip.goal, lead.position)) < 3) return;
        trip.goal = lead.position;
        trip.goal_layer = lead.layer;
        trip.tolerance = is_fenced_off ? 5 : 8;
        if (!trip.needs_route) ask_for_route(who);
        return;
    }
    if (walk.leg != Leg::beside) set_leg(who, Leg::beside, no_index);
    drop_route(who);

    // The usual side is towards the middle of the path, but whoever is on the other stays there if it can.
    const float usual = -kept_side_ * abreast * place;
    const bool is_on_other_side = cross(lead.facing, -to_leader) * usual < 0 && trip.place_in_group == 1;
    walk.lane = is_on_other_side && has_room_beside(who, -usual) ? -usual
                : has_room_beside(who, usual)                    ? usual
                                                                 : 0;
    walk.turn_at = walk.lane == 0 ? in_file * place : 0;
}

void Navigator::intend_beside(Index who) {
    const Walk& walk = walks_[who];
    const Motion& motion = motions_[who];
    const Index leader = trips_[who].companion;
    const Motion& lead = motions_[leader];
    const Vec2 to_leader = offset(motion.position, lead.position);
    Vec2 to_place = to_leader + left_of(lead.facing) * walk.lane - lead.facing * walk.turn_at;
    // The way to the leader's far side is behind it.
    if (cross(lead.facing, to_leader) * walk.lane > 0.1F) to_place = to_place - lead.facing * 0.7F;

    const bool is_halted = dot(lead.velocity, lead.velocity) < 0.01F;
    const float near_enough = in_file * static_cast<float>(trips_[who].place_in_group) + 0.2F;
    const Leg leaders_leg = walks_[leader].leg;
    if (is_halted && (leaders_leg == Leg::straight || leaders_leg == Leg::last) && length(to_leader) < 0.8F &&
        dot(to_leader, lead.facing) < -0.25F) {
        // It has shut the leader into a nook.
        const Vec2 away = unit(lead.facing - to_leader);
        intents_[who] = {away, speed_facing(walk.pace, away, motion.facing), no_index, motion.layer,
                         give::yielding};
        return;
    }
    if (is_halted && length(to_leader) < near_enough) {
        intents_[who] = {.direction = unit(to_leader + lead.facing), .layer = motion.layer};
        return;
    }
    const Vec2 velocity = at_most(lead.velocity + at_most(to_place * 1.2F, 1.0F), walk.speed);
    const Vec2 direction = unit(velocity, motion.facing);
    const Walk& leaders_walk = walks_[leader];
    intents_[who] = {direction, speed_facing(length(velocity), direction, motion.facing),
                     leaders_walk.leg == Leg::on_link ? leaders_walk.link : no_index, lead.layer,
                     give::walking};
}

}  // namespace townsfolk
