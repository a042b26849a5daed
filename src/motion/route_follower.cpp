#include "route_follower.hpp"

#include <utility>
#include "passage.hpp"
#include "path_room.hpp"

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

float RouteFollower::lane_on(BodyIndex who, Index link) const {
    const Graph::Link& way = graph_.links[link];
    float lane = traffic_.lane_on(link, walkers_.trip(who).lane_taste);
    // In a thick stream everybody keeps the place that it has, and so all of the width is used.
    constexpr float thick = 1;
    if (walkers_.walk(who).link == link && traffic_.density_on(link) > thick && !traffic_.is_shared(link))
        lane =
            std::clamp(cross(way.direction, offset(way.start, motions_[who].position)), -way.right, way.left);
    if (dangers_.knows_any(who)) lane = dangers_.safe_lane(who, way, lane);
    if (!walkable_.obstacles.is_near_strip(Graph::strip_of(link))) return lane;
    const Vec2 from_start = offset(way.start, motions_[who].position);
    const bool is_on_it = walkers_.walk(who).link == link;
    return PathRoom(walkable_, link, {who})
        .lane_from(is_on_it ? dot(from_start, way.direction) : 0, lane,
                   is_on_it ? cross(way.direction, from_start) : lane);
}

bool RouteFollower::is_barred(BodyIndex who, Index link, float from) const {
    const Index strip = Graph::strip_of(link);
    if (!traffic_.is_closed(link) && !walkable_.obstacles.is_near_strip(strip)) return false;
    const Graph::Link& way = graph_.links[link];
    const Trip& trip = walkers_.trip(who);
    const bool is_last = trip.route.empty() && trip.route.ending() == Route::Ending::on_last_link &&
                         (trip.next == no_index || trip.next == link);
    const float to = is_last ? dot(offset(way.start, trip.goal), way.direction) : way.length;
    const bool is_on_it = walkers_.walk(who).mode() == WalkMode::on_link && walkers_.walk(who).link == link;
    const auto lane_of = [&](Fixed at) { return cross(way.direction, offset(way.start, at)); };
    return from < to && (!PathRoom(walkable_, link, {who})
                              .has_lanes({from, is_on_it ? lane_of(motions_[who].position) : 0},
                                         {to, is_last ? lane_of(trip.goal) : 0}) ||
                         (traffic_.is_closed(link) &&
                          walkable_.closures.lies_between(
                              strip, {to_point(way.start), to_point(graph_.nodes[way.to].at)}, from, to)));
}

bool RouteFollower::sees(BodyIndex who, Site site) const {
    return walkable_.is_clear(motions_[who].site(), site, {who}) && !dangers_.bars_line(who, site.at);
}

bool RouteFollower::has_straight_way(BodyIndex who, Site site) const {
    const Motion& motion = motions_[who];
    const std::optional<Spot> here = ground_.surface.spot_at(to_point(motion.position), motion.floor());
    const std::optional<Spot> there = ground_.surface.spot_at(to_point(site.at), site.floor());
    return here && there && walkable_.first_in_way(motion.site(), site, {who}, edge_margin) == no_index &&
           !dangers_.bars_line(who, site.at) && walkable_.has_ground_between(*here, *there);
}

Index RouteFollower::choose_by_chance(BodyIndex who, Index node, Index arrival) const {
    Dice dice(seed_, Purpose::turn, who, (std::uint64_t{clock_.cycle} << 32U) | node);
    Index chosen = no_index;
    double total = 0;
    for (const Graph::Exit& exit : graph_.links_from[node]) {
        const Graph::Link& way = graph_.links[exit.link];
        if (way.is_on_open_ground || traffic_.is_closed(exit.link) || dangers_.bars_link(who, way, 0) ||
            is_barred(who, exit.link, 0))
            continue;
        double weight = 1e-6;
        if (exit.link != Graph::reverse(arrival)) {
            const double straightness =
                arrival == no_index ? 0 : dot(way.direction, graph_.links[arrival].direction);
            const double leads_on = graph_.links_from[way.to].size() > 1           ? 1
                                    : way.left + way.right < Passage::room_to_pass ? 0.001
                                                                                   : 0.1;
            weight = way.width * (1.1 + straightness) * leads_on *
                     (way.kind == PathKind::pavement ? 1 : 0.5) /
                     (1 + 8 * square(traffic_.density_on(exit.link)));
        }
        total += weight;
        if (dice.chance(weight / total)) chosen = exit.link;
    }
    return chosen;
}

Index RouteFollower::choose_next(BodyIndex who, Index node, Index arrival) {
    Trip& trip = walkers_.trip(who);
    if (!trip.route.empty()) return trip.route.pop(graph_, node, arrival);
    if (trip.route.ending() != Route::Ending::short_of_goal) return no_index;
    if (trip.order != Order::wander && !trip.needs_route) planner_.request(who);
    if (trip.order != Order::wander && !trip.arrives_in_passing()) return no_index;
    const Index next = choose_by_chance(who, node, arrival);
    if (arrival == no_index || next != Graph::reverse(arrival)) return next;
    // Nobody paces to and fro between two ends that are close together.
    constexpr std::uint8_t seconds_between_turns = 12;
    return graph_.nodes[node].region != no_index || std::exchange(trip.patience, seconds_between_turns) > 0
               ? no_index
               : next;
}

void RouteFollower::take_route(BodyIndex who, const FoundRoute& found) {
    if (found.rest.ending() == Route::Ending::on_detour) walkers_.set_detour(who, found.detour);
    walkers_.trip(who).route = found.rest;
    if (found.first_link != no_index) {
        begin_link(who, found.first_link);
    } else if (found.first_node != no_index) {
        head_for_node(who, found.first_node, no_index);
    } else if (found.rest.ending() == Route::Ending::on_detour) {
        head_for_waypoint(who);
        // It may have just passed the first.
        if (const std::optional<Site> after = target_after(who);
            after && are_within(motions_[who].site(), target_of(who), 1.5F) && has_straight_way(who, *after))
            advance(who);
    } else {
        head_for_goal(who, no_index);
    }
}

void RouteFollower::begin_link(BodyIndex who, Index link) {
    const Graph::Link& way = graph_.links[link];
    if (graph_.off_mesh_of(link) != no_index) return links_.join_queue(who, link);
    if (way.is_on_open_ground) return head_for_node(who, way.to, link);
    walkers_.set_mode(who, WalkMode::on_link, link);
    Trip& trip = walkers_.trip(who);
    trip.is_before_kerb = crossing_.has_kerb_ahead(who, link);
    trip.node = way.to;
    trip.next = choose_next(who, way.to, link);
    aim_along_link(who);
}

void RouteFollower::aim_along_link(BodyIndex who) {
    const Index link = walkers_.walk(who).link;
    LinkWalk& walk = walkers_.walk(who).on_link();
    const Trip& trip = walkers_.trip(who);
    const Graph::Link& way = graph_.links[link];
    walk.lane = lane_on(who, link);
    const bool is_near_obstacle = walkable_.obstacles.is_near_strip(Graph::strip_of(link));
    const bool is_squeezed = is_near_obstacle && walk.lane != traffic_.lane_on(link, trip.lane_taste);
    walkers_.intent(who).own_side = is_squeezed ? Intent::whole_width : traffic_.own_side_of(link);
    if (trip.is_before_kerb) return crossing_.aim_at_kerb(who);
    if (trip.is_on_last_link()) {
        const float along = dot(offset(way.start, trip.goal), way.direction);
        const bool is_passed = trip.arrives_in_passing();
        walk.ends_along = along - (is_passed ? turn_early : goal_approach);
        walk.aim = is_passed ? moved(way.start, way.direction * along + left_of(way.direction) * walk.lane)
                             : trip.goal;
        return;
    }
    Vec2 corner = left_of(way.direction) * walk.lane;
    float early = 0.1F;
    if (walkers_.is_snagged(who)) {
        corner = {};
    } else if (trip.next != no_index && !graph_.links[trip.next].is_on_open_ground) {
        const Graph::Link& next = graph_.links[trip.next];
        corner = lanes_meet(way, walk.lane, next, lane_on(who, trip.next));
        // Turning early on a narrow path, or by more than a right angle, leads into the kerb.
        const float room = std::min({way.width / 3, next.width / 3, next.length / 2});
        if (dot(way.direction, next.direction) > -0.15F) early = std::min(turn_early, room);
    }
    const Site end = graph_.nodes[way.to].site();
    if (is_squeezed && walkable_.first_in_way(motions_[who].site(), moved(end, corner), {who}) != no_index) {
        corner = left_of(way.direction) * walk.lane;
        early = 0.1F;
    }
    if (trip.next != no_index && graph_.leads_off_mesh(trip.next)) early = OffMeshTravel::waiting_distance;
    walk.aim = moved(graph_.nodes[way.to].at, corner);
    walk.ends_along = way.length + dot(corner, way.direction) - early;
}

void RouteFollower::head_for_node(BodyIndex who, Index node, Index link) {
    Trip& trip = walkers_.trip(who);
    walkers_.set_mode(who, WalkMode::to_node, link);
    trip.node = node;
    trip.next = choose_next(who, node, link);
    cut_corners(who);
    if (walkers_.walk(who).mode() == WalkMode::to_node) aim_at_node(who);
}

/// Each rounds a corner at its own distance and takes a gate on its own side, so crowds spread.
void RouteFollower::aim_at_node(BodyIndex who) {
    StraightWalk& walk = walkers_.walk(who).straight();
    const Trip& trip = walkers_.trip(who);
    const Graph::Node& target = graph_.nodes[trip.node];
    const float taste = static_cast<float>(trip.lane_taste) / 255;
    const Vec2 way = unit(offset(motions_[who].position, target.at));
    const Vec2 side =
        left_of(way) * (sign_of(ground_.keep) * std::max(0.0F, target.mouth - 0.6F) * (1 - taste));
    walk.aim = moved(target.at, target.leeway * (taste * 0.7F) + side);
    if (walk.aim != target.at && !sees(who, {walk.aim, target.layer, target.height})) walk.aim = target.at;
    walk.arrival_radius = graph_.off_mesh_of(trip.next) != no_index ? OffMeshTravel::waiting_distance
                                                                    : std::max(0.3F, 0.8F * target.mouth);
    if (walk.arrival_radius < 0.5F && length(motions_[who].velocity) > 0.8F) slow_for_sharp_turn(who);
}

/// At speed it would overshoot a narrow opening. A small circle is approached slowly.
void RouteFollower::slow_for_sharp_turn(BodyIndex who) {
    StraightWalk& walk = walkers_.walk(who).straight();
    const std::optional<Site> after = target_after(who);
    if (after &&
        dot(unit(offset(motions_[who].position, walk.aim)), unit(offset(walk.aim, after->at))) < 0.4F)
        walk.arrival_radius = 0.19F;
}

void RouteFollower::head_for_goal(BodyIndex who, Index link) {
    Trip& trip = walkers_.trip(who);
    walkers_.set_mode(who, WalkMode::to_goal, link);
    trip.node = trip.next = no_index;
    walkers_.walk(who).straight() = {.aim = trip.goal, .arrival_radius = trip.tolerance_in_metres()};
}

void RouteFollower::head_for_waypoint(BodyIndex who) {
    Trip& trip = walkers_.trip(who);
    walkers_.set_mode(who, WalkMode::to_waypoint);
    trip.node = trip.next = no_index;
    const Detour& detour = walkers_.detour(who);
    const Waypoint& point = detour.points[detour.next];
    const Point wide =
        to_point(moved(point.spot.at, point.outward * (0.7F * static_cast<float>(trip.lane_taste) / 255)));
    const std::optional<Spot> own = walkable_.spot_at(wide, point.spot.floor(), {who});
    const bool is_free =
        own && ground_.surface.footing(wide, own->floor()).depth > 0.2 &&
        walkable_.first_in_way(motions_[who].site(), own->site(), {who}) == no_index &&
        (own->region == no_index || ground_.surface.is_clear(motions_[who].site(), own->site()));
    walkers_.walk(who).straight() = {.aim = is_free ? own->at : point.spot.at, .arrival_radius = 0.35F};
    slow_for_sharp_turn(who);
}

void RouteFollower::end_detour(BodyIndex who) {
    const Detour& detour = walkers_.detour(who);
    walkers_.trip(who).route = detour.rest;
    if (detour.node != no_index) return head_for_node(who, detour.node, no_index);
    if (detour.rest.ending() == Route::Ending::over_open_ground) return head_for_goal(who, no_index);
    walkers_.set_mode(who, WalkMode::idle);
    planner_.request(who);
}

Site RouteFollower::target_of(BodyIndex who) const {
    const WalkMode mode = walkers_.walk(who).mode();
    if (mode == WalkMode::to_node) return graph_.nodes[walkers_.trip(who).node].site();
    if (mode != WalkMode::to_waypoint) return walkers_.goal_of(who);
    return walkers_.detour(who).points[walkers_.detour(who).next].spot.site();
}

std::optional<Site> RouteFollower::target_after(BodyIndex who) const {
    const Trip& trip = walkers_.trip(who);
    if (trip.next != no_index) {
        const Graph::Link& next = graph_.links[trip.next];
        return next.is_on_open_ground && graph_.off_mesh_of(trip.next) == no_index
                   ? std::optional(graph_.nodes[next.to].site())
                   : std::nullopt;
    }
    Route::Ending ending = trip.route.ending();
    if (ending == Route::Ending::on_detour) {
        const Detour& detour = walkers_.detour(who);
        const Index point = detour.next + (walkers_.walk(who).mode() == WalkMode::to_waypoint ? 1 : 0);
        if (point < detour.count) return detour.points[point].spot.site();
        if (detour.node != no_index) return graph_.nodes[detour.node].site();
        ending = detour.rest.ending();
    }
    return ending == Route::Ending::over_open_ground ? std::optional(walkers_.goal_of(who)) : std::nullopt;
}

/// To turn early at a tight corner is to walk into it. True if it goes on to the very point.
bool RouteFollower::close_in(BodyIndex who) {
    constexpr float exactly = 0.1F;
    Walk& walk = walkers_.walk(who);
    if (!walk.is_straight() || walk.straight().arrival_radius <= exactly) return false;
    const std::optional<Site> after = target_after(who);
    const Site here = motions_[who].site();
    if (!after) return false;
    const auto is_clear = [&] {
        // Only the corner at hand matters, and a node at a path's mouth is on the very edge.
        const Vec2 way = offset(here.at, after->at);
        const Fixed end = moved(here.at, at_most(way, std::clamp(length(way) - 0.6F, 0.0F, 3.0F)));
        return ground_.surface.open().at(to_point(here.at), here.floor())
                   ? ground_.surface.is_clear({to_point(here.at), to_point(end)}, here.floor()) ||
                         has_straight_way(who, {end, here.layer, here.height})
                   : walk.blocked < clock_.cycles_in(1);
    };
    if (walkable_.first_in_way(here, *after, {who}, 0.05) == no_index && is_clear()) return false;
    walk.straight() = {.aim = target_of(who).at, .arrival_radius = exactly};
    return true;
}

bool RouteFollower::join_queue_ahead(BodyIndex who) {
    constexpr float longest_queue = 6;
    const Trip& trip = walkers_.trip(who);
    if (walkers_.walk(who).mode() != WalkMode::to_node || graph_.off_mesh_of(trip.next) == no_index ||
        distance(motions_[who].site(), target_of(who)) > longest_queue)
        return false;
    links_.join_queue(who, trip.next);
    return true;
}

/// Skips the nodes of open ground that there is a clear line past.
void RouteFollower::cut_corners(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    Trip& trip = walkers_.trip(who);
    const Motion& motion = motions_[who];
    while (graph_.nodes[trip.node].region != no_index && graph_.nodes[trip.node].layer == motion.layer) {
        if (trip.next == no_index) {
            const std::optional<Site> after = target_after(who);
            if (after && sees(who, *after))
                trip.route.ending() == Route::Ending::on_detour ? head_for_waypoint(who)
                                                                : head_for_goal(who, no_index);
            return;
        }
        const Graph::Link& next = graph_.links[trip.next];
        const Graph::Node& beyond = graph_.nodes[next.to];
        // Wide ground among triangles has a node every few steps.
        if (graph_.is_local && distance(motion.site(), beyond.site()) > 3 * Graph::local_reach) return;
        if (!next.is_on_open_ground || beyond.region == no_index ||
            graph_.off_mesh_of(trip.next) != no_index || !sees(who, beyond.site()))
            return;
        walk.link = trip.next;
        trip.node = next.to;
        trip.next = choose_next(who, trip.node, walk.link);
    }
}

bool RouteFollower::join_path(BodyIndex who) {
    const Motion& motion = motions_[who];
    Index link = walkers_.walk(who).link;
    if (walkers_.walk(who).mode() != WalkMode::on_link) {
        const Index strip = ground_.surface.footing(to_point(motion.position), motion.floor()).strip;
        if (strip == no_index) return false;
        link = Graph::link_along(strip);
        if (dot(graph_.links[link].direction, motion.facing) < 0) link = Graph::reverse(link);
    }
    const auto is_barred_ahead = [&] {
        const Graph::Link& way = graph_.links[link];
        const float along = dot(offset(way.start, motion.position), way.direction);
        return dangers_.bars_link(who, way, along) || is_barred(who, link, along);
    };
    if (is_barred_ahead()) link = Graph::reverse(link);
    if (is_barred_ahead()) return false;
    begin_link(who, link);
    return true;
}

RouteFollower::Status RouteFollower::advance(BodyIndex who) {
    const Walk& walk = walkers_.walk(who);
    const Trip& trip = walkers_.trip(who);
    if (walk.mode() == WalkMode::at_kerb ||
        (walk.mode() == WalkMode::on_link && trip.is_before_kerb && trip.order != Order::stand)) {
        if (crossing_.try_to_cross(who)) aim_along_link(who);
    } else if (trip.order == Order::stand) {
        walkers_.set_mode(who, WalkMode::idle);
    } else if (close_in(who)) {
        return Status::under_way;
    } else if (trip.next != no_index) {
        if (!graph_.links[trip.next].is_on_open_ground &&
            (traffic_.is_closed(trip.next) || is_barred(who, trip.next, 0)))
            return Status::way_closed;
        begin_link(who, trip.next);
    } else if (trip.route.ending() == Route::Ending::on_detour) {
        Detour& detour = walkers_.detour(who);
        const bool is_on_it = walk.mode() == WalkMode::to_waypoint;
        if (is_on_it && detour.next + 1 >= detour.count) {
            end_detour(who);
        } else {
            detour.next = static_cast<std::uint8_t>(detour.next + (is_on_it ? 1 : 0));
            head_for_waypoint(who);
        }
    } else if (trip.route.ending() == Route::Ending::over_open_ground) {
        head_for_goal(who, no_index);
    } else if (trip.route.ending() == Route::Ending::on_last_link) {
        if (trip.arrives_in_passing()) return Status::arrived;
        head_for_goal(who, walk.link);
    } else {
        if (trip.order == Order::wander) return Status::path_ended;
        walkers_.set_mode(who, WalkMode::idle);
    }
    return Status::under_way;
}

bool RouteFollower::is_way_closed(BodyIndex who) {
    const Walk& walk = walkers_.walk(who);
    Trip& trip = walkers_.trip(who);
    const Site here = motions_[who].site();
    if (walk.mode() == WalkMode::to_waypoint && trip.route.ending() != Route::Ending::on_detour) return true;
    if (trip.needs_route) return false;
    if (walk.mode() == WalkMode::on_link) {
        const Graph::Link& link = graph_.links[walk.link];
        // On a link that is open from end to end, a wrong lane shows soon enough.
        const bool looks = walk.blocked > 0 || traffic_.is_closed(walk.link) ||
                           (walkable_.obstacles.is_near_strip(Graph::strip_of(walk.link)) &&
                            !PathRoom(walkable_, walk.link, {who}).has_lanes());
        if (looks && is_barred(who, walk.link, dot(offset(link.start, here.at), link.direction))) return true;
        // The last few metres are walked straight, and not in a lane.
        if (!trip.is_on_last_link() || trip.arrives_in_passing() || distance(here, walkers_.goal_of(who)) > 9)
            return false;
    }
    if (walkable_.obstacles.empty() || walkable_.first_in_way(here, target_of(who), {who}, 0.02) == no_index)
        return false;
    return trip.is_wary = true;
}

bool RouteFollower::is_off_its_link(BodyIndex who) const {
    const Graph::Link& link = graph_.links[walkers_.walk(who).link];
    const Motion& motion = motions_[who];
    return std::abs(cross(link.direction, offset(link.start, motion.position))) > link.width / 2 + 4 ||
           (link.layers & motion.layers) == 0;
}

bool RouteFollower::is_crowded_ahead(BodyIndex who) const {
    constexpr float crowded = 0.6F;
    const Index next = walkers_.trip(who).next;
    return next != no_index && !walkers_.coast(who).is_far && traffic_.density_on(next) > crowded &&
           walkers_.metres_left_on_link(who) < 15;
}

void RouteFollower::keep_lane(BodyIndex who) {
    if (walkers_.metres_left_on_link(who) > 4 ||
        walkable_.obstacles.is_near_strip(Graph::strip_of(walkers_.walk(who).link)))
        aim_along_link(who);
}

bool RouteFollower::has_plain_way(BodyIndex who) const {
    const Index link = walkers_.walk(who).link;
    const Trip& trip = walkers_.trip(who);
    return !traffic_.is_closed(link) && !walkable_.obstacles.is_near_strip(Graph::strip_of(link)) &&
           (!trip.is_on_last_link() || walkable_.obstacles.empty()) && !is_off_its_link(who) &&
           (trip.patience > 1 || trip.order == Order::wander || !is_crowded_ahead(who));
}

RouteFollower::Status RouteFollower::review(BodyIndex who, const CrowdAvoidance& crowds) {
    Walk& walk = walkers_.walk(who);
    Trip& trip = walkers_.trip(who);
    const Motion& motion = motions_[who];
    if (is_way_closed(who)) return Status::way_closed;
    bool is_astray = walk.blocked >= clock_.cycles_in(2);
    bool is_crowded = false;
    if (walk.mode() == WalkMode::on_link) {
        is_astray = is_astray || is_off_its_link(who);
        is_crowded = is_crowded_ahead(who);
        keep_lane(who);
    } else if (walk.mode() == WalkMode::to_node) {
        const Index node = trip.node;
        cut_corners(who);
        if (walk.mode() == WalkMode::to_node && trip.node != node) aim_at_node(who);
    } else if (walk.mode() == WalkMode::to_waypoint) {
        const std::optional<Site> after = target_after(who);
        if (after && has_straight_way(who, *after)) return advance(who);
    }
    if (walk.is_straight()) {
        StraightWalk& straight = walk.straight();
        const bool had_veered = straight.veer != 0;
        const bool must_reach_aim = walk.mode() != WalkMode::to_node || graph_.nodes[trip.node].mouth > 0;
        straight.veer = crowds.choose_veer(who, motion, straight, must_reach_aim);
        if ((had_veered || (graph_.is_local && walk.blocked > clock_.cycles_in(0.2F))) && !is_astray) {
            is_astray = !ground_.surface.is_clear({to_point(motion.position), to_point(straight.aim)},
                                                  motion.floor());
        }
    }
    if ((!is_astray && !is_crowded) || trip.patience > 0 || trip.needs_route) return Status::under_way;
    trip.patience = is_astray ? 3 : 12;
    if (trip.order != Order::wander) {
        planner_.request(who);
    } else if (is_astray) {
        const Index link = walk.link;
        walkers_.set_mode(who, WalkMode::idle);
        if (!join_path(who)) return Status::path_ended;
        // Someone with nowhere to be turns back from a way that is blocked.
        if (walk.link == link && walk.blocked >= clock_.cycles_in(4)) begin_link(who, Graph::reverse(link));
    }
    return Status::under_way;
}

bool RouteFollower::may_meet(BodyIndex who, const Dangers& dangers) const {
    constexpr float room_to_stray = 5;
    const Trip& trip = walkers_.trip(who);
    if (trip.needs_route || !walkers_.walk(who).leads_to_node() ||
        trip.route.ending() == Route::Ending::on_detour)
        return true;
    Point last = to_point(motions_[who].position);
    bool meets = false;
    trip.for_each_corner(graph_, [&](Fixed corner) {
        const Segment line{std::exchange(last, to_point(corner)), to_point(corner)};
        for (const Dangers::Circle& circle : dangers.all())
            meets = meets || line.distance_to(to_point(circle.at)) < circle.radius + room_to_stray;
    });
    return meets;
}

}  // namespace townsfolk
