#pragma once

#include <vector>
#include "route.hpp"

namespace townsfolk {

/// The detours that people are on, or have ahead. Few have one, so they share a pool.
class Detours {
public:
    void reserve(Index people) {
        entries_.reserve(16 + people / 32);
        entry_of_.reserve(people);
    }
    [[nodiscard]] bool has(BodyIndex who) const {
        return who < entry_of_.size() && entry_of_[who] != no_index;
    }
    Detour& operator[](BodyIndex who) { return entries_[entry_of_[who]].detour; }
    const Detour& operator[](BodyIndex who) const { return entries_[entry_of_[who]].detour; }

    /// It takes the place of one whose owner `is_done`, if it soon finds one.
    void set(BodyIndex who, const Detour& detour, const auto& is_done) {
        if (who >= entry_of_.size()) entry_of_.resize(who + 1, no_index);
        for (int tries = 0; tries < 8 && !has(who) && !entries_.empty(); ++tries) {
            next_ = (next_ + 1) % count_of(entries_);
            if (is_done(entries_[next_].owner))
                entry_of_[who] = std::exchange(entry_of_[entries_[next_].owner], no_index);
        }
        if (!has(who)) {
            entry_of_[who] = count_of(entries_);
            entries_.emplace_back();
        }
        entries_[entry_of_[who]] = {who, detour};
    }

    [[nodiscard]] bool is_valid(const Ground& ground, Index people) const {
        const auto is_entry_valid = [&](Index number) {
            const Entry& entry = entries_[number];
            return has(entry.owner) && entry_of_[entry.owner] == number &&
                   is_none_or_below(entry.detour.node, ground.graph.nodes.size());
        };
        return entry_of_.size() <= people && for_all_below(entries_.size(), is_entry_valid) &&
               std::ranges::all_of(entry_of_,
                                   [&](Index number) { return is_none_or_below(number, entries_.size()); });
    }

    template <class A>
    void archive(A& a) {
        a(entries_, entry_of_, next_);
    }

private:
    struct Entry {
        BodyIndex owner;
        Detour detour;

        template <class A>
        void archive(A& a) {
            a(owner, detour);
        }
    };

    std::vector<Entry> entries_;
    /// By body.
    std::vector<Index> entry_of_;
    Index next_ = 0;
};

}  // namespace townsfolk
