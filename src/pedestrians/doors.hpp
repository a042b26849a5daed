#pragma once

#include "ground.hpp"
#include "site.hpp"

namespace townsfolk {

/// Where residents live and work. Both follow from a resident's number, so neither is stored.
/// Those whose numbers are close are neighbours.
/// Places are counted as in `Ground::places`; `no_index` is none.
class Doors {
public:
    Doors(const Ground& ground, std::uint64_t seed);

    void set_residents(Index count) { residents_ = count; }
    [[nodiscard]] Index home_of(Index resident) const;
    [[nodiscard]] Index work_of(Index resident) const;
    [[nodiscard]] bool is_door(Index place) const { return is_door_[place]; }
    /// The door nearest to a place, if one is within a short walk.
    [[nodiscard]] Index door_near(Index place) const;
    /// Where one stands at a place.
    [[nodiscard]] Site front_of(Index place) const { return fronts_[place]; }
    /// Whether it has a slot, on the main network.
    [[nodiscard]] bool can_reach(Index place) const { return can_reach_[place]; }

private:
    void keep_allotments(std::vector<Index>& doors) const;

    const Ground& ground_;
    std::uint64_t seed_;
    Index residents_ = 0;
    /// Along a curve that fills the town.
    std::vector<Index> homes_;
    /// From west to east.
    std::vector<Index> works_;
    std::vector<Site> fronts_;
    std::vector<bool> is_door_;
    std::vector<bool> can_reach_;
    ShapeGrid door_grid_{64};
};

}  // namespace townsfolk
