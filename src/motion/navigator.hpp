#pragma once

#include <span>
#include <vector>

#include "intent_writer.hpp"
#include "making_way.hpp"
#include "off_mesh_travel.hpp"
#include "row_sieve.hpp"
#include "stuck_recovery.hpp"
#include "turn_taking.hpp"
#include "walk_orders.hpp"

namespace townsfolk {

/// Holds the parts that turn orders into intents, and runs them through a steering cycle. It moves nobody.
class Navigator {
public:
    /// It reads `motions` and `neighbours`, which must outlive it. `seconds` is a steering cycle.
    Navigator(const Walkable& walkable, const std::vector<Motion>& motions, const Neighbours& neighbours,
              std::uint64_t seed, float seconds);
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;

    void reserve(Index people);
    /// Takes on a body that has been put in `motions`.
    void add(BodyIndex who, float pace);

    /// Links that searches may look at in a tick: usually, and while many people wait.
    struct RouteBudget {
        int usual = 0;
        int most = 0;
    };
    /// Searches for waiting routes in order of asking. The first round of searches runs beside
    /// `for_each_chunk(count, work)`, which must touch nothing of the navigator's.
    RoutePlanner::Spent search_routes(const ParallelFor& parallel_for, RouteBudget budget, Index count,
                                      const auto& work) {
        RoutePlanner::Spent spent;
        for (;;) {
            const int left = (planner_.has_long_queue() ? budget.most : budget.usual) - spent.links;
            const Index searches = left > 0 ? planner_.begin_round(budget.most) : 0;
            const int share = std::min(RoutePlanner::longest_round,
                                       1 + (left - 1) / std::max(1, static_cast<int>(searches)));
            for_each_chunk_beside(
                parallel_for, std::exchange(count, 0), searches,
                [&](Index task) { planner_.search(task, share); }, work);
            if (searches == 0) return spent;
            const RoutePlanner::Spent more =
                planner_.end_round([&](const RoutePlanner::Reply& reply) { take(reply); });
            spent = {spent.links + more.links, spent.seconds + more.seconds};
        }
    }
    void search_all_routes(const ParallelFor& parallel_for) {
        constexpr int plenty = 1 << 28;
        while (search_routes(parallel_for, {plenty, plenty}, 0, [](Index, Index) {}).links > 0) continue;
    }
    /// These two once a steering cycle, in this order. The first has a tenth of the people think again.
    void review(const ParallelFor& parallel_for);
    void write_intents(const ParallelFor& parallel_for);
    [[nodiscard]] std::span<const Intent> intents() const { return walkers_.intents(); }
    [[nodiscard]] std::uint32_t cycle() const { return clock_.cycle; }
    [[nodiscard]] const CycleClock& clock() const { return clock_; }
    void set_cycle(std::uint32_t cycle) { clock_.cycle = cycle; }

    WalkOrders& orders() { return orders_; }
    Walkers& walkers() { return walkers_; }
    [[nodiscard]] const Walkers& walkers() const { return walkers_; }
    FootTraffic& traffic() { return traffic_; }
    [[nodiscard]] const DangerAvoidance& dangers() const { return dangers_; }
    CrossingSignals& signals() { return crossing_.signals(); }
    [[nodiscard]] const CrossingSignals& signals() const { return crossing_.signals(); }
    OffMeshTravel& links() { return links_; }
    [[nodiscard]] const OffMeshTravel& links() const { return links_; }
    MakingWay& making_way() { return making_way_; }
    [[nodiscard]] const LeaderFollowing& following() const { return following_; }
    [[nodiscard]] const MakingWay& making_way() const { return making_way_; }
    [[nodiscard]] const TurnTaking& turns() const { return turns_; }
    HostRouting& host_routing() { return host_routing_; }
    [[nodiscard]] const HostRouting& host_routing() const { return host_routing_; }

    [[nodiscard]] bool is_valid() const;
    [[nodiscard]] std::size_t bytes() const { return walkers_.bytes() + planner_.bytes(); }
    template <class A>
    void archive(A& a) {
        a(clock_.cycle, traffic_, dangers_, walkers_, planner_, crossing_, host_routing_, links_, orders_,
          making_way_, turns_);
    }

private:
    void take(const RoutePlanner::Reply& reply);
    /// The part of `review` that is left for someone with nothing amiss, which changes only its own row.
    /// False, and no change, for anybody else.
    bool review_if_calm(BodyIndex who);
    void review(BodyIndex who);
    [[nodiscard]] int seconds_between_reviews(BodyIndex who) const;
    void pick_up_pace(BodyIndex who);
    /// False unless it has been going to and fro.
    bool stop_dithering(BodyIndex who);
    void act_on_progress(BodyIndex who);
    void end_mode(BodyIndex who);
    void act_on(BodyIndex who, RouteFollower::Status status);

    const Graph& graph_;
    const std::vector<Motion>& motions_;
    std::uint64_t seed_;

    // Each part uses only those above it.
    CycleClock clock_;
    FootTraffic traffic_;
    DangerAvoidance dangers_;
    Walkers walkers_;
    CrowdAvoidance crowds_;
    RoutePlanner planner_;
    RoadCrossing crossing_;
    OffMeshTravel links_;
    RouteFollower routes_;
    LeaderFollowing following_;
    StuckRecovery recovery_;
    HostRouting host_routing_;
    IntentWriter intent_writer_;
    WalkOrders orders_;
    MakingWay making_way_;
    TurnTaking turns_;

    RowSieve<BodyIndex> reviewed_;
    /// Those with progress to act on, from the start of each chunk, and how many each has.
    std::vector<BodyIndex> eventful_;
    std::vector<Index> eventful_counts_;
};

}  // namespace townsfolk
