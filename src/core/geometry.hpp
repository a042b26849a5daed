#pragma once

#include <optional>
#include <span>
#include <vector>

#include "maths.hpp"

namespace townsfolk {

struct Segment {
    Point from;
    Point to;

    [[nodiscard]] Point at(double share) const { return from + (to - from) * share; }
    [[nodiscard]] double length() const { return distance(from, to); }
    [[nodiscard]] Point direction() const { return unit(to - from); }

    /// How far along, from 0 to 1, the point nearest to `point` lies.
    [[nodiscard]] double nearest_share(Point point) const {
        const Point span = to - from;
        const double squared = dot(span, span);
        return squared > 0 ? std::clamp(dot(point - from, span) / squared, 0.0, 1.0) : 0;
    }
    [[nodiscard]] Point nearest(Point point) const { return at(nearest_share(point)); }
    [[nodiscard]] double distance_to(Point point) const { return distance(nearest(point), point); }
};

struct Box {
    Point low{1e30, 1e30};
    Point high{-1e30, -1e30};

    void add(Point point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    [[nodiscard]] bool contains(Point point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }
    [[nodiscard]] Box grown(double metres) const {
        return {low - Point{metres, metres}, high + Point{metres, metres}};
    }
    [[nodiscard]] bool overlaps(const Box& other) const {
        return low.x <= other.high.x && high.x >= other.low.x && low.y <= other.high.y &&
               high.y >= other.low.y;
    }
    [[nodiscard]] Point size() const { return high - low; }
};

Box bounds_of(std::span<const Point> points);

/// A part of a segment, as shares of its length.
struct Interval {
    double from = 0;
    double to = 1;
};

/// Narrows `part` to where `start + slope * share` lies between `low` and `high`.
void clip(Interval& part, double start, double slope, double low, double high);

/// How far along `a` it crosses or touches `b`. Parallel segments never cross.
std::optional<double> crossing_share(const Segment& a, const Segment& b);

/// Whether they cross, or pass each other at less than `clearance`.
bool come_within(const Segment& a, const Segment& b, double clearance);

/// The part of `line` that is within `radius` of `core`. An end of `core` that is not round is cut off
/// square.
std::optional<Interval> part_within(const Segment& line, const Segment& core, double radius,
                                    bool round_start = true, bool round_end = true);

/// The part of `line` that is inside an anticlockwise convex ring. It is back to front if there is none.
Interval part_inside(const Segment& line, std::span<const Point> convex);

/// Sorted, with those that overlap or touch made one.
std::vector<Interval> merged(std::vector<Interval> parts);

/// What is left of 0 to 1 without `parts`.
std::vector<Interval> remainder(std::vector<Interval> parts);

inline Segment side_of(std::span<const Point> ring, std::size_t index) {
    return {ring[index], ring[index + 1 == ring.size() ? 0 : index + 1]};
}

/// Whether a ray from `point` to the east passes through `side`. An odd count means inside.
inline bool passes_east_of(const Segment& side, Point point) {
    if ((side.from.y > point.y) == (side.to.y > point.y)) return false;
    return (cross(side.to - side.from, point - side.from) > 0) == (side.to.y > side.from.y);
}

/// Positive for an anticlockwise ring.
double signed_area(std::span<const Point> ring);
bool ring_contains(std::span<const Point> ring, Point point);
double line_length(std::span<const Point> points);

/// Without points that repeat the one before, or a last that repeats the first.
std::vector<Point> without_repeats(std::span<const Point> ring);

/// Without the points that move the line by less than `tolerance` (Douglas and Peucker's method).
std::vector<Point> simplified(std::span<const Point> points, double tolerance);

}  // namespace townsfolk
