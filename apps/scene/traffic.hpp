#pragma once

#include <array>
#include <vector>

#include "saving.hpp"
#include "townsfolk/world.hpp"
#include "validation.hpp"

namespace townsfolk {

/// A vehicle as it is to be drawn, whether it moves or not.
struct VehiclePose {
    /// It stays the same while the vehicle is about.
    Index number = 0;
    Point at;
    Vec2 facing;
    int layer = 0;
    bool is_bus = false;
    /// From 0 to 1: a bus fades in as it pulls up, and out as it leaves.
    float presence = 1;
};

/// A plain stand-in for a game's cars and buses. It steers by the public API alone.
/// Cars keep to the roads, and stop for people and for the car ahead but not for cross traffic. Buses are
/// about only at the stops, and hit nobody.
class StandInTraffic {
public:
    StandInTraffic() = default;
    /// Unless it `is_running` it has no cars and no timetable, and only knows where a bus would stand.
    StandInTraffic(const Level& level, const World& world, std::uint64_t seed, bool is_running = true);

    /// Moves the cars on by one tick, and adds them to `vehicles`.
    void drive(const World& world, double seconds, std::vector<Vehicle>& vehicles);
    void call_at_stops(World& world, double seconds) const;

    [[nodiscard]] std::vector<VehiclePose> poses(double time) const;
    /// A bus `since` seconds after it came to a stop where it `stays`, if it is about then.
    [[nodiscard]] std::optional<VehiclePose> bus_at(PlaceId stop, double since, double stays) const;

    /// Its cars go on from another's, if the roads are the same.
    void take_cars_of(const StandInTraffic& other) {
        if (other.roads_ == roads_ && other.is_running_ == is_running_) cars_ = other.cars_;
    }
    void save(SaveWriter& out) { out(roads_, cars_); }
    /// On other roads it keeps the cars that it started with.
    void load(SaveReader& in);

private:
    struct Street {
        Road road;
        /// Metres from the first point to each, and to each crossing.
        std::vector<double> marks;
        std::vector<std::pair<double, Index>> crossings;
        /// For each end, the ends of other streets that are there: twice a street's number, plus 1 for its
        /// last point.
        std::array<std::vector<Index>, 2> onward;
    };

    struct Car {
        Index street = 0;
        double along = 0;
        bool is_forward = true;
        float speed = 0;
        bool is_braking = false;

        template <class A>
        void archive(A& a) {
            a(street, along, is_forward, speed, is_braking);
            a.require(is_within(along, -1e9, 1e9) && is_speed(speed));
        }
    };

    struct Stop {
        PlaceId place;
        VehiclePose bay;
    };

    [[nodiscard]] VehiclePose bay_at(const PlaceInfo& stop) const;
    void join_streets();
    void mark_crossings(const World& world);
    /// With a velocity of one metre a second.
    [[nodiscard]] Vehicle pose_of(const Car& car) const;
    bool must_stop(const Car& car, const World& world);
    void turn(Car& car, std::uint64_t when) const;

    std::vector<Street> streets_;
    /// A fingerprint of the streets, and where each is among them in the order of the level's file.
    std::uint64_t roads_ = 0;
    std::vector<Index> listed_;
    std::vector<Car> cars_;
    std::vector<Stop> stops_;
    bool is_running_ = false;
    /// 1 to keep left, -1 to keep right.
    double side_ = -1;
    std::vector<Body> near_;
    /// Of each car, as the tick began.
    std::vector<Vehicle> poses_;
};

}  // namespace townsfolk
