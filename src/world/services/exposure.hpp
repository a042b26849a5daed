#pragma once

#include "hazard_system.hpp"
#include "key_holders.hpp"

namespace townsfolk {

/// Tells whether a hazard would hurt someone at a site, with a body or without.
class Exposure {
public:
    Exposure(const People& people, const HazardSystem& hazards, const Census& census,
             const SocialProfiles& profiles, const Belongings& belongings, const KeyHolders& holders)
        : people_(people),
          hazards_(hazards),
          census_(census),
          profiles_(profiles),
          belongings_(belongings),
          holders_(holders) {}

    /// With room for companions to stand beside it. For one thread at a time.
    [[nodiscard]] bool is_unsafe(Site site, Passer who) const {
        constexpr double berth = 1;
        if (hazards_.zones().empty()) return false;
        if (who.body == no_body) who.body = people_.body_of(who.person);
        std::array<std::string_view, 2> tags;
        HazardEntity entity;
        if (who.body != no_body) {
            entity = profiles_.for_hazards(who.body, tags);
        } else if (who.person != no_person) {
            tags = {census_.words()[census_[who.person].role], holders_.faction_of(who)};
            entity.resistances = belongings_.resistances_of(who.person);
            entity.tags = tags;
        }
        entity.at = to_point(site.at);
        entity.layer = site.layer;
        return hazards_.threatens(entity, berth);
    }

private:
    const People& people_;
    const HazardSystem& hazards_;
    const Census& census_;
    const SocialProfiles& profiles_;
    const Belongings& belongings_;
    const KeyHolders& holders_;
};

}  // namespace townsfolk
