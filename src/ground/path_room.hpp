#pragma once

#include "walkable.hpp"

namespace townsfolk {

/// The room that obstacles leave on one link of a path, for one person. Distances are metres along the link.
class PathRoom {
public:
    PathRoom(const Walkable& walkable, Index link, Passer who)
        : obstacles_(walkable.obstacles), way_(walkable.ground.graph.links[link]), link_(link), who_(who) {}

    /// Whether it can be walked by keeping to a free lane. If not, there may yet be a way that winds. Both
    /// have x along the link and y to its left.
    [[nodiscard]] bool has_lanes(Vec2 from, Vec2 to) const {
        return from == Vec2{} && to == Vec2{way_.length, 0} ? has_lanes() : find_lanes(from, to);
    }
    /// The same from node to node.
    [[nodiscard]] bool has_lanes() const {
        return obstacles_.remember_for(link_, [&] { return find_lanes({}, {way_.length, 0}); });
    }
    /// The lane to keep over the next few metres in place of `wanted`, for someone who is in lane `now`. Both
    /// are metres to the left of the centre line.
    [[nodiscard]] float lane_from(float along, float wanted, float now) const;

    /// Whether `test` holds for the slot of an obstacle that takes some of the room. It may be asked twice
    /// about one.
    bool any_in_way(float from, float to, const auto& test) const {
        const Point start = to_point(way_.start);
        const Segment line{start + to_point(way_.direction * from), start + to_point(way_.direction * to)};
        return obstacles_.is_near_link(link_, from, to) &&
               obstacles_.any_along(line, way_.width / 2 + 0.1, way_.layer, who_, [&](Index slot) {
                   const Interval part = extent_of(slot, from, to);
                   return part.from <= part.to &&
                          obstacles_.is_on_floor(
                              slot, {way_.layer, way_.height_at(static_cast<float>(part.from))}) &&
                          test(slot);
               });
    }

private:
    struct Gaps;

    [[nodiscard]] bool find_lanes(Vec2 from, Vec2 to) const;
    /// With x along the link and y to its left.
    [[nodiscard]] Segment side_in_frame(Index slot, std::size_t side) const;
    /// The part of the stretch that it touches. It is back to front if there is none.
    [[nodiscard]] Interval extent_of(Index slot, float from, float to) const;
    [[nodiscard]] Gaps gaps(float from, float to) const;
    [[nodiscard]] bool covers(Index slot, Vec2 from_start) const;
    /// The gap that a point is in, or all that are abreast of it if it is in none.
    [[nodiscard]] Gaps gaps_at(Vec2 point) const;

    const Obstacles& obstacles_;
    const Graph::Link& way_;
    Index link_;
    Passer who_;
};

}  // namespace townsfolk
