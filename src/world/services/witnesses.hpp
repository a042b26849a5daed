#pragma once

#include "people/bodies.hpp"
#include "people/players.hpp"
#include "roles.hpp"
#include "sight.hpp"
#include "social_profiles.hpp"
#include "standing_system.hpp"

namespace townsfolk {

/// Finds the people who can see something. What it returns lasts until the next call.
class Witnesses {
public:
    Witnesses(const Bodies& bodies, const Players& players, const Movement& movement,
              const NeedsSystem& needs, const StandingSystem& standing, const StreetRules& street,
              const Sight& sight, const SocialProfiles& profiles)
        : bodies_(bodies),
          players_(players),
          movement_(movement),
          needs_(needs),
          standing_(standing),
          street_(street),
          sight_(sight),
          profiles_(profiles) {
        found_.reserve(512);
    }

    /// It is a person who is out of doors and awake.
    [[nodiscard]] bool is_alert(BodyIndex who) const {
        return is_alive_outdoors(needs_.mind(who)) && street_role(street_, needs_, who).speaks &&
               bodies_[who].person != no_person && !profiles_.is_asleep(who);
    }
    [[nodiscard]] bool sees(BodyIndex who, Site site, float range) const {
        const Site here = players_.exact_site(who);
        return are_within(here, site, range) && is_alert(who) && sight_.is_clear(here, site);
    }
    /// At most `most` of those within `range` metres, players first.
    std::span<const PersonIndex> of(Site site, float range, Index most = no_index);
    /// The same round a body, within the range that makes a witness.
    std::span<const PersonIndex> of_body(BodyIndex who, Index most = no_index);
    /// Fills `found` with the people who are within `range` metres of a body, players first, whether or not
    /// they can see it. It may be called from any thread.
    [[nodiscard]] std::span<const BodyIndex> beside(BodyIndex who, float range,
                                                    std::span<BodyIndex> found) const;

private:
    /// Calls `visit(body, site)`, players first.
    void for_each_within(Site site, float range, const auto& wants_more, const auto& visit) const;

    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const StandingSystem& standing_;
    const StreetRules& street_;
    const Sight& sight_;
    const SocialProfiles& profiles_;
    std::vector<PersonIndex> found_;
};

}  // namespace townsfolk
