#include <utility>

#include "navigator.hpp"

// Keeping out of dangers that a person knows of. Routes leave out the ways that they block; this is the rest.

namespace townsfolk {

void Navigator::shun(Index who, const Dangers& dangers) {
    if (dangers.empty() && !is_wary(who)) return;
    shunned_.reserve(walks_.capacity());
    shunned_.resize(walks_.size());
    const std::span<const Dangers::Circle> old = shunned_[who].dangers.all();
    Dangers fresh;
    for (const Dangers::Circle& circle : dangers.all()) {
        if (std::ranges::find(old, circle) == old.end()) fresh.add(circle);
    }
    shunned_[who].dangers = dangers;
    if (fresh.empty() || (trips_[who].order != Order::go_to && trips_[who].order != Order::wander) ||
        !may_meet(who, fresh))
        return;
    drop_route(who);
    resume(who);
}

/// False only if the route is known, and keeps well clear of them.
bool Navigator::may_meet(Index who, const Dangers& dangers) const {
    constexpr float room_to_stray = 5;
    const Leg leg = walks_[who].leg;
    if (trips_[who].needs_route || (leg != Leg::on_link && leg != Leg::straight && leg != Leg::at_kerb))
        return true;
    Point last = to_point(motions_[who].position);
    bool meets = false;
    for_each_corner(who, [&](Fixed corner) {
        const Segment line{std::exchange(last, to_point(corner)), to_point(corner)};
        for (const Dangers::Circle& circle : dangers.all())
            meets = meets || line.distance_to(to_point(circle.at)) < circle.radius + room_to_stray;
    });
    return meets;
}

bool Navigator::is_barred(Index who, Index link, float from) const {
    const Graph::Link& way = graph_.links[link];
    const Motion& motion = motions_[who];
    return is_wary(who) &&
           !shunned_[who].dangers.seen_from(motion.position, motion.layer).free_lanes(way, from, way.length);
}

float Navigator::safe_lane(Index who, Index link, float lane) const {
    // It takes this many metres to change lane.
    constexpr float warning = 5;
    const Graph::Link& way = graph_.links[link];
    const Dangers& dangers = shunned_[who].dangers;
    const float along = std::min(0.0F, dot(offset(way.start, motions_[who].position), way.direction));
    auto lanes = dangers.free_lanes(way, along - warning, way.length + warning);
    if (!lanes) lanes = dangers.free_lanes(way, 0, way.length);
    return lanes ? std::clamp(lane, lanes->lowest, lanes->highest) : lane;
}

/// The side is chosen once and kept, so nobody wavers.
Vec2 Navigator::round_dangers(Index who, Vec2 direction) {
    Shunned& own = shunned_[who];
    const Motion& motion = motions_[who];
    const Fixed aim = walks_[who].aim;
    if (!own.dangers.cross(motion.position, aim, motion.layer)) {
        own.side = 0;
        return direction;
    }
    if (own.side == 0) {
        const auto detour = own.dangers.detour(ground_.surface, motion.position, aim, motion.layer);
        own.side = detour ? detour->side : cross(direction, motion.facing) > 0 ? 1 : -1;
    }
    return own.dangers.heading_round(motion.position, aim, motion.layer, own.side);
}

}  // namespace townsfolk
