#include "danger_avoidance.hpp"

namespace townsfolk {

Dangers DangerAvoidance::set(BodyIndex who, const Dangers& dangers) {
    Dangers fresh;
    if (dangers.empty() && !knows_any(who)) return fresh;
    known_.reserve(motions_.capacity());
    known_.resize(motions_.size());
    is_near_.reserve(motions_.capacity());
    is_near_.resize(motions_.size());
    const std::span<const Dangers::Circle> old = known_[who].dangers.all();
    for (const Dangers::Circle& circle : dangers.all()) {
        if (std::ranges::find(old, circle) == old.end()) fresh.add(circle);
    }
    known_[who].dangers = dangers;
    review(who);
    return fresh;
}

void DangerAvoidance::review(BodyIndex who) {
    constexpr float farthest_run = 8;
    if (who < known_.size())
        is_near_[who] = known_[who].dangers.clear_round(motions_[who].position) < farthest_run ? 1 : 0;
}

Fixed DangerAvoidance::keep_out(BodyIndex who, Fixed to) const {
    constexpr float berth = 0.2F;
    const Motion& motion = motions_[who];
    return known_[who].dangers.slide(motion.position, to, motion.layer, berth);
}

bool DangerAvoidance::bars_link(BodyIndex who, const Graph::Link& way, float from) const {
    const Motion& motion = motions_[who];
    return knows_any(who) && !seen_from(who, motion.position, motion.layer).free_lanes(way, from, way.length);
}

bool DangerAvoidance::bars_line(BodyIndex who, Fixed to) const {
    return knows_any(who) && known_[who].dangers.cross(motions_[who].position, to, motions_[who].layer);
}

float DangerAvoidance::safe_lane(BodyIndex who, const Graph::Link& way, float lane) const {
    // It takes this many metres to change lane.
    constexpr float warning = 5;
    const Dangers& dangers = known_[who].dangers;
    const float along = std::min(0.0F, dot(offset(way.start, motions_[who].position), way.direction));
    auto lanes = dangers.free_lanes(way, along - warning, way.length + warning);
    if (!lanes) lanes = dangers.free_lanes(way, 0, way.length);
    return lanes ? std::clamp(lane, lanes->lowest, lanes->highest) : lane;
}

/// The side is chosen once and kept, so nobody wavers.
Vec2 DangerAvoidance::steer_round(BodyIndex who, Fixed aim, Vec2 direction) {
    Known& own = known_[who];
    const Motion& motion = motions_[who];
    if (!own.dangers.cross(motion.position, aim, motion.layer)) {
        own.side = 0;
        return direction;
    }
    if (own.side == 0) {
        const auto detour = own.dangers.detour(walkable_, {who}, motion.site(), aim);
        own.side = detour ? detour->side : cross(direction, motion.facing) > 0 ? 1 : -1;
    }
    return own.dangers.heading_round(motion.position, aim, motion.layer, own.side);
}

}  // namespace townsfolk
