#pragma once

#include "fixed_mix.hpp"
#include "resident_days.hpp"
#include "services/time_slicer.hpp"
#include "visitors.hpp"

namespace townsfolk {

/// Everybody who is not the host's own: residents on their days, and visitors or a fixed mix to make up the
/// number. It holds the parts, and gives each its turn.
class Crowd final : public WorldListener {
public:
    Crowd(std::uint64_t seed, const Clock& clock, const Ground& ground, Wayfinder& wayfinder,
          const PlaceAccess& access, const Places& places, People& people, const Bodies& bodies,
          Players& players, const NeedsSystem& needs, const StandingSystem& standing, LivesSystem& lives,
          const StreetRules& street, Belongings& belongings, Spawner& spawner, CrowdBodies& crowd_bodies);

    /// Makes the residents of a new world. `fill` follows.
    void populate(CrowdSize size);
    /// So that a tick does not allocate.
    void reserve();
    /// Puts everybody where the hour would have them, as at the start and after a skip.
    void fill();
    /// Returns how many are out.
    std::size_t tick();

    /// Gives someone a body now, out of its door if need be. False if it is nowhere in town.
    bool call_out(PersonIndex who);
    /// Puts a resident where its day has it, or with `at` there.
    void place(PersonIndex who, std::optional<Site> at = {});
    /// Its day may have changed, and so may those of its household.
    void reconsider(PersonIndex who);
    /// The same for all whose schedules ask about a game state or a fact.
    void reconsider_conditions();
    /// For good, with a body or without.
    void remove(PersonIndex who);
    void on_bus(Site door) { visitors_.on_bus(door); }

    void on_content() override;
    void on_person_added(PersonIndex who) override {
        days_.make_room();
        occasions_.forget(who);
    }
    void on_place_added(PlaceIndex place) override;
    void on_places_changed() override;
    void on_removing_places(std::span<const PlaceIndex> places) override;
    void on_activity(const Signal& signal) override;
    void on_body_removed(BodyIndex who) override { runner_.on_body_removed(who); }

    [[nodiscard]] const CrowdSize& size() const { return size_; }
    /// Whether the numbered people live days. Otherwise they take turns to be the crowd.
    [[nodiscard]] bool has_residents() const { return has_residents_; }
    /// A body that stopped for anything would be out all night.
    [[nodiscard]] bool is_clock_too_fast() const {
        return lives_.town().environment.clock_speed() > fastest_walked_clock;
    }
    /// For someone indoors: whether it cannot get to a place, or in at it.
    [[nodiscard]] bool is_locked_out(PersonIndex who, PlaceIndex place) const {
        return access_.is_shut(place, {no_body, who}) || access_.is_inside_cut_off(place, {no_body, who}) ||
               wayfinder_.is_barred_nearby(places_.doors().front_of(people_[who].at),
                                           places_.doors().front_of(place), {no_body, who});
    }
    [[nodiscard]] const PlaceAccess& access() const { return access_; }
    [[nodiscard]] const PlayerViews& views() const { return views_; }
    [[nodiscard]] const RoleQuotas& quotas() const { return quotas_; }
    [[nodiscard]] const Outings& outings() const { return outings_; }
    [[nodiscard]] const OutingRunner& runner() const { return runner_; }
    [[nodiscard]] const ResidentDays& days() const { return days_; }
    [[nodiscard]] const GuestList& guests() const { return guests_; }

    Occasions& occasions() { return occasions_; }

    // crowd_saving.cpp
    void save(SavedCrowd& saved) const;
    /// After the people and the bodies. False if it cannot be true.
    bool load(const SavedCrowd& saved);
    /// After a load, once people have been rehoused: outings follow their places, and any too many go in.
    void refit(bool is_edited);
    /// For residents who have only just been given days.
    void begin_days();
    [[nodiscard]] bool is_valid(const Vocabulary& vocabulary) const;
    template <class A>
    void archive_resume(A& a) {
        outings_.archive_resume(a);
        guests_.archive_resume(a);
        a(quotas_, visitors_, slices_, states_, occasions_);
    }
    template <class A>
    void archive(A& a) {
        a(size_, fingerprint_, to_fill_, outings_, guests_, days_, regulars_, rows_, quotas_, visitors_,
          slices_, states_, occasions_);
    }

private:
    /// In a level that has been edited.
    void refit_goal(Index index);
    [[nodiscard]] bool has_day(PersonIndex who) const;
    [[nodiscard]] double share_out() const;
    void note_residents();
    void fit_days_to_streets();
    void adopt_content();
    void fill_new_homes();
    void rehouse();
    void take_turn(std::int64_t slice);
    bool launch(Index role, int room, Scatter* under_way);
    void embody_all(Scatter& scatter);

    const Clock& clock_;
    const Ground& ground_;
    const Wayfinder& wayfinder_;
    const PlaceAccess& access_;
    const Places& places_;
    People& people_;
    const Bodies& bodies_;
    Players& players_;
    const NeedsSystem& needs_;
    LivesSystem& lives_;
    const StreetRules& street_;
    Belongings& belongings_;
    Spawner& spawner_;
    CrowdBodies& crowd_bodies_;

    CrowdSize size_;
    TimeSlicer slices_;
    PlayerViews views_;
    RoleQuotas quotas_;
    Outings outings_;
    Seating seating_;
    OutingRunner runner_;
    Occasions occasions_;
    ResidentDays days_;
    RolePlaces role_places_;
    Regulars regulars_;
    FixedMix fixed_;
    GuestList guests_;
    VisitorRows rows_;
    VisitPlanner planner_;
    Visitors visitors_;

    bool has_residents_ = false;
    /// Of the content that days were last planned by, and the game states then.
    std::uint64_t fingerprint_ = 0;
    SmallSet states_;
    /// Homes that the host has only just added.
    std::vector<PlaceIndex> to_fill_;
    /// Only while places are changing: where those stood that are gone.
    std::map<Index, Point> gone_;
    PlaceIndex added_;
};

}  // namespace townsfolk
