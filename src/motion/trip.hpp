#pragma once

#include "indexes.hpp"
#include "route_search.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Where a person has been told to walk.
enum class Order : std::uint8_t { stand, wander, go_to, accompany };

/// What someone does before a crossing.
enum class KerbRule : std::uint8_t { ignores, looks, halts };

/// Notices someone who goes to and fro, whatever the cause.
struct Dither {
    static constexpr int about_turn = 6;

    /// Where its last stride ended, and that stride's direction in hundredths.
    Fixed at;
    std::array<std::int8_t, 2> stride{};
    /// Grows with each about-turn, and fades.
    std::uint8_t score = 0;

    /// About so many seconds after the last call. Whether it has just turned back.
    bool note(Fixed now, int seconds) {
        score = static_cast<std::uint8_t>(std::max(0, score - seconds));
        const Vec2 way = offset(at, now);
        if (length(way) < 0.2F) return false;
        const Vec2 heading = unit(way) * 100.0F;
        const bool has_turned =
            dot(heading, {static_cast<float>(stride[0]), static_cast<float>(stride[1])}) < -3000;
        if (has_turned) score = static_cast<std::uint8_t>(std::min(score + about_turn, 100));
        at = now;
        stride = {static_cast<std::int8_t>(heading.x), static_cast<std::int8_t>(heading.y)};
        return has_turned;
    }

    template <class A>
    void archive(A& a) {
        a(at, stride, score);
    }
};

/// The part of a person's walking that is read only when its mode changes, or about once a second.
struct Trip {
    /// Values of `tolerance`. Below the first a person slows down for the goal; from the second, passing it
    /// is arriving.
    static constexpr std::uint8_t strolling_tolerance = 5;
    static constexpr std::uint8_t passing_tolerance = 15;

    Route route;
    Fixed goal;
    Dither dither{};
    /// The node that it is bound for, and the link after it if that is known.
    Index node = no_index;
    Index next = no_index;
    BodyIndex leader = no_body;
    /// Metres that it keeps behind a leader.
    float gap_behind = 0;
    AvoidList avoid{no_index, no_index};
    Order order = Order::stand;
    std::int8_t goal_layer = 0;
    /// How near the goal is near enough, in tenths of a metre.
    std::uint8_t tolerance = 0;
    /// From 0, at the kerb on the side kept to, up to 255, towards the middle.
    std::uint8_t lane_taste = 0;
    /// Among companions: 1 is next to the leader, and so on.
    std::uint8_t place_in_group = 0;
    /// Reviews until the route may be searched again for a reason of comfort.
    std::uint8_t patience = 0;
    KerbRule kerbs = KerbRule::ignores;
    bool needs_route : 1 = false;
    bool is_queued : 1 = false;
    bool is_before_kerb : 1 = false;
    bool is_routed_by_host : 1 = false;
    /// For its next search, as `RouteRequest::is_wary`.
    bool is_wary : 1 = false;
    /// If a danger holds its goal, it goes as near as is safe.
    bool stops_at_danger : 1 = false;
    /// It cannot get out of the way, but can be stepped over.
    bool is_lying : 1 = false;
    bool is_making_way : 1 = false;
    /// A search is under way for the route that it last asked for.
    bool is_searched_for = false;

    [[nodiscard]] float tolerance_in_metres() const { return static_cast<float>(tolerance) / 10; }
    [[nodiscard]] bool arrives_in_passing() const { return tolerance >= passing_tolerance; }
    [[nodiscard]] bool is_on_last_link() const {
        return next == no_index && route.empty() && route.ending() == Route::Ending::on_last_link;
    }

    /// Only while `Walk::leads_to_node`. False if it has stopped at `most`.
    bool for_each_corner(const Graph& graph, const auto& visit, Index most = no_index) const {
        Route rest = route;
        Index corner = node;
        for (Index link = next; link != no_index;) {
            if (most-- == 0) return false;
            visit(graph.nodes[corner].at);
            corner = graph.links[link].to;
            link = rest.empty() ? no_index : rest.pop(graph, corner, link);
        }
        if (rest.ending() != Route::Ending::on_last_link) visit(graph.nodes[corner].at);
        if (rest.ending() != Route::Ending::short_of_goal && rest.ending() != Route::Ending::on_detour)
            visit(goal);
        return true;
    }

    template <class A>
    void archive(A& a) {
        std::array<bool, 8> flags{needs_route, is_queued,       is_before_kerb, is_routed_by_host,
                                  is_wary,     stops_at_danger, is_lying,       is_making_way};
        a(route, goal, dither, node, next, leader, gap_behind, avoid, order, goal_layer, tolerance,
          lane_taste, place_in_group, patience, kerbs, flags, is_searched_for);
        a.require(order <= Order::accompany && is_layer(goal_layer) && is_within(gap_behind, -1e6, 1e6));
        needs_route = flags[0];
        is_queued = flags[1];
        is_before_kerb = flags[2];
        is_routed_by_host = flags[3];
        is_wary = flags[4];
        stops_at_danger = flags[5];
        is_lying = flags[6];
        is_making_way = flags[7];
    }
};

/// `path_ended` is for a wanderer who has come to open ground with no path on. `barred` is no route for
/// dangers. `displaced` is for someone who stood, and has been moved from its place. `made_way` comes when
/// someone steps aside, and when that is over. `parted` is for a companion with no way to its leader.
enum class WalkOutcome : std::uint8_t {
    arrived,
    no_route,
    stuck,
    path_ended,
    barred,
    interrupted,
    displaced,
    made_way,
    parted
};

struct WalkReport {
    /// `no_body` if the person has had a new order since.
    BodyIndex who = no_body;
    WalkOutcome outcome = WalkOutcome::arrived;

    template <class A>
    void archive(A& a) {
        a(who, outcome);
    }
};

}  // namespace townsfolk
