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
    Witnesses(const Clock& clock, const Bodies& bodies, const Players& players, const Movement& movement,
              const NeedsSystem& needs, const StandingSystem& standing, const StreetRules& street,
              const Sight& sight)
        : clock_(clock),
          bodies_(bodies),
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

    void distrust_grid() {
        grid_is_good_from_ = clock_.ticks + static_cast<std::uint64_t>(clock_.ticks_per_second) / 4 + 1;
    }  // TEMP
    template <class A>
    void archive(A& a) {
        a(grid_is_good_from_);
    }

private:
    const Clock& clock_;
    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const StandingSystem& standing_;
    const StreetRules& street_;
    const Sight& sight_;
    std::vector<PersonIndex> found_;
    std::uint64_t grid_is_good_from_ = 0;
};

}  // namespace townsfolk
