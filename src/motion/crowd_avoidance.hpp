#pragma once

#include <span>

#include "crowd_map.hpp"
#include "walkable.hpp"
#include "walkers.hpp"

namespace townsfolk {

/// On open ground people go round a thick crowd. If all went straight, every crossing of streams would grow
/// into a jam.
class CrowdAvoidance {
public:
    explicit CrowdAvoidance(const Walkable& walkable) : walkable_(walkable), ground_(walkable.ground) {}

    /// Once a steering cycle.
    void map_crowds(const Walkers& walkers, std::span<const Motion> motions);
    /// The next `StraightWalk::veer`. A crowd at an aim that must be reached is a queue, and is joined.
    [[nodiscard]] float choose_veer(BodyIndex who, const Motion& motion, const StraightWalk& walk,
                                    bool must_reach_aim) const;

private:
    [[nodiscard]] bool has_open_ground() const { return !ground_.surface.open().empty(); }
    [[nodiscard]] float delay_on(const Motion& from, Vec2 line) const;
    /// It tells storeys apart as well as layers.
    [[nodiscard]] int storey_of(const Motion& motion) const {
        return motion.layer + (ground_.surface.has_storeys()
                                   ? static_cast<int>((motion.height + 2 * max_height) / 2.5F)
                                   : 0);
    }

    const Walkable& walkable_;
    const Ground& ground_;
    CrowdMap crowds_;
};

}  // namespace townsfolk
