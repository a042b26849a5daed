#pragma once

#include "neighbours.hpp"

namespace townsfolk {

/// How people treat each other. The defaults are fitted to the measurements in docs/walking.md.
struct SteeringRule {
    /// How far, in metres, and how many seconds ahead others are looked for.
    float sight = 2.8F;
    float horizon = 2;
    /// Others are taken to be on a course this share of the way from their velocity to the one that they
    /// want.
    float foresight = 0.6F;
    /// Metres between centres at which people like to pass.
    float clearance = 0.68F;
    /// A pass that would be closer is corrected by `avoidance_gain` times the shortfall, over the time to it
    /// plus `composure`.
    float avoidance_gain = 2.6F;
    float composure = 0.55F;
    /// The share of a correction against the way of walking that is heeded: people would sooner swerve than
    /// brake.
    float braking = 0.62F;
    /// The most that corrections add up to: this share of the speed, plus `shuffle` metres a second.
    float swerve = 0.7F;
    float shuffle = 0.1F;
    /// The most that swerving multiplies the speed by.
    float hurry = 1.25F;
    /// Others are taken to be this many metres more to the left, so that both step right. Negative keeps
    /// left.
    float side_bias = 0.05F;

    /// Speed behind someone is (headway - `standstill_headway`) / `time_gap`, in metres and seconds.
    float standstill_headway = 0.48F;
    float time_gap = 0.15F;
    /// A metre to the side counts as this many metres of headway.
    float side_weight = 3.6F;

    /// Density is judged in an ellipse whose centre is this far ahead, with these half-axes, in metres.
    float crowd_ahead = 1.2F;
    float crowd_length = 1.6F;
    float crowd_width = 1.055F;
    /// Those who are not going the same way count as this much of a person.
    float oncoming_weight = 0.3F;
    /// Speed is at most `crowd_speed` - `crowd_slowing` * people a square metre, but never below
    /// `crowd_creep` for that.
    float crowd_speed = 2.6F;
    float crowd_slowing = 1.33F;
    float crowd_creep = 0.39F;
    /// Above this pace, the speed in a crowd and the acceleration grow in proportion.
    float brisk_pace = 1.8F;

    /// Seconds in which a velocity is taken up.
    float relaxation = 0.2F;
    /// In metres a second squared. Only the avoidance of contact brakes harder.
    float acceleration = 2.5F;
    /// The gap to the ground's edge is closed no faster than in this many seconds.
    float edge_time = 0.55F;

    /// Metres between centres that nobody goes below willingly, and the seconds in which a gap may close to
    /// that.
    float contact = 0.51F;
    float contact_time = 0.13F;
    /// Contact is guarded against within this many metres between centres.
    float contact_sight = 0.9F;
    /// Someone who is not walking into a contact takes on as much of it as if doing so at this speed.
    float passive_speed = 0.5F;
};

enum class SteeringPass : std::uint8_t {
    /// Bends each wanted velocity round the others' paths and slows it behind them.
    anticipate,
    /// Takes out what would still bring bodies into contact. The second round mends what the first caused.
    keep_apart,
    keep_apart_again
};

/// Runs one pass over items `first` to `last`, which are at most a chunk, for a step of `seconds`. The result
/// is the same for any ranges and any vector width: each person sums its neighbours in the order of the
/// arrays.
void steer(SteeringPass pass, Neighbours& people, const SteeringRule& rule, float seconds, Index first,
           Index last);

}  // namespace townsfolk
