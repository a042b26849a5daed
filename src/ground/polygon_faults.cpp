#include "polygon_faults.hpp"

#include "shape_grid.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

/// Closer than this, in metres, is touching: files round their coordinates.
constexpr double touching = 0.002;

std::string ring_name(std::size_t ring) {
    return ring == 0 ? "outline" : item_name("holes", ring - 1);
}

bool straddles(const Segment& line, const Segment& other) {
    const double first = cross(line.direction(), other.from - line.from);
    const double second = cross(line.direction(), other.to - line.from);
    return first * second < 0 && std::min(std::abs(first), std::abs(second)) > touching;
}

std::optional<Error> find_crossing(const std::vector<Ring>& rings) {
    std::vector<std::pair<Segment, std::size_t>> sides;
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
        for (std::size_t i = 0; i < rings[ring].size(); ++i)
            sides.emplace_back(side_of(rings[ring], i), ring);
    }
    ShapeGrid grid(
        std::max(1.0, length(bounds_of(rings[0]).size()) / std::sqrt(static_cast<double>(sides.size()))));
    for (Index side = 0; side < count_of(sides); ++side) grid.add(side, sides[side].first, 0);
    grid.finish();
    for (const auto& [line, ring] : sides) {
        for (const Index index : grid.along(line)) {
            const auto& [other, other_ring] = sides[index];
            if (other_ring > ring || !straddles(line, other) || !straddles(other, line)) continue;
            const std::string what = other_ring == ring ? "itself"
                                     : other_ring == 0  ? "the outline"
                                                        : ring_name(other_ring);
            return Error{.place = ring_name(ring),
                         .cause = "crosses " + what + " at " +
                                  to_text(line.at(crossing_share(line, other).value_or(0)))};
        }
    }
    return std::nullopt;
}

/// A point just inside the ring, beside the middle of one side.
Point inside_of(const Ring& ring, std::size_t side, double winding) {
    const Segment line = side_of(ring, side);
    return line.at(0.5) + left_of(line.direction()) * (winding > 0 ? 2 * touching : -2 * touching);
}

/// A ring that crosses itself exactly at one of its points has a loop that winds the other way.
std::optional<Point> find_reversed_loop(const Ring& ring) {
    constexpr std::size_t most_samples = 64;
    const double winding = signed_area(ring);
    for (std::size_t side = 0; side < ring.size(); side += 1 + ring.size() / most_samples) {
        if (!ring_contains(ring, inside_of(ring, side, winding)) &&
            ring_contains(ring, inside_of(ring, side, -winding))) {
            return ring[side];
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Error> find_polygon_fault(const Ring& outline, const std::vector<Ring>& holes) {
    std::vector<Ring> rings{without_repeats(outline)};
    for (const Ring& hole : holes) rings.push_back(without_repeats(hole));
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
        if (rings[ring].size() < 3)
            return Error{.place = ring_name(ring), .cause = "needs at least 3 different points"};
    }
    if (auto crossing = find_crossing(rings)) return crossing;

    for (std::size_t index = 0; index < rings.size(); ++index) {
        const Ring& ring = rings[index];
        const double area = signed_area(ring);
        if (std::abs(area) < 1e-6)
            return Error{.place = ring_name(index), .cause = "encloses nothing, or crosses itself"};
        if (const auto near = find_reversed_loop(ring)) {
            return Error{.place = ring_name(index),
                         .cause = "crosses itself, in the loop through " + to_text(*near)};
        }
        for (std::size_t side = 0; index > 0 && side < ring.size(); ++side) {
            if (ring_contains(rings[0], inside_of(ring, side, area))) continue;
            return Error{.place = ring_name(index),
                         .cause = "lies outside the outline, at " + to_text(ring[side])};
        }
        for (std::size_t other = 1; index > 0 && other < rings.size(); ++other) {
            if (other == index || !ring_contains(rings[other], inside_of(ring, 0, area))) continue;
            return Error{.place = ring_name(index), .cause = "lies inside " + ring_name(other)};
        }
    }
    return std::nullopt;
}

}  // namespace townsfolk
