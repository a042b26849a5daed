#pragma once

#include "premises.hpp"

namespace townsfolk {

/// A café, pub, school or place of worship, which a map may show as a point, a building and grounds at once.
struct Venue {
    std::string_view kind;
    /// Of the element that it was first found as.
    std::string id;
    Point at;
    /// The building that it has to itself, and whose door it takes; or `no_index`.
    Index premises = no_index;
    /// Null for a point.
    const MapData::Shape* shape = nullptr;
    double floor_area = 0;
    std::string_view name{};
    std::string_view hours{};
};

/// Each of them once.
std::vector<Venue> find_venues(const MapData& map, const PremisesList& premises);

}  // namespace townsfolk
