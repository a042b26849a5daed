#pragma once

#include "outing_planner.hpp"
#include "services/time_slicer.hpp"

namespace townsfolk {

/// The town's residents. It keeps as many out as the hour asks for, and gives bodies to those near a player.
class Crowd final : public WorldListener {
public:
    Crowd(std::uint64_t seed, const Clock& clock, const Ground& ground, const Places& places, People& people,
          const Bodies& bodies, Players& players, const Movement& movement, const NeedsSystem& needs,
          const StandingSystem& standing, const StreetRules& street, CrowdBodies& crowd_bodies);

    /// Makes the residents of a new world, and houses them.
    void populate(CrowdSize size);
    /// Puts everybody where the hour would have them, as at the start and after a skip.
    void fill();
    /// Returns how many are out.
    std::size_t tick();
    /// Brings a resident out of doors, unless it is out already.
    void call_out(PersonIndex resident, Index role);

    void on_content() override;
    void on_place_added(PlaceIndex place) override;
    void on_places_changed() override;
    void on_removing_places(std::span<const PlaceIndex> places) override;
    void on_body_removed(BodyIndex who) override { outings_.forget_body(who); }

    [[nodiscard]] const CrowdSize& size() const { return size_; }
    [[nodiscard]] const PlayerViews& views() const { return views_; }
    [[nodiscard]] const RoleQuotas& quotas() const { return quotas_; }
    [[nodiscard]] const Outings& outings() const { return outings_; }
    [[nodiscard]] const Residents& residents() const { return residents_; }

    // crowd_saving.cpp
    void save(SavedCrowd& saved) const;
    /// After the people and the bodies. False if it cannot be true.
    bool load(const SavedCrowd& saved, Index bodies);
    /// After the level has changed and people have been rehoused: outings get other doors for those that are
    /// gone.
    void refit_doors();
    /// After that: those without bodies take new courses, and any too many go in.
    void refit_courses();
    [[nodiscard]] bool is_valid(Index roles) const;
    template <class A>
    void archive_resume(A& a) {
        outings_.archive_resume(a);
        a(quotas_, slices_);
    }
    template <class A>
    void archive(A& a) {
        a(size_, time_, outings_, planner_, quotas_, slices_);
    }

private:
    /// A resident who needs a home or a workplace, and the home that it had.
    struct Displaced {
        PersonIndex resident;
        std::optional<Site> home;
    };

    void rehouse_displaced();
    void take_turns();
    bool launch(Index role, int room, Scatter* under_way, PersonIndex called = no_person);
    void visit(Index index, std::int64_t slice);
    void consider_bodies(Index index, bool is_in_plain_view_allowed);
    [[nodiscard]] bool can_vanish(const Outing& outing) const;

    std::uint64_t seed_;
    const Clock& clock_;
    const Ground& ground_;
    const Places& places_;
    People& people_;
    Players& players_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    CrowdBodies& bodies_;

    CrowdSize size_;
    CrowdTime time_;
    TimeSlicer slices_;
    PlayerViews views_;
    RoleQuotas quotas_;
    Outings outings_;
    Residents residents_;
    OutingPlanner planner_;
    /// Only while places are changing: who needs a door, and the outings whose own is gone.
    std::vector<Displaced> displaced_;
    std::vector<Index> doorless_;
};

}  // namespace townsfolk
