#pragma once

#include "focus.hpp"
#include "hosted_bodies.hpp"
#include "navigator.hpp"
#include "newcomers.hpp"
#include "steering.hpp"

namespace townsfolk {

inline constexpr double least_detail = 0.5;

/// Everything that gets bodies from an order to a position.
///
/// People steer about ten times a second. Velocities hold for a whole cycle, so where everybody will be at
/// its end is known at its start. The next velocities are worked out from there, a part in each tick:
/// the cost is spread evenly, yet nobody steers by stale positions.
class Movement {
public:
    Movement(const Walkable& walkable, std::uint64_t seed, int ticks_per_second, double detail);
    Movement(const Movement&) = delete;
    Movement& operator=(const Movement&) = delete;

    void reserve(Index people);
    /// `who` is a number that is free, or the next after all that were ever used.
    void add(BodyIndex who, const Spot& spot, Vec2 facing, float pace);
    void add_placed(BodyIndex who, Location where, Vec2 facing);
    void remove(BodyIndex who);
    /// Someone indoors has no body, and comes out where it went in.
    void set_indoors(BodyIndex who, bool is_indoors);
    /// For a player, or someone fixed to a post.
    void place(BodyIndex who, Location where, Vec2 facing, Vec2 velocity);

    /// For a body that has just been added, and was moving.
    void set_in_motion(BodyIndex who, Vec2 velocity, bool is_in_flight);
    /// Steers everybody without moving them, so that bodies added in motion go on without a check.
    void prepare_first_move(const ParallelFor& parallel_for);
    /// Where it is shown or was reported, which is short of where it will be when the cycle ends.
    [[nodiscard]] Site site_now(BodyIndex who) const;

    void set_moved_by(BodyIndex who, MovedBy moved_by);
    [[nodiscard]] MovedBy moved_by(BodyIndex who) const { return hosted_.moved_by(who); }
    void report(const BodyReport& report) { hosted_.report(report); }
    [[nodiscard]] const HostedBodies& hosted() const { return hosted_; }
    [[nodiscard]] Destination destination_of(BodyIndex who) const {
        return navigator_.host_routing().destination_of(who);
    }
    [[nodiscard]] Site site_of(BodyIndex who) const { return motions_[who].site(); }
    [[nodiscard]] const Walkable& walkable() const { return walkable_; }

    /// After an obstacle has been put down or a gate locked: moves those out who are in it.
    void make_way_for(Index obstacle);

    /// The first part of a tick: its share of moving bodies, reviewing their ways and writing their intents.
    void move_and_decide(const ParallelFor& parallel_for);
    /// The rest: this tick's share of the steering, and of the search for routes. `budget` is the links that
    /// may be looked at in a tick, on average.
    RoutePlanner::Spent steer_and_search(const ParallelFor& parallel_for, int budget);

    Focus& focus() { return focus_; }
    [[nodiscard]] const Focus& focus() const { return focus_; }
    Navigator& navigator() { return navigator_; }
    [[nodiscard]] const Navigator& navigator() const { return navigator_; }
    [[nodiscard]] std::span<const Motion> motions() const { return motions_; }
    [[nodiscard]] Index steered_count() const { return neighbours_.count; }
    /// Visits, once each, everybody outdoors within `reach` metres, and some who are farther or on another
    /// floor.
    void for_each_near(Site centre, float reach, const auto& visit) const {
        for_each_near_while(centre, reach, [] { return true; }, visit);
    }
    /// The same for as long as `wants_more()`.
    void for_each_near_while(Site centre, float reach, const auto& wants_more, const auto& visit) const {
        // The grid is up to two cycles old.
        constexpr float drift = 1.5F;
        const auto visit_if_outdoors = [&](BodyIndex who) {
            if (wants_more() && motions_[who].moved != Moved::absent) visit(who);
        };
        neighbours_.for_each_item_near(centre.at, layer_bit(centre.layer), reach + drift, [&](Index item) {
            if (const BodyIndex who = neighbours_.who[item]; !newcomers_.has(who)) visit_if_outdoors(who);
        });
        for (const BodyIndex who : newcomers_.all()) visit_if_outdoors(who);
        focus_.for_each_mapped_near(centre.at, reach, [&](BodyIndex who) {
            if (wants_more() && is_far(who) && (motions_[who].layers & layer_bit(centre.layer)) != 0)
                visit(who);
        });
    }
    /// From every focus and player.
    [[nodiscard]] bool is_far(BodyIndex who) const { return navigator_.walkers().coast(who).is_far; }
    /// The share of the cycle that is still to come, and its length in seconds.
    [[nodiscard]] float share_to_come() const {
        return static_cast<float>((ticks_per_cycle_ - tick_in_cycle_) % ticks_per_cycle_) /
               static_cast<float>(ticks_per_cycle_);
    }
    [[nodiscard]] float cycle_seconds() const { return seconds_; }
    [[nodiscard]] bool is_valid() const;
    [[nodiscard]] std::size_t bytes() const;

    template <class A>
    void archive(A& a) {
        a(motions_, neighbours_, navigator_, tick_in_cycle_, hosted_, newcomers_, focus_);
    }

private:
    /// The parts of a cycle, in order. Each falls in the tick that holds its sixth of the cycle.
    enum class Part : std::uint8_t { move, review, write_intents, sort, anticipate, keep_apart };
    [[nodiscard]] bool is_due(Part part) const {
        return static_cast<int>(part) * ticks_per_cycle_ / 6 == tick_in_cycle_;
    }
    void move(const ParallelFor& parallel_for);

    void put(BodyIndex who, const Motion& motion, float pace);
    /// For a body that has appeared or jumped, so that no grid has it where it is.
    void note_newcomer(BodyIndex who);

    void step_out_of_obstacle(BodyIndex who, Passer passer);

    const Walkable& walkable_;
    const Ground& ground_;
    int ticks_per_cycle_;
    float seconds_;
    int tick_in_cycle_ = 0;
    SteeringRule rule_;
    std::vector<Motion> motions_;
    Neighbours neighbours_;
    Navigator navigator_;
    Coasting coasting_;
    Focus focus_;
    Mover mover_;
    HostedBodies hosted_;

    Newcomers newcomers_;
    /// Only within `make_way_for`.
    std::vector<BodyIndex> covered_;
};

}  // namespace townsfolk
