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
            a(centre.at, centre.layer, centre.height, radius, is_closed);
        }
    };

    /// Returns the edges that it touches. With none, it is not kept. To reopen a circle that was closed takes
    /// that one away, and leaves those that overlap it; any other reopens all that it touches.
    std::vector<Index> add(const Surface& surface, Location centre, double radius, bool is_closed);
    /// One that was saved, just as it was.
    std::vector<Index> restore(const Surface& surface, Circle circle);
    [[nodiscard]] bool is_closed(Index edge) const;
    /// Whether the middle of one lies between `from` and `to` metres along a line of a closed edge.
    [[nodiscard]] bool lies_between(Index edge, const Segment& line, double from, double to) const;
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
