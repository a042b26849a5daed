#pragma once

#include "outings.hpp"
#include "player_views.hpp"

namespace townsfolk {

/// Where residents are, indoors or out.
class Residents {
public:
    Residents(std::uint64_t seed, const People& people, const Bodies& bodies, const Places& places,
              const Movement& movement, const CrowdSize& size, const CrowdTime& time, const Outings& outings,
              const PlayerViews& views)
        : seed_(seed),
          people_(people),
          bodies_(bodies),
          places_(places),
          movement_(movement),
          size_(size),
          time_(time),
          outings_(outings),
          views_(views) {}

    /// For one who is indoors.
    [[nodiscard]] bool is_at_work(PersonIndex resident) const;
    /// Where it is if outdoors, and otherwise the front of its home, if it has one.
    [[nodiscard]] std::optional<Site> rough_site_of(PersonIndex resident) const;
    /// Whether it is at home, within `metres` of a site, and would have a body on coming out.
    [[nodiscard]] bool can_call_out(PersonIndex resident, Site site, float metres) const;
    /// Nothing for one who is gone for good.
    [[nodiscard]] std::optional<Whereabouts> whereabouts(CrowdName name) const;

private:
    std::uint64_t seed_;
    const People& people_;
    const Bodies& bodies_;
    const Places& places_;
    const Movement& movement_;
    const CrowdSize& size_;
    const CrowdTime& time_;
    const Outings& outings_;
    const PlayerViews& views_;
};

}  // namespace townsfolk
