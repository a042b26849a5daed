#pragma once

namespace townsfolk {

/// x is east and y is north.
template <class T>
struct Vector2 {
    T x = 0;
    T y = 0;

    friend constexpr bool operator==(Vector2, Vector2) = default;
    friend constexpr Vector2 operator+(Vector2 a, Vector2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector2 operator-(Vector2 a, Vector2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector2 operator-(Vector2 a) { return {-a.x, -a.y}; }
    friend constexpr Vector2 operator*(Vector2 a, T factor) { return {a.x * factor, a.y * factor}; }
};

/// A position in metres, at most `max_coordinate` from the origin on either axis.
using Point = Vector2<double>;
/// A direction, or a velocity in metres a second.
using Vec2 = Vector2<float>;

inline constexpr double max_coordinate = 100'000;
/// The range of every `layer`. Layers keep a bridge apart from the street under it, which is 0.
inline constexpr int lowest_layer = -8;
inline constexpr int highest_layer = 15;
/// Every `height` is in metres up, at most this far from 0. It is kept to a millimetre. In a level with
/// heights it picks the floor; in a flat one it is only handed back to the host.
inline constexpr float max_height = 8000;

}  // namespace townsfolk
