#pragma once

#include "people/bodies.hpp"
#include "people/players.hpp"
#include "roles.hpp"
#include "sight.hpp"
#include "standing_system.hpp"

namespace townsfolk {

/// Finds the people who can see something. What it returns lasts until the next call.
class Witnesses {
public:
    Witnesses(const Bodies& bodies, const Players& players, const Movement& movement,
              const NeedsSystem& needs, const StandingSystem& standing, const StreetRules& street,
              const Sight& sight)
        : bodies_(bodies),
          players_(players),
          movement_(movement),
          needs_(needs),
          standing_(standing),
          street_(street),
          sight_(sight) {
        found_.reserve(512);
    }

    /// At most `most` of those within `range` metres, players first.
    std::span<const PersonIndex> of(Site site, float range, Index most = no_index);
    /// The same round a body, within the range that makes a witness.
    std::span<const PersonIndex> of_body(BodyIndex who, Index most = no_index);

private:
    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const StandingSystem& standing_;
    const StreetRules& street_;
    const Sight& sight_;
    std::vector<PersonIndex> found_;
};

}  // namespace townsfolk
