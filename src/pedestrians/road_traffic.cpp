#include "road_traffic.hpp"
#include "parked_vehicles.hpp"

namespace townsfolk {

RoadTraffic::RoadTraffic(const Ground& ground, Movement& movement)
    : ground_(ground),
      movement_(movement),
      foot_traffic_(movement.navigator().traffic()),
      signals_(movement.navigator().signals()) {
    std::vector<Lists<Index>::Entry> strips;
    for (Index strip = 0; strip < count_of(ground.crossing_of_strip); ++strip) {
        if (ground.crossing_of_strip[strip] != no_index)
            strips.emplace_back(ground.crossing_of_strip[strip], strip);
    }
    strips_of_crossing_ = {count_of(ground.crossings), strips};
}

void RoadTraffic::warn_crossings(double least_gap) {
    constexpr double longest_gap = 8;
    constexpr double gap_at_green = 1.5;
    for (const Vehicle& vehicle : vehicles_) {
        const double speed = length(vehicle.velocity);
        // Someone who has stopped for them is not waited for, or both would wait for ever.
        if (speed < 0.5) continue;
        const Point ahead = to_point(vehicle.velocity) * (1 / speed);
        const auto sweep = [&](double seconds) {
            return Segment{vehicle.at - ahead * (vehicle.length / 2),
                           vehicle.at + ahead * (vehicle.length / 2 + speed * seconds)};
        };
        ground_.crossing_grid.any_along(sweep(std::max(least_gap, longest_gap)), 0, [&](Index index) {
            const CrossingInfo& crossing = ground_.crossings[index];
            // Most in a cell are well to one side, or behind.
            const Point one = crossing.from - vehicle.at;
            const Point other = crossing.to - vehicle.at;
            const double half_width = crossing.width / 2;
            if (std::min(cross(ahead, one), cross(ahead, other)) > half_width ||
                std::max(cross(ahead, one), cross(ahead, other)) < -half_width ||
                std::max(dot(ahead, one), dot(ahead, other)) < -half_width - vehicle.length / 2)
                return false;
            const Segment line{crossing.from, crossing.to};
            const double to_cross = std::min(line.length() / mean_pace, longest_gap);
            const double gap = signals_.is_green(index) ? gap_at_green : std::max(least_gap, to_cross);
            // A vehicle that passes the end of a crossing, along another road, is no danger to it.
            const bool is_across = std::abs(cross(line.direction(), ahead)) > 0.4;
            if (crossing.layer == vehicle.layer && is_across && come_within(sweep(gap), line, half_width))
                signals_.mark_unsafe(index);
            return false;
        });
    }
}

bool RoadTraffic::is_occupied(Index crossing) const {
    const Walkers& walkers = movement_.navigator().walkers();
    if (std::ranges::any_of(strips_of_crossing_[crossing],
                            [&](Index strip) { return foot_traffic_.walkers_on(strip) > 0; }))
        return true;
    // Companions, those in flight and those who stand are on no link.
    constexpr double pavement = 1.5;
    const CrossingInfo& info = ground_.crossings[crossing];
    const Segment line{info.from, info.to};
    bool is_anybody = false;
    movement_.for_each_near(Site::of({line.at(0.5), info.layer}),
                            static_cast<float>(line.length() / 2 + info.width), [&](BodyIndex who) {
                                const Motion& motion = movement_.motions()[who];
                                const Point at = to_point(motion.position);
                                const double along = dot(at - line.from, line.direction());
                                is_anybody = is_anybody || ((motion.layers & layer_bit(info.layer)) != 0 &&
                                                            !walkers.is_at_kerb(who) && along > pavement &&
                                                            along < line.length() - pavement &&
                                                            line.distance_to(at) <= info.width / 2);
                            });
    return is_anybody;
}

bool RoadTraffic::strikes(const Vehicle& vehicle, const Motion& motion) const {
    constexpr float body_radius = 0.25F;
    const float speed = length(vehicle.velocity);
    const Vec2 ahead = vehicle.velocity * (1 / speed);
    const Vec2 way = offset(to_fixed(vehicle.at), motion.position);
    const float beyond_front = dot(way, ahead) - vehicle.length / 2;
    return motion.moved >= Moved::by_mover && motion.layer == vehicle.layer &&
           std::abs(cross(ahead, way)) <= vehicle.width / 2 + body_radius && beyond_front <= body_radius &&
           beyond_front >= -speed * movement_.cycle_seconds() - body_radius &&
           (!ground_.surface.has_storeys() ||
            is_same_floor(motion.height,
                          road_height(ground_.surface, to_point(motion.position), vehicle.layer)));
}

}  // namespace townsfolk
