#pragma once

#include <array>
#include <optional>
#include <span>

#include "validation.hpp"
#include "walkable.hpp"

namespace townsfolk {

/// The few circles that one person keeps out of.
class Dangers {
public:
    static constexpr Index capacity = 16;

    struct Circle {
        Fixed at;
        float radius = 0;
        std::int8_t layer = 0;

        friend bool operator==(const Circle&, const Circle&) = default;

        template <class A>
        void archive(A& a) {
            a(at, radius, layer);
            a.require(is_within(radius, 0, 100 * max_coordinate));
        }
    };

    /// Metres to the left of a link's centre line.
    struct Lanes {
        float lowest = 0;
        float highest = 0;
    };

    [[nodiscard]] std::span<const Circle> all() const { return std::span(circles_).first(count_); }
    [[nodiscard]] bool empty() const { return count_ == 0; }
    void add(const Circle& circle) { circles_[count_++] = circle; }
    /// Without those that hold the point, since the only way out of one is through it.
    [[nodiscard]] Dangers seen_from(Fixed point, int layer) const;
    /// Within so many metres of the point, none of them matters.
    [[nodiscard]] float clear_round(Fixed point) const;
    [[nodiscard]] bool hold(Fixed point, int layer) const;

    /// The lanes in which a path can be walked from `from` to `to` metres along it, if there are any.
    [[nodiscard]] std::optional<Lanes> free_lanes(const Graph::Link& link, float from, float to) const;

    [[nodiscard]] bool cross(Fixed from, Fixed to, int layer) const;
    /// How far along a line, from 0 to 1, one can go and stay `berth` metres from them. To go away from one
    /// is always free.
    [[nodiscard]] float free_share(Fixed from, Fixed to, int layer, float berth) const;
    /// Where a step ends that slides along them at `berth` metres.
    [[nodiscard]] Fixed slide(Fixed from, Fixed to, int layer, float berth) const;
    /// The point, or if they hold it the nearest to it on the way from `from` that they do not.
    [[nodiscard]] Fixed short_of(Fixed point, Fixed from, int layer) const;
    /// The side to pass them on over open ground, 1 for the left, and the metres that this adds.
    struct Detour {
        float side = 0;
        float metres = 0;
    };
    [[nodiscard]] std::optional<Detour> detour(const Walkable& walkable, Passer who, Site start,
                                               Fixed to) const;
    /// The heading that just clears them on that side.
    [[nodiscard]] Vec2 heading_round(Fixed from, Fixed to, int layer, float side) const;

    template <class A>
    void archive(A& a) {
        a(count_);
        count_ = std::min(count_, capacity);
        for (Circle& circle : std::span(circles_).first(count_)) a(circle);
    }

private:
    [[nodiscard]] bool has_neighbours() const;
    [[nodiscard]] bool leads_round(const Surface& surface, Site from, Fixed to, float side) const;

    Index count_ = 0;
    std::array<Circle, capacity> circles_{};
};

}  // namespace townsfolk
