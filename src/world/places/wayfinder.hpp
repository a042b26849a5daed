#pragma once

#include <array>

#include "route_search.hpp"
#include "site.hpp"

namespace townsfolk {

/// A route by its chief corners, in a fixed amount of memory.
class RouteSketch {
public:
    /// So far along the way between the two that it was made for. It may be a step or two off the ground.
    [[nodiscard]] Site site_at(Site from, Site to, float share) const;

private:
    friend class Wayfinder;

    struct Corner {
        /// In half metres from the start.
        std::int16_t x = 0, y = 0;
        /// Of the way, in 65535ths.
        std::uint16_t share = 0;
        std::int8_t layer = 0;
    };

    std::array<Corner, 9> corners_{};
    std::uint8_t count_ = 0;
};

/// Finds routes at once, for those who have no bodies. It minds neither crowds nor closures, so that the same
/// two sites always give the same route. Where there is none, the straight line stands in.
class Wayfinder {
public:
    explicit Wayfinder(const Ground& ground);

    [[nodiscard]] float metres_between(Site from, Site to) const;
    [[nodiscard]] RouteSketch sketch(Site from, Site to) const;
    /// Where the way on from `corner` to `to` leaves the way there from `from`. To turn off at that point
    /// spares a walk to the corner and back.
    [[nodiscard]] Site turning_before(Site from, Site corner, Site to) const;

private:
    struct Waypoint {
        Site site;
        /// From the start.
        float metres = 0;
    };

    void find(Site from, Site to, std::vector<Waypoint>& route) const;

    const Ground& ground_;
    Traffic no_traffic_;
    // These hold nothing from one call to the next.
    mutable RouteSearch search_;
    mutable std::vector<Waypoint> route_, onward_;
};

}  // namespace townsfolk
