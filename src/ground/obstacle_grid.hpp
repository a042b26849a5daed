#pragma once

#include <vector>
#include "grid_cells.hpp"

namespace townsfolk {

/// Finds boxes that come and go. To add or remove one takes the same time however many there are, and lists
/// are in order of number, so they do not depend on what came first.
class ObstacleGrid {
public:
    void reserve(std::size_t small_boxes) {
        if (tiers_[0].heads.empty()) tiers_[0].heads.assign(buckets, no_index);
        entries_.reserve(6 * small_boxes);
    }
    void add(Index item, const Box& box) {
        Tier& tier = tier_for(box);
        if (tier.heads.empty()) tier.heads.assign(buckets, no_index);
        ++tier.count;
        tier.cells.any_in(box, [&](Index key) {
            if (free_ == no_index) {
                free_ = count_of(entries_);
                entries_.emplace_back();
            }
            Index& link = link_to(tier, key, item);
            const Index entry = std::exchange(free_, entries_[free_].next);
            entries_[entry] = {item, std::exchange(link, entry)};
            return false;
        });
    }

    /// With the box that it was added with.
    void remove(Index item, const Box& box) {
        Tier& tier = tier_for(box);
        --tier.count;
        tier.cells.any_in(box, [&](Index key) {
            Index& link = link_to(tier, key, item);
            const Index entry = std::exchange(link, entries_[link].next);
            entries_[entry].next = std::exchange(free_, entry);
            return false;
        });
    }

    /// Whether `test` holds for one that may be within `reach` of the line. It may be asked twice about one.
    bool any_along(const Segment& line, double reach, const auto& test) const {
        return std::ranges::any_of(tiers_, [&](const Tier& tier) {
            return tier.count > 0 &&
                   tier.cells.any_along(line, reach, [&](Index key) { return any_in(tier, key, test); });
        });
    }

    /// The same for those whose box may hold the point.
    bool any_at(Point point, const auto& test) const {
        return std::ranges::any_of(tiers_, [&](const Tier& tier) {
            return tier.count > 0 && any_in(tier, tier.cells.key_at(point), test);
        });
    }

private:
    static constexpr Index buckets = 1U << 14U;

    struct Tier {
        GridCells cells;
        std::vector<Index> heads{};
        Index count = 0;
    };
    struct Entry {
        Index item = 0;
        Index next = no_index;
    };

    Tier& tier_for(const Box& box) {
        return tiers_[(box.size().x + 8) * (box.size().y + 8) > 200 * 64 ? 1 : 0];
    }

    /// To the first entry of a list that is not below `item`.
    Index& link_to(Tier& tier, Index key, Index item) {
        Index* link = &tier.heads[key % buckets];
        while (*link != no_index && entries_[*link].item < item) link = &entries_[*link].next;
        return *link;
    }

    bool any_in(const Tier& tier, Index key, const auto& test) const {
        for (Index entry = tier.heads[key % buckets]; entry != no_index; entry = entries_[entry].next) {
            if (test(entries_[entry].item)) return true;
        }
        return false;
    }

    /// Small boxes are in cells of 8 m, and large ones in cells of 128 m.
    std::array<Tier, 2> tiers_{Tier{GridCells(8)}, Tier{GridCells(128)}};
    std::vector<Entry> entries_;
    Index free_ = no_index;
};

}  // namespace townsfolk
