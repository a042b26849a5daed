#include "navigator.hpp"

// The first link of a crossing is walked in two legs: up to the kerb, and on from it.

namespace townsfolk {

bool Navigator::has_kerb_ahead(Index who, Index link) const {
    const Graph::Link& way = graph_.links[link];
    if (way.kerb == 0 || trips_[who].kerbs == Kerbs::ignores) return false;
    return dot(offset(way.start, motions_[who].position), way.direction) < way.kerb + 0.2F;
}

void Navigator::aim_at_kerb(Index who) {
    constexpr float braking_distance = 0.75F;
    Walk& walk = walks_[who];
    const Graph::Link& way = graph_.links[walk.link];
    walk.aim = moved(way.start, way.direction * (way.kerb + 1) + left_of(way.direction) * walk.lane);
    walk.turn_at = way.kerb - braking_distance;
}

bool Navigator::may_cross(Index who) const {
    return signals_.may_cross(ground_.crossing_of_strip[Graph::strip_of(walks_[who].link)]);
}

void Navigator::reach_kerb(Index who) {
    Walk& walk = walks_[who];
    const bool halts = walk.leg == Leg::on_link && trips_[who].kerbs == Kerbs::halts;
    if (!halts && may_cross(who)) {
        trips_[who].is_before_kerb = false;
        if (walk.leg == Leg::at_kerb) walk.blocked = 0;
        set_leg(who, Leg::on_link, walk.link);
        return aim_along_link(who);
    }
    if (walk.leg == Leg::at_kerb) return;
    set_leg(who, Leg::at_kerb, walk.link);
    walk.timer = cycles_in(halts ? 1.6F : 0.5F);
    walk.blocked = 0;
    walk.turn_at = 0;
    walk.aim = may_cross(who) ? motions_[who].position : waiting_spot(who);
}

/// Waiters stand in rows on their own side, which leaves the other half of the kerb to those who come over.
Fixed Navigator::waiting_spot(Index who) const {
    constexpr float spacing = 0.62F;
    constexpr int in_a_row = 4;
    constexpr int rows = 2;
    const Index link = walks_[who].link;
    const Graph::Link& way = graph_.links[link];
    int before = 0;
    neighbours_.for_each_near(way.start, way.layers, 6, [&](Index other, bool) {
        before += other != who && walks_[other].leg == Leg::at_kerb && walks_[other].link == link ? 1 : 0;
    });
    const int column = before < in_a_row * rows ? before % in_a_row : before / rows;
    const int row = (before < in_a_row * rows ? before / in_a_row : before) % rows;
    const float aside = kept_side_ * (0.4F + spacing * static_cast<float>(column));
    return moved(way.start, way.direction * (way.kerb - 0.35F - spacing * static_cast<float>(row)) +
                                left_of(way.direction) * aside);
}

void Navigator::intend_at_kerb(Index who) {
    Walk& walk = walks_[who];
    const Motion& motion = motions_[who];
    const Vec2 way = offset(motion.position, walk.aim);
    const float to_go = length(way);
    // Here `blocked` counts all the time spent on the way, as there is no route to make progress along.
    if (to_go < 0.2F || walk.blocked > cycles_in(5) || walk.turn_at < 0) {
        walk.turn_at = -1;
        intents_[who] = {.direction = graph_.links[walk.link].direction, .layer = motion.layer};
    } else {
        const Vec2 direction = way * (1 / to_go);
        intents_[who] = {direction,
                         speed_facing(std::min(walk.speed, 0.3F + to_go), direction, motion.facing), no_index,
                         motion.layer, give::walking};
    }
    if (walk.timer == 0 || --walk.timer == 0) walk.progress = Progress::leg_over;
}

}  // namespace townsfolk
