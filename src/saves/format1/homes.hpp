#pragma once

#include "crowd.hpp"

namespace townsfolk::format1 {

/// The level's places as the format had them: by their objects' numbers, and with no id if they were gone.
/// Those from `founding` on had come with a patch.
struct LevelPlaces {
    std::vector<PlaceInfo> all;
    Index founding = 0;
};

/// The format held no homes or jobs. They followed from a resident's number and from which doors could be
/// reached, so on other ground that is worked back from the doors that people are seen to use.
void find_homes_and_jobs(const LevelPlaces& places, const LevelClues& level, bool is_same_ground,
                         std::uint64_t seed, OldCrowd& crowd, std::vector<Error>& losses);

}  // namespace townsfolk::format1
