#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "indexes.hpp"

namespace townsfolk {

/// When each person next has to be seen to, in seconds of the town clock. Those who are not due are passed
/// over a block at a time.
class Alarms {
public:
    static constexpr std::uint32_t unset = no_index;

    void make_room(Index people, Index capacity) {
        times_.reserve(capacity);
        soonest_.reserve(capacity / block + 1);
        times_.resize(people, unset);
        soonest_.resize(people / block + 1);
    }
    void set(PersonIndex who, std::uint32_t time) {
        times_[who] = time;
        soonest_[who / block] = std::min(soonest_[who / block], time);
    }
    [[nodiscard]] std::uint32_t of(PersonIndex who) const {
        return who < times_.size() ? times_[who] : unset;
    }

    /// Unsets and rings those of some rows that are due, for as long as `ring` returns true.
    void ring_due(Index first, Index last, std::uint32_t now, const auto& ring) {
        last = std::min(last, count_of(times_));
        for (Index nth = first / block; nth * block < last; ++nth) {
            if (soonest_[nth] > now) continue;
            const Index end = std::min((nth + 1) * block, count_of(times_));
            for (PersonIndex who{std::max(first, nth * block)}; who < std::min(end, last); ++who) {
                if (times_[who] > now) continue;
                times_[who] = unset;
                if (!ring(who)) return;
            }
            soonest_[nth] = std::ranges::min(std::span(times_).subspan(nth * block, end - nth * block));
        }
    }

private:
    static constexpr Index block = 32;

    std::vector<std::uint32_t> times_;
    /// No time in its block is sooner.
    std::vector<std::uint32_t> soonest_;
};

}  // namespace townsfolk
