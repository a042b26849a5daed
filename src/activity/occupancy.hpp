#pragma once

#include "place_layouts.hpp"

namespace townsfolk {

struct SlotUse {
    BodyIndex owner;
    /// Lower for an owner who came earlier.
    std::uint32_t turn = 0;
    /// It has no owner, and is not to be used again.
    bool is_retired = false;

    [[nodiscard]] bool is_taken() const { return owner != no_body; }
    [[nodiscard]] bool is_free() const { return !is_taken() && !is_retired; }

    template <class A>
    void archive(A& a) {
        a(owner, turn, is_retired);
    }
};

/// Who uses each place. A slot has one owner, and a queue is in order.
class Occupancy {
public:
    struct Users {
        /// In the order of the layout's.
        std::vector<SlotUse> slots;
        BodyIndex first_queued;
        Index queue_length = 0;

        template <class A>
        void archive(A& a) {
            a(slots, first_queued, queue_length);
        }
    };

    /// Gives it so many free slots. Nobody may still hold a slot of it or queue at it.
    void reset(PlaceIndex place, std::size_t slots);
    void make_room_for(Index people) { behind_.resize(std::max(count_of(behind_), people)); }

    [[nodiscard]] const Users& operator[](PlaceIndex place) const { return places_[place]; }
    [[nodiscard]] bool has_free_slot(PlaceIndex place) const {
        return std::ranges::any_of(places_[place].slots, &SlotUse::is_free);
    }
    /// `no_index` if none is free.
    [[nodiscard]] Index nearest_free_slot(PlaceIndex place, const PlaceLayout& layout, Site from) const;
    /// `no_body` frees it.
    void set_owner(PlaceIndex place, Index slot, BodyIndex owner) {
        places_[place].slots[slot] = {owner, ++turns_};
    }
    void retire(PlaceIndex place, Index slot) { places_[place].slots[slot] = {no_body, ++turns_, true}; }
    /// Of those who hold its slots and `qualify`, whoever came first, or `no_body`.
    [[nodiscard]] BodyIndex first_comer(PlaceIndex place, const auto& qualify) const {
        const SlotUse* first = nullptr;
        for (const SlotUse& slot : places_[place].slots) {
            if (slot.is_taken() && (first == nullptr || slot.turn < first->turn) && qualify(slot.owner))
                first = &slot;
        }
        return first == nullptr ? no_body : first->owner;
    }

    void join_queue(PlaceIndex place, BodyIndex who);
    void leave_queue(PlaceIndex place, BodyIndex who);
    [[nodiscard]] BodyIndex next_in_queue(BodyIndex who) const { return behind_[who]; }

    /// Into a record that has the layout's slots.
    void save(PlaceIndex place, SavedObject& saved) const;
    void save(SavedNeedsClock& saved) const { saved.turns = turns_; }
    void load(const SavedNeeds& saved);
    [[nodiscard]] bool is_valid(Index people) const;
    template <class A>
    void archive(A& a) {
        a(places_, behind_, turns_);
    }

private:
    std::vector<Users> places_;
    /// For each person in a queue, who is next.
    std::vector<BodyIndex> behind_;
    std::uint32_t turns_ = 0;
};

}  // namespace townsfolk
