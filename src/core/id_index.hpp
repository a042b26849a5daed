#pragma once

#include <bit>
#include <utility>
#include <vector>

#include "random.hpp"

namespace townsfolk {

/// Finds an item's place in an array by its 64-bit id. It cannot be gone through, so no order leaks from it.
class IdIndex {
public:
    /// `no_index` for an id that was not added.
    [[nodiscard]] Index find(std::uint64_t id) const { return entries_[slot_of(id)].place; }

    void set(std::uint64_t id, Index place) {
        if (find(id) == no_index) reserve(++count_);
        entries_[slot_of(id)] = {id, place};
    }

    void erase(std::uint64_t id) {
        std::size_t slot = slot_of(id);
        if (entries_[slot].place == no_index) return;
        entries_[slot] = {};
        --count_;
        // Those that had been pushed past it must be found again.
        while (entries_[slot = (slot + 1) & (entries_.size() - 1)].place != no_index) {
            const Entry later = std::exchange(entries_[slot], {});
            entries_[slot_of(later.id)] = later;
        }
    }

    void reserve(std::size_t count) {
        if (2 * count <= entries_.size()) return;
        std::vector<Entry> old(std::bit_ceil(2 * count));
        old.swap(entries_);
        for (const Entry& entry : old) {
            if (entry.place != no_index) entries_[slot_of(entry.id)] = entry;
        }
    }

    /// Keeps its memory.
    void clear() {
        std::ranges::fill(entries_, Entry{});
        count_ = 0;
    }

private:
    struct Entry {
        std::uint64_t id = 0;
        Index place = no_index;
    };

    [[nodiscard]] std::size_t slot_of(std::uint64_t id) const {
        const std::size_t mask = entries_.size() - 1;
        auto slot = static_cast<std::size_t>(scramble(id)) & mask;
        while (entries_[slot].place != no_index && entries_[slot].id != id) slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<Entry> entries_ = std::vector<Entry>(2);
    std::size_t count_ = 0;
};

}  // namespace townsfolk
