#pragma once

#include "needs_system.hpp"
#include "role_quotas.hpp"

namespace townsfolk {

/// Finds where someone who is no resident can play a role.
class RolePlaces {
public:
    RolePlaces(const Clock& clock, const Ground& ground, const Doors& doors, const NeedsSystem& needs,
               const StreetRules& street, const CrowdSize& size, const RoleQuotas& quotas)
        : clock_(clock),
          ground_(ground),
          doors_(doors),
          needs_(needs),
          street_(street),
          size_(size),
          quotas_(quotas) {}

    /// One of the role's kinds that is open and has room; `no_place` if there is none.
    [[nodiscard]] PlaceIndex pick(Index role, Dice& dice) const {
        constexpr Index most_tries = 96;
        const std::span<const PlaceIndex> places = quotas_.places_of(role);
        const Index first = dice.below(count_of(places));
        for (Index tried = 0; tried < std::min(count_of(places), most_tries); ++tried) {
            const PlaceIndex place = places[(first + tried) % places.size()];
            if (quotas_.has_vacancy(place, street_.roles[role].is_one_per_place) && needs_.is_open(place) &&
                suits_district(doors_.front_of(place), role, dice))
                return place;
        }
        return no_place;
    }

    /// Anywhere on the ground, as thickly as the districts have it.
    [[nodiscard]] Site anywhere(Index role, Dice& dice) const {
        constexpr int most_tries = 24;
        Site site = ground_.patches.anywhere(ground_.surface, dice).site();
        for (int tries = 0; tries < most_tries && !suits_district(site, role, dice); ++tries)
            site = ground_.patches.anywhere(ground_.surface, dice).site();
        return site;
    }

private:
    /// Turns down some of those from districts that the schedule thins, against the one that it thickens
    /// most.
    [[nodiscard]] bool suits_district(Site site, Index role, Dice& dice) const {
        const double now = clock_.town_time();
        double factor = 1;
        double highest = 1;
        for (const District& district : street_.districts) {
            const auto terrain = std::ranges::find(ground_.terrains, district.terrain, &Terrain::id);
            if (terrain == ground_.terrains.end() || size_.is_fixed()) continue;
            const auto own = std::ranges::find(district.roles, role, &std::pair<Index, DayCurve>::first);
            const double here =
                district.out.at(now) * (own == district.roles.end() ? 1 : own->second.at(now));
            highest = std::max(highest, here);
            if (distance(to_point(site.at), terrain->at) <= terrain->radius) factor = here;
        }
        return factor >= highest || dice.chance(factor / highest);
    }

    const Clock& clock_;
    const Ground& ground_;
    const Doors& doors_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    const CrowdSize& size_;
    const RoleQuotas& quotas_;
};

}  // namespace townsfolk
