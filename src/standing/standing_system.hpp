#pragma once

#include "hourly_turns.hpp"

namespace townsfolk {

/// Confidence, mood, opinions and plans. It holds the parts and keeps them in step. `World` and the public
/// `Standing` are both built on it.
class StandingSystem {
public:
    StandingSystem(std::uint64_t seed, double town_time);
    StandingSystem(const StandingSystem&) = delete;
    StandingSystem& operator=(const StandingSystem&) = delete;

    /// It must outlive the system. Without one, the system is used alone.
    void set_environment(StandingEnvironment& environment) { stage_.set_environment(environment); }
    /// The same.
    void set_biographies(Biographies& biographies) { people_.set_biographies(biographies); }
    /// Puts content in force, with what the host has added on top, or else changes nothing.
    Status set_content(const Content& content);
    Status add_plan(const Plan& plan);
    /// The first people. Memory is set aside for `expected` of them to remember something.
    void add_residents(Index count, Index expected);
    /// It must have passed `StandingPeople::check`. With an id of 0 it is given one.
    PersonIndex add_person(const StandingPerson& person);
    void remove_person(PersonIndex who);
    void bring_back(PersonIndex who) { people_.bring_back(who); }
    /// For so many beyond the first people, so that they come and go with no new memory.
    void reserve(Index others) {
        people_.reserve(others);
        opinions_.reserve(people_.resident_count() + others);
    }

    void advance(double town_time);
    void meet(PersonIndex who, PersonIndex other);
    /// Dropped if it is of someone offstage.
    void report(const StandingSignal& signal) { stage_.report(signal); }
    /// What has happened onstage since the caller last cleared it.
    std::vector<StandingSignal>& signals() { return stage_.signals(); }

    [[nodiscard]] double now() const { return clock_.now; }
    [[nodiscard]] const StandingContent& content() const { return content_; }
    [[nodiscard]] const StandingRules& rules() const { return content_.rules(); }
    [[nodiscard]] const NameTable& topics() const { return content_.topics(); }
    [[nodiscard]] const StandingPeople& people() const { return people_; }
    Opinions& opinions() { return opinions_; }
    [[nodiscard]] const Opinions& opinions() const { return opinions_; }
    Stories& stories() { return stories_; }
    [[nodiscard]] const Stories& stories() const { return stories_; }
    Reputation& reputation() { return reputation_; }
    ActivePlans& plans() { return plans_; }
    [[nodiscard]] const ActivePlans& plans() const { return plans_; }
    Planner& planner() { return planner_; }
    [[nodiscard]] std::size_t bytes() const { return people_.bytes() + opinions_.bytes() + plans_.bytes(); }

    // saving.cpp
    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedStanding& saved) const;
    /// Into a new system. False if it cannot be true; otherwise `is_valid` and `set_content` must follow.
    bool load(const SavedStanding& saved);
    template <class A>
    void archive_resume(A& a) {
        people_.archive_resume(a);
    }

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(clock_.now, turns_until_, content_, people_, opinions_, stage_, reputation_, plans_);
        a.require(is_within(clock_.now, 0, 1e16));
    }

private:
    StandingClock clock_;
    /// The turns of all seconds before this one have been taken.
    std::uint64_t turns_until_;
    StandingContent content_;
    StandingPeople people_;
    Opinions opinions_;
    StandingStage stage_;
    Stories stories_;
    Reputation reputation_;
    ActivePlans plans_;
    Planner planner_;
    HourlyTurns turns_;
};

}  // namespace townsfolk
