#pragma once

#include "surface.hpp"

namespace townsfolk {

/// The circles in which the host has closed and reopened paths. Unlike edges' numbers, they hold on other
/// ground.
class Closures {
public:
    struct Circle {
        Location centre;
        double radius = 0;
        bool is_closed = true;
        /// The path edges that it touches.
        std::vector<Index> edges{};

        template <class A>
        void archive(A& a) {
            a(centre.at, centre.layer, radius, is_closed);
        }
    };

    /// Returns the edges that it touches. With none, it is not kept.
    std::vector<Index> add(const Surface& surface, Location centre, double radius, bool is_closed);
    /// Forgets those that no longer make a difference.
    void prune(const Surface& surface);
    /// Later ones count for more.
    [[nodiscard]] std::span<const Circle> all() const { return circles_; }

    template <class A>
    void archive(A& a) {
        a(circles_);
    }

private:
    std::vector<Circle> circles_;
};

}  // namespace townsfolk
