#pragma once

#include "plan_director.hpp"
#include "plan_venues.hpp"
#include "services/hazard_exits.hpp"

namespace townsfolk {

/// Takes each plan that is acted out through its stages: people gather, walk to the place and do the thing.
class PlanStages {
public:
    PlanStages(std::uint64_t seed, const Clock& clock, const Surface& surface, const People& people,
               const Players& players, const Movement& movement, StandingSystem& standing,
               HazardSystem& hazards, HazardExits& exits, Witnesses& witnesses, const PlanVenues& venues,
               PlanDirector& director)
        : seed_(seed),
          clock_(clock),
          surface_(surface),
          people_(people),
          players_(players),
          movement_(movement),
          standing_(standing),
          hazards_(hazards),
          exits_(exits),
          witnesses_(witnesses),
          venues_(venues),
          director_(director) {
        acts_.reserve(256);
    }

    /// One has been proposed.
    void start(PlanId plan);
    /// One is over, for standing.
    void end(PlanId plan, Ending ending);
    /// Twice a second.
    void tick();
    /// Before a skip: ends those that would be over by `town_time`.
    void finish_by(double town_time);
    /// `place` is `no_place` for one of their own choice.
    Status move(PlanId plan, PlaceIndex place, const PlanMove& move);
    Status decide(PlanId plan, bool succeeds);
    [[nodiscard]] std::string explain(PersonIndex person) const;

    // plan_stages_saving.cpp
    void save(SavedWorld& saved) const;
    /// False if it cannot be true.
    bool load(const SavedWorld& saved);
    /// After the level has changed: those that are being acted out where there is no longer ground.
    [[nodiscard]] std::vector<PlanId> plans_off_ground() const;
    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(acts_);
    }

private:
    enum class Stage : std::uint8_t { waiting, gathering, going, doing, leaving };
    /// In the order of `SavedStage`.
    static constexpr std::array saved_stages{Stage::waiting, Stage::gathering, Stage::going, Stage::doing,
                                             Stage::leaving};

    struct Act {
        PlanId id{};
        Stage stage = Stage::waiting;
        /// Absent until the outcome is known.
        std::optional<bool> succeeds{};
        Cast cast{};
        Site meeting{};
        Millis began = 0;
        Millis deadline = 0;
        /// On the town clock.
        double done_at = 0;

        template <class A>
        void archive(A& a) {
            a(id, stage, succeeds, cast, meeting, began, deadline, done_at);
            a.require(stage <= Stage::leaving && is_time(began));
        }
    };

    void enter(Act& act, Stage stage, double seconds) const;
    void send(Act& act, const ActivePlan& plan, Stage stage, Site site);
    /// False if the plan is off.
    bool drop_absent(Act& act);
    void chase_target(Act& act, ActivePlan& plan);
    void follow(Act& act);
    void arrive(Act& act);
    void conclude(Act& act, const ActivePlan& plan);
    void finish(const Act& act, const ActivePlan& plan);

    std::uint64_t seed_;
    const Clock& clock_;
    const Surface& surface_;
    const People& people_;
    const Players& players_;
    const Movement& movement_;
    StandingSystem& standing_;
    HazardSystem& hazards_;
    HazardExits& exits_;
    Witnesses& witnesses_;
    const PlanVenues& venues_;
    PlanDirector& director_;
    std::vector<Act> acts_;
};

}  // namespace townsfolk
