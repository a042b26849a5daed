#include "steering.hpp"

#include <array>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "steering.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace townsfolk::HWY_NAMESPACE {

/// The velocity without what would carry the body over its rails within `seconds`.
HWY_INLINE Vectors within_rails(Vectors velocity, const Neighbours& people, Index first, float seconds) {
    const Vectors across = unpacked(people.rail_normal, first) * all(1 / Rails::normal_scale);
    const Vectors room = unpacked(people.rail_room, first) * all(1 / (Rails::room_scale * seconds));
    const Floats sideways = dot(velocity, across);
    return velocity + across * (hn::Min(hn::Max(sideways, hn::Neg(room.y)), room.x) - sideways);
}

HWY_INLINE void anticipate(Neighbours& people, const SteeringRule& rule, float seconds, Block& block) {
    const Vectors now = loaded(people.now_x, people.now_y, block.first);
    const Vectors wanted = loaded(people.next_x, people.next_y, block.first);
    const Floats pace = hn::Sqrt(dot(wanted, wanted));
    const Vectors ahead = wanted * (all(1) / hn::Max(pace, all(1e-4F)));
    // Judging by the present velocity alone would blind whoever has been brought to a halt.
    const Vectors course = (now + wanted) * all(0.5F);
    const Vectors bias = Vectors{hn::Neg(ahead.y), ahead.x} * all(rule.side_bias);

    Vectors push{zero(), zero()};
    Floats headway_squared = all(100);
    Floats standers = zero();
    block.for_each_neighbour(people, rule.sight, [&](Index other, Vectors to, Mask near) HWY_ATTR {
        const Vectors theirs{all(people.now_x[other]), all(people.now_y[other])};
        const Floats forward = dot(to, ahead);
        const Floats aside = cross(ahead, to);
        const Mask in_front = hn::And(near, hn::Gt(forward, zero()));

        const Vectors closing = course - theirs;
        const Floats approach = dot(to, closing);
        const Floats time = hn::Min(hn::Max(approach, zero()) / (dot(closing, closing) + all(1e-3F)), all(rule.horizon));
        const Vectors closest = to + bias - closing * time;
        const Floats miss = hn::Sqrt(dot(closest, closest));
        const Floats urge = hn::Max(all(rule.clearance) - miss, zero()) / ((miss + all(0.02F)) * (time + all(0.4F)));
        push = push - closest * hn::IfThenElseZero(hn::And(near, hn::Gt(forward, all(-0.3F))), urge);

        // Only those going the same way, or hardly moving, are followed; the rest are stepped round.
        const Mask is_followed = hn::Gt(dot(theirs, ahead) + all(0.3F), hn::Abs(cross(ahead, theirs)));
        const Floats weighted = aside * all(rule.side_weight);
        headway_squared = hn::IfThenElse(hn::And(in_front, is_followed),
                                         hn::Min(headway_squared, forward * forward + weighted * weighted), headway_squared);
        if (people.traits[other] < 0) {
            standers = hn::IfThenElse(hn::And(in_front, hn::Lt(hn::Abs(aside), all(0.7F))), all(1), standers);
        }
    });

    const Floats safe_speed = hn::Max(hn::Sqrt(headway_squared) - all(rule.standstill_headway), all(0.05F)) * all(1 / rule.time_gap);
    const Floats speed = hn::Min(pace, safe_speed);
    Vectors target = ahead * speed + at_most(push * all(rule.wariness), pace * all(0.7F));
    target = within_rails(at_most(target, speed * all(1.1F)), people, block.first, rule.edge_time);
    const Vectors change = (target - now) * all(std::min(1.0F, seconds / rule.relaxation));
    const Vectors next = within_rails(now + at_most(change, all(rule.acceleration * seconds)), people, block.first, seconds);
    block.store(choose(hn::Eq(give_of(block.traits), zero()), now, next), people.next_x, people.next_y);
    block.store_flags(standers, people.meets_stander);
}

HWY_INLINE void keep_apart(Neighbours& people, const SteeringRule& rule, float seconds, Block& block, bool again) {
    // Each round reads one pair of arrays and writes the other.
    const std::vector<float>& from_x = again ? people.now_x : people.next_x;
    const std::vector<float>& from_y = again ? people.now_y : people.next_y;
    const Vectors own = loaded(from_x, from_y, block.first);
    const Floats own_give = give_of(block.traits);
    // Those who stand settle a little closer than walkers keep, or they would never come to rest.
    const Floats contact = hn::IfThenElse(stands(block.traits), all(rule.contact - 0.03F), all(rule.contact));

    Vectors change{zero(), zero()};
    Floats contacts = zero();
    block.for_each_neighbour(people, rule.contact + 0.5F, [&](Index other, Vectors to, Mask near) HWY_ATTR {
        const Floats apart = hn::Sqrt(dot(to, to) + all(1e-12F));
        const Floats own_approach = dot(own, to);
        const Floats their_approach = hn::Neg(dot(Vectors{all(from_x[other]), all(from_y[other])}, to));
        // All three are scaled by `apart`, which saves a division.
        const Floats excess = own_approach + their_approach - (apart - contact) * apart * all(1 / rule.contact_time);
        const Floats passive = apart * all(rule.passive_speed);
        const Floats own_part = own_give * (hn::Max(own_approach, zero()) + passive);
        const Floats their_part = all(give_of(people.traits[other])) * (hn::Max(their_approach, zero()) + passive);
        const Mask touches = hn::And(near, hn::Gt(excess, zero()));
        const Floats amount = excess * own_part / ((own_part + their_part) * apart * apart + all(1e-18F));
        change = change - to * hn::IfThenElseZero(touches, amount);
        contacts = contacts + hn::IfThenElseZero(touches, all(1));
    });
    // Corrections that point the same way would add up to too much.
    change = change * (all(1) / hn::Max(all(1), contacts * all(0.4F)));
    const Floats fastest = hn::Max(hn::Sqrt(dot(own, own)), all(1));
    const Vectors next = within_rails(at_most(own + change, fastest), people, block.first, seconds);
    block.store(next, again ? people.next_x : people.now_x, again ? people.next_y : people.now_y);
}

void steer_range(SteeringPass pass, Neighbours& people, const SteeringRule& shared_rule, float seconds, Index first,
                 Index last) {
    // A copy cannot alias the arrays, so its fields stay in registers.
    const SteeringRule rule = shared_rule;
    for (Block block; first < last; first += block.count) {
        block.load(people, first, last);
        if (pass == SteeringPass::anticipate) {
            anticipate(people, rule, seconds, block);
        } else {
            keep_apart(people, rule, seconds, block, pass == SteeringPass::keep_apart_again);
        }
    }
}

}  // namespace townsfolk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace townsfolk {

HWY_EXPORT(steer_range);

void steer(SteeringPass pass, Neighbours& people, const SteeringRule& rule, float seconds, Index first, Index last) {
    HWY_DYNAMIC_DISPATCH(steer_range)(pass, people, rule, seconds, first, last);
}

}  // namespace townsfolk
#endif
