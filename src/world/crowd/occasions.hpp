#pragma once

#include "lives_system.hpp"
#include "townsfolk/standing.hpp"

namespace townsfolk {

/// The part of its day that each resident was last known to be in, so that a day is not worked out again for
/// every question.
class Occasions {
public:
    struct Occasion {
        PlaceIndex place;
        /// Before `from` it is on its way there.
        std::uint32_t from = 0;
        std::uint32_t until = 0;
        /// When it next has to set out for something; 0 while it is at such a thing.
        std::uint32_t free_until = 0;
        Spell spell = Spell::alone;
        bool is_indoors = false;
        bool is_asleep = false;

        /// Where others can meet it.
        [[nodiscard]] PlaceIndex venue(Seconds now) const {
            return is_asleep || now < from ? no_place : place;
        }
        [[nodiscard]] Spell spell_at(Seconds now) const {
            return venue(now) == no_place ? Spell::alone : spell;
        }

        void archive(auto& a) {
            a(place, from, until, free_until, spell, is_indoors, is_asleep);
            a.require(spell <= Spell::crowd);
        }
    };

    explicit Occasions(const LivesSystem& lives) : lives_(lives) {}

    void reserve(Index people) { known_.reserve(people); }
    /// Null if it has to be worked out.
    [[nodiscard]] const Occasion* known(PersonIndex who, Seconds now) const;
    const Occasion& of(PersonIndex who, Seconds now);
    /// For whoever has its agenda at hand.
    void note(PersonIndex who, const Agenda& agenda, Seconds now);
    void forget_all() { known_.clear(); }
    void forget(PersonIndex who) {
        if (who < known_.size()) known_[who] = {};
    }

    [[nodiscard]] Occasion in(const Agenda& agenda, PersonIndex who, Seconds now) const;
    [[nodiscard]] Spell spell_in(const Stay& stay, PersonIndex who) const;

    void archive(auto& a) { a(known_); }

private:
    const LivesSystem& lives_;
    /// By person.
    std::vector<Occasion> known_;
};

}  // namespace townsfolk
