#pragma once

#include <span>
#include <vector>
#include "movement.hpp"
#include "townsfolk/street.hpp"

namespace townsfolk {

/// A vehicle has no height of its own, and is taken to be on the lowest floor.
inline float road_height(const Surface& surface, Point at, int layer) {
    return surface.grounded({at, layer}, -max_height).height;
}

/// Makes obstacles of the host's vehicles while they stand on the ground that people walk on.
class ParkedVehicles {
public:
    ParkedVehicles(Walkable& walkable, Movement& movement) : walkable_(walkable), movement_(movement) {}

    /// Once a steering cycle.
    void update(std::span<const Vehicle> vehicles);
    /// After `archive` has loaded it, once the host's own obstacles are there. False if it cannot be true.
    bool put_back();

    template <class A>
    void archive(A& a) {
        a(known_);
    }

private:
    struct Known {
        Point at;
        /// Zero if it has not been seen to move.
        Vec2 heading;
        float length = 0;
        float width = 0;
        int layer = 0;
        float seconds_still = 0;
        Index slot = no_index;

        template <class A>
        void archive(A& a) {
            a(at, heading, length, width, layer, seconds_still, slot);
            a.require(is_position(at) && is_direction(heading) && is_within(length, 0, 500) &&
                      is_within(width, 0, 50) && is_layer(layer));
        }
    };

    /// Vehicles have no ids, but the host mostly lists them in the same order.
    Known* last_known(const Vehicle& vehicle, std::size_t& hint);
    [[nodiscard]] Vec2 heading_of_way(const Known& vehicle) const;
    void nudge_aside(const Known& vehicle, float speed);
    void park(Known& vehicle);
    void put(const Known& vehicle);
    [[nodiscard]] static std::array<Point, 4> outline_of(const Known& vehicle);

    Walkable& walkable_;
    Movement& movement_;
    std::vector<Known> known_;
    /// Only within `update`.
    std::vector<Known> next_;
};

}  // namespace townsfolk
