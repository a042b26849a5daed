#pragma once

#include "movement.hpp"
#include "needs_system.hpp"

namespace townsfolk {

/// Has people stand where they are, under a name, until they are let go.
class Halts {
public:
    Halts(Movement& movement, NeedsSystem& needs) : movement_(movement), needs_(needs) {}

    /// False if it has something to do that matters more.
    bool halt(BodyIndex who, Name activity, Tier tier, float score) {
        return is_halted(who, activity) ||
               needs_.actors().propose(
                   who, {.chain = chains::held, .activity = activity, .tier = tier, .score = score}) ==
                   Verdict::accepted;
    }
    [[nodiscard]] bool is_halted(BodyIndex who, Name activity) const {
        const Run& run = needs_.actors()[who].runs[0];
        return run.chain == chains::held && run.activity == activity;
    }
    void let_go(BodyIndex who, Name activity) {
        if (is_halted(who, activity)) needs_.actors().end(who, 0, Ending::done);
    }
    /// It sits, or is otherwise posed in a slot.
    [[nodiscard]] bool is_seated(BodyIndex who) const {
        const Run& run = needs_.actors()[who].runs[0];
        return run.slot != no_index && run.phase == Phase::time &&
               needs_.actors().step_of(run).act == Act::play;
    }
    [[nodiscard]] bool stands(BodyIndex who) const {
        return movement_.navigator().walkers().trip(who).order == Order::stand;
    }
    /// Unless it walks or is seated.
    void turn_to(BodyIndex who, Site other) {
        const Motion& motion = movement_.motions()[who];
        if (stands(who) && !is_seated(who))
            movement_.navigator().orders().face(who, unit(offset(motion.position, other.at), motion.facing));
    }

private:
    Movement& movement_;
    NeedsSystem& needs_;
};

}  // namespace townsfolk
