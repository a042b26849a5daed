#include "props.hpp"

#include <utility>

namespace townsfolk {

Index Props::add(const Prop& prop, Index wanted) {
    const auto found = wanted == no_index ? free_.rbegin() : std::find(free_.rbegin(), free_.rend(), wanted);
    if (found == free_.rend()) {
        props_.emplace_back(prop).generation = 1;
        return size() - 1;
    }
    const Index index = *found;
    free_.erase(std::next(found).base());
    ++props_[index].generation;
    replace(index, prop);
    return index;
}

void Props::replace(Index number, const Prop& prop) {
    const std::uint32_t generation = props_[number].generation;
    props_[number] = prop;
    props_[number].generation = generation;
}

bool Props::is_about_at(Index number, const Prop& prop) const {
    return std::ranges::equal(props_[number].slots, prop.slots, [](const Seat& one, const Seat& other) {
        return are_within(one.site, other.site, 0.5F);
    });
}

void Props::nudge(Index number, const Prop& prop) {
    Prop& own = props_[number];
    own.site = prop.site;
    own.queue_direction = prop.queue_direction;
    for (std::size_t slot = 0; slot < own.slots.size(); ++slot) {
        own.slots[slot].site = prop.slots[slot].site;
        own.slots[slot].facing = prop.slots[slot].facing;
    }
}

void Props::remove(Index prop) {
    const Prop nothing{.site = {}, .slots = {}, .is_present = false};
    replace(prop, nothing);
    free_.push_back(prop);
}

Index Props::free_slot(Index prop, Site from) const {
    const std::vector<Seat>& slots = props_[prop].slots;
    Index nearest = no_index;
    for (Index slot = 0; slot < count_of(slots); ++slot) {
        if (slots[slot].owner != no_index) continue;
        if (nearest == no_index || distance(from, slots[slot].site) < distance(from, slots[nearest].site))
            nearest = slot;
    }
    return nearest;
}

Site Props::site_beside(Index prop) const {
    const Site front = props_[prop].front();
    return moved(front, props_[prop].queue_direction * -1.1F);
}

void Props::join_queue(Index prop, Index who) {
    Index* link = &props_[prop].first_queued;
    while (*link != no_index) link = &behind_[*link];
    *link = who;
    behind_[who] = no_index;
    ++props_[prop].queue_length;
}

void Props::leave_queue(Index prop, Index who) {
    Index* link = &props_[prop].first_queued;
    while (*link != who) link = &behind_[*link];
    *link = std::exchange(behind_[who], no_index);
    --props_[prop].queue_length;
}

Site Props::queue_site(Index prop, Index place) const {
    constexpr float first_gap = 1.2F;
    constexpr float spacing = 0.75F;
    const Prop& object = props_[prop];
    Site end = object.slots.front().site;
    for (const Seat& slot : object.slots) {
        if (dot(offset(end.at, slot.site.at), object.queue_direction) > 0) end = slot.site;
    }
    return moved(end, object.queue_direction * (first_gap + spacing * static_cast<float>(place)));
}

}  // namespace townsfolk
