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
    // Keeping to its lane, it leaves the other half of the kerb to those who come over.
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
        set_leg(who, Leg::on_link, walk.link);
        return aim_along_link(who);
    }
    if (walk.leg == Leg::at_kerb) return;
    set_leg(who, Leg::at_kerb, walk.link);
    walk.timer = cycles_in(halts ? 1.6F : 0.5F);
}

}  // namespace townsfolk
