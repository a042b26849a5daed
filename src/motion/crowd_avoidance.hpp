#pragma once

#include <span>

#include "crowd_map.hpp"
#include "walkers.hpp"

namespace townsfolk {

/// On open ground people go round a thick crowd. If all went straight, every crossing of streams would grow
/// into a jam.
class CrowdAvoidance {
public:
    explicit CrowdAvoidance(const Ground& ground) : ground_(ground) {}

    /// Once a steering cycle.
    void map_crowds(const Walkers& walkers, std::span<const Motion> motions);
    /// The next `StraightWalk::veer`. A crowd at an aim that must be reached is a queue, and is joined.
    [[nodiscard]] float choose_veer(const Motion& motion, const StraightWalk& walk,
                                    bool must_reach_aim) const;

private:
    [[nodiscard]] bool has_open_ground() const { return ground_.surface.open().areas().count() > 0; }
    [[nodiscard]] float delay_on(const Motion& from, Vec2 line) const;

    const Ground& ground_;
    CrowdMap crowds_;
};

}  // namespace townsfolk
