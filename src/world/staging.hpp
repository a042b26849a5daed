#pragma once

#include "run.hpp"
#include "saved_world.hpp"
#include "standing_system.hpp"
#include "townsfolk/people.hpp"
#include "validation.hpp"

namespace townsfolk {

struct WorldState;

/// Acts plans out: people gather, walk to the place and do the thing, and the outcome changes the town.
class Staging final : public StandingEnvironment {
public:
    explicit Staging(WorldState& world) : world_(world) { acts_.reserve(256); }

    // staging.cpp
    /// After the content or the plans have changed, or a load.
    void take_rules();
    /// Twice a second.
    void tick();
    void hear(const StandingSignal& signal);
    /// Ends what is under way, and lets society run on to `town_time` with the whole crowd offstage.
    void skip_to(double town_time);
    Status move(PlanId plan, const PlanMove& move);
    Status decide(PlanId plan, bool succeeds);
    /// Whether a body could drop what it is doing for a plan.
    [[nodiscard]] bool can_act(Index who) const;
    [[nodiscard]] std::string explain(Index self) const;

    // venues.cpp
    [[nodiscard]] Presence presence_of(PersonIndex self) const override;
    [[nodiscard]] bool can_join(PersonIndex self, PersonIndex proposer) const override;
    [[nodiscard]] PersonIndex someone_near(PersonIndex self, Dice& dice) const override;
    bool find_venue(ActivePlan& active_plan, const PlanRule& plan, Dice& dice) override;
    void take_effect(const ActivePlan& active_plan, const PlanRule& plan) override;

    // saving/acts.cpp
    void save(SavedWorld& saved) const;
    /// False if it cannot be true.
    bool load(const SavedWorld& saved);
    /// After the level has changed: those that are being acted out where there is no longer ground.
    [[nodiscard]] std::vector<PlanId> plans_off_ground() const;

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(acts_, places_built_);
    }

private:
    enum class Stage : std::uint8_t { waiting, gathering, going, doing, leaving };
    /// In the order of `SavedStage`.
    static constexpr std::array saved_stages{Stage::waiting, Stage::gathering, Stage::going, Stage::doing,
                                             Stage::leaving};
    enum class Outcome : std::uint8_t { open, success, failure };

    struct Act {
        PlanId id{};
        Stage stage = Stage::waiting;
        Outcome outcome = Outcome::open;
        /// Those who have been set going, by their standing numbers.
        Party cast{};
        Index target = no_index;
        Site meeting{};
        Millis began = 0;
        Millis deadline = 0;
        /// On the town clock.
        double done_at = 0;

        template <class A>
        void archive(A& a) {
            a(id, stage, outcome, cast, target, meeting, began, deadline, done_at);
            a.require(stage <= Stage::leaving && is_time(began));
        }
    };

    // staging.cpp
    [[nodiscard]] Proposal part_in(const ActivePlan& active_plan, Site goal) const;
    [[nodiscard]] bool is_acting(Index who) const;
    void enter(Act& act, Stage stage, double seconds) const;
    void begin(Act& act, ActivePlan& active_plan);
    void send(Act& act, const ActivePlan& active_plan, Stage stage, Site site);
    void release(Index self, Ending ending);
    void release_all(Act& act, Ending ending);
    /// False if the plan is off.
    bool drop_absent(Act& act);
    [[nodiscard]] bool is_at(Index self, Site site) const;
    void follow(Act& act);
    void arrive(Act& act);
    void conclude(Act& act, const ActivePlan& active_plan);
    void finish(const Act& act, const ActivePlan& active_plan);

    // venues.cpp
    [[nodiscard]] Site stand_for(Site site, Index nth, Index count) const;
    [[nodiscard]] float appeal_of(Site site, Site from, bool is_public) const;
    bool find_artefact(ActivePlan& active_plan, Site from) const;
    bool find_place(ActivePlan& active_plan, const PlanRule& plan, Index who) const;
    bool find_spot(ActivePlan& active_plan, const PlanRule& plan, Index who, Dice& dice) const;
    bool find_near_venue(ActivePlan& active_plan, const PlanRule& plan, Dice& dice) const;
    bool find_far_venue(ActivePlan& active_plan, const PlanRule& plan, Dice& dice) const;

    WorldState& world_;
    /// By topic: the plan's chain, and the level's places that suit it.
    std::vector<Index> chains_;
    std::vector<std::vector<Index>> places_;
    bool is_skipping_ = false;

    std::vector<Act> acts_;
    Index places_built_ = 0;
};

}  // namespace townsfolk
