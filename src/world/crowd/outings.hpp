#pragma once

#include "crowd_bodies.hpp"
#include "role_quotas.hpp"

namespace townsfolk {

/// The outings that are under way, each from its start to its door, with bodies or without.
class Outings {
public:
    Outings(std::uint64_t seed, const Ground& ground, const Doors& doors, People& people, CrowdBodies& bodies,
            const CrowdSize& size, const CrowdTime& time, RoleQuotas& quotas)
        : seed_(seed),
          ground_(ground),
          doors_(doors),
          people_(people),
          bodies_(bodies),
          size_(size),
          time_(time),
          quotas_(quotas) {}

    void reserve();
    /// It has no bodies and no course yet. Returns its row.
    Index start(const Outing& outing, Site from);
    void finish(Index index);

    /// `door` is the place that they come out of, if any.
    void give_bodies(Index index, const Spot& spot, PlaceIndex door);
    void take_bodies(Index index);
    /// A body has been removed, perhaps one of an outing.
    void forget_body(BodyIndex who);
    /// For one without bodies: to its goal, or else onward if it has a `heading`, or else round about its
    /// home.
    void set_course(Index index, Site from, Vec2 heading);
    void turn_for_door(Index index);
    void send_in(Index index);
    /// For one with bodies. In a town that has been cut in two, its own door may be on the other side.
    void choose_door_within_reach(Index index);
    void set_door(Index index, PlaceIndex door) { outings_[index].door = door; }
    /// Its door has been removed in play. With no other, it goes wherever nobody is looking.
    void redirect(Index index, PlaceIndex door);
    /// Its role can no longer be played there, so it is over.
    void lose_place(Index index);

    /// With the rows that are free.
    [[nodiscard]] std::span<const Outing> all() const { return outings_; }
    const Outing& operator[](Index index) const { return outings_[index]; }
    [[nodiscard]] Index size() const { return count_of(outings_); }
    /// Null for a body that is not of the crowd.
    [[nodiscard]] const Outing* of_body(BodyIndex who) const {
        return who < outing_of_body_.size() && outing_of_body_[who] != no_index
                   ? &outings_[outing_of_body_[who]]
                   : nullptr;
    }
    [[nodiscard]] Site site_of(const Outing& outing) const;

    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedCrowd& saved) const;
    /// False if it cannot be true.
    bool load(const SavedCrowd& saved, Index bodies);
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
    [[nodiscard]] double time_due_in(const Outing& outing) const;
    void come_in(PersonIndex resident, PlaceIndex door);
    [[nodiscard]] bool is_valid(Index index) const;

    std::uint64_t seed_;
    const Ground& ground_;
    const Doors& doors_;
    People& people_;
    CrowdBodies& bodies_;
    const CrowdSize& size_;
    const CrowdTime& time_;
    RoleQuotas& quotas_;
    std::vector<Outing> outings_;
    std::vector<Index> free_;
    std::vector<Index> outing_of_body_;
};

}  // namespace townsfolk
