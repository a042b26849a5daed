#pragma once

namespace townsfolk {

/// A position, a direction or a velocity on the map. x is east and y is north.
template <class T>
struct Vector2 {
    /// The part towards the east.
    T x = 0;
    /// The part towards the north.
    T y = 0;

    friend constexpr bool operator==(Vector2, Vector2) = default;
    /// The sum, part by part.
    friend constexpr Vector2 operator+(Vector2 a, Vector2 b) { return {a.x + b.x, a.y + b.y}; }
    /// The vector from `b` to `a`.
    friend constexpr Vector2 operator-(Vector2 a, Vector2 b) { return {a.x - b.x, a.y - b.y}; }
    /// The vector that points the opposite way.
    friend constexpr Vector2 operator-(Vector2 a) { return {-a.x, -a.y}; }
    /// The vector scaled by `factor`.
    friend constexpr Vector2 operator*(Vector2 a, T factor) { return {a.x * factor, a.y * factor}; }
};

/// A position in metres, at most `max_coordinate` from the origin on either axis.
using Point = Vector2<double>;
/// A direction, or a velocity in metres a second.
using Vec2 = Vector2<float>;

/// How far from the origin a `Point` can be on either axis, in metres.
inline constexpr double max_coordinate = 100'000;
/// The least that a `layer` can be. Layers keep a bridge apart from the street under it, which is 0.
inline constexpr int lowest_layer = -8;
/// The most that a `layer` can be.
inline constexpr int highest_layer = 15;
/// The most that a `height` can be from 0, in metres up. A height is kept to a millimetre. In a level with
/// heights it picks the floor; in a flat one it is only handed back to the host.
inline constexpr float max_height = 8000;

}  // namespace townsfolk
