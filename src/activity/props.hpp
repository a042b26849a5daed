#pragma once

#include <vector>

#include "saved_needs.hpp"
#include "site.hpp"
#include "validation.hpp"

namespace townsfolk {

/// The objects that people use, as far as slots and queues go. A slot has one owner, and a queue is in order.
class Props {
public:
    struct Seat {
        /// An owner for a slot that is not to be used again.
        static constexpr Index retired = no_index - 1;

        Site site;
        Vec2 facing;
        Index owner = no_index;
        /// Lower for an owner who came earlier.
        std::uint32_t turn = 0;

        template <class A>
        void archive(A& a) {
            a(site, facing, owner, turn);
            a.require(is_direction(facing));
        }
    };

    struct Prop {
        Site site;
        std::vector<Seat> slots;
        /// The way that a queue grows from the slots.
        Vec2 queue_direction{1, 0};
        bool is_present = true;
        std::uint32_t generation = 0;
        Index first_queued = no_index;
        Index queue_length = 0;

        /// A door is on its wall, so it is seen if this is.
        [[nodiscard]] Site front() const { return slots.empty() ? site : slots.front().site; }

        template <class A>
        void archive(A& a) {
            a(site, slots, queue_direction, is_present, generation, first_queued, queue_length);
            a.require(is_direction(queue_direction));
        }
    };

    /// It takes over the memory of one that was removed. `wanted` is such a number, or the next new one.
    Index add(const Prop& prop, Index wanted = no_index);
    /// It keeps its handle. Nobody may still hold a slot of it or queue at it.
    void replace(Index number, const Prop& prop);
    /// Whether it has as many slots as `prop`, and all are within a step of those.
    [[nodiscard]] bool is_about_at(Index number, const Prop& prop) const;
    /// Takes the positions of one that it is about at. Its slots and its queue keep their people.
    void nudge(Index number, const Prop& prop);
    /// Nobody may still hold a slot of it or queue at it.
    void remove(Index prop);

    [[nodiscard]] const Prop& operator[](Index prop) const { return props_[prop]; }
    [[nodiscard]] Index size() const { return count_of(props_); }

    /// The free slot nearest to `from`, or `no_index`.
    [[nodiscard]] Index free_slot(Index prop, Site from) const;
    void set_owner(Index prop, Index slot, Index owner) {
        props_[prop].slots[slot].owner = owner;
        props_[prop].slots[slot].turn = ++turns_;
    }
    /// Of those who hold its slots and `qualify`, whoever came first, or `no_index`.
    [[nodiscard]] Index first_comer(Index prop, const auto& qualify) const {
        const Seat* first = nullptr;
        for (const Seat& slot : props_[prop].slots) {
            if (slot.owner < Seat::retired && (first == nullptr || slot.turn < first->turn) &&
                qualify(slot.owner))
                first = &slot;
        }
        return first == nullptr ? no_index : first->owner;
    }

    void make_room_for(Index people) { behind_.resize(std::max(count_of(behind_), people), no_index); }
    void join_queue(Index prop, Index who);
    void leave_queue(Index prop, Index who);
    [[nodiscard]] Index next_in_queue(Index who) const { return behind_[who]; }
    /// Where the person at `place`, counted from 0, waits.
    [[nodiscard]] Site queue_site(Index prop, Index place) const;

    /// Next to the slots, on the side away from the queue.
    [[nodiscard]] Site site_beside(Index prop) const;

    void save(Index prop, SavedObject& saved) const;
    void save(SavedNeedsClock& saved) const { saved.turns = turns_; }
    void load(const SavedNeeds& saved);
    [[nodiscard]] bool is_valid(Index people) const;
    template <class A>
    void archive(A& a) {
        a(props_, free_, behind_, turns_);
    }
    template <class A>
    void archive_resume(A& a) {
        a(free_);
    }

private:
    std::vector<Prop> props_;
    std::vector<Index> free_;
    /// For each person in a queue, who is next.
    std::vector<Index> behind_;
    std::uint32_t turns_ = 0;
};

}  // namespace townsfolk
