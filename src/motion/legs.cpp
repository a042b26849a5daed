#include "navigator.hpp"

namespace townsfolk {
namespace {

/// A turn starts this many metres before its corner.
constexpr float turn_early = 1;
/// From this many metres before a goal on a path, the lane is left for it.
constexpr float goal_approach = 3;

/// Where a lane of one link meets a lane of the next, measured from the node between them.
Vec2 lanes_meet(const Graph::Link& from, float lane, const Graph::Link& to, float next_lane) {
    const float sine = cross(from.direction, to.direction);
    const float cosine = dot(from.direction, to.direction);
    if (std::abs(sine) < 0.5F) return left_of(to.direction) * (cosine > 0 ? next_lane : 0);
    const Vec2 meeting =
        left_of(from.direction) * lane + from.direction * ((lane * cosine - next_lane) / sine);
    const bool is_outside_both = dot(meeting, from.direction) > 0 && dot(meeting, to.direction) < 0;
    const float farthest = std::max(std::abs(lane), std::abs(next_lane));
    return at_most(meeting,
                   is_outside_both ? farthest : std::min(1.5F * farthest, farthest + 0.5F * to.length));
}

}  // namespace

void Navigator::set_leg(Index who, Leg leg, Index link) {
    Walk& walk = walks_[who];
    if (walk.leg == Leg::on_link) --traffic_.walkers[walk.link];
    if (leg == Leg::on_link) ++traffic_.walkers[link];
    walk.leg = leg;
    walk.link = link;
    walk.lane = 0;
    walk.timer = 0;
    if (is_wary(who)) shunned_[who].side = 0;
}

/// Each direction takes the share of the width that its numbers call for. It takes little more than half
/// where it will meet others, or two streams would lock.
float Navigator::share_of_width(Index link) const {
    constexpr float most_when_shared = 0.53F;
    const auto with = static_cast<float>(traffic_.walkers[link]);
    const auto against = static_cast<float>(traffic_.walkers[Graph::reverse(link)]);
    return std::clamp((with + 4) / (with + against + 8), 1 - most_when_shared,
                      is_shared(link) ? most_when_shared : 1.0F);
}

bool Navigator::is_shared(Index link) const {
    return graph_.links[link].junction_ahead > 0 || traffic_.walkers[Graph::reverse(link)] > 0;
}

/// On a busy path nobody swerves into the other stream.
std::uint8_t Navigator::own_side_of(Index link) const {
    constexpr float busy = 0.25F;
    const Graph::Link& way = graph_.links[link];
    if (!is_shared(link) || traffic_.density(way, link) <= busy) return Intent::whole_width;
    const float metres = (way.left + way.right) * share_of_width(link) - 0.3F;
    return static_cast<std::uint8_t>(std::clamp(metres * Intent::own_side_scale, 2.0F, 255.0F));
}

float Navigator::lane_on(Index who, Index link) const {
    constexpr float gap_between_streams = 0.8F;
    const Graph::Link& way = graph_.links[link];
    const float share = share_of_width(link);
    const float width = way.left + way.right;
    const float kerb = std::min(0.2F, 0.1F * width);
    const float spread = std::max(0.0F, width * share - kerb - gap_between_streams * (1 - share));
    const float from_edge = kerb + spread * static_cast<float>(trips_[who].lane_taste) / 255;
    const float lane = kept_side_ > 0 ? way.left - from_edge : from_edge - way.right;
    return is_wary(who) ? safe_lane(who, link, lane) : lane;
}

/// Held up with hardly anybody about, so by the ground's edge. The centre line always leads on.
bool Navigator::is_snagged(Index who) const {
    const Walk& walk = walks_[who];
    return walk.blocked >= cycles_in(0.4F) &&
           traffic_.walkers[walk.link] + traffic_.walkers[Graph::reverse(walk.link)] <= 3;
}

bool Navigator::ends_at_goal(Index who) const {
    const Trip& trip = trips_[who];
    return trip.next == no_index && trip.route.empty() && trip.route.ending() == Route::Ending::on_last_link;
}

Index Navigator::choose_by_chance(Index who, Index node, Index arrival) const {
    Dice dice(seed_, Purpose::turn, who, (std::uint64_t{cycle_} << 32U) | node);
    Index chosen = no_index;
    double total = 0;
    for (const Graph::Exit& exit : graph_.links_from[node]) {
        const Index link = exit.link;
        const Graph::Link& way = graph_.links[link];
        if (way.is_on_open_ground || traffic_.closures[Graph::strip_of(link)] != 0 || is_barred(who, link, 0))
            continue;
        double weight = 1e-6;
        if (link != Graph::reverse(arrival)) {
            const double straightness =
                arrival == no_index ? 0 : dot(way.direction, graph_.links[arrival].direction);
            const double leads_on = graph_.links_from[way.to].size() > 1 ? 1 : 0.1;
            weight = way.width * (1.1 + straightness) * leads_on *
                     (way.kind == PathKind::pavement ? 1 : 0.5) /
                     (1 + 8 * square(traffic_.density(way, link)));
        }
        total += weight;
        if (dice.chance(weight / total)) chosen = link;
    }
    return chosen;
}

Index Navigator::choose_next(Index who, Index node, Index arrival) {
    Trip& trip = trips_[who];
    if (!trip.route.empty()) return trip.route.pop(graph_, node, arrival);
    if (trip.route.ending() != Route::Ending::short_of_goal) return no_index;
    if (trip.order != Order::wander && !trip.needs_route) ask_for_route(who);
    return trip.order == Order::wander || trip.tolerance >= passing_tolerance
               ? choose_by_chance(who, node, arrival)
               : no_index;
}

std::vector<Point> Navigator::corners_ahead(Index who) const {
    const Trip& trip = trips_[who];
    const Leg leg = walks_[who].leg;
    if (leg == Leg::last || (trip.is_routed_by_host && trip.order != Order::stand))
        return {to_point(trip.goal)};
    if (leg != Leg::on_link && leg != Leg::straight && leg != Leg::at_kerb) return {};
    std::vector<Point> corners;
    for_each_corner(who, [&](Fixed corner) { corners.push_back(to_point(corner)); });
    return corners;
}

void Navigator::begin_link(Index who, Index link) {
    const Graph::Link& way = graph_.links[link];
    if (way.is_on_open_ground) return begin_straight(who, way.to, link);
    set_leg(who, Leg::on_link, link);
    trips_[who].is_before_kerb = has_kerb_ahead(who, link);
    trips_[who].node = way.to;
    trips_[who].next = choose_next(who, way.to, link);
    aim_along_link(who);
}

void Navigator::aim_along_link(Index who) {
    Walk& walk = walks_[who];
    const Trip& trip = trips_[who];
    const Graph::Link& way = graph_.links[walk.link];
    walk.lane = lane_on(who, walk.link);
    intents_[who].own_side = own_side_of(walk.link);
    if (trip.is_before_kerb) return aim_at_kerb(who);
    if (ends_at_goal(who)) {
        const float along = dot(offset(way.start, trip.goal), way.direction);
        const bool is_passed = trip.tolerance >= passing_tolerance;
        walk.turn_at = along - (is_passed ? turn_early : goal_approach);
        walk.aim = is_passed ? moved(way.start, way.direction * along + left_of(way.direction) * walk.lane)
                             : trip.goal;
        return;
    }
    Vec2 corner = left_of(way.direction) * walk.lane;
    float early = 0.1F;
    if (is_snagged(who)) {
        corner = {};
    } else if (trip.next != no_index && !graph_.links[trip.next].is_on_open_ground) {
        const Graph::Link& next = graph_.links[trip.next];
        corner = lanes_meet(way, walk.lane, next, lane_on(who, trip.next));
        // Turning early on a narrow path, or by more than a right angle, leads into the kerb.
        const float room = std::min({way.width / 3, next.width / 3, next.length / 2});
        if (dot(way.direction, next.direction) > -0.15F) early = std::min(turn_early, room);
    }
    walk.aim = moved(graph_.nodes[way.to].at, corner);
    walk.turn_at = way.length + dot(corner, way.direction) - early;
}

void Navigator::begin_straight(Index who, Index node, Index link) {
    Trip& trip = trips_[who];
    set_leg(who, Leg::straight, link);
    trip.node = node;
    trip.next = choose_next(who, node, link);
    cut_corners(who);
    if (walks_[who].leg == Leg::straight) aim_at_node(who);
}

/// Each rounds a corner at its own distance and takes a gate on its own side, so crowds spread.
void Navigator::aim_at_node(Index who) {
    Walk& walk = walks_[who];
    const Trip& trip = trips_[who];
    const Graph::Node& target = graph_.nodes[trip.node];
    const float taste = static_cast<float>(trip.lane_taste) / 255;
    const Vec2 way = unit(offset(motions_[who].position, target.at));
    const Vec2 side = left_of(way) * (kept_side_ * std::max(0.0F, target.mouth - 0.6F) * (1 - taste));
    walk.aim = moved(target.at, target.leeway * (taste * 0.7F) + side);
    walk.turn_at = std::max(0.3F, 0.8F * target.mouth);
}

void Navigator::begin_last(Index who, Index link) {
    set_leg(who, Leg::last, link);
    trips_[who].node = trips_[who].next = no_index;
    walks_[who].aim = trips_[who].goal;
    walks_[who].turn_at = static_cast<float>(trips_[who].tolerance) / 10;
}

/// Skips the nodes of open ground that there is a clear line past.
void Navigator::cut_corners(Index who) {
    Walk& walk = walks_[who];
    Trip& trip = trips_[who];
    const Motion& motion = motions_[who];
    const auto sees = [&](Fixed point) {
        return ground_.surface.is_clear({to_point(motion.position), to_point(point)}, motion.layer) &&
               !(is_wary(who) && shunned_[who].dangers.cross(motion.position, point, motion.layer));
    };
    while (graph_.nodes[trip.node].region != no_index && graph_.nodes[trip.node].layer == motion.layer) {
        if (trip.next == no_index) {
            if (trip.route.ending() == Route::Ending::over_open_ground && sees(trip.goal))
                begin_last(who, no_index);
            return;
        }
        const Graph::Link& next = graph_.links[trip.next];
        const Graph::Node& beyond = graph_.nodes[next.to];
        if (!next.is_on_open_ground || beyond.region == no_index || !sees(beyond.at)) return;
        walk.link = trip.next;
        trip.node = next.to;
        trip.next = choose_next(who, trip.node, walk.link);
    }
}

/// Starts along the path underfoot, choosing turns by chance. False if there is none.
bool Navigator::join_path(Index who) {
    const Motion& motion = motions_[who];
    Index link = walks_[who].link;
    if (walks_[who].leg != Leg::on_link) {
        const Index strip = ground_.surface.footing(to_point(motion.position), motion.layer).strip;
        if (strip == no_index) return false;
        link = Graph::link_along(strip);
        if (dot(graph_.links[link].direction, motion.facing) < 0) link = Graph::reverse(link);
    }
    const auto is_barred_ahead = [&](Index way) {
        return is_barred(who, way,
                         dot(offset(graph_.links[way].start, motion.position), graph_.links[way].direction));
    };
    if (is_barred_ahead(link)) link = Graph::reverse(link);
    if (is_barred_ahead(link)) return false;
    begin_link(who, link);
    return true;
}

void Navigator::end_leg(Index who) {
    Walk& walk = walks_[who];
    const Trip& trip = trips_[who];
    switch (walk.leg) {
        case Leg::at_kerb: return reach_kerb(who);
        case Leg::on_link:
            if (trip.is_before_kerb && trip.order != Order::stand) return reach_kerb(who);
            break;
        case Leg::straight: break;
        case Leg::last: return finish(who, WalkOutcome::arrived);
        case Leg::dash:
        case Leg::returning: return return_to_ground(who);
        case Leg::giving_way:
            if (!give_way(who)) resume(who);
            return;
        case Leg::none:
        case Leg::beside: return;
    }
    if (trip.order == Order::stand) return set_leg(who, Leg::none, no_index);
    if (trip.next != no_index) {
        const bool is_closed =
            !graph_.links[trip.next].is_on_open_ground && traffic_.closures[Graph::strip_of(trip.next)] != 0;
        if (!is_closed) return begin_link(who, trip.next);
        drop_route(who);
        return resume(who);
    }
    switch (trip.route.ending()) {
        case Route::Ending::over_open_ground: return begin_last(who, no_index);
        case Route::Ending::on_last_link:
            return trip.tolerance >= passing_tolerance ? finish(who, WalkOutcome::arrived)
                                                       : begin_last(who, walk.link);
        case Route::Ending::short_of_goal:
            return trip.order == Order::wander ? finish(who, WalkOutcome::path_ended)
                                               : set_leg(who, Leg::none, no_index);
    }
}

}  // namespace townsfolk
