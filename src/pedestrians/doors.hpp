#pragma once

#include "ground.hpp"
#include "site.hpp"

namespace townsfolk {

/// The level's doors, and who is allotted which. Those whose numbers are close are neighbours.
/// Places are counted as in `Ground::places`; `no_index` is none.
class Doors {
public:
    Doors(const Ground& ground, std::uint64_t seed);

    [[nodiscard]] Index allot_home(Index resident, Index residents) const;
    [[nodiscard]] Index allot_work(Index resident, Index home) const;
    /// These two hold for a door that has been cut off since it was allotted, and take any number.
    [[nodiscard]] bool is_home(Index place) const {
        return has_front(place) && ground_.places[place].kind == "home";
    }
    [[nodiscard]] bool is_work(Index place) const {
        return has_front(place) &&
               (ground_.places[place].kind == "work" || ground_.places[place].kind == "shop");
    }
    /// The home nearest to a site, if one is within a short walk.
    [[nodiscard]] Index home_near(Site site) const;
    /// The door nearest to a place, if one is within a short walk.
    [[nodiscard]] Index door_near(Index place) const;
    /// Where one stands at a place; for a door that is cut off, the nearest ground that is not.
    [[nodiscard]] Site front_of(Index place) const { return fronts_[place]; }
    /// That of its front; the main network for no door.
    [[nodiscard]] Index island_of(Index door) const {
        return door == no_index ? ground_.patches.mainland() : islands_[door];
    }
    /// The door itself if it can be walked to from a site, or else the nearest that can, if any.
    [[nodiscard]] Index within_reach(Index door, Site from) const;
    /// Whether it has a slot, on the main network.
    [[nodiscard]] bool can_reach(Index place) const { return can_reach_[place]; }

private:
    [[nodiscard]] bool has_front(Index place) const {
        return place < fronts_.size() && !ground_.places[place].slots.empty();
    }
    [[nodiscard]] Index nearest_door(Site site, bool must_be_home) const;

    const Ground& ground_;
    std::uint64_t seed_;
    /// Along a curve that fills the town.
    std::vector<Index> homes_;
    /// From west to east.
    std::vector<Index> works_;
    std::vector<Site> fronts_;
    std::vector<Index> islands_;
    std::vector<bool> is_door_;
    std::vector<bool> can_reach_;
    ShapeGrid door_grid_{64};
};

}  // namespace townsfolk
