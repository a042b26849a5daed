#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

#include "geometry.hpp"

namespace townsfolk::mesh {

/// As in the file until a model is stood upright; from then on x is east, y north and z up.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    [[nodiscard]] Point plan() const { return {x, y}; }
    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
    [[nodiscard]] double dot(Vec3 b) const { return x * b.x + y * b.y + z * b.z; }
    [[nodiscard]] Vec3 cross(Vec3 b) const {
        return {y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x};
    }
    /// False too for what is so large that its square would not be finite.
    [[nodiscard]] bool is_finite() const { return std::abs(x) + std::abs(y) + std::abs(z) < 1e30; }

    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(Vec3 a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
};

struct Bounds {
    Vec3 low{1e30, 1e30, 1e30};
    Vec3 high{-1e30, -1e30, -1e30};

    void add(Vec3 point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    }
    void add(std::span<const Vec3> points) {
        for (const Vec3& point : points) add(point);
    }
    [[nodiscard]] Vec3 size() const { return high - low; }
    [[nodiscard]] Box plan(double margin = 0) const { return Box{low.plan(), high.plan()}.grown(margin); }
};

struct Triangle {
    std::array<Vec3, 3> corners;

    /// Towards its front, and as long as its area.
    [[nodiscard]] Vec3 normal() const {
        return (corners[1] - corners[0]).cross(corners[2] - corners[0]) * 0.5;
    }
    [[nodiscard]] double area() const { return normal().length(); }
    [[nodiscard]] double plan_area() const { return std::abs(normal().z); }
    [[nodiscard]] Vec3 middle() const { return (corners[0] + corners[1] + corners[2]) * (1.0 / 3); }
    [[nodiscard]] Bounds bounds() const {
        Bounds all;
        all.add(corners);
        return all;
    }

    /// Whichever way it is wound.
    [[nodiscard]] bool is_steeper_than(double degrees) const {
        return plan_area() <= area() * std::cos(degrees * std::numbers::pi / 180);
    }

    /// How its plane rises to the east and to the north. This and `height_at` are not for one that is
    /// upright.
    [[nodiscard]] Point gradient() const {
        const Vec3 front = normal();
        return front.plan() * (-1 / front.z);
    }
    [[nodiscard]] double height_at(Point point) const {
        return corners[0].z + dot(gradient(), point - corners[0].plan());
    }

    /// Seen from above, with its edges.
    [[nodiscard]] bool covers(Point point) const {
        const Point a = corners[0].plan() - point;
        const Point b = corners[1].plan() - point;
        const Point c = corners[2].plan() - point;
        const double whole = cross(b - a, c - a);
        const double least = -1e-7 * whole * whole;
        return whole != 0 && cross(a, b) * whole >= least && cross(b, c) * whole >= least &&
               cross(c, a) * whole >= least;
    }
};

using Triangles = std::vector<Triangle>;

inline Bounds bounds_of(std::span<const Triangle> triangles) {
    Bounds all;
    for (const Triangle& triangle : triangles) all.add(triangle.corners);
    return all;
}

inline double plan_area_of(std::span<const Triangle> triangles) {
    double area = 0;
    for (const Triangle& triangle : triangles) area += triangle.plan_area();
    return area;
}

/// In degrees. Nobody walks on what is steeper.
inline constexpr double wall_slope = 71;

}  // namespace townsfolk::mesh
