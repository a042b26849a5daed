#pragma once

#include <vector>

#include "indexes.hpp"
#include "saved_needs.hpp"
#include "site.hpp"
#include "townsfolk/handle.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Where someone who uses a slot stands, and which way it faces.
struct SlotPose {
    Site site;
    Vec2 facing;

    template <class A>
    void archive(A& a) {
        a(site, facing);
        a.require(is_direction(facing));
    }
};

/// Where a place's slots and its queue are.
struct PlaceLayout {
    Site site;
    std::vector<SlotPose> slots;
    /// The way that a queue grows from the slots.
    Vec2 queue_direction{1, 0};

    /// In metres, before the first in a queue and between the others.
    static constexpr float first_gap = 1.2F;
    static constexpr float spacing = 0.75F;

    /// A door is on its wall, so it is seen if this is.
    [[nodiscard]] Site front() const { return slots.empty() ? site : slots.front().site; }
    /// Next to the slots, on the side away from the queue.
    [[nodiscard]] Site site_beside() const {
        return moved(last_slot_towards(-queue_direction), queue_direction * -1.1F);
    }
    [[nodiscard]] Site last_slot_towards(Vec2 direction) const;
    /// Where someone waits who has so many ahead, if there is ground for a straight line.
    [[nodiscard]] Site queue_site(Index ahead) const;
    /// Whether it has as many slots as `other`, and all are within a step of those.
    [[nodiscard]] bool is_about_at(const PlaceLayout& other) const;

    template <class A>
    void archive(A& a) {
        a(site, slots, queue_direction);
        a.require(is_direction(queue_direction));
    }
};

/// Gives a number to all that activities are done at: places, kerbs, meeting spots and calls for help.
class PlaceLayouts {
public:
    /// It takes over the memory of one that was removed. `wanted` is such a number, or the next new one.
    PlaceIndex add(const PlaceLayout& layout, PlaceIndex wanted);
    /// It keeps its handle.
    void replace(PlaceIndex place, const PlaceLayout& layout) { entries_[place].layout = layout; }
    void remove(PlaceIndex place);

    [[nodiscard]] const PlaceLayout& operator[](PlaceIndex place) const { return entries_[place].layout; }
    [[nodiscard]] Index size() const { return count_of(entries_); }
    [[nodiscard]] bool is_present(PlaceIndex place) const { return entries_[place].is_present; }
    /// Of what has the number now, or had it last. `no_place` gives the handle of nothing.
    [[nodiscard]] PlaceId handle_of(PlaceIndex place) const {
        return place == no_place ? PlaceId{} : PlaceId{place, entries_[place].generation};
    }

    void save(PlaceIndex place, SavedObject& saved) const;
    void load(const SavedNeeds& saved);
    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(entries_, free_);
    }
    template <class A>
    void archive_resume(A& a) {
        a(free_);
    }

private:
    struct Entry {
        PlaceLayout layout{};
        std::uint32_t generation = 0;
        bool is_present = false;

        template <class A>
        void archive(A& a) {
            a(layout, generation, is_present);
        }
    };

    std::vector<Entry> entries_;
    std::vector<PlaceIndex> free_;
};

/// Memory for so many slots is kept with a free number, since a call for help takes one within a tick.
inline constexpr Index spare_slots = 2;

}  // namespace townsfolk
