#pragma once

#include "people/people.hpp"
#include "places/wayfinder.hpp"
#include "role_quotas.hpp"

namespace townsfolk {

/// The table of outings. It keeps people's rows, the quotas' counts and its own indexes in step with every
/// change.
class Outings {
public:
    /// All that is read of a far outing in most seconds.
    struct Watch {
        /// A circle that its course keeps within, in metres.
        Vec2 centre;
        float radius = -1;
        /// The second of the town clock at which it next needs seeing to.
        std::uint32_t due = no_index;
    };

    Outings(People& people, const Wayfinder& wayfinder, RoleQuotas& quotas)
        : people_(people), wayfinder_(wayfinder), quotas_(quotas) {}

    void reserve(Index outings);
    /// Its people must be on no other. Returns its row.
    Index add(const Outing& outing);
    /// `edit` may change anything. The row is freed if nobody is left on it.
    void change(Index index, const auto& edit) {
        unlist(index);
        edit(outings_[index]);
        list(index);
    }
    /// Takes someone off its outing, with its body if it has one. Returns that body.
    BodyIndex take_off(PersonIndex who);

    /// With the rows that are free.
    [[nodiscard]] std::span<const Outing> all() const { return outings_; }
    const Outing& operator[](Index index) const { return outings_[index]; }
    [[nodiscard]] Index size() const { return count_of(outings_); }
    [[nodiscard]] const Watch& watch(Index index) const { return watches_[index]; }
    /// `no_index` for a body that is not of the crowd.
    [[nodiscard]] Index of_body(BodyIndex who) const {
        return who < outing_of_body_.size() ? outing_of_body_[who] : no_index;
    }
    /// A bit for each `Goal::seat_spot` that is taken.
    [[nodiscard]] std::uint64_t spots_taken_at(PlaceIndex seat) const {
        return seat < spots_taken_.size() ? spots_taken_[seat] : 0;
    }
    [[nodiscard]] int people_with_bodies() const { return with_bodies_; }

    /// For one without bodies: where it is on its route, which is found if this is the first time of asking.
    [[nodiscard]] Site site_on_route(Index index, double now) const;
    /// The same as the crow flies, which costs nothing.
    [[nodiscard]] Site rough_site(Index index, double now) const {
        const Course& course = outings_[index].course;
        return moved(course.from, offset(course.from.at, course.to.at) * course.share_done(now));
    }

    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedCrowd& saved) const;
    /// False if it cannot be true.
    bool load(const SavedCrowd& saved);
    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive_resume(A& a) {
        a(free_);
    }
    template <class A>
    void archive(A& a) {
        a(outings_, free_);
    }

private:
    /// It follows from the two sites and what is in the way, so it is no part of the state.
    struct KnownRoute {
        Fixed from, to;
        PersonIndex who;
        std::uint32_t changes = 0;
        RouteSketch sketch;
    };

    void unlist(Index index);
    void list(Index index);
    void flip_spot(const Goal& goal);

    People& people_;
    const Wayfinder& wayfinder_;
    RoleQuotas& quotas_;
    std::vector<Outing> outings_;
    std::vector<Watch> watches_;
    mutable std::vector<KnownRoute> routes_;
    std::vector<Index> free_;
    std::vector<Index> outing_of_body_;
    /// By place.
    std::vector<std::uint64_t> spots_taken_;
    int with_bodies_ = 0;
};

}  // namespace townsfolk
