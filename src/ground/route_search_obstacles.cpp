#include <algorithm>
#include "route_search.hpp"

namespace townsfolk {

// The part of a search that goes round obstacles.

namespace {

constexpr int cost_of_line = 10;

}  // namespace

void RouteSearch::forget_obstacles() {
    for (const std::uint64_t fan : fans_) has_fanned_.erase(fan);
    fans_.clear();
    lines_.clear();
    waypoints_.clear();
    visit_of_waypoint_.clear();
    probe_at_ = no_index;
}

void RouteSearch::note_obstacle() {
    // Most find their way round long before this.
    if (probe_at_ == no_index) probe_at_ = 2 * count_of(visits_) + 400;
}

bool RouteSearch::is_line_free(Index visit, Site from, Site to, int& budget) {
    if (walkable_.obstacles.empty()) return true;
    --budget;
    const Index slot = walkable_.first_to_pinch(from, to, request_.who);
    if (slot == no_index) return true;
    note_obstacle();
    fan_out(visit, slot, budget);
    return false;
}

bool RouteSearch::is_link_free(Index visit, Index link, float from, float to, int& budget) {
    constexpr float wary_within = 12;
    if (!walkable_.obstacles.is_near_strip(Graph::strip_of(link))) return true;
    budget -= 2;
    const PathRoom room(walkable_, link, request_.who);
    const Graph::Link& way = graph_.links[link];
    const float wary_for =
        request_.is_wary
            ? wary_within - length(offset(request_.from.at, moved(way.start, way.direction * from)))
            : 0;
    const bool is_doubted =
        wary_for > 0 && room.any_in_way(from, std::min(to, from + wary_for), [](Index) { return true; });
    const auto lane_of = [&](const Spot& spot) { return cross(way.direction, offset(way.start, spot.at)); };
    if (!is_doubted && room.has_lanes({from, visit == no_index ? lane_of(request_.from) : 0},
                                      {to, to == way.length ? 0 : lane_of(request_.to)}))
        return true;
    note_obstacle();
    room.any_in_way(from, to, [&](Index slot) {
        fan_out(visit, slot, budget);
        return false;
    });
    return false;
}

void RouteSearch::fan_out(Index visit, Index slot, int& budget) {
    const std::uint64_t fan = (std::uint64_t{visit} << 32U) | slot;
    if (has_fanned_.find(fan) != no_index) return;
    has_fanned_.set(fan, 0);
    fans_.push_back(fan);
    const Waypoints::Range range = waypoints_.round(slot, request_.who, budget);
    visit_of_waypoint_.resize(waypoints_.size(), no_index);
    const Site from = visit == no_index ? request_.from.site() : spot_of(visits_[visit].node).site();
    const auto away = [&](Index point) { return distance(from, waypoints_[point].spot.site()); };
    float nearest = 1e30F;
    for (Index point = range.first; point < range.last; ++point) nearest = std::min(nearest, away(point));
    // The rest of a long wall is reached from these. Its corners are worth a try from anywhere.
    const bool is_short = range.last - range.first <= 32;
    for (Index point = range.first; point < range.last; ++point) {
        if (is_short || away(point) < nearest + 14) queue_line(visit, count_of(graph_.nodes) + point, budget);
    }
}

void RouteSearch::fan_out_near(Index visit, double metres, int& budget) {
    const Spot from = visit == no_index ? request_.from : spot_of(visits_[visit].node);
    const Point point = to_point(from.at);
    walkable_.obstacles.any_along({point, point}, metres, from.layer, request_.who, [&](Index slot) {
        fan_out(visit, slot, budget);
        return false;
    });
}

void RouteSearch::queue_line(Index visit, Index node, int& budget) {
    const Index known = visit_at(node);
    if (known != no_index && visits_[known].is_done) return;
    --budget;
    const Visit from = visit == no_index ? Visit{} : visits_[visit];
    const float metres =
        distance(visit == no_index ? request_.from.site() : spot_of(from.node).site(), spot_of(node).site());
    if (known != no_index && visits_[known].cost <= from.cost + metres) return;
    const float rest = is_waypoint(node)
                           ? std::max(std::min(distance_to_goal(node), goal_from_link_), from.rest - metres)
                           : least_cost_from(node);
    queue(from.cost + metres + rest, Step::line, count_of(lines_));
    lines_.push_back({visit, node, rest});
}

void RouteSearch::try_line(Line line, int& budget) {
    Spot from = line.visit == no_index ? request_.from : spot_of(visits_[line.visit].node);
    Spot to = spot_of(line.node);
    const float cost =
        (line.visit == no_index ? 0 : visits_[line.visit].cost) + distance(from.site(), to.site());
    if (const Index known = visit_at(line.node);
        known != no_index && (visits_[known].is_done || visits_[known].cost <= cost))
        return;
    budget -= 2 * cost_of_line;
    // Where paths of two layers meet, the node is on both.
    if (!is_waypoint(line.node) && to.region == no_index) to.layer = from.layer;
    if (line.visit != no_index && !is_waypoint(visits_[line.visit].node) && from.region == no_index)
        from.layer = to.layer;
    if (!walkable_.has_ground_between(from, to) || !is_line_free(line.visit, from.site(), to.site(), budget))
        return;
    if (const auto more = detour(from.site(), to.site(), budget))
        reach(line.node, no_index, line.visit, cost + *more, line.rest);
}

void RouteSearch::expand_waypoint(Index visit, const Traffic& traffic, int& budget) {
    const Index node = visits_[visit].node;
    const Spot here = spot_of(node);
    if (here.strip != no_index && traffic.closures[here.strip] != 0) return;
    budget -= cost_of_line;
    queue(visits_[visit].cost + distance_to_goal(node), Step::finish, visit);
    fan_out_near(visit, 4, budget);
    if (here.region != no_index) {
        graph_.any_node_for(here, [&](Index other) {
            queue_line(visit, other, budget);
            return false;
        });
    }
    ground_.surface.any_strip_at(to_point(here.at), here.floor(), [&](Index strip) {
        if (traffic.closures[strip] != 0) return false;
        for (const Index link : {Graph::link_along(strip), Graph::reverse(Graph::link_along(strip))})
            queue_line(visit, graph_.links[link].to, budget);
        return false;
    });
}

Index RouteSearch::first_node_reached() const {
    const auto found =
        std::ranges::find_if(visits_, [&](const Visit& visit) { return !is_waypoint(visit.node); });
    return found == visits_.end() ? no_index : found->node;
}

const RouteSearch& RouteSearch::probe(const Dangers& dangers, std::size_t most_visits, const Traffic& traffic,
                                      int& budget) {
    RouteSearch& back = *probe_;
    back.start(
        {.from = request_.to, .to = request_.from, .heading = {}, .dangers = dangers, .who = request_.who},
        traffic, budget);
    while (back.state_ == State::searching && !back.frontier_.empty() && back.visits_.size() < most_visits)
        back.take_step(traffic, budget);
    return back;
}

bool RouteSearch::is_goal_shut_off(const Traffic& traffic, int& budget) {
    probe_at_ = 0;
    if (request_.to.region == no_index && traffic.closures[request_.to.strip] != 0) return true;
    const RouteSearch& back = probe({}, 600, traffic, budget);
    if (back.state_ != State::searching || starts_on_closed_path(traffic)) return false;
    return back.frontier_.empty() ||
           (request_.minds_cuts &&
            cut_.parts(first_node_reached(), back.first_node_reached(), walkable_.obstacles, request_.who));
}

bool RouteSearch::is_goal_hemmed_in(const Traffic& traffic, int& budget) {
    danger_probe_at_ = 4 * count_of(visits_);
    const RouteSearch& back = probe(request_.dangers, visits_.size() / 4, traffic, budget);
    return back.state_ == State::searching && back.frontier_.empty() && !starts_on_closed_path(traffic);
}

}  // namespace townsfolk
