#pragma once

#include <array>
#include <span>
#include <vector>

#include <memory>
#include "dangers.hpp"
#include "ground.hpp"
#include "id_index.hpp"
#include "known_cut.hpp"
#include "path_room.hpp"
#include "route.hpp"
#include "validation.hpp"

namespace townsfolk {

/// What is true of each path edge just now.
struct Traffic {
    /// How many people are walking each of its two links.
    std::vector<std::uint32_t> walkers;
    /// Non-zero if it is closed.
    std::vector<std::uint8_t> closures;
    /// How many people are in each node's junction.
    std::vector<std::uint8_t> in_junction;

    /// People to the square metre, both ways together. A junction's worth of length steadies a short edge.
    [[nodiscard]] float density(const Graph::Link& way, Index link) const {
        if (way.is_on_open_ground) return 0;
        return static_cast<float>(walkers[link] + walkers[Graph::reverse(link)]) /
               ((way.length + 2) * way.width);
    }

    template <class A>
    void archive(A& a) {
        a(walkers, closures, in_junction);
    }
};

/// Path edges that one person would rather not use; `no_index` in the unused places.
using AvoidList = std::array<Index, 2>;

/// The less care, the sooner a search is over. `rough` is for someone whom nobody watches.
enum class RouteCare : std::uint8_t { best, rough, any_way };

struct RouteRequest {
    Spot from;
    Spot to;
    AvoidList avoid{no_index, no_index};
    /// The way that the person is moving, so as not to turn back for a trifle.
    Vec2 heading;
    /// Breaks ties between equal ways, differently for each person.
    std::uint32_t taste = 0;
    Dangers dangers{};
    Passer who{};
    /// It has been held up by an obstacle, so near the start it trusts no lane past one.
    bool is_wary = false;
    /// Whether it may use and change what is known of obstacles that cut the town in two.
    bool minds_cuts = false;
    RouteCare care = RouteCare::best;

    template <class A>
    void archive(A& a) {
        a(from, to, avoid, heading, taste, dangers, who, is_wary, minds_cuts, care);
        a.require(is_direction(heading) && care <= RouteCare::any_way);
    }
};

struct FoundRoute {
    /// The path link that the start is on; `no_index` from open ground.
    Index first_link = no_index;
    /// The first node to walk to; `no_index` if it goes straight over open ground to the goal.
    Index first_node = no_index;
    Route rest;
    /// Only if `rest` ends on it.
    Detour detour;
};

/// One A* search at a time, which can stop when a tick's budget is spent and go on in the next. Where an
/// obstacle bars a link, its waypoints become nodes too, numbered after the graph's.
class RouteSearch {
public:
    enum class State : std::uint8_t { idle, searching, found, no_way, barred };

    explicit RouteSearch(const Walkable& walkable) : RouteSearch(walkable, false) {}

    /// `budget` counts links looked at. Both calls take from it what they spend, and may overdraw a little.
    void start(const RouteRequest& request, const Traffic& traffic, int& budget);
    void resume(const Traffic& traffic, int& budget);
    void stop() { state_ = State::idle; }

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const RouteRequest& request() const { return request_; }
    [[nodiscard]] Index visit_count() const { return count_of(visits_); }
    [[nodiscard]] const FoundRoute& found() const { return found_; }
    /// Calls `visit(site, link)` for each corner of a route that has just been found, however long it is,
    /// with the link that leads there if any does.
    void for_each_corner(const auto& visit) const {
        if (state_ != State::found) return;
        for (const Index number : trail_) visit(spot_of(visits_[number].node).site(), visits_[number].link);
    }

    [[nodiscard]] bool is_valid() const;

    /// Whether its last search has found the town cut in two, which others can then be told.
    [[nodiscard]] bool has_found_cut() const { return has_found_cut_; }
    void share_cut_with(RouteSearch& other) const { other.cut_ = cut_; }

    /// For one that is never left half done.
    void archive_cut(auto& a) { a(cut_); }

    template <class A>
    void archive(A& a) {
        a(state_, cut_);
        if (state_ == State::searching)
            a(request_, goal_landmarks_, goal_doubt_, goal_from_link_, visits_, frontier_, has_met_danger_,
              waypoints_, visit_of_waypoint_, lines_, fans_, probe_at_, danger_probe_at_);
        a.require(state_ <= State::searching);
        for (std::size_t fan = 0; A::loads && fan < fans_.size(); ++fan) has_fanned_.set(fans_[fan], 0);
        for (Index visit = 0; A::loads && visit < count_of(visits_); ++visit) {
            if (visits_[visit].node < visit_of_node_.size()) visit_of_node_[visits_[visit].node] = visit;
        }
    }

private:
    RouteSearch(const Walkable& walkable, bool is_backwards);

    struct Visit {
        Index node = 0;
        /// The link that reached it, and the visit that this left from.
        Index link = no_index;
        Index parent = no_index;
        float cost = 0;
        /// The least that is left.
        float rest = 0;
        bool is_done = false;

        template <class A>
        void archive(A& a) {
            a(node, link, parent, cost, rest, is_done);
            a.require(is_within(cost, 0, 1e30) && is_within(rest, 0, 1e30));
        }
    };

    /// Lines of sight are dear, so those from the start and to the goal are tested only when their turn
    /// comes.
    enum class Step : std::uint8_t { expand, sight_from_start, finish, line };

    /// One to or from a waypoint, which has yet to be tested.
    struct Line {
        /// `no_index` from the start.
        Index visit = no_index;
        Index node = 0;
        float rest = 0;

        template <class A>
        void archive(A& a) {
            a(visit, node, rest);
            a.require(is_within(rest, 0, 1e30));
        }
    };

    void queue(float estimate, Step step, Index subject);
    /// `rest` is for a waypoint, which has no landmarks to go by.
    void reach(Index node, Index link, Index parent, float cost, float rest = 0);
    void start_in_the_open(int& budget);
    void start_on_path(const Traffic& traffic, int& budget);
    void take_step(const Traffic& traffic, int& budget);
    void follow_open_link(Index visit, const Graph::Exit& exit, bool may_meet_danger, int& budget);
    void write_route();
    [[nodiscard]] Spot spot_of(Index node) const {
        return is_waypoint(node) ? waypoints_[node - count_of(graph_.nodes)].spot : graph_.nodes[node].spot();
    }
    [[nodiscard]] bool is_waypoint(Index node) const { return node >= graph_.nodes.size(); }

    // route_search_obstacles.cpp. A `visit` of `no_index` is the start.
    /// If an obstacle is in the way, these two queue the ways round it.
    bool is_line_free(Index visit, Site from, Site to, int& budget);
    bool is_link_free(Index visit, Index link, float from, float to, int& budget);
    void fan_out(Index visit, Index slot, int& budget);
    void fan_out_near(Index visit, double metres, int& budget);
    void queue_line(Index visit, Index node, int& budget);
    void try_line(Line line, int& budget);
    void expand_waypoint(Index visit, const Traffic& traffic, int& budget);
    /// Looks a little way out from the goal, so that one which is shut in does not cost a search of the whole
    /// town.
    [[nodiscard]] bool is_goal_shut_off(const Traffic& traffic, int& budget);
    /// The same for dangers. It is tried again, and farther out, as the search grows.
    [[nodiscard]] bool is_goal_hemmed_in(const Traffic& traffic, int& budget);
    const RouteSearch& probe(const Dangers& dangers, std::size_t most_visits, const Traffic& traffic,
                             int& budget);
    [[nodiscard]] Index first_node_reached() const;
    /// One can walk off a closed path but not on to it, so the ways are then not the same from both ends.
    [[nodiscard]] bool starts_on_closed_path(const Traffic& traffic) const {
        return request_.from.strip != no_index && traffic.closures[request_.from.strip] != 0;
    }
    void forget_obstacles();
    void note_obstacle();
    void expand(Index visit, const Traffic& traffic, int& budget);
    /// Those that may be a better way to their node. It asks for the memory that following them will read.
    std::span<const Graph::Exit> worth_following(std::span<const Graph::Exit> exits, float cost);
    void finish(Index visit, int& budget);
    /// The metres that dangers add to a line over open ground; nothing if they bar it.
    std::optional<float> detour(Site from, Site to, int& budget);
    bool is_barred(Index link, float from, float to);
    [[nodiscard]] Index visit_at(Index node) const;
    [[nodiscard]] float cost_per_metre(Index link, const Traffic& traffic) const;
    [[nodiscard]] float distance_to_goal(Index node) const;
    [[nodiscard]] float least_cost_from(Index node) const;
    void locate_goal(int& budget);
    [[nodiscard]] bool sees(const Spot& spot, Index node, int& budget) const;

    const Walkable& walkable_;
    const Ground& ground_;
    const Graph& graph_;
    State state_ = State::idle;
    RouteRequest request_;
    /// Those of the goal, or of a node that is `goal_doubt_` metres from it.
    RouteLandmarks::Distances goal_landmarks_{};
    float goal_doubt_ = 0;
    FoundRoute found_;
    bool has_met_danger_ = false;
    std::vector<Visit> visits_;
    /// A heap of estimate, step and subject in one number, which leaves no ties.
    std::vector<std::uint64_t> frontier_;
    /// Stale entries are recognised, so it is never cleared.
    std::vector<Index> visit_of_node_;
    /// The visits of the route that was found, in order.
    std::vector<Index> trail_;
    /// Only within `expand`.
    std::vector<Graph::Exit> exits_;
    /// Of the ends of off-mesh links, the metres from the nearest to the goal.
    float goal_from_link_ = 0;

    Waypoints waypoints_;
    std::vector<Index> visit_of_waypoint_;
    std::vector<Line> lines_;
    /// Each visit and obstacle whose lines have been queued, as one number.
    std::vector<std::uint64_t> fans_;
    IdIndex has_fanned_;
    /// How many visits there are when the goal is looked out from; `no_index` until an obstacle is met, and 0
    /// after.
    Index probe_at_ = no_index;
    /// The same once a danger has been met.
    Index danger_probe_at_ = 0;
    std::unique_ptr<RouteSearch> probe_;
    /// This is a probe, and asks of dangers whether a way can be walked towards its start.
    bool is_backwards_ = false;
    KnownCut cut_;
    bool has_found_cut_ = false;
};

}  // namespace townsfolk
