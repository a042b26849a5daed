#pragma once

#include <array>

#include "agenda.hpp"
#include "indexes.hpp"
#include "saved_crowd.hpp"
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
    /// By role. If there are any, they hold at all hours, and nobody has a day.
    std::vector<double> fixed_shares;
    bool bodies_need_a_player = false;
    /// The most to the square metre, for when the level is replaced by a smaller one.
    double densest = 0;

    [[nodiscard]] bool is_fixed() const { return !fixed_shares.empty(); }
    /// Those who are called `#1`, `#2` and so on. Most of a town is indoors at any moment.
    [[nodiscard]] Index numbered() const {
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

/// A time of the town clock that never comes.
inline constexpr double never_due = 1e30;

/// Where an outing leads, and what is done there. Times are seconds of the town clock.
struct Goal {
    /// It may be no place, but only a site.
    PlaceIndex place;
    Site site;
    OutingEnd then = OutingEnd::stay;
    /// For a stay: the role that is played, with its own routine unless one is named. At a place, a named
    /// routine is broken off to meet `need` there or, if it `uses_place`, whatever need the place offers.
    Index role = 0;
    Index routine = no_index;
    Index need = no_index;
    bool uses_place = false;
    /// Nobody dawdles on the way to it.
    bool is_appointment = false;
    /// Of the walk there; 0 for the leader's own.
    float pace = 0;
    double due = 0;
    double until = 0;
    /// For those who are inside `place`: the table or the like that they keep to, and which of its spots is
    /// theirs.
    PlaceIndex seat{};
    std::uint8_t seat_spot = 0;

    [[nodiscard]] bool is_inside() const { return seat != no_place; }
    /// The one that is used.
    [[nodiscard]] PlaceIndex object() const { return is_inside() ? seat : place; }

    template <class A>
    void archive(A& a) {
        a(place, site, then, role, routine, need, uses_place, is_appointment, pace, due, until, seat,
          seat_spot);
        a.require(is_within(pace, 0, 10) && is_within(due, -1e16, 1e16) &&
                  is_within(until, -1e16, never_due));
    }
};

/// The way of those who have no bodies.
struct Course {
    Site from, to;
    double departs = 0;
    double arrives = 0;

    [[nodiscard]] float share_done(double now) const {
        return now >= arrives   ? 1
               : now <= departs ? 0
                                : static_cast<float>((now - departs) / (arrives - departs));
    }

    template <class A>
    void archive(A& a) {
        a(from, to, departs, arrives);
        a.require(is_within(departs, -1e16, 1e16) && is_within(arrives, -1e16, 1e17));
    }
};

/// What a party of visitors has come for.
struct Visit {
    /// The role that it counts as in the crowd's mix.
    Index role = 0;
    /// A word of the census: the pastime that it is out for, if any.
    Index pastime = no_index;
    std::uint8_t stops_left = 0;

    template <class A>
    void archive(A& a) {
        a(role, pastime, stops_left);
    }
};

/// People who are out of doors together: on the way to one goal, or staying there. Someone in a place with an
/// inside to walk in has one to itself.
struct Outing {
    OutingOf kind = OutingOf::residents;
    Index count = 0;
    /// The leader is first.
    std::array<PersonIndex, largest_party> people{};
    std::array<BodyIndex, largest_party> bodies{};
    /// Whose dog is with them.
    PersonIndex dog_of;
    BodyIndex dog;
    /// Played on the way.
    Index role = 0;
    bool has_bodies = false;
    bool is_staying = false;
    /// The host or a plan has had its leader, who is to take up the day again afterwards.
    bool was_called_away = false;
    /// It is to catch up with the clock, which bodies could not.
    bool shuns_bodies = false;
    Goal goal;
    Course course;
    Visit visit;
    /// Where those of a visit who have gone in are listed, while the others follow.
    Index guests = no_index;

    [[nodiscard]] bool is_under_way() const { return count > 0 || dog != no_body; }
    [[nodiscard]] std::span<const PersonIndex> members() const { return std::span(people).first(count); }
    void add(PersonIndex who) { people[count++] = who; }
    [[nodiscard]] BodyIndex leader() const { return count > 0 ? bodies[0] : dog; }
    [[nodiscard]] Index role_now() const { return is_staying ? goal.role : role; }
    [[nodiscard]] bool has_body_that(const auto& holds) const {
        return (dog != no_body && holds(dog)) ||
               std::ranges::any_of(bodies, [&](BodyIndex who) { return who != no_body && holds(who); });
    }

    template <class A>
    void archive(A& a) {
        a(count, dog);
        if (!is_under_way()) return;
        a(kind, people, bodies, dog_of, role, has_bodies, is_staying, was_called_away, shuns_bodies, goal,
          course, visit, guests);
    }
};

}  // namespace townsfolk
