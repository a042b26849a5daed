#include "link_walking.hpp"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "link_walking.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "records-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace townsfolk::HWY_NAMESPACE {
namespace {

using Link = Graph::Link;

constexpr std::size_t line_at = 0;
static_assert(offsetof(Link, start) == line_at && offsetof(Link, direction) == line_at + 8);
constexpr std::size_t room_at = offsetof(Link, length);
static_assert(offsetof(Link, left) == room_at + 4 && offsetof(Link, right) == room_at + 8 &&
              offsetof(Link, layers) == room_at + 12);
constexpr std::size_t ends_at = offsetof(Link, to);
static_assert(offsetof(Link, width) == ends_at + 4 && offsetof(Link, junction_behind) == ends_at + 8 &&
              offsetof(Link, junction_ahead) == ends_at + 12);
constexpr std::size_t slope_at = offsetof(Link, kerb);
static_assert(offsetof(Link, height) == slope_at + 4 && offsetof(Link, slope) == slope_at + 8 &&
              offsetof(Link, layer) == slope_at + 12 && offsetof(Link, grade) == slope_at + 15);
static_assert(offsetof(Intent, direction) == 0 && offsetof(Intent, speed) == 8 &&
              offsetof(Intent, link) == 12);
static_assert(offsetof(LinkWalk, aim) == 0 && offsetof(LinkWalk, lane) == 8 &&
              offsetof(LinkWalk, ends_along) == 12);

HWY_INLINE Vectors way_between(Ints from_x, Ints from_y, Ints to_x, Ints to_y) {
    return Vectors{hn::ConvertTo(FloatTag(), to_x - from_x), hn::ConvertTo(FloatTag(), to_y - from_y)} *
           all(metres_per_fixed);
}

/// Adding zero clears the sign of a zero, on which Min and Max differ between instruction sets.
HWY_INLINE Ints stored(Floats values) {
    return as_ints(values + zero());
}

HWY_INLINE Ints low_half_of(Floats values) {
    return hn::And(hn::ConvertTo(IntTag(), values), all_ints(0xffff));
}

HWY_INLINE Ints packed(Floats high, Floats low) {
    return hn::Or(hn::ShiftLeft<16>(hn::ConvertTo(IntTag(), high)), low_half_of(low));
}

/// As `Link::holds`.
HWY_INLINE Mask holds(Floats length, Floats left, Floats right, Floats along, Floats aside) {
    const Floats beyond = hn::Max(hn::Neg(along), along - length);
    const Floats narrowest = hn::Min(left, right);
    const Mask is_between_ends = hn::Le(beyond, zero());
    return hn::Or(
        hn::And(is_between_ends, hn::Ge(hn::Min(left - aside, right + aside) + all(Link::rounding), zero())),
        hn::AndNot(is_between_ends, hn::Lt(beyond * beyond + aside * aside, narrowest * narrowest)));
}

HWY_FLATTEN void step_all(const LinkSteps& steps, std::span<Motion> motions, std::span<const Link> links,
                          Side keep, bool has_heights, float seconds, BodyList& strays) {
    const Index count = steps.who.size();
    for (Index first = 0; first < count; first += lane_count) {
        const Records bodies(motions, rows_from(steps.who, first));
        const Records ways(links, words_from(steps.link.data(), first, count));
        const Ints to_x = words_from(steps.to_x.data(), first, count);
        const Ints to_y = words_from(steps.to_y.data(), first, count);
        const Words line = ways.load(line_at);
        const Words room = ways.load(room_at);
        const Words slope = ways.load(slope_at);
        const Vectors direction = line.second_pair();
        const Vectors from_start = way_between(line.a, line.b, to_x, to_y);
        const Floats along = dot(from_start, direction);
        const Floats aside = cross(direction, from_start);
        const Floats length = as_floats(room.a);
        const Words rails = bodies.load(rails_at);
        Mask is_on = hn::And(holds(length, as_floats(room.b), as_floats(room.c), along, aside),
                             hn::RebindMask(FloatTag(), hn::Eq(byte_in<0>(slope.d), byte_in<0>(rails.d))));
        Ints rise = hn::Zero(IntTag());
        if (has_heights) {
            const Words floor = bodies.load(floor_at);
            const Floats height =
                as_floats(slope.b) + as_floats(slope.c) * hn::Min(hn::Max(along, zero()), length);
            const Floats gain = height - as_floats(floor.c);
            is_on = hn::And(is_on, hn::Le(hn::Abs(gain), all(floor_tolerance)));
            rise = low_half_of(hn::IfThenElseZero(is_on, all(1000) * gain));
            bodies.store(floor_at, {floor.a, floor.b, choose(is_on, stored(height), floor.c), floor.d});
        }

        Floats left = as_floats(room.b) - aside;
        Floats right = as_floats(room.c) + aside;
        // Streams must cross at the ends of a link.
        const Floats own_side = hn::ConvertTo(FloatTag(), words_from(steps.own_side.data(), first, count));
        const Mask keeps_side = hn::And(hn::Ne(own_side, all(Intent::whole_width)),
                                        hn::And(hn::Gt(along, all(2.4F)), hn::Gt(length - along, all(1.3F))));
        const Floats spread =
            hn::IfThenElse(keeps_side, own_side * all(1 / Intent::own_side_scale), all(1e4F));
        if (keep == Side::right) {
            left = hn::Min(left, hn::Max(zero(), spread - right));
        } else {
            right = hn::Min(right, hn::Max(zero(), spread - left));
        }
        const auto scaled = [&](Floats metres) HWY_ATTR {
            return hn::IfThenElseZero(is_on, hn::Min(metres, all(Rails::most_room)) * all(Rails::room_scale));
        };
        const Vectors across = left_of(direction) * all(Rails::normal_scale);
        bodies.store(rails_at, {choose(is_on, packed(across.x, across.y), rails.a),
                                choose(is_on, packed(scaled(left), scaled(right)), rails.b),
                                choose(is_on, room.d, rails.c), rails.d});

        // It has no slack, and the link's grade.
        const Words bearing = bodies.load(bearing_at);
        const Ints grade = hn::And(hn::ShiftRight<8>(slope.d), all_ints(0xff0000));
        bodies.store(bearing_at,
                     {bearing.a, bearing.b, choose(is_on, hn::And(bearing.c, all_ints(0xffff)), bearing.c),
                      choose(is_on, hn::Or(rise, grade), bearing.d)});
        const Words course = bodies.load(course_at);
        const Vectors velocity = way_between(course.a, course.b, to_x, to_y) * all(1 / seconds);
        bodies.store(course_at, {choose(is_on, to_x, course.a), choose(is_on, to_y, course.b),
                                 choose(is_on, stored(velocity.x), course.c),
                                 choose(is_on, stored(velocity.y), course.d)});

        std::array<std::int32_t, lane_count> has_strayed;  // NOLINT(*-member-init): it is stored to at once
        hn::StoreU(choose(is_on, hn::Zero(IntTag()), all_ints(1)), IntTag(), has_strayed.data());
        for (Index lane = 0; !hn::AllTrue(FloatTag(), is_on) && lane < std::min(lane_count, count - first);
             ++lane)
            strays.add_if(steps.who[first + lane], has_strayed[lane] != 0);
    }
}

HWY_FLATTEN void turn_all(const BodyList& list, std::span<Motion> motions, std::span<const Intent> intents,
                          Vec2 sharpest) {
    for (Index first = 0; first < list.size(); first += lane_count) {
        const Records bodies(motions, rows_from(list, first));
        const Records wishes(intents, rows_from(list, first));
        const Vectors velocity = bodies.load(course_at).second_pair();
        const Words bearing = bodies.load(bearing_at);
        const Vectors facing = bearing.first_pair();

        // At walking speed a body faces the way that it goes; when nearly still, the way that it wants to.
        const Vectors way = velocity * dot(velocity, velocity) + wishes.load(0).first_pair() * all(0.03F);
        const Floats size = hn::Sqrt(dot(way, way));
        const Vectors target =
            choose(hn::Gt(size, all(1e-6F)), way * (all(1) / hn::Max(size, all(1e-6F))), facing);
        const Mask is_within_reach = hn::Ge(dot(facing, target), all(sharpest.x));
        const Floats to_left = cross(facing, target);
        const Floats cosine = hn::IfThenElse(is_within_reach, dot(facing, target), all(sharpest.x));
        const Floats sine =
            hn::IfThenElse(is_within_reach, to_left,
                           hn::IfThenElse(hn::Lt(to_left, zero()), all(-sharpest.y), all(sharpest.y)));
        const Vectors turned = facing * cosine + left_of(facing) * sine;
        // It is all but a unit vector, so one step of Newton's keeps it one.
        const Vectors next =
            choose(is_within_reach, target, turned * (all(1.5F) - all(0.5F) * dot(turned, turned)));
        // The sine of half the angle. The series spares a square root.
        const Floats off = all(1) - cosine;
        const Floats half_sine =
            sine * (all(0.5F) + off * (all(0.125F) + off * (all(0.04F) + off * all(0.04F))));
        bodies.store(bearing_at, {stored(next.x), stored(next.y),
                                  hn::Or(hn::AndNot(all_ints(0xffff), bearing.c),
                                         low_half_of(half_sine * all(Motion::turn_scale))),
                                  bearing.d});
    }
}

/// As `share_of_pace_on`.
HWY_INLINE Floats share_of_pace_at(Ints grade) {
    const Floats slope = all(0.01F) * hn::ConvertTo(FloatTag(), grade);
    const Floats steepness = hn::Min(hn::Abs(slope), all(1));
    const auto drag = [&](Drag of) HWY_ATTR { return all(of.gentle) + all(of.steep) * steepness; };
    return all(1) /
           (all(1) + steepness * hn::IfThenElse(hn::Gt(slope, zero()), drag(uphill), drag(downhill)));
}

HWY_INLINE Ints flag_if(Mask holds, std::int32_t flag) {
    return choose(holds, all_ints(flag), hn::Zero(IntTag()));
}

HWY_INLINE Ints progress_of(Floats along, Floats length, Floats to_go, Words ends) {
    // People count as in a junction from this many metres before it, and wait for room over as many again.
    constexpr float junction_margin = 1.2F;
    const auto [behind, ahead] = ends.second_pair();
    const auto code = [](Progress progress)
                          HWY_ATTR { return all_ints(static_cast<std::int32_t>(progress)); };
    const Floats to_junction = length - along - ahead - all(junction_margin);
    const Mask is_leaving = hn::And(hn::Lt(along, behind), hn::Gt(behind, zero()));
    const Mask is_near =
        hn::AndNot(is_leaving, hn::And(hn::Lt(to_junction, all(junction_margin)), hn::Gt(ahead, zero())));
    const Mask is_entering = hn::And(is_near, hn::Lt(to_junction, zero()));
    const Ints progress =
        choose(hn::Le(to_go, zero()), code(Progress::mode_over),
               choose(is_leaving, code(Progress::leaving_junction),
                      choose(is_entering, code(Progress::entering_junction), code(Progress::under_way))));
    return hn::Or(progress, flag_if(hn::AndNot(is_entering, is_near), LinkAims::nears_junction));
}

HWY_FLATTEN void aim_all(const BodyList& list, std::span<const Motion> motions, std::span<const Walk> walks,
                         std::span<const Link> links, std::span<Intent> intents, LinkAims& aims) {
    // A lane is regained over this many metres.
    constexpr float look_ahead = 3;
    for (Index first = 0; first < list.size(); first += lane_count) {
        const Records bodies(motions, rows_from(list, first));
        const Records walkers(walks, rows_from(list, first));
        const Records wishes(intents, rows_from(list, first));
        const Words walk = walkers.load(Walk::link_at);
        const Records ways(links, walk.a);
        const Words course = bodies.load(course_at);
        const Words line = ways.load(line_at);
        const Words room = ways.load(room_at);
        const Words on_link = walkers.load(Walk::state_at);
        const Vectors ahead = line.second_pair();
        const Vectors from_start = way_between(line.a, line.b, course.a, course.b);
        const Floats along = dot(from_start, ahead);
        const Floats aside = cross(ahead, from_start);
        const Floats to_go = as_floats(on_link.d) - along;

        // Someone beside the path must get in line before going on.
        const Mask is_beside =
            hn::Lt(hn::Min(as_floats(room.b) - aside, as_floats(room.c) + aside), all(-0.05F));
        const Vectors in_lane =
            ahead * hn::IfThenElse(is_beside, hn::Max(all(0.5F), hn::Neg(along)), all(look_ahead)) +
            left_of(ahead) * (as_floats(on_link.c) - aside);
        const Vectors to_aim = way_between(course.a, course.b, on_link.a, on_link.b);
        const Vectors way = choose(hn::AndNot(is_beside, hn::Lt(to_go, all(LinkAims::final_stretch))),
                                   to_aim + ahead * hn::Max(zero(), all(1) - dot(to_aim, ahead)), in_lane);
        const Vectors direction = way * (all(1) / hn::Sqrt(dot(way, way)));

        // As `speed_facing`.
        const Words bearing = bodies.load(bearing_at);
        const Floats readiness =
            hn::Min(all(1), hn::Max(all(0.15F), all(0.6F) + dot(direction, bearing.first_pair())));
        const Floats speed = as_floats(walk.c) * readiness * share_of_pace_at(byte_in<2>(bearing.d));
        const Mask is_held_up = hn::Lt(dot(course.second_pair(), ahead),
                                       hn::Min(all(queueing_speed), all(0.5F) * as_floats(wishes.load(0).c)));
        wishes.store(0, {stored(direction.x), stored(direction.y), stored(speed), walk.a});

        const Mask meets_stander =
            hn::RebindMask(FloatTag(), hn::Ne(byte_in<2>(bodies.load(rails_at).d), hn::Zero(IntTag())));
        const Ints findings = progress_of(along, as_floats(room.a), to_go, ways.load(ends_at)) |
                              flag_if(is_held_up, LinkAims::is_held_up) |
                              flag_if(is_beside, LinkAims::is_beside) |
                              flag_if(meets_stander, LinkAims::meets_stander) |
                              hn::ShiftLeft<LinkAims::layer_shift>(ways.load(slope_at).d);
        hn::StoreU(findings, IntTag(), &aims.findings[first]);
    }
}

}  // namespace
}  // namespace townsfolk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace townsfolk {

HWY_EXPORT(step_all);
HWY_EXPORT(turn_all);
HWY_EXPORT(aim_all);

void step_along_links(const LinkSteps& steps, std::span<Motion> motions, std::span<const Graph::Link> links,
                      Side keep, bool has_heights, float seconds, BodyList& strays) {
    HWY_DYNAMIC_DISPATCH(step_all)(steps, motions, links, keep, has_heights, seconds, strays);
}

void turn_bodies(const BodyList& bodies, std::span<Motion> motions, std::span<const Intent> intents,
                 Vec2 sharpest) {
    HWY_DYNAMIC_DISPATCH(turn_all)(bodies, motions, intents, sharpest);
}

void aim_along_links(const BodyList& bodies, std::span<const Motion> motions, std::span<const Walk> walks,
                     std::span<const Graph::Link> links, std::span<Intent> intents, LinkAims& aims) {
    HWY_DYNAMIC_DISPATCH(aim_all)(bodies, motions, walks, links, intents, aims);
}

}  // namespace townsfolk
#endif
