#pragma once

#include "floors.hpp"

namespace townsfolk {

/// Part of the edge of open ground. The ground is on its left.
struct Rim {
    Segment line;
    int layer = 0;
    /// A path carries on beyond it.
    bool is_mouth = false;
    /// Another floor lies over or under it, so only a height can tell whether it is in the way.
    bool is_stacked = false;
    /// How far a body's centre keeps from it, in metres.
    double margin = edge_margin;
    Incline heights{};

    [[nodiscard]] Rim part(Interval shares) const {
        return {{line.at(shares.from), line.at(shares.to)},
                layer,
                is_mouth,
                is_stacked,
                margin,
                heights.part(shares)};
    }

    /// Whether it bounds the floor of someone at a point. The edge of a ramp at chest height does too.
    [[nodiscard]] bool bounds(Point point, float height) const {
        const double share = line.nearest_share(point);
        const double away = distance(line.at(share), point);
        const double above = heights.at(share) - height;
        return above > -step_height - 0.05 - away && above < headroom + 0.05 + 0.5 * away;
    }

    /// Whether it is one of the floor that is at a point.
    [[nodiscard]] bool is_of_floor(Point point, Floor floor) const {
        return layer == floor.layer && (!is_stacked || bounds(point, floor.height));
    }
};

}  // namespace townsfolk
