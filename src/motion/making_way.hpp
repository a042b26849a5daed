#pragma once

#include <vector>
#include "neighbours.hpp"
#include "walk_orders.hpp"

namespace townsfolk {

/// Someone who only stands, or sits, steps aside for someone who cannot get past. Those who lie are stepped
/// over.
class MakingWay {
public:
    MakingWay(const Walkable& walkable, const std::vector<Motion>& motions, const Neighbours& neighbours,
              const CycleClock& clock, Walkers& walkers, const DangerAvoidance& dangers,
              std::vector<WalkReport>& reports)
        : walkable_(walkable),
          motions_(motions),
          neighbours_(neighbours),
          clock_(clock),
          walkers_(walkers),
          dangers_(dangers),
          reports_(reports) {}

    void reserve(Index people) { movers_.reserve(64 + people / 16); }
    void forget(BodyIndex who) {
        std::erase_if(movers_, [&](const Mover& mover) { return mover.who == who; });
    }
    /// For someone who is held up. False if nobody is in its way who could move.
    bool ask(BodyIndex who, Vec2 route);
    /// Overwrites the intents of those who make way. Once a steering cycle.
    void write_intents();
    /// It has left its seat or the like for a moment.
    [[nodiscard]] bool is_on_its_feet(BodyIndex who) const {
        return walkers_.trip(who).is_making_way && !walkers_.trip(who).is_lying;
    }

    [[nodiscard]] bool is_valid() const {
        return std::ranges::all_of(movers_, [&](const Mover& mover) {
            return mover.who < motions_.size() && mover.asker < motions_.size();
        });
    }
    template <class A>
    void archive(A& a) {
        a(movers_);
    }

private:
    struct Mover {
        BodyIndex who;
        BodyIndex asker;
        Fixed spot;
        /// Where it was. Only someone who was pinned there goes back.
        Fixed home;
        Vec2 facing;
        std::uint16_t cycles = 0;
        bool was_pinned = false;
        bool is_going_back = false;

        template <class A>
        void archive(A& a) {
            a(who, asker, spot, home, facing, cycles, was_pinned, is_going_back);
            a.require(is_direction(facing));
        }
    };

    [[nodiscard]] bool is_at_rest(BodyIndex who) const;
    [[nodiscard]] std::optional<Fixed> spot_aside(BodyIndex who, BodyIndex asker, Vec2 route) const;
    [[nodiscard]] bool is_still_wanted(const Mover& mover) const;
    /// False once it is over.
    bool write_intent(Mover& mover);
    /// By value, since it may add to `movers_`.
    void pass_on(Mover mover);

    const Walkable& walkable_;
    const std::vector<Motion>& motions_;
    const Neighbours& neighbours_;
    const CycleClock& clock_;
    Walkers& walkers_;
    const DangerAvoidance& dangers_;
    std::vector<WalkReport>& reports_;
    std::vector<Mover> movers_;
};

}  // namespace townsfolk
