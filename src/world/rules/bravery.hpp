#pragma once

#include "rule.hpp"
#include "services/spawner.hpp"

namespace townsfolk {

/// Gain makes people confident, and so less easily frightened.
class BraveryRule final : public WorldRule {
public:
    BraveryRule(const People& people, NeedsSystem& needs, const StandingSystem& standing)
        : people_(people), needs_(needs), standing_(standing) {}

    void on_standing(const StandingSignal& signal) override {
        const BodyIndex who = people_[signal.who].body;
        if (signal.kind != StandingKind::gain || who == no_body) return;
        needs_.minds().set_bravery(
            who, bravery_of(signal.who, needs_.rules().roles[needs_.mind(who).role], standing_));
    }

private:
    const People& people_;
    NeedsSystem& needs_;
    const StandingSystem& standing_;
};

}  // namespace townsfolk
