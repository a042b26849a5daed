#include "route_search.hpp"

#include <functional>

namespace townsfolk {
namespace {

constexpr unsigned subject_bits = 30;
constexpr int cost_of_sight = 20;
constexpr float turning_back = 4;
/// In visits. Most searches are over by then.
constexpr Index first_danger_probe = 250;
/// Beyond so many metres, what is left is overrated by this share. A long route may be that much dearer than
/// the best, and is found far sooner.
constexpr float exact_within = 60;
constexpr float eagerness = 0.1F;
constexpr float rough_eagerness = 0.4F;

/// Within so many metres of the point, no obstacle matters. It is only worked out where there are few.
float clear_of_obstacles(const Obstacles& obstacles, Point point) {
    if (obstacles.empty()) return 1e30F;
    if (obstacles.size() > 64) return 0;
    double least = 1e30;
    for (Index slot = 0; slot < obstacles.size(); ++slot) {
        if (obstacles[slot].outline.empty()) continue;
        const Box& box = obstacles[slot].box;
        least = std::min(least, std::max({box.low.x - point.x, point.x - box.high.x, box.low.y - point.y,
                                          point.y - box.high.y}));
    }
    return static_cast<float>(least) - 1;
}

}  // namespace

RouteSearch::RouteSearch(const Walkable& walkable, bool is_backwards)
    : walkable_(walkable),
      ground_(walkable.ground),
      graph_(ground_.graph),
      visit_of_node_(graph_.nodes.size()),
      waypoints_(walkable),
      probe_(is_backwards ? nullptr : new RouteSearch(walkable, true)),
      is_backwards_(is_backwards) {
    // A probe stops at a quarter of what its search has visited.
    const std::size_t visits = is_backwards ? graph_.nodes.size() / 4 + 700 : graph_.nodes.size() + 512;
    visits_.reserve(visits);
    trail_.reserve(visits);
    frontier_.reserve(2 * visits + 4096);
    // For the way round a few obstacles.
    constexpr std::size_t waypoints = 512;
    waypoints_.reserve(waypoints);
    visit_of_waypoint_.reserve(waypoints);
    lines_.reserve(8 * waypoints);
    fans_.reserve(waypoints);
    has_fanned_.reserve(waypoints);
    std::size_t most_exits = 0;
    for (Index node = 0; node < graph_.links_from.size(); ++node)
        most_exits = std::max(most_exits, graph_.links_from[node].size());
    exits_.resize(most_exits);
}

bool RouteSearch::is_valid() const {
    if (state_ != State::searching) return true;
    const std::size_t nodes = graph_.nodes.size() + waypoints_.size();
    // Each visit has at most one parent, so they make a tree unless one joins what is joined already.
    Groups trees(count_of(visits_));
    const auto is_visit_valid = [&](Index number) {
        const Visit& visit = visits_[number];
        if (visit.node >= nodes || !is_none_or_below(visit.link, graph_.links.size())) return false;
        return visit.parent == no_index || (visit.parent < visits_.size() && visits_[visit.parent].is_done &&
                                            trees.merge(number, visit.parent));
    };
    const auto is_entry_valid = [&](std::uint64_t entry) {
        const auto step = static_cast<Step>(static_cast<std::uint32_t>(entry) >> subject_bits);
        return (entry & ((1U << subject_bits) - 1)) < (step == Step::sight_from_start ? graph_.nodes.size()
                                                       : step == Step::line           ? lines_.size()
                                                                                      : visits_.size());
    };
    const auto is_line_valid = [&](const Line& line) {
        return line.node < nodes &&
               (line.visit == no_index || (line.visit < visits_.size() && visits_[line.visit].is_done));
    };
    return waypoints_.is_valid() && visit_of_waypoint_.size() == waypoints_.size() &&
           std::ranges::all_of(lines_, is_line_valid) && ground_.has_numbers_of(request_.from) &&
           ground_.has_numbers_of(request_.to) && for_all_below(visits_.size(), is_visit_valid) &&
           std::ranges::all_of(frontier_, is_entry_valid);
}

float RouteSearch::cost_per_metre(Index link, const Traffic& traffic) const {
    const Graph::Link& way = graph_.links[link];
    if (way.is_on_open_ground) return 1;
    const Index strip = Graph::strip_of(link);
    const float density = traffic.density(way, link);
    // Those whom nobody watches hold each other up far less.
    const float most_crowding = request_.care == RouteCare::rough ? 0.4F : 4;
    const float crowding = std::min(most_crowding, density * (0.3F + 1.5F * density));
    const float whim = static_cast<float>(((strip ^ request_.taste) * 0x9e3779b1U) >> 24U) * (0.02F / 256);
    constexpr float detour_to_avoid = 300;
    const bool avoided = strip == request_.avoid[0] || strip == request_.avoid[1];
    return Graph::effort_on(way) + crowding + whim + (avoided ? detour_to_avoid / way.length : 0);
}

float RouteSearch::distance_to_goal(Index node) const {
    return length(offset(spot_of(node).at, request_.to.at));
}

float RouteSearch::least_cost_from(Index node) const {
    const RouteLandmarks& landmarks = ground_.landmarks;
    const float least = std::max(std::min(distance_to_goal(node), goal_from_link_),
                                 landmarks.least_metres(landmarks.of(node), goal_landmarks_) - goal_doubt_);
    if (request_.care == RouteCare::any_way) return 4 * least;
    return least + (request_.care == RouteCare::rough ? rough_eagerness : eagerness) *
                       std::max(0.0F, least - exact_within);
}

void RouteSearch::locate_goal(int& budget) {
    const Spot& goal = request_.to;
    // A link can be quicker than the crow.
    goal_from_link_ = 1e9F;
    for (Index link = graph_.first_off_mesh; link < count_of(graph_.links); ++link) {
        if (graph_.links[link].length > Graph::local_reach)
            goal_from_link_ = std::min(goal_from_link_, distance_to_goal(graph_.links[link].to));
    }
    if (goal.region == no_index) {
        const Index one = graph_.links[Graph::link_along(goal.strip)].to;
        const Index other = graph_.links[Graph::reverse(Graph::link_along(goal.strip))].to;
        goal_landmarks_ =
            ground_.landmarks.between(one, distance_to_goal(one), other, distance_to_goal(other));
        goal_doubt_ = 0;
        return;
    }
    Index nearest = no_index;
    float least = 1e30F;
    int count = 0;
    graph_.any_node_for(goal, [&](Index node) {
        ++count;
        const float rise =
            graph_.is_local ? std::abs(graph_.nodes[node].height.metres() - goal.height.metres()) : 0;
        if (const float away = distance_to_goal(node) + 3 * rise; away < least) {
            least = away;
            nearest = node;
        }
        return false;
    });
    budget -= count / 4;
    goal_doubt_ = 1e9F;
    if (nearest == no_index) return;
    goal_landmarks_ = ground_.landmarks.of(nearest);
    if (sees(goal, nearest, budget)) goal_doubt_ = distance_to_goal(nearest);
}

bool RouteSearch::sees(const Spot& spot, Index node, int& budget) const {
    budget -= cost_of_sight;
    return ground_.surface.is_clear(spot.site(), graph_.nodes[node].site());
}

std::optional<float> RouteSearch::detour(Site from, Site to, int& budget) {
    const Dangers& dangers = request_.dangers;
    if (dangers.empty()) return 0;
    if (is_backwards_) std::swap(from, to);
    std::optional<Dangers::Detour> way;
    if (!dangers.hold(to.at, from.layer)) {
        if (!dangers.cross(from.at, to.at, from.layer)) return 0;
        budget -= 3 * cost_of_sight;
        way = dangers.detour(walkable_, request_.who, from, to.at);
    }
    has_met_danger_ = has_met_danger_ || !way;
    return way ? std::optional(way->metres) : std::nullopt;
}

bool RouteSearch::is_barred(Index link, float from, float to) {
    if (request_.dangers.empty()) return false;
    const Graph::Link& way = graph_.links[is_backwards_ ? Graph::reverse(link) : link];
    if (is_backwards_ ? request_.dangers.free_lanes(way, way.length - to, way.length - from)
                      : request_.dangers.free_lanes(way, from, to))
        return false;
    return has_met_danger_ = true;
}

Index RouteSearch::visit_at(Index node) const {
    const Index visit =
        is_waypoint(node) ? visit_of_waypoint_[node - graph_.nodes.size()] : visit_of_node_[node];
    return visit < visits_.size() && visits_[visit].node == node ? visit : no_index;
}

void RouteSearch::queue(float estimate, Step step, Index subject) {
    frontier_.push_back((std::uint64_t{std::bit_cast<std::uint32_t>(estimate)} << 32U) |
                        (static_cast<std::uint64_t>(step) << subject_bits) | subject);
    std::ranges::push_heap(frontier_, std::greater{});
}

void RouteSearch::reach(Index node, Index link, Index parent, float cost, float rest) {
    Index visit = visit_at(node);
    if (visit == no_index) {
        visit = (is_waypoint(node) ? visit_of_waypoint_[node - graph_.nodes.size()] : visit_of_node_[node]) =
            count_of(visits_);
        visits_.push_back({.rest = is_waypoint(node) ? rest : least_cost_from(node)});
        if (!is_waypoint(node)) prefetch(graph_.links_from[node].data());
    } else if (visits_[visit].is_done || visits_[visit].cost <= cost) {
        return;
    }
    visits_[visit] = {node, link, parent, cost, visits_[visit].rest};
    queue(cost + visits_[visit].rest, Step::expand, visit);
}

void RouteSearch::start(const RouteRequest& request, const Traffic& traffic, int& budget) {
    request_ = request;
    visits_.clear();
    trail_.clear();
    frontier_.clear();
    forget_obstacles();
    found_.first_link = found_.first_node = no_index;
    found_.rest = {};
    state_ = State::searching;
    budget -= cost_of_sight;
    danger_probe_at_ = first_danger_probe;
    has_met_danger_ = !is_backwards_ && request.dangers.hold(request.to.at, request.to.layer);
    if (has_met_danger_) return;
    request.from.region == no_index ? start_on_path(traffic, budget) : start_in_the_open(budget);
}

void RouteSearch::start_in_the_open(int& budget) {
    const Spot& from = request_.from;
    const Spot& to = request_.to;
    if (from.region == to.region && ground_.surface.is_clear(from.site(), to.site()) &&
        is_line_free(no_index, from.site(), to.site(), budget) && detour(from.site(), to.site(), budget)) {
        found_.rest.end(Route::Ending::over_open_ground);
        state_ = State::found;
        return;
    }
    locate_goal(budget);
    graph_.any_node_for(from, [&](Index node) {
        queue(length(offset(from.at, graph_.nodes[node].at)) + least_cost_from(node), Step::sight_from_start,
              node);
        --budget;
        return false;
    });
    fan_out_near(no_index, 3, budget);
}

void RouteSearch::start_on_path(const Traffic& traffic, int& budget) {
    const RouteRequest& request = request_;
    const Spot& from = request.from;
    locate_goal(budget);
    for (const Index link : {Graph::link_along(from.strip), Graph::reverse(Graph::link_along(from.strip))}) {
        const Graph::Link& way = graph_.links[link];
        const float along = dot(offset(way.start, from.at), way.direction);
        const float to_goal = dot(offset(from.at, request.to.at), way.direction);
        const bool has_goal = from.strip == request.to.strip && to_goal >= 0;
        const float ends = has_goal ? along + to_goal : way.length;
        if (is_barred(link, along, ends)) continue;
        if (traffic.closures[from.strip] != 0 &&
            walkable_.closures.lies_between(
                from.strip, {to_point(way.start), to_point(graph_.nodes[way.to].at)}, along, ends))
            continue;
        if (!is_link_free(no_index, link, along, ends, budget)) {
            // What is in the lanes may not be in the straight line.
            if (!has_goal) queue_line(no_index, way.to, budget);
            if (!has_goal || !walkable_.has_ground_between(from, request.to) ||
                !is_line_free(no_index, from.site(), request.to.site(), budget))
                continue;
            found_.rest.end(Route::Ending::over_open_ground);
            state_ = State::found;
            return;
        }
        if (has_goal) {
            found_.first_link = link;
            found_.first_node = way.to;
            found_.rest.end(Route::Ending::on_last_link);
            state_ = State::found;
            return;
        }
        const float ahead = std::max(0.0F, way.length - along);
        // Whoever is to avoid the edge that it stands on was stopped by something ahead.
        const bool is_onward = dot(request.heading, way.direction) >= 0;
        const float cost =
            is_onward ? std::max(ahead, way.length * static_cast<float>(from.strip == request.avoid[0])) *
                            cost_per_metre(link, traffic)
                      : ahead * std::min(cost_per_metre(link, traffic), 5.0F) + turning_back;
        reach(way.to, link, no_index, cost);
    }
}

void RouteSearch::resume(const Traffic& traffic, int& budget) {
    has_found_cut_ = false;
    while (state_ == State::searching && budget > 0) {
        if (probe_at_ != 0 && visits_.size() >= probe_at_ && is_goal_shut_off(traffic, budget)) {
            state_ = has_met_danger_ ? State::barred : State::no_way;
        } else if (has_met_danger_ && visits_.size() >= danger_probe_at_ &&
                   is_goal_hemmed_in(traffic, budget)) {
            state_ = State::barred;
        } else if (frontier_.empty()) {
            state_ = has_met_danger_ ? State::barred : State::no_way;
            if (probe_at_ != 0 || has_met_danger_ || !request_.minds_cuts || starts_on_closed_path(traffic))
                return;
            has_found_cut_ = true;
            cut_.note(walkable_.obstacles, request_.who, graph_.nodes.size(), [&](auto& is_reached) {
                for (const Visit& visit : visits_) {
                    if (!is_waypoint(visit.node)) is_reached[visit.node] = 1;
                }
            });
        } else {
            take_step(traffic, budget);
        }
    }
}

void RouteSearch::take_step(const Traffic& traffic, int& budget) {
    std::ranges::pop_heap(frontier_, std::greater{});
    const auto entry = static_cast<std::uint32_t>(frontier_.back());
    frontier_.pop_back();
    --budget;
    const Index subject = entry & ((1U << subject_bits) - 1);
    switch (static_cast<Step>(entry >> subject_bits)) {
        case Step::expand: return expand(subject, traffic, budget);
        case Step::finish: return finish(subject, budget);
        case Step::line: return try_line(lines_[subject], budget);
        case Step::sight_from_start:
            const Site from = request_.from.site();
            const Site to = graph_.nodes[subject].site();
            if (!sees(request_.from, subject, budget) || !is_line_free(no_index, from, to, budget)) return;
            if (const auto more = detour(from, to, budget))
                reach(subject, no_index, no_index, distance(from, to) + *more);
    }
}

std::span<const Graph::Exit> RouteSearch::worth_following(std::span<const Graph::Exit> exits, float cost) {
    const Index strips = count_of(ground_.surface.strips());
    const Index last = count_of(visits_) - 1;
    std::size_t count = 0;
    for (const Graph::Exit& exit : exits) {
        const Visit& known = visits_[std::min(visit_of_node_[exit.to], last)];
        const unsigned is_no_better = one_if(known.node == exit.to) &
                                      one_if(visit_of_node_[exit.to] <= last) &
                                      (one_if(known.is_done) | one_if(known.cost <= cost + exit.least_cost));
        const Index strip = Graph::strip_of(exit.link);
        // The goal may lie this side of what cuts a link whose far end is known.
        const bool may_hold_goal =
            strip == request_.to.strip || (strip < strips && walkable_.obstacles.is_near_strip(strip));
        exits_[count] = exit;
        count += (is_no_better ^ 1U) | one_if(may_hold_goal);
    }
    const auto kept = std::span(exits_).first(count);
    for (const Graph::Exit& exit : kept) {
        prefetch(&graph_.nodes[exit.to]);
        prefetch(&ground_.landmarks.of(exit.to));
        graph_.links_from.prefetch_start(exit.to);
        prefetch(&graph_.links[Graph::strip_of(exit.link) < strips ? exit.link : 0]);
    }
    return kept;
}

void RouteSearch::expand(Index visit, const Traffic& traffic, int& budget) {
    if (visits_[visit].is_done) return;
    visits_[visit].is_done = true;
    const Visit here = visits_[visit];
    if (is_waypoint(here.node)) return expand_waypoint(visit, traffic, budget);
    const Spot& goal = request_.to;
    const Graph::Node& node = graph_.nodes[here.node];
    if (goal.region != no_index && node.region == goal.region &&
        (!graph_.is_local || Graph::may_walk(node.site(), goal.site())))
        queue(here.cost + distance_to_goal(here.node), Step::finish, visit);
    // A gap between obstacles may be in view from here alone.
    if (probe_at_ != no_index && node.region != no_index) fan_out_near(visit, Graph::local_reach / 2, budget);
    const float clear = request_.dangers.clear_round(node.at);
    const float free = node.region == no_index
                           ? 0
                           : std::min(clear, clear_of_obstacles(walkable_.obstacles, to_point(node.at)));
    const std::span<const Graph::Exit> exits = graph_.links_from[here.node];
    budget -= static_cast<int>(exits.size());
    for (const Graph::Exit& exit : worth_following(exits, here.cost)) {
        const auto& [link, to, least_cost] = exit;
        const Index strip = Graph::strip_of(link);
        const bool is_last = strip == goal.strip;
        if (strip >= ground_.surface.strips().size()) {
            least_cost < free&& link < graph_.first_off_mesh
                ? reach(to, link, visit, here.cost + least_cost)
                : follow_open_link(visit, exit, least_cost >= clear, budget);
            continue;
        }
        const Graph::Link& way = graph_.links[link];
        if (link == Graph::reverse(here.link)) continue;
        if (traffic.closures[strip] != 0) {
            // It may have shut off the goal, and to search the whole town for each who asks starves the rest.
            note_obstacle();
            continue;
        }
        const float rate = cost_per_metre(link, traffic);
        const float ends = is_last ? dot(offset(way.start, goal.at), way.direction) : way.length;
        if ((is_last || way.length + way.width >= clear) && is_barred(link, 0, ends)) continue;
        if (!is_link_free(visit, link, 0, ends, budget)) continue;
        if (is_last) {
            queue(here.cost + distance_to_goal(here.node) * rate, Step::finish, visit);
        } else {
            reach(to, link, visit, here.cost + way.length * rate);
        }
    }
}

void RouteSearch::follow_open_link(Index visit, const Graph::Exit& exit, bool may_meet_danger, int& budget) {
    const Obstacles& obstacles = walkable_.obstacles;
    Site from = graph_.nodes[visits_[visit].node].site();
    const Site to = graph_.nodes[exit.to].site();
    std::optional<float> more = 0;
    if (const Index off_mesh = graph_.off_mesh_of(exit.link); off_mesh != no_index) {
        if (const Site end = is_backwards_ ? from : to; request_.dangers.hold(end.at, end.layer))
            return void(has_met_danger_ = true);
        if (obstacles.is_link_shut(off_mesh, request_.who) || walkable_.is_covered(to, request_.who))
            return note_obstacle();
    } else {
        from.layer = graph_.links[exit.link].layer;
        if (!is_line_free(visit, from, to, budget)) return;
        if (may_meet_danger) more = detour(from, to, budget);
    }
    if (more) reach(exit.to, exit.link, visit, visits_[visit].cost + exit.least_cost + *more);
}

void RouteSearch::finish(Index visit, int& budget) {
    const Spot& goal = request_.to;
    const Index node = visits_[visit].node;
    if (goal.region != no_index || is_waypoint(node)) {
        const Spot last = spot_of(node);
        const bool has_ground =
            is_waypoint(node) ? walkable_.has_ground_between(last, goal) : sees(goal, node, budget);
        if (!has_ground || !is_line_free(visit, last.site(), goal.site(), budget) ||
            !detour(last.site(), goal.site(), budget))
            return;
    }
    for (; visit != no_index; visit = visits_[visit].parent) trail_.push_back(visit);
    std::ranges::reverse(trail_);
    state_ = State::found;
    write_route();
}

/// As much of the trail as fits: links, then one detour, then links again.
void RouteSearch::write_route() {
    std::span<const Index> left = trail_;
    const auto next = [&]() -> const Visit& { return visits_[left.front()]; };
    // False if it ends short of the goal, or with `left` at a detour.
    const auto write_links = [&](Route& route, Index node, Index link) {
        for (left = left.subspan(1); !left.empty(); left = left.subspan(1)) {
            if (next().link == no_index || !route.push(graph_, node, link, next().link)) return false;
            link = next().link;
            node = next().node;
        }
        const Spot& goal = request_.to;
        if (goal.region == no_index) {
            const Index along = Graph::link_along(goal.strip);
            if (!route.push(graph_, node, link,
                            graph_.links[along].to == node ? Graph::reverse(along) : along))
                return false;
        }
        route.end(goal.region == no_index ? Route::Ending::on_last_link : Route::Ending::over_open_ground);
        return true;
    };
    if (!is_waypoint(next().node)) {
        found_.first_link = next().link;
        found_.first_node = next().node;
        if (write_links(found_.rest, found_.first_node, found_.first_link) || left.empty() ||
            next().link != no_index)
            return;
    }
    found_.rest.end(Route::Ending::on_detour);
    Detour& detour = found_.detour = {};
    for (; !left.empty() && is_waypoint(next().node); left = left.subspan(1)) {
        if (detour.count == detour.points.size()) return;
        detour.points[detour.count++] = waypoints_[next().node - count_of(graph_.nodes)];
    }
    if (left.empty()) return detour.rest.end(Route::Ending::over_open_ground);
    detour.node = next().node;
    write_links(detour.rest, detour.node, no_index);
}

}  // namespace townsfolk
