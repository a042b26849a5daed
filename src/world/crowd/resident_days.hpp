#pragma once

#include "alarms.hpp"
#include "occasions.hpp"
#include "outing_runner.hpp"

namespace townsfolk {

/// Has residents live the days that lives has planned for them. One who is indoors costs next to nothing.
class ResidentDays final : public OutingDirector {
public:
    ResidentDays(const Clock& clock, const Doors& doors, const Wayfinder& wayfinder, People& people,
                 const LivesSystem& lives, Occasions& occasions, const PlayerViews& views,
                 const Outings& outings, const CrowdBodies& bodies, Belongings& belongings,
                 OutingRunner& runner, const Seating& seating, const PlaceAccess& access)
        : clock_(clock),
          doors_(doors),
          wayfinder_(wayfinder),
          people_(people),
          lives_(lives),
          occasions_(occasions),
          views_(views),
          outings_(outings),
          bodies_(bodies),
          belongings_(belongings),
          runner_(runner),
          seating_(seating),
          access_(access) {}

    /// After people have been added.
    void make_room();
    /// Sees to those of one part of the people who are due.
    void wake_due(Index part, Index parts);
    /// Puts someone with no outing where its day has it. With `stays_in`, that is indoors, for now.
    void settle(PersonIndex who, bool stays_in = false);
    /// The same after a skip, in which most have been asked where they are already.
    void catch_up(PersonIndex who);
    /// For someone indoors who has only just been given days. Those who are in the wrong place do not all
    /// leave at once.
    void ease_in(PersonIndex who);
    /// Its day may have changed, so it soon looks again at what is due.
    void reconsider(PersonIndex who);
    /// Brings it out of its door for a moment, unless it is out already. False if it is nowhere in town.
    bool call_out(PersonIndex who);

    void on_free(Index outing) override;
    void on_left_street(PersonIndex who, Outing& outing) override;
    std::optional<IndoorStay> stay_indoors(PersonIndex who, const Outing& outing) override;

    /// Where in its agenda the stay is that it is in or on the way to; failing that, the one that is due.
    [[nodiscard]] Index current_stay(PersonIndex who, const Agenda& agenda) const;

    [[nodiscard]] std::uint32_t wakes(PersonIndex who) const { return alarms_.of(who); }
    void load(const SavedCrowd& saved);
    template <class A>
    void archive(A& a) {
        for (PersonIndex who{0}; who < people_.size(); ++who) {
            std::uint32_t time = wakes(who);
            a(time);
        }
    }

private:
    [[nodiscard]] Seconds now() const { return static_cast<Seconds>(clock_.town_time()); }
    [[nodiscard]] Index own_stay(PersonIndex who, const Agenda& agenda) const;
    [[nodiscard]] Index next_stay(PersonIndex who, const Agenda& agenda, bool has_arrived) const;
    void decide(PersonIndex who);
    void leave_town(PersonIndex who);
    void wait(PersonIndex who, Seconds until);
    /// For someone who is at the place already.
    void stay_in(PersonIndex who, const Stay& stay, Seconds until);
    [[nodiscard]] IndoorStay indoor_stay(PersonIndex who, const Stay& stay) const;
    /// Behind a door, with or without an inside to walk in.
    [[nodiscard]] bool is_indoors(PersonIndex who) const {
        return people_[who].outing == no_index || outings_[people_[who].outing].goal.is_inside();
    }
    void mark(PersonIndex who, const Stay& stay);
    /// Marks those who go, and returns their outing. Nothing if a companion is worth waiting for.
    std::optional<Outing> gather(PersonIndex who, const Stay& stay, bool is_settling);
    [[nodiscard]] bool is_ready(PersonIndex mate, PersonIndex who) const;
    [[nodiscard]] Goal goal_for(PersonIndex who, const Stay& stay) const;
    [[nodiscard]] Index role_on_the_way(PersonIndex who, const Stay& stay) const;
    [[nodiscard]] PersonIndex dog_for(PersonIndex who) const;

    const Clock& clock_;
    const Doors& doors_;
    const Wayfinder& wayfinder_;
    People& people_;
    const LivesSystem& lives_;
    Occasions& occasions_;
    const PlayerViews& views_;
    const Outings& outings_;
    const CrowdBodies& bodies_;
    Belongings& belongings_;
    OutingRunner& runner_;
    const Seating& seating_;
    const PlaceAccess& access_;
    Alarms alarms_;
};

}  // namespace townsfolk
