#pragma once

#include "planner.hpp"
#include "stories.hpp"

namespace townsfolk {

/// Everybody has a turn in each hour of the town clock: to think of a plan and, offstage, to meet others.
class HourlyTurns {
public:
    /// All must outlive it.
    HourlyTurns(const StandingRules& rules, const StandingPeople& people, Opinions& opinions,
                StandingStage& stage, Stories& stories, Planner& planner)
        : rules_(rules),
          people_(people),
          opinions_(opinions),
          stage_(stage),
          stories_(stories),
          planner_(planner) {}

    /// Those that fall in this second of the town clock.
    void take_turns(std::uint64_t second);

private:
    void take_turn(PersonIndex who, std::uint64_t second);
    /// Whom it comes across, if anybody, and whether it has sought that one out.
    [[nodiscard]] std::pair<PersonIndex, bool> company_in(PersonIndex who, Spell spell, Dice& roll) const;
    void tell_of_wrong(PersonIndex who);
    void pass_spell(PersonIndex who, Spell spell, Dice& roll);

    const StandingRules& rules_;
    const StandingPeople& people_;
    Opinions& opinions_;
    StandingStage& stage_;
    Stories& stories_;
    Planner& planner_;
};

}  // namespace townsfolk
