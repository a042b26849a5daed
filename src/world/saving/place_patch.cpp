#include "place_patch.hpp"

#include <map>
#include <set>

namespace townsfolk {
namespace {

/// In metres: a place that has moved less is still about where it was.
constexpr double same_corner = 5;

int layer_of(const PlaceInfo& place) {
    return place.slots.empty() ? 0 : place.slots.front().layer;
}

bool are_alike(const PlaceInfo& a, const PlaceInfo& b) {
    const auto are_same = [](const Slot& one, const Slot& other) {
        return one.at == other.at && one.facing == other.facing && one.layer == other.layer &&
               one.height == other.height;
    };
    return a.id == b.id && a.kind == b.kind && a.name == b.name && a.hours == b.hours && a.in == b.in &&
           a.floor_area == b.floor_area && a.facing == b.facing && a.at == b.at &&
           std::ranges::equal(a.slots, b.slots, are_same);
}

/// Finds for each of a level's places the saved one that it is.
class PlaceMatcher {
public:
    PlaceMatcher(std::span<const std::optional<PlaceInfo>> saved, const std::vector<bool>& was_removed,
                 const BuiltLevel& level)
        : saved_(saved),
          was_removed_(was_removed),
          level_(level),
          matches_(level.places.size(), no_index),
          is_taken_(saved.size()) {
        for (Index number = 0; number < count_of(saved); ++number) {
            if (!saved[number]) continue;
            by_id_.emplace(saved[number]->id, number);
            grid_.add(number, Box{saved[number]->at, saved[number]->at});
        }
        grid_.finish();
    }

    /// An id that was made up changes when a place is put in before it, so then the spot counts for more.
    std::vector<Index> match() && {
        take_each([&](Index place) {
            const Index number = with_id_of(place);
            return number != no_index && (has_own_id(place) || is_of_kind_within(number, place, 0))
                       ? number
                       : no_index;
        });
        for (const double metres : {0.0, same_corner})
            take_each([&](Index place) { return nearest_to(place, metres); });
        take_each([&](Index place) {
            const Index number = with_id_of(place);
            return number != no_index && saved_[number]->kind == level_.places[place].kind ? number
                                                                                           : no_index;
        });
        return std::move(matches_);
    }

private:
    void take_each(const auto& find) {
        for (Index place = 0; place < count_of(matches_); ++place) {
            if (matches_[place] == no_index) matches_[place] = find(place);
            if (matches_[place] != no_index) is_taken_[matches_[place]] = true;
        }
    }

    [[nodiscard]] bool has_own_id(Index place) const { return !level_.level.places[place].id.empty(); }

    [[nodiscard]] Index with_id_of(Index place) const {
        const auto found = by_id_.find(level_.places[place].id);
        return found == by_id_.end() || is_taken_[found->second] ? no_index : found->second;
    }

    [[nodiscard]] bool is_of_kind_within(Index number, Index place, double metres) const {
        const PlaceInfo& wanted = level_.places[place];
        return saved_[number]->kind == wanted.kind && layer_of(*saved_[number]) == layer_of(wanted) &&
               distance(saved_[number]->at, wanted.at) <= metres;
    }

    [[nodiscard]] Index nearest_to(Index place, double metres) const {
        const PlaceInfo& wanted = level_.places[place];
        // Of two on one spot, the one that is the same in all else.
        const auto misfit = [&](Index number) {
            PlaceInfo renamed = *saved_[number];
            renamed.id = wanted.id;
            return std::pair(distance(renamed.at, wanted.at), !are_alike(renamed, wanted));
        };
        Index best = no_index;
        for (const Index number : grid_.around(wanted.at, metres)) {
            if (is_taken_[number] || !is_of_kind_within(number, place, metres)) continue;
            // Or a new place would never appear, for being near one that was removed in play.
            if (metres > 0 && was_removed_[number] && has_own_id(place)) continue;
            if (best == no_index || misfit(number) < misfit(best)) best = number;
        }
        return best;
    }

    std::span<const std::optional<PlaceInfo>> saved_;
    const std::vector<bool>& was_removed_;
    const BuiltLevel& level_;
    std::map<std::string_view, Index> by_id_;
    ShapeGrid grid_;
    std::vector<Index> matches_;
    std::vector<bool> is_taken_;
};

/// A place with no id of its own keeps the one that it was given, and a new one gets one that nobody has had.
std::vector<std::string> ids_for(const BuiltLevel& level, std::span<const Index> matches,
                                 std::span<const std::optional<PlaceInfo>> before, const SavedWorld& saved) {
    std::set<std::string> taken;
    for (const SavedPlace& place : saved.places.records) taken.insert(place.info.id);
    for (const Place& place : level.level.places) taken.insert(place.id);
    std::vector<std::string> ids;
    for (Index place = 0; place < count_of(matches); ++place) {
        const Place& given = level.level.places[place];
        std::string& id = ids.emplace_back(given.id);
        if (id.empty() && matches[place] != no_index) id = before[matches[place]]->id;
        for (std::size_t number = place; id.empty(); ++number) {
            if (const std::string made = given.kind + std::to_string(number); taken.insert(made).second)
                id = made;
        }
    }
    return ids;
}

/// For new places, in rising order: the numbers of objects that are no more, and then new ones.
std::vector<PlaceId> free_handles(const SavedWorld& saved, std::span<const std::optional<PlaceInfo>> before,
                                  std::size_t count) {
    const std::vector<SavedObject>& objects = saved.needs.objects.records;
    std::vector<PlaceId> handles;
    for (Index number = 0; handles.size() < count; ++number) {
        if (number >= objects.size()) {
            handles.push_back({number, 1});
        } else if (!objects[number].is_present && (number >= before.size() || !before[number])) {
            handles.push_back({number, objects[number].generation + 1});
        }
    }
    return handles;
}

}  // namespace

PlacePatch::PlacePatch(const SavedWorld& saved, const BuiltLevel& level) {
    was_removed.resize(saved.needs.objects.size());
    for (const SavedPlace& place : saved.places.records) {
        if (!place.is_of_level) continue;
        was_removed[place.info.handle.index] = place.is_removed;
        before.resize(std::max(count_of(before), place.info.handle.index + 1));
        before[place.info.handle.index] = place.info;
    }
    const std::vector<Index> matches = PlaceMatcher(before, was_removed, level).match();
    const std::vector<std::string> ids = ids_for(level, matches, before, saved);
    const std::vector<PlaceId> free =
        free_handles(saved, before, static_cast<std::size_t>(std::ranges::count(matches, no_index)));
    for (Index place = 0; place < count_of(matches); ++place) {
        const bool is_new = matches[place] == no_index;
        const PlaceId handle = is_new ? free[added.size()] : before[matches[place]]->handle;
        if (is_new) added.push_back(handle.index);
        after.resize(std::max(count_of(after), handle.index + 1));
        PlaceInfo& now = after[handle.index].emplace(level.places[place]);
        now.id = ids[place];
        now.handle = handle;
    }
    for (Index number = 0; number < count_of(before); ++number) {
        if (!before[number]) continue;
        if (number >= after.size() || !after[number]) {
            removed.push_back(number);
            continue;
        }
        if (!are_alike(*before[number], *after[number])) changed.push_back(number);
        if (distance(before[number]->at, after[number]->at) <= same_corner) ++unmoved;
    }
}

std::vector<PlaceInfo> PlacePatch::removed_by_host() const {
    std::vector<PlaceInfo> places;
    for (std::size_t number = 0; number < std::min(after.size(), was_removed.size()); ++number) {
        if (was_removed[number] && after[number]) places.push_back(*after[number]);
    }
    return places;
}

}  // namespace townsfolk
