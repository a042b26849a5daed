#include "occupancy.hpp"

#include <utility>

namespace townsfolk {

void Occupancy::reset(PlaceIndex place, std::size_t slots) {
    if (place >= places_.size()) places_.resize(place + 1);
    places_[place].slots.assign(slots, {});
}

Index Occupancy::nearest_free_slot(PlaceIndex place, const PlaceLayout& layout, Site from) const {
    const std::vector<SlotPose>& poses = layout.slots;
    Index nearest = no_index;
    for (Index slot = 0; slot < count_of(poses); ++slot) {
        if (!places_[place].slots[slot].is_free()) continue;
        if (nearest == no_index || distance(from, poses[slot].site) < distance(from, poses[nearest].site))
            nearest = slot;
    }
    return nearest;
}

void Occupancy::join_queue(PlaceIndex place, BodyIndex who) {
    BodyIndex* link = &places_[place].first_queued;
    while (*link != no_body) link = &behind_[*link];
    *link = who;
    behind_[who] = no_body;
    ++places_[place].queue_length;
}

void Occupancy::leave_queue(PlaceIndex place, BodyIndex who) {
    BodyIndex* link = &places_[place].first_queued;
    while (*link != who) link = &behind_[*link];
    *link = std::exchange(behind_[who], no_body);
    --places_[place].queue_length;
}

}  // namespace townsfolk
