#pragma once

#include "plan_casting.hpp"
#include "services/known_hazards.hpp"

namespace townsfolk {

/// Those who have been set going for one plan.
struct Cast {
    Party members{};
    /// Whom it is aimed at, if that one waits for it.
    PersonIndex target;

    template <class A>
    void archive(A& a) {
        a(members, target);
    }
};

/// Gives a plan's people their orders. Each is in one activity throughout, which is sent on from step to
/// step.
class PlanDirector {
public:
    PlanDirector(const Surface& surface, const People& people, const Players& players, Movement& movement,
                 const Locomotion& locomotion, NeedsSystem& needs, const StandingSystem& standing,
                 KnownHazards& known_hazards, Crowd& crowd, const PlanCasting& casting)
        : surface_(surface),
          people_(people),
          players_(players),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          standing_(standing),
          known_hazards_(known_hazards),
          crowd_(crowd),
          casting_(casting) {}

    /// After the content or the plans have changed, or a load.
    void apply_content();

    /// Where a party gathers round its proposer.
    [[nodiscard]] Site meeting_point(PersonIndex proposer) const;
    /// Calls people out of doors if need be. A plan with a target is then sited where that one is to wait.
    Cast gather(ActivePlan& plan, Site meeting);
    void send(Cast& cast, const ActivePlan& plan, Site site);
    void start_doing(const Cast& cast, Site site);
    void release(PersonIndex person, Ending ending);
    void release_all(Cast& cast, Ending ending);

    /// Whether it has a body, and has not turned to something else.
    [[nodiscard]] bool is_still_in(PersonIndex person) const;
    /// Whether it has got to where it was sent. A player is only asked to be near the site.
    [[nodiscard]] bool has_arrived(PersonIndex person, Site site) const;
    [[nodiscard]] bool is_near(PersonIndex person, Site site) const;
    /// Gives it a body. `no_body` for someone who cannot be given orders.
    BodyIndex call(PersonIndex person);

private:
    [[nodiscard]] bool is_acting(BodyIndex who) const;
    [[nodiscard]] Site stand_for(Site site, Index nth, Index count) const;

    const Surface& surface_;
    const People& people_;
    const Players& players_;
    Movement& movement_;
    const Locomotion& locomotion_;
    NeedsSystem& needs_;
    const StandingSystem& standing_;
    KnownHazards& known_hazards_;
    Crowd& crowd_;
    const PlanCasting& casting_;
    /// By a plan's topic.
    std::vector<Index> chains_;
};

}  // namespace townsfolk
