#pragma once

#include "guest_list.hpp"
#include "outing_runner.hpp"
#include "role_places.hpp"

namespace townsfolk {

/// Chooses what visitors come for, where they come in and where they leave.
class VisitPlanner {
public:
    VisitPlanner(const Clock& clock, const Ground& ground, const Doors& doors, const Town& town,
                 const StreetRules& street, const PlayerViews& views, const RoleQuotas& quotas,
                 const RolePlaces& role_places, const GuestList& guests, const CrowdBodies& bodies,
                 const OutingRunner& runner)
        : clock_(clock),
          ground_(ground),
          doors_(doors),
          town_(town),
          street_(street),
          views_(views),
          quotas_(quotas),
          role_places_(role_places),
          guests_(guests),
          bodies_(bodies),
          runner_(runner) {}

    /// Once there is a crowd.
    void find_edge();
    /// Sets the first goal of a visit, and returns where it comes into town for that; nothing if there is no
    /// goal for its role, or no way in that is unseen. `bus` is where one is letting people off, if any.
    std::optional<Site> plan_arrival(Outing& outing, std::optional<Site> bus, bool may_be_seen,
                                     Dice& dice) const;
    /// Sets its next goal, or its way out of town.
    void plan_next(Outing& outing, Site from, Dice& dice) const;
    /// Somewhere for a visitor to work; `no_place` if there is nowhere.
    [[nodiscard]] PlaceIndex office_near(Site site, Dice& dice) const;

private:
    [[nodiscard]] double now() const { return clock_.town_time(); }
    [[nodiscard]] Site way_out_near(Site site, float least_metres, bool may_be_seen, Dice& dice) const;
    bool choose_errand(Outing& outing, Site near, Dice& dice) const;
    void choose_stroll(Outing& outing, Site site, PlaceIndex place, Dice& dice) const;
    void choose_way_out(Outing& outing, Site from, float least_metres, Dice& dice) const;
    /// Makes `due` the end of the walk from there, and counts `until` from that.
    void set_times(Outing& outing, Site from) const;

    const Clock& clock_;
    const Ground& ground_;
    const Doors& doors_;
    const Town& town_;
    const StreetRules& street_;
    const PlayerViews& views_;
    const RoleQuotas& quotas_;
    const RolePlaces& role_places_;
    const GuestList& guests_;
    const CrowdBodies& bodies_;
    const OutingRunner& runner_;
    std::vector<Site> edge_;
};

}  // namespace townsfolk
