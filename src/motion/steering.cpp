#include "steering.hpp"

#include <numbers>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "steering.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace townsfolk::HWY_NAMESPACE {
namespace {

/// The velocity without what would carry the body over its rails within `seconds`.
HWY_INLINE Vectors within_rails(Vectors velocity, const Neighbours& people, Index first, float seconds) {
    const Vectors across = unpacked(people.rail_normal, first) * all(1 / Rails::normal_scale);
    const Vectors room = unpacked(people.rail_room, first) * all(1 / (Rails::room_scale * seconds));
    const Floats sideways = dot(velocity, across);
    return velocity + across * (hn::Min(hn::Max(sideways, hn::Neg(room.y)), room.x) - sideways);
}

/// What each person of a block makes of those in sight.
struct Outlook {
    Vectors swerve;
    Floats headway_squared;
    /// People ahead, each weighed by how near it is to the centre of the rule's ellipse.
    Floats crowd;
    Floats meets_stander;
};

/// The passes that would be too close for anybody of a block. Few are, and listing them first keeps the
/// square roots out of a loop that waits for them.
class ClosePasses {  // NOLINT(*-member-init): only what is written is read
public:
    HWY_INLINE void foresee(Vectors to, Vectors closing, const SteeringRule& rule, Vectors ahead) {
        const Floats time = hn::Min(hn::Max(dot(to, closing), zero()) / (dot(closing, closing) + all(1e-3F)),
                                    all(rule.horizon));
        const Vectors closest = to + left_of(ahead) * all(rule.side_bias) - closing * time;
        passes_[count_].x.set(closest.x);
        passes_[count_].y.set(closest.y);
        passes_[count_].time.set(time);
        // A little more, for rounding.
        count_ += any_of(hn::Lt(dot(closest, closest), all(1.001F * square(rule.clearance))));
    }

    [[nodiscard]] HWY_INLINE Vectors added_to(Vectors swerve, const SteeringRule& rule) const {
        for (const Pass& pass : std::span(passes_).first(count_)) {
            const Vectors closest{pass.x.get(), pass.y.get()};
            const Floats time = pass.time.get();
            const Floats miss = hn::Sqrt(dot(closest, closest));
            swerve = swerve - closest * (hn::Max(all(rule.clearance) - miss, zero()) /
                                         ((miss + all(0.02F)) * (time + all(rule.composure))));
        }
        return swerve;
    }

private:
    struct Pass {
        StoredFloats x, y, time;
    };

    std::array<Pass, Sightings::capacity> passes_;
    std::size_t count_ = 0;
};

HWY_INLINE void look_ahead(Outlook& outlook, Vectors to, Vectors theirs, bool it_stands,
                           const SteeringRule& rule, Vectors ahead, Mask has_no_room) {
    const Floats forward = dot(to, ahead);
    const Floats aside = cross(ahead, to);
    const Floats aside_squared = aside * aside;
    const Mask is_in_front = hn::Gt(forward, zero());

    // Only those going the same way, or hardly moving, are followed; the rest are stepped round.
    const Mask is_followed = hn::Gt(dot(theirs, ahead) + all(0.1F), hn::Abs(cross(ahead, theirs)));
    const Floats headway_squared = forward * forward + aside_squared * all(square(rule.side_weight));
    outlook.headway_squared = hn::Min(
        outlook.headway_squared,
        hn::IfThenElse(hn::And(is_in_front, hn::Or(is_followed, has_no_room)), headway_squared, all(100)));

    const Floats beyond = forward - all(rule.crowd_ahead);
    const Floats weight = all(1) - beyond * beyond * all(1 / square(rule.crowd_length)) -
                          aside_squared * all(1 / square(rule.crowd_width));
    outlook.crowd = outlook.crowd +
                    hn::Max(weight, zero()) * hn::IfThenElse(is_followed, all(1), all(rule.oncoming_weight));

    if (HWY_UNLIKELY(it_stands)) {
        const Mask is_in_way =
            hn::And(hn::Lt(forward, all(rule.sight)), hn::Lt(aside_squared, all(square(rule.clearance))));
        outlook.meets_stander =
            hn::IfThenElse(hn::And(is_in_front, is_in_way), all(1), outlook.meets_stander);
    }
}

HWY_INLINE Floats speed_allowed(const Outlook& outlook, const SteeringRule& rule, Floats haste) {
    const Floats behind_others =
        hn::Max(hn::Sqrt(outlook.headway_squared) - all(rule.standstill_headway), all(0.05F)) *
        all(1 / rule.time_gap);
    const float weighed_area = std::numbers::pi_v<float> / 2 * rule.crowd_length * rule.crowd_width;
    const Floats in_crowd =
        hn::Max(all(rule.crowd_speed) - outlook.crowd * all(rule.crowd_slowing / weighed_area),
                all(rule.crowd_creep));
    return hn::Min(behind_others, in_crowd * haste);
}

/// The outlooks of a chunk, from its first item on.
struct Outlooks {  // NOLINT(*-member-init): only what is written is read
    using Column = std::array<float, chunk_size + Neighbours::padding>;

    Index first;
    Column swerve_x, swerve_y, headway_squared, crowd;
};

HWY_INLINE Vectors way_of(Vectors wanted, Floats pace) {
    return wanted * (all(1) / hn::Max(pace, all(1e-4F)));
}

HWY_INLINE void look_round(Neighbours& people, const SteeringRule& rule, auto& block, Outlooks& outlooks) {
    const Vectors course = loaded(people.now_x, people.now_y, block.first);
    const Vectors wanted = block.own(people.next_x, people.next_y);
    const Vectors ahead = way_of(wanted, hn::Sqrt(dot(wanted, wanted)));

    const Vectors room = unpacked(people.rail_room, block.first);
    const Mask has_no_room = hn::Lt(room.x + room.y, all(rule.contact * Rails::room_scale));
    Outlook outlook{{zero(), zero()}, all(100), zero(), zero()};
    CloseList close(people, block);
    // Those who want to stand still heed only what may touch them.
    const bool all_stand =
        hn::AllTrue(FloatTag(), hn::Or(stands(block.traits), hn::Not(hn::FirstN(FloatTag(), block.count))));
    block.search(people, all_stand ? rule.contact_sight : rule.sight, [&](const Sightings& seen) HWY_ATTR {
        const Index count = all_stand ? 0 : seen.count;
        ClosePasses passes;
        for (Index i = 0; i < count; ++i)
            passes.foresee(seen.way(i), course - repeated(people.now_x, people.now_y, seen.item[i]), rule,
                           ahead);
        for (Index i = 0; i < count; ++i) {
            look_ahead(outlook, seen.way(i), repeated(people.now_x, people.now_y, seen.item[i]),
                       people.traits[seen.item[i]] < 0, rule, ahead, has_no_room);
        }
        outlook.swerve = passes.added_to(outlook.swerve, rule);
        close.add(seen, rule.contact_sight);
    });
    close.finish();
    block.store_flags(outlook.meets_stander, people.meets_stander);
    // The next block writes over the lanes that are not in use.
    const Index place = block.first - outlooks.first;
    hn::StoreU(outlook.swerve.x, FloatTag(), &outlooks.swerve_x[place]);
    hn::StoreU(outlook.swerve.y, FloatTag(), &outlooks.swerve_y[place]);
    hn::StoreU(outlook.headway_squared, FloatTag(), &outlooks.headway_squared[place]);
    hn::StoreU(outlook.crowd, FloatTag(), &outlooks.crowd[place]);
}

/// In a loop of its own, with every lane in use, the square roots and divisions of several blocks overlap.
HWY_INLINE void choose_velocities(Neighbours& people, const SteeringRule& rule, float seconds,
                                  const auto& block, const Outlooks& outlooks) {
    const auto of = [&](const Outlooks::Column& column) HWY_ATTR {
        return hn::IfThenElseZero(hn::FirstN(FloatTag(), block.count),
                                  hn::LoadU(FloatTag(), &column[block.first - outlooks.first]));
    };
    const Outlook outlook{{of(outlooks.swerve_x), of(outlooks.swerve_y)},
                          of(outlooks.headway_squared),
                          of(outlooks.crowd),
                          zero()};
    const Vectors course = loaded(people.now_x, people.now_y, block.first);
    const Vectors wanted = block.own(people.next_x, people.next_y);
    const Floats pace = hn::Sqrt(dot(wanted, wanted));
    const Vectors ahead = way_of(wanted, pace);
    const Floats haste = hn::Max(pace * all(1 / rule.brisk_pace), all(1));
    const Floats speed = hn::Min(pace, speed_allowed(outlook, rule, haste));
    Vectors swerve = outlook.swerve * all(rule.avoidance_gain);
    swerve = swerve + ahead * (hn::Min(dot(swerve, ahead), zero()) * all(rule.braking - 1));
    Vectors target =
        ahead * speed + at_most(swerve, speed * all(rule.swerve) + hn::Min(pace, all(rule.shuffle)));
    target = within_rails(at_most(target, speed * all(rule.hurry)), people, block.first, rule.edge_time);

    const Vectors now = (course - wanted * all(rule.foresight)) * all(1 / (1 - rule.foresight));
    const Vectors change = (target - now) * all(std::min(1.0F, seconds / rule.relaxation));
    const Vectors next = within_rails(now + at_most(change, haste * all(rule.acceleration * seconds)), people,
                                      block.first, seconds);
    block.store(choose(hn::Eq(give_of(block.traits), zero()), wanted, next), people.next_x, people.next_y);
}

HWY_INLINE void keep_apart(Neighbours& people, const SteeringRule& rule, float seconds, auto& block,
                           bool again) {
    // With nothing changed near them, they would come out as they went in.
    if (again && !block.has_any(people.was_parted) &&
        !CloseList(people, block).may_have_any(people.was_parted))
        return;
    // Each round reads one pair of arrays and writes the other.
    const std::vector<float>& from_x = again ? people.now_x : people.next_x;
    const std::vector<float>& from_y = again ? people.now_y : people.next_y;
    Vectors own = loaded(from_x, from_y, block.first);
    const Floats own_give = give_of(block.traits);
    // Those who stand settle a little closer than walkers keep, or they would never come to rest.
    const Floats contact = hn::IfThenElse(stands(block.traits), all(rule.contact - 0.02F), all(rule.contact));

    Vectors change{zero(), zero()};
    Floats contacts = zero();
    const auto part_from = [&](const Sightings& seen) HWY_ATTR {
        // Few are closing fast enough, and a line that lies over the square root rules the others out.
        constexpr float touching = 0.6F;
        std::array<Index, Sightings::capacity>
            closing;  // NOLINT(*-member-init): only what is written is read
        std::size_t count = 0;
        for (Index i = 0; i < seen.count; ++i) {
            const Vectors to = seen.way(i);
            const Floats approach = dot(own - repeated(from_x, from_y, seen.item[i]), to);
            const Floats least_gap =
                dot(to, to) * all(1 - rule.contact / (2 * touching)) - all(rule.contact * touching / 2);
            closing[count] = i;
            count += any_of(hn::Gt(approach * all(rule.contact_time) + all(1e-4F), least_gap));
        }
        for (const Index i : std::span(closing).first(count)) {
            const Vectors to = seen.way(i);
            const Floats apart = hn::Sqrt(dot(to, to));
            const Floats own_approach = dot(own, to);
            const Floats their_approach = hn::Neg(dot(repeated(from_x, from_y, seen.item[i]), to));
            // All three are scaled by `apart`, which saves a division.
            const Floats excess =
                own_approach + their_approach - (apart - contact) * apart * all(1 / rule.contact_time);
            const Floats passive = apart * all(rule.passive_speed);
            const Floats own_part = own_give * (hn::Max(own_approach, zero()) + passive);
            const Floats their_part =
                all(give_of(people.traits[seen.item[i]])) * (hn::Max(their_approach, zero()) + passive);
            change = change - to * (hn::Max(excess, zero()) * own_part /
                                    ((own_part + their_part) * apart * apart + all(1e-18F)));
            contacts = contacts + hn::IfThenElseZero(hn::Gt(excess, zero()), all(1));
        }
    };
    if (!CloseList(people, block).recall(people, block, rule.contact_sight, part_from))
        block.search(people, rule.contact_sight, part_from);

    if (const Mask touches = hn::Gt(contacts, zero()); !hn::AllFalse(FloatTag(), touches)) {
        // Corrections that point the same way would add up to too much.
        change = change * (all(1) / hn::Max(all(1), contacts * all(0.6F)));
        const Floats fastest = hn::Max(hn::Sqrt(dot(own, own)), all(1));
        // What an edge stops a body from giving sideways, it gives along the edge, or it would squeeze
        // through.
        const Vectors lost = own + change - within_rails(own + change, people, block.first, seconds);
        const Vectors along = change - lost * (dot(change, lost) / (dot(lost, lost) + all(1e-9F)));
        const Floats more =
            hn::Min(hn::Max(dot(change, lost), zero()) / (dot(along, along) + all(1e-9F)), all(0.6F));
        own = choose(
            touches,
            within_rails(at_most(own + change + along * more, fastest), people, block.first, seconds), own);
    }
    if (!again) block.store_flags(hn::Min(contacts, all(1)), people.was_parted);
    block.store(own, again ? people.next_x : people.now_x, again ? people.next_y : people.now_y);
}

HWY_FLATTEN void steer_range(SteeringPass pass, Neighbours& people, const SteeringRule& shared_rule,
                             float seconds, Index first, Index last) {
    // A copy cannot alias the arrays, so what is worked out from it is worked out once.
    const SteeringRule rule = shared_rule;
    const auto steer_blocks = [&](auto block) HWY_ATTR {
        if (pass != SteeringPass::anticipate) {
            for (; first < last; first += block.count) {
                block.load(people, first, last);
                keep_apart(people, rule, seconds, block, pass == SteeringPass::keep_apart_again);
            }
            return;
        }
        Outlooks outlooks;
        outlooks.first = first;
        for (Index item = first; item < last; item += block.count) {
            block.load(people, item, last);
            look_round(people, rule, block, outlooks);
        }
        for (Index item = first; item < last; item += block.count) {
            block.load_across_bands(people, item, last);
            choose_velocities(people, rule, seconds, block, outlooks);
        }
    };
    people.has_storeys ? steer_blocks(Block<true>{}) : steer_blocks(Block<false>{});
}

}  // namespace
}  // namespace townsfolk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace townsfolk {

HWY_EXPORT(steer_range);

void steer(SteeringPass pass, Neighbours& people, const SteeringRule& rule, float seconds, Index first,
           Index last) {
    HWY_DYNAMIC_DISPATCH(steer_range)(pass, people, rule, seconds, first, last);
}

}  // namespace townsfolk
#endif
