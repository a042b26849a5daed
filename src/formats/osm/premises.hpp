#pragma once

#include "importing.hpp"
#include "place_tags.hpp"
#include "street_fronts.hpp"

namespace townsfolk {

/// Some of a map's shapes, to be found by a point in them.
class ShapeFinder {
public:
    ShapeFinder(const MapData& map, bool (*is_wanted)(const Tags&));

    /// The smallest that holds the point, or null.
    [[nodiscard]] const MapData::Shape* find(Point point) const;

private:
    std::vector<const MapData::Shape*> shapes_;
    ShapeGrid grid_{100};
};

/// One building of the map, which passages may have cut into several of the level's.
struct Premises {
    /// A part's door, and the square metres that the part stands on.
    struct Door {
        Stand stand;
        double footprint = 0;
    };

    const MapData::Shape* shape = nullptr;
    /// By its own tags.
    BuildingUse use = BuildingUse::none;
    std::vector<Door> doors{};
    double footprint = 0;
    double floor_area = 0;
    const MapData::Shape* campus = nullptr;
    bool is_in_business_district = false;
    /// Of the businesses that are mapped as points in it.
    int businesses = 0;
    int offices = 0;
    double business_area = 0;

    /// `home` or `work`.
    [[nodiscard]] std::string_view door_kind() const;
};

/// A map's buildings, with what is in and around each.
class PremisesList {
public:
    PremisesList(const MapData& map, const MappedBuildings& buildings, const StreetFronts& fronts);

    [[nodiscard]] std::span<const Premises> all() const { return all_; }
    const Premises& operator[](Index index) const { return all_[index]; }
    /// The one that has the point in it or on its wall, or `no_index`.
    [[nodiscard]] Index find(Point point) const;
    /// The one that was made from the shape, or `no_index`.
    [[nodiscard]] Index find(const MapData::Shape& shape) const;
    [[nodiscard]] const MapData::Shape* campus_at(Point point) const { return campuses_.find(point); }

private:
    const Polygons& walls_;
    ShapeFinder campuses_;
    std::vector<Premises> all_;
    /// For each of the level's buildings.
    std::vector<Index> premises_of_;
};

}  // namespace townsfolk
