#pragma once

#include <span>
#include <string>

#include "random.hpp"
#include "tie.hpp"
#include "townsfolk/standing.hpp"

namespace townsfolk {

/// What standing asks of a world about people's lives.
class Biographies {
public:
    /// False if it has none.
    virtual bool append_name(std::string& text, PersonIndex who) const = 0;
    [[nodiscard]] virtual std::span<const Tie> ties_of(PersonIndex who) const = 0;
    /// Starts to fetch what `ties_of` reads.
    virtual void prefetch_ties_of(PersonIndex /*who*/) const {}
    [[nodiscard]] virtual std::string_view name_of_tie(Index kind) const = 0;
    [[nodiscard]] virtual TieOpinion opinion_for(Index kind) const = 0;
    /// A resident or a visitor.
    [[nodiscard]] virtual bool is_of_crowd(PersonIndex who) const = 0;
    /// By home and faction alone: up to 1 for one of its own, and below 0 for an enemy.
    [[nodiscard]] virtual float closeness(PersonIndex who, PersonIndex other) const = 0;
    /// Whether that is its id, its faction or its role.
    [[nodiscard]] virtual bool answers_to(PersonIndex who, std::string_view name) const = 0;

    /// Whether it has a day of real stays. The rest is asked only of those who do.
    [[nodiscard]] virtual bool has_day(PersonIndex who) const = 0;
    /// For the host. It changes nothing, which the next three may.
    virtual void tell_spells(PersonIndex who, Feelings& feelings) const = 0;

    virtual Spell spell_now(PersonIndex who) = 0;
    /// Whether it has the time for a plan.
    virtual bool is_free(PersonIndex who) = 0;
    virtual bool are_in_one_place(PersonIndex who, PersonIndex other) = 0;
    /// Someone who is in the same place, or `no_person`.
    virtual PersonIndex someone_with(PersonIndex who, Dice& dice) = 0;

protected:
    ~Biographies() = default;
};

}  // namespace townsfolk
