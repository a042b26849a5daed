#pragma once

#include <map>
#include <span>

#include "doors.hpp"
#include "landmarks.hpp"
#include "saved_world.hpp"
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
    a(place.id, place.kind, place.name, place.at, place.facing, place.slots, place.hours, place.handle.index,
      place.handle.generation, place.floor_area, place.in);
    a.require(is_position(place.at) && is_direction(place.facing) && is_floor_area(place.floor_area));
}

/// For a handle that is known to be good, or to name nothing.
constexpr PlaceIndex place_in(PlaceId id) {
    return id == PlaceId{} ? no_place : PlaceIndex{id.index};
}

/// The one store of a world's places, whether of the level or added in play. Activities and needs know them
/// by the same rows, and have kerbs and calls for help in the rows between.
class Places {
public:
    explicit Places(const Ground& ground) : doors_(ground) {}

    /// At the row of its handle.
    void add(PlaceInfo place, bool is_of_level);
    void remove(std::span<const PlaceIndex> places);
    /// In place of the one with its handle.
    void replace(PlaceInfo place);
    /// Once for each step. The removed are known by name until the step after the one that tells of them.
    void age_removed();

    /// In the order of their coming.
    [[nodiscard]] std::span<const PlaceInfo> all() const { return present_; }
    /// No place has this row or a later one.
    [[nodiscard]] Index size() const { return count_of(rows_); }
    /// Null if the row has no place. It takes any number.
    [[nodiscard]] const PlaceInfo* at(PlaceIndex place) const {
        return place < size() && rows_[place].position != no_index ? &present_[rows_[place].position]
                                                                   : nullptr;
    }
    const PlaceInfo& operator[](PlaceIndex place) const { return present_[rows_[place].position]; }
    [[nodiscard]] PlaceId id_of(PlaceIndex place) const {
        return at(place) == nullptr ? PlaceId{} : at(place)->handle;
    }
    /// Null for a stale handle.
    [[nodiscard]] const PlaceInfo* find(PlaceId id) const {
        const PlaceInfo* const place = at(PlaceIndex{id.index});
        return place != nullptr && place->handle == id ? place : nullptr;
    }
    [[nodiscard]] PlaceId find(std::string_view id) const;
    [[nodiscard]] const PlaceInfo* find_even_removed(PlaceId id) const;
    /// In rising order.
    [[nodiscard]] std::vector<PlaceIndex> of_kinds(std::span<const std::string> kinds) const;
    /// The things in a place that can be walked to, in rising order. Doors in there are not among them.
    [[nodiscard]] std::span<const PlaceIndex> inside_of(PlaceIndex place) const;
    /// For one of those, the place that it is in; otherwise none. It takes any number.
    [[nodiscard]] PlaceIndex outer_of(PlaceIndex place) const {
        return by_outer_.empty() || at(place) == nullptr || !is_furniture((*this)[place])
                   ? no_place
                   : place_in(find((*this)[place].in));
    }
    static bool is_furniture(const PlaceInfo& place) {
        return !place.in.empty() && !place.slots.empty() && !Doors::is_door(place);
    }

    /// Whether it is there, and of a kind that people live or work at. It takes any number.
    [[nodiscard]] bool may_have_residents(PlaceIndex place) const {
        return at(place) != nullptr && Doors::is_door(*at(place));
    }
    [[nodiscard]] const Doors& doors() const { return doors_; }
    [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }

    /// Only a load cares: an edit of the level changes these, and leaves the others.
    [[nodiscard]] bool is_of_level(PlaceIndex place) const { return rows_[place].is_of_level; }
    void save(SavedWorld& saved) const;
    /// It has no doors or landmarks until `finish_load`, as the places may yet move to suit another level.
    void load(const SavedWorld& saved);
    [[nodiscard]] bool is_loading() const { return is_loading_; }
    /// `removed_by_host` are the level's places that the host has removed.
    void finish_load(std::vector<PlaceInfo> removed_by_host);

    template <class A>
    void archive_resume(A& a) {
        a(just_removed_, reported_);
        a.require(reported_ <= just_removed_.size());
    }
    template <class A>
    void archive(A& a) {
        a(present_);
        archive_resume(a);
    }

private:
    struct Row {
        /// In `present_`.
        Index position = no_index;
        bool is_of_level = false;
    };

    void index(PlaceIndex place);
    void index_position(PlaceIndex place);
    void unindex(PlaceIndex place);

    std::vector<PlaceInfo> present_;
    std::vector<Row> rows_;
    std::map<std::string, PlaceId, std::less<>> by_id_;
    /// Each in rising order.
    std::map<std::string, std::vector<PlaceIndex>, std::less<>> by_kind_;
    std::map<std::string, std::vector<PlaceIndex>, std::less<>> by_outer_;
    std::vector<PlaceInfo> just_removed_;
    Index reported_ = 0;
    /// The level's places that the host has removed, in rising order. A save names them, so that they stay
    /// away.
    std::vector<PlaceInfo> removed_by_host_;
    bool is_loading_ = false;
    Doors doors_;
    Landmarks landmarks_;
};

Error stale_place();

}  // namespace townsfolk
