#pragma once

#include "neighbours.hpp"
#include "route_planner.hpp"
#include "walkable.hpp"

namespace townsfolk {

/// Keeps companions in formation with their leader: abreast, and in file where it is tight.
class LeaderFollowing {
public:
    LeaderFollowing(const Walkable& walkable, const std::vector<Motion>& motions,
                    const Neighbours& neighbours, const CycleClock& clock, Walkers& walkers,
                    RoutePlanner& planner)
        : walkable_(walkable),
          ground_(walkable.ground),
          motions_(motions),
          neighbours_(neighbours),
          clock_(clock),
          walkers_(walkers),
          planner_(planner) {}

    /// Picks its place, or asks for a route to a leader that it has lost. About once a second.
    void review(BodyIndex who);
    /// The same for someone who keeps up, which changes only its own row. False, and no change, if it does
    /// not.
    bool review_if_in_step(BodyIndex who);
    /// It is a companion who has yet to get over a link that its leader has left.
    [[nodiscard]] bool is_awaited_at_link(BodyIndex who) const;
    /// For someone in formation.
    void write_intent(BodyIndex who);

private:
    void take_place(BodyIndex who);
    [[nodiscard]] bool is_on_other_floor(BodyIndex who, const Motion& lead) const;
    [[nodiscard]] bool has_room_beside(BodyIndex leader, float aside) const;
    [[nodiscard]] bool is_fenced_off_from(BodyIndex who, const Motion& lead) const;

    const Walkable& walkable_;
    const Ground& ground_;
    const std::vector<Motion>& motions_;
    const Neighbours& neighbours_;
    const CycleClock& clock_;
    Walkers& walkers_;
    RoutePlanner& planner_;
};

}  // namespace townsfolk
