#pragma once

#include "crowd_bodies.hpp"
#include "outings.hpp"
#include "player_views.hpp"
#include "seating.hpp"
#include "services/place_access.hpp"
#include "town.hpp"

namespace townsfolk {

/// Decides where the people of one kind of outing go next.
class OutingDirector {
public:
    /// What it was out for is over, or has been broken off.
    virtual void on_free(Index outing) = 0;
    /// Someone has been taken off `outing`, and has no body. It has gone in at `Person::at`, or if that is
    /// none has left the town.
    virtual void on_left_street(PersonIndex who, Outing& outing) = 0;
    /// It is going in at a place with an inside. Nothing if it is to have no body there.
    virtual std::optional<IndoorStay> stay_indoors(PersonIndex /*who*/, const Outing& /*outing*/) {
        return std::nullopt;
    }

protected:
    ~OutingDirector() = default;
};

/// Takes each outing to its goal, with bodies near a player and by the clock elsewhere.
class OutingRunner {
public:
    OutingRunner(std::uint64_t seed, const Clock& clock, const Ground& ground, const Doors& doors,
                 People& people, const Town& town, const StreetRules& street, const CrowdSize& size,
                 const PlayerViews& views, const RoleQuotas& quotas, Outings& outings, CrowdBodies& bodies,
                 Wayfinder& wayfinder, const PlaceAccess& access, const Seating& seating)
        : seed_(seed),
          clock_(clock),
          ground_(ground),
          doors_(doors),
          people_(people),
          town_(town),
          street_(street),
          size_(size),
          views_(views),
          quotas_(quotas),
          outings_(outings),
          bodies_(bodies),
          wayfinder_(wayfinder),
          access_(access),
          seating_(seating) {}

    /// Each must outlive it.
    void set_director(OutingOf kind, OutingDirector& director) {
        directors_[static_cast<std::size_t>(kind)] = &director;
    }

    /// Takes its people from wherever they are, with their bodies and their dog, and sends them to its goal.
    /// Those who have no outing start at `from`, where they come out of `door` if that is a place.
    Index set_out(Outing outing, Site from, PlaceIndex door);
    /// For people with no outing, who are somewhere on its course or at its goal already. They get no bodies
    /// yet.
    Index add_under_way(const Outing& outing) { return outings_.add(outing); }
    /// Gives someone who is at a place an outing of its own in there, with the body that it has. False if
    /// there is no room or no inside, and then nothing has changed.
    bool seat(PersonIndex who, Outing like, const IndoorStay& stay);
    /// Whether a lock, an obstacle or a hazard there keeps someone from getting to a place, which may be
    /// none, or from going in.
    bool is_barred(PersonIndex who, Site from, const Goal& goal) {
        return access_.is_shut(goal.place, {no_body, who}) || access_.is_unsafe(goal.site, {no_body, who}) ||
               access_.is_inside_cut_off(goal.place, {no_body, who}) ||
               wayfinder_.is_barred(from, goal.site, who);
    }
    [[nodiscard]] bool is_unsafe(PersonIndex who, Site site) const {
        return access_.is_unsafe(site, {no_body, who});
    }
    /// With bodies, wherever it is and whoever is looking.
    void force_bodies(Index index, PlaceIndex door = no_place);
    /// Ends it where it is, and tells no director.
    void dissolve(Index index);
    /// Its goal is gone, so it is soon to be given another.
    void lose_goal(Index index);
    /// Its place has been moved.
    void move_goal(Index index, Site site);
    void wait_until(Index index, double time) {
        outings_.change(index, [&](Outing& outing) { outing.goal.until = time; });
    }

    /// About once a second, for one that has bodies, is due or may be near a player.
    void see_to(Index index, bool is_retry_due);
    /// With `scatter`, as when a street is filled at once, they may appear in plain view.
    void consider_bodies(Index index, Scatter* scatter);
    /// An activity of a body has gone on to stand.
    void on_standing_still(BodyIndex who);
    /// A body has been removed by someone else, perhaps one of an outing.
    void on_body_removed(BodyIndex who);

    [[nodiscard]] Site site_of(Index index) const;
    [[nodiscard]] bool can_vanish(const Outing& outing) const;
    /// Seconds of the town clock, for a way that has not been searched.
    [[nodiscard]] double time_to_walk(Site from, Site to, float pace) const;

private:
    [[nodiscard]] double now() const { return clock_.town_time(); }
    OutingDirector& director_of(const Outing& outing) {
        return *directors_[static_cast<std::size_t>(outing.kind)];
    }
    [[nodiscard]] Course course_from(Site from, const Outing& outing) const;
    [[nodiscard]] bool would_walk_all_night(const Outing& outing, Site from) const;
    [[nodiscard]] double lateness_borne(const Outing& outing) const;

    void give_bodies(Index index, const Spot& spot, PlaceIndex door);
    void take_bodies(Index index);
    bool keep_within_reach(Index index, bool has_failed);
    void give_orders(Index index);
    void see_to_bodies(Index index, bool is_retry_due);
    void change_seat(Index index);
    void part_fallen_out(Index index);
    void take_dog(Index from, Outing& into);
    void part_from_dead_dog(Index index);
    void roam(Index index);
    void arrive(Index index);
    /// If it finds its way barred. True if so.
    bool turn_back(Index index, bool looks_at_way);
    [[nodiscard]] bool is_near_player(const Outing& outing, Site site, float margin = 0) const;
    void go_in(Index index);
    void leave(Index index);
    void take_from_street(PersonIndex who, WalkEvent::Kind kind, PlaceIndex door);

    std::uint64_t seed_;
    const Clock& clock_;
    const Ground& ground_;
    const Doors& doors_;
    People& people_;
    const Town& town_;
    const StreetRules& street_;
    const CrowdSize& size_;
    const PlayerViews& views_;
    const RoleQuotas& quotas_;
    Outings& outings_;
    CrowdBodies& bodies_;
    Wayfinder& wayfinder_;
    const PlaceAccess& access_;
    const Seating& seating_;
    std::array<OutingDirector*, 3> directors_{};
};

}  // namespace townsfolk
