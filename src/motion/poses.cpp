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

static_assert(offsetof(Body, position) == 8 && offsetof(Body, velocity) == 24 &&
              offsetof(Body, facing) == 32 && offsetof(Body, role) == 40 && offsetof(Body, animation) == 44 &&
              offsetof(Body, carried) == 48 && offsetof(Body, gait) == 50 && offsetof(Body, layer) == 51 &&
              offsetof(Body, is_in_flight) == 52 && offsetof(Body, moved_by) == 53 &&
              offsetof(Body, height) == 56 && offsetof(Body, gaze) == 60 && sizeof(Body) >= 68 &&
              MovedBy::library == MovedBy{});
static_assert(offsetof(Appearance, animation) == 4 && offsetof(Appearance, carried) == 8 &&
              offsetof(Appearance, gaze) == 12 && offsetof(Appearance, generation) == 20);

/// The low and the high word of a double in each lane.
struct Doubles {
    Ints low, high;
};

/// As `to_point`, less so many metres.
HWY_INLINE Doubles in_metres(Ints fixed, Floats less) {
#if HWY_TARGET == HWY_SCALAR || !HWY_HAVE_FLOAT64
    // Highway has no vectors of doubles for WebAssembly.
    std::array<std::int32_t, lane_count> low{}, high{};
    std::array<float, lane_count> metres{};
    hn::StoreU(fixed, IntTag(), low.data());
    hn::StoreU(less, FloatTag(), metres.data());
    for (std::size_t lane = 0; lane < low.size(); ++lane) {
        const auto words = std::bit_cast<std::array<std::int32_t, 2>>(low[lane] * double{metres_per_fixed} -
                                                                      double{metres[lane]});
        low[lane] = words[0];
        high[lane] = words[1];
    }
    return {hn::LoadU(IntTag(), low.data()), hn::LoadU(IntTag(), high.data())};
#else
    const hn::Repartition<double, IntTag> wide;
    const auto of = [&](auto fixed_half, auto less_half) HWY_ATTR {
        return hn::BitCast(IntTag(), hn::PromoteTo(wide, fixed_half) * hn::Set(wide, metres_per_fixed) -
                                         hn::PromoteTo(wide, less_half));
    };
    const Ints lower = of(hn::LowerHalf(fixed), hn::LowerHalf(less));
    const Ints upper =
        of(hn::UpperHalf(hn::Half<IntTag>(), fixed), hn::UpperHalf(hn::Half<FloatTag>(), less));
    return {hn::ConcatEven(IntTag(), upper, lower), hn::ConcatOdd(IntTag(), upper, lower)};
#endif
}

/// Writes a vector's worth from `first` on. Returns the lanes that the library does not move over even
/// ground.
template <template <class> class Layout>
HWY_INLINE Mask write_some(const BodyList& list, Index first, const PoseFrame& frame, std::span<Body> out) {
    const Ints low_half = all_ints(0xffff);
    const Ints rows = rows_from(list, first);
    const Records<const Motion, Layout> motions(frame.motions, rows);
    const Records<const Appearance, Layout> looks(frame.appearances, rows);
    const Records<Body, Layout> bodies(out, places_from(first, list.size()));
    const Words course = motions.load(course_at);
    const Words bearing = motions.load(bearing_at);
    const Words floor = motions.load(floor_at);

    // Half the turn is at most 45 degrees, for which two terms of the cosine's series do.
    const Floats sine =
        hn::ConvertTo(FloatTag(), low_half_in(bearing.c)) * all(frame.share_back / Motion::turn_scale);
    const Floats cosine = all(1) - sine * sine * (all(0.5F) + all(0.14F) * sine * sine);
    const Vectors facing = bearing.first_pair() * (all(1) - all(2) * sine * sine) +
                           left_of(bearing.first_pair()) * (all(-2) * sine * cosine);
    const Vectors way_back = course.second_pair() * all(frame.share_back * frame.cycle_seconds);
    const Doubles x = in_metres(course.a, way_back.x);
    const Doubles y = in_metres(course.b, way_back.y);
    const Words names = looks.load(0);
    const Words ids = looks.load(8);
    bodies.store(0, {rows, ids.d, x.low, x.high});
    bodies.store(16, {y.low, y.high, course.c, course.d});

    const Floats speed_squared = dot(course.second_pair(), course.second_pair());
    const auto by_gait = [&](auto idle, auto walk, auto run) HWY_ATTR {
        const auto of = [](auto value) HWY_ATTR { return all_ints(static_cast<std::int32_t>(value)); };
        return choose(hn::Gt(speed_squared, all(square(PoseFrame::runs_from))), of(run),
                      choose(hn::Gt(speed_squared, all(square(PoseFrame::walks_from))), of(walk), of(idle)));
    };
    const Ints of_gait = hn::IfThenElseZero(hn::Eq(names.b & low_half, hn::Zero(IntTag())),
                                            by_gait(frame.gaits[0], frame.gaits[1], frame.gaits[2]));
    const Ints gait = hn::ShiftLeft<16>(by_gait(Gait::idle, Gait::walk, Gait::run));
    const Ints height = as_ints(as_floats(floor.c) - hn::ConvertTo(FloatTag(), low_half_in(bearing.d)) *
                                                         all(0.001F * frame.share_back));
    const Ints is_in_flight = byte_in<3>(floor.b);
    bodies.store(32, {as_ints(facing.x), as_ints(facing.y), names.a, names.b | of_gait});
    bodies.store(48, {(names.c & low_half) | gait | hn::ShiftLeft<24>(floor.b), is_in_flight, height, ids.b});
    bodies.store(52, {is_in_flight, height, ids.b, ids.c});

    const auto is_hosted = hn::Gt(byte_in<1>(floor.b), all_ints(static_cast<std::int32_t>(Moved::by_mover)));
    return hn::RebindMask(FloatTag(), hn::Or(is_hosted, hn::Ne(byte_in<3>(bearing.d), hn::Zero(IntTag()))));
}

HWY_FLATTEN bool write_all(const BodyList& list, const PoseFrame& shared_frame, std::span<Body> out) {
    // A copy cannot alias the bodies.
    const PoseFrame frame = shared_frame;
    Mask is_unusual = hn::Ne(zero(), zero());
    for (Index first = 0; first < list.size(); first += lane_count) {
        const Index last = first + lane_count - 1;
        const bool is_row = last < list.size() && list[last] - list[first] == last - first;
        is_unusual = hn::Or(is_unusual, is_row ? write_some<InARow>(list, first, frame, out)
                                               : write_some<Scattered>(list, first, frame, out));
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
