#pragma once

#include "crowd_avoidance.hpp"
#include "off_mesh_travel.hpp"
#include "road_crossing.hpp"
#include "route_planner.hpp"
#include "walkable.hpp"

namespace townsfolk {

/// Takes people from link to link: by their route, or by chance if they have none.
class RouteFollower {
public:
    RouteFollower(const Walkable& walkable, const std::vector<Motion>& motions, const CycleClock& clock,
                  Walkers& walkers, const FootTraffic& traffic, const DangerAvoidance& dangers,
                  RoutePlanner& planner, RoadCrossing& crossing, OffMeshTravel& links, std::uint64_t seed)
        : walkable_(walkable),
          ground_(walkable.ground),
          graph_(ground_.graph),
          motions_(motions),
          clock_(clock),
          walkers_(walkers),
          traffic_(traffic),
          dangers_(dangers),
          planner_(planner),
          crossing_(crossing),
          links_(links),
          seed_(seed) {}

    enum class Status : std::uint8_t { under_way, arrived, path_ended, way_closed };

    void take_route(BodyIndex who, const FoundRoute& found);
    /// Starts along the path underfoot, choosing turns by chance. False if there is none.
    bool join_path(BodyIndex who);
    /// For someone who has reached the node or the kerb that it was bound for.
    Status advance(BodyIndex who);
    /// Takes aim again, and asks for a new route if this one has gone wrong. About once a second.
    Status review(BodyIndex who, const CrowdAvoidance& crowds);
    /// For someone on a link who is not held up: whether `review` could do no more than `keep_lane`.
    [[nodiscard]] bool has_plain_way(BodyIndex who) const;
    /// It changes only that person's row.
    void keep_lane(BodyIndex who);
    /// For someone who is held up. True if that is by the queue for its off-mesh link, which it then joins.
    bool join_queue_ahead(BodyIndex who);

    /// False only if the route is known, and keeps well clear of them.
    [[nodiscard]] bool may_meet(BodyIndex who, const Dangers& dangers) const;

private:
    void begin_link(BodyIndex who, Index link);
    void head_for_node(BodyIndex who, Index node, Index link);
    void head_for_goal(BodyIndex who, Index link);
    void head_for_waypoint(BodyIndex who);
    /// It goes on from the last waypoint.
    void end_detour(BodyIndex who);
    [[nodiscard]] bool sees(BodyIndex who, Site site) const;
    /// What a straight walk is for, and what comes after that if it is straight too.
    [[nodiscard]] Site target_of(BodyIndex who) const;
    [[nodiscard]] std::optional<Site> target_after(BodyIndex who) const;
    bool close_in(BodyIndex who);
    /// Whether an obstacle or a closure stops it on a path's link, beyond so many metres along.
    [[nodiscard]] bool is_barred(BodyIndex who, Index link, float from) const;
    [[nodiscard]] bool is_way_closed(BodyIndex who);
    [[nodiscard]] bool is_off_its_link(BodyIndex who) const;
    [[nodiscard]] bool is_crowded_ahead(BodyIndex who) const;
    void aim_along_link(BodyIndex who);
    /// As `sees`, but also over paths.
    [[nodiscard]] bool has_straight_way(BodyIndex who, Site site) const;
    void slow_for_sharp_turn(BodyIndex who);
    void aim_at_node(BodyIndex who);
    void cut_corners(BodyIndex who);
    [[nodiscard]] Index choose_next(BodyIndex who, Index node, Index arrival);
    [[nodiscard]] Index choose_by_chance(BodyIndex who, Index node, Index arrival) const;
    [[nodiscard]] float lane_on(BodyIndex who, Index link) const;

    const Walkable& walkable_;
    const Ground& ground_;
    const Graph& graph_;
    const std::vector<Motion>& motions_;
    const CycleClock& clock_;
    Walkers& walkers_;
    const FootTraffic& traffic_;
    const DangerAvoidance& dangers_;
    RoutePlanner& planner_;
    RoadCrossing& crossing_;
    OffMeshTravel& links_;
    std::uint64_t seed_;
};

}  // namespace townsfolk
