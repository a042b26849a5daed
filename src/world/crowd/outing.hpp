#pragma once

#include <array>

#include "indexes.hpp"
#include "scatter.hpp"
#include "site.hpp"
#include "validation.hpp"

namespace townsfolk {

/// How many people a crowd has out, and of what kind.
struct CrowdSize {
    static constexpr int most_people = 4'000'000;

    /// Out at the busiest hour.
    int people = 0;
    double in_company = 0;
    /// By role. If there are any, they hold at all hours, and nobody goes home.
    std::vector<double> fixed_shares;
    bool bodies_need_a_player = false;
    /// The most to the square metre, for when the level is replaced by a smaller one.
    double densest = 0;

    [[nodiscard]] bool is_fixed() const { return !fixed_shares.empty(); }
    /// A rush hour is many times as many people as are out at any moment of it.
    [[nodiscard]] Index residents() const {
        return people == 0 ? 0 : static_cast<Index>(people) * (is_fixed() ? 2 : 8) + 8;
    }
    /// At the busiest hour, as far as so many square metres of ground have room.
    [[nodiscard]] int most_out(double area) const {
        return static_cast<int>(std::min<double>(people, densest * area));
    }

    template <class A>
    void archive(A& a) {
        a(people, in_company, fixed_shares, bodies_need_a_player, densest);
        a.require(is_within(people, 0, most_people) && is_within(densest, 0, densest_crowd) &&
                  is_within(in_company, 0, 1) &&
                  std::ranges::all_of(fixed_shares, [](double share) { return is_within(share, 0, 1e18); }));
    }
};

/// On the town clock. A skip that is made in parts leaves the crowd behind until its last.
struct CrowdTime {
    double now = 0;
    /// When everybody was last put where the hour would have them.
    double filled_at = 0;

    template <class A>
    void archive(A& a) {
        a(now, filled_at);
        a.require(is_within(now, 0, 1e16) && is_within(filled_at, 0, 1e16));
    }
};

/// A resident and its companions, out together in one role. Times are seconds of the town clock.
struct Outing {
    /// Three people and a dog.
    static constexpr Index most_members = 4;
    static constexpr Index dog = 3;

    /// Whose door it is from.
    PersonIndex resident;
    Index role = 0;
    /// Where the role is played, and the door that the outing ends at.
    PlaceIndex place, door;
    /// Residents; for the dog, its owner.
    std::array<PersonIndex, most_members> members{};
    std::array<BodyIndex, most_members> bodies{};
    bool has_bodies = false;
    bool is_going_in = false;
    /// Without bodies, it is somewhere on the straight line between these.
    Site from, to;
    double departs = 0;
    double arrives = 0;
    /// When it turns for its door; once going in, when it is overdue.
    double ends = 0;

    [[nodiscard]] bool is_under_way() const { return resident != no_person; }
    [[nodiscard]] int people() const {
        return static_cast<int>(dog - std::count(members.begin(), members.begin() + dog, no_person));
    }
    [[nodiscard]] BodyIndex leader() const {
        const auto first = std::ranges::find_if(bodies, [](BodyIndex who) { return who != no_body; });
        return first == bodies.end() ? no_body : *first;
    }
    [[nodiscard]] bool has_body_that(const auto& holds) const {
        return std::ranges::any_of(bodies, [&](BodyIndex who) { return who != no_body && holds(who); });
    }

    template <class A>
    void archive(A& a) {
        a(resident, role, place, door, members, bodies, has_bodies, is_going_in, from, to, departs, arrives,
          ends);
        a.require(is_within(departs, 0, 1e16) && is_within(arrives, 0, 1e17));
    }
};

}  // namespace townsfolk
