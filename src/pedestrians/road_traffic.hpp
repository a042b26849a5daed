#pragma once

#include <span>

#include "movement.hpp"
#include "townsfolk/street.hpp"
#include "validation.hpp"

namespace townsfolk {

template <class A>
void archive_of(A& a, Vehicle& vehicle) {
    a(vehicle.at, vehicle.velocity, vehicle.length, vehicle.width, vehicle.layer);
    a.require(is_position(vehicle.at) && is_velocity(vehicle.velocity) &&
              is_within(vehicle.length, 0, 1000) && is_layer(vehicle.layer));
}

/// The host's vehicles, as they bear on people.
class RoadTraffic {
public:
    /// In metres a second. Anything slower only nudges people aside.
    static constexpr float slowest_hit = 2;

    RoadTraffic(const Ground& ground, Movement& movement);

    void report(std::span<const Vehicle> vehicles) { vehicles_.assign(vehicles.begin(), vehicles.end()); }
    [[nodiscard]] std::span<const Vehicle> vehicles() const { return vehicles_; }
    /// Closes the crossings that a vehicle is on or would reach within a gap. Once a steering cycle.
    void warn_crossings(double least_gap);
    [[nodiscard]] bool is_occupied(Index crossing) const;

    /// Calls `hit(who, vehicle)` for those whom a vehicle's front has swept over in the last cycle.
    template <class Hit>
    void for_each_hit(const Hit& hit) const {
        for (const Vehicle& vehicle : vehicles_) {
            const float speed = length(vehicle.velocity);
            if (speed < slowest_hit) continue;
            const float reach = vehicle.length / 2 + speed * movement_.cycle_seconds();
            movement_.for_each_near(Site::of({vehicle.at, vehicle.layer}), reach, [&](BodyIndex who) {
                if (strikes(vehicle, movement_.motions()[who])) hit(who, vehicle);
            });
        }
    }

    template <class A>
    void archive(A& a) {
        a(vehicles_);
    }

private:
    [[nodiscard]] bool strikes(const Vehicle& vehicle, const Motion& motion) const;

    const Ground& ground_;
    const Movement& movement_;
    const FootTraffic& foot_traffic_;
    CrossingSignals& signals_;
    Lists<Index> strips_of_crossing_;
    std::vector<Vehicle> vehicles_;
};

}  // namespace townsfolk
