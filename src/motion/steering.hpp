#pragma once

#include "neighbours.hpp"

namespace townsfolk {

/// How people treat each other. The defaults are fitted to the measurements in docs/walking.md.
struct SteeringRule {
    /// How far, in metres, and how many seconds ahead others are looked for.
    float sight = 3.2F;
    float horizon = 2.5F;
    /// Metres between centres at which people like to pass.
    float clearance = 0.72F;
    /// How firmly a pass that would be closer is corrected.
    float wariness = 1.0F;
    /// Others are taken to be this many metres more to the left, so that both step right. Negative keeps left.
    float side_bias = 0.08F;

    /// Speed behind someone is (headway - `standstill_headway`) / `time_gap`, in metres and seconds.
    float standstill_headway = 0.32F;
    float time_gap = 0.76F;
    /// A metre to the side counts as this many metres of headway.
    float side_weight = 2.5F;

    /// Seconds in which a velocity is taken up.
    float relaxation = 0.25F;
    /// In metres a second squared. Only the avoidance of contact brakes harder.
    float acceleration = 2.5F;
    /// The gap to the ground's edge is closed no faster than in this many seconds.
    float edge_time = 0.35F;

    /// Metres between centres that nobody goes below willingly, and the seconds in which a gap may close to that.
    float contact = 0.52F;
    float contact_time = 0.2F;
    /// Someone who is not walking into a contact takes on as much of it as if doing so at this speed.
    float passive_speed = 0.3F;
};

enum class SteeringPass : std::uint8_t {
    /// Bends each wanted velocity round the others' paths and slows it behind them.
    anticipate,
    /// Takes out what would still bring bodies into contact. The second round mends what the first caused.
    keep_apart,
    keep_apart_again
};

/// Runs one pass over items `first` to `last`, for a step of `seconds`. The result is the same for any
/// ranges and any vector width: each person sums its neighbours in the order of the arrays.
void steer(SteeringPass pass, Neighbours& people, const SteeringRule& rule, float seconds, Index first, Index last);

}  // namespace townsfolk
