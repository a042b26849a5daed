#pragma once

#include "route_search.hpp"
#include "validation.hpp"

namespace townsfolk {

/// What a person's legs have been told to do.
enum class Order : std::uint8_t { stand, wander, go_to, accompany };

/// What they are doing about it just now.
enum class Leg : std::uint8_t {
    none,
    /// Along `Walk::link`, in a lane, to `Walk::aim`.
    on_link,
    /// Straight for `Walk::aim`.
    straight,
    /// To `Walk::aim`, which is the goal.
    last,
    /// Keeping `Walk::lane` metres to the left of a companion and `Walk::turn_at` behind.
    beside,
    /// For `Walk::timer` cycles, in the direction that `Walk::aim` holds.
    giving_way,
    /// Waiting at `Walk::aim` to go on along `Walk::link`. `Walk::turn_at` is negative once it stands.
    at_kerb,
    dash,
    /// Off the ground, making for `Walk::aim`.
    returning
};

/// What someone does before a crossing.
enum class Kerbs : std::uint8_t { ignores, looks, halts };

/// What the parallel part of a cycle found, for the serial part to act on.
enum class Progress : std::uint8_t { under_way, leaving_junction, entering_junction, leg_over };

/// The part of a person's walking that is read in every steering cycle.
struct Walk {
    Fixed aim;
    /// The link that is being walked, or that a straight leg ends with.
    Index link = no_index;
    /// Metres to the left of the link's centre line; on a straight leg, the sine of the angle borne off to
    /// the left.
    float lane = 0;
    /// Metres along the link at which the leg ends; on other legs, the distance from `aim` at which it does.
    float turn_at = 0;
    /// In metres a second: the person's own pace, and the one being kept.
    float pace = 0;
    float speed = 0;
    Leg leg = Leg::none;
    /// Cycles of getting nowhere, less twice those of getting on.
    std::uint8_t blocked = 0;
    std::uint8_t timer = 0;
    Progress progress = Progress::under_way;

    template <class A>
    void archive(A& a) {
        a(aim, link, lane, turn_at, pace, speed, leg, blocked, timer, progress);
        a.require(is_within(lane, -1000, 1000) && is_within(turn_at, -1e6, 1e6) && is_speed(pace) &&
                  is_speed(speed) && leg <= Leg::returning);
    }
};

inline Vec2 borne_off(Vec2 line, float sine) {
    return rotated(line, {std::sqrt(1 - sine * sine), sine});
}

/// The part that is read only when a leg ends, or about once a second.
struct Trip {
    Route route;
    Fixed goal;
    /// The node that the leg leads to, and the link after it if that is known.
    Index node = no_index;
    Index next = no_index;
    Index companion = no_index;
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
    Kerbs kerbs = Kerbs::ignores;
    bool needs_route : 1 = false;
    bool is_queued : 1 = false;
    bool is_before_kerb : 1 = false;
    bool is_routed_by_host : 1 = false;

    template <class A>
    void archive(A& a) {
        std::array<bool, 4> flags{needs_route, is_queued, is_before_kerb, is_routed_by_host};
        a(route, goal, node, next, companion, avoid, order, goal_layer, tolerance, lane_taste, place_in_group,
          patience, kerbs, flags);
        a.require(order <= Order::accompany && is_layer(goal_layer));
        needs_route = flags[0];
        is_queued = flags[1];
        is_before_kerb = flags[2];
        is_routed_by_host = flags[3];
    }
};

/// `path_ended` is for a wanderer who has come to open ground with no path on. `barred` is no route for
/// dangers. `displaced` is for someone who stood, and whom the host has carried off.
enum class WalkOutcome : std::uint8_t {
    arrived,
    no_route,
    stuck,
    path_ended,
    barred,
    interrupted,
    displaced
};

struct WalkReport {
    /// `no_index` if the person has had a new order since.
    Index who = 0;
    WalkOutcome outcome = WalkOutcome::arrived;

    template <class A>
    void archive(A& a) {
        a(who, outcome);
    }
};

}  // namespace townsfolk
