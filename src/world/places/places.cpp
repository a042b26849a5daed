#include "places.hpp"

namespace townsfolk {

Error stale_place() {
    return {.cause = "the handle names no place in this world; it may have been removed"};
}

void Places::index(PlaceIndex place) {
    by_id_[(*this)[place].id] = id_of(place);
    std::vector<PlaceIndex>& of_kind = by_kind_[(*this)[place].kind];
    of_kind.insert(std::ranges::lower_bound(of_kind, place), place);
    if (is_furniture((*this)[place])) {
        std::vector<PlaceIndex>& inside = by_outer_[(*this)[place].in];
        inside.insert(std::ranges::lower_bound(inside, place), place);
    }
    if (!is_loading_) index_position(place);
}

void Places::index_position(PlaceIndex place) {
    doors_.add(place, (*this)[place]);
    landmarks_.add(place, (*this)[place]);
}

void Places::unindex(PlaceIndex place) {
    // Another may have taken its id already.
    if (find((*this)[place].id) == id_of(place)) by_id_.erase((*this)[place].id);
    std::vector<PlaceIndex>& of_kind = by_kind_[(*this)[place].kind];
    of_kind.erase(std::ranges::lower_bound(of_kind, place));
    if (is_furniture((*this)[place])) std::erase(by_outer_[(*this)[place].in], place);
    if (is_loading_) return;
    doors_.remove(place);
    landmarks_.remove(place);
}

void Places::add(PlaceInfo place, bool is_of_level) {
    const PlaceIndex row{place.handle.index};
    rows_.resize(std::max(size(), row + 1));
    rows_[row] = {count_of(present_), is_of_level};
    present_.push_back(std::move(place));
    index(row);
}

void Places::remove(std::span<const PlaceIndex> places) {
    const auto row_of = [](const PlaceInfo& place) { return place.handle.index; };
    for (const PlaceIndex place : places) {
        unindex(place);
        const PlaceInfo& info = just_removed_.emplace_back((*this)[place]);
        if (is_of_level(place) && !is_loading_)
            removed_by_host_.insert(std::ranges::upper_bound(removed_by_host_, row_of(info), {}, row_of),
                                    info);
        rows_[place] = {};
    }
    std::erase_if(present_,
                  [&](const PlaceInfo& place) { return rows_[row_of(place)].position == no_index; });
    for (Index position = 0; position < count_of(present_); ++position)
        rows_[row_of(present_[position])].position = position;
}

void Places::replace(PlaceInfo place) {
    const PlaceIndex row{place.handle.index};
    unindex(row);
    present_[rows_[row].position] = std::move(place);
    index(row);
}

void Places::age_removed() {
    just_removed_.erase(just_removed_.begin(), just_removed_.begin() + reported_);
    reported_ = count_of(just_removed_);
}

PlaceId Places::find(std::string_view id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? PlaceId{} : found->second;
}

const PlaceInfo* Places::find_even_removed(PlaceId id) const {
    const auto gone = std::ranges::find(just_removed_, id, &PlaceInfo::handle);
    return gone == just_removed_.end() ? find(id) : &*gone;
}

std::vector<PlaceIndex> Places::of_kinds(std::span<const std::string> kinds) const {
    std::vector<PlaceIndex> found;
    for (const auto& [kind, places] : by_kind_) {
        if (std::ranges::find(kinds, kind) == kinds.end()) continue;
        const auto added = found.insert(found.end(), places.begin(), places.end());
        std::inplace_merge(found.begin(), added, found.end());
    }
    return found;
}

std::span<const PlaceIndex> Places::inside_of(PlaceIndex place) const {
    const auto found =
        by_outer_.empty() || at(place) == nullptr ? by_outer_.end() : by_outer_.find((*this)[place].id);
    return found == by_outer_.end() ? std::span<const PlaceIndex>() : found->second;
}

void Places::save(SavedWorld& saved) const {
    for (const PlaceInfo& place : present_)
        saved.places.records.push_back({place, is_of_level(place_in(place.handle))});
    for (const PlaceInfo& place : removed_by_host_) saved.places.records.push_back({place, true, true});
}

void Places::load(const SavedWorld& saved) {
    is_loading_ = true;
    for (const SavedPlace& place : saved.places.records) {
        if (!place.is_removed) add(place.info, place.is_of_level);
    }
}

void Places::finish_load(std::vector<PlaceInfo> removed_by_host) {
    is_loading_ = false;
    removed_by_host_ = std::move(removed_by_host);
    for (const PlaceInfo& place : present_) index_position(place_in(place.handle));
}

}  // namespace townsfolk
