#include "traffic.hpp"

#include <map>

#include "random.hpp"
#include "shape_grid.hpp"

namespace townsfolk {
namespace {

constexpr float top_speed = 8;
constexpr float braking = 7;
constexpr float acceleration = 2.5F;
constexpr double half_length = 2.2;
constexpr double metres_to_a_car = 250;
constexpr std::size_t most_cars = 300;

}  // namespace

StandInTraffic::StandInTraffic(const Level& level, const World& world, std::uint64_t seed)
    : side_(level.keep == Side::left ? 1 : -1) {
    double total = 0;
    for (const Road& road : level.roads) {
        if (line_length(road.points) < 1) continue;
        Street& street = streets_.emplace_back(Street{road, {0}, {}, {}});
        for (std::size_t i = 1; i < road.points.size(); ++i)
            street.marks.push_back(street.marks.back() + distance(road.points[i - 1], road.points[i]));
        total += street.marks.back();
    }
    join_streets();
    mark_crossings(world);
    const double spacing = std::max(metres_to_a_car, total / most_cars);
    Dice dice(seed, Purpose::town, 1);
    double next = dice.fraction() * std::min(spacing, total);
    for (Index street = 0; street < count_of(streets_); ++street) {
        while (next < streets_[street].marks.back()) {
            cars_.push_back({street, next, dice.chance(0.5)});
            next += spacing * dice.between(0.5, 1.5);
        }
        next -= streets_[street].marks.back();
    }
    for (const PlaceInfo& place : world.places()) {
        if (place.kind == "bus_stop") stops_.push_back(place.handle);
    }
}

void StandInTraffic::join_streets() {
    std::map<std::pair<long long, long long>, std::vector<Index>> ends;
    for (Index end = 0; end < 2 * count_of(streets_); ++end) {
        const std::vector<Point>& points = streets_[end / 2].road.points;
        const Point at = end % 2 == 0 ? points.front() : points.back();
        ends[{std::llround(at.x * 2), std::llround(at.y * 2)}].push_back(end);
    }
    for (const auto& [place, meeting] : ends) {
        for (const Index end : meeting)
            std::ranges::remove_copy(meeting, std::back_inserter(streets_[end / 2].onward[end % 2]), end);
    }
}

void StandInTraffic::mark_crossings(const World& world) {
    ShapeGrid grid;
    const auto line_of = [&](Index crossing) {
        return Segment{world.crossings()[crossing].from, world.crossings()[crossing].to};
    };
    for (Index crossing = 0; crossing < count_of(world.crossings()); ++crossing)
        grid.add(crossing, line_of(crossing), 0);
    grid.finish();
    for (Street& street : streets_) {
        for (std::size_t i = 1; i < street.road.points.size(); ++i) {
            const Segment line{street.road.points[i - 1], street.road.points[i]};
            for (const Index crossing : grid.along(line)) {
                const auto share = crossing_share(line, line_of(crossing));
                if (share && world.crossings()[crossing].layer == street.road.layer)
                    street.crossings.emplace_back(street.marks[i - 1] + *share * line.length(), crossing);
            }
        }
    }
}

Vehicle StandInTraffic::pose_of(const Car& car) const {
    const Street& street = streets_[car.street];
    const auto next = static_cast<std::size_t>(
        std::upper_bound(street.marks.begin() + 1, street.marks.end() - 1, car.along) - street.marks.begin());
    const Point direction = unit(street.road.points[next] - street.road.points[next - 1]);
    const Point ahead = car.is_forward ? direction : -direction;
    const double lane = std::clamp(street.road.width / 2 - 1.5, 0.0, 1.75);
    return {.at = street.road.points[next - 1] + direction * (car.along - street.marks[next - 1]) +
                  left_of(ahead) * (side_ * lane),
            .velocity = to_vec(ahead),
            .layer = street.road.layer};
}

bool StandInTraffic::must_stop(const Car& car, const World& world) {
    const double sight = half_length + 3.5 + car.speed * (0.3 + car.speed / (2 * braking));
    for (const auto& [along, crossing] : streets_[car.street].crossings) {
        const double ahead = (along - car.along) * (car.is_forward ? 1 : -1);
        if (ahead > half_length + 1.5 && ahead < sight + 2 &&
            (world.is_green(crossing) || world.is_occupied(crossing)))
            return true;
    }
    const Vehicle pose = pose_of(car);
    const Point ahead = to_point(pose.velocity);
    world.bodies_near({pose.at + ahead * (sight / 2 + 1), pose.layer}, static_cast<float>(sight / 2 + 2),
                      near_);
    return std::ranges::any_of(near_, [&](const Body& body) {
        const double aside = cross(ahead, body.position - pose.at);
        const double aside_soon = aside + 1.2 * cross(ahead, to_point(body.velocity));
        const bool is_in_line = std::min(aside, aside_soon) < 1.3 && std::max(aside, aside_soon) > -1.3;
        return is_in_line && dot(ahead, body.position - pose.at) > half_length - 0.5;
    });
}

void StandInTraffic::turn(Car& car, std::uint64_t when) const {
    const Index here = 2 * car.street + (car.is_forward ? 1 : 0);
    const std::vector<Index>& onward = streets_[car.street].onward[here % 2];
    const Index end =
        onward.empty() ? here : onward[Dice(0, Purpose::turn, here, when).below(count_of(onward))];
    const Vec2 before = pose_of(car).velocity;
    car.street = end / 2;
    car.is_forward = end % 2 == 0;
    car.along = car.is_forward ? 0 : streets_[car.street].marks.back();
    // It has not yet looked down the new street.
    if (dot(before, pose_of(car).velocity) < 0.9F) car.speed = std::min(car.speed, 1.5F);
}

void StandInTraffic::drive(const World& world, double seconds, std::vector<Vehicle>& vehicles) {
    const auto ticks_to_a_look = static_cast<std::uint64_t>(std::max(1.0, 0.2 / seconds));
    for (std::size_t index = 0; index < cars_.size(); ++index) {
        Car& car = cars_[index];
        if ((world.ticks() + index) % ticks_to_a_look == 0) car.is_braking = must_stop(car, world);
        car.speed =
            std::clamp(car.speed + (car.is_braking ? -braking : acceleration) * static_cast<float>(seconds),
                       0.0F, top_speed);
        car.along += (car.is_forward ? car.speed : -car.speed) * seconds;
        if (car.along < 0 || car.along > streets_[car.street].marks.back()) turn(car, world.ticks());
        Vehicle& vehicle = vehicles.emplace_back(pose_of(car));
        vehicle.velocity = vehicle.velocity * car.speed;
    }
}

void StandInTraffic::call_at_stops(World& world, double seconds) const {
    constexpr std::uint64_t period = 300;
    constexpr std::uint64_t stay = 30;
    constexpr int room = 12;
    const auto second = static_cast<std::uint64_t>(world.time() + 1e-6);
    if (world.time() + 1e-6 - static_cast<double>(second) >= seconds) return;
    for (const PlaceId stop : stops_) {
        const std::uint64_t phase = (second + scramble(stop.index + 1) % period) % period;
        if (phase == 0) world.bus_arrives(stop, room);
        if (phase == stay) world.bus_leaves(stop);
    }
}

}  // namespace townsfolk
