#pragma once

#include "maths.hpp"
#include "townsfolk/ground.hpp"

namespace townsfolk {

/// A `Location` as the simulation holds it.
struct Site {
    Fixed at;
    std::int8_t layer = 0;

    static Site of(Location location) {
        return {to_fixed(location.at), static_cast<std::int8_t>(location.layer)};
    }
    [[nodiscard]] Location location() const { return {to_point(at), layer}; }

    template <class A>
    void archive(A& a) {
        a(at, layer);
    }
};

inline float distance(Site a, Site b) {
    return length(offset(a.at, b.at));
}

/// On one layer, and at most `metres` apart.
inline bool are_within(Site a, Site b, float metres) {
    const Vec2 way = offset(a.at, b.at);
    return dot(way, way) <= metres * metres && a.layer == b.layer;
}

}  // namespace townsfolk
