#pragma once

#include "walkers.hpp"

namespace townsfolk {

/// Moves those who are far from every focus. Each takes a step as anybody does, but at the velocity that it
/// wants, and then keeps that for as long as its way is plain. All of it changes only that person's row.
class Coasting {
public:
    Coasting(const Walkable& walkable, Walkers& walkers, const FootTraffic& traffic,
             const DangerAvoidance& dangers, float seconds)
        : walkable_(walkable),
          ground_(walkable.ground),
          walkers_(walkers),
          traffic_(traffic),
          dangers_(dangers),
          seconds_(seconds) {}

    /// The most metres that anybody goes without thinking again.
    static constexpr float farthest = 4;

    std::span<Coast> coasts() { return walkers_.edit_coasts(); }
    void prefetch_for(BodyIndex who) const;
    /// In place of steering: what it wants, less what a crowd on its path would take off.
    [[nodiscard]] Vec2 velocity_for(BodyIndex who, const Motion& motion) const;
    /// After it has taken a step.
    void begin(BodyIndex who, Motion& motion);
    void go_on(Motion& motion, Coast& coast) const {
        --coast.cycles;
        motion.position = moved(motion.position, motion.velocity * seconds_);
        motion.height += 0.001F * static_cast<float>(motion.rise);
        motion.turn = 0;
    }

private:
    /// In seconds, as far as its mode goes.
    [[nodiscard]] float time_to_think(BodyIndex who, const Motion& motion, float speed) const;
    [[nodiscard]] bool has_ground_for(BodyIndex who, const Motion& motion, int cycles) const;

    const Walkable& walkable_;
    const Ground& ground_;
    Walkers& walkers_;
    const FootTraffic& traffic_;
    const DangerAvoidance& dangers_;
    float seconds_;
};

}  // namespace townsfolk
