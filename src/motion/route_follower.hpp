#pragma once

#include "crowd_avoidance.hpp"
#include "road_crossing.hpp"
#include "route_planner.hpp"

namespace townsfolk {

/// Takes people from link to link: by their route, or by chance if they have none.
class RouteFollower {
public:
    RouteFollower(const Ground& ground, const std::vector<Motion>& motions, const CycleClock& clock,
                  Walkers& walkers, const FootTraffic& traffic, const DangerAvoidance& dangers,
                  RoutePlanner& planner, RoadCrossing& crossing, std::uint64_t seed)
        : ground_(ground),
          graph_(ground.graph),
          motions_(motions),
          clock_(clock),
          walkers_(walkers),
          traffic_(traffic),
          dangers_(dangers),
          planner_(planner),
          crossing_(crossing),
          seed_(seed) {}

    enum class Status : std::uint8_t { under_way, arrived, path_ended, way_closed };

    void take_route(BodyIndex who, const FoundRoute& found);
    /// Starts along the path underfoot, choosing turns by chance. False if there is none.
    bool join_path(BodyIndex who);
    /// For someone who has reached the node or the kerb that it was bound for.
    Status advance(BodyIndex who);
    /// Takes aim again, and asks for a new route if this one has gone wrong. About once a second.
    Status review(BodyIndex who, const CrowdAvoidance& crowds);
    /// False only if the route is known, and keeps well clear of them.
    [[nodiscard]] bool may_meet(BodyIndex who, const Dangers& dangers) const;

private:
    void begin_link(BodyIndex who, Index link);
    void head_for_node(BodyIndex who, Index node, Index link);
    void head_for_goal(BodyIndex who, Index link);
    void aim_along_link(BodyIndex who);
    void aim_at_node(BodyIndex who);
    void cut_corners(BodyIndex who);
    [[nodiscard]] Index choose_next(BodyIndex who, Index node, Index arrival);
    [[nodiscard]] Index choose_by_chance(BodyIndex who, Index node, Index arrival) const;
    [[nodiscard]] float lane_on(BodyIndex who, Index link) const;

    const Ground& ground_;
    const Graph& graph_;
    const std::vector<Motion>& motions_;
    const CycleClock& clock_;
    Walkers& walkers_;
    const FootTraffic& traffic_;
    const DangerAvoidance& dangers_;
    RoutePlanner& planner_;
    RoadCrossing& crossing_;
    std::uint64_t seed_;
};

}  // namespace townsfolk
