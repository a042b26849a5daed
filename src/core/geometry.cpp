#include "geometry.hpp"

#include <utility>

namespace townsfolk {
namespace {

Interval part_in_disc(const Segment& line, Point centre, double radius) {
    const Point span = line.to - line.from;
    const double squared = dot(span, span);
    if (squared == 0) return distance(line.from, centre) <= radius ? Interval{} : Interval{1, 0};
    const double middle = dot(centre - line.from, span) / squared;
    const Point miss = line.at(middle) - centre;
    const double rest = radius * radius - dot(miss, miss);
    if (rest <= 0) return {1, 0};
    const double half = std::sqrt(rest / squared);
    return {std::max(0.0, middle - half), std::min(1.0, middle + half)};
}

}  // namespace

Box bounds_of(std::span<const Point> points) {
    Box box;
    for (const Point point : points) box.add(point);
    return box;
}

void clip(Interval& part, double start, double slope, double low, double high) {
    if (slope == 0) {
        if (start < low || start > high) part = {1, 0};
        return;
    }
    const double first = (low - start) / slope;
    const double second = (high - start) / slope;
    part = {std::max(part.from, std::min(first, second)), std::min(part.to, std::max(first, second))};
}

std::optional<double> crossing_share(const Segment& a, const Segment& b) {
    const Point along_a = a.to - a.from;
    const Point along_b = b.to - b.from;
    const double turn = cross(along_a, along_b);
    if (square(turn) <= 1e-18 * dot(along_a, along_a) * dot(along_b, along_b)) return std::nullopt;
    const double share_a = cross(b.from - a.from, along_b) / turn;
    const double share_b = cross(b.from - a.from, along_a) / turn;
    constexpr double slack = 1e-9;
    if (share_a < -slack || share_a > 1 + slack || share_b < -slack || share_b > 1 + slack)
        return std::nullopt;
    return std::clamp(share_a, 0.0, 1.0);
}

bool come_within(const Segment& a, const Segment& b, double clearance) {
    // Most pairs are settled by `b` lying wholly to one side of `a`.
    const Point span = a.to - a.from;
    const double first = cross(span, b.from - a.from);
    const double second = cross(span, b.to - a.from);
    if (first * second > 0 && std::min(square(first), square(second)) > square(clearance) * dot(span, span)) {
        return false;
    }
    if (crossing_share(a, b)) return true;
    return clearance > 0 && std::min({a.distance_to(b.from), a.distance_to(b.to), b.distance_to(a.from),
                                      b.distance_to(a.to)}) < clearance;
}

std::optional<Interval> part_within(const Segment& line, const Segment& core, double radius, bool round_start,
                                    bool round_end) {
    const Point along = core.direction();
    const Point start = line.from - core.from;
    const Point span = line.to - line.from;
    Interval beside;
    clip(beside, dot(start, along), dot(span, along), 0, core.length());
    clip(beside, cross(along, start), cross(along, span), -radius, radius);

    // The shape is convex, so its three parts give one interval.
    Interval whole{1, 0};
    for (const Interval part : {beside, part_in_disc(line, core.from, round_start ? radius : 0),
                                part_in_disc(line, core.to, round_end ? radius : 0)}) {
        if (part.from < part.to) whole = {std::min(whole.from, part.from), std::max(whole.to, part.to)};
    }
    if (whole.from >= whole.to) return std::nullopt;
    return whole;
}

Interval part_inside(const Segment& line, std::span<const Point> convex) {
    Interval part;
    for (std::size_t index = 0; index < convex.size(); ++index) {
        const Segment side = side_of(convex, index);
        clip(part, cross(side.to - side.from, line.from - side.from),
             cross(side.to - side.from, line.to - line.from), 0, 1e30);
    }
    return part;
}

std::vector<Interval> merged(std::vector<Interval> parts) {
    std::ranges::stable_sort(parts, {}, &Interval::from);
    std::vector<Interval> result;
    for (const Interval part : parts) {
        if (!result.empty() && part.from <= result.back().to + 1e-9) {
            result.back().to = std::max(result.back().to, part.to);
        } else {
            result.push_back(part);
        }
    }
    return result;
}

std::vector<Interval> remainder(std::vector<Interval> parts) {
    std::vector<Interval> result;
    double reached = 0;
    for (const Interval part : merged(std::move(parts))) {
        if (part.from > reached + 1e-9) result.push_back({reached, part.from});
        reached = part.to;
    }
    if (reached < 1 - 1e-9) result.push_back({reached, 1});
    return result;
}

double signed_area(std::span<const Point> ring) {
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2;
}

bool ring_contains(std::span<const Point> ring, Point point) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) inside = inside != passes_east_of(side_of(ring, i), point);
    return inside;
}

double line_length(std::span<const Point> points) {
    double sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i) sum += distance(points[i - 1], points[i]);
    return sum;
}

std::vector<Point> without_repeats(std::span<const Point> ring) {
    constexpr double same = 1e-6;
    std::vector<Point> result;
    for (const Point point : ring) {
        if (result.empty() || distance(result.back(), point) > same) result.push_back(point);
    }
    while (result.size() > 1 && distance(result.back(), result.front()) <= same) result.pop_back();
    return result;
}

std::vector<Point> simplified(std::span<const Point> points, double tolerance) {
    if (points.size() < 3) return {points.begin(), points.end()};
    std::vector<Point> result{points.front()};
    std::vector<std::size_t> ends{points.size() - 1};
    std::size_t first = 0;
    while (!ends.empty()) {
        const Segment chord{points[first], points[ends.back()]};
        std::size_t farthest = first;
        double worst = tolerance;
        for (std::size_t i = first + 1; i < ends.back(); ++i) {
            if (const double away = chord.distance_to(points[i]); away > worst) {
                worst = away;
                farthest = i;
            }
        }
        if (farthest != first) {
            ends.push_back(farthest);
            continue;
        }
        first = ends.back();
        ends.pop_back();
        result.push_back(points[first]);
    }
    return result;
}

}  // namespace townsfolk
