#pragma once

#include <vector>

#include "validation.hpp"
#include "walkable.hpp"

namespace townsfolk {

/// A point by an obstacle at which a route may bend.
struct Waypoint {
    Spot spot;
    /// Away from the obstacle, as a unit vector; zero if there is no such way.
    Vec2 outward;

    template <class A>
    void archive(A& a) {
        a(spot, outward);
        a.require(is_direction(outward));
    }
};

/// The waypoints of the obstacles that one search has met. They are found only then, so an obstacle costs
/// next to nothing to put down, and they suit whatever stands beside it by that time.
class Waypoints {
public:
    explicit Waypoints(const Walkable& walkable) : walkable_(walkable) {}

    void reserve(std::size_t points) {
        points_.reserve(points);
        known_.reserve(points / 4);
    }
    void clear() {
        points_.clear();
        known_.clear();
    }

    struct Range {
        Index slot = 0;
        Index first = 0;
        Index last = 0;

        template <class A>
        void archive(A& a) {
            a(slot, first, last);
        }
    };
    /// `budget` is as a search's.
    Range round(Index slot, Passer who, int& budget);

    const Waypoint& operator[](Index number) const { return points_[number]; }
    [[nodiscard]] Index size() const { return count_of(points_); }

    [[nodiscard]] bool is_valid() const;

    template <class A>
    void archive(A& a) {
        a(points_, known_);
    }

private:
    /// False if it is not free.
    bool add(Index slot, Point point, Point outward, Passer who);
    void add_corner(Index slot, Point corner, Point before, Point after, Passer who);
    void add_side(Index slot, const Segment& side, Passer who);
    void add_on_paths(Index slot, Passer who);
    void add_inner_corners(Index slot, Index node, Passer who);

    const Walkable& walkable_;
    std::vector<Waypoint> points_;
    /// In order of slot.
    std::vector<Range> known_;
    int tries_ = 0;
};

}  // namespace townsfolk
