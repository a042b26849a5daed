#include "walkers.hpp"

#include "memory.hpp"

namespace townsfolk {

void Walkers::reserve(Index people) {
    walks_.reserve(people);
    trips_.reserve(people);
    intents_.reserve(people);
    coasts_.reserve(people);
    detours_.reserve(people);
}

std::size_t Walkers::bytes() const {
    return bytes_of(walks_, trips_, intents_, coasts_);
}

void Walkers::add(BodyIndex who, float pace, Dice dice) {
    if (who == walks_.size()) {
        walks_.emplace_back();
        trips_.emplace_back();
        intents_.emplace_back();
        coasts_.emplace_back();
    }
    coasts_[who] = {};
    walks_[who] = {};
    set_flight_start(who, std::nullopt);
    walks_[who].pace = walks_[who].speed = pace;
    // The slow keep to the kerb and the quick to the middle, which saves most of the overtaking.
    const double taste = 0.5 + (pace - mean_pace) * 1.0 + dice.between(-0.15, 0.15);
    trips_[who] = {.route = {},
                   .goal = {},
                   .lane_taste = static_cast<std::uint8_t>(std::clamp(taste, 0.0, 1.0) * 255),
                   .is_queued = trips_[who].is_queued};
    const Motion& motion = motions_[who];
    intents_[who] = {.direction = motion.facing,
                     .layer = motion.layer,
                     .give = motion.moved == Moved::placed ? give::none : give::standing};
}

void Walkers::set_mode(BodyIndex who, WalkMode mode, Index link) {
    Walk& walk = walks_[who];
    if (walk.mode() == WalkMode::on_link) traffic_.leave(walk.link);
    if (mode == WalkMode::on_link) traffic_.enter(link);

    walk.start(mode);
    walk.link = link;
    walk.sidestep_cycles = 0;
    dangers_.end_detour(who);
    wake(who);
}

void Walkers::set_goal(BodyIndex who, Site goal) {
    trips_[who].goal = goal.at;
    trips_[who].goal_layer = goal.layer;
    goal_heights_.set(who, goal.height, walks_.capacity());
}

void Walkers::set_flight_start(BodyIndex who, std::optional<Fixed> start) {
    if (who >= flight_starts_.size() && !start) return;
    flight_starts_.reserve(walks_.capacity());
    flight_starts_.resize(walks_.size());
    flight_starts_[who] = start;
}

Vec2 Walkers::route_direction(BodyIndex who) const {
    const Walk& walk = walks_[who];
    if (walk.speed == 0) return {};
    switch (walk.mode()) {
        case WalkMode::idle:
            return trips_[who].needs_route ? unit(offset(motions_[who].position, trips_[who].goal)) : Vec2{};
        case WalkMode::at_kerb:
        case WalkMode::link_queue:
        case WalkMode::riding: return {};
        case WalkMode::on_link: return ground_.graph.links[walk.link].direction;
        case WalkMode::following: return intents_[who].speed > 0.3F ? intents_[who].direction : Vec2{};
        case WalkMode::giving_way: return -intents_[who].direction;
        case WalkMode::dash: return intents_[who].direction;
        case WalkMode::to_node:
        case WalkMode::to_waypoint:
        case WalkMode::to_goal:
            if (dangers_.is_on_detour(who)) return intents_[who].direction;
            break;
        case WalkMode::to_link:
        case WalkMode::returning: break;
    }
    return unit(offset(motions_[who].position, walk.straight().aim));
}

std::vector<Point> Walkers::corners_ahead(BodyIndex who) const {
    std::vector<Point> corners;
    for_each_corner_ahead(who, [&](Fixed corner) { corners.push_back(to_point(corner)); });
    return corners;
}

Intent Walkers::stepping_to(BodyIndex who, Fixed spot, Vec2 facing) const {
    const Motion& motion = motions_[who];
    const Vec2 way = offset(motion.position, spot);
    const float to_go = length(way);
    if (to_go < 0.08F) return {.direction = facing, .layer = motion.layer};
    const Vec2 direction = way * (1 / to_go);
    // A short step is taken without turning first.
    const float speed = std::min(std::max(walks_[who].pace, 1.0F), 0.35F + 1.5F * to_go);
    return {direction, std::max(0.4F, speed_facing(speed, direction, motion.facing)), no_index, motion.layer,
            give::walking};
}

bool Walkers::can_pause(BodyIndex who) const {
    const Walk& walk = walks_[who];
    if (walk.mode() == WalkMode::following) return can_pause(trips_[who].leader);
    if (walk.mode() == WalkMode::to_goal) {
        // Not in a passage, where nobody could get by.
        const Motion& motion = motions_[who];
        const Point here = to_point(motion.position);
        const auto is_walled = [&](double side) {
            const Segment line{here, here + to_point(left_of(motion.facing)) * side};
            return ground_.surface.buildings().has_side_near(line, motion.layer, 0) ||
                   (ground_.graph.is_local &&
                    ground_.surface.open().rim_crossed(line, motion.floor()) != nullptr);
        };
        return (!is_walled(1.1) || !is_walled(-1.1)) && motion.rails.room_behind() > 0.35F;
    }
    if (walk.mode() != WalkMode::on_link) return walk.mode() == WalkMode::idle;
    const Graph::Link& link = ground_.graph.links[walk.link];
    const float along = dot(offset(link.start, motions_[who].position), link.direction);
    return link.kind == PathKind::pavement && link.left + link.right > 1.4F &&
           !walkable_.obstacles.is_near_strip(Graph::strip_of(walk.link)) && along > 2 &&
           along < link.length - 2 && traffic_.density_on(walk.link) < 0.25F;
}

bool Walkers::has_footing(BodyIndex who, Fixed point, double least_depth) const {
    const Motion& motion = motions_[who];
    const Walk& walk = walks_[who];
    if (walkable_.obstacles.nearest(to_point(point), motion.floor(), {who}).distance <
        edge_margin + least_depth)
        return false;
    if (walk.mode() == WalkMode::on_link && ground_.graph.links[walk.link].holds(point, motion.layer))
        return true;
    return (!motion.is_in_flight &&
            100 * length(offset(motion.position, point)) < static_cast<float>(motion.slack)) ||
           ground_.surface.footing(to_point(point), motion.floor()).depth >= least_depth;
}

bool Walkers::is_in_single_file(BodyIndex who) const {
    const Motion& motion = motions_[who];
    const Vec2 aside = left_of(motion.facing) * 0.55F;
    return !has_footing(who, moved(motion.position, aside), 0) &&
           !has_footing(who, moved(motion.position, -aside), 0);
}

}  // namespace townsfolk
