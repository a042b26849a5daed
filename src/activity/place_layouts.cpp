#include "place_layouts.hpp"

namespace townsfolk {

Site PlaceLayout::last_slot_towards(Vec2 direction) const {
    Site end = front();
    for (const SlotPose& slot : slots) {
        if (dot(offset(end.at, slot.site.at), direction) > 0) end = slot.site;
    }
    return end;
}

Site PlaceLayout::queue_site(Index ahead) const {
    return moved(last_slot_towards(queue_direction),
                 queue_direction * (first_gap + spacing * static_cast<float>(ahead)));
}

bool PlaceLayout::is_about_at(const PlaceLayout& other) const {
    return std::ranges::equal(slots, other.slots, [](const SlotPose& own, const SlotPose& theirs) {
        return are_within(own.site, theirs.site, 0.5F);
    });
}

PlaceIndex PlaceLayouts::add(const PlaceLayout& layout, PlaceIndex wanted) {
    const auto found = wanted == no_place ? free_.rbegin() : std::find(free_.rbegin(), free_.rend(), wanted);
    const PlaceIndex place = found == free_.rend() ? PlaceIndex{size()} : *found;
    if (found == free_.rend()) {
        entries_.emplace_back();
        free_.reserve(entries_.capacity());
    } else {
        free_.erase(std::next(found).base());
    }
    Entry& entry = entries_[place];
    entry.layout = layout;
    ++entry.generation;
    entry.is_present = true;
    return place;
}

void PlaceLayouts::remove(PlaceIndex place) {
    replace(place, {});
    entries_[place].is_present = false;
    free_.push_back(place);
}

}  // namespace townsfolk
