#pragma once

#include "residents.hpp"

namespace townsfolk {

/// An outing that is ready to start.
struct Departure {
    Outing outing;
    Spot spot;
    /// The place that it comes out of, if any.
    PlaceIndex door;
};

/// Chooses who goes out, with whom, from where and to where.
class OutingPlanner {
public:
    OutingPlanner(std::uint64_t seed, const Ground& ground, const Doors& doors, const People& people,
                  const NeedsSystem& needs, const StandingSystem& standing, const StreetRules& street,
                  const CrowdSize& size, const CrowdTime& time, const RoleQuotas& quotas,
                  const Residents& residents)
        : seed_(seed),
          ground_(ground),
          doors_(doors),
          people_(people),
          needs_(needs),
          standing_(standing),
          street_(street),
          size_(size),
          time_(time),
          quotas_(quotas),
          residents_(residents) {}

    /// Once there are residents.
    void take_residents();
    /// For at most `room` people. With `under_way`, it began a while ago. `called` is who goes, if that is
    /// settled.
    std::optional<Departure> plan(Index role, int room, Scatter* under_way, PersonIndex called = no_person);

    void save(SavedCrowd& saved) const { saved.size.next_out = next_out_; }
    void load(const SavedCrowd& saved) { next_out_ = PersonIndex{saved.size.next_out}; }
    template <class A>
    void archive(A& a) {
        a(next_out_);
        a.require(people_.resident_count() == 0 || people_.is_resident(next_out_));
    }

private:
    bool choose_place(Outing& outing, Dice& dice) const;
    bool choose_resident(Outing& outing, Dice& dice);
    void choose_members(Outing& outing, int room, Dice& dice) const;
    /// Whether its day, or a plan, would keep it indoors now.
    [[nodiscard]] bool would_stay_in(PersonIndex resident) const;
    /// Someone that it would like to go out with, or nobody. Friends come in the first tries.
    [[nodiscard]] PersonIndex companion_for(PersonIndex resident, int tries, Dice& dice) const;
    [[nodiscard]] bool is_free(PersonIndex resident) const {
        return people_[resident].outing == no_index && !people_[resident].is_gone;
    }
    [[nodiscard]] bool suits_district(Site site, Index role, Dice& dice) const;
    [[nodiscard]] std::optional<Spot> start_under_way(const Outing& outing, PlaceIndex door, Scatter& scatter,
                                                      Dice& dice) const;
    [[nodiscard]] std::optional<Spot> start_afresh(const Outing& outing, PlaceIndex door, Dice& dice) const;

    std::uint64_t seed_;
    const Ground& ground_;
    const Doors& doors_;
    const People& people_;
    const NeedsSystem& needs_;
    const StandingSystem& standing_;
    const StreetRules& street_;
    const CrowdSize& size_;
    const CrowdTime& time_;
    const RoleQuotas& quotas_;
    const Residents& residents_;
    /// Residents take turns to go out, this far apart, so that neighbours do not all set out at once.
    Index stride_ = 1;
    PersonIndex next_out_{0};
};

}  // namespace townsfolk
