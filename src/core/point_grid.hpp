#pragma once

#include <array>
#include <bit>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "maths.hpp"

namespace townsfolk {

/// Where many moving things were at one moment, hashed by square cell. It is made afresh, not updated.
class PointGrid {
public:
    /// A cell's side is 2 to the `shift` in fixed-point units.
    explicit PointGrid(int shift) : shift_(shift) {}

    void reserve(Index most) {
        unsorted_.reserve(most);
        points_.reserve(most);
        starts_.reserve(std::bit_ceil(most) + 2);
    }
    /// For the next `finish`. `marks` are the user's own.
    void add(Index item, Fixed at, std::uint32_t marks) { unsorted_.push_back({at, item, marks}); }
    /// Those that have been added since the last call take the place of those before.
    void finish() {
        starts_.assign(std::bit_ceil(count_of(unsorted_)) + 2, 0);
        for (const Entry& entry : unsorted_) ++starts_[bucket_of(cell_of(entry.at)) + 2];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        points_.resize(unsorted_.size());
        for (const Entry& entry : unsorted_) points_[starts_[bucket_of(cell_of(entry.at)) + 1]++] = entry;
        unsorted_.clear();
    }

    /// Starts to fetch what a search round a point reads.
    void prefetch_near(Fixed centre) const {
        const Fixed cell = cell_of(centre);
        for (int row = cell.y - 1; row <= cell.y + 1 && !points_.empty(); ++row)
            prefetch(points_.data() + starts_[bucket_of({cell.x - 1, row})]);
    }

    /// Calls `visit(item, marks)`, once each, for the items that were within `reach` metres.
    template <class Visit>
    void for_each_near(Fixed centre, float reach, const Visit& visit) const {
        if (points_.empty()) return;
        const Fixed low = cell_of(moved(centre, {-reach, -reach}));
        const Fixed high = cell_of(moved(centre, {reach, reach}));
        const Index buckets = count_of(starts_) - 2;
        // Listing first keeps the test of reach free of a branch that could not be predicted.
        std::array<const Entry*, 32> found;  // NOLINT(*-member-init): only what is written is read
        std::size_t count = 0;
        const auto show = [&] {
            for (const Entry* const entry : std::span(found).first(std::exchange(count, 0)))
                visit(entry->item, entry->marks);
        };
        for (int row = low.y; row <= high.y; ++row) {
            Index left = std::min(static_cast<Index>(high.x - low.x) + 1, buckets);
            for (Index first = bucket_of({low.x, row}); left > 0; first = 0) {
                const Index last = std::min(first + left, buckets);
                left -= last - first;
                for (Index place = starts_[first]; place < starts_[last]; ++place) {
                    const Entry& entry = points_[place];
                    const Vec2 way = offset(centre, entry.at);
                    found[count] = &entry;
                    count += static_cast<std::size_t>(dot(way, way) <= reach * reach) &
                             static_cast<std::size_t>(entry.at.y >> shift_ == row);
                    if (count == found.size()) show();
                }
            }
        }
        show();
    }

    [[nodiscard]] bool is_valid(Index items) const {
        const auto is_item = [&](const Entry& entry) { return entry.item < items; };
        return std::ranges::all_of(unsorted_, is_item) && std::ranges::all_of(points_, is_item) &&
               (points_.empty() || (starts_.size() > 2 && std::has_single_bit(starts_.size() - 2) &&
                                    std::ranges::max(starts_) <= points_.size()));
    }
    template <class A>
    void archive(A& a) {
        a(unsorted_, points_, starts_);
    }

private:
    struct Entry {
        Fixed at;
        Index item = 0;
        std::uint32_t marks = 0;

        template <class A>
        void archive(A& a) {
            a(at, item, marks);
        }
    };

    [[nodiscard]] Fixed cell_of(Fixed at) const { return {at.x >> shift_, at.y >> shift_}; }
    /// Cells that are side by side in a row get buckets that are too.
    [[nodiscard]] Index bucket_of(Fixed cell) const {
        return (static_cast<Index>(cell.x) + ((static_cast<Index>(cell.y) * 0x9e3779b1U) >> 8U)) &
               (count_of(starts_) - 3);
    }

    int shift_;
    std::vector<Entry> unsorted_;
    std::vector<Entry> points_;
    std::vector<Index> starts_;
};

}  // namespace townsfolk
