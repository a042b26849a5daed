#pragma once

#include "active_plan.hpp"
#include "random.hpp"

namespace townsfolk {

/// Offstage, a person's plans and meetings are settled at once. Onstage they are acted out.
enum class Presence : std::uint8_t { absent, offstage, onstage };

/// What standing asks of a world, which knows where people are.
class StandingEnvironment {
public:
    [[nodiscard]] virtual Presence presence_of(PersonIndex who) const = 0;
    /// Whether `who` is free, and near enough to someone who is onstage.
    [[nodiscard]] virtual bool can_join(PersonIndex who, PersonIndex proposer) const = 0;
    /// One of those round someone who is onstage, or `no_person`.
    [[nodiscard]] virtual PersonIndex someone_near(PersonIndex who, Dice& dice) const = 0;
    /// Fills in the site. False if there is nowhere for it.
    virtual bool find_venue(ActivePlan& active, const PlanRule& plan, Dice& dice) = 0;
    virtual void take_effect(const ActivePlan& active, const PlanRule& plan) = 0;

protected:
    ~StandingEnvironment() = default;
};

}  // namespace townsfolk
