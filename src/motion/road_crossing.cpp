#include "road_crossing.hpp"

namespace townsfolk {

bool RoadCrossing::has_kerb_ahead(BodyIndex who, Index link) const {
    const Graph::Link& way = ground_.graph.links[link];
    if (way.kerb == 0 || walkers_.trip(who).kerbs == KerbRule::ignores) return false;
    return dot(offset(way.start, motions_[who].position), way.direction) < way.kerb + 0.2F;
}

void RoadCrossing::aim_at_kerb(BodyIndex who) {
    constexpr float braking_distance = 0.75F;
    Walk& walk = walkers_.walk(who);
    LinkWalk& on_link = walk.on_link();
    const Graph::Link& way = ground_.graph.links[walk.link];
    on_link.aim = moved(way.start, way.direction * (way.kerb + 1) + left_of(way.direction) * on_link.lane);
    on_link.ends_along = way.kerb - braking_distance;
}

bool RoadCrossing::try_to_cross(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    Trip& trip = walkers_.trip(who);
    const bool is_waiting = walk.mode() == WalkMode::at_kerb;
    const bool halts = !is_waiting && trip.kerbs == KerbRule::halts;
    if (!halts && may_cross(walk.link)) {
        trip.is_before_kerb = false;
        if (is_waiting) walk.blocked = 0;
        walkers_.set_mode(who, WalkMode::on_link, walk.link);
        return true;
    }
    if (is_waiting) return false;
    walkers_.set_mode(who, WalkMode::at_kerb, walk.link);
    walk.blocked = 0;
    walk.kerb() = {.spot = may_cross(walk.link) ? motions_[who].position : waiting_spot(who),
                   .cycles_left = clock_.cycles_in(halts ? 1.6F : 0.5F)};
    return false;
}

/// Waiters stand in rows on their own side, which leaves the other half of the kerb to those who come over.
Fixed RoadCrossing::waiting_spot(BodyIndex who) const {
    constexpr float spacing = 0.62F;
    constexpr int in_a_row = 4;
    constexpr int rows = 2;
    const Index link = walkers_.walk(who).link;
    const Graph::Link& way = ground_.graph.links[link];
    // Those who are far from every focus cannot see each other.
    int before = walkers_.coast(who).is_far ? static_cast<int>(who % (in_a_row * rows)) : 0;
    neighbours_.for_each_near(way.start, motions_[who], 6, [&](BodyIndex other, bool) {
        before += other != who && walkers_.is_at_kerb(other) && walkers_.walk(other).link == link ? 1 : 0;
    });
    const int column = before < in_a_row * rows ? before % in_a_row : before / rows;
    const int row = (before < in_a_row * rows ? before / in_a_row : before) % rows;
    const float aside = sign_of(ground_.keep) * (0.4F + spacing * static_cast<float>(column));
    return moved(way.start, way.direction * (way.kerb - 0.35F - spacing * static_cast<float>(row)) +
                                left_of(way.direction) * aside);
}

void RoadCrossing::write_intent(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    KerbWait& wait = walk.kerb();
    Intent& intent = walkers_.intent(who);
    const Motion& motion = motions_[who];
    const Vec2 way = offset(motion.position, wait.spot);
    const float to_go = length(way);
    // There is no route to get on along, so all the time spent on the way counts as blocked.
    if (to_go < 0.2F || walk.blocked > clock_.cycles_in(5) || wait.is_standing) {
        wait.is_standing = true;
        intent = {.direction = ground_.graph.links[walk.link].direction, .layer = motion.layer};
    } else {
        const Vec2 direction = way * (1 / to_go);
        intent = {direction, speed_facing(std::min(walk.speed, 0.3F + to_go), direction, motion.facing),
                  no_index, motion.layer, give::walking};
    }
    if (count_down(wait.cycles_left) && may_cross(walk.link)) walk.progress = Progress::mode_over;
}

}  // namespace townsfolk
