#include "triangle_ground.hpp"
#include <algorithm>
#include <tuple>

namespace townsfolk {
namespace {

using Triangle = TriangleGround::Triangle;

std::optional<Triangle> triangle_of(Face face) {
    // About 75 degrees. A baked navmesh has small triangles that are far steeper than its agent can climb.
    constexpr double steepest = 3.7;
    auto& [a, b, c] = face.corners;
    if (cross(b.at - a.at, c.at - a.at) < 0) std::swap(b, c);
    const auto key_of = [](const MeshVertex& vertex) { return std::pair(vertex.at.x, vertex.at.y); };
    std::ranges::rotate(face.corners, std::ranges::min_element(face.corners, {}, key_of));
    const Point second = b.at - a.at;
    const Point third = c.at - a.at;
    const double twice_area = cross(second, third);
    if (twice_area < 1e-7) return std::nullopt;
    const Point slope =
        (left_of(second) * double{c.height - a.height} - left_of(third) * double{b.height - a.height}) *
        (1 / twice_area);
    if (length(slope) > steepest) return std::nullopt;
    return Triangle{a.at,
                    to_vec(second),
                    to_vec(third),
                    a.height,
                    to_vec(slope),
                    face.margin,
                    static_cast<std::int8_t>(face.layer)};
}

/// Neighbours come together in memory, and the file's order decides nothing.
auto order_of(const Triangle& triangle) {
    return std::tuple(static_cast<int>((triangle.first.y + max_coordinate) / 8), triangle.first.x,
                      triangle.first.y, triangle.height, triangle.second.x, triangle.second.y,
                      triangle.third.x, triangle.third.y, triangle.slope.x, triangle.slope.y, triangle.layer,
                      triangle.margin);
}

/// Whether a side of `ring` has all of `other` outside it, or nearly.
bool parts_from(const std::array<Point, 3>& ring, const std::array<Point, 3>& other) {
    constexpr double graze = 0.002;
    for (std::size_t index = 0; index < 3; ++index) {
        const Point along = ring[(index + 1) % 3] - ring[index];
        const double deepest =
            std::max({cross(along, other[0] - ring[index]), cross(along, other[1] - ring[index]),
                      cross(along, other[2] - ring[index])});
        if (deepest <= 0 || square(deepest) <= square(graze) * dot(along, along)) return true;
    }
    return false;
}

}  // namespace

Point TriangleGround::Triangle::nearest(Point point) const {
    if (holds(point)) return point;
    const std::array<Point, 3> ring = corners();
    return std::ranges::min(
        {side_of(ring, 0).nearest(point), side_of(ring, 1).nearest(point), side_of(ring, 2).nearest(point)},
        {}, [&](Point near) { return dot(near - point, near - point); });
}

TriangleGround::TriangleGround(std::vector<Face> faces, double seam) : seam_(seam) {
    triangles_.reserve(faces.size());
    for (const Face& face : faces) {
        if (const auto triangle = triangle_of(face)) triangles_.push_back(*triangle);
    }
    faces = {};
    if (empty()) return;
    std::ranges::sort(triangles_, {}, order_of);
    triangles_.erase(std::ranges::unique(triangles_, {}, order_of).begin(), triangles_.end());
    make_grid();
    find_stacks();
}

/// Cells suit the usual triangle, unless a few huge or long ones would then fill too many.
void TriangleGround::make_grid() {
    std::vector<float> areas;
    double area = 0;
    double outline = 0;
    for (const Triangle& triangle : triangles_) {
        area += areas.emplace_back(cross(triangle.second, triangle.third) / 2);
        outline += length(triangle.second) + length(triangle.third);
    }
    const auto middle = areas.begin() + std::ssize(areas) / 2;
    std::ranges::nth_element(areas, middle);
    const double most_cells = 8.0 * static_cast<double>(areas.size()) + 50'000;
    grid_ = ShapeGrid(std::max(
        {2 * seam_, 1.5 * std::sqrt(double{*middle}), std::sqrt(area / most_cells), outline / most_cells}));
    for (Index index = 0; index < count_of(triangles_); ++index)
        grid_.add_convex(index, triangles_[index].corners(), 0.001);
    grid_.finish();
}

void TriangleGround::find_stacks() {
    std::vector<Index> last_met(triangles_.size(), no_index);
    for (Index one = 0; one < count_of(triangles_); ++one) {
        grid_.any_under(triangles_[one].corners(), [&](Index other) {
            if (other > one && std::exchange(last_met[other], one) != one) compare(one, other);
            return false;
        });
    }
}

void TriangleGround::compare(Index one, Index other) {
    Triangle& first = triangles_[one];
    Triangle& second = triangles_[other];
    const std::array rings{first.corners(), second.corners()};
    if (first.layer != second.layer || parts_from(rings[0], rings[1]) || parts_from(rings[1], rings[0]))
        return;
    // How far the second is above the first. The corners of their overlap have the least and the most.
    Interval above{1e30, -1e30};
    for (std::size_t index = 0; index < 6; ++index) {
        const Segment side = side_of(rings[index / 3], index % 3);
        const Interval part = part_inside(side, rings[1 - index / 3]);
        if (part.from > part.to) continue;
        for (const Point point : {side.at(part.from), side.at(part.to)}) {
            const double gap = second.height_at(point) - first.height_at(point);
            above = {std::min(above.from, gap), std::max(above.to, gap)};
        }
    }
    const auto note = [&](Index lower, Index upper, Interval gap) {
        if (gap.to > step_height) has_storeys_ = first.is_stacked = second.is_stacked = true;
        if (gap.to > 0.005 && gap.from < headroom) triangles_[lower].is_overlaid = true;
        if (gap.to > headroom && gap.from < headroom) low_ceilings_.push_back({lower, upper});
    };
    note(one, other, above);
    note(other, one, {-above.to, -above.from});
}

TriangleGround::Hit TriangleGround::find(Point point, Floor floor, float tolerance) const {
    const std::span<const Index> near = grid_.at(point);
    const auto holds = [&](Index index) {
        return triangles_[index].holds(point) && triangles_[index].layer == floor.layer;
    };
    Hit hit;
    for (const Index index : near) {
        if (!holds(index)) continue;
        const float height = triangles_[index].height_at(point);
        if (std::abs(height - floor.height) > tolerance) continue;
        tolerance = std::abs(height - floor.height);
        hit = {index, height};
    }
    if (!hit) return find_beside(point, floor, tolerance);
    if (!triangles_[hit.triangle].is_overlaid) return hit;
    // A ramp that starts on a floor is walked up, and not under.
    const float highest = hit.height + floor_tolerance;
    for (const Index index : near) {
        const float height = triangles_[index].height_at(point);
        if (height > hit.height && height <= highest && holds(index)) hit = {index, height};
    }
    return hit;
}

TriangleGround::Hit TriangleGround::find_beside(Point point, Floor floor, float tolerance) const {
    Hit hit{.gap = static_cast<float>(seam_)};
    grid_.any_along({point, point}, seam_, [&](Index index) {
        const Triangle& triangle = triangles_[index];
        const Point near = triangle.nearest(point);
        const auto gap = static_cast<float>(distance(near, point));
        if (gap < hit.gap && triangle.layer == floor.layer &&
            std::abs(triangle.height_at(near) - floor.height) <= tolerance)
            hit = {index, triangle.height_at(near), gap};
        return false;
    });
    return hit;
}

std::vector<Interval> TriangleGround::parts_inside(const Segment& line, Incline heights, int layer,
                                                   double clearance) const {
    clearance = std::max(clearance, seam_ / 2);
    std::vector<Interval> parts;
    for (const Index index : grid_.along(line, clearance)) {
        const Triangle& triangle = triangles_[index];
        if (triangle.layer != layer) continue;
        const std::array<Point, 3> ring = triangle.corners();
        Interval whole = part_inside(line, ring);
        if (whole.from > whole.to) whole = {1, 0};
        for (std::size_t side = 0; side < 3; ++side) {
            if (const auto part = part_within(line, side_of(ring, side), clearance))
                whole = {std::min(whole.from, part->from), std::max(whole.to, part->to)};
        }
        const double above = triangle.height_at(line.from) - heights.from;
        clip(whole, above, triangle.height_at(line.to) - heights.to - above, -floor_tolerance,
             floor_tolerance);
        if (whole.from < whole.to) parts.push_back(whole);
    }
    return merged(std::move(parts));
}

}  // namespace townsfolk
