#pragma once

#include <map>
#include <span>
#include <utility>

#include "indexes.hpp"
#include "journal.hpp"
#include "townsfolk/ground.hpp"
#include "validation.hpp"

namespace townsfolk {

template <class A>
void archive_of(A& a, Slot& slot) {
    a(slot.at, slot.facing, slot.layer, slot.height);
    a.require(is_position(slot.at) && is_direction(slot.facing) && is_layer(slot.layer) &&
              is_height(slot.height));
}

template <class A>
void archive_of(A& a, PlaceInfo& place) {
    a(place.id, place.kind, place.name, place.at, place.facing, place.slots, place.hours, place.handle);
    a.require(is_position(place.at) && is_direction(place.facing));
}

/// The places that there are now, as the host sees them.
class PlaceList {
public:
    void add(PlaceInfo place) {
        present_.push_back(std::move(place));
        enter(count_of(present_) - 1);
    }

    /// By the indexes of their handles, in rising order.
    void remove(std::span<const PlaceIndex> numbers) {
        for (const Index number : numbers) {
            PlaceInfo& place = present_[std::exchange(positions_[number], no_index)];
            by_id_.erase(place.id);
            removed_.push_back(place);
        }
        std::erase_if(present_,
                      [&](const PlaceInfo& place) { return positions_[place.handle.index] == no_index; });
        for (Index position = 0; position < count_of(present_); ++position)
            positions_[present_[position].handle.index] = position;
    }

    /// In place of the one with its handle.
    void replace(PlaceInfo place) {
        const Index position = positions_[place.handle.index];
        // Another may have taken its id already.
        if (find(present_[position].id) == place.handle) by_id_.erase(present_[position].id);
        present_[position] = std::move(place);
        enter(position);
    }

    /// Once for each step. The removed are known by name until the step after the one that tells of them.
    void age_removed() {
        removed_.erase(removed_.begin(), removed_.begin() + told_);
        told_ = count_of(removed_);
    }

    [[nodiscard]] std::span<const PlaceInfo> all() const { return present_; }

    /// Null for a stale handle.
    [[nodiscard]] const PlaceInfo* find(PlaceId place) const {
        const Index position = place.index < positions_.size() ? positions_[place.index] : no_index;
        return position < present_.size() && present_[position].handle == place ? &present_[position]
                                                                                : nullptr;
    }

    [[nodiscard]] PlaceId find(std::string_view id) const {
        const auto found = by_id_.find(id);
        return found == by_id_.end() ? PlaceId{} : found->second;
    }

    [[nodiscard]] const PlaceInfo* find_even_removed(PlaceId place) const {
        const auto gone = std::ranges::find(removed_, place, &PlaceInfo::handle);
        return gone == removed_.end() ? find(place) : &*gone;
    }

    template <class A>
    void archive_resume(A& a) {
        a(removed_, told_);
        a.require(told_ <= removed_.size());
    }

    template <class A>
    void archive(A& a) {
        a(present_);
        archive_resume(a);
    }

private:
    void enter(Index position) {
        const PlaceInfo& place = present_[position];
        positions_.resize(std::max(count_of(positions_), place.handle.index + 1), no_index);
        positions_[place.handle.index] = position;
        by_id_[place.id] = place.handle;
    }

    std::vector<PlaceInfo> present_;
    std::vector<PlaceInfo> removed_;
    Index told_ = 0;
    std::vector<Index> positions_;
    std::map<std::string, PlaceId, std::less<>> by_id_;
};

}  // namespace townsfolk
