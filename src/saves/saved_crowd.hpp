#pragma once

#include "fields.hpp"

// The durable sections of the crowd. Times are in seconds of the town clock.

namespace townsfolk {

/// Its row is its row among standing's people too.
struct SavedResident {
    RowOrNone<Table::object> home, work;
    /// When it last came in, and whether at work.
    float came_in = 0;
    bool is_at_work = false, is_gone = false, is_dog_gone = false;

    void fields(auto& a) {
        a("home", home)("work", work)("cameIn", came_in)("isAtWork", is_at_work)("isGone", is_gone);
        a("isDogGone", is_dog_gone);
    }
};

/// A resident and its companions, out together in one role.
struct SavedOuting {
    /// None if the row is free.
    RowOrNone<Table::person> resident;
    Row<Table::role> role;
    /// Where the role is played, and the door that the outing ends at.
    RowOrNone<Table::object> place, door;
    /// Three people, and the owner of a dog that is with them.
    std::array<RowOrNone<Table::person>, 4> members;
    std::array<RowOrNone<Table::body>, 4> bodies;
    bool has_bodies = false, is_going_in = false;
    /// Without bodies, it is somewhere on the line between these.
    Site from, to;
    double departs = 0, arrives = 0, ends = 0;

    void fields(auto& a) {
        a("resident", resident);
        if (resident == no_index) return;
        a("role", role)("place", place)("door", door)("members", members)("bodies", bodies);
        a("hasBodies", has_bodies)("isGoingIn", is_going_in)("from", from)("to", to)("departs", departs);
        a("arrives", arrives)("ends", ends);
    }
};

struct SavedCrowd {
    struct Share {
        Row<Table::role> role;
        double weight = 0;

        void fields(auto& a) { a("role", role)("weight", weight); }
    };

    struct Size {
        /// Out at the busiest hour.
        int people = 0;
        /// The most to the square metre.
        double densest = 0;
        double in_company = 0;
        std::vector<Share> fixed_shares;
        bool bodies_need_a_player = false;
        /// The resident whose turn it is to go out.
        Index next_out = 0;

        double town_time = 0, filled_at = 0;

        void fields(auto& a) {
            a("people", people)("densest", densest)("inCompany", in_company)("fixedShares", fixed_shares);
            a("bodiesNeedAPlayer", bodies_need_a_player)("nextOut", next_out);
            a("townTime", town_time)("filledAt", filled_at);
        }
    };

    Size size;
    LongList<SavedResident> residents;
    LongList<SavedOuting> outings;

    void sections(auto& a) {
        a.section("crowd", 1, size);
        a.section("residents", 1, residents);
        a.section("outings", 1, outings);
    }
};

}  // namespace townsfolk
