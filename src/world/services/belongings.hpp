#pragma once

#include <map>

#include "needs_system.hpp"
#include "people/bodies.hpp"

namespace townsfolk {

/// What someone of the crowd keeps from one body to the next: its items, its urgencies and what the host has
/// given it. Urgencies do not grow meanwhile, or everybody would come out of its door in dire need of
/// everything.
class Belongings {
public:
    Belongings(const People& people, Bodies& bodies, NeedsSystem& needs)
        : people_(people), bodies_(bodies), needs_(needs) {}

    /// After people or needs have been added.
    void make_room();
    /// From a body that is about to go.
    void put_away(BodyIndex who);
    /// To one that has just come.
    void take_out(BodyIndex who);
    /// To someone who has no body yet. They must have passed `NeedsContent::check`.
    void give(PersonIndex who, const BodyRecord& traits, std::span<const Urgency> urgencies);
    /// Some needs are met behind any door, and shopping and the like are left at home.
    void on_gone_in(PersonIndex who, bool is_home);
    void forget(PersonIndex who);
    [[nodiscard]] bool has_gifts(PersonIndex who) const { return gifts_.contains(who); }
    /// Of someone with no body. Its role's faction holds where this is none.
    [[nodiscard]] Label faction_of(PersonIndex who) const {
        return has_gifts(who) ? gifts_.find(who)->second.faction : Label{};
    }
    [[nodiscard]] std::span<const Resistance> resistances_of(PersonIndex who) const {
        return has_gifts(who) ? std::span(gifts_.find(who)->second.resistances)
                              : std::span<const Resistance>();
    }
    [[nodiscard]] SmallSet items_of(PersonIndex who) const { return items_[who]; }

    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedCrowd& saved) const;
    /// After the people and the needs. False if it cannot be true.
    bool load(const SavedCrowd& saved);
    template <class A>
    void archive(A& a) {
        for (PersonIndex who{0}; who < count_of(items_); ++who) {
            if (!has_any(who)) continue;
            Index row = who;
            a(row, items_[who]);
            for (std::uint8_t& urgency : urgencies_of(who)) a(urgency);
        }
        for (auto& [who, own] : gifts_) a(own.faction, own.state, own.resistances, own.needs, own.offers);
    }

private:
    struct Gifts {
        Label faction{}, state{};
        std::vector<Resistance> resistances;
        Changes needs, offers;
    };

    std::span<std::uint8_t> urgencies_of(PersonIndex who) {
        return std::span(urgencies_).subspan(std::size_t{who} * needs_each_, needs_each_);
    }
    [[nodiscard]] std::span<const std::uint8_t> urgencies_of(PersonIndex who) const {
        return std::span(urgencies_).subspan(std::size_t{who} * needs_each_, needs_each_);
    }
    [[nodiscard]] bool has_any(PersonIndex who) const {
        return !items_[who].empty() || std::ranges::any_of(urgencies_of(who), std::identity{});
    }
    void keep(PersonIndex who, Gifts gifts);

    const People& people_;
    Bodies& bodies_;
    NeedsSystem& needs_;
    /// By person.
    std::vector<SmallSet> items_;
    /// As `SavedBelongings::urgencies`.
    std::vector<std::uint8_t> urgencies_;
    Index needs_each_ = 0;
    /// Few have any.
    std::map<Index, Gifts> gifts_;
};

}  // namespace townsfolk
