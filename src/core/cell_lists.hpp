#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "maths.hpp"

namespace townsfolk {

/// Things that seldom move, listed by square cell and by a topic of the user's. Each list is in order of
/// number, so it does not depend on the order in which things were added.
class CellLists {
public:
    /// A cell's side is 2 to the `shift` in fixed-point units.
    explicit CellLists(int shift) : shift_(shift) {}

    /// Lists or unlists the item in every cell within `reach` metres of a point.
    void set(Index item, Index topic, Fixed centre, float reach, bool is_listed) {
        for_each_cell(topic, centre, reach, [&](std::uint64_t key) {
            std::vector<Index>& list = lists_[key];
            const auto place = std::ranges::lower_bound(list, item);
            const bool was_listed = place != list.end() && *place == item;
            if (is_listed && !was_listed) list.insert(place, item);
            if (!is_listed && was_listed) list.erase(place);
        });
    }

    /// Visits what is listed in the cells within `reach` metres, once for each such cell that it is in.
    template <class Visit>
    void for_each(Index topic, Fixed centre, float reach, const Visit& visit) const {
        for_each_cell(topic, centre, reach, [&](std::uint64_t key) {
            const auto list = lists_.find(key);
            if (list == lists_.end()) return;
            for (const Index item : list->second) visit(item);
        });
    }

    void clear() { lists_.clear(); }

private:
    template <class Visit>
    void for_each_cell(Index topic, Fixed centre, float reach, const Visit& visit) const {
        const auto span = static_cast<std::int32_t>(reach * fixed_per_metre);
        for (int row = (centre.y - span) >> shift_; row <= (centre.y + span) >> shift_; ++row) {
            for (int column = (centre.x - span) >> shift_; column <= (centre.x + span) >> shift_; ++column) {
                visit((std::uint64_t{topic} << 48U) | ((static_cast<std::uint64_t>(row) & 0xffffffU) << 24U) |
                      (static_cast<std::uint64_t>(column) & 0xffffffU));
            }
        }
    }

    int shift_;
    /// Only ever looked up, never iterated.
    std::unordered_map<std::uint64_t, std::vector<Index>> lists_;
};

}  // namespace townsfolk
