#pragma once

#include "coasting.hpp"
#include "link_walking.hpp"
#include "neighbours.hpp"
#include "walkable.hpp"

namespace townsfolk {

/// The built-in mover: takes steered velocities, keeps bodies on the ground and turns them.
class Mover {
public:
    /// `seconds` is the length of a steering cycle.
    Mover(const Walkable& walkable, const DangerAvoidance& dangers, float seconds);

    /// Moves one chunk of bodies to where they will be at the end of the next cycle. It turns those that the
    /// host's navigation moves, too.
    void move(std::span<Motion> motions, std::span<const Intent> intents, const Neighbours& steered,
              Coasting& coasting, BodyIndex first, BodyIndex last) const;

    /// A body at rest on a spot.
    [[nodiscard]] Motion standing_at(const Spot& spot, Vec2 facing) const;
    /// For a body that has been put somewhere.
    void find_footing(Motion& motion) const;

private:
    struct Steps;

    void plan_step(Steps& steps, BodyIndex who, Motion& motion, const Intent& intent, Vec2 velocity) const;
    [[nodiscard]] bool is_by_obstacle(BodyIndex who, const Motion& motion, Index link, Fixed to) const;
    void step_off_links(const Steps& steps, std::span<Motion> motions, std::span<const Intent> intents) const;
    [[nodiscard]] Fixed step_anywhere(BodyIndex who, Motion& motion, const Intent& intent, Fixed to,
                                      Index& strip) const;
    [[nodiscard]] Footing footing_for(const Intent& intent, Point point, Floor floor) const;
    void keep_to_course(Footing& footing, Vec2 course, Point point, Floor floor) const;
    [[nodiscard]] bool keep_this_side(Point from, Point& to, Floor floor) const;
    void arrive(Motion& motion, Fixed to, Index strip) const;
    void follow_slope(Motion& motion, Index strip, Fixed to) const;
    void take_footing(Motion& motion, const Footing& footing) const;

    const Walkable& walkable_;
    const Ground& ground_;
    const DangerAvoidance& dangers_;
    float seconds_;
    /// The most that a body turns in a cycle, as a unit vector.
    Vec2 sharpest_turn_;
};

}  // namespace townsfolk
