#include "route_search.hpp"

#include <functional>

namespace townsfolk {
namespace {

constexpr unsigned subject_bits = 30;
constexpr int cost_of_sight = 20;
constexpr float turning_back = 4;
/// Beyond so many metres, what is left is overrated by this share. A long route may be that much dearer than
/// the best, and is found far sooner.
constexpr float exact_within = 60;
constexpr float eagerness = 0.1F;

}  // namespace

RouteSearch::RouteSearch(const Ground& ground)
    : ground_(ground), graph_(ground.graph), visit_of_node_(graph_.nodes.size()) {
    visits_.reserve(graph_.nodes.size());
    trail_.reserve(graph_.nodes.size() + 1);
    frontier_.reserve(graph_.links.size() + 2 * graph_.nodes.size());
}

bool RouteSearch::is_valid() const {
    if (state_ != State::searching) return true;
    const auto is_on_ground = [&](const Spot& spot) {
        const std::size_t strips = ground_.surface.strips().size();
        return spot.region == no_index ? spot.strip < strips : spot.region < graph_.nodes_in_region.size();
    };
    // Each visit has at most one parent, so they make a tree unless one joins what is joined already.
    Groups trees(count_of(visits_));
    const auto is_visit_valid = [&](Index number) {
        const Visit& visit = visits_[number];
        if (visit.node >= graph_.nodes.size() || !is_none_or_below(visit.link, graph_.links.size()))
            return false;
        return visit.parent == no_index ||
               (visit.parent < visits_.size() && visit.link != no_index && visits_[visit.parent].is_done &&
                trees.merge(number, visit.parent));
    };
    const auto is_entry_valid = [&](std::uint64_t entry) {
        const auto step = static_cast<Step>(static_cast<std::uint32_t>(entry) >> subject_bits);
        return (entry & ((1U << subject_bits) - 1)) <
               (step == Step::sight_from_start ? graph_.nodes.size() : visits_.size());
    };
    return is_on_ground(request_.from) && is_on_ground(request_.to) &&
           for_all_below(visits_.size(), is_visit_valid) && std::ranges::all_of(frontier_, is_entry_valid);
}

float RouteSearch::cost_per_metre(Index link, const Traffic& traffic) const {
    const Graph::Link& way = graph_.links[link];
    if (way.is_on_open_ground) return 1;
    const Index strip = Graph::strip_of(link);
    const float density = traffic.density(way, link);
    const float crowding = std::min(4.0F, density * (0.3F + 1.5F * density));
    const float whim = static_cast<float>(((strip ^ request_.taste) * 0x9e3779b1U) >> 24U) * (0.02F / 256);
    constexpr float detour_to_avoid = 300;
    const bool avoided = strip == request_.avoid[0] || strip == request_.avoid[1];
    return Graph::effort_on(way) + crowding + whim + (avoided ? detour_to_avoid / way.length : 0);
}

float RouteSearch::distance_to_goal(Index node) const {
    return length(offset(graph_.nodes[node].at, request_.to.at));
}

float RouteSearch::least_cost_from(Index node) const {
    const RouteLandmarks& landmarks = ground_.landmarks;
    const float least = std::max(distance_to_goal(node),
                                 landmarks.least_metres(landmarks.of(node), goal_landmarks_) - goal_doubt_);
    return least + eagerness * std::max(0.0F, least - exact_within);
}

void RouteSearch::locate_goal(int& budget) {
    const Spot& goal = request_.to;
    if (goal.region == no_index) {
        const Index one = graph_.links[Graph::link_along(goal.strip)].to;
        const Index other = graph_.links[Graph::reverse(Graph::link_along(goal.strip))].to;
        goal_landmarks_ =
            ground_.landmarks.between(one, distance_to_goal(one), other, distance_to_goal(other));
        goal_doubt_ = 0;
        return;
    }
    const std::span<const Index> nodes = graph_.nodes_in_region[goal.region];
    budget -= static_cast<int>(nodes.size() / 4);
    goal_doubt_ = 1e9F;
    if (nodes.empty()) return;
    const Index nearest = std::ranges::min(nodes, {}, [&](Index node) { return distance_to_goal(node); });
    goal_landmarks_ = ground_.landmarks.of(nearest);
    if (sees(goal, nearest, budget)) goal_doubt_ = distance_to_goal(nearest);
}

bool RouteSearch::sees(const Spot& spot, Index node, int& budget) const {
    budget -= cost_of_sight;
    return ground_.surface.is_clear({to_point(spot.at), to_point(graph_.nodes[node].at)}, spot.layer);
}

std::optional<float> RouteSearch::detour(Fixed from, Fixed to, int layer, int& budget) {
    const Dangers& dangers = request_.dangers;
    if (dangers.empty()) return 0;
    std::optional<Dangers::Detour> way;
    if (!dangers.hold(to, layer)) {
        if (!dangers.cross(from, to, layer)) return 0;
        budget -= 3 * cost_of_sight;
        way = dangers.detour(ground_.surface, from, to, layer);
    }
    has_met_danger_ = has_met_danger_ || !way;
    return way ? std::optional(way->metres) : std::nullopt;
}

bool RouteSearch::is_barred(const Graph::Link& way, float from, float to) {
    if (request_.dangers.empty() || request_.dangers.free_lanes(way, from, to)) return false;
    return has_met_danger_ = true;
}

Index RouteSearch::visit_at(Index node) const {
    const Index visit = visit_of_node_[node];
    return visit < visits_.size() && visits_[visit].node == node ? visit : no_index;
}

void RouteSearch::queue(float estimate, Step step, Index subject) {
    frontier_.push_back((std::uint64_t{std::bit_cast<std::uint32_t>(estimate)} << 32U) |
                        (static_cast<std::uint64_t>(step) << subject_bits) | subject);
    std::ranges::push_heap(frontier_, std::greater{});
}

void RouteSearch::reach(Index node, Index link, Index parent, float cost) {
    Index visit = visit_at(node);
    if (visit == no_index) {
        visit = visit_of_node_[node] = count_of(visits_);
        visits_.push_back({.rest = least_cost_from(node)});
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
    found_ = {};
    state_ = State::searching;
    budget -= cost_of_sight;
    const Spot& from = request.from;
    has_met_danger_ = request.dangers.hold(request.to.at, request.to.layer);
    if (has_met_danger_) return;

    if (from.region != no_index) {
        if (from.region == request.to.region &&
            ground_.surface.is_clear({to_point(from.at), to_point(request.to.at)}, from.layer) &&
            detour(from.at, request.to.at, from.layer, budget)) {
            found_.rest.end(Route::Ending::over_open_ground);
            state_ = State::found;
            return;
        }
        locate_goal(budget);
        for (const Index node : graph_.nodes_in_region[from.region]) {
            queue(length(offset(from.at, graph_.nodes[node].at)) + least_cost_from(node),
                  Step::sight_from_start, node);
            --budget;
        }
        return;
    }
    locate_goal(budget);
    for (const Index link : {Graph::link_along(from.strip), Graph::reverse(Graph::link_along(from.strip))}) {
        const Graph::Link& way = graph_.links[link];
        const float along = dot(offset(way.start, from.at), way.direction);
        const float to_goal = dot(offset(from.at, request.to.at), way.direction);
        const bool has_goal = from.strip == request.to.strip && to_goal >= 0;
        if (is_barred(way, along, has_goal ? along + to_goal : way.length)) continue;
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
    while (state_ == State::searching && budget > 0) {
        if (frontier_.empty()) {
            state_ = has_met_danger_ ? State::barred : State::no_way;
            return;
        }
        std::ranges::pop_heap(frontier_, std::greater{});
        const auto entry = static_cast<std::uint32_t>(frontier_.back());
        frontier_.pop_back();
        --budget;
        const Index subject = entry & ((1U << subject_bits) - 1);
        switch (static_cast<Step>(entry >> subject_bits)) {
            case Step::expand: expand(subject, traffic, budget); break;
            case Step::finish: finish(subject, budget); break;
            case Step::sight_from_start:
                if (!sees(request_.from, subject, budget)) break;
                if (const auto more =
                        detour(request_.from.at, graph_.nodes[subject].at, request_.from.layer, budget))
                    reach(subject, no_index, no_index,
                          length(offset(request_.from.at, graph_.nodes[subject].at)) + *more);
                break;
        }
    }
}

void RouteSearch::expand(Index visit, const Traffic& traffic, int& budget) {
    if (visits_[visit].is_done) return;
    visits_[visit].is_done = true;
    const Visit here = visits_[visit];
    const Spot& goal = request_.to;
    if (goal.region != no_index && graph_.nodes[here.node].region == goal.region) {
        queue(here.cost + distance_to_goal(here.node), Step::finish, visit);
    }
    const float clear = request_.dangers.clear_round(graph_.nodes[here.node].at);
    const std::span<const Graph::Exit> exits = graph_.links_from[here.node];
    const Index first_open = count_of(traffic.walkers);
    budget -= static_cast<int>(exits.size());
    for (const auto& [link, to, least_cost] : exits) {
        const bool is_last = Graph::strip_of(link) == goal.strip;
        if (const Index known = visit_at(to);
            !is_last && known != no_index &&
            (visits_[known].is_done || visits_[known].cost <= here.cost + least_cost))
            continue;
        const Graph::Link& way = graph_.links[link];
        if (link >= first_open) {
            const auto more = least_cost < clear ? std::optional(0.0F)
                                                 : detour(way.start, graph_.nodes[to].at, way.layer, budget);
            if (more) reach(to, link, visit, here.cost + least_cost + *more);
            continue;
        }
        if (link == Graph::reverse(here.link) || traffic.closures[Graph::strip_of(link)] != 0) continue;
        const float rate = cost_per_metre(link, traffic);
        if (is_last) {
            if (!is_barred(way, 0, dot(offset(way.start, goal.at), way.direction)))
                queue(here.cost + distance_to_goal(here.node) * rate, Step::finish, visit);
        } else if (way.length + way.width < clear || !is_barred(way, 0, way.length)) {
            reach(to, link, visit, here.cost + way.length * rate);
        }
    }
}

void RouteSearch::finish(Index visit, int& budget) {
    const Spot& goal = request_.to;
    trail_.clear();
    if (goal.region == no_index) {
        const Index along = Graph::link_along(goal.strip);
        trail_.push_back(graph_.links[along].to == visits_[visit].node ? Graph::reverse(along) : along);
    } else if (!sees(goal, visits_[visit].node, budget) ||
               !detour(graph_.nodes[visits_[visit].node].at, goal.at, goal.layer, budget)) {
        return;
    }
    for (; visits_[visit].parent != no_index; visit = visits_[visit].parent)
        trail_.push_back(visits_[visit].link);

    state_ = State::found;
    Index link = found_.first_link = visits_[visit].link;
    Index node = found_.first_node = visits_[visit].node;
    std::ranges::reverse(trail_);
    for (const Index next : trail_) {
        if (!found_.rest.push(graph_, node, link, next)) return;
        link = next;
        node = graph_.links[link].to;
    }
    found_.rest.end(goal.region == no_index ? Route::Ending::on_last_link : Route::Ending::over_open_ground);
}

}  // namespace townsfolk
