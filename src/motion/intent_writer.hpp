#pragma once

#include "leader_following.hpp"
#include "link_walking.hpp"
#include "road_crossing.hpp"

namespace townsfolk {

/// Turns each person's mode into an intent, and notes its `Progress`. It writes only that person's row, so
/// ranges can run in parallel.
class IntentWriter {
public:
    IntentWriter(const Ground& ground, const std::vector<Motion>& motions, const Neighbours& neighbours,
                 const CycleClock& clock, Walkers& walkers, const FootTraffic& traffic,
                 DangerAvoidance& dangers, RoadCrossing& crossing, LeaderFollowing& following)
        : graph_(ground.graph),
          motions_(motions),
          neighbours_(neighbours),
          clock_(clock),
          walkers_(walkers),
          traffic_(traffic),
          dangers_(dangers),
          crossing_(crossing),
          following_(following),
          kept_side_(sign_of(ground.keep)) {}

    /// For one chunk. It also counts who is blocked, so once a steering cycle for each. Those with any
    /// progress to act on are written to `eventful`; it returns how many.
    Index write_range(BodyIndex first, BodyIndex last, std::span<BodyIndex> eventful);
    /// For someone whose mode has changed since.
    void write_again(BodyIndex who);

private:
    void write_on_links(const BodyList& bodies, bool counts_blocked);
    /// For the few on a link who have more to mind than their lane.
    void mind_the_way(BodyIndex who, std::int32_t findings);
    void write_others(const BodyList& bodies, const auto& write);
    void finish_off_link(BodyIndex who);
    void write_off_link(BodyIndex who, const Motion& motion, Walk& walk, Intent& intent);
    void write_straight(BodyIndex who, const Motion& motion, Walk& walk, Intent& intent);
    [[nodiscard]] bool is_past_node(BodyIndex who) const;
    [[nodiscard]] bool can_step(BodyIndex who, Vec2 way, Vec2 onward) const;
    void step_round_corner(BodyIndex who);
    void step_round_standers(BodyIndex who, Vec2 route, float farthest);

    const Graph& graph_;
    const std::vector<Motion>& motions_;
    const Neighbours& neighbours_;
    const CycleClock& clock_;
    Walkers& walkers_;
    const FootTraffic& traffic_;
    DangerAvoidance& dangers_;
    RoadCrossing& crossing_;
    LeaderFollowing& following_;
    float kept_side_;
};

}  // namespace townsfolk
