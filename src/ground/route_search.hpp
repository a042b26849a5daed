#pragma once

#include <array>
#include <span>
#include <vector>

#include "dangers.hpp"
#include "ground.hpp"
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

struct RouteRequest {
    Spot from;
    Spot to;
    AvoidList avoid{no_index, no_index};
    /// The way that the person is moving, so as not to turn back for a trifle.
    Vec2 heading;
    /// Breaks ties between equal ways, differently for each person.
    std::uint32_t taste = 0;
    Dangers dangers{};

    template <class A>
    void archive(A& a) {
        a(from, to, avoid, heading, taste, dangers);
        a.require(is_direction(heading));
    }
};

struct FoundRoute {
    /// The path link that the start is on; `no_index` from open ground.
    Index first_link = no_index;
    /// The first node to walk to; `no_index` if it goes straight over open ground to the goal.
    Index first_node = no_index;
    Route rest;
};

/// One A* search at a time, which can stop when a tick's budget is spent and go on in the next.
class RouteSearch {
public:
    enum class State : std::uint8_t { idle, searching, found, no_way, barred };

    explicit RouteSearch(const Ground& ground);

    /// `budget` counts links looked at. Both calls take from it what they spend, and may overdraw a little.
    void start(const RouteRequest& request, const Traffic& traffic, int& budget);
    void resume(const Traffic& traffic, int& budget);
    void stop() { state_ = State::idle; }

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const FoundRoute& found() const { return found_; }
    /// Calls `visit` with each node of a route that has just been found, however long it is.
    void for_each_node(const auto& visit) const {
        if (state_ != State::found || found_.first_node == no_index) return;
        visit(found_.first_node);
        const bool ends_on_link = request_.to.region == no_index && !trail_.empty();
        for (const Index link : std::span(trail_).first(trail_.size() - (ends_on_link ? 1 : 0)))
            visit(graph_.links[link].to);
    }
    [[nodiscard]] bool is_valid() const;

    template <class A>
    void archive(A& a) {
        a(state_);
        if (state_ == State::searching)
            a(request_, goal_landmarks_, goal_doubt_, visits_, frontier_, has_met_danger_);
        a.require(state_ <= State::searching);
        for (Index visit = 0; A::loads && visit < count_of(visits_); ++visit) {
            if (visits_[visit].node < visit_of_node_.size()) visit_of_node_[visits_[visit].node] = visit;
        }
    }

private:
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
    enum class Step : std::uint8_t { expand, sight_from_start, finish };

    void queue(float estimate, Step step, Index subject);
    void reach(Index node, Index link, Index parent, float cost);
    void expand(Index visit, const Traffic& traffic, int& budget);
    void finish(Index visit, int& budget);
    /// The metres that dangers add to a line over open ground; nothing if they bar it.
    std::optional<float> detour(Fixed from, Fixed to, int layer, int& budget);
    bool is_barred(const Graph::Link& way, float from, float to);
    [[nodiscard]] Index visit_at(Index node) const;
    [[nodiscard]] float cost_per_metre(Index link, const Traffic& traffic) const;
    [[nodiscard]] float distance_to_goal(Index node) const;
    [[nodiscard]] float least_cost_from(Index node) const;
    void locate_goal(int& budget);
    [[nodiscard]] bool sees(const Spot& spot, Index node, int& budget) const;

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
    std::vector<Index> trail_;
};

}  // namespace townsfolk
