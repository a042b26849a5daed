#pragma once

#include <optional>
#include <vector>

#include "movement.hpp"
#include "saved_world.hpp"
#include "site.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Walks people as activities ask (go, wander, follow, flee), and knows who walks with whom.
class Locomotion {
public:
    Locomotion(const Ground& ground, Movement& movement, std::uint64_t seed)
        : ground_(ground),
          movement_(movement),
          walkers_(movement.navigator().walkers()),
          orders_(movement.navigator().orders()),
          seed_(seed) {}

    void reserve(Index people) {
        people_.reserve(people);
        on_leads_.reserve(people / 8);
    }
    void add(BodyIndex who, float pace);
    /// Stops sending a body that has gone on strolls.
    void remove(BodyIndex who) { people_[who].mode = Mode::standing; }
    void set_pace(BodyIndex who, float pace);
    [[nodiscard]] float pace_of(BodyIndex who) const { return people_[who].pace; }

    /// A `speed` of 0 is the person's own pace. False if there is no ground near.
    bool go(BodyIndex who, Site goal, float tolerance, float speed, bool stops_at_danger = false);
    void wander(BodyIndex who, float speed);
    void follow(BodyIndex who);
    void stand(BodyIndex who);
    /// Runs from `source`, veering from walls, from the ground's edge unless that is a kerb, and from
    /// dangers.
    void flee(BodyIndex who, Site source, float speed, float seconds);
    [[nodiscard]] std::optional<Site> straight_on(BodyIndex who, Vec2 heading, float metres) const;
    [[nodiscard]] Site pavement_near(BodyIndex who) const;

    /// Joins `leader`'s company, or the company that `leader` is in.
    void join(BodyIndex who, BodyIndex leader, bool is_on_lead);
    void leave_company(BodyIndex who);
    /// Takes a person out of its company. Its followers carry on together; returns which of them now leads.
    BodyIndex pass_leadership(BodyIndex who);
    [[nodiscard]] bool has_company(BodyIndex who) const {
        return people_[who].leader != no_body || people_[who].next_in_company != no_body;
    }
    /// Itself, if it follows nobody.
    [[nodiscard]] BodyIndex leader_of(BodyIndex who) const {
        return people_[who].leader == no_body ? who : people_[who].leader;
    }

    template <class Visit>
    void for_each_follower(BodyIndex leader, const Visit& visit) const {
        for (BodyIndex who = people_[leader].leader == no_body ? people_[leader].next_in_company : no_body;
             who != no_body; who = people_[who].next_in_company)
            visit(who);
    }

    [[nodiscard]] std::optional<Spot> somewhere(Site site, double nearest, double farthest, Dice& dice) const;

    /// Now and then sends wanderers across the open ground that they pass. Once a steering cycle.
    void update_wanderers();
    /// Slows those whose dog lags, so that it stays within `lead` metres. Once a steering cycle.
    void hold_back_dog_walkers(float lead);
    /// Keeps a wanderer going. False if the report is for an activity to hear.
    bool handle_report(const WalkReport& report);

    // locomotion_saving.cpp
    /// All but its footing.
    void save(BodyIndex who, SavedBody& saved) const;
    /// Once all have been added. False if the companies cannot be true.
    bool load_companies(std::span<const SavedBody> bodies);
    /// Gives the order again, so that its way is found on this ground. False if its goal has no ground near.
    bool load_order(BodyIndex who, const SavedBody& saved);

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(people_, on_leads_);
    }

private:
    enum class Mode : std::uint8_t { standing, going, following, wandering, strolling, resting };

    struct Pedestrian {
        float pace = 0;
        BodyIndex leader = no_body;
        /// A company is a list that starts with its leader.
        BodyIndex next_in_company = no_body;
        Mode mode = Mode::standing;
        bool is_on_lead = false;

        template <class A>
        void archive(A& a) {
            a(pace, leader, next_in_company, mode, is_on_lead);
            a.require(is_within(pace, 0, 100) && mode <= Mode::resting);
        }
    };

    [[nodiscard]] std::uint32_t cycle() const { return movement_.navigator().cycle(); }
    void stroll(BodyIndex who);
    void wander_on(BodyIndex who);

    const Ground& ground_;
    const Movement& movement_;
    const Walkers& walkers_;
    WalkOrders& orders_;
    std::uint64_t seed_;
    std::vector<Pedestrian> people_;
    std::vector<BodyIndex> on_leads_;
};

}  // namespace townsfolk
