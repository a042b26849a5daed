#include "poses.hpp"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "poses.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "records-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace townsfolk::HWY_NAMESPACE {
namespace {

constexpr std::size_t pose_at = offsetof(Body, velocity);
static_assert(offsetof(Body, facing) == pose_at + 8);
constexpr std::size_t names_at = offsetof(Body, role);
static_assert(offsetof(Body, animation) == names_at + 4 && offsetof(Body, carried) == names_at + 8 &&
              offsetof(Body, gait) == names_at + 10 && offsetof(Body, layer) == names_at + 11 &&
              offsetof(Body, is_in_flight) == names_at + 12 && offsetof(Body, moved_by) == names_at + 13 &&
              offsetof(Body, height) == names_at + 16 && MovedBy::library == MovedBy{});
static_assert(offsetof(Appearance, animation) == 4 && offsetof(Appearance, carried) == 8);

HWY_FLATTEN bool write_all(const BodyList& list, const PoseFrame& shared_frame, std::span<Body> out) {
    // A copy cannot alias the bodies.
    const PoseFrame frame = shared_frame;
    const Ints low_half = all_ints(0xffff);
    Mask is_unusual = hn::Ne(zero(), zero());
    for (Index first = 0; first < list.size(); first += lane_count) {
        const auto who = [&](Index lane) { return list[place_of(list, first, lane)]; };
        const Records<const Motion> motions([&](Index lane) -> const Motion& { return frame.motions[who(lane)]; });
        const Records<const Appearance> looks([&](Index lane) -> const Appearance& { return frame.appearances[who(lane)]; });
        const Records<Body> bodies([&](Index lane) -> Body& { return out[place_of(list, first, lane)]; });
        const Words course = motions.load(course_at);
        const Words bearing = motions.load(bearing_at);
        const Words floor = motions.load(floor_at);

        // Half the turn is at most 45 degrees, for which two terms of the cosine's series do.
        const Floats sine = hn::ConvertTo(FloatTag(), low_half_in(bearing.c)) * all(frame.share_back / Motion::turn_scale);
        const Floats cosine = all(1) - sine * sine * (all(0.5F) + all(0.14F) * sine * sine);
        const Vectors facing = bearing.first_pair() * (all(1) - all(2) * sine * sine) +
                               left_of(bearing.first_pair()) * (all(-2) * sine * cosine);
        bodies.store(pose_at, {course.c, course.d, as_ints(facing.x), as_ints(facing.y)});

        const Floats speed_squared = dot(course.second_pair(), course.second_pair());
        const auto by_gait = [&](auto idle, auto walk, auto run) HWY_ATTR {
            const auto of = [](auto value) HWY_ATTR { return all_ints(static_cast<std::int32_t>(value)); };
            return choose(hn::Gt(speed_squared, all(square(PoseFrame::runs_from))), of(run),
                          choose(hn::Gt(speed_squared, all(square(PoseFrame::walks_from))), of(walk), of(idle)));
        };
        const Words names = looks.load(0);
        const Ints of_gait = hn::IfThenElseZero(hn::Eq(names.b & low_half, hn::Zero(IntTag())),
                                                by_gait(frame.gaits[0], frame.gaits[1], frame.gaits[2]));
        bodies.store(names_at, {names.a, names.b | of_gait,
                                (names.c & low_half) | hn::ShiftLeft<16>(by_gait(Gait::idle, Gait::walk, Gait::run)) |
                                    hn::ShiftLeft<24>(floor.b),
                                byte_in<3>(floor.b)});
        const auto is_hosted = hn::Gt(byte_in<1>(floor.b), all_ints(static_cast<std::int32_t>(Moved::by_mover)));
        is_unusual = hn::Or(is_unusual, hn::RebindMask(FloatTag(), hn::Or(is_hosted, hn::Ne(byte_in<3>(bearing.d), hn::Zero(IntTag())))));

        std::array<float, lane_count> heights;  // NOLINT(*-member-init): it is stored to at once
        hn::StoreU(as_floats(floor.c) - hn::ConvertTo(FloatTag(), low_half_in(bearing.d)) * all(0.001F * frame.share_back),
                   FloatTag(), heights.data());
        for (Index place = first; place < std::min(first + lane_count, list.size()); ++place) {
            const Motion& motion = frame.motions[list[place]];
            const Appearance& look = frame.appearances[list[place]];
            Body& body = out[place];
            body.id = {list[place], look.generation};
            body.position = to_point(motion.position) - to_point(motion.velocity * (frame.share_back * frame.cycle_seconds));
            body.height = heights[place - first];
            body.gaze = look.gaze;
        }
    }
    return hn::AllFalse(FloatTag(), is_unusual);
}

}  // namespace
}  // namespace townsfolk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace townsfolk {

HWY_EXPORT(write_all);

bool write_poses(const BodyList& list, const PoseFrame& frame, std::span<Body> bodies) {
    return HWY_DYNAMIC_DISPATCH(write_all)(list, frame, bodies);
}

}  // namespace townsfolk
#endif
