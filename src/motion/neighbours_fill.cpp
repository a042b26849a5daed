#include "neighbours.hpp"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "neighbours_fill.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "records-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace townsfolk::HWY_NAMESPACE {
namespace {

static_assert(offsetof(Intent, direction) == 0 && offsetof(Intent, speed) == 8 &&
              offsetof(Intent, give) == 17);

HWY_FLATTEN void fill_range(Neighbours& people, std::span<const Motion> motions,
                            std::span<const Intent> intents, float foresight, std::uint32_t cycle,
                            Index first, Index last) {
    for (Index item = first; item < last; ++item) {
        const BodyIndex body = people.who[item];
        people.rank[body] = item;
        prefetch(&motions[body]);
        prefetch(&intents[body]);
    }
    const Ints south = all_ints(people.south);
    for (; first < last; first += lane_count) {
        // Only the last chunk ends within a vector, so no other thread has the rest of that.
        const auto is_used = hn::FirstN(IntTag(), std::min(lane_count, last - first));
        const auto put = [&](std::vector<std::int32_t>& into, Ints values) HWY_ATTR {
            hn::StoreU(hn::IfThenElse(is_used, values, hn::LoadU(IntTag(), &into[first])), IntTag(),
                       &into[first]);
        };
        const auto put_floats = [&](std::vector<float>& into, Floats values) HWY_ATTR {
            hn::StoreU(hn::IfThenElse(hn::RebindMask(FloatTag(), is_used), values,
                                      hn::LoadU(FloatTag(), &into[first])),
                       FloatTag(), &into[first]);
        };
        const Ints rows = words_from(people.who.data(), first, last);
        const Records bodies(motions, rows);
        const Records wishes(intents, rows);
        const Words course = bodies.load(course_at);
        const Words rails = bodies.load(rails_at);
        const Words wish = wishes.load(0);

        const hn::RebindToUnsigned<IntTag> bits;
        const Ints noise = hn::BitCast(
            IntTag(), (hn::BitCast(bits, rows) ^ hn::Set(bits, cycle)) * hn::Set(bits, 0x9e3779b1U));
        const Ints nudges = all_ints(Neighbours::nudge_range - 1);
        put(people.x,
            course.a + (hn::ShiftRight<27>(noise) & nudges) - all_ints(Neighbours::nudge_range / 2));
        // Changing only the low bits of the height above `south` keeps the body in its band.
        put(people.y, south + ((course.b - south) ^ (hn::ShiftRight<22>(noise) & nudges)));
        const Ints gives = hn::ShiftRight<8>(wishes.load(4).d) & all_ints(0xff);
        put(people.traits,
            hn::IfThenZeroElse(hn::Eq(gives, all_ints(give::underfoot)), rails.c) |
                hn::ShiftLeft<Neighbours::give_shift>(gives) |
                choose(hn::Eq(as_floats(wish.c), zero()), hn::SignBit(IntTag()), hn::Zero(IntTag())));
        put(people.rail_normal, rails.a);
        put(people.rail_room, rails.b);
        if (people.has_storeys) put_floats(people.z, as_floats(bodies.load(floor_at).c));
        const Vectors wanted = wish.first_pair() * as_floats(wish.c);
        const Vectors now = course.second_pair() + (wanted - course.second_pair()) * all(foresight);
        put_floats(people.now_x, now.x);
        put_floats(people.now_y, now.y);
        put_floats(people.next_x, wanted.x);
        put_floats(people.next_y, wanted.y);
    }
}

}  // namespace
}  // namespace townsfolk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace townsfolk {

HWY_EXPORT(fill_range);

void Neighbours::fill(std::span<const Motion> motions, std::span<const Intent> intents, float foresight,
                      std::uint32_t cycle, const ParallelFor& parallel_for) {
    for_each_chunk(parallel_for, count, [&](Index first, Index last) {
        HWY_DYNAMIC_DISPATCH(fill_range)(*this, motions, intents, foresight, cycle, first, last);
    });
}

}  // namespace townsfolk
#endif
