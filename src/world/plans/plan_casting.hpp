#pragma once

#include "crowd/locator.hpp"
#include "services/social_profiles.hpp"

namespace townsfolk {

/// In metres: how far people go for a plan of their own, and for an artefact or a plan of the host's people.
inline constexpr float short_walk = 150;
inline constexpr float long_walk = 300;

/// Who is free to take part in a plan, and whether it would be acted out.
class PlanCasting {
public:
    PlanCasting(const People& people, const Players& players, const NeedsSystem& needs,
                const StreetRules& street, const SocialProfiles& profiles, const Census& census,
                const Crowd& crowd, const Locator& locator)
        : people_(people),
          players_(players),
          needs_(needs),
          street_(street),
          profiles_(profiles),
          census_(census),
          crowd_(crowd),
          locator_(locator) {}

    /// Through a skip the whole crowd is offstage.
    void set_skipping(bool is_skipping) { is_skipping_ = is_skipping; }
    [[nodiscard]] bool is_skipping() const { return is_skipping_; }

    [[nodiscard]] Presence presence_of(PersonIndex person) const;
    /// Whether a body could drop what it is doing for a plan.
    [[nodiscard]] bool can_act(BodyIndex who) const;
    /// Whether someone is free, and near enough to a proposer who is onstage.
    [[nodiscard]] bool can_join(PersonIndex person, PersonIndex proposer) const;

private:
    const People& people_;
    const Players& players_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    const SocialProfiles& profiles_;
    const Census& census_;
    const Crowd& crowd_;
    const Locator& locator_;
    bool is_skipping_ = false;
};

}  // namespace townsfolk
