#pragma once

#include "closures.hpp"

#include "obstacles.hpp"

namespace townsfolk {

/// The ground as it is now for one person: the level's, less what is in the way.
class Walkable {
public:
    /// A line is free if it keeps this many metres from obstacles. It is less than a body keeps, so that
    /// someone who is pressed against one can still see along it.
    static constexpr double clearance = 0.8 * edge_margin;
    /// A way past an obstacle must leave a body this much more than its margin, in metres.
    static constexpr double play = 0.05;

    explicit Walkable(const Ground& level) : ground(level), obstacles(level) {}

    /// For a point that is known not to be inside a building.
    [[nodiscard]] Footing footing(Point point, Floor floor, Passer who) const {
        return with_obstacles(ground.surface.footing(point, floor), point, floor, who);
    }
    [[nodiscard]] Footing with_obstacles(Footing footing, Point point, Floor floor, Passer who) const;

    [[nodiscard]] bool is_covered(Site site, Passer who) const {
        return obstacles.nearest(to_point(site.at), site.floor(), who).distance < clearance;
    }
    /// As the surface's, and clear of obstacles.
    [[nodiscard]] std::optional<Spot> spot_at(Point point, Floor floor, Passer who) const;
    /// The spot itself, or if it is covered the nearest that is not. One that is shut in is a last resort.
    [[nodiscard]] Spot free_spot_near(const Spot& spot, Passer who) const {
        return is_covered(spot.site(), who) ? way_out(spot, who, [](const Spot&) { return 0.0; }) : spot;
    }
    /// The same for one that is covered. `cost_of` adds metres to the way to a spot.
    [[nodiscard]] Spot way_out(const Spot& spot, Passer who,
                               const std::function<double(const Spot&)>& cost_of) const;

    /// For a line over open ground.
    [[nodiscard]] bool is_clear(Site from, Site to, Passer who) const {
        return ground.surface.is_clear(from, to) && first_in_way(from, to, who) == no_index;
    }
    [[nodiscard]] Index first_in_way(Site from, Site to, Passer who, double metres = clearance) const {
        return obstacles.first_in_way({to_point(from.at), to_point(to.at)}, from.floor(), who, metres);
    }
    /// The first obstacle that blocks a line, or that leaves too little room beside it; or `no_index`.
    [[nodiscard]] Index first_to_pinch(Site from, Site to, Passer who) const;
    /// Whether there is ground all along a line, of paths or open or both, obstacles aside. A long one must
    /// keep to one path edge or to open ground.
    [[nodiscard]] bool has_ground_between(const Spot& from, const Spot& to) const;

    /// How far along a line, from 0 to 1, someone could run.
    [[nodiscard]] double free_share(const Segment& line, Floor floor, Passer who, Leeway leeway) const;

    const Ground& ground;
    Obstacles obstacles;
    Closures closures;

private:
    [[nodiscard]] double room_round(const Spot& spot, Passer who) const;
};

}  // namespace townsfolk
