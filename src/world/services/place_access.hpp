#pragma once

#include "exposure.hpp"
#include "hazard_system.hpp"
#include "keepers.hpp"
#include "locks.hpp"
#include "places/wayfinder.hpp"
#include "service_refusals.hpp"
#include "troubles.hpp"

namespace townsfolk {

/// Tells who may use a place, or go in at it.
class PlaceAccess {
public:
    PlaceAccess(const Walkable& walkable, const Wayfinder& wayfinder, const People& people,
                const Bodies& bodies, const Places& places, const NeedsSystem& needs,
                const HazardSystem& hazards, const Locks& locks, const Exposure& exposure,
                const Keepers& keepers, const ServiceRefusals& refusals, const Troubles& troubles)
        : walkable_(walkable),
          wayfinder_(wayfinder),
          people_(people),
          bodies_(bodies),
          places_(places),
          needs_(needs),
          hazards_(hazards),
          locks_(locks),
          exposure_(exposure),
          keepers_(keepers),
          refusals_(refusals),
          troubles_(troubles) {}

    /// It is locked, obstacles cover every slot, or its keeper is away.
    [[nodiscard]] bool is_shut(PlaceIndex place, Passer who) const {
        return locks_.is_shut(place, who) || is_covered(place, who) ||
               keepers_.is_unattended(place, who.body == no_body ? people_.body_of(who.person) : who.body);
    }
    [[nodiscard]] bool is_unsafe(Site site, Passer who) const { return exposure_.is_unsafe(site, who); }
    /// For someone indoors. It takes any number.
    [[nodiscard]] bool is_door_unsafe(PlaceIndex place, Passer who) const {
        return places_.at(place) != nullptr && is_unsafe(places_.doors().front_of(place), who);
    }
    [[nodiscard]] bool is_under_fire(Site site) const { return troubles_.is_under_fire(site); }
    [[nodiscard]] bool is_door_under_fire(PlaceIndex place) const {
        return places_.at(place) != nullptr && is_under_fire(places_.doors().front_of(place));
    }
    [[nodiscard]] bool is_kept_in(PlaceIndex place, Passer who) const {
        return is_door_unsafe(place, who) || is_door_under_fire(place) || is_inside_cut_off(place, who);
    }

    /// Whether a lock or an obstacle parts all of a place's inside from its door. It takes any number.
    [[nodiscard]] bool is_inside_cut_off(PlaceIndex place, Passer who) const {
        const std::span<const PlaceIndex> things = places_.inside_of(place);
        return !things.empty() && std::ranges::all_of(things, [&](PlaceIndex thing) {
            return wayfinder_.is_barred_nearby(places_.doors().front_of(thing),
                                               places_.doors().front_of(place), who);
        });
    }
    /// Whether a spot inside a place is safe, free of obstacles, and on ground that its door leads to.
    [[nodiscard]] bool is_fit_to_stay(PlaceIndex place, Site site) const {
        const Ground& ground = walkable_.ground;
        const Point point = to_point(site.at);
        if (hazards_.zone_at(point, site.layer) != nullptr ||
            walkable_.obstacles.nearest(point, site.floor(), {}).distance < 0)
            return false;
        if (ground.surface.is_hosts()) return true;
        const std::optional<Spot> door = ground.surface.nearest_spot(places_.doors().front_of(place));
        const std::optional<Spot> spot = ground.surface.nearest_spot(site);
        return door && spot && ground.island_of(*door) == ground.island_of(*spot);
    }

    [[nodiscard]] bool has_locks() const { return !locks_.empty(); }

    /// For someone who might go to it on a whim.
    [[nodiscard]] Access access_of(BodyIndex who, PlaceIndex place) const {
        if (is_covered(place, {who})) return Access::blocked;
        if (keepers_.is_unattended(place, who)) return Access::unattended;
        if (refusals_.refuser(place, bodies_[who].person) != no_person) return Access::refused;
        if (const PlaceIndex outer = places_.outer_of(place); outer != no_place) {
            const PersonIndex person = bodies_[who].person;
            const PlaceIndex at = people_.is_of_crowd(person) ? people_[person].at : no_place;
            // Those who are locked in may still sit down.
            if (at == outer)
                return locks_.is_locked(places_[place].id) && locks_.is_shut(place, {who}) ? Access::locked
                                                                                           : Access::open;
            if ((bodies_.is_of_crowd(who) && at != place) || !needs_.is_open(outer)) return Access::indoors;
        }
        return locks_.is_shut(place, {who}) ? Access::locked : Access::open;
    }

private:
    [[nodiscard]] bool is_covered(PlaceIndex place, Passer who) const {
        const PlaceInfo* const info = walkable_.obstacles.empty() ? nullptr : places_.at(place);
        return info != nullptr && !info->slots.empty() &&
               std::ranges::all_of(info->slots, [&](const Slot& slot) {
                   return walkable_.obstacles.nearest(slot.at, floor_of(slot), who).distance < 0;
               });
    }

    const Walkable& walkable_;
    const Wayfinder& wayfinder_;
    const People& people_;
    const Bodies& bodies_;
    const Places& places_;
    const NeedsSystem& needs_;
    const HazardSystem& hazards_;
    const Locks& locks_;
    const Exposure& exposure_;
    const Keepers& keepers_;
    const ServiceRefusals& refusals_;
    const Troubles& troubles_;
};

}  // namespace townsfolk
