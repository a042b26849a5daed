#include "danger_avoidance.hpp"

namespace townsfolk {

Dangers DangerAvoidance::set(BodyIndex who, const Dangers& dangers) {
    Dangers fresh;
    if (dangers.empty() && !knows_any(who)) return fresh;
    known_.reserve(motions_.capacity());
    known_.resize(motions_.size());
    outlooks_.reserve(motions_.capacity());
    outlooks_.resize(motions_.size());
    const std::span<const Dangers::Circle> old = known_[who].all();
    for (const Dangers::Circle& circle : dangers.all()) {
        if (std::ranges::find(old, circle) == old.end()) fresh.add(circle);
    }
    known_[who] = dangers;
    outlooks_[who].knows_any = !dangers.empty();
    outlooks_[who].is_near = false;
    outlooks_[who].clear = 0;
    review(who);
    return fresh;
}

void DangerAvoidance::review(BodyIndex who) {
    constexpr float farthest_run = 8;
    const Fixed here = motions_[who].position;
    if (!knows_any(who)) return;
    Outlook& outlook = outlooks_[who];
    outlook.free_to = here;
    if (!may_be_within(who, here, farthest_run)) return;
    outlook.from = here;
    outlook.clear = known_[who].clear_round(here);
    outlook.is_near = outlook.clear < farthest_run;
}

Fixed DangerAvoidance::keep_out(BodyIndex who, Fixed to) const {
    constexpr float berth = 0.2F;
    const Motion& motion = motions_[who];
    if (!may_be_within(who, motion.position, 0) && !may_be_within(who, to, 0)) return to;
    return known_[who].slide(motion.position, to, motion.layer, berth);
}

bool DangerAvoidance::bars_link(BodyIndex who, const Graph::Link& way, float from) const {
    const Motion& motion = motions_[who];
    return knows_any(who) && !seen_from(who, motion.position, motion.layer).free_lanes(way, from, way.length);
}

bool DangerAvoidance::bars_line(BodyIndex who, Fixed to) const {
    const Motion& motion = motions_[who];
    return knows_any(who) && (may_be_within(who, motion.position, 0) || may_be_within(who, to, 0)) &&
           known_[who].cross(motion.position, to, motion.layer);
}

float DangerAvoidance::safe_lane(BodyIndex who, const Graph::Link& way, float lane) const {
    // It takes this many metres to change lane.
    constexpr float warning = 5;
    const Dangers& dangers = known_[who];
    const float along = std::min(0.0F, dot(offset(way.start, motions_[who].position), way.direction));
    if (!may_be_within(who, way.start, way.length + way.width + warning - along)) return lane;
    auto lanes = dangers.free_lanes(way, along - warning, way.length + warning);
    if (!lanes) lanes = dangers.free_lanes(way, 0, way.length);
    return lanes ? std::clamp(lane, lanes->lowest, lanes->highest) : lane;
}

/// The side is chosen once and kept, so nobody wavers.
Vec2 DangerAvoidance::steer_round(BodyIndex who, Fixed aim, Vec2 direction) {
    std::int8_t& side = outlooks_[who].side;
    const Motion& motion = motions_[who];
    // It walks along the line, so one that was free stays so until the next review.
    if (outlooks_[who].free_to == aim || !bars_line(who, aim)) {
        if (!outlooks_[who].is_near) outlooks_[who].free_to = aim;
        side = 0;
        return direction;
    }
    if (side == 0) {
        const auto detour = known_[who].detour(walkable_, {who}, motion.site(), aim);
        side = (detour ? detour->side : cross(direction, motion.facing)) > 0 ? 1 : -1;
    }
    return known_[who].heading_round(motion.position, aim, motion.layer, side);
}

}  // namespace townsfolk
