#pragma once

#include <bit>
#include <numeric>
#include <vector>

#include "maths.hpp"

namespace townsfolk {

/// Where many moving things were at one moment, hashed by square cell. It is made afresh, not updated.
class PointGrid {
public:
    /// A cell's side is 2 to the `shift` in fixed-point units.
    explicit PointGrid(int shift) : shift_(shift) {}

    void begin(Index most) {
        unsorted_.clear();
        unsorted_.reserve(most);
        points_.reserve(most);
        starts_.reserve(std::bit_ceil(most) + 2);
    }
    void add(Index item, Fixed at) { unsorted_.push_back({at, item}); }
    void finish() {
        starts_.assign(std::bit_ceil(count_of(unsorted_)) + 2, 0);
        for (const Entry& entry : unsorted_) ++starts_[bucket_of(cell_of(entry.at)) + 2];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        points_.resize(unsorted_.size());
        for (const Entry& entry : unsorted_) points_[starts_[bucket_of(cell_of(entry.at)) + 1]++] = entry;
    }

    /// Visits, once each, the items that were within `reach` metres.
    template <class Visit>
    void for_each_near(Fixed centre, float reach, const Visit& visit) const {
        if (points_.empty()) return;
        const Fixed low = cell_of(moved(centre, {-reach, -reach}));
        const Fixed high = cell_of(moved(centre, {reach, reach}));
        for (Fixed cell = low; cell.y <= high.y; ++cell.y) {
            for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
                const Index bucket = bucket_of(cell);
                for (Index place = starts_[bucket]; place < starts_[bucket + 1]; ++place) {
                    const Vec2 way = offset(centre, points_[place].at);
                    if (dot(way, way) <= reach * reach && cell_of(points_[place].at) == cell)
                        visit(points_[place].item);
                }
            }
        }
    }

    template <class A>
    void archive(A& a) {
        a(points_, starts_);
    }

private:
    struct Entry {
        Fixed at;
        Index item = 0;

        template <class A>
        void archive(A& a) {
            a(at, item);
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
