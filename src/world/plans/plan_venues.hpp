#pragma once

#include "hazard_system.hpp"
#include "plan_casting.hpp"
#include "services/witnesses.hpp"

namespace townsfolk {

/// Finds where a plan is to be done.
class PlanVenues {
public:
    PlanVenues(const Ground& ground, const Places& places, const People& people, const Players& players,
               const Locomotion& locomotion, const NeedsSystem& needs, const StandingSystem& standing,
               const HazardSystem& hazards, const StreetRules& street, Witnesses& witnesses,
               const Census& census, const Crowd& crowd, const Locator& locator, const PlanCasting& casting)
        : ground_(ground),
          places_(places),
          people_(people),
          players_(players),
          locomotion_(locomotion),
          needs_(needs),
          standing_(standing),
          hazards_(hazards),
          street_(street),
          witnesses_(witnesses),
          census_(census),
          crowd_(crowd),
          locator_(locator),
          casting_(casting) {}

    /// After the plans or the places have changed.
    void list_places();
    /// Fills in the plan's site and place. False if there is nowhere for it.
    bool find(ActivePlan& plan, const PlanRule& rule, Dice& dice) const;

private:
    bool find_onstage(ActivePlan& plan, const PlanRule& rule, Dice& dice) const;
    bool find_offstage(ActivePlan& plan, const PlanRule& rule, Dice& dice) const;
    bool find_artefact(ActivePlan& plan, Site from) const;
    bool find_place(ActivePlan& plan, const PlanRule& rule, BodyIndex who) const;
    bool find_spot(ActivePlan& plan, const PlanRule& rule, BodyIndex who, Dice& dice) const;
    [[nodiscard]] float appeal_of(Site site, Site from, bool is_public) const;

    const Ground& ground_;
    const Places& places_;
    const People& people_;
    const Players& players_;
    const Locomotion& locomotion_;
    const NeedsSystem& needs_;
    const StandingSystem& standing_;
    const HazardSystem& hazards_;
    const StreetRules& street_;
    Witnesses& witnesses_;
    const Census& census_;
    const Crowd& crowd_;
    const Locator& locator_;
    const PlanCasting& casting_;
    /// By a plan's topic.
    std::vector<std::vector<PlaceIndex>> suited_places_;
};

}  // namespace townsfolk
