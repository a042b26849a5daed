#include "mover.hpp"

namespace townsfolk {
namespace {

constexpr double degrees_a_second = 360;
/// Slower than this, in metres a second, someone who wants to stand is standing.
constexpr float creep = 0.04F;

}  // namespace

/// The steps of one chunk, by how they are to be taken.
struct Mover::Steps {  // NOLINT(*-member-init): only what is written is read
    BodyIndex first;
    /// By body, counted from `first`.
    std::array<std::int32_t, chunk_size> to_x, to_y;
    LinkSteps on_links;
    BodyList off_links;
    BodyList turning;

    [[nodiscard]] Fixed end_of(BodyIndex who) const { return {to_x[who - first], to_y[who - first]}; }
};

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

bool Mover::is_by_obstacle(BodyIndex who, const Motion& motion, Index link, Fixed to) const {
    const Graph::Link& way = ground_.graph.links[link];
    const float along = dot(offset(way.start, to), way.direction);
    return walkable_.obstacles.is_near_link(link, along, along) &&
           walkable_.obstacles.nearest(to_point(to), motion.floor(), {who}).distance < 0.6;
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

TOWNSFOLK_INLINE void Mover::arrive(Motion& motion, Fixed to, Index strip) const {
    ground_.surface.has_heights() ? follow_slope(motion, strip, to) : void(motion.grade = 0);
    motion.velocity = offset(motion.position, to) * (1 / seconds_);
    motion.position = to;
}

void Mover::step_off_links(const Steps& steps, std::span<Motion> motions,
                           std::span<const Intent> intents) const {
    BodyList unsure;
    steps.off_links.for_each([&](BodyIndex who) {
        Motion& motion = motions[who];
        const float metres = length(offset(motion.position, steps.end_of(who)));
        motion.slack =
            static_cast<std::int16_t>(std::max(0.0F, static_cast<float>(motion.slack) - 100 * metres));
        const bool is_sure = motion.slack > 0 && intents[who].layer == motion.layer;
        unsure.add_if(who, !is_sure);
        if (is_sure) arrive(motion, steps.end_of(who), no_index);
    });
    constexpr Index at_once = 32;
    for (Index first = 0; first < unsure.size(); first += at_once) {
        const Index count = std::min(at_once, unsure.size() - first);
        std::array<Fixed, at_once> ends;
        for (Index nth = 0; nth < count; ++nth) ends[nth] = steps.end_of(unsure[first + nth]);
        ground_.surface.prefetch_footings(std::span(ends).first(count));
        for (Index nth = 0; nth < count; ++nth) {
            const BodyIndex who = unsure[first + nth];
            Motion& motion = motions[who];
            Index strip = no_index;
            const Fixed to = step_anywhere(who, motion, intents[who], ends[nth], strip);
            // An edge may have turned the step towards a danger.
            const bool is_safe = !dangers_.is_near_any(who) || dangers_.keep_out(who, to) == to;
            arrive(motion, is_safe ? to : motion.position, is_safe ? strip : no_index);
        }
    }
}

TOWNSFOLK_INLINE void Mover::plan_step(Steps& steps, BodyIndex who, Motion& motion, const Intent& intent,
                                       Vec2 velocity) const {
    if (motion.is_in_flight != intent.may_leave_ground()) {
        // Slack measured to the walls says nothing of the kerb.
        motion.slack = 0;
        motion.is_in_flight = intent.may_leave_ground();
    }
    motion.rise = 0;
    motion.is_uneven = false;
    if (intent.speed == 0 && dot(velocity, velocity) <= creep * creep) {
        const bool is_at_rest =
            motion.velocity == Vec2{} && motion.turn == 0 && dot(motion.facing, intent.direction) > 0.999999F;
        steps.turning.add_if(who, !is_at_rest);
        motion.velocity = {};
        return;
    }
    steps.turning.add(who);
    Fixed to = moved(motion.position, velocity * seconds_);
    if (dangers_.is_near_any(who)) to = dangers_.keep_out(who, to);
    steps.to_x[who - steps.first] = to.x;
    steps.to_y[who - steps.first] = to.y;
    // Half of a town is on no link, so a branch on that would be a coin toss.
    auto has_link = static_cast<Index>((std::uint64_t{intent.link} - no_index) >> 63U);
    const Index link = intent.link & (0 - has_link);
    if (walkable_.obstacles.is_near_any_strip() && walkable_.obstacles.is_near_strip(Graph::strip_of(link)) &&
        has_link != 0 && is_by_obstacle(who, motion, link, to)) {
        motion.slack = 0;
        has_link = 0;
    }
    prefetch(ground_.graph.links.data() + link);
    LinkSteps& along = steps.on_links;
    const Index place = along.who.size();
    along.link[place] = link;
    along.to_x[place] = to.x;
    along.to_y[place] = to.y;
    // It may have to cross the other stream to get round someone who stands.
    along.own_side[place] = intent.own_side | (Intent::whole_width * static_cast<int>(motion.meets_stander));
    along.who.add_if(who, has_link != 0);
    steps.off_links.add_if(who, has_link == 0);
}

void Mover::move(std::span<Motion> motions, std::span<const Intent> intents, const Neighbours& steered,
                 Coasting& coasting, BodyIndex first, BodyIndex last) const {
    Steps steps;
    steps.first = first;
    BodyList far;
    const std::span<Coast> coasts = coasting.coasts();
    for (BodyIndex who = first; who < last; ++who) {
        Motion& motion = motions[who];
        if (Coast& coast = coasts[who]; coast.is_far) {
            far.add_if(who, coast.cycles == 0);
            if (coast.cycles > 0) coasting.go_on(motion, coast);
        } else if (const Index rank = steered.rank[who]; motion.is_steered() && rank != no_index) {
            motion.meets_stander = steered.meets_stander[rank] != 0;
            plan_step(steps, who, motion, intents[who], {steered.next_x[rank], steered.next_y[rank]});
        } else if (motion.moved == Moved::by_navigation) {
            steps.turning.add(who);
        }
    }
    far.for_each([&](BodyIndex who) { coasting.prefetch_for(who); });
    far.for_each([&](BodyIndex who) {
        plan_step(steps, who, motions[who], intents[who], coasting.velocity_for(who, motions[who]));
    });
    step_along_links(steps.on_links, motions, ground_.graph.links, ground_.keep,
                     ground_.surface.has_heights(), seconds_, steps.off_links);
    step_off_links(steps, motions, intents);
    turn_bodies(steps.turning, motions, intents, sharpest_turn_);
    far.for_each([&](BodyIndex who) { coasting.begin(who, motions[who]); });
}

}  // namespace townsfolk
