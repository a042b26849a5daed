#pragma once

#include "format1.hpp"
#include "input.hpp"

namespace townsfolk::format1 {

/// The crowd as the format had it, when nobody had a day.
struct OldCrowd {
    struct Resident {
        Index home = no_index, work = no_index;
        /// When it last came in, and whether at work.
        float came_in = 0;
        bool is_at_work = false, is_gone = false, is_dog_gone = false;
    };

    /// A resident and its companions, out together in one role. The row is free if it has no resident.
    struct Outing {
        Index resident = no_index, role = 0;
        /// Where the role is played, and the door that it ends at.
        Index place = no_index, door = no_index;
        /// Three people, and the owner of a dog that is with them.
        std::array<Index, 4> members{}, bodies{};
        bool has_bodies = false, is_going_in = false;
        Site from, to;
        double departs = 0, arrives = 0, ends = 0;
    };

    std::vector<Resident> residents;
    std::vector<Outing> outings;
    double town_time = 0, filled_at = 0;
};

OldCrowd read_crowd(Input& in, SavedCrowd::Size& size);
/// After standing has been read. Each resident gets a record that has only its home and its workplace, and
/// those who are out soon take up their days.
void convert_crowd(const OldCrowd& old, SavedWorld& saved);

}  // namespace townsfolk::format1
