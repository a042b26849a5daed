#pragma once

#include "standing_environment.hpp"
#include "standing_people.hpp"

namespace townsfolk {

/// A `StandingNews` in the system's own numbers.
struct StandingSignal {
    StandingKind kind = StandingKind::gain;
    PersonIndex who{};
    PersonIndex other{};
    Index topic = 0;
    float amount = 0;
    int witnesses = 0;
    PlanId plan{};
    Refusal refusal = Refusal::none;

    [[nodiscard]] bool has_topic() const {
        return kind < StandingKind::sought || kind == StandingKind::wronged;
    }

    template <class A>
    void archive(A& a) {
        a(kind, who, other, topic, amount, witnesses, plan, refusal);
        a.require(kind <= StandingKind::comforted && refusal <= Refusal::declined);
    }
};

/// Who is onstage, and what has happened there. A system that is used alone has nobody onstage, and tells
/// all.
class StandingStage {
public:
    /// `people` must outlive it.
    explicit StandingStage(const StandingPeople& people) : people_(people) { signals_.reserve(256); }

    void set_environment(StandingEnvironment& environment) { environment_ = &environment; }

    [[nodiscard]] bool is_alone() const { return environment_ == nullptr; }
    /// Only if it is not alone.
    StandingEnvironment& environment() { return *environment_; }
    [[nodiscard]] Presence presence_of(PersonIndex who) const {
        if (!people_.is_present(who)) return Presence::absent;
        return is_alone() ? Presence::offstage : environment_->presence_of(who);
    }
    [[nodiscard]] bool is_onstage(PersonIndex who) const { return presence_of(who) == Presence::onstage; }
    /// Whether it can be met by someone who is offstage.
    [[nodiscard]] bool is_about(PersonIndex who) const {
        return (people_.makes_plans(who) || people_.is_player(who) || people_.life_of(who) != nullptr) &&
               presence_of(who) == Presence::offstage;
    }

    void report(const StandingSignal& signal) {
        if (is_alone() || is_onstage(signal.who)) signals_.push_back(signal);
    }
    std::vector<StandingSignal>& signals() { return signals_; }

    void save(SavedStanding& saved) const;
    void load(const SavedStanding& saved);
    template <class A>
    void archive(A& a) {
        a(signals_);
    }

private:
    const StandingPeople& people_;
    StandingEnvironment* environment_ = nullptr;
    std::vector<StandingSignal> signals_;
};

}  // namespace townsfolk
