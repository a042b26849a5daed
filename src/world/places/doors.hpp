#pragma once

#include <functional>
#include "cell_lists.hpp"
#include "ground.hpp"
#include "indexes.hpp"
#include "site.hpp"

namespace townsfolk {

/// How each place is come at on foot, and which are the doors that people live and work behind.
class Doors {
public:
    explicit Doors(const Ground& ground) : ground_(ground) {}

    void add(PlaceIndex place, const PlaceInfo& info);
    void remove(PlaceIndex place);

    /// These take any number, and hold for a door that is cut off too.
    [[nodiscard]] bool is_home(PlaceIndex place) const { return use_of(place) == Use::home; }
    [[nodiscard]] bool is_door(PlaceIndex place) const { return use_of(place) != Use::none; }
    static bool is_door(const PlaceInfo& info) { return use_of(info) != Use::none; }
    /// Whether it has a slot, on the main network.
    [[nodiscard]] bool can_reach(PlaceIndex place) const {
        return place < size() && fronts_[place].can_reach;
    }
    [[nodiscard]] Index size() const { return count_of(fronts_); }

    /// Where one stands at a place; for a door that is cut off, the nearest ground that is not.
    [[nodiscard]] Site front_of(PlaceIndex place) const { return fronts_[place].site; }
    /// That of its front; the main network for no door.
    [[nodiscard]] Index island_of(PlaceIndex door) const {
        return door == no_place ? ground_.patches.mainland() : fronts_[door].island;
    }
    /// The door that someone stands at, if any.
    [[nodiscard]] PlaceIndex door_at(Site site) const { return nearest_door(site, 4); }
    /// The door nearest to a place, if one is within a short walk.
    [[nodiscard]] PlaceIndex door_near(PlaceIndex place) const {
        return is_door(place) && can_reach(place) ? place : nearest_door(front_of(place), 120);
    }
    /// The nearest on the main network within so many metres, if any, of those that `will_do`.
    [[nodiscard]] PlaceIndex nearest_door(Site site, float metres,
                                          const std::function<bool(PlaceIndex)>& will_do = {}) const;
    /// The nearest door there, if any.
    [[nodiscard]] PlaceIndex nearest_on_island(Site from, Index island) const;

private:
    enum class Use : std::uint8_t { none, home, work };

    struct Front {
        Site site;
        Index island = 0;
        Use use = Use::none;
        bool can_reach = false;
    };

    static Use use_of(const PlaceInfo& info);
    [[nodiscard]] Use use_of(PlaceIndex place) const {
        return place < size() ? fronts_[place].use : Use::none;
    }

    const Ground& ground_;
    std::vector<Front> fronts_;
    /// The doors on the main network, in cells of 64 m.
    CellLists grid_{19};
};

}  // namespace townsfolk
