#pragma once

#include <utility>
#include <vector>

#include "maths.hpp"

namespace townsfolk {

/// Things that seldom move, listed by square cell and by a topic of the user's. Each list is in order of
/// number, so it does not depend on the order in which things were added.
class CellLists {
public:
    /// All that a search needs in order to pass a thing over without looking it up.
    struct Listing {
        Index item = 0;
        Fixed at;
        /// It is listed in every cell within this many metres.
        float reach = 0;
        /// The user's own.
        std::uint32_t marks = 0;
    };

    /// A cell's side is 2 to the `shift` in fixed-point units; at least 2 m.
    explicit CellLists(int shift) : shift_(shift) {}

    void add(Index topic, const Listing& listing) {
        for_each_cell(topic, listing.at, listing.reach, [&](std::uint64_t key) { insert({key, listing}); });
        if (count_ <= 2 * buckets_.size()) return;
        const auto old = std::exchange(buckets_, std::vector<std::vector<Entry>>(2 * buckets_.size()));
        count_ = 0;
        for (const std::vector<Entry>& bucket : old) {
            for (const Entry& entry : bucket) insert(entry);
        }
    }

    void remove(Index topic, const Listing& listing) {
        for_each_cell(topic, listing.at, listing.reach, [&](std::uint64_t key) {
            count_ -= std::erase_if(buckets_[bucket_of(key)], [&](const Entry& entry) {
                return entry.key == key && entry.listing.item == listing.item;
            });
        });
    }

    /// Visits what is listed in the cells within `reach` metres, once for each such cell that it is in.
    template <class Visit>
    void for_each(Index topic, Fixed centre, float reach, const Visit& visit) const {
        for_each_cell(topic, centre, reach, [&](std::uint64_t key) {
            for (const Entry& entry : buckets_[bucket_of(key)]) {
                if (entry.key == key) visit(entry.listing);
            }
        });
    }

    /// Starts to fetch a cell's list from memory, for a search that comes soon.
    void prepare(Index topic, Fixed centre) const {
        for_each_cell(topic, centre, 0,
                      [&](std::uint64_t key) { prefetch(buckets_[bucket_of(key)].data()); });
    }

    void clear() { *this = CellLists(shift_); }

private:
    struct Entry {
        std::uint64_t key = 0;
        Listing listing;
    };

    [[nodiscard]] std::size_t bucket_of(std::uint64_t key) const {
        return static_cast<std::size_t>((key * 0x9e3779b97f4a7c15ULL) >> 36U) & (buckets_.size() - 1);
    }

    void insert(const Entry& entry) {
        std::vector<Entry>& bucket = buckets_[bucket_of(entry.key)];
        bucket.insert(std::ranges::upper_bound(bucket, entry.listing.item, {},
                                               [](const Entry& other) { return other.listing.item; }),
                      entry);
        ++count_;
    }

    template <class Visit>
    void for_each_cell(Index topic, Fixed centre, float reach, const Visit& visit) const {
        const auto span = static_cast<std::int32_t>(reach * fixed_per_metre);
        for (int row = (centre.y - span) >> shift_; row <= (centre.y + span) >> shift_; ++row) {
            for (int column = (centre.x - span) >> shift_; column <= (centre.x + span) >> shift_; ++column) {
                visit((std::uint64_t{topic} << 36U) | ((static_cast<std::uint64_t>(row) & 0x3ffffU) << 18U) |
                      (static_cast<std::uint64_t>(column) & 0x3ffffU));
            }
        }
    }

    int shift_;
    std::vector<std::vector<Entry>> buckets_{16};
    std::size_t count_ = 0;
};

}  // namespace townsfolk
