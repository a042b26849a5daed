#pragma once

#include "triangle.hpp"

namespace townsfolk::mesh {

struct Transform {
    /// Where the axes point.
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin{};

    /// `rotation` is a quaternion, with w last. Its length does not matter.
    static Transform of(std::span<const double> translation, std::span<const double> rotation,
                        std::span<const double> scale) {
        const Vec3 axis{rotation[0], rotation[1], rotation[2]};
        const double w = rotation[3];
        const double squared = axis.dot(axis) + w * w;
        const auto turn = [&](Vec3 v) {
            return squared > 0 ? v + axis.cross(axis.cross(v) + v * w) * (2 / squared) : v;
        };
        return {turn({scale[0], 0, 0}),
                turn({0, scale[1], 0}),
                turn({0, 0, scale[2]}),
                {translation[0], translation[1], translation[2]}};
    }

    [[nodiscard]] Vec3 turned(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    [[nodiscard]] Vec3 operator()(Vec3 point) const { return origin + turned(point); }
    /// The result keeps its front where this is a mirror.
    [[nodiscard]] Triangle operator()(Triangle triangle) const {
        for (Vec3& corner : triangle.corners) corner = (*this)(corner);
        if (x.cross(y).dot(z) < 0) std::swap(triangle.corners[1], triangle.corners[2]);
        return triangle;
    }
    [[nodiscard]] Transform operator*(const Transform& inner) const {
        return {turned(inner.x), turned(inner.y), turned(inner.z), (*this)(inner.origin)};
    }
};

}  // namespace townsfolk::mesh
