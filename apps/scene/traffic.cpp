#include "traffic.hpp"

#include <map>

#include "level_order.hpp"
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
constexpr std::uint64_t bus_period = 300;
constexpr std::uint64_t bus_stay = 30;

/// Seconds since the timetable last had a bus come to the stop.
std::uint64_t bus_phase(PlaceId stop, std::uint64_t second) {
    return (second + scramble(stop.index + 1) % bus_period) % bus_period;
}

}  // namespace

StandInTraffic::StandInTraffic(const Level& level, const World& world, std::uint64_t seed, bool is_running)
    : is_running_(is_running), side_(level.keep == Side::left ? 1 : -1) {
    double total = 0;
    std::vector<Road> listed = level.roads;
    std::erase_if(listed, [](const Road& road) { return line_length(road.points) < 1; });
    // So that the order in the file makes no difference.
    std::vector<Road> roads = listed;
    std::ranges::stable_sort(roads, comes_before);
    Hasher hasher;
    for (Road& road : roads) {
        hasher(road.points);
        Street& street = streets_.emplace_back(Street{road, {0}, {}, {}});
        for (std::size_t i = 1; i < road.points.size(); ++i)
            street.marks.push_back(street.marks.back() + distance(road.points[i - 1], road.points[i]));
        total += street.marks.back();
    }
    roads_ = hasher.hash();
    for (const Road& road : listed)
        listed_.push_back(
            static_cast<Index>(std::ranges::lower_bound(roads, road, comes_before) - roads.begin()));
    for (const PlaceInfo& place : world.places()) {
        if (place.kind == "bus_stop") stops_.push_back({place.handle, bay_at(place)});
    }
    if (!is_running) return;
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
}

void StandInTraffic::load(SaveReader& in) {
    std::uint64_t roads = roads_;
    std::vector<Car> cars;
    if (in.format() > 1) in(roads);
    in(cars);
    const bool fit = std::ranges::all_of(cars, [&](Car& car) {
        if (in.format() == 1 && car.street < listed_.size()) car.street = listed_[car.street];
        return car.street < streets_.size() && is_within(car.along, 0, streets_[car.street].marks.back());
    });
    if (!in.has_failed() && roads == roads_ && fit && cars.empty() == cars_.empty()) cars_ = std::move(cars);
}

/// At the kerb of the nearest road, or else just in front of the stop.
VehiclePose StandInTraffic::bay_at(const PlaceInfo& stop) const {
    constexpr double half_width = 1.4;
    Point out = -to_point(stop.facing);
    VehiclePose bay{.number = static_cast<Index>(2 * most_cars) + stop.handle.index,
                    .at = stop.at - out * 3.5,
                    .facing = {},
                    .is_bus = true};
    double nearest = 20;
    for (const Street& street : streets_) {
        for (std::size_t i = 1; i < street.road.points.size(); ++i) {
            const Segment line{street.road.points[i - 1], street.road.points[i]};
            const Point along = line.direction();
            const Point foot = line.nearest(stop.at);
            if (!(distance(foot, stop.at) < nearest)) continue;
            nearest = distance(foot, stop.at);
            out = left_of(along) * (cross(along, stop.at - foot) < 0 ? -1.0 : 1.0);
            bay.at = foot + out * std::max(0.0, street.road.width / 2 - half_width);
            bay.layer = street.road.layer;
        }
    }
    bay.facing = to_vec(left_of(out) * -side_);
    return bay;
}

std::optional<VehiclePose> StandInTraffic::bus_at(PlaceId stop, double since, double stays) const {
    constexpr double pulling_seconds = 5;
    const auto found = std::ranges::find(stops_, stop, &Stop::place);
    const double away = since - std::clamp(since, 0.0, stays);
    if (found == stops_.end() || std::abs(away) >= pulling_seconds) return {};
    VehiclePose bus = found->bay;
    bus.at = bus.at + to_point(bus.facing) * (0.7 * away * std::abs(away));
    bus.presence = static_cast<float>(std::min(1.0, (pulling_seconds - std::abs(away)) / 1.5));
    return bus;
}

std::vector<VehiclePose> StandInTraffic::poses(double time) const {
    std::vector<VehiclePose> poses;
    if (!is_running_) return poses;
    for (const Car& car : cars_) {
        const Vehicle pose = pose_of(car);
        poses.push_back({count_of(poses), pose.at, pose.velocity, pose.layer});
    }
    for (const Stop& stop : stops_) {
        const double since = static_cast<double>(bus_phase(stop.place, static_cast<std::uint64_t>(time))) +
                             time - std::floor(time);
        if (const auto bus =
                bus_at(stop.place, since > bus_period / 2.0 ? since - bus_period : since, bus_stay))
            poses.push_back(*bus);
    }
    return poses;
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
    const auto is_just_ahead = [&](const Vehicle& other) {
        const Point way = other.at - pose.at;
        // The same test from the other's side must fail, or each would wait for the other.
        return dot(ahead, way) > 0.1 && dot(ahead, way) < sight + 0.5 && std::abs(cross(ahead, way)) < 1.5 &&
               dot(pose.velocity, other.velocity) > 0.5F && dot(to_point(other.velocity), way) > 0 &&
               other.layer == pose.layer;
    };
    if (std::ranges::any_of(poses_, is_just_ahead)) return true;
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
    poses_.clear();
    for (const Car& car : cars_) poses_.push_back(pose_of(car));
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
    constexpr int room = 12;
    const auto second = static_cast<std::uint64_t>(world.time() + 1e-6);
    if (!is_running_ || world.time() + 1e-6 - static_cast<double>(second) >= seconds) return;
    for (const Stop& stop : stops_) {
        const std::uint64_t phase = bus_phase(stop.place, second);
        if (phase == 0) world.bus_arrives(stop.place, room);
        if (phase == bus_stay) world.bus_leaves(stop.place);
    }
}

}  // namespace townsfolk
