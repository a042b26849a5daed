#include "parked_vehicles.hpp"
#include <algorithm>
#include "limits.hpp"
#include "road_traffic.hpp"

namespace townsfolk {

ParkedVehicles::Known* ParkedVehicles::last_known(const Vehicle& vehicle, std::size_t& hint) {
    for (std::size_t tried = 0; tried < known_.size(); ++tried) {
        Known& known = known_[(hint + tried) % known_.size()];
        if (known.layer != vehicle.layer || distance(known.at, vehicle.at) > 1) continue;
        hint += tried;
        return &known;
    }
    return nullptr;
}

void ParkedVehicles::update(std::span<const Vehicle> vehicles) {
    constexpr float standing_speed = 0.1F;
    // A car that only gives way is waited for, and not walked round.
    constexpr float seconds_until_parked = 1;
    if (vehicles.size() > next_.capacity()) {
        next_.reserve(2 * vehicles.size());
        known_.reserve(next_.capacity());
        walkable_.obstacles.make_room(count_of(vehicles));
    }
    next_.clear();
    std::size_t hint = 0;
    for (const Vehicle& vehicle : vehicles) {
        Known& now = next_.emplace_back(
            Known{vehicle.at, unit(vehicle.velocity, {}), vehicle.length, vehicle.width, vehicle.layer});
        const float speed = length(vehicle.velocity);
        // One that has a speed and gets nowhere would be a wall that no route knows of.
        const bool is_stale = next_.size() <= known_.size() && known_[next_.size() - 1].at == now.at;
        if (speed >= standing_speed && !is_stale) nudge_aside(now, speed);
        Known* const before = speed < standing_speed ? last_known(vehicle, hint) : nullptr;
        ++hint;
        if (before == nullptr) continue;
        if (now.heading == Vec2{}) now.heading = before->heading;
        const bool has_moved = distance(before->at, now.at) > 0.05 || before->length != now.length ||
                               before->width != now.width ||
                               std::abs(cross(before->heading, now.heading)) > 0.02F;
        if (has_moved) continue;
        now = *before;
        before->slot = no_index;
        now.seconds_still = std::min(2 * seconds_until_parked, now.seconds_still + movement_.cycle_seconds());
        if (before->seconds_still < seconds_until_parked && now.seconds_still >= seconds_until_parked)
            park(now);
    }
    for (const Known& gone : known_) {
        if (gone.slot != no_index) walkable_.obstacles.remove(gone.slot);
    }
    known_.swap(next_);
}

/// It is an obstacle for just long enough to put beside it whoever it has crept up to, or has walked into its
/// side.
void ParkedVehicles::nudge_aside(const Known& vehicle, float speed) {
    const Vec2 half{vehicle.length / 2, vehicle.width / 2};
    const Surface& surface = walkable_.ground.surface;
    if (surface.is_hosts() || half.x * half.y < 0.01F) return;
    // A slow one has a bow, or it would carry people along. Those at the front of a fast one have been
    // knocked down.
    const bool is_slow = speed < RoadTraffic::slowest_hit;
    const float bow = is_slow ? 1.5F * half.y : 0;
    const auto is_under = [&](Vec2 way) {
        const float along = dot(vehicle.heading, way);
        const float inside = half.y - std::abs(cross(vehicle.heading, way));
        return inside > 0 && along > -half.x &&
               along < half.x + (is_slow ? 1.5F * inside : -speed * movement_.cycle_seconds() - 0.25F);
    };
    bool covers_anybody = false;
    movement_.for_each_near(Site::of({vehicle.at, vehicle.layer}), half.x + half.y + bow, [&](BodyIndex who) {
        const Motion& motion = movement_.motions()[who];
        covers_anybody = covers_anybody || (is_under(offset(to_fixed(vehicle.at), motion.position)) &&
                                            motion.moved == Moved::by_mover &&
                                            !movement_.navigator().walkers().trip(who).is_lying);
    });
    if (!covers_anybody) return;
    Obstacles& obstacles = walkable_.obstacles;
    const Index slot = obstacles.free_slot();
    if (slot >= most_obstacle_slots) return;
    const std::array<Point, 4> box = outline_of(vehicle);
    const std::array outline{box[0], box[1], vehicle.at + to_point(vehicle.heading * (half.x + bow + 0.01F)),
                             box[2], box[3]};
    obstacles.put(slot, outline, {vehicle.layer, road_height(surface, vehicle.at, vehicle.layer)}, false);
    movement_.make_way_for(slot);
    obstacles.remove(slot);
}

/// Along the nearest road, or failing that the path that it stands on.
Vec2 ParkedVehicles::heading_of_way(const Known& vehicle) const {
    const Ground& ground = walkable_.ground;
    const auto away = [&](const Segment& road) { return road.distance_to(vehicle.at); };
    const auto road = std::ranges::min_element(ground.roads, {}, away);
    if (road != ground.roads.end() && away(*road) < 12) return to_vec(road->direction());
    const Index strip =
        ground.surface
            .footing(vehicle.at, {vehicle.layer, road_height(ground.surface, vehicle.at, vehicle.layer)})
            .strip;
    return strip == no_index ? Vec2{1, 0} : to_vec(ground.surface.strips()[strip].line.direction());
}

std::array<Point, 4> ParkedVehicles::outline_of(const Known& vehicle) {
    const Point ahead = to_point(vehicle.heading * (vehicle.length / 2));
    const Point left = to_point(left_of(vehicle.heading) * (vehicle.width / 2));
    return {vehicle.at - ahead - left, vehicle.at + ahead - left, vehicle.at + ahead + left,
            vehicle.at - ahead + left};
}

void ParkedVehicles::park(Known& vehicle) {
    if (vehicle.heading == Vec2{}) vehicle.heading = heading_of_way(vehicle);
    const Surface& surface = walkable_.ground.surface;
    const Floor floor{vehicle.layer, road_height(surface, vehicle.at, vehicle.layer)};
    const std::array<Point, 4> outline = outline_of(vehicle);
    const auto touches_ground = [&](Index index) {
        const Segment side = side_of(outline, index);
        const auto samples = static_cast<Index>(side.length() / 0.4) + 1;
        return !for_all_below(samples, [&](Index sample) {
            return !surface.contains(side.at(static_cast<double>(sample) / samples), floor);
        });
    };
    if (surface.is_hosts() || walkable_.obstacles.free_slot() >= most_obstacle_slots ||
        vehicle.length * vehicle.width < 0.01F ||
        std::ranges::none_of(std::array{0U, 1U, 2U, 3U}, touches_ground))
        return;
    vehicle.slot = walkable_.obstacles.free_slot();
    put(vehicle);
    movement_.make_way_for(vehicle.slot);
}

void ParkedVehicles::put(const Known& vehicle) {
    walkable_.obstacles.put(vehicle.slot, outline_of(vehicle),
                            {vehicle.layer, road_height(walkable_.ground.surface, vehicle.at, vehicle.layer)},
                            false);
}

bool ParkedVehicles::put_back() {
    const Obstacles& obstacles = walkable_.obstacles;
    return std::ranges::all_of(known_, [&](const Known& vehicle) {
        if (vehicle.slot == no_index) return true;
        const bool is_free = vehicle.slot >= walkable_.ground.gates.size() &&
                             vehicle.slot - walkable_.ground.gates.size() < most_obstacle_slots &&
                             (vehicle.slot >= obstacles.size() || obstacles[vehicle.slot].outline.empty());
        if (is_free) put(vehicle);
        return is_free;
    });
}

}  // namespace townsfolk
