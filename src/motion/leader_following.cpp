#include "leader_following.hpp"

namespace townsfolk {
namespace {

/// Metres between companions abreast, and in file.
constexpr float abreast = 0.76F;
constexpr float in_file = 0.95F;
/// Farther apart than this, in metres, a companion finds its own way to the leader.
constexpr float parted = 4;
/// Metres behind its place from which a companion is waited for.
constexpr float lagging = 0.7F;
/// It may go faster than either's pace by this, in metres a second.
constexpr float catching_up = 0.4F;

}  // namespace

bool LeaderFollowing::has_room_beside(BodyIndex leader, float aside) const {
    const Motion& lead = motions_[leader];
    const Fixed beside = moved(lead.position, left_of(lead.facing) * aside);
    for (const float seconds : {0.0F, 1.2F}) {
        if (!walkers_.has_footing(leader, moved(beside, lead.velocity * seconds), -0.05)) return false;
    }
    bool is_free = true;
    neighbours_.for_each_near(moved(beside, lead.facing * 1.5F), lead, 2, [&](BodyIndex other, bool) {
        const Vec2 to = offset(beside, motions_[other].position);
        const bool is_in_line = dot(to, lead.facing) > 0 && std::abs(cross(lead.facing, to)) < 0.4F;
        is_free = is_free && !(is_in_line && dot(motions_[other].velocity, lead.facing) < 0.3F &&
                               other != leader && walkers_.trip(other).leader != leader);
    });
    return is_free;
}

bool LeaderFollowing::is_fenced_off_from(BodyIndex who, const Motion& lead) const {
    const Motion& motion = motions_[who];
    const Segment line{to_point(motion.position), to_point(lead.position)};
    return ground_.surface.buildings().has_side_near(line, lead.layer, 0.1) ||
           walkable_.obstacles.first_in_way(line, motion.floor(), {who}, 0.1) != no_index ||
           (ground_.surface.open().at(line.from, motion.floor()) &&
            ground_.surface.open().at(line.to, lead.floor()) &&
            !ground_.surface.open().is_clear(line, motion.floor(), {}));
}

bool LeaderFollowing::is_on_other_floor(BodyIndex who, const Motion& lead) const {
    const Motion& motion = motions_[who];
    return (lead.layers & motion.layers) == 0 ||
           (ground_.surface.has_heights() &&
            std::abs(lead.height - motion.height) >
                step_height + length(offset(motion.position, lead.position)));
}

bool LeaderFollowing::review_if_in_step(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    const Trip& trip = walkers_.trip(who);
    const Motion& motion = motions_[who];
    const Motion& lead = motions_[trip.leader];
    const float lag =
        length(offset(motion.position, lead.position)) - in_file * static_cast<float>(trip.place_in_group);
    if (lag > lagging || walk.blocked > 0 || is_on_other_floor(who, lead) ||
        (length(motion.velocity) < queueing_speed && is_fenced_off_from(who, lead)))
        return false;
    walk.speed = std::max(walk.pace, walkers_.walk(trip.leader).pace) + catching_up;
    take_place(who);
    return true;
}

void LeaderFollowing::review(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    Trip& trip = walkers_.trip(who);
    const Motion& lead = motions_[trip.leader];
    Walk& leaders_walk = walkers_.walk(trip.leader);
    const float place = trip.place_in_group;
    const Vec2 to_leader = offset(motions_[who].position, lead.position);
    const float lag = length(to_leader) - in_file * place;
    walk.speed = std::max(walk.pace, leaders_walk.pace) + catching_up;
    if (lag > lagging && dot(to_leader, lead.facing) > 0 && leaders_walk.mode() != WalkMode::dash &&
        !walkers_.is_in_single_file(trip.leader)) {
        leaders_walk.speed = std::min(leaders_walk.speed, leaders_walk.pace * (lag > parted ? 0.35F : 0.65F));
    }

    const bool is_held_up = walk.mode() == WalkMode::following &&
                            (walk.blocked >= clock_.cycles_in(1) || walk.formation().is_cut_off);
    // However near the leader is, a fence may stand between them.
    const bool is_fenced_off = (walk.mode() != WalkMode::following || walk.blocked > 0 ||
                                length(motions_[who].velocity) < queueing_speed) &&
                               lag < parted && is_fenced_off_from(who, lead);
    const bool is_cut_off = is_on_other_floor(who, lead) || (is_held_up && lag > lagging) || is_fenced_off;
    // Following is for keeping up. To a leader who stands, a route that is begun is walked to its end.
    const float leaves_route_at = leaders_walk.mode() == WalkMode::idle ? 0.2F : lagging;
    if (lag > (walk.mode() == WalkMode::following ? parted : leaves_route_at) || is_cut_off) {
        if (walk.mode() != WalkMode::following && length(offset(trip.goal, lead.position)) < 3 &&
            std::abs(walkers_.goal_of(who).height.metres() - lead.height) < 2)
            return;
        walkers_.set_goal(who, lead.site());
        trip.tolerance = is_fenced_off ? 5 : 8;
        if (!trip.needs_route) planner_.request(who);
        return;
    }
    if (walk.mode() != WalkMode::following) walkers_.set_mode(who, WalkMode::following);
    take_place(who);
}

bool LeaderFollowing::is_awaited_at_link(BodyIndex who) const {
    const Trip& trip = walkers_.trip(who);
    if (!walkers_.walk(who).is_at_link() || trip.order != Order::accompany) return false;
    const Walk& leaders_walk = walkers_.walk(trip.leader);
    const Fixed landing = ground_.graph.nodes[ground_.graph.links[walkers_.walk(who).link].to].at;
    // The leader first makes room to get off.
    return !leaders_walk.is_at_link() && !leaders_walk.is_committed() &&
           !walkers_.is_in_single_file(trip.leader) &&
           length(offset(landing, motions_[trip.leader].position)) > 1.2F;
}

void LeaderFollowing::take_place(BodyIndex who) {
    planner_.cancel(who);
    Trip& trip = walkers_.trip(who);
    const Motion& lead = motions_[trip.leader];
    const Vec2 to_leader = offset(motions_[who].position, lead.position);
    const float place = trip.place_in_group;
    // The usual side is towards the middle of the path, but whoever is on the other stays there if it can.
    const float usual = -sign_of(ground_.keep) * abreast * place;
    const bool is_on_other_side = cross(lead.facing, -to_leader) * usual < 0 && trip.place_in_group == 1;
    const float aside = is_on_other_side && has_room_beside(trip.leader, -usual) ? -usual
                        : has_room_beside(trip.leader, usual)                    ? usual
                                                                                 : 0;
    walkers_.walk(who).formation() = {aside};
    trip.gap_behind = aside == 0 ? in_file * place : 0;
}

void LeaderFollowing::write_intent(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    const Trip& trip = walkers_.trip(who);
    const float aside = walk.formation().aside;
    const Motion& motion = motions_[who];
    const BodyIndex leader = trip.leader;
    const Motion& lead = motions_[leader];
    const Vec2 to_leader = offset(motion.position, lead.position);
    Vec2 to_place = to_leader + left_of(lead.facing) * aside - lead.facing * trip.gap_behind;
    // The way to the leader's far side is behind it.
    if (cross(lead.facing, to_leader) * aside > 0.1F) to_place = to_place - lead.facing * 0.7F;

    const bool is_halted = dot(lead.velocity, lead.velocity) < 0.01F;
    const float near_enough = in_file * static_cast<float>(trip.place_in_group) + 0.2F;
    const WalkMode leaders_mode = walkers_.walk(leader).mode();
    if (is_halted && (leaders_mode == WalkMode::to_node || leaders_mode == WalkMode::to_goal) &&
        length(to_leader) < 0.8F && dot(to_leader, lead.facing) < -0.25F) {
        // It has shut the leader into a nook.
        const Vec2 away = unit(lead.facing - to_leader);
        walkers_.intent(who) = {away, speed_facing(walk.pace, away, motion.facing), no_index, motion.layer,
                                give::yielding};
        return;
    }
    // A leader's step aside for a passer-by is not one to follow.
    if ((walkers_.trip(leader).is_making_way && length(to_leader) < 2 * near_enough) ||
        (is_halted && length(to_leader) < near_enough)) {
        walkers_.intent(who) = {.direction = unit(to_leader + lead.facing), .layer = motion.layer};
        return;
    }
    if (leaders_mode == WalkMode::riding || walk.formation().is_cut_off ||
        (length(to_leader) > 10 * parted && !ground_.links.empty())) {
        // The leader has taken a link, or is out of reach. The next review looks for the way after it.
        walkers_.intent(who) = {.direction = motion.facing, .layer = motion.layer};
        return;
    }
    const Vec2 velocity = at_most(lead.velocity + at_most(to_place * 1.2F, 1.0F), walk.speed);
    const Vec2 direction = unit(velocity, motion.facing);

    const Walk& leaders_walk = walkers_.walk(leader);
    walkers_.intent(who) = {direction, speed_facing(length(velocity), direction, motion.facing),
                            leaders_walk.mode() == WalkMode::on_link ? leaders_walk.link : no_index,
                            lead.layer, give::walking};
}

}  // namespace townsfolk
