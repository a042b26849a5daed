#pragma once

#include <vector>

#include "host_routing.hpp"
#include "leader_following.hpp"
#include "route_follower.hpp"

namespace townsfolk {

/// Takes orders (go there, wander, walk with her), starts the mode that each calls for, and reports its end.
class WalkOrders {
public:
    WalkOrders(const Walkable& walkable, const std::vector<Motion>& motions, const CycleClock& clock,
               Walkers& walkers, DangerAvoidance& dangers, RoutePlanner& planner, RouteFollower& routes,
               LeaderFollowing& following, HostRouting& host)
        : walkable_(walkable),
          motions_(motions),
          clock_(clock),
          walkers_(walkers),
          dangers_(dangers),
          planner_(planner),
          routes_(routes),
          following_(following),
          host_(host) {}

    void reserve(Index people) { reports_.reserve(people); }

    void stand(BodyIndex who);
    /// Stops at once, even in flight, though not on an off-mesh link. Off the ground, it stays there until
    /// its next order to go.
    void halt(BodyIndex who);
    /// Nobody can push someone who stands, until its next order.
    void pin(BodyIndex who) { walkers_.intent(who).give = give::none; }
    /// For a pinned body that could not get up to let somebody by.
    void lie_down(BodyIndex who) { walkers_.trip(who).is_lying = true; }
    /// Turns someone who stands.
    void face(BodyIndex who, Vec2 direction) {
        walkers_.intent(who).direction = direction;
        walkers_.wake(who);
    }
    /// Coming within `tolerance` metres is arriving. Below 0.5 m the person slows down for the goal. From 1.5
    /// m, passing by on the goal's path is arriving too, and the person strolls on while the route is found.
    void go_to(BodyIndex who, const Spot& goal, float tolerance, bool stops_at_danger = false);
    /// Chance picks each turn. False, and the person stands, if there is no path underfoot.
    bool wander(BodyIndex who);
    void accompany(BodyIndex who, BodyIndex leader, std::uint8_t place_in_group);
    /// Runs straight, with at most that leeway, then returns to the ground and to the order.
    void dash(BodyIndex who, Vec2 velocity, float seconds, Leeway most = Leeway::anywhere);
    /// None where there are heights to fall from, nor where that would be a way round a locked gate or a
    /// wall.
    [[nodiscard]] Leeway leeway_for(BodyIndex who, float metres, Leeway most) const;

    void set_pace(BodyIndex who, float pace) { walkers_.walk(who).pace = walkers_.walk(who).speed = pace; }
    /// For this cycle, walks at a share of its pace.
    void hold_back(BodyIndex who, float share);
    void set_kerbs(BodyIndex who, KerbRule kerbs) { walkers_.trip(who).kerbs = kerbs; }
    /// In place of those that it kept out of before. With a new one, it thinks again about its way.
    void avoid(BodyIndex who, const Dangers& dangers);

    /// From now on its orders go to the host, or no longer do.
    void set_routed_by_host(BodyIndex who, bool is_routed);
    void answer(Ticket ticket, Answer answer);

    /// Takes up its order from wherever the body is, unless it is in flight.
    void resume(BodyIndex who);
    /// The same for a body that has jumped, so that nothing of its way so far holds.
    void start_afresh(BodyIndex who);
    /// After a dash. Once there, it takes up its order.
    void return_to_ground(BodyIndex who);
    void finish(BodyIndex who, WalkOutcome outcome);
    /// Reports it as stuck.
    void give_up(BodyIndex who);
    /// What has happened since the caller last cleared it.
    std::vector<WalkReport>& reports() { return reports_; }

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(reports_);
    }

private:
    void set_order(BodyIndex who, Order order);
    void resume_with_host(BodyIndex who);

    const Walkable& walkable_;
    const std::vector<Motion>& motions_;
    const CycleClock& clock_;
    Walkers& walkers_;
    DangerAvoidance& dangers_;
    RoutePlanner& planner_;
    RouteFollower& routes_;
    LeaderFollowing& following_;
    HostRouting& host_;
    std::vector<WalkReport> reports_;
};

}  // namespace townsfolk
