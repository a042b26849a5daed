#include "mover.hpp"

namespace townsfolk {
namespace {

constexpr double degrees_a_second = 360;
/// Slower than this, in metres a second, someone who wants to stand is standing.
constexpr float creep = 0.04F;

/// As `Motion::turn`, for a unit vector within a right angle of east. The series spares a square root.
std::int16_t packed_turn(float cosine, float sine) {
    const float off = 1 - cosine;
    return static_cast<std::int16_t>(sine * (0.5F + off * (0.125F + off * (0.04F + off * 0.04F))) *
                                     Motion::turn_scale);
}

}  // namespace

Mover::Mover(const Walkable& walkable, const DangerAvoidance& dangers, float seconds)
    : walkable_(walkable),
      ground_(walkable.ground),
      dangers_(dangers),
      seconds_(seconds),
      sharpest_turn_(to_vec(direction_at(std::min(90.0, degrees_a_second * seconds)))) {}

Motion Mover::standing_at(const Spot& spot, Vec2 facing) const {
    Motion motion{.position = spot.at,
                  .velocity = {},
                  .facing = facing,
                  .rails = {},
                  .layer = spot.layer,
                  .moved = Moved::by_mover,
                  .height = spot.height.metres()};
    find_footing(motion);
    return motion;
}

void Mover::find_footing(Motion& motion) const {
    motion.triangle = no_index;
    motion.rise = 0;
    motion.is_uneven = false;
    take_footing(motion, ground_.surface.footing(to_point(motion.position), motion.floor()));
    // Its first step finds those that stop it.
    if (!walkable_.obstacles.empty()) motion.slack = 0;
}

void Mover::take_footing(Motion& motion, const Footing& footing) const {
    motion.slack = static_cast<std::int16_t>(footing.slack > 0.6 ? 100 * std::min(footing.slack, 300.0) : 0);
    // Rails stay as they are until the slack is used up, so with slack to spare they would only be in the
    // way.
    const auto room =
        static_cast<float>(footing.slack > 0.6 ? Rails::most_room : std::max(0.0, footing.depth));
    motion.rails = Rails::of(to_vec(footing.inward), Rails::most_room, room);
    motion.layers = footing.strip == no_index ? layer_bit(motion.layer)
                                              : ground_.graph.links[Graph::link_along(footing.strip)].layers;
}

TOWNSFOLK_INLINE bool Mover::step_on_link(BodyIndex who, Motion& motion, const Intent& intent,
                                          Fixed to) const {
    if (intent.link == no_index) return false;
    const Graph::Link& link = ground_.graph.links[intent.link];
    const Vec2 from_start = offset(link.start, to);
    const float along = dot(from_start, link.direction);
    const float aside = cross(link.direction, from_start);
    if (!link.holds(along, aside) || link.layer != motion.layer) return false;
    if (walkable_.obstacles.is_near_link(intent.link, along, along) &&
        walkable_.obstacles.nearest(to_point(to), motion.floor(), {who}).distance < 0.6) {
        motion.slack = 0;
        return false;
    }
    if (ground_.surface.has_heights()) {
        const float height = link.height_at(along);
        if (!is_same_floor(height, motion.height)) return false;
        motion.rise = static_cast<std::int16_t>(1000 * (height - std::exchange(motion.height, height)));
    }
    motion.grade = link.grade;
    const float left = link.left - aside;
    const float right = link.right + aside;
    // Streams must cross at the ends of a link, and to get round someone who stands.
    const bool keeps_side = intent.own_side != Intent::whole_width && along > 2.4F &&
                            link.length - along > 1.3F && !motion.meets_stander;
    const float own_side =
        keeps_side ? static_cast<float>(intent.own_side) / Intent::own_side_scale : 2 * link.width;
    const bool keeps_right = ground_.keep == Side::right;
    motion.rails = Rails::of(left_of(link.direction),
                             keeps_right ? std::min(left, std::max(0.0F, own_side - right)) : left,
                             keeps_right ? right : std::min(right, std::max(0.0F, own_side - left)));
    motion.slack = 0;
    motion.layers = link.layers;
    return true;
}

Footing Mover::footing_for(const Intent& intent, Point point, Floor floor) const {
    // There is nothing to step on to beside a bridge or a tunnel.
    if (!intent.may_leave_ground() || floor.layer != 0) return ground_.surface.footing(point, floor);
    Footing walls = ground_.surface.footing_by_walls(point, floor.layer);
    if (intent.leeway == Leeway::anywhere) return walls;
    const Footing road = ground_.carriageways.footing(point);
    if (const Footing ground = ground_.surface.footing(point, floor); ground.depth >= road.depth)
        return ground;
    return walls.depth < road.depth ? walls : road;
}

/// At a sharp junction the deeper footing may be on the other path, whose kerb would lead it astray.
void Mover::keep_to_course(Footing& footing, Vec2 course, Point point, Floor floor) const {
    if (footing.strip == no_index || footing.depth < 0) return;
    const std::span<const Surface::Strip> strips = ground_.surface.strips();
    const auto fit_of = [&](Index strip) {
        return std::abs(dot(strips[strip].line.direction(), to_point(course)));
    };
    double best = fit_of(footing.strip) + 0.05;
    ground_.surface.any_strip_at(point, floor, [&](Index strip) {
        const Point inward = strips[strip].line.nearest(point) - point;
        const double depth = strips[strip].usable - length(inward);
        if (depth < 0 || depth > footing.depth || fit_of(strip) <= best) return false;
        best = fit_of(strip);
        footing.depth = depth;
        footing.inward = unit(inward, footing.inward);
        return false;
    });
}

/// A shrunk mesh has margins so thin that a step could clear one, and land below a ledge or beyond a wall.
/// True if `to` has been moved back.
bool Mover::keep_this_side(Point from, Point& to, Floor floor) const {
    const Rim* const rim =
        ground_.graph.is_local ? ground_.surface.open().rim_crossed({from, to}, floor) : nullptr;
    if (rim == nullptr || ground_.surface.any_strip_at(to, floor, [](Index) { return true; })) return false;
    const Point left = left_of(rim->line.direction());
    const Point back = dot(from - rim->line.from, left) >= 0 ? left : -left;
    to = to + back * (rim->margin + 0.001 - dot(to - rim->line.from, back));
    return true;
}

/// For a step that is not along a link. `strip` is the path edge that it ends on, if that is known.
TOWNSFOLK_INLINE void Mover::follow_slope(Motion& motion, Index strip, Fixed to) const {
    const OpenGround& open = ground_.surface.open();
    const Point point = to_point(to);
    const TriangleGround::Triangle* const last =
        motion.triangle == no_index ? nullptr : &open.triangles().all()[motion.triangle];
    float height = last == nullptr ? motion.height : last->height_at(point);
    if (last == nullptr || last->is_overlaid || !last->holds(point) ||
        !is_same_floor(height, motion.height)) {
        const OpenGround::Patch patch = open.at(point, motion.floor());
        // Where paths are gentle, it hardly matters which of those that overlap is taken.
        const bool is_gentle =
            strip != no_index && std::abs(ground_.graph.links[Graph::link_along(strip)].slope) < 0.12F;
        const float found = patch ? patch.height
                            : is_gentle
                                ? ground_.surface.strips()[strip].height_near(point)
                                : ground_.surface.height_at(point, motion.floor()).value_or(motion.height);
        motion.triangle = patch.triangle;
        motion.is_uneven = patch && std::abs(found - height) > 0.02F;
        height = found;
    }
    const float rise = height - std::exchange(motion.height, height);
    motion.rise = static_cast<std::int16_t>(1000 * rise);
    const float metres = length(offset(motion.position, to));
    if (metres < 0.01F) return;
    // Over a few steps, so that a flight of treads counts as one slope.
    constexpr float stretch = 0.6F;
    const float slope = 0.01F * static_cast<float>(motion.grade);
    const float change = (rise - slope * metres) / std::max(stretch, metres);
    // A grade is in whole hundredths, and a smaller change would be lost.
    motion.grade = grade_of(
        slope + (std::abs(change) < 0.001F ? 0 : std::copysign(std::max(std::abs(change), 0.01F), change)));
}

Fixed Mover::step_anywhere(BodyIndex who, Motion& motion, const Intent& intent, Fixed to,
                           Index& strip) const {
    const Point from = to_point(motion.position);
    Point point = to_point(to);
    const bool is_on_landing =
        (motion.layers & layer_bit(intent.layer)) != 0 ||
        (intent.link != no_index && (ground_.graph.links[intent.link].layers & layer_bit(motion.layer)) != 0);
    if (intent.layer != motion.layer && is_on_landing) {
        // The body is shown on its new layer for the whole step.
        if (ground_.surface.spot_at(point, {intent.layer, motion.height}) &&
            ground_.surface.contains(from, {intent.layer, motion.height}))
            motion.layer = intent.layer;
    }
    constexpr double inside = 0.001;
    const Floor floor = motion.floor();
    const double from_obstacle = walkable_.obstacles.nearest(from, floor, {who}).distance;
    for (int tries = 0; tries < 4; ++tries) {
        if (keep_this_side(from, point, floor)) continue;
        Footing footing = footing_for(intent, point, floor);
        if (footing.strip != no_index && walkable_.obstacles.is_near_strip(footing.strip))
            keep_to_course(footing, intent.direction, point, floor);
        // One that the host has carried into an obstacle may walk out of it.
        if (from_obstacle > 0 && from_obstacle < Obstacles::reach) {
            footing = walkable_.with_obstacles(footing, point, floor, {who});
        } else if (from_obstacle > 0 && !walkable_.obstacles.empty()) {
            footing.slack = std::min(footing.slack, from_obstacle - edge_margin - distance(from, point));
        }
        if (footing.depth < 0) {
            point = point + footing.inward * (inside - footing.depth);
            continue;
        }
        // Only a step longer than both margins could come out on the far side of a wall.
        const double step = distance(from, point);
        if (step > distance(from, to_point(to)) + edge_margin) break;
        if (step > 2 * edge_margin &&
            ground_.surface.buildings().has_side_near({from, point}, motion.layer, 0))
            break;
        if (from_obstacle > 0 && from_obstacle <= step &&
            walkable_.obstacles.first_in_way({from, point}, floor, {who}, 0) != no_index)
            break;
        if (!is_in_range(point)) break;
        // Where a path's edge meets an area's there is no margin, and the body is also shown between its
        // steps.
        const auto is_ground = [&](double share) {
            return ground_.surface.contains(from + (point - from) * share, floor);
        };
        const bool is_at_mouth = footing.slack <= 0 && footing.depth > 0.002;
        if ((is_at_mouth || step > edge_margin) && !intent.may_leave_ground() &&
            !(is_ground(1.0 / 3) && is_ground(2.0 / 3)) && is_ground(0))
            break;
        take_footing(motion, footing);
        strip = footing.strip;
        return to_fixed(point);
    }
    return motion.position;
}

TOWNSFOLK_INLINE Fixed Mover::step_off_link(BodyIndex who, Motion& motion, const Intent& intent, Fixed to,
                                            float speed) const {
    const float slack = static_cast<float>(motion.slack) - 100 * speed * seconds_;
    motion.slack = static_cast<std::int16_t>(std::max(0.0F, slack));
    Index strip = no_index;
    if (motion.slack <= 0 || intent.layer != motion.layer) {
        to = step_anywhere(who, motion, intent, to, strip);
        // An edge may have turned the step towards a danger.
        if (dangers_.is_near_any(who) && dangers_.keep_out(who, to) != to) {
            to = motion.position;
            strip = no_index;
        }
    }
    ground_.surface.has_heights() ? follow_slope(motion, strip, to) : void(motion.grade = 0);
    return to;
}

TOWNSFOLK_INLINE void Mover::turn(Motion& motion, const Intent& intent) const {
    // At walking speed a body faces the way that it goes; when nearly still, the way that it wants to.
    const float speed_squared = dot(motion.velocity, motion.velocity);
    const Vec2 target = unit(motion.velocity * speed_squared + intent.direction * 0.03F, motion.facing);
    const float sine = cross(motion.facing, target);
    if (const float cosine = dot(motion.facing, target); cosine >= sharpest_turn_.x) {
        motion.turn = packed_turn(cosine, sine);
        motion.facing = target;
        return;
    }
    const Vec2 turn{sharpest_turn_.x, sine < 0 ? -sharpest_turn_.y : sharpest_turn_.y};
    motion.turn = packed_turn(turn.x, turn.y);
    motion.facing = unit(rotated(motion.facing, turn));
}

void Mover::face(Motion& motion, const Intent& intent) const {
    turn(motion, intent);
}

void Mover::move(std::span<Motion> motions, std::span<const Intent> intents, const Neighbours& steered,
                 BodyIndex first, BodyIndex last) const {
    const float per_second = 1 / seconds_;
    for (BodyIndex body = first; body < last; ++body) {
        Motion& motion = motions[body];
        const Intent& intent = intents[body];
        const Index rank = steered.rank[body];
        if (body + 12 < last && intents[body + 12].link != no_index)
            prefetch(&ground_.graph.links[intents[body + 12].link]);
        if (!motion.is_steered() || rank == no_index) continue;
        const Vec2 velocity{steered.next_x[rank], steered.next_y[rank]};
        motion.meets_stander = steered.meets_stander[rank] != 0;
        if (motion.is_in_flight != intent.may_leave_ground()) {
            // Slack measured to the walls says nothing of the kerb.
            motion.slack = 0;
            motion.is_in_flight = intent.may_leave_ground();
        }
        motion.rise = 0;
        motion.is_uneven = false;
        Fixed to = motion.position;
        if (intent.speed > 0 || dot(velocity, velocity) > creep * creep) {
            to = moved(motion.position, velocity * seconds_);
            if (dangers_.is_near_any(body)) to = dangers_.keep_out(body, to);
            if (!step_on_link(body, motion, intent, to))
                to = step_off_link(body, motion, intent, to, length(velocity));
        }
        motion.velocity = offset(motion.position, to) * per_second;
        motion.position = to;
    }
    // In a loop of their own, the square roots and divisions of several bodies overlap.
    for (BodyIndex body = first; body < last; ++body) {
        if (motions[body].is_steered() && steered.rank[body] != no_index) turn(motions[body], intents[body]);
    }
}

}  // namespace townsfolk
