#pragma once

#include "outing_runner.hpp"
#include "regulars.hpp"
#include "role_places.hpp"

namespace townsfolk {

/// A crowd of so many in each role, at all hours. Whoever leaves the street is replaced.
class FixedMix final : public OutingDirector {
public:
    FixedMix(std::uint64_t seed, const Clock& clock, const Ground& ground, const Doors& doors, People& people,
             const Census& census, const StreetRules& street, const CrowdSize& size, const PlayerViews& views,
             const RoleQuotas& quotas, const RolePlaces& role_places, const Outings& outings,
             Regulars& regulars, OutingRunner& runner)
        : seed_(seed),
          clock_(clock),
          ground_(ground),
          doors_(doors),
          people_(people),
          census_(census),
          street_(street),
          size_(size),
          views_(views),
          quotas_(quotas),
          role_places_(role_places),
          outings_(outings),
          regulars_(regulars),
          runner_(runner) {}

    /// For at most `room` people. With `under_way`, they have been out for a while. False if nobody could go.
    bool launch(Index role, int room, Scatter* under_way);

    void on_free(Index outing) override;
    void on_left_street(PersonIndex who, Outing& /*outing*/) override { people_[who].at = no_place; }

private:
    std::uint64_t seed_;
    const Clock& clock_;
    const Ground& ground_;
    const Doors& doors_;
    People& people_;
    const Census& census_;
    const StreetRules& street_;
    const CrowdSize& size_;
    const PlayerViews& views_;
    const RoleQuotas& quotas_;
    const RolePlaces& role_places_;
    const Outings& outings_;
    Regulars& regulars_;
    OutingRunner& runner_;
};

}  // namespace townsfolk
