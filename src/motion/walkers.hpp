#pragma once

#include <span>
#include <vector>

#include "cycle_clock.hpp"
#include "danger_avoidance.hpp"
#include "detours.hpp"
#include "foot_traffic.hpp"
#include "intent.hpp"
#include "trip.hpp"
#include "walk.hpp"

namespace townsfolk {

/// The table of walks: a row for each body, and what can be read off one.
class Walkers {
public:
    Walkers(const Walkable& walkable, const std::vector<Motion>& motions, const CycleClock& clock,
            FootTraffic& traffic, DangerAvoidance& dangers)
        : walkable_(walkable),
          ground_(walkable.ground),
          motions_(motions),
          clock_(clock),
          traffic_(traffic),
          dangers_(dangers) {}

    void reserve(Index people);
    /// `dice` decide which lane it likes.
    void add(BodyIndex who, float pace, Dice dice);
    [[nodiscard]] Index size() const { return count_of(walks_); }

    Walk& walk(BodyIndex who) { return walks_[who]; }
    [[nodiscard]] const Walk& walk(BodyIndex who) const { return walks_[who]; }
    Trip& trip(BodyIndex who) { return trips_[who]; }
    [[nodiscard]] const Trip& trip(BodyIndex who) const { return trips_[who]; }
    Intent& intent(BodyIndex who) { return intents_[who]; }
    [[nodiscard]] std::span<const Intent> intents() const { return intents_; }
    std::span<Intent> edit_intents() { return intents_; }
    [[nodiscard]] std::span<const Walk> walks() const { return walks_; }
    std::span<Coast> edit_coasts() { return coasts_; }
    Coast& coast(BodyIndex who) { return coasts_[who]; }
    [[nodiscard]] Coast coast(BodyIndex who) const { return coasts_[who]; }
    [[nodiscard]] std::span<const Coast> coasts() const { return coasts_; }
    /// Someone who coasts thinks again in the next cycle.
    void wake(BodyIndex who) { coasts_[who] = {.is_far = coasts_[who].is_far, .is_woken = true}; }

    /// The caller fills in the mode's state.
    void set_mode(BodyIndex who, WalkMode mode, Index link = no_index);
    void set_goal(BodyIndex who, Site goal);
    /// Only while its route ends on one.
    Detour& detour(BodyIndex who) { return detours_[who]; }
    [[nodiscard]] const Detour& detour(BodyIndex who) const { return detours_[who]; }
    void set_detour(BodyIndex who, const Detour& detour) {
        detours_.set(who, detour, [&](BodyIndex other) {
            return trips_[other].route.ending() != Route::Ending::on_detour;
        });
    }
    [[nodiscard]] Site goal_of(BodyIndex who) const {
        return {trips_[who].goal, trips_[who].goal_layer, goal_heights_.of(who)};
    }

    /// Only for someone who is on a link.
    [[nodiscard]] float metres_left_on_link(BodyIndex who) const {
        const Graph::Link& link = ground_.graph.links[walks_[who].link];
        return walks_[who].on_link().ends_along -
               dot(offset(link.start, motions_[who].position), link.direction);
    }
    /// The way that the route leads from here; zero for someone who does not want to move.
    [[nodiscard]] Vec2 route_direction(BodyIndex who) const;
    [[nodiscard]] std::vector<Point> corners_ahead(BodyIndex who) const;
    /// The same without a list. Of the nodes of its route, it visits at most so many.
    void for_each_corner_ahead(BodyIndex who, const auto& visit, Index most = no_index) const {
        const Trip& trip = trips_[who];
        if (walks_[who].mode() == WalkMode::to_goal || (trip.is_routed_by_host && trip.order != Order::stand))
            return visit(trip.goal);
        if (walks_[who].leads_to_node() && !trip.for_each_corner(ground_.graph, visit, most)) return;
        if (trip.route.ending() != Route::Ending::on_detour) return;
        const Detour& detour = detours_[who];
        for (Index point = detour.next; point < detour.count; ++point) visit(detour.points[point].spot.at);
        if (detour.node != no_index) visit(ground_.graph.nodes[detour.node].at);
        if (detour.node == no_index && detour.rest.ending() == Route::Ending::over_open_ground)
            visit(trip.goal);
    }
    /// What takes someone a few steps to a spot, whatever its mode, and has it stand there.
    [[nodiscard]] Intent stepping_to(BodyIndex who, Fixed spot, Vec2 facing) const;
    /// Where it fled from the ground, until it is back.
    void set_flight_start(BodyIndex who, std::optional<Fixed> start);
    [[nodiscard]] std::optional<Fixed> flight_start(BodyIndex who) const {
        return who < flight_starts_.size() ? flight_starts_[who] : std::nullopt;
    }
    [[nodiscard]] bool is_at_kerb(BodyIndex who) const { return walks_[who].mode() == WalkMode::at_kerb; }
    /// Whether stopping here would be in nobody's way.
    [[nodiscard]] bool can_pause(BodyIndex who) const;
    /// Held up on a link with hardly anybody about, so by the ground's edge. The centre line always leads on.
    [[nodiscard]] bool is_snagged(BodyIndex who) const {
        const Walk& walk = walks_[who];
        return walk.blocked >= clock_.cycles_in(0.4F) && traffic_.walkers_on(Graph::strip_of(walk.link)) <= 3;
    }
    /// Whether the ground near someone holds a body's centre, with so many metres to spare.
    [[nodiscard]] bool has_footing(BodyIndex who, Fixed point, double least_depth) const;
    /// Whether nobody could get past it, so that it must not wait there for a companion.
    [[nodiscard]] bool is_in_single_file(BodyIndex who) const;

    [[nodiscard]] bool is_valid() const;
    [[nodiscard]] std::size_t bytes() const;
    template <class A>
    void archive(A& a) {
        a(walks_, trips_, intents_, coasts_, goal_heights_, detours_, flight_starts_);
    }

private:
    [[nodiscard]] bool is_row_valid(BodyIndex who) const;

    const Walkable& walkable_;
    const Ground& ground_;
    const std::vector<Motion>& motions_;
    const CycleClock& clock_;
    FootTraffic& traffic_;
    DangerAvoidance& dangers_;
    std::vector<Walk> walks_;
    std::vector<Trip> trips_;
    std::vector<Intent> intents_;
    std::vector<Coast> coasts_;
    Heights goal_heights_;
    Detours detours_;
    /// Empty until somebody flees into a road.
    std::vector<std::optional<Fixed>> flight_starts_;
};

}  // namespace townsfolk
