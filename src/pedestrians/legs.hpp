#pragma once

#include <optional>
#include <vector>

#include "movement.hpp"
#include "saved_world.hpp"
#include "site.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Carries out what activities ask of people's legs, and knows who walks with whom.
class Legs {
public:
    Legs(const Ground& ground, Movement& movement, std::uint64_t seed)
        : ground_(ground), movement_(movement), navigator_(movement.navigator()), seed_(seed) {}

    void reserve(Index people) {
        walkers_.reserve(people);
        on_leads_.reserve(people / 8);
    }
    void add(Index who, float pace);
    void set_pace(Index who, float pace);
    [[nodiscard]] float pace_of(Index who) const { return walkers_[who].pace; }

    /// A `speed` of 0 is the person's own pace. False if there is no ground near.
    bool go(Index who, Site goal, float tolerance, float speed);
    void wander(Index who, float speed);
    void follow(Index who);
    void stand(Index who);
    /// Runs from `source`, bearing off where a building is in the way.
    void flee(Index who, Site source, float speed, float seconds);
    [[nodiscard]] std::optional<Site> straight_on(Index who, Vec2 heading, float metres) const;
    [[nodiscard]] Site pavement_near(Index who) const;

    /// Joins `leader`'s company, or the company that `leader` is in.
    void join(Index who, Index leader, bool is_on_lead);
    void leave_company(Index who);
    /// Call before a person goes. Its followers carry on together; this returns which of them now leads.
    Index hand_on_lead(Index who);
    [[nodiscard]] bool has_company(Index who) const {
        return walkers_[who].leader != no_index || walkers_[who].next_in_company != no_index;
    }
    /// Itself, if it follows nobody.
    [[nodiscard]] Index leader_of(Index who) const {
        return walkers_[who].leader == no_index ? who : walkers_[who].leader;
    }

    template <class Visit>
    void for_each_follower(Index leader, const Visit& visit) const {
        for (Index who = walkers_[leader].leader == no_index ? walkers_[leader].next_in_company : no_index;
             who != no_index; who = walkers_[who].next_in_company)
            visit(who);
    }

    [[nodiscard]] std::optional<Spot> somewhere(Index who, double nearest, double farthest, Dice& dice) const;

    /// Now and then sends wanderers across the open ground that they pass. Once a steering cycle.
    void think();
    /// Slows those whose dog lags, so that it stays within `lead` metres. Once a steering cycle.
    void mind_leads(float lead);
    /// Keeps a wanderer going. False if the report is for an activity to hear.
    bool absorb(const WalkReport& report);

    // saving.cpp
    /// All but its footing.
    void save(Index who, SavedBody& saved) const;
    /// Once all have been added. False if the companies cannot be true.
    bool load_companies(std::span<const SavedBody> bodies);
    /// Gives the order again, so that its way is found on this ground. False if its goal has no ground near.
    bool load_order(Index who, const SavedBody& saved);

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(walkers_, on_leads_);
    }

private:
    enum class Mode : std::uint8_t { standing, going, following, wandering, strolling, resting };

    struct Walker {
        float pace = 0;
        Index leader = no_index;
        /// A company is a list that starts with its leader.
        Index next_in_company = no_index;
        Mode mode = Mode::standing;
        bool is_on_lead = false;

        template <class A>
        void archive(A& a) {
            a(pace, leader, next_in_company, mode, is_on_lead);
            a.require(is_within(pace, 0, 100) && mode <= Mode::resting);
        }
    };

    void stroll(Index who);
    void wander_on(Index who);

    const Ground& ground_;
    const Movement& movement_;
    Navigator& navigator_;
    std::uint64_t seed_;
    std::vector<Walker> walkers_;
    std::vector<Index> on_leads_;
};

}  // namespace townsfolk
