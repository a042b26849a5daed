#pragma once

#include <vector>
#include "making_way.hpp"
#include "neighbours.hpp"
#include "passage.hpp"
#include "walk_orders.hpp"

namespace townsfolk {

/// Has people take turns at gaps that are one person wide. A gap is found when somebody comes to it, so it
/// may be of any kind of ground, or between obstacles. Those who wait or back out keep their modes, and only
/// their intents are overwritten.
class TurnTaking {
public:
    TurnTaking(const Walkable& walkable, const std::vector<Motion>& motions, const Neighbours& neighbours,
               const CycleClock& clock, Walkers& walkers, const DangerAvoidance& dangers, WalkOrders& orders,
               MakingWay& making_way)
        : walkable_(walkable),
          motions_(motions),
          neighbours_(neighbours),
          clock_(clock),
          walkers_(walkers),
          dangers_(dangers),
          orders_(orders),
          making_way_(making_way) {}

    void reserve(Index people);
    void forget(BodyIndex who) {
        std::erase_if(waiters_, [&](const Waiter& waiter) { return waiter.who == who; });
    }
    /// For someone who walks: notes the gap that it is in or is coming to. About once a second.
    void look_for_gap(BodyIndex who);
    /// Whether a link is a path on which two cannot pass. It takes `no_index` too.
    [[nodiscard]] bool is_narrow(Index link) const;
    /// Once a steering cycle, after the other intents have been written.
    void write_intents();

    enum class State : std::uint8_t { free, waiting, backing_out };
    [[nodiscard]] State state_of(BodyIndex who) const;

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(gaps_, waiters_, admitted_);
    }

private:
    struct Gap {
        Passage passage;
        /// Where it was traced from.
        Site start;
        /// The end from which it is walked just now.
        Index open_end = 0;
        // These count cycles: when the others began to wait, or 0; and when somebody was last near.
        std::uint32_t wanted_since = 0;
        std::uint32_t last_used = 0;

        /// An obstacle has come or gone, so its row is free.
        bool is_gone = false;

        template <class A>
        void archive(A& a) {
            a(passage, start, open_end, wanted_since, last_used, is_gone);
            a.require(open_end <= 1);
        }
    };
    struct Waiter {
        BodyIndex who;
        Index gap = 0;
        /// Where it waits, or backs out to.
        Index end = 0;
        Fixed spot;
        /// What it had been told. With another order it is free.
        Order order = Order::stand;
        Fixed goal;
        std::uint32_t since = 0;
        std::uint8_t cycles_held_up = 0;
        bool is_inside = false;
        bool has_backed_out = false;
        /// It was only in the way, and is free once it is not.
        bool is_ushered = false;
        /// While it is inside, the metres to the mouth from the point that it makes for.
        float aim_depth = 1000;

        template <class A>
        void archive(A& a) {
            a(who, gap, end, spot, order, goal, since, cycles_held_up, is_inside, has_backed_out, is_ushered,
              aim_depth);
            a.require(end <= 1 && is_within(aim_depth, -1000, 1000));
        }
    };
    /// It has waited, so the turn lasts until it is in.
    struct Admitted {
        BodyIndex who;
        std::uint32_t until = 0;

        template <class A>
        void archive(A& a) {
            a(who, until);
        }
    };
    /// Someone in a gap or near it who does not wait.
    struct User {
        BodyIndex who;
        /// The end that it comes from; `no_index` for someone who stands inside.
        Index end = no_index;
        /// How far in it is, in metres; below 0 before the mouth.
        float depth = 0;
        bool is_admitted = false;
    };

    /// Who wants a gap, by the end that they come from.
    struct Demand {
        /// How far those inside would have to back out, and how many would be in their way.
        std::array<float, 2> inside{};
        std::array<float, 2> pressing{};
        /// Metres to the first of those outside.
        std::array<float, 2> nearest{1e9F, 1e9F};
        Index backs_out_to = no_index;
        /// Someone who has been let in has yet to get there.
        bool is_expected = false;
    };

    [[nodiscard]] Demand demand_for(Index number) const;
    void note_gap(BodyIndex who, Site site);
    [[nodiscard]] std::optional<User> user_of(const Gap& gap, BodyIndex who) const;
    [[nodiscard]] bool leads_in(BodyIndex who, const Passage& passage, Index end) const;
    [[nodiscard]] Index end_come_from(BodyIndex who, const Gap& gap, const Passage::Position& position) const;
    [[nodiscard]] bool is_way_out(BodyIndex who, const Passage& passage, Index end) const;
    void list_users(Index gap);
    void usher_standers(Index gap);
    void clear_way(Index gap, const User& user);
    /// Returns whether those at the open end may still go in.
    bool choose_open_end(Index number);
    void review(Index number);
    void hold(BodyIndex who, Index gap, Index end, bool is_inside);
    void release(const Waiter& waiter);
    [[nodiscard]] Fixed waiting_spot(const Waiter& waiter) const;
    /// False once it is free.
    bool write_intent(Waiter& waiter);

    const Walkable& walkable_;
    const std::vector<Motion>& motions_;
    const Neighbours& neighbours_;
    const CycleClock& clock_;
    Walkers& walkers_;
    const DangerAvoidance& dangers_;
    WalkOrders& orders_;
    MakingWay& making_way_;
    std::vector<Gap> gaps_;
    std::vector<Waiter> waiters_;
    std::vector<Admitted> admitted_;
    /// Only within `review`.
    std::vector<User> users_;
};

}  // namespace townsfolk
