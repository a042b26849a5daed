#include "coasting.hpp"

namespace townsfolk {

void Coasting::prefetch_for(BodyIndex who) const {
    prefetch(&walkers_.walk(who));
    const Index link = walkers_.intents()[who].link;
    if (link == no_index) return;
    prefetch(&ground_.graph.links[link]);
    traffic_.prefetch_for(link);
}

Vec2 Coasting::velocity_for(BodyIndex who, const Motion& motion) const {
    // Fitted to what those keep who steer, from 0.1 to 3 people a square metre.
    constexpr float lost_for_each = 0.22F;
    constexpr float least_kept = 0.25F;
    const Intent& intent = walkers_.intents()[who];
    // A companion goes by its leader, who has slowed already.
    const float density = walkers_.walk(who).mode() == WalkMode::on_link && intent.link != no_index
                              ? traffic_.density_of_others_on(intent.link)
                              : 0;
    const float speed = intent.speed * std::max(least_kept, 1 - lost_for_each * density);
    // A long step that cuts a danger's edge is refused, and a short one slides along it.
    constexpr float gain_by_danger = 0.3F;
    return intent.direction *
           (dangers_.is_near_any(who) ? std::min(speed, length(motion.velocity) + gain_by_danger) : speed);
}

float Coasting::time_to_think(BodyIndex who, const Motion& motion, float speed) const {
    const Walk& walk = walkers_.walk(who);
    if (walk.mode() == WalkMode::following) return 0.7F;
    if (speed == 0) {
        const bool has_paused = walk.mode() == WalkMode::at_kerb && walk.kerb().cycles_left == 0;
        return walk.mode() == WalkMode::idle ? 3 : has_paused ? 0.4F : 0;
    }
    // It was to go slowly for a reason that has passed, such as a kerb's slope.
    if (walkers_.intents()[who].speed < 0.97F * walk.speed * motion.share_of_pace()) return 0;
    if (walk.mode() == WalkMode::on_link) {
        const Graph::Link& link = ground_.graph.links[walk.link];
        const float to_go = walkers_.metres_left_on_link(who);
        // It is making for its lane, and would overshoot.
        const bool is_aslant = std::abs(cross(link.direction, motion.velocity)) > 0.1F * speed;
        return std::min(is_aslant ? farthest / 2 : farthest, to_go + speed * seconds_) / speed;
    }
    if (walk.mode() != WalkMode::to_node && walk.mode() != WalkMode::to_goal) return 0;
    const StraightWalk& straight = walk.straight();
    // The last metre may be slower.
    return std::min(farthest,
                    length(offset(motion.position, straight.aim)) - std::max(1.0F, straight.arrival_radius)) /
           speed;
}

bool Coasting::has_ground_for(BodyIndex who, const Motion& motion, int cycles) const {
    const Intent& intent = walkers_.intents()[who];
    const Surface& surface = ground_.surface;
    const Fixed end = moved(motion.position, motion.velocity * (seconds_ * static_cast<float>(cycles)));
    // It keeps its rise, which is in whole millimetres.
    const auto comes_to = [&](float height) {
        const auto count = static_cast<float>(cycles);
        return std::abs(motion.height + 0.001F * count * static_cast<float>(motion.rise) - height) <
               0.0015F * count;
    };
    if (intent.link != no_index) {
        const Graph::Link& link = ground_.graph.links[intent.link];
        if (link.holds(motion.position, motion.layer) && link.holds(end, motion.layer)) {
            return !walkable_.obstacles.is_near_strip(Graph::strip_of(intent.link)) &&
                   (!surface.has_heights() ||
                    comes_to(link.height_at(dot(offset(link.start, end), link.direction))));
        }
    }
    const Segment line{to_point(motion.position), to_point(end)};
    if (surface.has_heights()) {
        if (motion.triangle == no_index || motion.is_uneven) return false;
        const TriangleGround::Triangle& triangle = surface.open().triangles().all()[motion.triangle];
        if (triangle.is_overlaid || !triangle.holds(line.from) || !triangle.holds(line.to) ||
            !comes_to(triangle.height_at(line.to)))
            return false;
    }
    if (100 * line.length() < motion.slack) return true;
    return intent.layer == motion.layer && surface.open().at(line.from, motion.floor()) &&
           surface.is_clear(line, motion.floor()) &&
           walkable_.obstacles.first_in_way(line, motion.floor(), {who}, Walkable::clearance) == no_index;
}

void Coasting::begin(BodyIndex who, Motion& motion) {
    const Intent& intent = walkers_.intents()[who];
    const float speed = length(motion.velocity);
    // Whoever is still turning, or has been turned aside, thinks again at once.
    const bool is_steady =
        dot(motion.facing, intent.direction) > 0.97F &&
        (intent.speed == 0 ? speed == 0
                           : dot(motion.velocity, intent.direction) > 0.99F * speed && speed > 0.1F);
    if (!is_steady || walkers_.coast(who).is_woken || motion.is_in_flight ||
        (speed > 0 && dangers_.is_near_any(who)))
        return;
    int cycles = static_cast<int>(std::min(time_to_think(who, motion, speed) / seconds_, 255.0F));
    if (cycles <= 0) return;
    if (speed > 0 && !has_ground_for(who, motion, cycles)) {
        cycles /= 2;
        if (cycles == 0 || !has_ground_for(who, motion, cycles)) return;
    }
    walkers_.coast(who).cycles = static_cast<std::uint8_t>(cycles);
    const float centimetres = 100 * speed * seconds_ * static_cast<float>(cycles);
    motion.slack = static_cast<std::int16_t>(std::max(0.0F, static_cast<float>(motion.slack) - centimetres));
}

}  // namespace townsfolk
