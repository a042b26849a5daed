#pragma once

#include <vector>
#include "roles.hpp"

namespace townsfolk {

/// Knows which shops and stalls have a keeper who is sheltering, fleeing, hurt or dead.
class Keepers {
public:
    Keepers(const NeedsSystem& needs, const StreetRules& street) : needs_(needs), street_(street) {
        away_.reserve(16);
    }

    /// After its activity has changed, or a load. True if it has just left its place unattended.
    bool review(BodyIndex who) {
        if (!is_away(who)) return false;
        std::erase_if(away_, [&](BodyIndex other) { return !is_away(other); });
        if (std::ranges::count(away_, who) == 0) away_.push_back(who);
        return true;
    }
    [[nodiscard]] bool is_unattended(PlaceIndex place, BodyIndex visitor) const {
        return std::ranges::any_of(away_, [&](BodyIndex who) {
            return needs_.actors()[who].place == place && who != visitor && is_away(who);
        });
    }

private:
    [[nodiscard]] bool is_away(BodyIndex who) const {
        const Actor& actor = needs_.actors()[who];
        const Tier tier = actor.runs[0].tier;
        return (tier == Tier::danger || tier == Tier::knocked_down) && actor.place != no_place &&
               street_role(street_, needs_, who).is_one_per_place;
    }

    const NeedsSystem& needs_;
    const StreetRules& street_;
    /// All who are, and some who were. So nothing depends on it, and it is not saved.
    std::vector<BodyIndex> away_;
};

}  // namespace townsfolk
