#pragma once

#include "people/people.hpp"
#include "places/doors.hpp"

namespace townsfolk {

/// Allots homes and workplaces, among the doors that there are when it is made. Residents whose numbers are
/// close become neighbours.
class Housing {
public:
    /// Of a door that is gone.
    struct Moves {
        int lived = 0;
        int worked = 0;
    };

    Housing(const Doors& doors, std::uint64_t seed);

    void house(People& people) const;
    /// Finds another home or workplace for one that is no such door. The home is near the old, if it can be.
    void rehouse(People& people, PersonIndex resident, std::optional<Site> old_home) const;
    /// After the level has been edited, finds other doors for those whose own are gone. `saved` and `before`
    /// are the residents and the level's places as they were. It returns the moves from each of those.
    std::vector<Moves> rehouse(People& people, std::span<const SavedResident> saved,
                               std::span<const std::optional<PlaceInfo>> before) const;

private:
    [[nodiscard]] PlaceIndex allot_home(PersonIndex resident, Index residents) const;
    [[nodiscard]] PlaceIndex allot_work(PersonIndex resident, PlaceIndex home) const;

    const Doors& doors_;
    std::uint64_t seed_;
    /// Along a curve that fills the town.
    std::vector<PlaceIndex> homes_;
    /// From west to east.
    std::vector<PlaceIndex> works_;
};

/// Residents with no way between home and work, as an edit that cuts the town in two leaves them.
int count_parted(const People& people, const Doors& doors);

}  // namespace townsfolk
