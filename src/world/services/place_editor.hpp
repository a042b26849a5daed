#pragma once

#include "listener.hpp"
#include "needs_system.hpp"
#include "output/warnings.hpp"
#include "people/bodies.hpp"
#include "places/built_level.hpp"
#include "places/places.hpp"

namespace townsfolk {

/// Adds and removes places, in the store and in the systems that have a row for each.
class PlaceEditor {
public:
    PlaceEditor(const BuiltLevel& level, Places& places, const Bodies& bodies, NeedsSystem& needs,
                Warnings& warnings, const Listeners& listeners)
        : level_(level),
          places_(places),
          bodies_(bodies),
          needs_(needs),
          warnings_(warnings),
          listeners_(listeners) {}

    /// For a new world: the level's places, its kerbs and its meeting spots.
    void add_level();
    /// Warns of kinds of the level's places that nobody will use, once each.
    void check_kinds();
    /// One that the host or a plan asks for.
    Result<PlaceId> add(const Place& place);
    /// One that is on the ground already. The rules are not told.
    PlaceId add_fitted(PlaceInfo place, bool is_of_level, PlaceIndex wanted = no_place);
    /// In rising order.
    void remove(std::span<const PlaceIndex> places);

private:
    const BuiltLevel& level_;
    Places& places_;
    const Bodies& bodies_;
    NeedsSystem& needs_;
    Warnings& warnings_;
    const Listeners& listeners_;
};

}  // namespace townsfolk
