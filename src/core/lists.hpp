#pragma once

#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "maths.hpp"

namespace townsfolk {

/// Many short lists in one block of memory, fixed once built.
template <class Item>
class Lists {
public:
    using Entry = std::pair<Index, Item>;

    Lists() = default;
    /// Each entry names its list. Items keep their order.
    Lists(Index list_count, const std::vector<Entry>& entries)
        : starts_(list_count + 2), items_(entries.size()) {
        for (const Entry& entry : entries) ++starts_[entry.first + 2];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const Entry& entry : entries) items_[starts_[entry.first + 1]++] = entry.second;
    }

    [[nodiscard]] Index size() const { return starts_.empty() ? 0 : count_of(starts_) - 2; }
    std::span<const Item> operator[](Index list) const {
        return {items_.data() + starts_[list], items_.data() + starts_[list + 1]};
    }
    /// Starts to fetch where a list is.
    void prefetch_start(Index list) const { prefetch(&starts_[list]); }

private:
    std::vector<Index> starts_;
    std::vector<Item> items_;
};

/// Sets that only ever merge. Each is known by its lowest member.
class Groups {
public:
    explicit Groups(Index count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), Index{0}); }

    Index of(Index member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    /// False if they were one already.
    bool merge(Index a, Index b) {
        a = of(a);
        b = of(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

private:
    std::vector<Index> parents_;
};

}  // namespace townsfolk
