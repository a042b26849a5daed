#pragma once

#include "neighbours.hpp"
#include "route_planner.hpp"
#include "walkable.hpp"

namespace townsfolk {

/// What someone tries when it gets nowhere.
class StuckRecovery {
public:
    StuckRecovery(const Walkable& walkable, const std::vector<Motion>& motions, const Neighbours& neighbours,
                  const CycleClock& clock, Walkers& walkers, RoutePlanner& planner, std::uint64_t seed)
        : walkable_(walkable),
          ground_(walkable.ground),
          motions_(motions),
          neighbours_(neighbours),
          clock_(clock),
          walkers_(walkers),
          planner_(planner),
          seed_(seed) {}

    /// Whether the goal is as near as it can be got, because others stand on it or have settled round it.
    [[nodiscard]] bool can_settle(BodyIndex who) const;
    /// Backs off before an opponent, for as long as there is no room to let it by. False if it does not.
    bool give_way(BodyIndex who);
    /// Someone who gets nowhere with few others walking about, even by a new route, is caught in a nook: of
    /// the ground, or of people who stand. A step away frees it. False if it takes none.
    bool step_out_of_nook(BodyIndex who);
    /// Off the paths there are no lanes, so those who are held up face to face each bear to their own side.
    void keep_to_side(BodyIndex who);
    /// Whether someone who cannot be asked to move, such as a player, shuts a path that it has not yet tried
    /// to avoid.
    [[nodiscard]] bool is_shut_out(BodyIndex who) const;
    /// Stands still for a few seconds, and then starts afresh.
    void pause(BodyIndex who);

private:
    [[nodiscard]] BodyIndex opponent_of(BodyIndex who, Vec2 direction, float most_alike) const;
    [[nodiscard]] bool is_in_tight_spot(BodyIndex who) const;
    void back_off(BodyIndex who, Vec2 direction, float seconds);

    const Walkable& walkable_;
    const Ground& ground_;
    const std::vector<Motion>& motions_;
    const Neighbours& neighbours_;
    const CycleClock& clock_;
    Walkers& walkers_;
    RoutePlanner& planner_;
    std::uint64_t seed_;
};

}  // namespace townsfolk
